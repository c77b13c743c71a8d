// The board of a new game: `{id}` for a bundled one, `{kept}` for one of the editor's, and
// `{name, custom}` or `{name, error}` for a file.

import { readJson } from "../../common/files.js";
import { keptBoards, whenBoardsChange } from "../../common/kept-boards.js";
import { language } from "../../common/language.js";
import { OpenButton } from "../../common/open-button.js";
import { html, useLayoutEffect, useMemo, useState } from "../../common/ui.js";
import { ask } from "../asking.js";
import { t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Failure } from "./notices.js";
import { Setting } from "./setting.js";

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const isObject = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);

/** The `fields` of a set-up for this board, and its `failure` if the referee would refuse it. */
export function useBoard(facts, board) {
  const [all, setAll] = useState(keptBoards);
  useLayoutEffect(() => whenBoardsChange(() => setAll(keptBoards())), []);
  const kept = all.filter(({ game }) => game === facts.id);
  const custom = "kept" in board ? kept.find(({ id }) => id === board.kept)?.board : board.custom;
  const error = useMemo(() => {
    if (board.error) return board.error;
    if ("kept" in board && !custom) return new Error(t("board_missing"));
    return "custom" in board && !isObject(custom) ? new Error(t("not_a_board")) : null;
  }, [board, custom, language()]);
  const check = (signal) => ask(facts.id, "layout", { custom_board: custom }, { signal });
  const checked = useAnswer(!error && custom && check, [custom, language()]);
  return {
    kept,
    fields: custom ? { custom_board: custom } : { board: board.id },
    failure: error ? { error } : checked.failure,
  };
}

export function BoardChoice({ facts, board, kept, failure, onChange }) {
  const open = (file) => readJson(file).then(
    (custom) => onChange({ name: file.name, custom }),
    (error) => onChange({ name: file.name, error }),
  );
  const options = [
    ...facts.boards.map((id) => [id, capital(id), { id }]),
    ...kept.map(({ id, name }) => [`kept:${id}`, name || t("your_board"), { kept: id }]),
  ];
  const isFile = "custom" in board || "error" in board;
  const listed = "kept" in board ? `kept:${board.kept}` : (board.id ?? facts.boards[0]);
  const value = !isFile && options.some(([each]) => each === listed) ? listed : "";
  const isUnfit = Boolean(failure && !failure.retry);
  if (!value) options.push(["", board.name ?? t("your_board"), board]);
  return html`
    <${Setting}
      label=${t("board")} values=${options} value=${value} aria-invalid=${isUnfit}
      onChange=${(chosen) => onChange(options.find(([each]) => each === chosen)[2])}
    />
    <${Failure} failure=${failure} lead=${isUnfit && t("board_unfit")} />
    ${facts.boards.length > 0 && html`
      <${OpenButton} onFile=${open}>${t("open_board")}<//>
    `}
  `;
}
