// Ids, as the referee matches them, and the lists that hold them.

export const LONGEST_NAME = 40;
const LONGEST_LIST = 5000; // Far beyond what the referee takes, and still quick to draw.

const caseless = (text) => text.toLowerCase().toUpperCase().toLowerCase();

/** What is left of an id without its letter case, outer spaces and Unicode normal form. */
export function fold(id) {
  if (/^[ -~]*$/.test(id)) return id.trim().toLowerCase();
  // To the referee a dotless i is no i.
  return id.normalize("NFKD").replace(/[^ı]+/g, caseless).normalize("NFKD").trim();
}

export const same = (one, other) => fold(one) === fold(other);

/** The first of `spell(1)`, `spell(2)` and so on that is not among those `taken`. */
export function firstFree(taken, spell) {
  const folded = new Set(taken.map(fold));
  let number = 1;
  while (folded.has(fold(spell(number)))) number += 1;
  return spell(number);
}

/** `stem` itself if that is free, or else with a number. */
export const unique = (stem, taken, joint = "-") =>
  firstFree(taken, (number) => (number === 1 ? stem : `${stem}${joint}${number}`));

export const idsOf = (items) => items.map((item) => item.id);

/** The words of a name, in lower case and without accents. */
export const wordsOf = (name) =>
  fold(name)
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Short enough to be an id, with room for a number. */
export const shortened = (text) => [...text].slice(0, LONGEST_NAME - 4).join("");

/** A copy with these changes. A change to `undefined` takes the field away. */
export const changed = (object, changes) =>
  Object.fromEntries(Object.entries({ ...object, ...changes }).filter(([, v]) => v !== undefined));

export const changedAt = (items, index, changes) =>
  items.map((item, at) => (at === index ? changed(item, changes) : item));

export const without = (items, index) => items.filter((_, at) => at !== index);

export const isText = (value) => typeof value === "string";
export const isListOf = (value, test) =>
  Array.isArray(value) && value.length <= LONGEST_LIST && value.every(test);
export const isOptional = (value, type) => (value ?? null) === null || typeof value === type;
