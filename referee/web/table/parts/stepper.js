import { html, useId, useState } from "../../common/ui.js";
import { COUNT, isHalfTyped, MONEY, readNumber } from "../model/numbers.js";
import { number, t } from "../words/index.js";
import { Icon } from "./icon.js";
import { nextFieldOnEnter, Remarks } from "./remarks.js";

const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

/**
 * A count with − and +, which also takes typing. `text` is the count as typed, and `blank` is
 * what no text stands for, or null if that is not known. `label` is for the eye, and `name` for
 * a screen reader.
 */
export function Stepper(props) {
  const { label, name, badge, note, text = "", onChange, warnings, children } = props;
  const { bounds = COUNT, step = 1, blank = 0 } = props;
  const id = useId();
  const [typed, setTyped] = useState(null); // What this visit to the field has typed, if anything.
  const isMoney = bounds === MONEY;
  const blankText = blank === null ? "" : number(blank);
  const { value, fault } = readNumber(text.trim() || blankText, bounds);
  const marked = fault && !(isMoney && typed === text && isHalfTyped(text));
  const isEmptied = typed === "" && (!text || value === 0);

  const move = (direction) => {
    const next = value === undefined ? bounds.min : value + direction * step;
    const within = Math.min(Math.max(next, bounds.min), bounds.max);
    if (within !== value) onChange(number(within));
  };
  const onKeyDown = (event) => {
    if (!(event.key in ARROWS)) return nextFieldOnEnter(event);
    event.preventDefault();
    return move(ARROWS[event.key]);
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
  // Tab skips the buttons, since the arrow keys do the same.
  const button = (direction, icon, words, end) => html`
    <button type="button" tabindex="-1" aria-label=${t(words, { what: name })}
      aria-disabled=${value === end} onClick=${() => move(direction)}>
      <${Icon} name=${icon} />
    </button>
  `;
  const example = isMoney ? 12_000 : 3;
  const complaint = () =>
    t(`fault_${fault}`, { text: html`<bdi>${text}</bdi>`, example, ...bounds });

  return html`
    <div class="stepper ${isMoney ? "wide" : ""}">
      <div class="label">
        <label for=${id}><bdi>${label}</bdi></label>
        ${badge}
        <small class="muted" id="${id}-note">${note}</small>
      </div>
      ${button(-1, "minus", "one_less", bounds.min)}
      <input id=${id} type="text" role="spinbutton" inputmode="numeric" enterkeyhint="next"
        autocomplete="off" class=${value === 0 ? "zero" : ""} aria-label=${name}
        aria-valuenow=${value} aria-valuemin=${bounds.min} aria-valuemax=${bounds.max}
        aria-invalid=${Boolean(marked)} data-fault=${fault}
        aria-describedby="${id}-note ${id}-remarks" value=${isEmptied ? "" : text || blankText}
        placeholder=${text ? "0" : blankText || "–"} onFocus=${onFocus} onInput=${onInput}
        onKeyDown=${onKeyDown} onBlur=${() => setTyped(null)} />
      ${button(1, "plus", "one_more", bounds.max)}
      <${Remarks} id="${id}-remarks" fault=${marked && complaint()} warnings=${warnings} />
      ${children}
    </div>
  `;
}
