// The game objects, against the real server.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ProblemError, Referee, Refusal } from "referee-client";

const referee = new Referee(process.env.SERVER_URL);
const players = ["Ann", "Bob"];
const first = (game) => game.position.legal_moves[0];

for (const name of ["rocket", "yukon"]) {
  const api = referee[name];

  describe(name, () => {
    test("undo takes back one play at a time", async () => {
      const game = await api.start({ players });
      const [start, move] = [game.position, first(game)];
      const after = await game.play(move);
      await game.play(first(game));
      assert.equal(game.undo(), after);
      assert.equal(game.undo(), start);
      assert.equal(await game.play([]), start);
      assert.equal(game.canUndo, false);
      assert.throws(() => game.undo(), /nothing to undo/);
      assert.equal((await game.play([move, after.legal_moves[0]])).ply, 2);
      assert.equal(game.undo(), start);
    });

    test("a refusal is typed and changes nothing", async () => {
      const game = await api.start({ players });
      const [before, move] = [game.position, first(game)];
      const player = (await game.play(move)).to_act === "Bob" ? "Ann" : "Bob";
      game.undo();
      const refusal = await game.play([move, { ...move, player }]).catch((error) => error);
      assert.ok(refusal instanceof Refusal);
      assert.deepEqual([refusal.code, refusal.moveIndex], ["not_your_turn", 1]);
      assert.ok((await api.rules()).rules.some((rule) => rule.id === refusal.rule));
      assert.equal(game.position, before);
      assert.equal(game.canUndo, false);
    });

    test("other problems are no refusals", async () => {
      await assert.rejects(api.resume("nonsense"), { code: "invalid_token", status: 422 });
      await assert.rejects(api.board("atlantis"), { code: "not_found", status: 404 });
      const problem = await api.start({ players: [] }).catch((error) => error);
      assert.ok(problem instanceof ProblemError && !(problem instanceof Refusal));
      assert.equal(problem.errors[0].pointer, "/players");
    });

    test("resume, replay and import reach the same position", async () => {
      const game = await api.start({ players });
      const move = first(game);
      const { state, legal_moves } = await game.play(move);
      for (const other of [
        await api.resume(game.token),
        await api.replay({ setup: { players }, moves: [move] }),
        await api.importState(state),
      ]) {
        assert.deepEqual(other.position.state.players, state.players);
        assert.deepEqual(other.position.legal_moves, legal_moves);
      }
    });

    test("a custom board goes with its state", async () => {
      const custom_board = await api.board((await api.start({ players })).position.state.board);
      const { state } = (await api.start({ players, custom_board })).position;
      assert.equal((await api.importState(state, { custom_board })).position.state.board, "custom");
    });

    test("list_moves holds for later plays", async () => {
      const game = await api.start({ players });
      const quiet = await api.resume(game.token, { list_moves: [] });
      assert.deepEqual((await quiet.play(first(game))).legal_moves, []);
      assert.equal(quiet.over, false);
    });

    test("suggestions can be played, and the picture is SVG", async () => {
      const game = await api.start({ players });
      const suggestions = await game.suggest({ level: "easy", count: 3 });
      assert.equal(suggestions.length, 3);
      await game.play(suggestions[2].move);
      assert.match(await game.picture(), /<svg/);
    });

    test("of two plays at once only one counts", async () => {
      const game = await api.start({ players });
      const outcomes = await Promise.allSettled([game.play(first(game)), game.play(first(game))]);
      assert.deepEqual(outcomes.map((each) => each.status).sort(), ["fulfilled", "rejected"]);
      assert.equal(game.undo().ply, 0);
      assert.equal(game.canUndo, false);
    });
  });
}

test("every table scorer", async () => {
  const { rocket } = referee;
  const scores = [
    await rocket.scoreCity({ players: [{ name: "Ann", tokens: 1 }] }),
    await rocket.scoreTown({ places: 3, players: [{ name: "Ann", stations: 1 }] }),
    await rocket.scoreMerger({ places: 3, players: [{ name: "Ann", shares: 2 }] }),
  ];
  assert.deepEqual(scores.map((score) => score.payouts[0].reason), ["city", "town", "merger"]);
  const final = { players: [{ name: "Ann", money: 1000 }] };
  assert.deepEqual((await rocket.scoreFinal(final)).winners, ["Ann"]);
  assert.deepEqual((await rocket.scoreSheet({ players, final })).winners, ["Ann"]);
});
