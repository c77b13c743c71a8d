// The language of the pages: one setting for all of them.

import { load, store, watch } from "./storage.js";
import { html } from "./ui.js";

const KEY = "referee.language";
const LANGUAGES = {
  en: { name: "English", label: "Language", and: "and" },
  nl: { name: "Nederlands", label: "Taal", and: "en" },
};

// The table page once kept the choice with its sheet.
const kept = () => load(KEY) ?? load("referee.table")?.language;
let chosen = kept();
const listeners = [];

/** The one that was chosen, or else the browser's. */
export function language() {
  const wishes = [String(chosen), ...navigator.languages];
  const codes = wishes.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => Object.keys(LANGUAGES).includes(code)) ?? "en";
}

/** Calls `listener` at each change, also one from another tab or from the browser's settings. */
export const whenLanguageChanges = (listener) => listeners.push(listener);

function changed() {
  document.documentElement.lang = language();
  listeners.forEach((listener) => listener());
}

function choose(code) {
  chosen = code;
  store(KEY, code);
  changed();
}

watch(KEY, () => {
  chosen = kept();
  changed();
});
addEventListener("languagechange", changed);
changed();

export const Language = () => html`
  <select aria-label=${LANGUAGES[language()].label} value=${language()}
    onChange=${(event) => choose(event.target.value)}>
    ${Object.entries(LANGUAGES).map(
      ([code, { name }]) => html`<option value=${code} lang=${code}>${name}</option>`,
    )}
  </select>
`;

export const number = (value) => value.toLocaleString(language());

/**
 * A page's `t(key, values)`, from its messages by language. A message has {holes}, and one that
 * depends on {n} is [singular, plural]. `t` gives text, or a list if some value is an element.
 */
export const wording = (messages) => (key, values = {}) => {
  const message = messages[language()][key];
  const template = Array.isArray(message) ? message[values.n === 1 ? 0 : 1] : message;
  const parts = template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? values[part] : part;
    return typeof value === "number" ? number(value) : value;
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
};

/** "a, b and c", of text or elements. */
export function listed(items) {
  const joint = (index) => (index === items.length - 1 ? ` ${LANGUAGES[language()].and} ` : ", ");
  return items.flatMap((item, index) => (index ? [joint(index), item] : [item]));
}
