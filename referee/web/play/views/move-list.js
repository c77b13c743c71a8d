// Every legal move in words, for keyboards and screen readers.

import { html, useRef, useState } from "../../common/ui.js";
import { amount } from "../words.js";

const MOST_BUTTONS = 8;

export function MoveList({ choices, onPlay }) {
  const [open, setOpen] = useState(false);
  const groups = new Map();
  for (const choice of open ? choices : []) {
    if (!groups.has(choice.group)) groups.set(choice.group, []);
    groups.get(choice.group).push(choice);
  }
  return html`
    <details class="card move-list" data-moves onToggle=${({ target }) => setOpen(target.open)}>
      <summary data-home>All moves (${amount(choices.length)})</summary>
      ${[...groups].map(([name, members]) => html`
        <div role="group" aria-label=${name} key=${name}>
          ${members.length > MOST_BUTTONS
            ? html`<${LongGroup} name=${name} members=${members} onPlay=${onPlay} />`
            : members.map(({ move, label }) => html`
                <button key=${label} onClick=${() => onPlay(move)}>${label}</button>
              `)}
        </div>
      `)}
    </details>
  `;
}

function LongGroup({ name, members, onPlay }) {
  const select = useRef();
  const play = () => onPlay(members[select.current.selectedIndex].move);
  return html`
    <select aria-label=${name} ref=${select}>
      ${members.map(({ label }) => html`<option>${label}</option>`)}
    </select>
    <button aria-label="Play: ${name}" onClick=${play}>Play</button>
  `;
}
