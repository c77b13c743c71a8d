// What is needed once in an evening: players, options, language and files.

import { PREFIX } from "../../common/api.js";
import { Language } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { GAME_NAMES, ROCKET, setUnit } from "../model/sheet.js";
import { earlierOn } from "../model/shelf.js";
import { OfflineNote } from "../offline/notices.js";
import { IS_SITE } from "../offline/status.js";
import { Edition } from "../parts/edition.js";
import { LeftOut } from "../parts/left-out.js";
import { OpenSheet } from "../parts/open-sheet.js";
import { Options } from "../parts/options.js";
import { Save } from "../parts/save.js";
import { Screen } from "../parts/screen.js";
import { edit, state } from "../store.js";
import { did } from "../what.js";
import { t } from "../words/index.js";

const chooseUnit = (inThousands) =>
  edit(did("changed", [["unit"]]), (sheet) => setUnit(sheet, inThousands));

export function MoreScreen({ sheet, score }) {
  const earlier = earlierOn(state.evening.shelf).length;
  return html`
    <${Screen} title=${t("tab_more")} beside=${html`<${Language} />`}>
      <p class="muted">${GAME_NAMES[sheet.game]}</p>
      <a class="button" href="#players">${t("change_players")}</a>
      <${LeftOut} sheet=${sheet} from="file" />
      <${Save} score=${score} />
      <${OpenSheet} />
      <a class="button" href="#new">${t("new_sheet")}</a>
      <a class="button" href="#earlier">${t("earlier")}${earlier > 0 && ` (${earlier})`}</a>
      ${sheet.game === ROCKET && html`
        <${Edition} inThousands=${sheet.inThousands} onChange=${chooseUnit} />
        <${Options} options=${sheet.options} />
      `}
      <${OfflineNote} />
      ${!IS_SITE && html`<a class="button quiet" href="${PREFIX}/">${t("about")}</a>`}
      <p class="muted hint">${t("credit")}</p>
    <//>
  `;
}
