import { ShortName } from "../../common/short-name.js";
import { html, useId, useState } from "../../common/ui.js";
import { amount } from "../amounts.js";
import { COUNT, isHalfTyped, readNumber, writeNumber } from "../model/numbers.js";
import { number, t } from "../words/index.js";
import { Icon } from "./icon.js";
import { nextFieldOnEnter, Remarks } from "./remarks.js";

const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

/**
 * A count with − and +, which also takes typing. `text` is the count as typed, and `blank` is
 * what no text stands for, or null if that is not known. `label` is for the eye, and `name` for
 * a screen reader. A label that is a player's name is `among` the others. With `choices`, that many
 * numbers stand below it, to be tapped.
 */
export function Stepper(props) {
  const { label, among, name, badge, note, text = "", onChange, warnings, children } = props;
  const { bounds = COUNT, step = 1, blank = 0, choices = 0 } = props;
  const id = useId();
  const [typed, setTyped] = useState(null); // What this visit to the field has typed, if anything.
  const format = bounds.isMoney ? amount : number;
  const read = (words, within = bounds) => {
    if (words.trim()) return readNumber(words, within);
    return blank === null ? {} : readNumber(writeNumber(blank, within), within);
  };
  const { value, fault } = read(text);
  const marked = fault && !(bounds.isMoney && typed === text && isHalfTyped(text, bounds));
  // Until the field is left, what was typed stands as it was typed, unless the count has moved on.
  const stands = typed === text || (typed !== null && !fault && read(typed).value === value);
  const shown = stands ? typed : value === undefined ? text : format(value);

  // − and + go from a number that is known, though it may be out of bounds, or not at all.
  const from = read(text, { ...bounds, min: 0, max: Number.MAX_SAFE_INTEGER }).value;
  const moved = (direction) => {
    if (from === undefined) return undefined;
    const next = Math.min(Math.max(from + direction * step, bounds.min), bounds.max);
    return (next - from) * direction > 0 ? next : undefined;
  };
  const set = (next) => {
    if (next === undefined || next === value) return;
    setTyped(null);
    onChange(writeNumber(next, bounds));
  };
  const onKeyDown = (event) => {
    if (!(event.key in ARROWS)) return nextFieldOnEnter(event);
    event.preventDefault();
    return set(moved(ARROWS[event.key]));
  };
  const onFocus = ({ target }) => {
    // Some phones undo the selection, and then a 3 typed before the 0 would make 30.
    if (value === 0) setTyped("");
    target.select();
  };
  const onInput = ({ target }) => {
    setTyped(target.value);
    onChange(target.value);
  };
  // Tab skips the buttons, since the keys do the same.
  const button = (direction, icon, words) => html`
    <button type="button" tabindex="-1" data-repeats aria-label=${t(words, { what: name })}
      aria-disabled=${moved(direction) === undefined} onClick=${() => set(moved(direction))}>
      <${Icon} name=${icon} />
    </button>
  `;
  const choice = (n) => html`
    <button type="button" tabindex="-1" data-repeats aria-label="${name}: ${n}"
      aria-pressed=${n === value} onClick=${() => set(n)}>${n}</button>
  `;
  const complaint = () =>
    t(`fault_${fault}`, {
      text: html`<bdi>${text}</bdi>`,
      example: format(bounds.isMoney ? 12_000 : 3),
      min: format(bounds.min),
      max: format(bounds.max),
    });
  const scaled = (n) => (n === undefined || !bounds.inThousands ? n : n / 1000);

  return html`
    <div class="stepper ${bounds.isMoney ? "wide" : ""}">
      <div class="label">
        <label for=${id}>
          ${among ? html`<${ShortName} name=${label} among=${among} />` : label}
        </label>
        ${badge}
        <small class="muted" id="${id}-note">${note}</small>
      </div>
      ${button(-1, "minus", "one_less")}
      <input id=${id} type="text" role="spinbutton" enterkeyhint="next" autocomplete="off"
        inputmode=${bounds.inThousands ? "decimal" : "numeric"} class=${value === 0 ? "zero" : ""}
        aria-label=${name} aria-valuenow=${scaled(value)} aria-valuemin=${scaled(bounds.min)}
        aria-valuemax=${scaled(bounds.max)} aria-invalid=${Boolean(marked)} data-fault=${fault}
        aria-describedby="${id}-note ${id}-remarks" value=${shown}
        placeholder=${blank === null ? "–" : format(blank)} onFocus=${onFocus} onInput=${onInput}
        onKeyDown=${onKeyDown} onBlur=${() => setTyped(null)} />
      ${button(1, "plus", "one_more")}
      ${choices > 0 && html`
        <div class="numbers">
          ${Array.from({ length: choices }, (_, at) => choice(bounds.min + at))}
        </div>
      `}
      <${Remarks} id="${id}-remarks" fault=${marked && complaint()} warnings=${warnings} />
      ${children}
    </div>
  `;
}
