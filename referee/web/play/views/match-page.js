// A match's screens: its invites, the offer of a seat, and the game.

import { language, listed } from "../../common/language.js";
import { html, useLayoutEffect, useMemo, useRef } from "../../common/ui.js";
import { leaveFor, linkTo } from "../address.js";
import { addKey, keptMatch, keysAreKept, whenKeysChange } from "../kept-matches.js";
import { freeSeats, Match } from "../match.js";
import { useStore } from "../store.js";
import { endingOf, isolated, t, winnersOf } from "../words/index.js";
import { useAction } from "./answer.js";
import { PlayerBadge } from "./badge.js";
import { spanOf } from "./clock.js";
import { Confirm } from "./confirm.js";
import { Game } from "./game.js";
import { HowToPlay } from "./how-to-play.js";
import { Link } from "./link.js";
import { Failure } from "./notices.js";
import { Opening, Page } from "./page.js";
import { Reinvite } from "./seat-links.js";
import { Loopback } from "./where.js";

export function MatchPage({ facts, parts }) {
  const session = useMemo(() => new Match(facts.id, parts.match), []);
  const { game, match, mine, hostKey, isGone, failure } = useStore(session);
  useLayoutEffect(() => {
    const stopWatching = whenKeysChange(() => session.refresh());
    session.open();
    return () => {
      stopWatching();
      session.close();
    };
  }, []);
  useLayoutEffect(() => {
    addKey(parts.key);
    session.refresh();
  }, [parts.key, language()]);

  // Secrets leave the address once they have served. A browser that keeps nothing needs its key.
  const key = keysAreKept() ? undefined : (mine[0]?.key ?? hostKey ?? parts.key);
  const home = { game: facts.id, match: parts.match, ...(key && { key }) };
  const offered = match?.seats[parts.seat];
  const isHeld = mine.some(({ player }) => player === offered?.player);
  useLayoutEffect(() => {
    const isSpent = parts.invite ? isHeld : !("invites" in parts) && parts.key !== key;
    if (isSpent) leaveFor(home);
  });

  if (isGone) return html`<${Opening} failure=${{ error: new Error(t("match_gone")) }} />`;
  if (!game) return html`<${Opening} failure=${failure} />`;
  const props = { facts, session, home };
  if ("invites" in parts) return html`<${Invites} ...${props} />`;
  if (!parts.invite || isHeld) return html`<${Game} ...${props} />`;
  if (game.outcome) return html`<${TooLate} ...${props} />`;
  return html`<${Offer} key=${parts.invite} ...${props} parts=${parts} seat=${offered} />`;
}

function Offer({ facts, session, home, parts, seat }) {
  const { match } = session.state;
  const action = useAction();
  const join = () => action.run(async () => {
    await session.join(parts.invite).catch((error) => {
      throw error.problem?.code === "forbidden" ? new Error(t("wrong_invite")) : error;
    });
    leaveFor(home);
  });
  const players = listed(match.seats.map(({ player }) => html`<bdi>${player}</bdi>`));
  const name = seat && isolated(seat.player);
  // Only the referee knows if an invite is spent, and an app's link may well be for a taken seat.
  const looksSpent = seat?.joined && !("also" in parts);
  return html`
    <${Page} title=${match.title ?? facts.name}>
      <p>${match.title && `${facts.name}. `}${t("match_between", { players })}</p>
      <${TimeLimit} match=${match} />
      ${looksSpent && !action.failure && html`
        <p class="notice warning" role="alert">${t("problem_seat_taken")}</p>
      `}
      ${facts.secrets && seat?.joined && !looksSpent && html`
        <p class="notice warning" role="alert">${t("hand_is_shared")}</p>
      `}
      <${Sit} session=${session} name=${name} onSit=${join} class=${looksSpent ? null : "primary"}>
        ${looksSpent ? t("try_invite") : name ? t("join_as", { name }) : t("join")}
      <//>
      ${!looksSpent && html`<p class="muted">${t("join_note")}</p>`}
      <${Failure} failure=${action.failure} />
      <${HowToPlay} id=${facts.id} />
      <button onClick=${() => leaveFor(home)}>${t("only_watch")}</button>
    <//>
  `;
}

function TooLate({ facts, session, home }) {
  const { title, outcome } = session.state.match;
  return html`
    <${Page} title=${title ?? facts.name}>
      <p>${endingOf(outcome)} ${winnersOf(outcome)}</p>
      <button class="primary" onClick=${() => leaveFor(home)}>${t("see_the_end")}</button>
    <//>
  `;
}

/** A second seat is most likely a friend's, so that one is asked about. */
function Sit({ session, name = t("another_player"), onSit, children, ...more }) {
  const { mine } = session.state;
  if (mine.length === 0) return html`<button ...${more} onClick=${onSit}>${children}</button>`;
  const own = listed(mine.map(({ player }) => isolated(player))).join("");
  return html`
    <${Confirm}
      question=${t("second_seat", { own, name })} yes=${t("second_seat_yes")} onYes=${onSit}
    >${children}<//>
  `;
}

function TimeLimit({ match: { seconds_per_move: seconds } }) {
  return seconds && html`<p>${t("time_limit", { span: spanOf(seconds) })} ${t("clock_note")}</p>`;
}

function Invites({ facts, session, home }) {
  const { game, match, mine, hostKey, offline } = session.state;
  const { invites = [], isRematch } = keptMatch(match.match_id);
  const action = useAction();
  const watching = { game: facts.id, match: match.match_id };
  const isFull = freeSeats(match).length === 0;
  // The last to join starts the clock, so the host must not be left here.
  const wasFull = useRef(isFull);
  useLayoutEffect(() => {
    if (isFull && !wasFull.current) leaveFor(home);
    wasFull.current = isFull;
  }, [isFull]);
  const elsewhere = isRematch ? "rematch_note" : hostKey ? "invites_anew" : "invites_elsewhere";
  const note = isFull ? "all_joined" : invites.length > 0 ? "invites_note" : elsewhere;

  const isOpen = !game.outcome;
  const card = ({ player, level, joined }, seat) => {
    const invite = isOpen && !joined && invites.find((each) => each.player === player)?.invite;
    const isMine = mine.some((each) => each.player === player);
    const presence = isMine ? "yours" : joined ? "joined" : "not_joined";
    const status = level ? `computer_${level}` : presence;
    const name = isolated(player);
    const sit = html`
      <${Sit}
        key="sit" session=${session} name=${name}
        onSit=${() => action.run(() => session.join(invite))}
      >${t("sit_here", { name })}<//>
    `;
    const href = linkTo({ ...watching, seat, invite });
    const link = html`<${Link} key="link" href=${href} label=${t("link_for", { name })} />`;
    return html`
      <section class="card invite" key=${player} aria-label=${player}>
        <div class="row">
          <h2><${PlayerBadge} game=${game} player=${player} /><bdi>${player}</bdi></h2>
          <span role="status" class=${joined ? "joined" : "muted"}>${t(status)}</span>
        </div>
        ${invite && (mine.length > 0 ? [link, sit] : [sit, link])}
        ${isOpen && !invite && html`<${Reinvite} session=${session} seat=${match.seats[seat]} />`}
      </section>
    `;
  };
  return html`
    <${Page} title=${t("players_and_links")} isMyTurn=${session.awaited}>
      <p>${isOpen ? t(note) : endingOf(game.outcome)}</p>
      ${session.isUnstarted && html`<p class="notice">${t("unstarted")} ${t("no_links_later")}</p>`}
      <${TimeLimit} match=${match} />
      <${Loopback} />
      ${offline && html`<p class="notice warning" role="status">${t("offline")}</p>`}
      <${Failure} failure=${action.failure} />
      ${match.seats.map(card)}
      <section class="card invite" aria-label=${t("spectators")}>
        <h2>${t("spectators")}</h2>
        <${Link} href=${linkTo(watching)} label=${t("link_to_watch")} />
      </section>
      <button class=${mine.length > 0 ? "primary onward" : null} onClick=${() => leaveFor(home)}>
        ${t(mine.length > 0 ? "to_the_game" : "watch_the_game")}
      </button>
    <//>
  `;
}
