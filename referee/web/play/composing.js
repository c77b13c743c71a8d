// Putting a move together field by field, where a button for each would be too many.

/** What a phone has room for, as buttons. */
export const MOST_BUTTONS = 16;
const MOST_LETTERS = 130;
const FEW_LISTS = 3;
const MOST_VALUES = 26;

/**
 * @typedef {string | number | boolean | null} Plain
 * @typedef {Plain | Plain[]} Value
 * @typedef {{text: string, notation: string, target?: string}} Label
 * @typedef {Label & {moves: Record<string, Value>[]}} Choice
 * @typedef {{type: string, choices: Choice[], fields: string[]}} Form
 * @typedef {{field: string, value: Value, possible: Value[]}} Part
 */

/** @type {(choice: Choice, field: string) => Value} */
const valueIn = ({ moves }, field) => moves[0][field] ?? null;

/** @param {Value} value A list's order does not count. */
const keyOf = (value) => JSON.stringify(Array.isArray(value) ? [...value].sort() : value);

/** @type {(list: Plain[], item: Plain) => number} */
export const countIn = (list, item) => list.filter((each) => each === item).length;

/** @type {(whole: Value, part: Plain[]) => boolean} */
const contains = (whole, part) =>
  Array.isArray(whole) && part.every((item) => countIn(whole, item) >= countIn(part, item));

/**
 * All that a field, or a list in it, can hold. Numbers go up, and no comes before yes.
 * @param {Choice[]} choices
 * @param {string} field
 */
export function optionsOf(choices, field) {
  const options = [...new Set(choices.flatMap((choice) => valueIn(choice, field)))];
  const hasWords = options.some((each) => typeof each === "string");
  return hasWords ? options : options.sort((one, other) => Number(one) - Number(other));
}

/**
 * The fields in which moves of one type differ, or null if they are better picked whole.
 * @param {Choice[]} choices
 */
function fieldsToCompose(choices) {
  /** @param {string} field */
  const valuesOf = (field) => choices.map((choice) => valueIn(choice, field));
  const named = new Set(choices.flatMap(({ moves }) => Object.keys(moves[0])));
  const fields = [...named].filter((field) => new Set(valuesOf(field).map(keyOf)).size > 1);
  const hasList = fields.some((field) => Array.isArray(valuesOf(field)[0]));
  const letters = choices.map(({ text }) => text).join("").length;
  const areTapped = choices.some(({ target }) => target);
  const areMany = choices.length > MOST_BUTTONS || letters > MOST_LETTERS;
  if (hasList ? choices.length <= FEW_LISTS : areTapped || !areMany || fields.length < 2)
    return null;

  /** @param {string} field */
  const isSimple = (field) => {
    const options = optionsOf(choices, field);
    const isOfOneShape = new Set(valuesOf(field).map(Array.isArray)).size === 1;
    const isFlat = options.every((each) => each === null || typeof each !== "object");
    return isOfOneShape && isFlat && options.length <= MOST_VALUES;
  };
  const keys = choices.map((choice) => fields.map((field) => keyOf(valueIn(choice, field))).join());
  return fields.every(isSimple) && new Set(keys).size === keys.length ? fields : null;
}

/**
 * One for each type of move that is put together.
 * @param {Choice[]} all
 * @returns {Form[]}
 */
export function formsOf(all) {
  return [...new Set(all.map((choice) => `${valueIn(choice, "type")}`))].flatMap((type) => {
    const choices = all.filter((choice) => valueIn(choice, "type") === type);
    const fields = fieldsToCompose(choices);
    return fields ? [{ type, choices, fields }] : [];
  });
}

/**
 * A field's name in the reader's language, if the labels tell it: what a yes adds to a label, or
 * the word before a number. "Trade 2, sell 1" has "sell" before the 1. Or else it is its id.
 * @param {Form} form
 * @param {string} field
 */
export function nameOf({ choices, fields }, field) {
  const [first] = choices;
  /** @type {(choice: Choice) => string[]} */
  const differences = (choice) =>
    fields.filter((each) => keyOf(valueIn(choice, each)) !== keyOf(valueIn(first, each)));
  const other = choices.find((choice) => differences(choice).join() === field);
  if (!other || first.text === first.notation) return field;
  const [words, others] = [first, other].map(({ text }) => text.split(/[\s,.:]+/));
  const parting = others.findIndex((word, at) => word !== words[at]);
  const value = valueIn(other, field);
  if (value === true && parting === words.length) return others.slice(parting).join(" ");
  const before = others[parting] === `${value}` ? others[parting - 1] : "";
  return /^\p{L}+$/u.test(before ?? "") ? before : field;
}

/**
 * A list after a tap on one of its options: with one more, or without them if no more fit.
 * @param {Part} part
 * @param {Plain} option
 */
export function afterTap({ value, possible }, option) {
  const list = [value].flat();
  const more = [...list, option];
  const fits = possible.some((each) => contains(each, more));
  return fits ? more : list.filter((each) => each !== option);
}

/**
 * The wishes after a tap on the board, or null if no list can hold that spot.
 * @param {Form} form
 * @param {Record<string, Value>} wishes
 * @param {string} spot
 */
export function withSpot(form, wishes, spot) {
  const part = compose(form, wishes).parts.find(({ possible }) =>
    possible.some((each) => contains(each, [spot])),
  );
  return part ? { ...wishes, [part.field]: afterTap(part, spot) } : null;
}

/**
 * Each field takes its wish if the fields before it allow that. There is no `choice` while a list
 * is still too short.
 * @param {Form} form
 * @param {Record<string, Value>} wishes
 * @returns {{parts: Part[], choice: Choice | undefined}}
 */
export function compose({ choices, fields }, wishes) {
  let left = choices;
  const parts = fields.map((field) => {
    const possible = left.map((choice) => valueIn(choice, field));
    const wish = wishes[field];
    const isPossible = possible.some((each) =>
      Array.isArray(wish) ? contains(each, wish) : each === wish,
    );
    const least = Array.isArray(valueIn(choices[0], field)) ? [] : optionsOf(left, field)[0];
    const value = isPossible ? wish : least;
    left = left.filter((choice) => keyOf(valueIn(choice, field)) === keyOf(value));
    return { field, value, possible };
  });
  return { parts, choice: left[0] };
}
