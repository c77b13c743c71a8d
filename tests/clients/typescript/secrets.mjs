// Chance and secrets, against a server with plug-ins.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Referee } from "referee-client";

const referee = new Referee(process.env.SERVER_URL);
const cards = referee.game("high-card");
const players = ["Ann", "Bob"];
const table = { players, dice: "table" };
const deal = ["c1", "c2", "c3", "d1", "d2", "d3"];

/** The seats whose hands a position shows. */
const shown = ({ state }) => state.table.hands.flatMap((hand, seat) => (hand[0] ? [seat] : []));

test("a table sends its outcomes, and the record keeps them", async () => {
  const game = await cards.start(table, { chance: deal });
  assert.deepEqual((await cards.start({ ...table, chance: deal })).record, game.record);
  await game.play("play c1", { chance: ["h1"] });
  await game.play("play d1 h2");
  assert.deepEqual(game.record.chance, [...deal, "h1", "h2"]);
  game.undo();
  const { record, token } = game;
  assert.deepEqual(record.setup, table);
  for (const again of [await cards.replay(record), await cards.resume(token, { record })]) {
    await again.play({ type: "play", card: "d2" }, { chance: ["s4"] });
    assert.deepEqual(again.record.chance, [...deal, "h1", "s4"]);
  }
});

test("a record may have its deal in its set-up", async () => {
  const setup = { ...table, chance: deal };
  const game = await cards.resume((await cards.start(setup)).token, { record: { setup } });
  await game.play("play c1 h1");
  assert.deepEqual((await cards.replay(game.record)).record.chance, [...deal, "h1"]);
});

test("the record of the referee's chance replays", async () => {
  const game = await cards.start({ players });
  while (!game.over) {
    assert(!("chance" in game.position));
    await game.play(game.position.legal_moves[0]);
  }
  const again = await cards.replay(game.record, { include: ["chance"] });
  assert.deepEqual(again.position.state.table, game.position.state.table);
  assert.deepEqual(again.position.chance, game.record.chance);
  assert.equal((await game.review({ after: 14, level: "expert" })).length, 2);
  await assert.rejects(game.review({ level: "wise" }), { code: "invalid_request" });
});

test("a roll keeps its die in the move alone", async () => {
  const pig = referee.game("greedy-pig");
  const first = await pig.start(table);
  await first.play({ type: "roll" }, { chance: [4] });
  const game = await pig.resume(first.token, { record: first.record });
  await game.play("roll 5");
  const moves = [4, 5].map((die) => ({ type: "roll", die }));
  assert.deepEqual(game.record, { game: pig.id, setup: table, moves });
});

test("wrong outcomes are problems", async () => {
  const game = await referee.game("cant-stop").start(table);
  const problem = (code) => ({ name: "ProblemError", code, moveIndex: 0 });
  await assert.rejects(game.play("roll", { chance: [3] }), problem("chance_needed"));
  await assert.rejects(game.play("roll", { chance: [3, 4, 2, 7] }), problem("impossible_chance"));
});

test("a game shows the view that is asked for", async () => {
  const game = await cards.start(table, { chance: deal, viewer: "Bob" });
  const ann = { viewer: "Ann" };
  const views = [game.position, await game.look(ann), await game.look({ public: true })];
  assert.deepEqual(views.map(shown), [[1], [0], []]);
  assert.deepEqual([(await game.suggest()).length, (await game.suggest(ann)).length], [0, 1]);
  assert.equal((await game.explain("c1")).moves.length, 0);
  assert.equal((await game.explain("c1", ann)).moves.length, 1);
  assert.notEqual(await game.picture(), await game.picture({ public: true }));
  assert.notDeepEqual(await game.png({ width: 200 }), await game.png({ width: 200, ...ann }));
  assert.equal((await game.layout()).spots.length, 16);
  assert.deepEqual(shown(await game.play("play c1", { chance: ["h1"], ...ann })), [0]);
  assert.deepEqual(shown(await game.play("knock")), [1]);
  assert.deepEqual(shown((await cards.resume(game.token, { public: true })).position), []);
});

test("it is nobody's turn until all have joined, and then bots play to the end", async () => {
  const { id, invites } = await cards.createMatch({ players });
  const ann = await cards.joinMatch(id, invites[0].invite);
  assert(!ann.myTurn);
  assert(!(await cards.resumeMatch(id, ann.key, { list_moves: [] })).myTurn);
  await assert.rejects(ann.play("knock"), { name: "ProblemError", code: "not_started" });
  await assert.rejects(ann.record(), { code: "forbidden" });
  const bot = async (match) => {
    while (await match.wait()) await match.play(match.position.legal_moves[0]);
  };
  await Promise.all([bot(ann), cards.joinMatch(id, invites[1].invite).then(bot)]);
  const { result } = (await cards.replay(await ann.record())).position;
  assert.deepEqual(result.winners, ann.outcome.winners);
});

test("a key gets its own view on every route", async () => {
  const both = await cards.createMatch({ players });
  for (const { invite } of both.invites) await both.join(invite);
  const bob = await cards.resumeMatch(both.id, both.key, { viewer: "Bob" });
  const onlooker = await cards.spectate(both.id);
  const each = (ask) => Promise.all([both, bob, onlooker].map(ask));
  assert.deepEqual((await each((match) => match.position)).map(shown), [[0], [1], []]);
  assert.deepEqual((await each((match) => match.positionAt(0))).map(shown), [[0], [1], []]);
  assert.deepEqual(shown(await both.positionAt(0, { viewer: "Bob" })), [1]);
  assert.equal(new Set(await each((match) => match.picture())).size, 3);
  assert.equal(await both.picture({ viewer: "Bob" }), await bob.picture());
  const [{ card }] = both.position.legal_moves;
  assert.deepEqual(
    await each(async (match) => (await match.explain(card)).moves.length),
    [1, 0, 0],
  );

  await onlooker.join((await both.invite({ player: "Ann" })).invite); // A second device.
  assert.deepEqual(shown(onlooker.position), [0]);
});
