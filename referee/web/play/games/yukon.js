import { html } from "../../common/ui.js";
import { spot } from "../board/picture.js";
import { Badge } from "../views/badge.js";
import { Die } from "../views/die.js";
import { counted, isolated } from "../words.js";

export const blurb = "Lead a chain of prospectors round the richest claims.";

export const settings = [
  {
    key: "dice",
    label: "Who throws the die",
    values: [["referee", "The referee"], ["table", "We do, at the table"]],
  },
];
export const settingsTitle = "Dice";
export const toSetup = (chosen) => chosen;
export const fromSetup = (setup) => setup;

const worthOf = (board, claim) => board.claims.find(({ id }) => id === claim)?.nuggets ?? 0;

export function moves(state, board) {
  const field = (name) => spot("field", name);
  return {
    start: (move) => ({
      label: `Start on ${isolated(move.field)}`,
      group: "Start",
      target: field(move.field),
      shown: true,
    }),
    enter: (move) => ({
      label: `Bring in a stone on ${isolated(move.field)}, beside ${isolated(move.beside)}`,
      group: "Bring in a stone",
      piece: field(move.beside),
      target: field(move.field),
      shown: true,
      short: `Beside ${isolated(move.beside)}`,
    }),
    step: (move) => ({
      label: `Step from ${isolated(move.from_field)} to ${isolated(move.field)}`,
      group: "Step",
      piece: field(move.from_field),
      target: field(move.field),
      shown: true,
    }),
    claim: (move) => ({
      label:
        `Claim ${isolated(move.claim)} for ${counted(worthOf(board, move.claim), "nugget")}, ` +
        `with ${isolated(move.guard)} as guard`,
      group: `Claim ${isolated(move.claim)}`,
      piece: field(move.guard),
      target: spot("claim", move.claim),
      short: `Claim, guard from ${isolated(move.guard)}`,
      shown: true,
      asks: true,
    }),
    roll: ({ die }) => ({
      label: die ? `The die shows ${die}` : state.pips ? "Roll again" : "Roll the die",
      group: "Roll",
      die,
      primary: !die && !state.pips,
    }),
  };
}

export function help({ phase, dice }, choices) {
  if (phase === "roll") return dice.source === "table" ? "Throw, and tap what the die shows." : "";
  const mayClaim = choices.some(({ move }) => move.type === "claim");
  return mayClaim ? "Tap the marked claim to take it, or a marked field." : "Tap a marked field.";
}

/** Stones follow each other briskly, and a throw or a claim gets time to sink in. */
export function pace(events) {
  if (events.some((event) => event.type === "claimed")) return 2;
  return events.every((event) => event.field) ? 0.45 : 1;
}

/** This turn's throws, and the pips that are left of them. */
export function Moment({ match: { position, events } }) {
  const { pips } = position.state;
  if (!pips) return null;
  const turn = events.slice(events.map((event) => event.type).lastIndexOf("turn_started"));
  const throws = turn.filter((event) => event.type === "rolled").map((event) => event.die);
  return html`
    <p class="moment">
      ${throws.map((die) => html`<${Die} shows=${die} label=${`Threw ${die}.`} />`)}
      <span>${counted(pips, "pip")} left</span>
    </p>
  `;
}

export function Holdings({ match: { position, board, picture } }) {
  const { players } = position.state;
  const owned = new Set(players.flatMap((player) => player.claims));
  const open = board.claims.filter(({ id }) => !owned.has(id));
  const nuggets = open.reduce((sum, claim) => sum + claim.nuggets, 0);
  const withWorth = (claim) => `${isolated(claim)}\u00a0(${worthOf(board, claim)})`;
  return html`
    <p class="muted">${counted(open.length, "claim")} open, with ${counted(nuggets, "nugget")}</p>
    <ul class="teams">
      ${players.map(({ name, chain, reserve, claims }) => html`
        <li>
          <${Badge} picture=${picture} of=${["player", name]} />
          <div>
            <strong><bdi>${name}</bdi></strong>
            <p>
              ${counted(chain.length, "stone")} in the chain
              ${reserve > 0 && `, ${reserve} in reserve`}
            </p>
            ${claims.length > 0 && html`<p class="muted">${claims.map(withWorth).join(", ")}</p>`}
          </div>
        </li>
      `)}
    </ul>
  `;
}
