// Compiled and run with a client built from the document of a server with plug-ins.

import { type DotsAndBoxesGame, type NimMove, ProblemError, Referee } from "referee-client";

declare const process: { argv: string[] };

function expect<Value>(actual: Value, expected: Value) {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Error(`${got} is not ${wanted}`);
}

const referee = new Referee(process.argv[2]);
const players = ["Ann", "Bob"];

const custom_board = { columns: 1, rows: 1 };
const dots: DotsAndBoxesGame = await referee.dotsAndBoxes.start({ players, custom_board });
await dots.play({ type: "draw", line: "a1-b1" });
while (!dots.over) await dots.play(dots.position.legal_moves[0]);
expect(dots.position.state.table.boxes, { a1: 1 });
expect((await referee.dotsAndBoxes.replay(dots.record)).over, true);

const match = await referee.nim.createMatch({ players });
await match.join(match.invites[0].invite);
const take: NimMove = { type: "take", heap: 0, count: 2 };
expect((await match.play(take)).state.table.sizes, [1, 4, 5]);

const pig = await referee.greedyPig.start({ players });
expect((await referee.greedyPig.importState(pig.position.state)).over, false);
expect((await referee.greedyPig.scoreFinal({ banked: { Ann: 21 } })).winners, ["Ann"]);

const chance = ["c1", "c2", "c3", "d1", "d2", "d3"];
const cards = await referee.highCard.start({ players, dice: "table" }, { chance });
await cards.play({ type: "play", card: "c1" }, { chance: ["h1"] });
expect((await cards.look({ viewer: "Ann" })).state.table.hands[0], ["c2", "c3", "h1"]);
expect(cards.record.chance, [...chance, "h1"]);

const untyped = await referee.game("nim").createMatch({ players });
for (const seat of untyped.invites) await untyped.join(seat.invite);
while (await untyped.wait()) await untyped.play(untyped.position.legal_moves[0]);
expect(untyped.view.position.state.table.sizes, [0, 0, 0]);
expect((await referee.game("nim").replay(await untyped.record())).over, true);
const score = await referee.game("greedy-pig").score("final", { banked: { Ann: 21 } });
expect(score.winners, ["Ann"]);
const missing = await referee.game("chess").start({ players }).catch((error) => error);
expect(missing instanceof ProblemError && missing.code, "not_found");
expect(referee.game("nim") === referee.game("nim"), true);

export async function forTheCompilerOnly() {
  // @ts-expect-error A move of another game.
  await dots.play(take);
  // @ts-expect-error Nim has no board.
  await referee.nim.start({ players, custom_board });
  // @ts-expect-error Nor is it scored at a table.
  await referee.nim.scoreFinal({});
}
