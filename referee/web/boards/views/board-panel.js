// The board's name and note, and the game's own numbers.

import { html } from "../../common/ui.js";
import { changed } from "../names.js";
import { freeName } from "../shelf.js";
import { t } from "../words/index.js";
import { NoteField, TextField } from "./fields.js";

export function BoardPanel({ desk, work }) {
  const { game, draft } = desk;
  const { board } = draft;
  const rename = (name, run) => {
    const listedAs = freeName(game, name ?? t("myBoard"), desk.id);
    desk.change({ name: listedAs, board: changed(board, { name }) }, run);
  };
  return html`
    <${TextField} label=${t("boardName")} value=${board.name} placeholder=${draft.name} optional
      onChange=${rename} />
    <${game.Settings} ...${work} />
    <${NoteField} label=${t("note")} value=${board.note}
      onChange=${(note, run) => work.edit(changed(board, { note }), run)} />
  `;
}
