// For the compiler only.

import { Referee, type RocketGame, type RocketMove, type YukonPosition } from "referee-client";

const referee = new Referee("", { timeoutMs: 1000 });

const rocket: RocketGame = await referee.rocket.start({ players: [], options: { rounding: 1000 } });
const moves: RocketMove[] = (await rocket.suggest({ count: 2 })).map((each) => each.move);
for (const event of (await rocket.play(moves)).events) {
  if (event.type === "payout") event.awards.map((award): number => award.amount);
}
await referee.rocket.importState(rocket.position.state, { list_moves: ["extend"] });

const yukon = await referee.yukon.resume("token");
const position: YukonPosition = await yukon.play({ type: "roll" });
await referee.yukon.importState(position.state, { custom_board: await referee.yukon.board("yukon") });

await referee.rocket.replay(rocket.record, { language: "nl", assume_passes: true });
await rocket.play((await rocket.explain("G6")).moves.map((each) => each.move));
await referee.rocket.layout((await rocket.layout()).board);
const png: Uint8Array = await rocket.png({ width: 400, marks: ["G6"] });

const match = await referee.yukon.joinMatch("id", "invite", { include: ["labels"] });
const pips: number = (await match.play("roll")).state.pips;
for await (const update of match.updates()) update.position.events.map((event) => event.text);
for await (const matches of referee.watchMatches("key")) matches.map((each) => each.your_turn);
await referee.yukon.replay(await match.record());

// @ts-expect-error An order of the other game.
await match.setOrders({ pass_on: ["mr"] });
// @ts-expect-error A match gives out no token.
match.position.token;
// @ts-expect-error A move of the other game.
await match.play({ type: "pass" });
// @ts-expect-error A move of the other game.
await rocket.play({ type: "roll" });
// @ts-expect-error A field is missing.
await rocket.play({ type: "extend", line: "lswr" });
// @ts-expect-error A field of the other game.
rocket.position.state.pips;
// @ts-expect-error A type of move of the other game.
await referee.yukon.resume("token", { list_moves: ["extend"] });
// @ts-expect-error A misspelt field.
await referee.yukon.scoreFinal({ players: [{ name: "Ann", claim: [1] }] });
// @ts-expect-error No such route.
await referee.api.GET("/v1/chess");
