// What went wrong, and what can be undone.

import { html } from "../../common/ui.js";
import { damaged, kept, state, undo, update } from "../store.js";
import { retry } from "../use-score.js";
import { hasWords, t } from "../words/index.js";
import { Icon } from "./icon.js";

export function Notices({ failed, onGone }) {
  const what = `undo_${state.undo[state.undo.length - 1]?.what}`;
  const closing = (action) => () => {
    onGone();
    action();
  };
  return html`
    ${damaged && html`<p class="notice warning" role="alert">${t("damaged")}</p>`}
    ${!kept && html`<p class="notice warning" role="alert">${t("not_kept")}</p>`}
    ${failed && html`<${Failure} error=${failed.error} trying=${failed.trying} />`}
    <div role="status" class="undo">
      ${hasWords(what) && html`
        <div class="notice bar">
          <p>${t(what)}</p>
          <button class="quiet" onClick=${closing(undo)}>${t("undo")}</button>
          <button class="quiet" aria-label=${t("dismiss")}
            onClick=${closing(() => update({ undo: [] }))}><${Icon} name="cross" /></button>
        </div>
      `}
    </div>
  `;
}

function Failure({ error, trying }) {
  if (!error.retryable) {
    return html`<p class="notice error" role="alert">${t("refused")} <${Why} error=${error} /></p>`;
  }
  return html`
    <div class="notice error bar">
      <p role="alert">${t(error.problem ? "busy" : "offline")}</p>
      <button onClick=${retry}>${t(trying ? "retrying" : "retry")}</button>
    </div>
  `;
}

/** The first fault that the referee names, in its own English. */
export function Why({ error }) {
  const { pointer, detail } = error.problem.errors?.[0] ?? error.problem;
  return html`<bdi lang="en">${pointer && `${pointer}: `}${detail}</bdi>`;
}
