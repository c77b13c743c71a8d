export const amount = (number) => number.toLocaleString("en");

export const counted = (number, noun) => `${amount(number)} ${noun}${number === 1 ? "" : "s"}`;

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** A user's words within a sentence, so that a right-to-left name cannot reorder the rest. */
export const isolated = (name) => (/^[ -\u052f]*$/.test(name) ? name : `\u2068${name}\u2069`);
