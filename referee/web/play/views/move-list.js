// Every legal move in words, for keyboards and screen readers.

import { html, useRef, useState } from "../../common/ui.js";
import { distinct } from "../choices.js";
import { t } from "../words/index.js";

const MOST_BUTTONS = 8;

export function MoveList({ choices, onPlay }) {
  const [open, setOpen] = useState(false);
  return html`
    <details class="card move-list" data-moves onToggle=${({ target }) => setOpen(target.open)}>
      <summary data-home>${t("all_moves", { n: choices.length })}</summary>
      ${open && html`<${MoveGroups} choices=${choices} onPlay=${onPlay} />`}
    </details>
  `;
}

/** A group for each type of move and each piece. A long one is a select. */
export function MoveGroups({ choices, onPlay }) {
  const groups = new Map();
  for (const choice of distinct(choices)) {
    const key = JSON.stringify([choice.moves[0].type, choice.piece]);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(choice);
  }
  return [...groups].map(([key, members]) => html`
    <div class="move-group" role="group" aria-label=${sharedWords(members)} key=${key}>
      ${members.length > MOST_BUTTONS
        ? html`<${LongGroup} name=${sharedWords(members)} members=${members} onPlay=${onPlay} />`
        : members.map((choice) => html`
            <button key=${choice.notation} onClick=${() => onPlay(choice)}>${choice.text}</button>
          `)}
    </div>
  `);
}

/** The words that all of them begin with, such as "Place a station on". */
function sharedWords(members) {
  const [first, ...others] = members.map(({ text }) => text.split(" "));
  const parting = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, parting < 0 ? undefined : parting).join(" ") || t("move");
}

function LongGroup({ name, members, onPlay }) {
  const select = useRef();
  const play = () => onPlay(members[select.current.selectedIndex]);
  return html`
    <select aria-label=${name} ref=${select}>
      ${members.map(({ text }) => html`<option>${text}</option>`)}
    </select>
    <button aria-label="${t("play")}: ${name}" onClick=${play}>${t("play")}</button>
  `;
}
