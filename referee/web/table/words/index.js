// The page's language. A message has {holes}, and one that depends on {n} is [singular, plural].

import { state } from "../store.js";
import en from "./en.js";
import nl from "./nl.js";

const MESSAGES = new Map([["en", en], ["nl", nl]]);
export const LANGUAGES = [...MESSAGES].map(([code, words]) => [code, words.language_name]);

export function language() {
  const wishes = [state.language ?? "", ...navigator.languages];
  const codes = wishes.map((tag) => tag.split("-")[0].toLowerCase());
  return codes.find((code) => MESSAGES.has(code)) ?? "en";
}

export const number = (value) => value.toLocaleString(language());

export const hasWords = (key) => key in en;

/** Text, or a list of text and elements if some value is an element. */
export function t(key, values = {}) {
  const message = MESSAGES.get(language())[key];
  const template = Array.isArray(message) ? message[values.n === 1 ? 0 : 1] : message;
  const parts = template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? values[part] : part;
    return typeof value === "number" ? number(value) : value;
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

/** "a, b and c", of text or elements. */
export function listed(items) {
  const joint = (index) => (index === items.length - 1 ? ` ${t("and")} ` : ", ");
  return items.flatMap((item, index) => (index ? [joint(index), item] : [item]));
}
