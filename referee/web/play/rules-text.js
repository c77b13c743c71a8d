// The numbered rules for players: without the names that programs know moves and refusals by.

const CODES = "`[a-z_]+`(?:, `[a-z_]+`)*";
const ASIDE = new RegExp(` \\(${CODES}\\)`, "g");
const NAMES_A_REFUSAL = new RegExp(`: ${CODES}\\.$`);

/** `words` has the game's own words for some phrases. Other such names lose their marks. */
export function plainRule(text, words) {
  const reworded = Object.entries(words).reduce((sofar, pair) => sofar.replace(...pair), text);
  const sentences = reworded.replace(ASIDE, "").replace(/\. /g, ".\0").split("\0");
  return sentences
    .filter((sentence) => !NAMES_A_REFUSAL.test(sentence))
    .join(" ")
    .replace(/,? with `[a-z_]+`(?=[.:])/g, "")
    .replace(/`([^`]+)`/g, (_, name) => name.replaceAll("_", " "))
    .replaceAll("*", "");
}
