import { html } from "../../common/ui.js";
import { update } from "../store.js";
import { language, LANGUAGES, t } from "../words/index.js";

export const Language = () => html`
  <select aria-label=${t("language")} value=${language()}
    onChange=${(event) => update({ language: event.target.value })}>
    ${LANGUAGES.map(([code, name]) => html`<option value=${code} lang=${code}>${name}</option>`)}
  </select>
`;
