// A player or line without a name goes by a number, as "Player 2", in the page's language.

import { t, WORDS } from "../words/index.js";
import { fold, nameFaults } from "./names.js";

/** The number in a name that is the message `key` in some language, or undefined. */
function numberIn(name, key) {
  const n = name.match(/[1-9]\d{0,2}/)?.[0];
  const isMessage = Object.values(WORDS).some((words) => words[key].replace("{n}", n) === name);
  return n && isMessage ? Number(n) : undefined;
}

export function translated(name, key) {
  const n = numberIn(name, key);
  return n ? t(key, { n }) : name;
}

export function translatedPlayers(players) {
  const renamed = players.map(({ id, name }) => ({ id, name: translated(name, "player_number") }));
  return nameFaults(renamed.map(({ name }) => name)).some(Boolean) ? players : renamed;
}

/** The `typed` names, with a numbered one for each blank: its `wanted` number, if that is free. */
export function filledIn(typed, key, wanted) {
  const taken = new Set(typed.map(fold));
  return typed.map((name, at) => {
    if (name.trim()) return name.trim();
    let n = wanted(at);
    while (taken.has(fold(t(key, { n })))) n += 1;
    taken.add(fold(t(key, { n })));
    return t(key, { n });
  });
}

/** A blank line goes by its id, so it keeps its number when another is removed. */
export const lineNames = (lines) =>
  filledIn(lines.map((line) => line.name), "line_number", (at) => lines[at].id);

/** Lines from elsewhere, given ids. One that is called "Line 2" is the blank line 2 again. */
export function renumbered(lines) {
  const numbers = lines.map((line) => numberIn(line.name, "line_number"));
  const taken = new Set(numbers);
  return lines.map((line, at) => {
    let id = numbers[at];
    if (!id || numbers.indexOf(id) < at) {
      for (id = at + 1; taken.has(id); ) id += 1;
      taken.add(id);
    }
    return { ...line, id, name: numbers[at] ? "" : line.name };
  });
}
