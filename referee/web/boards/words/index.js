import { wording } from "../../common/language.js";
import en from "./en.js";
import nl from "./nl.js";

export const t = wording({ en, nl });
