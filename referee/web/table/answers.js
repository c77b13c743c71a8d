// Finding things in the referee's answers.

import { html } from "../common/ui.js";
import { withAmounts } from "./amounts.js";

export const amountFor = (payout, name) =>
  payout?.awards.find((award) => award.player === name)?.amount ?? 0;

export const paidTo = (name, payouts) =>
  payouts.reduce((sum, payout) => sum + amountFor(payout, name), 0);

export const isFinal = (payout) => payout.reason.startsWith("final_");

/** Whose count a warning is about, if it is about a player's. */
const playerAt = (answer, { pointer }) =>
  answer.standings[pointer.match(/\/players\/(\d+)/)?.[1]]?.player;

/** The referee's words. It writes money in full, which the sheet may not. */
function warningText(answer, warning) {
  const { code, pointer, text } = warning;
  if (!pointer.match(/^\/final\/players\/\d+\/money$/)) return text;
  const name = code === "cash_differs" ? playerAt(answer, warning) : "";
  const afterName = text.indexOf(name) + name.length; // A name may have digits too.
  return text.slice(0, afterName) + withAmounts(text.slice(afterName));
}

/** The words of the warnings about the counts at these pointers. */
export function warningsAt(answer, ...pointers) {
  const found = (answer?.warnings ?? []).filter((warning) => pointers.includes(warning.pointer));
  return [...new Set(found.map((warning) => warningText(answer, warning)))];
}

export const warningsUnder = (answer, prefix) =>
  (answer?.warnings ?? []).filter((warning) => warning.pointer.startsWith(`${prefix}/`));

/** For a warning that is shown away from its count: its words, after whose count it is. */
export function namedWarning(answer, warning) {
  const name = warning.code === "cash_differs" ? null : playerAt(answer, warning);
  const text = warningText(answer, warning);
  return name ? html`<bdi>${name}</bdi>: ${text}` : text;
}

export const namedWarnings = (answer, prefix) =>
  warningsUnder(answer, prefix).map((warning) => namedWarning(answer, warning));
