// Why the referee refuses a body, in the page's language. It gives faults of form as a pointer
// with an English sentence, so the place and the cause are read from the body itself.

import { html } from "../common/ui.js";
import { nameFault } from "./model/names.js";
import { COUNT, MONEY, PLACES } from "./model/numbers.js";
import { DEFAULT_OPTIONS, GOODS } from "./model/sheet.js";
import { t } from "./words/index.js";

// The message for each field, and for an item of each list.
const FIELDS = new Map([
  ...["players", "entries", "final", "options", "places", "passengers", "stations", "shares"]
    .concat("tokens", "claims", "name", "type", GOODS, Object.keys(DEFAULT_OPTIONS))
    .map((field) => [field, field]),
  ["lines", "step_lines"],
  ["money", "cash"],
  ["subject", "name"],
]);
const ITEMS = new Map([
  ["entries", "entry_number"],
  ["players", "player_number"],
  ["lines", "line_number"],
  ["claims", "claim_number"],
]);
const HOLDINGS = ["tokens", "stations", "shares"];
const BOUNDS = new Map([["places", PLACES], ["money", MONEY], ["passengers", COUNT]]);

const quoted = (text) => html`“<bdi>${[...text].slice(0, 60).join("")}</bdi>”`;
const unescaped = (step) => step.replaceAll("~1", "/").replaceAll("~0", "~");

/** `error` is an ApiError for `body`. */
export function refusal(error, body) {
  const pointer = error.problem.errors?.[0]?.pointer;
  if (!pointer) return t(error.status === 413 ? "why_too_large" : "why_not_taken");
  const trail = [];
  for (const key of pointer.split("/").slice(1).map(unescaped)) {
    const parent = trail[trail.length - 1] ?? { value: body };
    trail.push({ key, value: parent.value?.[key], parent });
  }
  // An item says what list it is in.
  const shown = trail.filter((spot, at) => !(Array.isArray(spot.value) && trail[at + 1]));
  const place = shown.flatMap((spot, at) => (at ? [", ", label(spot)] : [label(spot)]));
  return [...place, ": ", cause(trail[trail.length - 1], trail[0].key)];
}

const isItem = ({ parent }) => Array.isArray(parent.value) && ITEMS.has(parent.key);

function label(spot) {
  const { key, value, parent } = spot;
  if (!isItem(spot)) return FIELDS.has(key) ? t(FIELDS.get(key)) : quoted(key);
  const name = value?.name;
  if (typeof name === "string" && name.trim() && !nameFault(name)) return html`<bdi>${name}</bdi>`;
  return t(ITEMS.get(parent.key), { n: Number(key) + 1 });
}

/** `part` is the body's own field that the spot is in. */
function cause(spot, part) {
  const { key, value, parent } = spot;
  const isTallied = HOLDINGS.includes(parent.key);
  if (value === undefined || value === null) return t("why_missing");
  if (!isItem(spot) && !isTallied && !FIELDS.has(key)) return t("why_unknown_field");
  if (ITEMS.has(key) && Array.isArray(value)) return t("why_length", { n: value.length });

  const isListedName = isItem(spot) && parent.key === "players" && typeof value === "string";
  if (isListedName || key === "name" || key === "subject") {
    const isReference = part !== "players" && parent.parent?.key === "players";
    return nameCause(value, isReference);
  }
  const isHeld = part === "entries" && HOLDINGS.includes(key);
  const isCount = isTallied || isHeld || (isItem(spot) && parent.key === "claims");
  const bounds = isCount ? COUNT : BOUNDS.get(key);
  if (bounds && !(Number.isInteger(value) && value >= bounds.min && value <= bounds.max)) {
    return t("why_number", bounds);
  }
  if (isTallied) return t("why_unknown_key");
  if (bounds) return t("why_misplaced");
  if (key === "options" && typeof value === "object") return t("why_other_options");
  const written = typeof value === "string" ? value : JSON.stringify(value);
  return t("why_value", { value: quoted(written) });
}

function nameCause(name, isReference) {
  if (typeof name !== "string" || !name.trim()) return t("why_no_name");
  return t(nameFault(name) ?? (isReference ? "why_stranger" : "name_repeats"));
}
