"""The stateless routes agree with each other, in any language and in any process."""

import json
import os
import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

from referee.conformance.clients import Data
from referee.conformance.failures import PURE, failing_as
from referee.conformance.subject import Subject, cut_short, pick_listed, routes_of
from referee.core.language import languages

_ELSEWHERE = f"from {__name__} import answer_here; answer_here()"


def _differs(how: str) -> str:
    return f"The game differs {how}. {PURE}"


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
        sight: Data = {"public": True} if self.rules.SECRETS else {}
        for rng in self.seeds(6):
            setup = self.whole_setup(rng)
            first = position = api.ok("start", start := self.start_body(rng, setup))
            bodies, events = list[Data](), list[Data]()
            while position["legal_moves"] and len(bodies) < 150:
                assert api.play(position) == position | {"events": []}, _differs(
                    "when its token is opened again"
                )
                move = pick_listed(rng, position) | {"player": position["to_act"]}
                bodies.append(body := self.moves_body(rng, position, [move]))
                before, position = position, api.ok("moves", body)
                if self.offers("import"):
                    state = self.import_body(before, setup)
                    imported = api.ok("import", state | without(body, "token"))
                    assert without(imported, *own) == without(position, *own), _differs(
                        "after an import of its state"
                    )
                    assert imported["events"] == [
                        each | {"ply": 1} for each in position["events"]
                    ], _differs("in its events after an import of its state")
                # With secrets, each answer is for another seat.
                events += (api.ok("moves", body | sight) if sight else position)["events"]
            lists = [field for field in ("moves", "chance") if field in bodies[0]]
            joined: Data = {field: [x for body in bodies for x in body[field]] for field in lists}
            last = api.ok("moves", {"token": position["token"], **sight})
            at_once = api.ok("moves", {"token": first["token"], **joined, **sight})
            if sight and at_once["result"]:  # The end shows the private events too.
                events = at_once["events"]
            assert at_once == last | {"events": events}, _differs(
                "when the same moves come in one request"
            )
            if "chance" in start:
                joined["chance"] = start["chance"] + joined["chance"]
            replayed = api.ok("replay", {"setup": setup, **joined, **sight})
            expected = last | {"events": first["events"] + events}
            assert without(replayed, "game_id", "token") == without(expected, "game_id", "token"), (
                _differs("when its record is replayed")
            )
            assert position["game_id"] == first["game_id"] != replayed["game_id"], (
                "A game must keep its id, and a replay get another. That is the referee's fault."
            )

    def test_a_refused_list_names_its_move_and_rule(self) -> None:
        for rng in self.seeds(3):
            record = self.some_record(rng, 30)
            index = rng.randrange(len(record["moves"]))
            record["moves"][index]["player"] = "Nobody"
            problem = self.api.refused("replay", record)
            assert (problem["code"], problem["move_index"]) == ("not_your_turn", index), (
                f"Move {index} is by a stranger, but the record is refused otherwise: {problem}."
            )
            path, _, rule = problem["type"].partition("#")
            assert rule == problem["rule"], f"A refusal of {problem['rule']} links to {rule}."
            assert rule in [each["id"] for each in self.api.client.get(path).json["rules"]], (
                f"A refusal cites {rule}, which is not among the `rules`."
            )

    def test_list_moves_picks_the_types(self) -> None:
        for rng in self.seeds(8):
            record = self.some_record(rng, rng.randint(0, 90))
            legal = self.api.ok("replay", record)["legal_moves"]
            for types in [[], *([type] for type in {move["type"] for move in legal})]:
                listed = self.api.ok("replay", record | {"list_moves": types})["legal_moves"]
                assert listed == [move for move in legal if move["type"] in types], _differs(
                    f"in its legal moves when only {types} are asked for"
                )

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
                is_listed = move in position["legal_moves"]
                is_taken = answer.status_code == 200 or answer.json["code"] == "chance_needed"
                assert is_taken == is_listed and answer.status_code in (200, 422), (
                    f"{move} is {'' if is_listed else 'not '}among the legal moves, "
                    f"but gets {answer.status_code}: {answer.json.get('detail', 'it is taken')}"
                )

    def test_language_and_include_change_no_id_or_token(self) -> None:
        for rng in self.seeds(3):
            record = self.some_record(rng, 60)
            last = self.api.ok("replay", record)
            for route, body in [
                ("replay", record),
                ("import", self.import_body(last, record["setup"])),
                ("moves", self.moves_body(rng, last, last["legal_moves"][:1])),
            ]:
                for language in languages()[1:] if self.offers(route) else ():
                    english = self.api.ok(route, body)
                    asked = {"language": language, "include": ["played", "labels", "breakdown"]}
                    other = self.api.ok(route, body | asked)
                    assert len(other.pop("labels")) == len(other["legal_moves"]), (
                        "There must be a label for each legal move."
                    )
                    assert len(other.pop("played")) == len(body.get("moves", [])), (
                        "`played` must have each move that was sent."
                    )
                    sums = [sum(p["amount"] for p in e["parts"]) for e in other.pop("breakdown")]
                    assert sums == [each["final_score"] for each in other["standings"]], (
                        "The parts in `breakdown` must sum to each `final_score`."
                    )
                    assert wordless(other) == wordless(english), (
                        f"The game differs in the language {language}. Translate only `text`, "
                        "prompts, labels and refusals, and keep no translation in the state."
                    )
                    assert not english.keys() & {"played", "labels", "breakdown"}, (
                        "`played` or `labels` come unasked. That is the referee's fault."
                    )
                    self._check_translation(english, other)

    def _check_translation(self, english: Data, other: Data) -> None:
        """A game need not have one."""

    def test_a_review_rates_every_choice(self) -> None:
        for rng in self.seeds(1):
            record, plies, after = self.some_record(rng, 12), list[Data](), 0
            while after is not None:
                with failing_as("A review fails. It needs `rate`, or else `final_scores`."):
                    part = self.api.ok("review", record | {"after": after})
                plies, after = plies + part["plies"], part["next_after"]
            assert [each["ply"] for each in plies] == list(range(1, len(record["moves"]) + 1)), (
                "A review must rate each move of the record once."
            )
            assert all(each["loss"] == 0 for each in plies if each["best"] == each["notation"]), (
                "A review finds a loss in the best move. `rate` must give finite numbers."
            )

    def test_a_picture_keeps_names_as_text(self) -> None:
        for rng in self.seeds(2) if self.offers("picture") else ():
            record = self.some_record(rng, 200)
            seats = range(len(record["setup"]["players"]))
            record["setup"]["players"] = [f'<&"{seat}<script>' for seat in seats]
            token = {"token": self.api.ok("replay", record)["token"]}
            with failing_as("`draw` must give well-formed SVG. Write names with `text`."):
                picture = ElementTree.fromstring(self.api.send("picture", token).text)
            assert not [each for each in picture.iter() if each.tag.endswith("script")], (
                "The picture has a script. `draw` must write names with `text`, which escapes them."
            )
            with failing_as("What `draw` gives cannot be made a PNG."):
                png = self.api.send("picture.png", token | {"width": 200})
            assert png.data.startswith(b"\x89PNG"), f"The picture gives no PNG: {png.json}."
            layout = self.api.ok("layout", token)
            for spot in layout["spots"]:
                assert 0 <= spot["x"] <= layout["width"] and 0 <= spot["y"] <= layout["height"], (
                    f"The spot {spot['id']} lies outside the width and height of its `plan`."
                )

    def test_the_document_has_each_route_with_an_example(self) -> None:
        paths = self.api.client.get("/openapi.json").json["paths"]
        routes = [rule.rule for rule in self.api.client.application.url_map.iter_rules()]
        own = [re.sub("<(.*?)>", r"{\1}", path) for path in routes if f"/{self.served.id}/" in path]
        assert own, f"The server has no route for {self.served.id}."
        for path in own:
            successes = [next(iter(each["responses"].values())) for each in paths[path].values()]
            answers = [answer for each in successes for answer in each.get("content", {}).values()]
            is_shown = answers and all("example" in answer for answer in answers)
            assert is_shown, f"The OpenAPI document has no example for {path}."

    def test_another_process_gives_the_same_answers(self) -> None:
        requests: list[tuple[str, Data]] = []
        for rng in self.seeds(6):
            record = self.some_record(rng, rng.randint(0, 80))
            # Or a short game would only ever be seen at its end.
            record = cut_short(self.rules, record, rng.randint(0, len(record["moves"])))
            token = {"token": self.api.ok("replay", record)["token"]}
            requests += [("replay", record), ("moves", token), ("picture", token)]
            requests += [("suggest", token | {"level": x, "count": 5}) for x in ("easy", "strong")]
        requests = [(route, body) for route, body in requests if self.offers(route)]
        with failing_as("Another process must be able to import the game's class by its name."):
            job = pickle.dumps((self.game, requests))
        elsewhere = subprocess.run(
            [sys.executable, "-c", _ELSEWHERE],
            input=job,
            env=os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
        )
        assert elsewhere.returncode == 0, (
            f"The game fails in another process:\n{elsewhere.stderr.decode(errors='replace')}"
        )
        for (route, body), there in zip(requests, json.loads(elsewhere.stdout), strict=True):
            assert there == self.api.send(route, body).text, (
                f"`{route}` answers differently in another process. Nothing may depend on the "
                f"order of a set, or on `hash` or `id`. {PURE}"
            )
