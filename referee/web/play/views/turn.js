// Beside the board: whose move it is, the buttons for it, and what has just happened.

import { listed } from "../../common/language.js";
import { html, useLayoutEffect, useRef } from "../../common/ui.js";
import { goTo } from "../address.js";
import { tryOut } from "../asking.js";
import { MOST_BUTTONS } from "../composing.js";
import { moduleOf } from "../games/module.js";
import { keptMatch, keysAreKept } from "../kept-matches.js";
import { freeSeats } from "../match.js";
import { isThrow, latestEvents, levelOf, noticesOf } from "../story.js";
import { isolated, noticeText, t, winnersOf } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Badge, PlayerBadge } from "./badge.js";
import { Composer } from "./composer.js";
import { Die } from "./die.js";
import { EarlierGames, UnsavedGame } from "./earlier.js";
import { HideHand } from "./hands.js";
import { HowToPlay } from "./how-to-play.js";
import { News } from "./log.js";
import { MoveGroups } from "./move-list.js";
import { Failure, Outdated, Warnings, reveal } from "./notices.js";
import { OpenProposal } from "./proposals.js";
import { SpareLink } from "./seat-links.js";
import { TableChance } from "./table-chance.js";

const MOST_TRIED_OUT = 3;
const LONG_PROMPT = 110;
const WORDY_PIXELS = 200;

export function Turn({ session, home, choices, picking, children }) {
  const { game, match, failure, paused, outdated, offline, task, awaitsChance } = session.state;
  const { Moment, help } = moduleOf(game.record.game);
  const { piece, offers } = picking.picked;
  const isPicking = Boolean(piece) || offers.length > 0;
  const words = headline(session, picking.picked);
  const isIdle = choices.length > 0 && !isPicking && !session.state.awaitsDie;
  const advice = isIdle && (help(game) ?? plainHelp(picking.uncomposed));
  const mayPause = !match && !session.isAsked && !session.awaited && !awaitsChance && !outdated;

  const asking = useRef();
  useLayoutEffect(() => {
    if (offers.length === 0) return;
    reveal(asking);
    const isFromList = document.activeElement.closest(".move-list");
    if (isFromList) asking.current.querySelector("button").focus();
  }, [offers]);
  useRoom(asking, isPicking);

  return html`
    <section class="card turn" aria-label=${t("the_turn")} data-moves>
      <div class="asking ${words.length > LONG_PROMPT ? "long" : ""}" ref=${asking}>
        <p class="prompt" tabindex="-1" data-home>
          <${PlayerBadge} game=${game} player=${game.position.to_act} />
          <span role="status">
            <span class="visually-hidden">${latestEvents(game).map((e) => `${e.text} `)}</span>
            ${words}
          </span>
        </p>
        <div class="buttons">
          ${offers.map((choice) => html`
            <${Offer}
              key="offer ${choice.notation ?? choice.text}" game=${game} choice=${choice} primary
              isAlone=${offers.length === 1} onPlay=${picking.play}
            />
          `)}
          ${isPicking && html`
            <button key="cancel" class="quiet" onClick=${picking.cancel}>${t("cancel")}</button>
          `}
          ${!isPicking && html`
            <${Buttons} game=${game} choices=${choices} picking=${picking} />
          `}
          <${HideHand} session=${session} />
          ${mayPause && html`
            <button key="pause" onClick=${() => session.pause(!paused)}>
              ${t(paused ? "go_on" : "pause")}
            </button>
          `}
        </div>
        ${awaitsChance && html`<${TableChance} screen=${session} />`}
        <${Consequences} game=${game} offers=${offers} />
        <${Moment} game=${game} />
        ${advice && html`<p class="muted advice">${advice}</p>`}
        ${match && html`<${Changes} session=${session} /><${OpenProposal} session=${session} />`}
      </div>
      <${Reasons} reasons=${picking.reasons} />
      <${Failure} failure=${failure ?? picking.failure} />
      ${outdated && html`<${Outdated} session=${session} />`}
      ${offline && html`
        <p class="notice warning" role="status">${t(task ? "offline_sending" : "offline")}</p>
      `}
      ${!isPicking && children}
      ${session.newsPly === 0 && html`<${HowToPlay} id=${game.record.game} offer />`}
      ${match && html`<${Company} session=${session} home=${home} />`}
      <${News} game=${game} fromPly=${session.newsPly} isBrief=${!match} />
      ${match && html`<${SpareLink} session=${session} home=${home} />`}
      ${session.state.hasBranched && html`<${EarlierGames} screen=${session} most=${1} />`}
      ${session.state.isResumed && html`<${UnsavedGame} game=${game} />`}
      ${session.state.unkept && html`<p class="notice warning">${t("unkept")}</p>`}
    </section>
  `;
}

/** Tell the style sheet what the board must leave free. A pick never resizes the board. */
function useRoom(asking, isPicking) {
  useLayoutEffect(() => {
    const main = asking.current.closest("main");
    const measure = () => {
      if (isPicking) return;
      main.classList.remove("wordy"); // It may change what is measured.
      main.classList.toggle("wordy", asking.current.offsetHeight > WORDY_PIXELS);
      const above = main.querySelector(".scores").getBoundingClientRect().bottom + scrollY;
      main.style.setProperty("--above", `${Math.ceil(above)}px`);
      main.style.setProperty("--asking", `${asking.current.offsetHeight}px`);
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
}

function headline(session, { piece, offers }) {
  const { game, match, awaitsDie, awaitsChance, paused } = session.state;
  const name = isolated(game.position.to_act);
  if (offers.length > 0) {
    const [heading, other] = new Set(offers.map((offer) => offer.caution ?? offer.heading));
    const isTold = heading && !other && (offers.length > 1 || offers[0].caution);
    const question = isTold ? heading : t(offers.length > 1 ? "which_move" : "this_move");
    return match ? `${question} ${t("no_undo")}` : question;
  }
  if (match?.paused) return t("notice_paused");
  if (session.isUnstarted) return t("unstarted");
  if (awaitsChance?.problem.errors) return t("too_much_chance");
  if (awaitsChance) return awaitsChance.problem.detail;
  if (piece) return t("tap_target", { spot: isolated(piece) });
  if (awaitsDie) return t("throw_for", { name });
  if (session.isAsked || session.state.outdated) return game.position.prompt;
  if (session.awaited && !game.viewer) return t("turn_of", { name });
  if (session.awaited) return t("look_then_pass", { own: isolated(game.viewer), name });
  if (match && !levelOf(game, game.position.to_act)) return t("waiting_for", { name });
  return t(paused ? "is_paused" : "is_playing", { name });
}

const plainHelp = (choices) =>
  choices.some(({ target, opener }) => target && !opener) ? t("help_plain") : null;

/** The moves that have no spot to tap, and those that must be as plain to see. */
function Buttons({ game, choices, picking }) {
  const onPlay = picking.propose;
  const forAll = choices.length > 0 && !game.matchId ? moduleOf(game.record.game).forAll(game) : [];
  const composers = picking.forms.map((form) => html`
    <${Composer}
      key=${form.type} form=${form} wishes=${picking.wishesFor(form)} onPlay=${onPlay}
      setWishes=${(wishes) => picking.wish(form, wishes)}
    />
  `);
  const spotless = picking.uncomposed.filter((choice) => !choice.target);
  if (spotless.length > MOST_BUTTONS) {
    return [...composers, html`<${MoveGroups} choices=${spotless} onPlay=${onPlay} />`];
  }
  const openers = new Map(choices.filter((one) => one.opener).map((one) => [one.opener, one]));
  const opening = [...openers].map(([words, { target }]) => html`
    <button key=${words} onClick=${() => picking.onTap({ spot: target })}>${words}</button>
  `);
  const direct = [...forAll, ...spotless].map((choice) => html`
    <${Offer}
      key=${choice.notation} game=${game} choice=${choice} onPlay=${onPlay} isAlone
      primary=${choice.primary || choices.length === 1}
    />
  `);
  return [...composers, ...opening, ...direct];
}

/** Among others, under their heading, a choice needs fewer words. */
function Offer({ game, choice, primary, isAlone, onPlay }) {
  const { moves: [move], text, short, badge } = choice;
  const onClick = () => onPlay(choice);
  if (isThrow(move)) {
    return html`
      <button class="face" onClick=${onClick}><${Die} shows=${move.die} label=${text} /></button>
    `;
  }
  return html`
    <button class=${primary ? "primary" : null} aria-label=${text} onClick=${onClick}>
      ${badge && html`<${Badge} picture=${game.picture} of=${badge} />`}
      ${(!isAlone && short) || text}
    </button>
  `;
}

/** Whether what is offered would end the game. The referee tries it out, but never a throw, and
 * nothing among secrets, which the answer would give away. */
function Consequences({ game, offers }) {
  const isKnowable = ({ moves }) =>
    game.viewer === undefined && moves.every((move) => move.type !== "roll");
  const isAsked = offers.length > 0 && offers.length <= MOST_TRIED_OUT && offers.every(isKnowable);
  const tryAll = (signal) => Promise.all(offers.map(({ moves }) => tryOut(game, moves, signal)));
  const { value: positions = [] } = useAnswer(isAsked && tryAll, [offers]);
  const told = positions.map(({ result, chance = [] }, index) => {
    if (chance.length > 0) return null;
    if (!result) return offers[index].caution && t("goes_on_without");
    const ending = `${t("ends_the_game")} ${winnersOf(result)}`;
    const allEnd = positions.every((each) => each.result && !each.chance?.length);
    return allEnd ? ending : `${offers[index].text}: ${ending}`;
  });
  return html`<${Warnings} texts=${[...new Set(told)].filter(Boolean)} />`;
}

/** Why a tap made no move. */
export function Reasons({ reasons }) {
  const texts = reasons.map(({ detail, rule }) => (rule ? `${detail} (${rule})` : detail));
  return html`<${Warnings} texts=${texts} />`;
}

function Changes({ session }) {
  const { game, ousted } = session.state;
  const back = noticesOf(game).filter(({ kind }) => kind === "taken_back").pop();
  const texts = ousted.map((player) => t("ousted", { name: isolated(player) }));
  if (back && back.ply >= session.newsPly) texts.push(noticeText(back));
  return html`<${Warnings} texts=${texts} />`;
}

/** Who is missing from a match, or has left it. */
function Company({ session, home }) {
  const { game, match, mine, hostKey } = session.state;
  const hasHands = game.viewer !== undefined;
  const yours = hasHands ? `${t("hand_is_gone")} ${t("may_return")}` : t("may_return");
  const { invites = [], isRematch } = keptMatch(match.match_id);
  const missing = freeSeats(match);
  const who = listed(missing.map(({ player }) => isolated(player))).join("");
  return html`
    ${match.seats.filter(({ forfeit }) => forfeit).map(({ player, forfeit }) => html`
      <p class="notice">
        ${noticeText({ kind: forfeit, player })} ${t("played_on")}
        ${mine.some((seat) => seat.player === player) && ` ${yours}`}
      </p>
    `)}
    ${mine.length === 0 && html`
      <p class="muted">${t(hasHands ? "you_watch_public" : "you_watch")}</p>
    `}
    ${missing.length > 0 && html`
      <div class="notice under-way">
        <p>${t("missing", { n: missing.length, who })} ${isRematch && t("rematch_note")}</p>
        ${(invites.length > 0 || (hostKey && !isRematch)) && html`
          <button onClick=${() => goTo({ ...home, invites: "" })}>${t("show_links")}</button>
        `}
      </div>
    `}
    ${!keysAreKept() && html`<p class="notice warning">${t("key_unkept")}</p>`}
  `;
}
