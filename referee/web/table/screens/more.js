// What is needed once in an evening: players, options, language and files.

import { PREFIX } from "../../common/api.js";
import { Language } from "../../common/language.js";
import { html, useState } from "../../common/ui.js";
import { saveSheet } from "../model/file.js";
import { isReadable } from "../model/requests.js";
import { GAME_NAMES, ROCKET, setUnit } from "../model/sheet.js";
import { earlierOn } from "../model/shelf.js";
import { unfinished } from "../model/unfinished.js";
import { Edition } from "../parts/edition.js";
import { LeftOut, unfinishedName } from "../parts/left-out.js";
import { OpenSheet } from "../parts/open-sheet.js";
import { Options } from "../parts/options.js";
import { reveal, Screen } from "../parts/screen.js";
import { edit, state } from "../store.js";
import { did } from "../what.js";
import { listed, t } from "../words/index.js";

const chooseUnit = (inThousands) =>
  edit(did("changed", [["unit"]]), (sheet) => setUnit(sheet, inThousands));

export function MoreScreen({ sheet, score }) {
  const earlier = earlierOn(state.evening.shelf).length;
  return html`
    <${Screen} title=${t("tab_more")} beside=${html`<${Language} />`}>
      <p class="muted">${GAME_NAMES[sheet.game]}</p>
      <a class="button" href="#players">${t("change_players")}</a>
      <${Save} sheet=${sheet} score=${score} />
      <${OpenSheet} />
      <a class="button" href="#new">${t("new_sheet")}</a>
      <a class="button" href="#earlier">${t("earlier")}${earlier > 0 && ` (${earlier})`}</a>
      ${sheet.game === ROCKET && html`
        <${Edition} inThousands=${sheet.inThousands} onChange=${chooseUnit} />
        <${Options} options=${sheet.options} />
      `}
      <a class="button quiet" href="${PREFIX}/">${t("about")}</a>
      <p class="muted hint">${t("credit")}</p>
    <//>
  `;
}

function Save({ sheet, score }) {
  const [triedOn, setTriedOn] = useState(null); // The outcome holds until the next step.
  // Such a file would lack a count, or would not open again.
  const isFaulty = !isReadable(sheet) || score.error?.retryable === false;
  const save = () => {
    setTriedOn(state.evening);
    if (!isFaulty) saveSheet(sheet);
  };
  const isTried = triedOn === state.evening;
  const leftOut = unfinished(sheet).map(unfinishedName);
  return html`
    <${LeftOut} sheet=${sheet} from="file" />
    <button onClick=${save}>${t("save_file")}</button>
    ${isTried && isFaulty && html`
      <p class="notice error" role="alert" ref=${reveal}>${t("cannot_save")}</p>
    `}
    ${isTried && !isFaulty && leftOut.length > 0 && html`
      <p class="notice warning" role="alert" ref=${reveal}>
        ${t("saved_without", { what: listed(leftOut) })}
      </p>
    `}
  `;
}
