// Asking what came up, in a game whose table throws or draws more than one die.

import { html, useRef } from "../../common/ui.js";
import { t } from "../words/index.js";

/**
 * @typedef {object} Screen
 * @property {string | undefined} awaited
 * @property {(chance: string[] | null) => void} tellChance
 */

/**
 * With a comma in it, a name may have spaces.
 * @param {string} text
 */
const outcomesIn = (text) =>
  text
    .split(text.includes(",") ? "," : /\s/)
    .map((each) => each.trim())
    .filter(Boolean);

/** @param {{screen: Screen}} props */
export function TableChance({ screen }) {
  const input = useRef();
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    screen.tellChance(outcomesIn(input.current.value));
  };
  const cancel = html`
    <button type="button" class="quiet" onClick=${() => screen.tellChance(null)}>
      ${t("cancel")}
    </button>
  `;
  return html`
    <form class="buttons table-chance" onSubmit=${submit}>
      <label>
        <small>${t("what_came_up")}</small>
        <input type="text" autocomplete="off" autocapitalize="off" required ref=${input} />
      </label>
      <button class="primary">${t("go_on")}</button>
      ${screen.awaited && cancel}
    </form>
  `;
}
