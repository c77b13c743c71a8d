// Form fields. Each change goes to `onChange(value, run)` at once, so that a reload loses none,
// and those of one visit to a field have the same `run`, so that they are undone together.

import { html, useId, useLayoutEffect, useRef, useState } from "../../common/ui.js";
import { LONGEST_NAME, same } from "../names.js";
import { t } from "../words/index.js";

let visits = 0;

const reveal = (notice) =>
  notice && queueMicrotask(() => notice.scrollIntoView({ block: "nearest" }));

/**
 * The properties of an input for `value`. `read(text)` gives `{value}`, or `{trouble}` to show.
 * What is typed stays as it is until the field is left, or the value changes from elsewhere.
 * Trouble stays even then, and brings back the value from before: the 2 of 25 was never meant.
 */
function useTyping(value, read, onChange) {
  const [typed, setTyped] = useState(null);
  const run = useRef();
  const before = useRef(null);
  const troubleId = useId();
  const live = typed?.value === value ? typed : null;
  useLayoutEffect(() => void (live || setTyped(null)), [value]);

  function onInput({ target }) {
    if (!live || !before.current) before.current = { value, onChange };
    const meant = read(target.value);
    const old = before.current;
    setTyped({ text: target.value, value: old.value, ...meant });
    if (!meant.trouble) onChange(meant.value, run.current);
    // The `onChange` of that time, which also has all else as it was.
    else if (value !== old.value) old.onChange(old.value, run.current);
  }

  function onBlur() {
    before.current = null;
    if (!live?.trouble) setTyped(null);
  }

  const input = {
    value: live?.text ?? value ?? "",
    "aria-invalid": Boolean(live?.trouble),
    "aria-describedby": live?.trouble && troubleId,
    autocomplete: "off",
    onFocus: () => (run.current = `field ${(visits += 1)}`),
    onBlur,
    onInput,
  };
  const trouble =
    live?.trouble &&
    html`
    <p class="notice error" role="alert" id=${troubleId} ref=${reveal}>${live.trouble}</p>
  `;
  return { input, trouble };
}

// A pasted tab or line break is meant as a space.
const tidy = (text) => text.replace(/\p{Cc}+/gu, " ").trim();

function Text({ label, value, read, onChange, suggestions, placeholder }) {
  const { input, trouble } = useTyping(value, read, onChange);
  const id = useId();
  const onFocus = ({ target }) => {
    input.onFocus();
    target.select();
  };
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <input type="text" id=${id} dir="auto" maxlength=${LONGEST_NAME} enterkeyhint="done"
        list=${suggestions && `${id}-list`} placeholder=${placeholder} ...${input}
        onFocus=${onFocus} />
      ${suggestions && html`
        <datalist id="${id}-list">
          ${suggestions.map((one) => html`<option value=${one} />`)}
        </datalist>
      `}
      ${trouble}
    </div>
  `;
}

/** A name. If it is `optional`, a blank one is `undefined`. */
export function TextField({ optional, ...props }) {
  const read = (text) => ({ value: tidy(text) || (optional ? undefined : "") });
  return html`<${Text} read=${read} ...${props} />`;
}

/** An id, which must differ from those `taken`, or what refers to it would go astray. */
export function IdField({ taken, ...props }) {
  function read(text) {
    const value = tidy(text);
    if (!value) return { trouble: t("idBlank") };
    return taken.some((id) => same(id, value)) ? { trouble: t("idTaken") } : { value };
  }
  return html`<${Text} read=${read} ...${props} />`;
}

export function NoteField({ label, value, onChange }) {
  const read = (text) => ({ value: text.replace(/[^\P{Cc}\t\n]/gu, " ").trim() || undefined });
  const { input } = useTyping(value, read, onChange);
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <textarea id=${id} dir="auto" rows="3" maxlength="1000" ...${input} />
    </div>
  `;
}

export function NumberField({ label, value, least, most, onChange }) {
  function read(text) {
    const digits = text.normalize("NFKC").trim();
    const fits = /^\d+$/.test(digits) && digits >= least && digits <= most;
    return fits ? { value: Number(digits) } : { trouble: t("numberRange", { least, most }) };
  }
  const { input, trouble } = useTyping(value, read, onChange);
  const id = useId();
  const step = (by, words, sign) => {
    const { value: next, trouble: stuck } = read(String(value + by));
    return html`
      <button data-repeats aria-label=${t(words, { label })} aria-disabled=${Boolean(stuck)}
        onClick=${() => stuck || onChange(next)}>${sign}</button>
    `;
  };
  return html`
    <div class="number">
      <label for=${id}>${label}</label>
      ${step(-1, "fewer", "−")}
      <input type="text" id=${id} inputmode="numeric" ...${input} />
      ${step(1, "more", "+")}
      ${trouble}
    </div>
  `;
}

export const Checkbox = ({ label, value, onChange }) => html`
  <label class="checkbox">
    <input type="checkbox" checked=${Boolean(value)}
      onChange=${({ target }) => onChange(target.checked)} />
    ${label}
  </label>
`;

/** Each of the `options` is [value, words]. */
export function Choices({ label, value, options, onChange }) {
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <select id=${id} value=${value} onChange=${({ target }) => onChange(target.value)}>
        ${options.map(([one, words]) => html`<option value=${one}>${words}</option>`)}
      </select>
    </div>
  `;
}
