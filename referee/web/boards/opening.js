// The three ways to begin. Each puts a board on the shelf and gives its id.

import { call } from "../common/api.js";
import { FileError, readJson } from "../common/files.js";
import { language } from "../common/language.js";
import { markSaved } from "../common/safekeeping.js";
import { GAMES } from "./games/index.js";
import { isOptional, LONGEST_NAME } from "./names.js";
import { shelveNew } from "./shelf.js";
import { t } from "./words/index.js";

const FAULTS_NAMED = 3;

export const fromNothing = (game) => shelveNew(game, game.blank, t("myBoard"));

export async function fromBundled(game) {
  const board = await call(`/v1/games/${game.id}/boards/${game.bundled}`);
  return shelveNew(game, board, t("copyOf", { name: board.name }));
}

/** A board with faults opens too, as long as it can be drawn. Throws an Error with the cause. */
export async function fromFile(file) {
  const content = await readJson(file).catch((error) => {
    throw error instanceof FileError ? new Error(t(fileTrouble(error), error)) : error;
  });
  const board = boardIn(content);
  const game = [...GAMES.values()].find(({ lists }) => lists.some((list) => board?.[list]));
  if (!game) throw new Error(t("notABoard"));
  const labelled = [board.id, board.name, board.note].every((text) => isOptional(text, "string"));
  if (!labelled || !game.canDraw(board)) throw new Error(await faultsOf(game, board));
  markSaved(board);
  const fileName = [...file.name.replace(/\.json$/i, "")].slice(0, LONGEST_NAME).join("");
  const name = board.name?.trim() || fileName || t("myBoard");
  return shelveNew(game, game.asRead?.(board) ?? board, name);
}

const fileTrouble = ({ code, line }) => (line ? "file.slip" : `file.${code}`);

/** A request, a record and a layout each have a board inside. */
function boardIn(content) {
  const inside = [content?.custom_board, content?.setup?.custom_board, content?.board];
  const board = inside.find((part) => part && typeof part === "object") ?? content;
  // A state or a score sheet has lists of the same names.
  return board?.players ? null : board;
}

async function faultsOf(game, board) {
  const body = { custom_board: board, language: language() };
  const errors = await call(`/v1/games/${game.id}/layout`, body).then(
    () => [],
    (error) => error.problem?.errors ?? [],
  );
  const named = errors.slice(0, FAULTS_NAMED).map(({ pointer, detail }) => {
    return `${pointer.replace("/custom_board/", "")}: ${detail}`;
  });
  return [t("cannotDraw"), ...named].join(" ");
}
