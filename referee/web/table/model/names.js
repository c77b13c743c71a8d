// Names of players and lines, checked as the referee will, so that a slip shows while offline.

const MAX_LENGTH = 40;

/** What is left of a name without its letter case, outer spaces and Unicode normal form. */
export function fold(name) {
  // Down and up again makes ß and ss alike. The dotless ı must stay apart from i.
  const caseless = (part) => part.toLowerCase().toUpperCase();
  return name.normalize("NFKD").replace(/[^ı]+/g, caseless).normalize("NFKD").trim();
}

// As `loosen` in the referee's core/names.py, which has already accepted what is looked up here.
const LEFT_UNTYPED = /[\p{DI}\u2800\ufff9-\ufffb\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]/gu;
const PLAIN_LETTERS = { ı: "I", Ø: "O", Ł: "L", Đ: "D", Ħ: "H", "’": "'" };

function loosen(name) {
  const letters = [...fold(name).replace(LEFT_UNTYPED, "")];
  const plain = letters.map((letter) => PLAIN_LETTERS[letter] ?? letter).join("");
  return plain.trim().replace(/\s+/g, " ");
}

/** The index of the name that `reference` is, or else loosely is, or -1. */
export function referredTo(names, reference) {
  const by = (form) => names.findIndex((name) => form(name) === form(reference));
  return by(fold) < 0 ? by(loosen) : by(fold);
}

/** What is wrong with a name that comes after the `earlier` ones, or null. It may be blank. */
export function nameFault(typed, earlier = []) {
  const name = typed.trim();
  if ([...name].length > MAX_LENGTH) return "name_too_long";
  if (/[\p{Cc}\p{Cs}]/u.test(name)) return "name_unprintable";
  return name && earlier.some((other) => fold(other) === fold(name)) ? "name_repeats" : null;
}

export const nameFaults = (names) => names.map((name, at) => nameFault(name, names.slice(0, at)));
