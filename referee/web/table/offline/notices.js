// What the page says of starting Python, of working offline, and of a new version.

import { html } from "../../common/ui.js";
import { retry } from "../use-score.js";
import { t } from "../words/index.js";
import { startPython } from "./python.js";
import { IS_SITE, status } from "./status.js";

function tryAgain() {
  startPython();
  retry();
}

export function PythonNotice() {
  const { python, fetched } = status;
  if (python === "unsupported") {
    return html`<p class="notice error" role="alert">${t("python_unsupported")}</p>`;
  }
  if (python === "unreachable") {
    return html`
      <div class="notice error bar">
        <p role="alert">${t("python_unreachable")}</p>
        <button onClick=${tryAgain}>${t("retry")}</button>
      </div>
    `;
  }
  if (python !== "fetching" && python !== "starting") return null;
  const words = t(`python_${python}`);
  const share = python === "fetching" ? { value: fetched } : {};
  return html`
    <div class="notice starting">
      <p role="status">${words}</p>
      <progress key=${python} aria-label=${words} ...${share} />
    </div>
  `;
}

/** A reload loses nothing as long as the sheet `isKept`. @param {{isKept: boolean}} props */
export const VersionNotice = ({ isKept }) =>
  status.isOutdated &&
  isKept &&
  html`
    <div class="notice bar">
      <p role="status">${t("new_version")}</p>
      <button onClick=${() => location.reload()}>${t("use_new_version")}</button>
    </div>
  `;

/** Whether the static site will open without a connection, once that is known. */
export function OfflineNote() {
  if (!IS_SITE || status.python !== "ready" || status.page === "unknown") return null;
  const look = status.page === "kept" ? "muted hint" : "notice warning";
  return html`<p class=${look} role="status">${t(`page_${status.page}`)}</p>`;
}
