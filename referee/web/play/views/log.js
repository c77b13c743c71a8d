import { html, useMemo, useState } from "../../common/ui.js";
import { amount } from "../words.js";
import { Badge } from "./badge.js";

const RECENT_TURNS = 12;
const NOTABLE = ["merged", "isolated", "veto_won", "claimed", "game_over"];

export const isNotable = (event) => event.awards?.length > 0 || NOTABLE.includes(event.type);

/** The turns, newest first. In each, plain events that follow each other share a paragraph. */
function turnsOf(events) {
  const turns = [];
  for (const event of events) {
    const isFinal = event.type === "payout" && event.reason.startsWith("final");
    if (event.type === "turn_started") {
      turns.push({ title: event.player, player: event.player, entries: [] });
      continue;
    }
    if (turns.length === 0) turns.push({ title: "Setting up", entries: [] });
    if (isFinal && !turns[turns.length - 1].isFinal) {
      turns.push({ title: "The final count", isFinal, entries: [] });
    }
    const { entries } = turns[turns.length - 1];
    const last = entries[entries.length - 1];
    if (isNotable(event)) entries.push({ ...event, notable: true });
    else if (last && !last.notable) last.text += ` ${event.text}`;
    else entries.push({ text: event.text });
  }
  return turns
    .map((turn, number) => ({ ...turn, number }))
    .filter(({ entries }) => entries.length > 0)
    .reverse();
}

export function Log({ match: { events, picture } }) {
  const [whole, setWhole] = useState(false);
  const turns = useMemo(() => turnsOf(events), [events]);
  const badge = (player) => html`<${Badge} picture=${picture} of=${["player", player]} />`;
  const entry = ({ text, notable, awards }) => html`
    <p class=${notable ? "notable" : null}>
      ${text}
      ${awards && html`
        <span class="awards" aria-hidden="true">
          ${awards.map((won) => html`<span>${badge(won.player)}+${amount(won.amount)}</span>`)}
        </span>
      `}
    </p>
  `;
  return html`
    <section class="card log" aria-label="Log" tabindex="0">
      <h2>Log</h2>
      ${turns.length === 0 && html`<p class="muted">Nothing has happened yet.</p>`}
      ${(whole ? turns : turns.slice(0, RECENT_TURNS)).map((turn) => html`
        <div key=${turn.number}>
          <h3>${turn.player && badge(turn.player)}<bdi>${turn.title}</bdi></h3>
          ${turn.entries.map(entry)}
        </div>
      `)}
      ${turns.length > RECENT_TURNS && html`
        <button class="quiet" onClick=${() => setWhole(!whole)}>
          ${whole ? "Show the last turns only" : "Show all turns"}
        </button>
      `}
    </section>
  `;
}
