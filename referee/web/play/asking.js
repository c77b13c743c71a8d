// Questions about a game, on one screen or in a match. A game never changes: a move makes another.
//
//   record    the API's Record, with each roll's die, and a match's notices and outcome. Until a
//             match is over, it lacks `chance`, and with secrets most of `setup`
//   levels    for each seat the computer's level, or null for a person
//   viewer    while there are secrets: the player whose view all of this is, or null for the public
//   position  the referee's latest answer, with its labels
//   outcome   null until the end, and then its reason and winners
//   events    all so far
//   played    all moves so far, with their players
//   layout    of the board, or null if the game has none
//   picture   of the position, or null likewise
//   language  of all its words
//   matchId   only in a match, as are the next two
//   takeBacks how often it has gone back
//   key()     the key to ask with, if any, which puts a player ahead of spectators

import { call } from "../common/api.js";
import { language } from "../common/language.js";
import { Layout } from "./board/layout.js";
import { Picture } from "./board/picture.js";

const TIMEOUT_MS = 30_000;
export const INCLUDE = ["labels", "played", "breakdown"];

const pathOf = (id, route) => `/v1/games/${encodeURIComponent(id)}/${route}`;

let listed = [];

export async function listGames(signal) {
  ({ games: listed } = await call("/v1/games", undefined, { signal }));
  return listed;
}

/** Known once the games have been listed. */
export const hasSecrets = (id) => listed.some((facts) => facts.id === id && facts.secrets);

/** What asks a token route for this game's view. */
export const sightOf = ({ viewer }) => (viewer === null ? { public: true } : { viewer });

/** POST to a route of the game with this id. */
export function ask(id, route, body, options) {
  const worded = { language: language(), ...body };
  return call(pathOf(id, route), worded, { timeoutMs: TIMEOUT_MS, ...options });
}

/** GET a route of a match. `query` is what URLSearchParams takes. */
export function askMatch(id, matchId, route, query, options) {
  const search = new URLSearchParams(query);
  search.set("language", language());
  const path = `${pathOf(id, matchRoute(matchId, route))}?${search}`;
  return call(path, undefined, { timeoutMs: TIMEOUT_MS, ...options });
}

export function matchRoute(matchId, route) {
  return ["matches", encodeURIComponent(matchId), route].filter(Boolean).join("/");
}

function lookAt({ record, matchId, key }, route, query, options) {
  return askMatch(record.game, matchId, route, query, { ...options, key: key() });
}

/** The same, of a route that shows a view. */
function viewOf(game, route, query, options) {
  const search = new URLSearchParams(query);
  if (game.viewer) search.set("viewer", game.viewer);
  return lookAt(game, route, search, options);
}

/** The record may have the outcomes of later moves too. The referee then says how many it used. */
export async function replay(record, body, signal) {
  const askWith = (chance) =>
    ask(record.game, "replay", { ...record, chance, ...body }, { signal });
  try {
    return await askWith(record.chance);
  } catch (error) {
    const used = error.problem?.errors?.[0]?.pointer.match(/^\/chance\/(\d+)$/)?.[1];
    if (used === undefined) throw error;
    return askWith(record.chance.slice(0, Number(used)));
  }
}

/** Only the referee knows all that has come up in a match that goes on. */
export async function recordOf(game, signal) {
  if (game.outcome) return game.record;
  if (game.matchId) return lookAt(game, "record", {}, { signal });
  return recordUpTo(game.record, game.position.ply);
}

export const rulesOf = (id, signal) => call(pathOf(id, "rules"), undefined, { signal });

/** A route that takes a token. A match has none, and a server may have lost its key to ours. */
export async function askWithToken({ record, position }, route, body, options) {
  const askWith = ({ token }) => ask(record.game, route, { ...body, token }, options);
  try {
    if (position.token) return await askWith(position);
  } catch (error) {
    if (error.problem?.code !== "invalid_token") throw error;
  }
  return askWith(await replay(record, { list_moves: [] }, options.signal));
}

/** A game need not have a picture or a layout. */
function orNone(error) {
  if (error.problem?.code === "not_found") return null;
  throw error;
}

export function layoutOf(game, signal) {
  const answer = game.matchId
    ? lookAt(game, "layout", {}, { signal })
    : askWithToken(game, "layout", {}, { signal });
  return answer.then((layout) => new Layout(layout), orNone);
}

export async function pictureOf(game, signal) {
  if (game.picture === null) return null;
  const options = { signal, text: true };
  const answer = game.matchId
    ? viewOf(game, "picture", { ply: game.position.ply }, options)
    : askWithToken(game, "picture", sightOf(game), options);
  return answer.then((svg) => new Picture(svg), game.picture ? undefined : orNone);
}

export function explain(game, spots, signal) {
  if (!game.matchId) return askWithToken(game, "explain", { spots, ...sightOf(game) }, { signal });
  const query = spots.map((spot) => ["spots", spot]);
  return viewOf(game, "explain", query, { signal });
}

/** The position that these moves would lead to. The game itself stays as it is. */
export function tryOut(game, moves, signal) {
  const body = { moves, include: game.matchId ? ["labels"] : ["labels", "chance"] };
  if (!game.matchId) return askWithToken(game, "moves", body, { signal });
  const seen = { ply: game.position.ply, take_backs: game.takeBacks };
  const route = matchRoute(game.matchId, "preview");
  return ask(game.record.game, route, { ...body, ...seen }, { key: game.key(), signal });
}

export async function suggest(game, level, count, signal) {
  const { suggestions } = await askWithToken(game, "suggest", { level, count }, { signal });
  return suggestions;
}

/** A match's outcome holds only for all of its moves. */
export function recordUpTo({ notices = [], outcome, ...record }, ply) {
  const given = notices.filter((notice) => notice.ply <= ply);
  const moves = record.moves.slice(0, ply);
  return { ...record, moves, ...(given.length > 0 && { notices: given }) };
}

export function positionAt(game, ply, signal) {
  const { record, matchId } = game;
  if (matchId) return viewOf(game, `positions/${ply}`, { include: "labels" }, { signal });
  return replay(recordUpTo(record, ply), { include: ["labels"], ...sightOf(game) }, signal);
}

/** The game as it was after this ply. */
export async function gameAt(game, ply, signal) {
  const position = await positionAt(game, ply, signal);
  const past = {
    ...game,
    record: recordUpTo(game.record, ply),
    position,
    outcome: position.result,
    events: game.events.filter((event) => event.ply <= ply),
    played: game.played.slice(0, ply),
  };
  return { ...past, picture: await pictureOf(past, signal) };
}
