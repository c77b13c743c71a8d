// The final count's step for the lines. A line's places are asked once, for both its payouts.

import { html, useRef } from "../../common/ui.js";
import { warningsAt } from "../answers.js";
import { nameFaults } from "../model/names.js";
import { pointerStep } from "../model/requests.js";
import { MAX_LINES, newLine, nextId } from "../model/sheet.js";
import { lineNames } from "../model/unnamed.js";
import { Places } from "../parts/counts.js";
import { Icon } from "../parts/icon.js";
import { LINE_NAMES, LineNames } from "../parts/line-names.js";
import { NameField } from "../parts/name-field.js";
import { focusHeading, useNextDraw } from "../parts/screen.js";
import { did, lineOf } from "../what.js";
import { t } from "../words/index.js";
import { Contest, counting, editFinal, ROW } from "./final-counts.js";

export function Lines({ sheet, score }) {
  const { lines } = sheet.final;
  const names = lineNames(lines);
  const faults = nameFaults(names);
  const list = useRef();
  const onceAdded = useNextDraw(() => {
    // The card, and not its name, which is optional and would bring up the keyboard.
    list.current.lastElementChild.focus({ preventScroll: true });
    list.current.lastElementChild.scrollIntoView();
  });
  const add = () => {
    const line = newLine(nextId(lines));
    const name = lineNames([...lines, line]).pop();
    editFinal(did("added", [lineOf(name)]), (final) => final.lines.push(line));
    onceAdded();
  };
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
  const change = (field) => (text) =>
    editFinal(did("changed", [[field], lineOf(name)]), ({ lines }) => (lines[at][field] = text));
  const ofLine = (what) => t("of_line", { what: t(what), line: name });
  const remove = () => {
    focusHeading();
    editFinal(did("removed", [lineOf(name)]), ({ lines }) => lines.splice(at, 1));
  };
  const contest = (field) => html`
    <${Contest} sheet=${sheet} answer=${answer} title=${t(field)} name=${ofLine(field)}
      field="${field}/${pointerStep(name)}" column=${line[field]}
      payout=${answer?.payouts.filter((payout) => payout.reason === `final_${field}`)[at]}
      choices=${field === "shares" ? 2 * ROW : ROW}
      onChange=${counting([[field], lineOf(name)], ({ lines }) => lines[at][field])} />
  `;
  return html`
    <div class="card line" role="group" aria-label=${name} tabindex="-1">
      <${NameField} label=${t("line_name", { n: at + 1 })} value=${line.name} list=${LINE_NAMES}
        placeholder=${name} fault=${fault}
        warnings=${warningsAt(answer, `/final/lines/${at}`)} onChange=${change("name")}>
        <button class="quiet" data-once="remove" aria-label=${t("remove_what", { what: name })}
          onClick=${remove}>
          <${Icon} name="cross" />
        </button>
      <//>
      <${Places} name=${ofLine("places")} text=${line.places} choices=${2 * ROW}
        warnings=${warningsAt(answer, `/final/lines/${at}/places`)} onChange=${change("places")} />
      <div class="pair">${contest("stations")}${contest("shares")}</div>
    </div>
  `;
}
