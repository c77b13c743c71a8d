// A row of buttons for each field of a move, and one that makes the move.

/** @import { Choice, Form, Part, Plain, Value } from "../composing.js" */

import { html } from "../../common/ui.js";
import { afterTap, compose, countIn, nameOf, optionsOf } from "../composing.js";
import { t } from "../words/index.js";
import { spelled } from "./plain-state.js";

/** @typedef {{part: Part, options: Plain[], onChange: (value: Value) => void}} RowProps */

/** @param {Plain} value */
function wordsFor(value) {
  if (typeof value === "boolean") return t(value ? "yes" : "no");
  return value === null ? "–" : spelled(`${value}`);
}

/** @param {RowProps} props */
function OneOf({ part: { value, possible }, options, onChange }) {
  return options.map(
    (option) => html`
      <button
        aria-pressed=${option === value} disabled=${!possible.includes(option)}
        onClick=${() => onChange(option)}
      >${wordsFor(option)}</button>
    `,
  );
}

/** @param {RowProps} props */
function SomeOf({ part, options, onChange }) {
  return options.map((option) => {
    const [count, next] = [countIn([part.value].flat(), option), afterTap(part, option)];
    return html`
      <button
        aria-pressed=${count > 0} disabled=${count === 0 && !next.includes(option)}
        onClick=${() => onChange(next)}
      >${count > 0 && html`<b>${count}×</b>`} ${wordsFor(option)}</button>
    `;
  });
}

/**
 * @param {object} props
 * @param {Form} props.form
 * @param {Record<string, Value>} props.wishes
 * @param {(wishes: Record<string, Value>) => void} props.setWishes
 * @param {(choice: Choice) => void} props.onPlay
 */
export function Composer({ form, wishes, setWishes, onPlay }) {
  const { parts, choice } = compose(form, wishes);
  const lists = parts.map(({ value }) => value).filter(Array.isArray);
  const clear = html`
    <button class="quiet" disabled=${lists.flat().length === 0} onClick=${() => setWishes({})}>
      ${t("clear")}
    </button>
  `;
  /** @param {Part} part */
  const row = (part) => {
    const name = spelled(nameOf(form, part.field));
    const isList = Array.isArray(part.value);
    /** @param {Value} value */
    const onChange = (value) => setWishes({ ...wishes, [part.field]: value });
    return html`
      <div role="group" aria-label=${name} data-repeats>
        ${!isList || lists.length > 1 ? html`<span aria-hidden="true">${name}</span>` : null}
        <${isList ? SomeOf : OneOf}
          part=${part} options=${optionsOf(form.choices, part.field)} onChange=${onChange}
        />
      </div>
    `;
  };
  return html`
    <div class="composer">
      ${parts.map(row)}
      <div class="buttons">
        <button class="primary" disabled=${!choice} onClick=${() => choice && onPlay(choice)}>
          ${choice?.text ?? t("choose_more")}
        </button>
        ${lists.length > 0 && clear}
      </div>
    </div>
  `;
}
