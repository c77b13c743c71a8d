// What the players of a match agree on: a take-back, a pause, a seat's return, or calling it off.

/** @import { Proposal, Session, State, Subject } from "../match-types.js" */

import { listed } from "../../common/language.js";
import { html, useState } from "../../common/ui.js";
import { hasWords, isolated, t } from "../words/index.js";
import { useAction } from "./answer.js";
import { Confirm } from "./confirm.js";
import { Failure } from "./notices.js";
import { Setting } from "./setting.js";

const MOST_TO_TAKE_BACK = 20;

/**
 * The move that follows this ply, in words.
 * @param {State["game"]} game
 * @param {number} ply
 */
function moveAfter({ events, played }, ply) {
  return events.find((event) => event.ply === ply + 1)?.text ?? played[ply]?.notation ?? "";
}

/**
 * @param {Proposal} proposal
 * @param {State["game"]} game
 */
function wishOf({ kind, ply, player, by }, game) {
  const words = kind === "reinstate" && player === by ? "wants_to_return" : `wants_${kind}`;
  const kept = ply ?? 0;
  return t(hasWords(words) ? words : "wants_something", {
    by: isolated(by),
    name: isolated(player ?? ""),
    n: game.played.length - kept,
    move: moveAfter(game, kept),
  });
}

/**
 * The open proposal with its answers, and the way out of a pause.
 * @param {{session: Session}} props
 */
export function OpenProposal({ session }) {
  const { game, match, declined } = session.state;
  const { proposal, paused } = match;
  const { voters } = session;
  const action = useAction();
  const asked = voters.find(({ player }) => proposal?.waiting_for.includes(player));
  const waiting = listed((proposal?.waiting_for ?? []).map(isolated)).join("");
  /** @type {(words: string, work: () => Promise<void>, kind?: string) => unknown} */
  const button = (words, work, kind) => html`
    <button key=${words} class=${kind} onClick=${() => action.run(work)}>${t(words)}</button>
  `;
  const decline = () => session.decline(voters[0].key);
  const resume = () => session.propose({ kind: "resume" }, voters[0].key);
  return html`
    <div role="status">
      ${declined && html`<p class="notice">${t("declined", { by: isolated(declined.by) })}</p>`}
      ${
        proposal &&
        html`
          <div class="notice under-way proposal" key=${JSON.stringify(proposal)}>
            <p>${wishOf(proposal, game)} ${!asked && t("waiting_for", { name: waiting })}</p>
            ${asked && button("agree", () => session.propose(proposal, asked.key), "primary")}
            ${voters.length > 0 && button(asked ? "decline" : "withdraw", decline)}
          </div>
        `
      }
    </div>
    ${paused && !proposal && voters.length > 0 && button("resume", resume, "primary")}
    <${Failure} failure=${action.failure} />
  `;
}

/**
 * What this browser may propose, for the menu.
 * @param {{session: Session, onDone: () => void}} props
 */
export function Propose({ session, onDone }) {
  const { match, mine, hostKey } = session.state;
  const action = useAction();
  const voterKey = session.voters[0]?.key;
  /** @type {(subject: Subject, key: string) => Promise<void>} */
  const propose = (subject, key) => action.run(() => session.propose(subject, key).then(onDone));

  const returns = match.seats.flatMap(({ player, forfeit }) => {
    const own = mine.find((seat) => seat.player === player);
    const key = own?.key ?? voterKey;
    if (!forfeit || !key) return [];
    return html`
      <button key=${player} onClick=${() => propose({ kind: "reinstate", player }, key)}>
        ${t(own && mine.length === 1 ? "ask_to_return" : "ask_return_of", { name: isolated(player) })}
      </button>
    `;
  });
  const hostsAlone = match.seats.some(({ joined }) => !joined) && hostKey;
  const cancelKey = hostsAlone || voterKey;
  if (!cancelKey && returns.length === 0) return null;
  const choices = html`
    ${voterKey && html`<${TakeBack} session=${session} onAsk=${propose} />`}
    ${
      voterKey &&
      !match.paused &&
      html`<button onClick=${() => propose({ kind: "pause" }, voterKey)}>${t("ask_pause")}</button>`
    }
    ${returns}
    ${
      cancelKey &&
      html`
        <${Confirm}
          question=${t("call_off_question")} yes=${t("call_off_yes")}
          onYes=${() => propose({ kind: "cancel" }, cancelKey)}
        >${t("call_off")}<//>
      `
    }
  `;
  return html`
    <details class="stacked">
      <summary>${t("proposals")}</summary>
      <p class="muted">${t(match.proposal ? "problem_proposal_open" : "proposals_note")}</p>
      ${!match.proposal && choices}
      <${Failure} failure=${action.failure} />
    </details>
  `;
}

/** @param {{session: Session, onAsk: (subject: Subject, key: string) => void}} props */
function TakeBack({ session, onAsk }) {
  const { game } = session.state;
  const { voters } = session;
  const [chosen, setChosen] = useState(null);
  const plies = game.played
    .filter((move) => voters.some(({ player }) => player === move.player))
    .map(({ ply }) => ply - 1)
    .reverse()
    .slice(0, MOST_TO_TAKE_BACK);
  if (plies.length === 0) return null;
  const ply = plies.includes(chosen) ? chosen : plies[0];
  return html`
    <${Setting}
      label=${t("back_to_before")} value=${ply} onChange=${setChosen}
      values=${plies.map((each) => [each, `${each + 1}. ${moveAfter(game, each)}`])}
    />
    <button onClick=${() => onAsk({ kind: "take_back", ply }, voters[0].key)}>
      ${t("ask_take_back")}
    </button>
  `;
}
