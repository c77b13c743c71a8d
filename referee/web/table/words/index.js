import { wording } from "../../common/language.js";
import en from "./en.js";
import nl from "./nl.js";

export { listed, number } from "../../common/language.js";
export const WORDS = { en, nl };
export const t = wording(WORDS);
export const hasWords = (key) => key in en;
