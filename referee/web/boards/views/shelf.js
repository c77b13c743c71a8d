// The first screen: the kept boards, and the ways to begin another.

import { ApiError, PREFIX } from "../../common/api.js";
import { Language, language } from "../../common/language.js";
import { OpenButton } from "../../common/open-button.js";
import { isSaved, SaveReminder } from "../../common/safekeeping.js";
import { html, useLayoutEffect, useRef, useState } from "../../common/ui.js";
import { GAMES } from "../games/index.js";
import { fromBundled, fromFile, fromNothing } from "../opening.js";
import { saveBoard } from "../saving.js";
import { discard, shelved } from "../shelf.js";
import { t } from "../words/index.js";
import { Credit } from "./credit.js";

function Kept({ entry: { id, game, name, board }, onSave, onDiscard }) {
  const [asking, setAsking] = useState(false);
  return html`
    <li class="card">
      <a href="#board=${encodeURIComponent(id)}">
        <strong><bdi>${name}</bdi></strong>
        <span class="muted">${GAMES.get(game).name}: ${GAMES.get(game).tally(board)}</span>
      </a>
      <button class=${asking ? "" : "danger"} aria-expanded=${asking}
        onClick=${() => setAsking(!asking)}>${t(asking ? "keepIt" : "delete")}</button>
      ${!asking && !isSaved(board) && html`
        <p class="row muted">
          <span>${t("inNoFile")}</span><button class="quiet" onClick=${onSave}>${t("save")}</button>
        </p>
      `}
      ${asking && html`
        <p class="row notice warning" role="alert">
          <span>${t("sure", { name: html`<bdi>${name}</bdi>` })}</span>
          <button class="danger" onClick=${onDiscard}>${t("deleteForGood")}</button>
        </p>
      `}
    </li>
  `;
}

export function Shelf({ missing }) {
  const [trouble, setTrouble] = useState(null);
  const [, setDiscarded] = useState();
  const [, setSaved] = useState();
  const busy = useRef(false); // Or a tap during a slow fetch would begin a second board.
  useLayoutEffect(() => setTrouble(null), [language()]);

  async function begin(make) {
    if (busy.current) return;
    busy.current = true;
    try {
      location.hash = `board=${await make()}`;
    } catch (error) {
      setTrouble(error instanceof ApiError ? t("unreachable") : error.message);
      busy.current = false;
    }
  }

  function onDiscard(id) {
    discard(id);
    setDiscarded(id);
  }

  function onSave(entry) {
    saveBoard(entry);
    setSaved(entry);
  }

  const entries = shelved();
  const alert = trouble ?? (missing && t("noSuchBoard"));
  return html`
    <main class="shelf">
      <header class="row ends">
        <h1>${t("title")}</h1>
        <${Language} />
      </header>
      <p>${t("intro")}</p>
      ${entries.length > 0 && html`
        <h2>${t("kept")}</h2>
        <ul>
          ${entries.map((entry) => html`
            <${Kept} key=${entry.id} entry=${entry} onSave=${() => onSave(entry)}
              onDiscard=${() => onDiscard(entry.id)} />
          `)}
        </ul>
        ${entries.some(({ board }) => !isSaved(board)) && html`
          <${SaveReminder}>${t("someOnlyHere")}<//>
        `}
      `}
      <h2>${t("newBoard")}</h2>
      <div class="games">
        ${[...GAMES.values()].map((game) => html`
          <section class="card" aria-label=${game.name}>
            <h3>${game.name}</h3>
            <button class="primary" onClick=${() => begin(() => fromNothing(game))}>
              ${t("fromNothing")}
            </button>
            <button onClick=${() => begin(() => fromBundled(game))}>${t("fromBundled")}</button>
          </section>
        `)}
      </div>
      <div class="row">
        <${OpenButton} onFile=${(file) => begin(() => fromFile(file))}>${t("fromFile")}<//>
        <a class="button quiet" href="${PREFIX}/">${t("home")}</a>
      </div>
      ${alert && html`<p class="notice error" role="alert">${alert}</p>`}
      <${Credit} />
    </main>
  `;
}
