// Stepping through the game so far, which changes nothing.

import { html, useState } from "../../common/ui.js";
import { gameAt } from "../asking.js";
import { moduleOf } from "../games/module.js";
import { latestEvents } from "../story.js";
import { isolated, t } from "../words/index.js";
import { useAnswer } from "./answer.js";
import { Confirm } from "./confirm.js";
import { IconButton } from "./icon-button.js";
import { Failure } from "./notices.js";

/** `ply` is the one that is asked for, or null. `shown` is the game at the last one to arrive. */
export function useLookingBack(game) {
  const [wanted, setWanted] = useState(null);
  const last = game.position.ply;
  const ply = wanted === null ? null : Math.min(wanted, last);
  const isPast = ply !== null && ply < last;
  const inputs = [ply, game.language, game.takeBacks];
  const past = useAnswer(isPast && ((signal) => gameAt(game, ply, signal)), inputs);
  return {
    ply,
    shown: past.earlier ?? game,
    failure: past.failure,
    goTo: setWanted,
    stepBy: (steps) => setWanted((old) => Math.max(0, Math.min((old ?? last) + steps, last))),
  };
}

export function LookingBack({ session, game, looking, verdict, children }) {
  const { ply, shown, goTo, stepBy } = looking;
  const last = game.position.ply;
  const told = latestEvents(shown).filter(({ type }) => type !== "turn_started");
  const playOn = () => {
    session.playOnFrom(ply);
    goTo(null);
  };
  const button = (icon, isOff, onClick) => html`
    <${IconButton} icon=${icon} label=${t(`step_${icon}`)} isOff=${isOff} onClick=${onClick} />
  `;
  return html`
    <section class="card turn looking-back" aria-label=${t("look_back")}>
      <div class="asking">
        <div class="steps">
          ${button("first", ply === 0, () => goTo(0))}
          ${button("back", ply === 0, () => stepBy(-1))}
          <input
            type="range" min="0" max=${last} value=${ply} aria-label=${t("move")}
            onInput=${({ target }) => goTo(target.valueAsNumber)}
          />
          ${button("on", ply === last, () => stepBy(1))}
          ${button("last", ply === last, () => goTo(last))}
        </div>
        <p role="status" class="news">
          <strong>${t("move_of", { ply: shown.position.ply, last })}</strong>${" "}
          ${verdict
            ? html`<${Verdict} game=${game} ...${verdict} />`
            : told.map(({ text }) => text).join(" ")}
        </p>
      </div>
      <${Failure} failure=${looking.failure} />
      ${children}
      <div class="buttons">
        <button class="primary" onClick=${() => goTo(null)}>
          ${t(game.matchId && session.awaited ? "back_to_your_turn" : "back_to_game")}
        </button>
        ${!game.matchId && ply < last && html`
          <${Confirm}
            question=${t("play_on_question", { n: last - ply })} yes=${t("play_on_yes")}
            onYes=${playOn}
          >${t("play_on")}<//>
        `}
      </div>
    </section>
  `;
}

function Verdict({ game, player, made, better, loss }) {
  return html`
    <span class="made">${t("next_was", { name: isolated(player), move: made.text })}</span>
    <span class="better">${t("better_by", { move: better.text, loss: roughly(game, loss) })}</span>
  `;
}

/** A loss is the bot's estimate, so more digits would tell nothing. */
export const roughly = ({ record }, loss) =>
  moduleOf(record.game).amount(Number(loss.toPrecision(2)));
