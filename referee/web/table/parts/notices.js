// What went wrong.

import { html } from "../../common/ui.js";
import { refusal } from "../refusal.js";
import { damaged, kept } from "../store.js";
import { retry } from "../use-score.js";
import { t } from "../words/index.js";

/** `failed` is a score with an error, if there is one. */
export const Notices = ({ failed }) => html`
  ${damaged && html`<p class="notice warning" role="alert">${t("damaged")}</p>`}
  ${!kept && html`<p class="notice warning" role="alert">${t("not_kept")}</p>`}
  ${failed && html`<${Failure} ...${failed} />`}
`;

function Failure({ error, trying, body }) {
  if (!error.retryable) {
    return html`<p class="notice error" role="alert">${t("refused")} ${refusal(error, body)}</p>`;
  }
  return html`
    <div class="notice error bar">
      <p role="alert">${t(error.problem ? "busy" : "offline")}</p>
      <button onClick=${retry}>${t(trying ? "retrying" : "retry")}</button>
    </div>
  `;
}
