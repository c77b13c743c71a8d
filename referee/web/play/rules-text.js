// The numbered rules for players: without the names that programs know moves and refusals by.

const CODES = "`[a-z_]+`(?:, `[a-z_]+`)*";
const ASIDE = new RegExp(` \\(${CODES}\\)`, "g");
const NAMES_A_REFUSAL = new RegExp(`: ${CODES}\\.$`);

/** `words` has the game's own words for some of those names. The others lose their marks. */
export function plainRule(text, words) {
  const sentences = text.replace(ASIDE, "").replace(/\. /g, ".\0").split("\0");
  return sentences
    .filter((sentence) => !NAMES_A_REFUSAL.test(sentence))
    .join(" ")
    .replace(/,? with `[a-z_]+`(?=[.:])/g, "")
    .replace(/`([^`]+)`/g, (_, name) => words[name] ?? name.replaceAll("_", " "))
    .replaceAll("*", "");
}
