// The sheets that others have taken the place of.

import { language } from "../../common/language.js";
import { SaveReminder } from "../../common/safekeeping.js";
import { html, useState } from "../../common/ui.js";
import { isInAFile, saveSheet } from "../model/file.js";
import { isReadable } from "../model/requests.js";
import { GAME_NAMES, ROCKET } from "../model/sheet.js";
import { earlierOn } from "../model/shelf.js";
import { unfinished } from "../model/unfinished.js";
import { translatedPlayers } from "../model/unnamed.js";
import { focusHeading, Screen } from "../parts/screen.js";
import { names } from "../parts/sum.js";
import { go } from "../route.js";
import { removeSheet, reopenSheet, state } from "../store.js";
import { t } from "../words/index.js";

const WHEN = { dateStyle: "medium", timeStyle: "short" };

export function EarlierScreen() {
  const [, setSaved] = useState();
  const earlier = earlierOn(state.evening.shelf);
  const save = (sheet) => {
    saveSheet(sheet);
    focusHeading();
    setSaved(sheet);
  };
  const cards = earlier.map(
    ([id, sheet]) => html`<${Earlier} key=${id} id=${id} sheet=${sheet} onSave=${save} />`,
  );
  return html`
    <${Screen} title=${t("earlier")}>
      <p class="muted">${t("earlier_hint")}</p>
      ${earlier.some(([, sheet]) => !isInAFile(sheet)) && html`
        <${SaveReminder}>${t("some_only_here")}<//>
      `}
      ${cards.length ? html`<ul class="cards">${cards}</ul>` : html`<p>${t("earlier_none")}</p>`}
    <//>
  `;
}

function Earlier({ id, sheet, onSave }) {
  const title = `sheet-${id}`;
  const open = () => {
    go("sheet");
    reopenSheet(id);
  };
  const remove = () => {
    focusHeading();
    removeSheet(id);
  };
  const players = translatedPlayers(sheet.players).map(({ name }) => name);
  return html`
    <li class="card entry">
      <h2 id=${title}><span>${names(players)}</span></h2>
      <p>${GAME_NAMES[sheet.game]}</p>
      <p class="muted hint">${particulars(sheet).filter(Boolean).join(" · ")}</p>
      <div class="buttons">
        ${!isInAFile(sheet) && isReadable(sheet) && html`
          <button class="quiet" aria-describedby=${title} onClick=${() => onSave(sheet)}>
            ${t("save_file")}
          </button>
        `}
        <button class="quiet" aria-describedby=${title} onClick=${open}>${t("open")}</button>
        <button class="quiet danger" data-once="remove" aria-describedby=${title} onClick=${remove}>
          ${t("remove")}
        </button>
      </div>
    </li>
  `;
}

function particulars(sheet) {
  const halfMade = unfinished(sheet).length;
  return [
    sheet.begun && new Date(sheet.begun).toLocaleString(language(), WHEN),
    sheet.game === ROCKET && t("n_entries", { n: sheet.entries.length }),
    halfMade > 0 && t("n_half_made", { n: halfMade }),
    sheet.final && t("with_final"),
    !isInAFile(sheet) && t("in_no_file"),
  ];
}
