import { html } from "../../common/ui.js";
import { LEVELS } from "../kept.js";
import { t } from "../words/index.js";

/** Who sits in a seat: a person, which is null, or the computer at a level. */
export function LevelSelect({ level, onChange, label }) {
  return html`
    <select
      aria-label=${label} value=${level ?? ""}
      onChange=${({ target }) => onChange(target.value || null)}
    >
      <option value="">${t("person")}</option>
      ${LEVELS.map((each) => html`<option value=${each}>${t(`level_${each}`)}</option>`)}
    </select>
  `;
}
