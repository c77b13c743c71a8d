import { PREFIX } from "../../common/api.js";
import { saveJson } from "../../common/files.js";
import { Language } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { wordsOf } from "../names.js";
import { isKept } from "../shelf.js";
import { t } from "../words/index.js";
import { Icon, IconButton } from "./icon.js";

/** `onHindered` is called instead of playing, while the board has `faults`. */
export function TopBar({ desk, faults, travel, onHindered }) {
  const { name, board } = desk.draft;
  const save = () => saveJson(`${wordsOf(name).join("-") || "board"}.json`, board);
  function play(event) {
    if (faults === 0) return;
    event.preventDefault();
    onHindered();
  }
  return html`
    <header class="top">
      <a class="button square" href="#" aria-label=${t("allBoards")} title=${t("allBoards")}>
        <${Icon} name="back" />
      </a>
      <h1><bdi>${name}</bdi></h1>
      <span class="roomy"><${Language} /></span>
      <${IconButton} name="undo" aria-disabled=${!desk.canUndo} onClick=${() => travel("undo")} />
      <${IconButton} name="redo" aria-disabled=${!desk.canRedo} onClick=${() => travel("redo")} />
      <button class="square" aria-label=${t("save")} onClick=${save}>
        <${Icon} name="save" /><span class="roomy">${t("save")}</span>
      </button>
      ${isKept(desk.id) && html`
        <a class="button ${faults === 0 ? "primary" : ""}" onClick=${play}
          href="${PREFIX}/play#board=${encodeURIComponent(desk.id)}">${t("play")}</a>
      `}
      ${!isKept(desk.id) && html`<p class="notice error" role="alert">${t("notKept")}</p>`}
    </header>
  `;
}
