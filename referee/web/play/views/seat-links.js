// New links to a seat: for another device, as a spare, or in place of one that went astray.

/** @import { Home, OwnSeat, Seat, Session } from "../match-types.js" */

import { SaveReminder } from "../../common/safekeeping.js";
import { html, useState } from "../../common/ui.js";
import { linkTo } from "../address.js";
import { keepMatch, keptMatch, keysAreKept } from "../kept-matches.js";
import { isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { Confirm } from "./confirm.js";
import { Dialog } from "./dialog.js";
import { Link } from "./link.js";
import { Failure } from "./notices.js";
import { Loopback } from "./where.js";

/** With this much time for a move, or no clock, a match may outlast a browser's storage. */
const SLOW_SECONDS = 3600;

/**
 * @param {Session} session
 * @param {Home} home
 * @param {OwnSeat} own
 */
async function newLink(session, { game, match }, own, revoke = false) {
  const invite = await session.inviteDevice(own, revoke);
  const seat = session.state.match.seats.findIndex(({ player }) => player === own.player);
  return linkTo({ game, match, seat, invite, also: "" });
}

/**
 * A link is made only on request, since a seat keeps just its latest unused invites.
 * @param {{session: Session, home: Home, seat: OwnSeat}} props
 */
export function OtherDevice({ session, home, seat }) {
  const action = useAction();
  const [made, setMade] = useState({});
  /** @param {boolean} revoke */
  const make = (revoke) =>
    action.run(async () => {
      setMade({ href: await newLink(session, home, seat, revoke), revoke });
      if (revoke) keepMatch(home.match, { hasSpare: false });
    });
  return html`
    <p>${t("other_device_note")}</p>
    <${Loopback} />
    ${made.revoke && html`<p class="notice" role="status">${t("others_are_out")}</p>`}
    ${made.href && html`<${Link} key=${made.href} href=${made.href} label=${t("link_to_go_on")} />`}
    <button onClick=${() => make(false)}>${t(made.href ? "make_another_link" : "make_link")}</button>
    <${Confirm} question=${t("revoke_question")} yes=${t("revoke_yes")} onYes=${() => make(true)}>
      ${t("revoke")}
    <//>
    <${Failure} failure=${action.failure} />
  `;
}

/**
 * Offered in a slow match until it is taken or turned down.
 * @param {{session: Session, home: Home}} props
 */
export function SpareLink({ session, home }) {
  const { match, mine } = session.state;
  const action = useAction();
  const [links, setLinks] = useState(null);
  /** @param {unknown[]} made */
  const settle = (made) => {
    keepMatch(home.match, { game: home.game, hasSpare: true });
    setLinks(made);
  };
  /** @param {OwnSeat} seat */
  const linkFor = async (seat) => {
    const label = t("spare_link_for", { name: isolated(seat.player) });
    return html`<h3>${label}</h3><${Link} href=${await newLink(session, home, seat)} label=${label} />`;
  };
  const make = () => action.run(async () => settle(await Promise.all(mine.map(linkFor))));

  if (links?.length > 0) {
    return html`
      <${Dialog} title=${t("spare_link")} onClose=${() => setLinks(null)}>
        <p>${t("spare_note")}</p>
        ${links}
      <//>
    `;
  }
  const isSlow = (match.seconds_per_move ?? SLOW_SECONDS) >= SLOW_SECONDS;
  if (!isSlow || mine.length === 0 || !keysAreKept() || keptMatch(home.match).hasSpare) return null;
  return html`
    <${SaveReminder}>${t("seat_only_here")}<//>
    <div class="buttons">
      <button onClick=${make}>${t("get_spare")}</button>
      <button class="quiet" onClick=${() => settle([])}>${t("no_thanks")}</button>
    </div>
    <${Failure} failure=${action.failure} />
  `;
}

/**
 * The host may give a seat away until it has moved, and again once it has forfeited. Once hands
 * are dealt only a manager may, since an invite would show one.
 * @param {{session: Session, seat: Seat}} props
 */
export function Reinvite({ session, seat: { player, level, joined, forfeit } }) {
  const { game, match, mine, hostKey } = session.state;
  const action = useAction();
  const hasMoved = game.played.some((move) => move.player === player);
  const isMine = mine.some((seat) => seat.player === player);
  if (!hostKey || level || isMine || (hasMoved && !forfeit)) return null;
  if (game.viewer !== undefined && !session.isUnstarted && !match.managed) return null;
  const name = isolated(player);
  return html`
    <${Confirm}
      question=${t(joined ? "reinvite_taken" : "reinvite_free", { name })} yes=${t("reinvite_yes")}
      onYes=${() => action.run(() => session.reinvite(player))}
    >${t("reinvite", { name })}<//>
    <${Failure} failure=${action.failure} />
  `;
}
