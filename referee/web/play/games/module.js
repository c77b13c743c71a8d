// What a game's module may add, and what the page does without. Only a module reads a `state`.

import { t } from "../words/index.js";
import { MODULES } from "./index.js";

const nothing = () => null;

const PLAIN = {
  /** Words for the set-up screen. */
  blurb: () => "",
  /** The topics of "How to play". The words have each, and each with `_text` after it. */
  lessons: [],
  /** A part of a score, with its unit. */
  amount: (n) => t("n_points", { n }),
  /** Selects for the set-up: `{key, label, values: [[value, words]]}`, with the default first. One
   * with `oneScreen` says how the table plays, and is no house rule. */
  settings: () => [],
  /** The fields of a set-up for the chosen settings, and back. */
  toSetup: () => ({}),
  fromSetup: () => ({}),

  /** What everyone holds, and the part of it that matters for this move. */
  Holdings: null,
  Moment: nothing,
  /** Controls for standing orders other than `play_forced`. */
  Orders: nothing,

  /** A line on where to tap. */
  help: nothing,
  /** Other words for a move's button, as choices.js lists them. */
  dress: nothing,
  /** The spot to mark for a move that was made, if that is not the last spot that it names. */
  spotOf: nothing,
  /** The types of event that stand out in an account, as payouts and the end do. */
  notable: [],
  /** Whether a brief account may leave an event out, given the next of its turn. */
  isMinor: () => false,
  /** Whether an event of the reader's own move tells more than the reader has chosen. */
  isAftermath: () => false,
  /** How many steps one tap may walk in a position. */
  reach: () => 0,
  /** Choices that speak for all the people at one screen. */
  forAll: () => [],
  /** How long the computer waits after these events, as a multiple of its speed's pause. */
  pace: () => 1,
  /** Plain words for phrases of the rules that are meant for programs. */
  ruleWords: {},
};

export const hasModule = (id) => Object.keys(MODULES).includes(id);
export const moduleOf = (id) => ({ ...PLAIN, ...MODULES[id] });
