import { html } from "../../common/ui.js";
import { t } from "../words/index.js";

export const Credit = () => html`<p class="muted credit">${t("credit")}</p>`;
