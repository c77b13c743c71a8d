import { html } from "../../common/ui.js";
import { t } from "../words/index.js";

const HEX = "M7 3.5h10l5 8.5-5 8.5H7L2 12z";
const dot = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  back: "M20 12H4M10 6l-6 6 6 6",
  undo: "M4 9h10a5.5 5.5 0 0 1 0 11h-4M9 4 4 9l5 5",
  redo: "M20 9H10a5.5 5.5 0 0 0 0 11h4M15 4l5 5-5 5",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  zoomOut: "M5 12h14",
  zoomIn: "M5 12h14M12 5v14",
  showAll: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  turn: "M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5",
  move: "M6 3v15l4-3.5 3 6.5 2.7-1.3-3-6.2H18z",
  paint: `${HEX}M8.5 12h7M12 8.5v7`,
  erase: "M9 20h12M9 20l-6-6L14 3l8 8-9 9M8 9l8 8",
  town: "M3 11l9-7 9 7M5 10v11h14V10M10 21v-6h4v6",
  city: "M2 21h20M4 21V10l5 3v-3l5 3V4h5v17",
  start: "M5 21V4h14l-3 4.5 3 4.5H5",
  startField: "M5 21V4h14l-3 4.5 3 4.5H5",
  claim: `${dot(12, 12, 9)}M8.5 14l2-5 5 2-1.5 4.5z`,
  field: `${dot(12, 12, 4)}M2 12h6M16 12h6`,
  ring: `${dot(12, 5, 2.5)}${dot(5, 18, 2.5)}${dot(19, 18, 2.5)}M10.5 8l-4 7M13.5 8l4 7M8 18h8`,
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** For undo, redo and zoom, which are meant to be tapped quickly. */
export const IconButton = ({ name, ...props }) => html`
  <button class="square" data-repeats aria-label=${t(name)} title=${t(name)} ...${props}>
    <${Icon} name=${name} />
  </button>
`;
