// Reading numbers as people type them. The bounds are the API's limits on input.

export const COUNT = { min: 0, max: 999 };
export const PLACES = { min: 1, max: 999 };
export const MONEY = { min: 0, max: 100_000_000, isMoney: true };
const THOUSANDS = { ...MONEY, inThousands: true };

export const moneyOf = (sheet) => (sheet.inThousands ? THOUSANDS : MONEY);

const PLAIN = /^\d+$/;
// One kind of separator, before each three digits. "12.5" and "1,200.000" could mean several
// things, so they are no match.
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*$/;
const HALF_GROUPED = /^[1-9]\d{0,2}([.,\s'’]\d{3})*[.,\s'’]\d{0,2}$/;
// With either mark, so "6.500" is the same amount whether it was meant in full or in thousands.
const DECIMAL = /^(\d*)[.,](\d{1,3})$/;

/** Gives `{value}`, or `{fault}`. Nothing typed is 0. Money comes out in full. */
export function readNumber(typed, { min, max, inThousands }) {
  const text = (typed ?? "").trim().replace(/\s+/g, " ") || "0"; // \s has no-break spaces too
  if (/^[-−–] ?\d/.test(text)) return { fault: "too_small" };
  const { value, fault } = inThousands ? readThousands(text) : readWhole(text);
  if (fault) return { fault };
  if (value < min) return { fault: "too_small" };
  return value > max ? { fault: "too_large" } : { value };
}

function readWhole(text) {
  if (PLAIN.test(text) || GROUPED.test(text)) return { value: Number(text.replace(/\D/g, "")) };
  return { fault: /^[\d., '’]+$/.test(text) ? "ambiguous" : "not_a_number" };
}

function readThousands(text) {
  const [, whole, fraction] = text.match(DECIMAL) ?? [];
  if (fraction) return { value: Number(whole + fraction.padEnd(3, "0")) };
  const { value, fault } = readWhole(text);
  if (fault) return { fault };
  // No game pays a million, so 12000 was typed in full.
  return value < 1000 ? { value: value * 1000 } : { fault: "in_full" };
}

/** Text that `readNumber` reads as this value, in any language. */
export const writeNumber = (value, { inThousands }) =>
  inThousands ? (value / 1000).toFixed(3) : String(value);

/** Whether this may be on its way to a number, as "12.0" is to "12.000". */
export const isHalfTyped = (typed, { inThousands }) =>
  (inThousands ? /^\d*[.,]$/ : HALF_GROUPED).test(typed);
