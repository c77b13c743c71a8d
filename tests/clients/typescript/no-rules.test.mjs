// What spares a client the rules: typed moves, records, languages, reasons and pictures.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Referee } from "referee-client";
import { script, seen, url } from "./proxy.mjs";

const referee = new Referee(process.env.SERVER_URL);
const { rocket, yukon } = referee;
const players = ["Ann", "Bob"];
const first = (game) => game.position.legal_moves[0];
const notations = (moves) => moves.map((each) => each.notation);

const game = (api, options) => api.start({ players }, options);
async function match(api, options) {
  const made = await api.createMatch({ players }, options);
  for (const { invite } of made.invites) await made.join(invite);
  return made;
}

for (const begin of [game, match]) {
  describe(begin.name, () => {
    test("typed moves, their errors and their review", async () => {
      const it = await begin(rocket, { include: ["played"] });
      const error = await it.play(["H9", "derby"]).catch((error) => error);
      assert.deepEqual([error.code, error.moveIndex], ["ambiguous_move", 1]);
      assert.equal(error.candidates.filter((each) => each.startsWith("take derby")).length, 2);
      await assert.rejects(it.play(["H9", first(it)]), { code: "invalid_request" });
      assert.deepEqual(notations((await it.play("H9, G6")).played), ["place H9", "extend mr G6"]);
      assert.deepEqual(notations(await it.review({ after: 1 })), ["extend mr G6"]);
    });

    test("the language and the labels hold for every request", async () => {
      const dutch = await begin(rocket, { language: "nl", include: ["labels"] });
      const english = await begin(rocket, { include: ["labels", "played"] });
      const [label] = (await dutch.play("H9")).labels;
      assert.notEqual(label.text, (await english.play("H9")).labels[0].text);
      assert.ok((await dutch.explain(label.spots)).moves.some((move) => move.text === label.text));
      assert.notEqual(await dutch.picture(), await english.picture());
    });

    test("pictures and the layout", async () => {
      const it = await begin(yukon, { include: [] });
      const { board, spots } = await it.layout();
      for (const given of [undefined, board, it.position.state.board]) {
        assert.deepEqual((await yukon.layout(given)).spots, spots);
      }
      const marks = spots.slice(0, 2).map((spot) => spot.id);
      const options = [{}, { panel: false }, { marks: marks.slice(1) }, { marks }];
      assert.equal(new Set(await Promise.all(options.map((each) => it.picture(each)))).size, 4);
      const png = Buffer.from(await it.png({ width: 200, panel: false }));
      assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 200]);
    });
  });
}

test("the record follows play and undo, with the dice", async () => {
  const setup = { players: [...players], language: "nl" };
  const it = await yukon.start(setup);
  setup.players.push("Cy");
  const empty = it.record;
  while (first(it).type !== "roll") await it.play(first(it));
  const { events } = await it.play("roll");
  const { record } = it;
  assert.deepEqual([record.setup, record.moves.at(-1).die], [{ players }, events[0].die]);
  await it.play(first(it));
  it.undo();
  it.record.moves[0].type = "changed";
  assert.deepEqual(it.record, record);
  for (const other of [await yukon.replay(record), await yukon.resume(it.token, { record })]) {
    assert.equal(other.position.state.pips, it.position.state.pips);
    await other.play(first(other));
    assert.deepEqual(other.record.moves.slice(0, -1), record.moves);
  }
  for (const other of [await yukon.resume(it.token), await yukon.importState(it.position.state)]) {
    assert.equal(other.hasRecord, false);
    assert.throws(() => other.record, /without its record/);
  }
  await assert.rejects(yukon.resume(it.token, { record: empty }), /must have the token's/);
});

test("assumed passes are in the record", async () => {
  const notation = "extend mr G6, H9, extend mr G5, H11";
  const it = await game(rocket, { assume_passes: true });
  await it.play(notation);
  assert.equal(it.record.moves[3].type, "pass");
  const again = await rocket.replay({ setup: { players }, notation, assume_passes: true });
  assert.deepEqual(again.record, it.record);
});

test("a review goes on until the last part", async () => {
  await script({ plies: [{ ply: 1, notation: "pass" }], next_after: 1 });
  const plies = await new Referee(url).rocket.review({ setup: { players }, notation: "H9, G6" });
  assert.deepEqual(notations(plies), ["pass", "extend mr G6"]);
  assert.deepEqual((await seen()).map((each) => JSON.parse(each.body).after), [0, 1]);
});

test("a match tells each played move once", async () => {
  const it = await match(rocket, { include: ["played"] });
  await it.play("H9");
  await it.play("G6");
  assert.deepEqual(notations(it.news().position.played), ["place H9", "extend mr G6"]);
  await it.play("H11");
  assert.deepEqual(notations(it.news().position.played), ["place H11"]);
});
