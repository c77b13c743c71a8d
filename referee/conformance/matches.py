"""The game as a match, held against the same moves made with tokens."""

from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any

import pytest

from referee.conformance.clients import Data, MatchTable, without_dice
from referee.conformance.subject import Subject, cut_short, new_client, pick_listed

_RANDOM_PLIES, _PLIES_TAKEN_BACK = 80, 25


def comparable(position: Data) -> Data:
    """Without what a token's own id and seed decide."""
    return position | {"token": None, "game_id": None, "state": without_dice(position["state"])}


class MatchChecks(Subject):
    @pytest.fixture
    def match_host(self, tmp_path: Path) -> Any:
        return new_client(self.served, DATABASE_URL=f"sqlite:///{tmp_path}/matches.sqlite")

    def _table(self, host: Any, rng: Random, seats: int, **request: Any) -> MatchTable:
        players = [f"Player {seat}" for seat in range(seats)]
        return MatchTable(host, self.served, players, setup=self.random_setup(rng), **request)

    def _for_mover(self, table: MatchTable, match: Data) -> Data:
        """The same match, with the legal moves that a game with secrets shows to one seat only."""
        now = match["position"]
        if self.rules.SECRETS and now["to_act"]:
            return dict(table.get(f"?since={now['ply'] - 1}", now["to_act"]))
        return match

    def test_a_match_goes_as_its_record_does(self, match_host: Any) -> None:
        facts = self.rules.FACTS
        for rng in self.seeds(2):
            table = self._table(match_host, rng, rng.randint(facts.min_players, facts.max_players))
            match = self._for_mover(table, table.get("?since=-1"))
            positions = [match["position"]]
            while not match["outcome"]:
                now = match["position"]
                move = (
                    now["legal_moves"][0] if now["ply"] > _RANDOM_PLIES else pick_listed(rng, now)
                )
                before, moved = match, table.play(now["to_act"], move, ply=now["ply"])
                match = self._for_mover(table, moved)
                assert match["revision"] > before["revision"]
                positions.append(match["position"])
            result, record = match["position"]["result"], table.get("/record")
            assert match["outcome"] == {"reason": "played_out", "winners": result["winners"]}
            assert [x["player"] for x in record["moves"]] == [p["to_act"] for p in positions[:-1]]
            for ply in {0, len(positions) - 1, *rng.choices(range(len(positions)), k=8)}:
                replayed = self.api.ok("replay", cut_short(self.rules, record, ply))
                own = [event for event in replayed["events"] if event["ply"] == ply]
                assert comparable(replayed) | {"events": own} == comparable(positions[ply])
                if not self.rules.SECRETS:  # Which are all shown by now.
                    assert table.get(f"/positions/{ply}") == positions[ply]
            told = table.get("?since=-1")["position"]["events"]
            assert told == self.api.ok("replay", record)["events"]
            assert self.rules.SECRETS or told == [x for each in positions for x in each["events"]]
            if dice := match["position"]["state"].get("dice"):
                assert sha256(bytes.fromhex(dice["seed"])).hexdigest() == dice["commitment"]
                assert all(each["state"]["dice"]["seed"] is None for each in positions[:-1])

    def test_computers_orders_and_a_forfeit_see_a_match_to_its_end(self, match_host: Any) -> None:
        facts = self.rules.FACTS
        seats = max(facts.min_players, min(3, facts.max_players))
        computers = [{"player": "Player 1", "level": "strong"}][: seats - 1]
        for rng in self.seeds(1):
            table = self._table(match_host, rng, seats, computers=computers)
            table.post("orders", "Player 0", {"play_forced": True})
            if seats > 2:
                table.send("resign", "Player 2", {})
            while True:
                match = table.until(
                    lambda m: m["position"]["to_act"] not in ("Player 1", "Player 2")
                )
                if match["outcome"]:
                    break
                now = self._for_mover(table, match)["position"]
                body = {"ply": now["ply"], "moves": now["legal_moves"][:1]}
                assert table.send("moves", now["to_act"], body).status_code in (200, 409)
            assert match["outcome"]["reason"] == "played_out"
            assert "Player 2" not in match["outcome"]["winners"]
            assert table.replayed()["ply"] > 0

    def test_a_preview_a_take_back_and_a_rematch_agree_with_the_moves(
        self, match_host: Any
    ) -> None:
        for rng in self.seeds(1):
            table = self._table(match_host, rng, self.rules.FACTS.min_players)
            positions, moves = [self._for_mover(table, table.get())["position"]], list[Data]()
            while len(moves) < _PLIES_TAKEN_BACK and (player := positions[-1]["to_act"]):
                body = table.seen() | {"moves": [pick_listed(rng, positions[-1])]}
                tried = table.send("preview", player, body).json
                if (match := table.post("moves", player, body))["outcome"]:
                    return
                positions.append(self._for_mover(table, match)["position"])
                moves.append(body["moves"][0])
                if tried.get("code") != "cannot_preview":
                    tried.pop("played")
                    assert tried == positions[-1], "A preview is not where the move then leads."
            ply = rng.randrange(len(moves))
            for player in table.keys:
                table.propose(player, "take_back", ply=ply)
            for before, move, after in zip(
                positions[ply:], moves[ply:], positions[ply + 1 :], strict=False
            ):
                again = self._for_mover(table, table.play(before["to_act"], move))["position"]
                assert again == after, "After a take-back, the same moves lead elsewhere."
            for player in table.keys:
                table.propose(player, "cancel")
            first, *others = table.keys
            seats = table.post("rematch", first, {})["seats"]
            assert [seat["player"] for seat in seats] == [*others, first]
