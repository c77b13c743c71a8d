// The games that have a module of their own. module.js says what one may add.

import * as rocket from "./rocket.js";
import * as yukon from "./yukon.js";

export const MODULES = { "stephensons-rocket": rocket, "gold-am-yukon": yukon };
