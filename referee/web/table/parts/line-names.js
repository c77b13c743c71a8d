// The lines of the printed game, as suggestions where a line's name is typed.

import { call } from "../../common/api.js";
import { html, useEffect, useState } from "../../common/ui.js";
import { ROCKET } from "../model/sheet.js";

export const LINE_NAMES = "line-names";

let known = [];

export function LineNames() {
  const [names, setNames] = useState(known);
  useEffect(() => {
    if (known.length) return;
    call(`/v1/games/${ROCKET}/boards/england`).then(
      (board) => setNames((known = board.lines.map((line) => line.name))),
      () => {}, // Any name can be typed without them.
    );
  }, []);
  return html`
    <datalist id=${LINE_NAMES}>${names.map((name) => html`<option value=${name} />`)}</datalist>
  `;
}
