// What went wrong.

import { html } from "../../common/ui.js";
import { PythonNotice, VersionNotice } from "../offline/notices.js";
import { IS_SITE, status } from "../offline/status.js";
import { refusal } from "../refusal.js";
import { damaged, kept } from "../store.js";
import { retry } from "../use-score.js";
import { t } from "../words/index.js";

/** `failed` is a score with an error, if there is one. */
export const Notices = ({ failed }) => html`
  ${damaged && html`<p class="notice warning" role="alert">${t("damaged")}</p>`}
  ${!kept && html`<p class="notice warning" role="alert">${t("not_kept")}</p>`}
  <${VersionNotice} isKept=${kept} />
  <${PythonNotice} />
  ${failed && html`<${Failure} ...${failed} />`}
`;

function Failure({ error, trying, body }) {
  if (!error.retryable) {
    return html`<p class="notice error" role="alert">${t("refused")} ${refusal(error, body)}</p>`;
  }
  if (IS_SITE && !error.problem) return null; // Python's own notice has the cause.
  const mayNotOpen = !error.problem && status.page !== "kept";
  return html`
    <div class="notice error bar">
      <p role="alert">
        ${t(error.problem ? "busy" : "offline")}${mayNotOpen && ` ${t("do_not_reload")}`}
      </p>
      <button onClick=${retry}>${t(trying ? "retrying" : "retry")}</button>
    </div>
  `;
}
