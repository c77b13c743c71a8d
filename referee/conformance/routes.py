"""The stateless routes agree with each other, in any language and in any process."""

import json
import os
import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

from referee.conformance.clients import Data
from referee.conformance.subject import Subject, import_body, pick_listed, routes_of
from referee.core.language import languages

_ELSEWHERE = f"from {__name__} import answer_here; answer_here()"


def without(position: Data, *fields: str) -> Data:
    return {field: value for field, value in position.items() if field not in fields}


def wordless(answer: Data) -> str:
    return re.sub(r'"(text|prompt)": "([^"\\]|\\.)*"', "", json.dumps(answer))


def answer_here() -> None:
    game, requests = pickle.load(sys.stdin.buffer)
    json.dump([routes_of(game).send(route, body).text for route, body in requests], sys.stdout)


class RouteChecks(Subject):
    def test_tokens_states_lists_and_records_agree(self) -> None:
        api, own = self.api, ("game_id", "token", "ply", "events")
        for rng in self.seeds(6):
            setup = self.whole_setup(rng)
            first = position = api.ok("start", setup)
            moves, events = list[Data](), list[Data]()
            while position["legal_moves"] and len(moves) < 150:
                assert api.play(position) == position | {"events": []}
                move = pick_listed(rng, position) | {"player": position["to_act"]}
                before, position = position, api.play(position, move)
                if self.offers("import"):
                    imported = api.ok("import", import_body(before, setup) | {"moves": [move]})
                    assert without(imported, *own) == without(position, *own)
                    assert imported["events"] == [each | {"ply": 1} for each in position["events"]]
                moves.append(move)
                events += position["events"]
            assert api.play(first, *moves) == position | {"events": events}
            replayed = api.ok("replay", {"setup": setup, "moves": moves})
            expected = position | {"events": first["events"] + events}
            assert without(replayed, "game_id", "token") == without(expected, "game_id", "token")
            assert position["game_id"] == first["game_id"] != replayed["game_id"]

    def test_a_refused_list_names_its_move_and_rule(self) -> None:
        for rng in self.seeds(3):
            record = self.some_record(rng, 30)
            index = rng.randrange(len(record["moves"]))
            record["moves"][index]["player"] = "Nobody"
            problem = self.api.refused("replay", record)
            assert (problem["code"], problem["move_index"]) == ("not_your_turn", index)
            path, _, rule = problem["type"].partition("#")
            assert rule == problem["rule"]
            assert rule in [each["id"] for each in self.api.client.get(path).json["rules"]]

    def test_list_moves_picks_the_types(self) -> None:
        for rng in self.seeds(8):
            record = self.some_record(rng, rng.randint(0, 90))
            legal = self.api.ok("replay", record)["legal_moves"]
            for types in [[], *([type] for type in {move["type"] for move in legal})]:
                listed = self.api.ok("replay", record | {"list_moves": types})["legal_moves"]
                assert listed == [move for move in legal if move["type"] in types]

    def test_only_the_listed_moves_are_taken(self) -> None:
        for rng in self.seeds(10):
            record = self.some_record(rng, rng.randint(1, 20))
            position = self.api.ok("replay", record)
            board = record["setup"].get("custom_board")
            nearly = [
                self.nearly_legal(rng, board, position["state"]) for _ in range(20 * bool(board))
            ]
            for move in filter(None, record["moves"] + nearly):
                answer = self.api.send("moves", {"token": position["token"], "moves": [move]})
                assert answer.status_code == (200 if move in position["legal_moves"] else 422)

    def test_language_and_include_change_no_id_or_token(self) -> None:
        for rng in self.seeds(3):
            record = self.some_record(rng, 60)
            last = self.api.ok("replay", record)
            for route, body in [
                ("replay", record),
                ("import", import_body(last, record["setup"])),
                ("moves", {"token": last["token"], "moves": last["legal_moves"][:1]}),
            ]:
                for language in languages()[1:] if self.offers(route) else ():
                    english = self.api.ok(route, body)
                    asked = {"language": language, "include": ["played", "labels"]}
                    other = self.api.ok(route, body | asked)
                    assert len(other.pop("labels")) == len(other["legal_moves"])
                    assert len(other.pop("played")) == len(body.get("moves", []))
                    assert wordless(other) == wordless(english)
                    assert not english.keys() & {"played", "labels"}
                    self._check_translation(english, other)

    def _check_translation(self, english: Data, other: Data) -> None:
        """A game need not have one."""

    def test_a_review_rates_every_choice(self) -> None:
        for rng in self.seeds(1):
            record, plies, after = self.some_record(rng, 12), list[Data](), 0
            while after is not None:
                part = self.api.ok("review", record | {"after": after})
                plies, after = plies + part["plies"], part["next_after"]
            assert [each["ply"] for each in plies] == list(range(1, len(record["moves"]) + 1))
            assert all(each["loss"] == 0 for each in plies if each["best"] == each["notation"])

    def test_a_picture_keeps_names_as_text(self) -> None:
        for rng in self.seeds(2) if self.offers("picture") else ():
            record = self.some_record(rng, 200)
            seats = range(len(record["setup"]["players"]))
            record["setup"]["players"] = [f'<&"{seat}<script>' for seat in seats]
            token = {"token": self.api.ok("replay", record)["token"]}
            picture = ElementTree.fromstring(self.api.send("picture", token).text)
            assert not [each for each in picture.iter() if each.tag.endswith("script")]
            assert self.api.send("picture.png", token | {"width": 200}).data.startswith(b"\x89PNG")
            layout = self.api.ok("layout", token)
            for spot in layout["spots"]:
                assert 0 <= spot["x"] <= layout["width"]
                assert 0 <= spot["y"] <= layout["height"]

    def test_the_document_has_each_route_with_an_example(self) -> None:
        paths = self.api.client.get("/openapi.json").json["paths"]
        routes = [rule.rule for rule in self.api.client.application.url_map.iter_rules()]
        own = [re.sub("<(.*?)>", r"{\1}", path) for path in routes if f"/{self.served.id}/" in path]
        assert own
        for path in own:
            (operation,) = paths[path].values()
            (answer,) = next(iter(operation["responses"].values()))["content"].values()
            assert "example" in answer

    def test_another_process_gives_the_same_answers(self) -> None:
        requests: list[tuple[str, Data]] = []
        for rng in self.seeds(6):
            record = self.some_record(rng, rng.randint(0, 80))
            token = {"token": self.api.ok("replay", record)["token"]}
            requests += [("replay", record), ("moves", token), ("picture", token)]
            requests += [("suggest", token | {"level": x, "count": 5}) for x in ("easy", "strong")]
        requests = [(route, body) for route, body in requests if self.offers(route)]
        elsewhere = subprocess.run(
            [sys.executable, "-c", _ELSEWHERE],
            input=pickle.dumps((self.game, requests)),
            env=os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)},
            stdout=subprocess.PIPE,
            check=True,
        )
        assert json.loads(elsewhere.stdout) == [self.api.send(*each).text for each in requests]
