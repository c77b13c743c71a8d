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
