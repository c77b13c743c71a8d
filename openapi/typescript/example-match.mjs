import { Referee } from "referee-client";

const [url, matchId, invite] = process.argv.slice(2);
const match = await new Referee(url).rocket.joinMatch(matchId, invite);
while (await match.wait()) await match.play(match.position.legal_moves[0]);
console.log(match.outcome);
