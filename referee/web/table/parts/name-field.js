import { html, useId } from "../../common/ui.js";
import { t } from "../words/index.js";
import { nextFieldOnEnter, Remarks } from "./remarks.js";

/** A name, with `children` (a button, say) beside it. `fault` is one of `nameFault`'s. */
export function NameField(props) {
  const { label, placeholder, value, onChange, fault, warnings, list, children } = props;
  const id = useId();
  return html`
    <div class="name-field">
      <input type="text" dir="auto" aria-label=${label} placeholder=${placeholder ?? label}
        value=${value} list=${list} autocomplete="off" autocapitalize="words" spellcheck=${false}
        enterkeyhint="next" aria-invalid=${Boolean(fault)} data-fault=${fault}
        aria-describedby=${id} onKeyDown=${nextFieldOnEnter}
        onInput=${(event) => onChange(event.target.value)} />
      ${children}
      <${Remarks} id=${id} fault=${fault && t(fault)} warnings=${warnings} />
    </div>
  `;
}
