// The state of a game from a package, field by field, for what no picture or prompt shows.

import { html, useState } from "../../common/ui.js";
import { t } from "../words/index.js";

/** @typedef {{viewer?: string | null, position: {state: {table?: object}}}} Game */

/**
 * An id as words: `dice_each` is "Dice each".
 * @param {string} id
 */
export const spelled = (id) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** @param {{value: unknown, blank: string}} props `blank` stands for null. */
function Value({ value, blank }) {
  if (value === null) return html`<span class="value muted">${blank}</span>`;
  if (typeof value === "boolean")
    return html`<span class="value">${t(value ? "yes" : "no")}</span>`;
  if (typeof value !== "object") return html`<bdi class="value">${`${value}`}</bdi>`;
  const entries = Object.entries(value);
  if (entries.length === 0) return html`<span class="value muted">–</span>`;
  if (Array.isArray(value)) {
    return html`
      <ul>${value.map((each) => html`<li><${Value} value=${each} blank=${blank} /></li>`)}</ul>
    `;
  }
  return html`
    <dl>
      ${entries.map(
        ([name, each]) => html`
          <dt>${spelled(name)}</dt>
          <dd><${Value} value=${each} blank=${blank} /></dd>
        `,
      )}
    </dl>
  `;
}

/** @param {{game: Game}} props */
function Fields({ game }) {
  const blank = game.viewer === undefined ? "–" : "?";
  return html`<${Value} value=${game.position.state.table} blank=${blank} />`;
}

/**
 * In place of a picture.
 * @param {{game: Game}} props
 */
export function PlainState({ game }) {
  return html`
    <section class="card plain-state" aria-label=${t("the_position")}>
      <${Fields} game=${game} />
    </section>
  `;
}

/**
 * Beside a picture, which a screen reader cannot read.
 * @param {{game: Game}} props
 */
export function FoldedState({ game }) {
  const [isOpen, setOpen] = useState(false);
  /** @param {{target: HTMLDetailsElement}} event */
  const onToggle = ({ target }) => setOpen(target.open);
  return html`
    <details class="card plain-state" onToggle=${onToggle}>
      <summary>${t("position_as_text")}</summary>
      ${isOpen && html`<${Fields} game=${game} />`}
    </details>
  `;
}
