import { html } from "../../common/ui.js";

const LETTER_WIDTH = 0.58;

/** Text in an SVG, squeezed into its `room` if it would be wider. */
export function Label({ text, y, size, room }) {
  const isLong = [...text].length * size * LETTER_WIDTH > room;
  const squeezed = isLong ? { textLength: room, lengthAdjust: "spacingAndGlyphs" } : {};
  return html`<text class="label" y=${y} font-size=${size} ...${squeezed}>${text}</text>`;
}
