// Not losing a game on one screen: the ones that it has replaced, and a reminder to save it.

import { saveJson, today } from "../../common/files.js";
import { listed } from "../../common/language.js";
import { isSaved, markSaved, SaveReminder } from "../../common/safekeeping.js";
import { html, useState } from "../../common/ui.js";
import { recordUpTo } from "../asking.js";
import { earlierGames } from "../kept.js";
import { isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { Failure } from "./notices.js";

/**
 * @typedef {{game: string, setup: {players: string[]}, moves: object[], outcome: unknown}} GameRecord
 * @typedef {{record: GameRecord, position: {ply: number}, outcome: object | null}} Game
 * @typedef {{takeUp: (earlier: object, signal: AbortSignal) => Promise<void>}} Screen
 */

/** @param {Game} game */
export function saveRecord({ record, position, outcome }) {
  const whole = outcome ? record : recordUpTo(record, position.ply);
  saveJson(`${record.game}-${today()}.json`, whole);
  markSaved(record);
}

/** @param {{game: Game}} props */
export function UnsavedGame({ game }) {
  const [hasSaved, setSaved] = useState(false);
  if (hasSaved || game.position.ply === 0 || isSaved(game.record)) return null;
  const save = () => {
    saveRecord(game);
    setSaved(true);
  };
  return html`<${SaveReminder} action=${t("save_game")} onSave=${save}>${t("game_only_here")}<//>`;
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
