// Not losing a game on one screen: the ones that it has replaced, and a reminder to save it.

import { saveJson, today } from "../../common/files.js";
import { listed } from "../../common/language.js";
import { isSaved, markSaved, SaveReminder } from "../../common/safekeeping.js";
import { html, useState } from "../../common/ui.js";
import { recordOf } from "../asking.js";
import { earlierGames } from "../kept.js";
import { isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { Confirm } from "./confirm.js";
import { Failure } from "./notices.js";

/**
 * @typedef {{game: string, setup: {players: string[]}, moves: object[], outcome: unknown}} GameRecord
 * @typedef {{viewer?: string | null, matchId?: string}} Seen
 * @typedef {{record: GameRecord, position: {ply: number}} & Seen} Game
 * @typedef {{takeUp: (earlier: object, signal: AbortSignal) => Promise<void>}} Screen
 */

/**
 * A record has all that was dealt, so while there are secrets this asks first.
 * @param {{game: Game, words?: string, onSaved?: () => void}} props
 */
export function SaveRecord({ game, words = t("save_record"), onSaved }) {
  const action = useAction();
  /** @param {AbortSignal} signal */
  const save = async (signal) => {
    saveJson(`${game.record.game}-${today()}.json`, await recordOf(game, signal));
    markSaved(game.record);
    onSaved?.();
  };
  const isSecret = game.viewer !== undefined;
  if (isSecret && game.matchId) return html`<p class="muted">${t("record_at_end")}</p>`;
  const onClick = () => action.run(save);
  const asking = html`
    <${Confirm} question=${t("record_shows_hands")} yes=${t("save_anyway")} onYes=${onClick}>
      ${words}
    <//>
  `;
  return html`
    ${isSecret ? asking : html`<button onClick=${onClick}>${words}</button>`}
    <${Failure} failure=${action.failure} />
  `;
}

/** @param {{game: Game}} props */
export function UnsavedGame({ game }) {
  const [hasSaved, setSaved] = useState(false);
  if (hasSaved || game.position.ply === 0 || isSaved(game.record)) return null;
  const save = html`
    <${SaveRecord} game=${game} words=${t("save_game")} onSaved=${() => setSaved(true)} />
  `;
  return html`<${SaveReminder} button=${save}>${t("game_only_here")}<//>`;
}

/** @param {{screen: Screen, most?: number, onDone?: () => void}} props */
export function EarlierGames({ screen, most, onDone }) {
  const action = useAction();
  /** @param {{record: GameRecord}} game */
  const button = (game) => {
    const { setup, moves } = game.record;
    const players = listed([setup?.players].flat().map(String).map(isolated)).join("");
    /** @param {AbortSignal} signal */
    const takeUp = (signal) => screen.takeUp(game, signal).then(onDone);
    return html`
      <button onClick=${() => action.run(takeUp)}>
        ${t("back_to_earlier", { players, n: moves.length })}
      </button>
    `;
  };
  return html`
    ${earlierGames().slice(0, most).map(button)}
    <${Failure} failure=${action.failure} />
  `;
}
