// Who scores: the server, or on the static site the same Python in this browser.

import { call } from "../../common/api.js";
import { keepPage } from "./keeping.js";
import { callPython, startPython } from "./python.js";
import { IS_SITE } from "./status.js";

export const callScorer = IS_SITE ? callPython : call;

/** Get ready to do without a connection. */
export const prepare = IS_SITE ? startPython : keepPage;
