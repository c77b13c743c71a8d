// What the page knows of each game: words, and where a move is tapped. No rules.

import * as rocket from "./rocket.js";
import * as yukon from "./yukon.js";

export const GAMES = { "stephensons-rocket": rocket, "gold-am-yukon": yukon };
