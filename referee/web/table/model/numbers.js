// Reading numbers as people type them. The bounds are the API's limits on input.

export const COUNT = { min: 0, max: 999 };
export const PLACES = { min: 1, max: 999 };
export const MONEY = { min: 0, max: 100_000_000 };

const PLAIN = /^\d+$/;
// One kind of separator, before each three digits. "12.5" and "1,200.000" could mean several
// things, so they are no match.
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*$/;
const HALF_GROUPED = /^[1-9]\d{0,2}([.,\s'’]\d{3})*[.,\s'’]\d{0,2}$/;

/** Gives `{value}`, or `{fault}`. Nothing typed is 0. */
export function readNumber(typed, { min, max }) {
  const text = (typed ?? "").trim().replace(/\s+/g, " ") || "0"; // \s has no-break spaces too
  if (/^[-−–] ?\d/.test(text)) return { fault: "too_small" };
  if (!PLAIN.test(text) && !GROUPED.test(text)) {
    return { fault: /^[\d., '’]+$/.test(text) ? "ambiguous" : "not_a_number" };
  }
  const value = Number(text.replace(/\D/g, ""));
  if (value < min) return { fault: "too_small" };
  return value > max ? { fault: "too_large" } : { value };
}

/** Whether this may be on its way to a number, as "12.0" is to "12.000". */
export const isHalfTyped = (typed) => HALF_GROUPED.test(typed);
