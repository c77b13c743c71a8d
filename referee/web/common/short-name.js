// A name on one line. Where it does not fit, what it shares with other names is cut first, so that
// "Alexandra de Berg" and "Alexandra de Burg" become "Ale…Berg" and "Ale…Burg".

import { html } from "./ui.js";

const ALWAYS_FITS = 8;
const ALWAYS_SHOWN = 3;

/**
 * Where `letters` begin to differ from `other`, or the start of that word if it is near.
 * @param {string[]} letters
 * @param {string[]} other
 */
function parting(letters, other) {
  const differs = letters.findIndex((letter, at) => letter !== other[at]);
  const at = differs < 0 ? letters.length - 1 : differs;
  const word = letters.lastIndexOf(" ", at) + 1;
  return word > ALWAYS_SHOWN && at - word < ALWAYS_SHOWN ? Math.min(word, at) : at;
}

/** @param {string} name */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/**
 * @param {string} name
 * @param {string[]} among
 */
function partsOf(name, among) {
  const letters = lettersOf(name);
  if (letters.length <= ALWAYS_FITS) return [name];
  const others = among.filter((other) => other !== name).map(lettersOf);
  const cuts = others.map((other) => parting(letters, other)).filter((at) => at > ALWAYS_SHOWN);
  const starts = [0, ...new Set(cuts)].sort((one, other) => one - other);
  return starts.map((start, at) => letters.slice(start, starts[at + 1]).join(""));
}

/** @param {string} part */
const Part = (part) => html`<span class=${part.length > ALWAYS_SHOWN ? "long" : ""}>${part}</span>`;

/**
 * `among` has the names that it must be told from, and may have this one too.
 * @param {{name: string, among: string[]}} props
 */
export const ShortName = ({ name, among }) =>
  html`<bdi class="short-name" title=${name}>${partsOf(name, among).map(Part)}</bdi>`;
