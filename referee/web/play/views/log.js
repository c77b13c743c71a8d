import { number } from "../../common/language.js";
import { html, useMemo, useState } from "../../common/ui.js";
import { moduleOf } from "../games/module.js";
import { noticesOf, turnsOf } from "../story.js";
import { noticeText, t } from "../words/index.js";
import { PlayerBadge } from "./badge.js";

const RECENT_TURNS = 12;

const awardsOf = (event) => (event.type === "payout" && event.awards) || [];

function isNotable(game, event) {
  const types = ["game_over", "notice", ...moduleOf(game.record.game).notable];
  return awardsOf(event).length > 0 || types.includes(event.type);
}

/** Plain events that follow each other share a paragraph. */
function Events({ game, events }) {
  const entries = [];
  for (const event of events) {
    const last = entries[entries.length - 1];
    const entry = { text: event.text, notable: isNotable(game, event), awards: awardsOf(event) };
    if (last && !last.notable && !entry.notable) last.text += ` ${entry.text}`;
    else entries.push(entry);
  }
  return entries.map(({ text, notable, awards }) => html`
    <p class=${notable ? "notable" : null}>
      ${text}
      ${awards.length > 0 && html`
        <span class="awards" aria-hidden="true">
          ${awards.map(({ player, amount }) => html`
            <span><${PlayerBadge} game=${game} player=${player} />+${number(amount)}</span>
          `)}
        </span>
      `}
    </p>
  `);
}

/** What has happened since the reader's own move at `fromPly`, in its order. */
export function News({ game, fromPly, isBrief }) {
  const { isMinor, isAftermath } = moduleOf(game.record.game);
  const ownMove = game.played[fromPly - 1]?.move;
  const isNews = (event, index, events) => {
    // What that move set off is news, such as where a veto has sent the locomotive. Among
    // secrets, any event may tell what the reader has drawn.
    const isPast = event.ply === fromPly && fromPly < game.position.ply;
    const isOwn = isPast && !game.viewer && !isAftermath(event, ownMove);
    const isLeftOut = isOwn || (isBrief && isMinor(event, events[index + 1]));
    return isNotable(game, event) || !isLeftOut;
  };
  const turns = useMemo(() => turnsOf(game, Math.max(1, fromPly)), [game, fromPly])
    .map((turn) => ({ ...turn, events: turn.events.filter(isNews) }))
    .filter(({ events }) => events.length > 0);
  if (turns.length === 0) return null;
  return html`
    <div class="news" role="group" aria-label=${t("news")}>
      ${turns.map(({ number, player, events }) => html`
        <div key=${number}>
          ${player && html`<${PlayerBadge} game=${game} player=${player} />`}
          ${player && html`<span class="visually-hidden">${player}:</span>`}
          <div><${Events} game=${game} events=${events} /></div>
        </div>
      `)}
    </div>
  `;
}

/** The turns, newest first. */
export function Log({ game }) {
  const [whole, setWhole] = useState(false);
  const turns = useMemo(() => {
    const told = (notice) => ({ type: "notice", ply: notice.ply, text: noticeText(notice) });
    return turnsOf(game, 0, noticesOf(game).map(told)).reverse();
  }, [game]);
  const headingOf = ({ player, isFinal, isNotice }) =>
    player ?? t(isNotice ? "the_match" : isFinal ? "the_final_count" : "setting_up");
  return html`
    <section class="card log" aria-label=${t("log")} tabindex="0">
      <h2>${t("log")}</h2>
      ${turns.length === 0 && html`<p class="muted">${t("nothing_yet")}</p>`}
      ${(whole ? turns : turns.slice(0, RECENT_TURNS)).map((turn) => html`
        <div key=${turn.number}>
          <h3>
            ${turn.player && html`<${PlayerBadge} game=${game} player=${turn.player} />`}
            <bdi>${headingOf(turn)}</bdi>
          </h3>
          <${Events} game=${game} events=${turn.events} />
        </div>
      `)}
      ${turns.length > RECENT_TURNS && html`
        <button class="quiet" onClick=${() => setWhole(!whole)}>
          ${t(whole ? "last_turns" : "all_turns")}
        </button>
      `}
    </section>
  `;
}
