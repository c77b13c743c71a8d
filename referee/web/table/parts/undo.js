// Undo and redo, and the notice of what has just been done.

import { html } from "../../common/ui.js";
import { useUndoKeys } from "../../common/undo-keys.js";
import { toRedo, toUndo } from "../model/evening.js";
import { dismissNews, news, redo, state, undo } from "../store.js";
import { worded } from "../what.js";
import { t } from "../words/index.js";
import { Icon } from "./icon.js";

export function UndoRedo() {
  useUndoKeys(undo, redo);
  const button = (name, step, action) => html`
    <button class="travel" data-once=${name} aria-label=${t(name)} title=${t(name)}
      aria-disabled=${!step} onClick=${action}>
      <${Icon} name=${name} /><span>${t(name)}</span>
    </button>
  `;
  return [button("undo", toUndo(state.evening), undo), button("redo", toRedo(state.evening), redo)];
}

export function News({ onGone }) {
  const dismiss = () => {
    onGone();
    dismissNews();
  };
  return html`
    <div role="status" class="news">
      ${news && html`
        <div class="notice bar">
          <p>${worded(news.what, news.how)}${news.hasShelved && ` ${t("last_is_kept")}`}</p>
          <button class="quiet" aria-label=${t("dismiss")} onClick=${dismiss}>
            <${Icon} name="cross" />
          </button>
        </div>
      `}
    </div>
  `;
}
