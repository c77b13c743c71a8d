import { PREFIX } from "../../common/api.js";
import { Language } from "../../common/language.js";
import { ShortName } from "../../common/short-name.js";
import { html, useMemo } from "../../common/ui.js";
import { saveBoard } from "../saving.js";
import { isKept, shelved } from "../shelf.js";
import { t } from "../words/index.js";
import { Icon, IconButton } from "./icon.js";

/** `onHindered` is called with the reason instead of playing, while the `check` is not passed. */
export function TopBar({ desk, check: { faults, pending, unreachable }, travel, onHindered }) {
  const { name } = desk.draft;
  const names = useMemo(() => shelved().map((one) => one.name), [name]);
  function save() {
    saveBoard(desk.draft);
    desk.onChange();
  }
  function play(event) {
    if (faults === 0 && !unreachable) return;
    event.preventDefault();
    onHindered(t(unreachable ? "unreachable" : "mendFirst"));
  }
  return html`
    <header class="top">
      <a class="button square" href="#" aria-label=${t("allBoards")} title=${t("allBoards")}>
        <${Icon} name="back" />
      </a>
      <h1><${ShortName} name=${name} among=${names} /></h1>
      <span class="roomy"><${Language} /></span>
      <${IconButton} name="undo" aria-disabled=${!desk.canUndo} onClick=${() => travel("undo")} />
      <${IconButton} name="redo" aria-disabled=${!desk.canRedo} onClick=${() => travel("redo")} />
      <button class="square" aria-label=${t("save")} onClick=${save}>
        <${Icon} name="save" /><span class="roomy">${t("save")}</span>
      </button>
      ${isKept(desk.id) && html`
        <a class="button ${faults === 0 && !pending ? "primary" : ""}" onClick=${play}
          href="${PREFIX}/play#board=${encodeURIComponent(desk.id)}">${t("play")}</a>
      `}
      ${!isKept(desk.id) && html`<p class="notice error" role="alert">${t("notKept")}</p>`}
    </header>
  `;
}
