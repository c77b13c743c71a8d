// What exists only in the browser can be lost: Safari deletes a site's storage after 7 days without
// a visit, and any browser may when its disk is full.

import { wording } from "./language.js";
import { load, store } from "./storage.js";
import { html } from "./ui.js";

const KEY = "referee.saved";
const REMEMBERED = 200;

const t = wording({
  en: {
    mayDelete: "A browser may delete what it keeps. Safari does after 7 days without a visit.",
  },
  nl: {
    mayDelete: "Een browser kan wissen wat hij bewaart. Safari doet dat na 7 dagen zonder bezoek.",
  },
});

let hasAsked = false;

/** Call this once there is something to lose, since Firefox puts the question to the user. */
export function askForPersistentStorage() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * A short hash, by hand since crypto.subtle needs https.
 * @param {string} text
 */
export function hashOf(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at += 1)
    hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return hash;
}

/** @param {unknown} content */
function fingerprint(content) {
  const text = JSON.stringify(content);
  return `${text.length}:${hashOf(text)}`;
}

/** @returns {unknown[]} */
function fingerprints() {
  const kept = load(KEY);
  return Array.isArray(kept) ? kept : [];
}

/**
 * Note that a file has this content.
 * @param {unknown} content
 */
export function markSaved(content) {
  store(KEY, [...new Set([fingerprint(content), ...fingerprints()])].slice(0, REMEMBERED));
}

/** @param {unknown} content */
export const isSaved = (content) => fingerprints().includes(fingerprint(content));

/**
 * The `children` say what exists only here. A `button` that saves it may follow.
 * @param {{children: unknown, button?: unknown}} props
 */
export const SaveReminder = ({ children, button }) => html`
  <div class="notice reminder">
    <p>${children} ${t("mayDelete")}</p>
    ${button}
  </div>
`;
