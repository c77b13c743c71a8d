// My matches, for the front page.

import { language, listed } from "../../common/language.js";
import { SaveReminder } from "../../common/safekeeping.js";
import { html, useLayoutEffect, useState } from "../../common/ui.js";
import { linkTo } from "../address.js";
import { keptMatch } from "../kept-matches.js";
import { freeSeats, lacksPlayers } from "../match.js";
import { useStore } from "../store.js";
import { endingOf, isolated, noticeText, t, winnersOf } from "../words/index.js";
import { Clock } from "./clock.js";
import { messageOf } from "./notices.js";

const FEW = 5;
const WHEN = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };

const isDue = ({ your_turn, isAsked }) => your_turn || isAsked;

export function MatchList({ store }) {
  const { games, error } = useStore(store);
  const [showsAll, setShowsAll] = useState(false);
  const { matches } = store;
  const due = matches.filter(({ your_turn }) => your_turn).length;
  const title = due > 0 ? `● ${t("your_turn")} (${due}) · referee` : "referee";
  useLayoutEffect(() => void (document.title = title), [title]);
  if (matches.length === 0 && !error) return null;

  const few = Math.max(FEW, matches.filter(isDue).length);
  const shown = showsAll ? matches : matches.slice(0, few);
  const lacksSpare = ({ match_id, you, outcome }) =>
    you.length > 0 && !outcome && !keptMatch(match_id).hasSpare;
  const item = (match) => {
    const { match_id, game, players, you, deadline, outcome } = match;
    const facts = games.find(({ id }) => id === game);
    const isUnstarted = facts?.secrets && lacksPlayers(match, match.ply);
    const hasLinks = you.length === 0 && !outcome && keptMatch(match_id).invites?.length > 0;
    const href = linkTo({ game, match: match_id, ...(hasLinks && { invites: "" }) });
    return html`
      <li key=${match_id}>
        <a class="card ${isDue(match) ? "due" : ""}" href=${href}>
          <span>
            <b>${statusOf({ ...match, isUnstarted })}</b>
            ${deadline && html`<${Clock} deadline=${deadline} />`}
          </span>
          ${match.title && html`<bdi class="title">${match.title}</bdi>`}
          <span>
            ${facts?.name ?? game}:${" "}
            ${listed(players.map((player) => html`<bdi>${player}</bdi>`))}
          </span>
          <small class="muted">${detailsOf(match).join(" · ")}</small>
        </a>
      </li>
    `;
  };
  return html`
    <section aria-label=${t("my_matches")}>
      <h2>${t("my_matches")}</h2>
      ${error && html`<p class="notice warning" role="status">${messageOf(error)}</p>`}
      <ul>${shown.map(item)}</ul>
      ${shown.length < matches.length && html`
        <button onClick=${() => setShowsAll(true)}>
          ${t("all_matches", { n: matches.length })}
        </button>
      `}
      ${matches.some(lacksSpare) && html`<${SaveReminder}>${t("seats_only_here")}<//>`}
    </section>
  `;
}

function statusOf(match) {
  const { your_turn, outcome, to_act, paused, unsent, isAsked, offersRematch, isUnstarted } = match;
  if (offersRematch) return t("rematch_waits");
  if (outcome) return `${endingOf(outcome)} ${winnersOf(outcome)}`;
  if (unsent) return t("move_unsent");
  if (isAsked) return t("proposal_waits");
  if (paused) return t("notice_paused");
  if (isUnstarted && !your_turn) return t("not_begun");
  return your_turn ? t("your_turn") : t("waiting_for", { name: isolated(to_act) });
}

function detailsOf(match) {
  const { ply, changed_at, seats, you, outcome, refused } = match;
  const missing = outcome ? [] : freeSeats(match).map(({ player }) => isolated(player));
  const out = seats.filter(({ player, forfeit }) => forfeit && you.includes(player));
  const outWords = ({ player, forfeit }) =>
    `${t("you_are_out")} ${noticeText({ kind: forfeit, player })}`;
  return [
    t("n_moves", { n: ply }),
    changed_at && new Date(changed_at).toLocaleString(language(), WHEN),
    you.length === 0 && t("you_host"),
    missing.length > 0 && t("missing", { n: missing.length, who: listed(missing).join("") }),
    ...out.map(outWords),
    refused && t("too_late"),
  ].filter(Boolean);
}
