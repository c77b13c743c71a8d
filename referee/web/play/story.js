// Who has done what in a game.

const FORFEITS = ["resigned", "timed_out"];

export const playersOf = ({ position }) => position.standings.map(({ player }) => player);

/** The level of the computer in this player's seat, or null for a person. */
export const levelOf = (game, player) => game.levels[playersOf(game).indexOf(player)] ?? null;

export const peopleOf = (game) => playersOf(game).filter((player) => !levelOf(game, player));

export const latestEvents = ({ events, position }) => events.filter((e) => e.ply === position.ply);

/** The ply of the last move by one of these players, or 0. */
export function lastPlyOf({ played }, players) {
  return played.map(({ player }) => players.includes(player)).lastIndexOf(true) + 1;
}

/** What has happened beside the moves of a match, up to this position. */
export const noticesOf = ({ record, position }) =>
  (record.notices ?? []).filter(({ ply }) => ply <= position.ply);

/** "resigned" or "timed_out" if this player is out, or else null. */
export function forfeitOf(game, player) {
  const kinds = noticesOf(game).filter((each) => each.player === player).map(({ kind }) => kind);
  const last = kinds.filter((kind) => [...FORFEITS, "reinstated"].includes(kind)).pop();
  return FORFEITS.includes(last) ? last : null;
}

export const isThrow = (move) => move.type === "roll" && Number.isInteger(move.die);

/** Whether a suggested roll waits for the table to say what the die shows. */
export const needsDie = ({ position }, move) =>
  move.type === "roll" && position.legal_moves.some(isThrow);

/**
 * The plies at which a tap made a move, for Undo and Redo to stop at. A throw for the computer is
 * such a tap. There are none if the computers play alone.
 */
export function tappedPlies(game) {
  const atTable = game.record.setup.dice === "table";
  const isTapped = ({ player, move }, ply) =>
    (!levelOf(game, player) || (atTable && isThrow(move))) && !game.together.includes(ply + 1);
  return [...game.played, ...game.undone].flatMap((one, ply) => (isTapped(one, ply) ? [ply] : []));
}

/** The events from this ply on, as turns: `{player, isFinal, isNotice, events}`. */
export function turnsOf({ events, played }, fromPly = 0, notices = []) {
  const toldPlies = new Set(events.map(({ ply }) => ply));
  const untold = played
    .filter(({ ply }) => !toldPlies.has(ply))
    .map(({ ply, notation }) => ({ ply, text: notation }));
  const turns = [{ events: [] }];
  const all = [...events, ...untold, ...notices];
  for (const event of all.sort((one, other) => one.ply - other.ply)) {
    const turn = turns[turns.length - 1];
    if (notices.includes(event)) {
      turns.push({ isNotice: true, events: [event] }, { ...turn, events: [] });
      continue;
    }
    const player = played[event.ply - 1]?.player;
    const isFinal = event.type === "payout" && event.reason?.startsWith("final");
    if (event.type === "turn_started") {
      turns.push({ player: event.player, isAnnounced: true, events: [] });
      continue;
    }
    // Where no event begins a turn, another mover does.
    const isAnothers = !turn.isAnnounced && !turn.isFinal && player !== turn.player;
    if (isFinal && !turn.isFinal) turns.push({ isFinal, events: [] });
    else if (isAnothers) turns.push({ player, events: [] });
    if (event.ply >= fromPly) turns[turns.length - 1].events.push(event);
  }
  return turns.map((turn, number) => ({ ...turn, number })).filter((turn) => turn.events.length);
}
