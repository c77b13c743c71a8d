// A match's screens: its invites, the offer of a seat, and the game.

import { language, listed } from "../../common/language.js";
import { html, useLayoutEffect, useMemo } from "../../common/ui.js";
import { leaveFor, linkTo } from "../address.js";
import { addKey, keptMatch, keysAreKept, whenKeysChange } from "../kept-matches.js";
import { freeSeats, Match } from "../match.js";
import { useStore } from "../store.js";
import { isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { PlayerBadge } from "./badge.js";
import { spanOf } from "./clock.js";
import { Game } from "./game.js";
import { Link } from "./link.js";
import { Failure } from "./notices.js";
import { Opening, Page } from "./page.js";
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
  return html`<${Offer} ...${props} invite=${parts.invite} seat=${offered} />`;
}

function Offer({ facts, session, home, invite, seat }) {
  const { match } = session.state;
  const action = useAction();
  const join = () => action.run(async () => {
    await session.join(invite);
    leaveFor(home);
  });
  const players = listed(match.seats.map(({ player }) => html`<bdi>${player}</bdi>`));
  const name = seat && isolated(seat.player);
  return html`
    <${Page} title=${facts.name}>
      <p>${t("match_between", { players })}</p>
      <${TimeLimit} match=${match} />
      ${seat?.joined
        ? html`<p class="notice warning" role="alert">${t("problem_seat_taken")}</p>`
        : html`
            <button class="primary" onClick=${join}>
              ${name ? t("join_as", { name }) : t("join")}
            </button>
            <p class="muted">${t("join_note")}</p>
            <${Failure} failure=${action.failure} />
          `}
      <button onClick=${() => leaveFor(home)}>${t("only_watch")}</button>
    <//>
  `;
}

function TimeLimit({ match: { seconds_per_move: seconds } }) {
  return seconds && html`<p>${t("time_limit", { span: spanOf(seconds) })} ${t("clock_note")}</p>`;
}

function Invites({ facts, session, home }) {
  const { game, match, mine, offline } = session.state;
  const { invites = [] } = keptMatch(match.match_id);
  const action = useAction();
  const watching = { game: facts.id, match: match.match_id };
  const isFull = freeSeats(match).length === 0;
  // The last to join starts the clock, so the host must not be left here.
  const wasFull = useMemo(() => isFull, []);
  useLayoutEffect(() => void (isFull && !wasFull && leaveFor(home)), [isFull]);

  const card = ({ player, level, joined }, seat) => {
    const invite = !joined && invites.find((each) => each.player === player)?.invite;
    const isMine = mine.some((each) => each.player === player);
    const presence = isMine ? "yours" : joined ? "joined" : "not_joined";
    const status = level ? `computer_${level}` : presence;
    const name = isolated(player);
    const sit = html`
      <button key="sit" onClick=${() => action.run(() => session.join(invite))}>
        ${t("sit_here", { name })}
      </button>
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
      </section>
    `;
  };
  return html`
    <${Page} title=${t("players_and_links")} isMyTurn=${session.isAsked}>
      <p>${t(isFull ? "all_joined" : invites.length > 0 ? "invites_note" : "invites_elsewhere")}</p>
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
