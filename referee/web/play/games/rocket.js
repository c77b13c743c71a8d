import { html } from "../../common/ui.js";
import { spot } from "../board/picture.js";
import { Badge } from "../views/badge.js";
import { counted, isolated } from "../words.js";

export { Holdings } from "./rocket-holdings.js";

export const blurb = "Build England's railways, gather shares, and veto your rivals.";

/** Each is a select on the set-up screen. Its first value is the default. */
export const settings = [
  {
    key: "tokens_second_prize",
    label: "Second prize for goods and passengers",
    values: [[true, "Paid"], [false, "Not paid"]],
  },
  {
    key: "unconnected_tokens_score",
    label: "Tokens of cities that no line reached",
    values: [[false, "Set aside"], [true, "Counted"]],
  },
  {
    key: "same_line_twice",
    label: "Extending one line twice in a turn",
    values: [[false, "Not allowed"], [true, "Allowed"]],
  },
  {
    key: "rounding",
    label: "Payouts are rounded down to",
    values: [[1000, "1,000"], [500, "500"], [1, "1"]],
  },
];
export const settingsTitle = "House rules";
export const toSetup = (chosen) => ({ options: chosen });
export const fromSetup = (setup) => setup.options ?? {};

export function moves(state, board) {
  const hex = (name) => spot("hex", name);
  const byId = (list) => new Map(list.map((each) => [each.id, each]));
  const [places, lines, standing] = [board.places, board.lines, state.lines].map(byId);
  const nameIn = (things, id) => isolated(things.get(id)?.name ?? id);
  return {
    extend: (move) => ({
      label: `Extend ${nameIn(lines, move.line)} to ${move.hex}`,
      group: `Extend ${nameIn(lines, move.line)}`,
      piece: hex(standing.get(move.line)?.locomotive),
      target: hex(move.hex),
      badge: ["line", move.line],
      short: `Extend to ${move.hex}`,
    }),
    take_token: (move) => ({
      label: `Take ${move.good} from ${nameIn(places, move.city)}`,
      group: "Take a token",
      target: hex(places.get(move.city)?.hex),
      badge: ["good", move.good],
      short: `Take ${move.good}`,
    }),
    place_station: (move) => ({
      label: `Place a station on ${move.hex}`,
      group: "Place a station",
      target: hex(move.hex),
    }),
    move_station: (move) => ({
      label: `Move the station from ${move.from_hex} to ${move.hex}`,
      group: `Move the station on ${move.from_hex}`,
      piece: hex(move.from_hex),
      target: hex(move.hex),
      hidden: true,
      asks: true,
    }),
    pass: () => ({ label: "Pass", group: "Veto" }),
    call_veto: () => ({ label: "Call a veto", group: "Veto" }),
    bid: (move) => ({
      label: `Bid ${counted(move.shares, "share")} for ${move.hex}`,
      group: `Bid for ${move.hex}`,
      target: hex(move.hex),
      shown: true,
      asks: true,
      short: `Bid ${move.shares}`,
    }),
  };
}

export function help({ phase }) {
  if (phase === "veto_bid") return "Tap a marked hex to bid for it.";
  return phase === "action" ? "Tap a locomotive, a city, a free hex or a station of yours." : "";
}

/** How long the computer waits after these events, as a multiple of its speed's pause. */
export function pace(events) {
  return events.some((event) => event.awards?.length > 0) ? 2.5 : 1;
}

/** In a veto, who holds what of the line: it is what everyone asks before bidding. */
export function Moment({ match: { position, picture } }) {
  const { veto, players } = position.state;
  if (!veto) return null;
  const holders = players.filter((player) => player.shares[veto.line] > 0);
  return html`
    <p class="moment">
      <${Badge} picture=${picture} of=${["line", veto.line]} />
      <span>
        Shares: ${holders.map((p) => `${isolated(p.name)} ${p.shares[veto.line]}`).join(", ")}.
        ${veto.bid && ` ${isolated(veto.bid.player)} bids ${veto.bid.shares} for ${veto.bid.hex}.`}
      </span>
    </p>
  `;
}
