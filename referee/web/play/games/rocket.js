// Stephenson's Rocket. module.js says what each export is for.

import { number } from "../../common/language.js";
import { html } from "../../common/ui.js";
import { Badge } from "../views/badge.js";
import { isolated, t } from "../words/index.js";
import { lineName, placeOf } from "./rocket-board.js";

export { Holdings } from "./rocket-holdings.js";

export const blurb = () => t("rocket_blurb");

export const lessons = ["sr_goal", "sr_turn", "sr_veto", "sr_pay", "sr_end"];
export const amount = (n) => t("in_money", { n });

export const settings = () => [
  {
    key: "tokens_second_prize",
    label: t("tokens_second_prize"),
    values: [[true, t("paid")], [false, t("not_paid")]],
  },
  {
    key: "unconnected_tokens_score",
    label: t("unconnected_tokens"),
    values: [[false, t("set_aside")], [true, t("counted")]],
  },
  {
    key: "same_line_twice",
    label: t("same_line_twice"),
    values: [[false, t("not_allowed")], [true, t("allowed")]],
  },
  {
    key: "rounding",
    label: t("rounding"),
    values: [1000, 500, 1].map((unit) => [unit, number(unit)]),
  },
];
export const toSetup = (chosen) => ({ options: chosen });
export const fromSetup = (setup) => setup.options ?? {};

export function dress(move, game) {
  switch (move.type) {
    case "extend":
      return { badge: ["line", move.line] };
    case "take_token":
      return {
        badge: ["good", move.good],
        short: t(move.good),
        heading: t("take_from", { city: isolated(placeOf(game, move.city).name) }),
      };
    case "bid":
      return {
        opener: t("bid_on", { hex: move.hex }),
        short: t("bid", { n: move.shares }),
        heading: t("bid_for", { hex: move.hex }),
      };
  }
}

export const spotOf = (move, game) => move.city && placeOf(game, move.city).hex;

export function help({ position: { state } }) {
  return state.phase === "action" ? t("help_action") : null;
}

export const notable = ["merged", "isolated", "veto_won"];
export const isMinor = ({ type }) =>
  ["extension_proposed", "share_taken", "passed"].includes(type);

export const isAftermath = ({ type }, move) =>
  move.type !== "extend" && ["locomotive_moved", "passenger_taken"].includes(type);

export const pace = (events) => (events.some((event) => event.awards?.length > 0) ? 2.5 : 1);

/** A computer still answers for itself, and if it calls a veto the people may bid after all. */
export function forAll({ position, levels }) {
  const pass = ({ state }) => state.phase === "veto_call" && { type: "pass" };
  if (!pass(position) || levels.filter((level) => !level).length < 2) return [];
  return [{ text: t("nobody_vetoes"), moves: [pass(position)], goOn: pass, primary: true }];
}

/** In a veto, who holds what of the line: it is what everyone asks before bidding. */
export function Moment({ game: { position, picture } }) {
  const { veto, players } = position.state;
  if (!veto) return null;
  const holders = players.filter((player) => player.shares[veto.line] > 0);
  return html`
    <div class="moment holders">
      <span><${Badge} picture=${picture} of=${["line", veto.line]} /> ${t("shares")}:</span>
      ${holders.map(({ name, shares }) => html`
        <span key=${name}>
          <${Badge} picture=${picture} of=${["player", name]} />
          <bdi>${name}</bdi><strong>${shares[veto.line]}</strong>
          ${veto.bid?.player === name && html`
            <em>${t("has_bid", { n: veto.bid.shares, hex: veto.bid.hex })}</em>
          `}
        </span>
      `)}
    </div>
  `;
}

export function Orders({ game, orders, onChange }) {
  const lines = game.position.state.lines.filter(({ status }) => status !== "merged");
  const toggle = (id, isOn) => onChange(({ pass_on }) => {
    const others = pass_on.filter((each) => each !== id);
    return { pass_on: isOn ? [...others, id] : others };
  });
  return html`
    <fieldset>
      <legend>${t("pass_on")}</legend>
      ${lines.map(({ id }) => html`
        <label class="check" key=${id}>
          <input
            type="checkbox" checked=${orders.pass_on.includes(id)}
            onChange=${({ target }) => toggle(id, target.checked)}
          />
          <${Badge} picture=${game.picture} of=${["line", id]} /><bdi>${lineName(game, id)}</bdi>
        </label>
      `)}
    </fieldset>
  `;
}

export const ruleWords = {
  "`take_token` takes": "A player takes",
  "`place_station` needs": "Placing a station needs",
  "`move_station` takes": "Moving a station takes",
  "`extend` moves": "An extension moves",
  "`call_veto`": "call a veto",
};
