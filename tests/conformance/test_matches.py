"""Every registered game as a match, held against the same moves made with tokens."""

from hashlib import sha256

from tests.conformance.kit import every_game, knowledge, pick, seeds
from tests.support.api import Api
from tests.support.matches import Table

pytestmark = every_game


def comparable(position):
    """Without what a token's own id and seed decide."""
    own = {"token": None, "game_id": None, "state": position["state"] | {"dice": None}}
    return position | own


def table_for(host, game, rng, **request):
    players = [f"Player {n}" for n in range(rng.randint(3, game.FACTS.max_players))]
    setup = {"custom_board": knowledge(game).random_board(rng)}
    return Table(host, game.FACTS.id, players, setup=setup, **request)


def test_a_match_goes_as_its_record_does(host, game):
    api = Api(game.FACTS.id)
    for rng in seeds(2):
        table = table_for(host, game, rng)
        match = table.get("?since=-1")
        positions = [match["position"]]
        while not match["outcome"]:
            now = match["position"]
            move = now["legal_moves"][0] if now["ply"] > 80 else pick(rng, now["legal_moves"])
            before, match = match, table.play(now["to_act"], move, ply=now["ply"])
            assert match["revision"] > before["revision"]
            positions.append(match["position"])
        result, record = match["position"]["result"], table.get("/record")
        assert match["outcome"] == {"reason": "played_out", "winners": result["winners"]}
        assert [move["player"] for move in record["moves"]] == [p["to_act"] for p in positions[:-1]]
        for ply in {0, len(positions) - 1, *rng.choices(range(len(positions)), k=8)}:
            assert table.get(f"/positions/{ply}") == positions[ply]
            replayed = api.ok("replay", record | {"moves": record["moves"][:ply]})
            events = [event for each in positions[: ply + 1] for event in each["events"]]
            assert comparable(replayed) == comparable(positions[ply]) | {"events": events}
        assert table.get("?since=-1")["position"]["events"] == [
            event for each in positions for event in each["events"]
        ]
        if dice := match["position"]["state"].get("dice"):
            assert sha256(bytes.fromhex(dice["seed"])).hexdigest() == dice["commitment"]
            assert all(each["state"]["dice"]["seed"] is None for each in positions[:-1])


def test_computers_orders_and_a_forfeit_see_a_match_to_its_end(host, game):
    for rng in seeds(1):
        table = table_for(host, game, rng, computers=[{"player": "Player 1", "level": "strong"}])
        table.post("orders", "Player 0", {"play_forced": True})
        table.send("resign", "Player 2", {})
        while True:
            match = table.until(lambda m: m["position"]["to_act"] not in ("Player 1", "Player 2"))
            if match["outcome"]:
                break
            now = match["position"]
            body = {"ply": now["ply"], "moves": now["legal_moves"][:1]}
            assert table.send("moves", now["to_act"], body).status_code in (200, 409)
        assert match["outcome"]["reason"] == "played_out"
        assert "Player 2" not in match["outcome"]["winners"]
        assert table.replayed()["ply"] > 0
