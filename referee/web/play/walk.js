// The ways to a spot that is several steps off. The referee tries each step, so no rule is here.

import { tryOut } from "./asking.js";
import { moduleOf } from "./games/module.js";

const MOST_TRIALS = 80;

/** The spots that a walk over one of these first steps might end on. */
export function withinReach(game, targets) {
  const steps = moduleOf(game.record.game).reach(game.position);
  const around = (target) => [...game.layout.distancesTo(target)].filter(([, far]) => far < steps);
  return steps > 1 ? targets.flatMap(around).map(([id]) => id) : [];
}

/**
 * Each is `{moves, path}`, never turning back and within one turn. With `piece`, the first step is
 * that piece's. Gives null if there are too many to try.
 */
export async function waysTo(game, goal, piece, signal) {
  const { reach } = moduleOf(game.record.game);
  const { layout } = game;
  const distances = layout.distancesTo(goal);
  let trials = 0;

  async function onwards(position, moves, path) {
    const here = path[path.length - 1];
    const leadsThere = ({ spots: [from, to] }) =>
      layout.areAlike(from, to) &&
      distances.get(to) < reach(position) &&
      !path.includes(to) &&
      (here ? layout.areNeighbours(here, to) : !piece || from === piece);
    const steps = position.labels
      .map((label, index) => ({ ...label, move: position.legal_moves[index] }))
      .filter(leadsThere);
    const ways = steps.map(async ({ move, spots: [, to] }) => {
      const way = { moves: [...moves, move], path: [...path, to] };
      if (to === goal) return [way];
      if ((trials += 1) > MOST_TRIALS) return [];
      const next = await tryOut(game, way.moves, signal);
      return next.to_act === position.to_act ? onwards(next, way.moves, way.path) : [];
    });
    return (await Promise.all(ways)).flat();
  }

  const ways = await onwards(game.position, [], []);
  return trials > MOST_TRIALS ? null : ways;
}
