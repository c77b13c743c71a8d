import { Referee } from "referee-client";

const referee = new Referee(process.argv[2]);

const rocket = await referee.rocket.start({ players: ["Ann", "Bob"] });
while (!rocket.over) await rocket.play(rocket.position.legal_moves[0]);
const yukon = await referee.yukon.start({ players: ["Ann", "Bob"] });
while (!yukon.over) {
  const [best] = await yukon.suggest({ level: "easy" });
  await yukon.play(best.move);
}
console.log(rocket.position.result, yukon.position.result);

const players = [{ name: "Ann", claims: [1, 6] }, { name: "Bob", claims: [4] }];
console.log("At the table:", (await referee.yukon.scoreFinal({ players })).winners);
