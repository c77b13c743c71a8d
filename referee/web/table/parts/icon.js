import { html } from "../../common/ui.js";

const PATHS = {
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  cross: "M6 6l12 12M18 6 6 18",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  warning: "M12 3.5 2.5 20h19zM12 10v4M12 17v.1",
  sheet: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",
  city: "M2 21h20M4 21V10l5 3v-3l5 3V4h5v17",
  town: "M3 11l9-7 9 7M5 10v11h14V10M10 21v-6h4v6",
  merger: "M3 5c8 0 5 7 12 7h6M3 19c8 0 5-7 12-7M18 8l4 4-4 4",
  final: "M5 21V4h14l-3 4.5 3 4.5H5",
  claims: "M7 4h10l5 8-5 8H7l-5-8zM9 14l2-5 4 2-1 4z",
  ranking: "M3 21V12h6V5h6v10h6v6zM9 12v9M15 15v6",
  more: "M4 7h16M4 12h16M4 17h16",
};

export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
