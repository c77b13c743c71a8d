// Beside the board: whose move it is, the buttons for it, and what has just happened.

import { html, useEffect, useRef } from "../../common/ui.js";
import { buttons } from "../choices.js";
import { GAMES } from "../games/index.js";
import { latestEvents, levelOf, needsDie } from "../match.js";
import { isolated } from "../words.js";
import { Badge } from "./badge.js";
import { Die } from "./die.js";
import { isNotable } from "./log.js";
import { saveRecord } from "./menu.js";
import { Failure, Outdated } from "./notices.js";

export function Turn(props) {
  const { host, match, choices, picked, hinted, failure, paused, awaitsDie, outdated } = props;
  const { position, picture, record } = match;
  const { Moment, help } = GAMES[record.game];
  const actor = position.to_act;
  const isComputers = levelOf(match, actor) && !awaitsDie;
  const offered = buttons(choices, picked);
  const isPicking = Boolean(picked.piece || picked.spot);
  const isIdle = choices.length > 0 && !awaitsDie && !hinted && !isPicking;
  const advice = isIdle && help(position.state, choices);

  return html`
    <section class="card turn ${position.result ? "over" : ""}" aria-label="The turn" data-moves>
      <p class="prompt" tabindex="-1" data-home>
        ${actor && html`<${Badge} picture=${picture} of=${["player", actor]} />`}
        <span role="status">
          <span class="visually-hidden">${news(match)} </span>${headline(props)}
        </span>
      </p>
      <${Failure} failure=${failure} />
      ${outdated && html`<${Outdated} host=${host} />`}
      <div class="buttons">
        ${offered.map((choice) => html`
          <${Offer}
            key=${choice.label} choice=${choice} picture=${picture} onPlay=${props.onPlay}
            primary=${isPicking || choice.primary}
          />
        `)}
        ${isPicking && html`
          <button key="cancel" class="quiet" onClick=${props.onCancel}>Cancel</button>
        `}
        ${isComputers && !outdated && html`
          <button key="pause" onClick=${() => host.pause(!paused)}>
            ${paused ? "Go on" : "Pause"}
          </button>
        `}
        ${position.result && html`
          <button class="primary" onClick=${() => host.show("setup")}>Play again</button>
          <button onClick=${() => saveRecord(match)}>Save the record</button>
        `}
        <${Moment} match=${match} />
      </div>
      <div role="status">${hinted && !isPicking && html`<${Hint} ...${props} />`}</div>
      ${advice && html`<p class="muted">${advice}</p>`}
      ${!position.result && html`<p class="news muted" aria-hidden="true">${news(match)}</p>`}
      ${props.unkept && html`
        <p class="notice warning">
          This browser does not keep the game. Save the record from the menu before you leave.
        </p>
      `}
    </section>
  `;
}

function headline({ match, choices, picked, awaitsDie, paused }) {
  const { result, to_act, prompt } = match.position;
  if (result) return match.events.find((event) => event.type === "game_over")?.text ?? prompt;
  const name = isolated(to_act);
  if (awaitsDie) return `${name} wants to roll. Throw for the computer, and tap what it shows.`;
  if (picked.spot || picked.piece) return question(choices, picked);
  if (!levelOf(match, to_act)) return prompt;
  return paused ? `${name} is paused.` : `${name} is playing…`;
}

function question(choices, { piece, spot, offers }) {
  const meant = spot ? offers : choices.filter((choice) => choice.piece === piece);
  const [group, other] = new Set(meant.map((choice) => choice.group));
  if (!spot) return other ? "Tap a marked spot." : `${group}: tap a marked spot.`;
  if (other) return "Which move?";
  return offers.length > 1 ? `${group}: choose.` : `${group}?`;
}

function news(match) {
  if (match.position.result) return "";
  const events = latestEvents(match).filter((event) => event.type !== "turn_started");
  const notable = events.filter(isNotable);
  return (notable.length > 0 ? notable : events).map((event) => event.text).join(" ");
}

function Offer({ choice, picture, primary, onPlay }) {
  const { move, label, short, badge, die } = choice;
  const onClick = () => onPlay(move);
  if (die) {
    return html`
      <button class="face" onClick=${onClick}><${Die} shows=${die} label=${label} /></button>
    `;
  }
  return html`
    <button class=${primary ? "primary" : null} aria-label=${label} onClick=${onClick}>
      ${badge && html`<${Badge} picture=${picture} of=${badge} />`}${short ?? label}
    </button>
  `;
}

function Hint({ match, hinted: { move, label }, onPlay }) {
  const notice = useRef();
  useEffect(() => void notice.current.scrollIntoView({ block: "nearest" }), []);
  return html`
    <div class="notice hint" ref=${notice}>
      <p>Hint: ${label}.</p>
      ${!needsDie(match, move) && html`<button onClick=${() => onPlay(move)}>Do that</button>`}
    </div>
  `;
}
