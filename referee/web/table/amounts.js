// Money as the open sheet shows it: in full, or in thousands.

import { language, number } from "../common/language.js";
import { openOn } from "./model/shelf.js";
import { state } from "./store.js";

export const inThousands = () => Boolean(openOn(state.evening.shelf)?.inThousands);

// Not grouped, or 1,500 could be read both ways. Five decimals, for a share of a prize.
const THOUSANDS = { useGrouping: false, maximumFractionDigits: 5 };

export const amountIn = (thousands, value) =>
  thousands ? (value / 1000).toLocaleString(language(), THOUSANDS) : number(value);

export const amount = (value) => amountIn(inThousands(), value);

/** A sentence of the referee's, whose numbers are all money, in the sheet's unit. */
export const withAmounts = (sentence) =>
  sentence.replace(/\d+([.,]\d{3})*/g, (digits) => amount(Number(digits.replace(/\D/g, ""))));
