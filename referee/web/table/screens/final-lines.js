// The final count's step for the lines. A line's places are asked once, for both its payouts.

import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { warningsAt } from "../answers.js";
import { nameFaults } from "../model/names.js";
import { lineNames, pointerStep } from "../model/requests.js";
import { MAX_LINES, newLine, nextId } from "../model/sheet.js";
import { Places } from "../parts/counts.js";
import { Icon } from "../parts/icon.js";
import { LINE_NAMES, LineNames } from "../parts/line-names.js";
import { NameField } from "../parts/name-field.js";
import { focusHeading } from "../parts/screen.js";
import { editUndoably } from "../store.js";
import { t } from "../words/index.js";
import { Contest, editFinal } from "./final-counts.js";

export function Lines({ sheet, score }) {
  const { lines } = sheet.final;
  const names = lineNames(lines);
  const faults = nameFaults(names);
  const list = useRef();
  const before = useRef(lines.length);
  useLayoutEffect(() => {
    if (lines.length > before.current) {
      // The card, and not its name, which is optional and would bring up the keyboard.
      list.current.lastElementChild.focus({ preventScroll: true });
      list.current.lastElementChild.scrollIntoView();
    }
    before.current = lines.length;
  }, [lines.length]);

  const add = () => editFinal((final) => final.lines.push(newLine(nextId(final.lines))));
  return html`
    <p>${t("lines_hint")}</p>
    <div class="stack" ref=${list}>
      ${lines.map((line, at) => html`
        <${Line} key=${line.id} sheet=${sheet} answer=${score.answer} at=${at} name=${names[at]}
          fault=${faults[at]} />
      `)}
    </div>
    ${lines.length < MAX_LINES && html`
      <button onClick=${add}><${Icon} name="plus" />${t("add_line")}</button>
    `}
    <${LineNames} />
  `;
}

function Line({ sheet, answer, at, name, fault }) {
  const line = sheet.final.lines[at];
  const change = (alter) => editFinal((final) => alter(final.lines[at]));
  const ofLine = (what) => t("of_line", { what: t(what), line: name });
  const remove = () => {
    focusHeading();
    const lines = sheet.final.lines.filter((each) => each !== line);
    editUndoably("line", (edited) => (edited.final = { ...sheet.final, lines }));
  };
  const contest = (field) => html`
    <${Contest} sheet=${sheet} answer=${answer} title=${t(field)} name=${ofLine(field)}
      field="${field}/${pointerStep(name)}" column=${line[field]}
      payout=${answer?.payouts.filter((payout) => payout.reason === `final_${field}`)[at]}
      onChange=${(id, text) => change((edited) => (edited[field][id] = text))} />
  `;
  return html`
    <div class="card line" role="group" aria-label=${name} tabindex="-1">
      <${NameField} label=${t("line_name", { n: at + 1 })} value=${line.name} list=${LINE_NAMES}
        placeholder=${t("line_number", { n: at + 1 })} fault=${fault}
        warnings=${warningsAt(answer, `/final/lines/${at}`)}
        onChange=${(text) => change((edited) => (edited.name = text))}>
        <button class="quiet" aria-label=${t("remove_what", { what: name })} onClick=${remove}>
          <${Icon} name="cross" />
        </button>
      <//>
      <${Places} name=${ofLine("places")} text=${line.places}
        warnings=${warningsAt(answer, `/final/lines/${at}/places`)}
        onChange=${(text) => change((edited) => (edited.places = text))} />
      <div class="pair">${contest("stations")}${contest("shares")}</div>
    </div>
  `;
}
