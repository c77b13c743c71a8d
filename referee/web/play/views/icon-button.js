import { html } from "../../common/ui.js";

const ICONS = {
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  history: "M3.5 4v5h5M4 9a8.5 8.5 0 1 1-.4 4M12 8v4.5l3 2",
  menu: "M4 6h16M4 12h16M4 18h16",
  first: "M6 5v14M18 5l-8 7 8 7",
  back: "m15 5-8 7 8 7",
  on: "m9 5 8 7-8 7",
  last: "M18 5v14M6 5l8 7-8 7",
};

/** One that is off keeps the focus, so that a key can be pressed once too often. */
export function IconButton({ icon, label, isOff, onClick, ...more }) {
  return html`
    <button
      class="icon" aria-label=${label} title=${label} aria-disabled=${Boolean(isOff)}
      onClick=${onClick} ...${more}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg>
    </button>
  `;
}
