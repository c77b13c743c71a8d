// Gold am Yukon. module.js says what each export is for.

import { html } from "../../common/ui.js";
import { Badge } from "../views/badge.js";
import { Die } from "../views/die.js";
import { isolated, t } from "../words/index.js";

export const blurb = () => t("yukon_blurb");

export const lessons = ["gy_goal", "gy_start", "gy_walk", "gy_claim", "gy_end"];
export const amount = (n) => t("n_nuggets", { n });

export const settings = () => [
  {
    key: "dice",
    label: t("who_throws"),
    values: [["referee", t("referee_throws")], ["table", t("table_throws")]],
    oneScreen: true,
  },
];
export const toSetup = (chosen) => chosen;
export const fromSetup = (setup) => setup;

const claimOf = ({ layout }, id) => layout.board.claims.find((claim) => claim.id === id);

/** A claim that leaves no stone in the chain is the team's last move. */
export function dress(move, game) {
  if (move.type !== "claim") return null;
  const { players, active_player } = game.position.state;
  const { chain } = players.find(({ name }) => name === active_player);
  const ground = claimOf(game, move.claim);
  const values = { claim: isolated(move.claim), nuggets: amount(ground.nuggets) };
  const opener = t("claim_it", values);
  if (ground.whole_team) {
    const text = t("claim_with_team", values);
    return { opener, text, caution: t("whole_team_stays"), detail: null };
  }
  if (chain.length === 1) return { opener, caution: t("last_stone_stays") };
  const short = t("guard", { field: isolated(move.guard) });
  return { opener, heading: t("claim_for", values), short };
}

export const spotOf = (move) => move.claim;
export const notable = ["claimed"];
export const isMinor = (event, next) => Boolean(event.field && next?.field);
export const reach = ({ state }) => state.pips;

export function help({ position: { state, legal_moves } }) {
  if (state.phase === "roll") return state.dice.source === "table" ? t("help_throw") : null;
  if (legal_moves.some((move) => move.type === "claim")) return t("help_claim");
  return t(state.pips > 1 ? "help_walk" : "help_field");
}

/** Stones follow each other briskly, and a throw or a claim gets time to sink in. */
export function pace(events) {
  if (events.some((event) => event.type === "claimed")) return 2;
  return events.every((event) => event.field) ? 0.45 : 1;
}

export const ruleWords = {
  "opens with `roll`": "opens with a roll",
  "`roll` says": "the player says",
  "dice it must not": "dice the referee throws",
  "any marked `whole_team`": "any that is marked for it",
};

/** This turn's throws, and the pips that are left of them. */
export function Moment({ game: { position, events } }) {
  const { pips } = position.state;
  if (!pips) return null;
  const turn = events.slice(events.map((event) => event.type).lastIndexOf("turn_started"));
  const throws = turn.filter((event) => event.type === "rolled").map((event) => event.die);
  return html`
    <p class="moment thrown">
      ${t("thrown")}
      ${throws.map((die) => html`<${Die} shows=${die} label=${`${die}.`} />`)}
      <span>${t("pips_left", { n: pips })}</span>
    </p>
  `;
}

export function Holdings({ game }) {
  const { players } = game.position.state;
  const owned = new Set(players.flatMap((player) => player.claims));
  const open = game.layout.board.claims.filter(({ id }) => !owned.has(id));
  const worth = open.reduce((sum, claim) => sum + claim.nuggets, 0);
  const withWorth = (id) => `${isolated(id)}\u00a0(${claimOf(game, id).nuggets})`;
  return html`
    <p class="muted">${t("claims_open", { n: open.length, nuggets: amount(worth) })}</p>
    <ul class="teams">
      ${players.map(({ name, chain, reserve, claims }) => html`
        <li>
          <${Badge} picture=${game.picture} of=${["player", name]} />
          <div>
            <strong><bdi>${name}</bdi></strong>
            <p>
              ${t("in_chain", { n: chain.length })}
              ${reserve > 0 && `, ${t("in_reserve", { n: reserve })}`}
            </p>
            ${claims.length > 0 && html`<p class="muted">${claims.map(withWorth).join(", ")}</p>`}
          </div>
        </li>
      `)}
    </ul>
  `;
}
