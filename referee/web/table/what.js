// What a step did, in a form that is kept with it and can be worded in any language.
//
// It is `{did, to}`: a verb, and a thing followed by its particulars. Each of those is `[key]` or
// `[key, n]` for a message, or `[kind, name]` for a name.

import { html } from "../common/ui.js";
import { translated } from "./model/unnamed.js";
import { hasWords, listed, t } from "./words/index.js";

const TAKINGS = ["removed", "unseated", "cleared"];

export const did = (verb, to) => ({ did: verb, to });

export const playerOf = ({ name }) => ["player_number", name];
export const lineOf = (name) => ["line_number", name];
export const sheetOf = ({ players }) => [["sheet"], ...players.map(playerOf)];

/** `position` is the entry's place on the sheet, if it has one. */
export const entryOf = ({ type, subject }, position) => [
  ...(position ? [["entry_number", position]] : []),
  [type],
  ...(subject.trim() ? [["subject", subject.trim()]] : []),
];

function part([key, value]) {
  if (typeof value !== "string") return hasWords(key) ? t(key, { n: value }) : key;
  return html`<bdi>${hasWords(key) ? translated(value, key) : value}</bdi>`;
}

/** As "Entry 2 (City, Derby)". */
export function thing(parts) {
  const [main, ...particulars] = parts.map(part);
  if (particulars.length === 0) return [main];
  return [main, " (", ...particulars.flatMap((each, at) => (at ? [", ", each] : [each])), ")"];
}

/** `how` is "done", "undone" or "redone". */
export function worded({ did: verb, to }, how = "done") {
  const what = verb === "unseated" ? listed(to.map(part)) : thing(to);
  if (how === "undone" && TAKINGS.includes(verb)) return t("put_back", { what });
  const done = t(hasWords(`did_${verb}`) ? `did_${verb}` : "did_changed", { what });
  return how === "done" ? done : t(how, { what: done });
}
