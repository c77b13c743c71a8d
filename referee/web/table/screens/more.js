// What is needed once in an evening: players, options, language and files.

import { PREFIX } from "../../common/api.js";
import { Language } from "../../common/language.js";
import { html, useState } from "../../common/ui.js";
import { saveSheet } from "../model/file.js";
import { isReadable } from "../model/requests.js";
import { GAME_NAMES, ROCKET } from "../model/sheet.js";
import { OpenSheet } from "../parts/open-sheet.js";
import { Options } from "../parts/options.js";
import { Screen } from "../parts/screen.js";
import { t } from "../words/index.js";

export function MoreScreen({ sheet, score }) {
  const [unsaved, setUnsaved] = useState(false);
  const save = () => {
    // Such a file would lack a count, or would not open again.
    const faulty = !isReadable(sheet) || score.error?.retryable === false;
    setUnsaved(faulty);
    if (!faulty) saveSheet(sheet);
  };
  return html`
    <${Screen} title=${t("tab_more")} beside=${html`<${Language} />`}>
      <p class="muted">${GAME_NAMES[sheet.game]}</p>
      ${sheet.game === ROCKET && html`<${Options} options=${sheet.options} />`}
      <a class="button" href="#players">${t("change_players")}</a>
      <button onClick=${save}>${t("save_file")}</button>
      ${unsaved && html`<p class="notice error" role="alert">${t("cannot_save")}</p>`}
      <${OpenSheet} />
      <a class="button" href="#new">${t("new_sheet")}</a>
      <a class="button quiet" href="${PREFIX}/">${t("about")}</a>
    <//>
  `;
}
