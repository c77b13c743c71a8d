// What counts at the end of Stephenson's Rocket, and what it has paid.

import { ask } from "../asking.js";
import { t } from "../words/index.js";

export const runningLines = ({ lines }) => lines.filter((line) => line.status !== "merged");

/** Its own, and those of the lines that have merged into it (SR-1.3). */
function railsOf(line, lines) {
  const merged = lines.filter((other) => other.merged_into === line.id);
  const taken = merged.flatMap((other) => railsOf(other, lines));
  return [...line.track, line.locomotive, ...taken];
}

export function stationsOn({ lines }, line, { stations }) {
  const rails = railsOf(line, lines);
  return stations.filter((hex) => rails.includes(hex)).length;
}

export const isReached = ({ lines }, city) => lines.some(({ places }) => places.includes(city));

/** SR-10.2 */
export const tokenCounts = (state, { city }) =>
  state.options.unconnected_tokens_score || isReached(state, city);

export async function finalCount(game, signal) {
  const { standings, result } = game.position;
  const payouts = result ? game.events : await payoutsNow(game, signal);
  const paid = (reason) => {
    const awards = payouts.filter((each) => each.reason === reason).flatMap((each) => each.awards);
    const add = (player) => (sum, award) => sum + (award.player === player ? award.amount : 0);
    return standings.map(({ player }) => awards.reduce(add(player), 0));
  };
  const parts = [
    { label: t("goods"), amounts: paid("final_tokens"), note: t("goods_note") },
    { label: t("stations"), amounts: paid("final_stations") },
    { label: t("shares"), amounts: paid("final_shares") },
  ];
  const cash = standings.map(({ final_score }, seat) => {
    return parts.reduce((rest, { amounts }) => rest - amounts[seat], final_score);
  });
  return [{ label: t("cash"), amounts: cash }, ...parts];
}

/** A match that ends early has had no final count, so the referee scores it as a table. */
async function payoutsNow({ record, position: { state } }, signal) {
  const lines = runningLines(state);
  const byLine = (count) => Object.fromEntries(lines.map((line) => [line.id, count(line)]));
  const players = state.players.map((player) => {
    const tokens = {};
    for (const { good } of player.tokens.filter((token) => tokenCounts(state, token))) {
      tokens[good] = 1 + (tokens[good] ?? 0);
    }
    return {
      name: player.name,
      passengers: player.passengers,
      tokens,
      stations: byLine((line) => stationsOn(state, line, player)),
      shares: byLine((line) => player.shares[line.id] ?? 0),
    };
  });
  const sized = lines.map(({ id, places }) => ({ name: id, places: places.length }));
  const table = { options: state.options, lines: sized, players };
  return (await ask(record.game, "score/final", table, { signal })).payouts;
}
