// The referee's SVG, taken apart by its `data-` ids.

import { ApiError } from "../../common/api.js";

const SPOTS = ["hex", "field", "claim"];
const BADGES = ["player", "line", "good"];

/** A custom board or a record may spell an id loosely, and XML has no U+FFFE or U+FFFF. */
export function spot(kind, id) {
  const plain = id?.normalize("NFKC").trim().toLowerCase();
  return plain && `${kind}:${plain.replace(/[\ufffe\uffff]/g, "\ufffd")}`;
}

function index(root, kinds) {
  const entries = kinds.flatMap((kind) => {
    const elements = [...root.querySelectorAll(`[data-${kind}]`)];
    return elements.map((element) => [spot(kind, element.dataset[kind]), element]);
  });
  return new Map(entries);
}

export class Picture {
  #badges;

  constructor(text) {
    const whole = new DOMParser().parseFromString(text, "image/svg+xml");
    this.board = whole.querySelector('[data-part="board"]');
    if (!this.board) throw new ApiError(0, null); // Something else answered for the referee.
    this.description = whole.querySelector("desc").textContent;
    this.spots = index(this.board, SPOTS);
    this.#badges = index(whole, BADGES);
  }

  /** A copy of the sign by which the picture shows a player, a line or a good. */
  badge(kind, id) {
    return this.#badges.get(spot(kind, id))?.cloneNode(true);
  }

  ids(kind) {
    return [...this.#badges.values()].map((badge) => badge.dataset[kind]).filter(Boolean);
  }
}
