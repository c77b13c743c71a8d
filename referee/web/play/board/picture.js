// The referee's SVG, taken apart by its `data-` ids.

import { ApiError } from "../../common/api.js";

const BADGES = ["player", "line", "good"];

/** XML has no U+FFFE or U+FFFF, so a picture spells them otherwise. */
const keyOf = (kind, id) => `${kind}:${id.replace(/[\ufffe\uffff]/g, "\ufffd")}`;

export class Picture {
  #badges = new Map();

  constructor(text) {
    const whole = new DOMParser().parseFromString(text, "image/svg+xml");
    const root = whole.documentElement;
    // Something else has answered for the referee.
    if (root.localName !== "svg" || whole.querySelector("parsererror")) throw new ApiError(0, null);
    this.board = whole.querySelector('[data-part="board"]') ?? root;
    this.description = whole.querySelector("desc")?.textContent;
    // Where the spots are drawn apart, the names and pieces follow them, and marks go between.
    const isLayered = this.board.querySelector("[data-hex], [data-field]");
    this.pieces = isLayered && this.board.lastElementChild;
    for (const kind of BADGES) {
      for (const badge of whole.querySelectorAll(`svg[data-${kind}]`)) {
        this.#badges.set(keyOf(kind, badge.dataset[kind]), badge);
      }
    }
  }

  /** A copy of the sign by which the picture shows a player, a line or a good. */
  badge(kind, id) {
    return this.#badges.get(keyOf(kind, id))?.cloneNode(true);
  }

  ids(kind) {
    return [...this.#badges.values()].map((badge) => badge.dataset[kind]).filter(Boolean);
  }
}
