// The frame of every screen but the game's.

import { PREFIX } from "../../common/api.js";
import { Language } from "../../common/language.js";
import { html, useLayoutEffect } from "../../common/ui.js";
import { t } from "../words/index.js";
import { Failure } from "./notices.js";

export function useTitle(title, isMyTurn) {
  const whole = `${isMyTurn ? `● ${t("your_turn")} · ` : ""}${title} · referee`;
  useLayoutEffect(() => void (document.title = whole), [whole]);
}

export function Page({ title, isMyTurn, children }) {
  useTitle(title, isMyTurn);
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return html`
    <div class="page">
      <header><a href="${PREFIX}/">referee</a><${Language} /></header>
      <main><h1>${title}</h1>${children}</main>
      <footer class="muted">${t("credit")}</footer>
    </div>
  `;
}

export function Opening({ failure }) {
  return html`
    <${Page} title=${t("play")}>
      ${!failure && html`<p role="status" class="muted">${t("opening")}</p>`}
      <${Failure} failure=${failure} />
      ${failure && !failure.retry && html`<a class="button" href="#new">${t("new_game")}</a>`}
    <//>
  `;
}
