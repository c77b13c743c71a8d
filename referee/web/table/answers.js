// Finding things in the referee's answers.

import { html } from "../common/ui.js";
import { hasWords, t } from "./words/index.js";

export const amountFor = (payout, name) =>
  payout?.awards.find((award) => award.player === name)?.amount ?? 0;

export const paidTo = (name, payouts) =>
  payouts.reduce((sum, payout) => sum + amountFor(payout, name), 0);

export const isFinal = (payout) => payout.reason.startsWith("final_");

/** A warning that this page does not know yet is shown in the referee's own words. */
const warningText = ({ code, text }) => (hasWords(`warning_${code}`) ? t(`warning_${code}`) : text);

/** The words of the warnings about the counts at these pointers. */
export function warningsAt(answer, ...pointers) {
  const found = (answer?.warnings ?? []).filter((warning) => pointers.includes(warning.pointer));
  return [...new Set(found.map(warningText))];
}

export const warningsUnder = (answer, prefix) =>
  (answer?.warnings ?? []).filter((warning) => warning.pointer.startsWith(`${prefix}/`));

/** For a warning that is shown away from its count: its words, after whose count it is. */
export function namedWarning(answer, warning) {
  const seat = warning.pointer.match(/\/players\/(\d+)/)?.[1];
  const text = warningText(warning);
  return seat ? html`<bdi>${answer.standings[seat].player}</bdi>: ${text}` : text;
}

export const namedWarnings = (answer, prefix) =>
  warningsUnder(answer, prefix).map((warning) => namedWarning(answer, warning));
