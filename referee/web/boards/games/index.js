// What the editor needs of a game:
//
// id, name, bundled       As in the API. The bundled board has the printed game's numbers
// blank, lists, keys      An empty board, the lists that tell its boards, and all its field names
// canDraw(board)          Whether the board has the right types, whatever its faults
// asRead(board)           Optional: a file's board, with its choices spelled as the referee does
// gridFor(board)          A grid that suits it, of one of the `patterns`
// points(draft)           Where its things are, on the grid
// spotOf(draft, steps)    Where a pointer leads: `{point, radius, label, selected}`, or null
// spotAt(draft, point)    The same for what is at a point
// standIn(board)          A board of its shape without faults, or null
// holdsForDraft(finding)  Whether a finding in the stand-in is true of the board itself
// counts(board, printed)  Its numbers of pieces, each [words, number]; `tally` sums up the rest
// tools, brush            The first tool selects, and the second draws. `apply(draft, path, brush)`
//                         gives the `changes` of a tap or a drag, and what is then `selected`.
//                         A tool that `moves` drags what is there, and does not paint
// Drawing, Options, Inspector, Settings are its parts of the page.

import { rocket } from "./rocket/index.js";
import { yukon } from "./yukon/index.js";

export const GAMES = new Map([rocket, yukon].map((game) => [game.id, game]));
