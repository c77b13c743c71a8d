import { listed, wording } from "../../common/language.js";
import en from "./en.js";
import nl from "./nl.js";

export const t = wording({ en, nl });
export const hasWords = (key) => key in en;

/** A user's words within a sentence, so that a right-to-left name cannot reorder the rest. */
export const isolated = (name) => (/^[ -\u052f]*$/.test(name) ? name : `\u2068${name}\u2069`);

/** A record's notices have no words, or those of whoever saved it. */
export function noticeText({ kind, player, text = "" }) {
  return hasWords(`notice_${kind}`) ? t(`notice_${kind}`, { name: isolated(player ?? "") }) : text;
}

export function endingOf({ reason }) {
  return t(["too_long", "cancelled"].includes(reason) ? reason : "game_is_over");
}

export function winnersOf({ winners }) {
  if (winners.length === 0) return t("nobody_wins");
  return t("wins", { n: winners.length, who: listed(winners.map(isolated)).join("") });
}
