// Preact with htm's templates, in one import.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";
import { useState } from "../vendor/preact-hooks.js";

export { createContext, Fragment, render } from "../vendor/preact.js";
export * from "../vendor/preact-hooks.js";
export const html = htm.bind(h);

let ids = 0;

/** In place of Preact's, which counts from 0 again after each call of `render`. */
export const useId = () => useState(() => `id-${(ids += 1)}`)[0];
