"""Seeded random requests for the score routes: sound ones, unlikely ones, and faulty ones."""

from tests.support.api import ROCKET, YUKON

NAMES = ["Ann", "Bob", "Zoë", "İpek", "שרה", "鉄道", "Straße", "<b>Cas", "🚂 Dee", "a/b~c"]
GOODS = ["steel", "textiles", "brewing", "leather"]
HELD = {"city": "tokens", "town": "stations", "merger": "shares"}
WRONG = [None, -1, 1.5, 10**12, "", "ann", "Nobody", "a\tb", "\ud800", "x" * 41, True, [], {"a": 1}]


def random_request(random):
    """A path and a body."""
    names = random.sample(NAMES, random.randint(1, 6))
    kind = random.choice(["sheet", "sheet", "sheet", "final", "claims", *HELD])
    if kind == "claims":
        game, kind = YUKON, "final"
        claims = (random.choices([1, 2, 3, 4, 6], k=random.randint(0, 9)) for _ in names)
        body = {"players": [{"name": name, "claims": next(claims)} for name in names]}
    else:
        game, body = ROCKET, _rocket(random, kind, names)
        body["options"] = {
            "rounding": random.choice([1, 500, 1000]),
            "tokens_second_prize": random.random() < 0.5,
        }
    body["language"] = random.choice(["en", "nl", "nl-BE"])
    if random.random() < 0.3:
        _spoil(random, body)
    return f"/v1/games/{game}/score/{kind}", body


def _count(random):
    return random.choice([0, 0, 1, 1, 2, 2, 3, 5, random.randint(0, 40)])


def _rocket(random, kind, names):
    if kind == "sheet":
        kinds = random.choices(list(HELD), k=random.randint(0, 6))
        entries = [{"type": each, **_rocket(random, each, names)} for each in kinds]
        final = {"final": _rocket(random, "final", names)} if random.random() < 0.6 else {}
        return {"players": list(names), "entries": entries, **final}
    if kind in HELD:
        places = {} if kind == "city" else {"places": 1 + _count(random)}
        return {"players": [{"name": name, HELD[kind]: _count(random)} for name in names], **places}
    lines = random.sample(["Midland", "Great Western", "Lijn 3"], random.randint(0, 3))
    tallies = {"tokens": GOODS, "stations": lines, "shares": lines}
    return {
        "lines": [{"name": line, "places": 1 + _count(random)} for line in lines],
        "players": [
            {"name": name, "money": 500 * _count(random), "passengers": _count(random)}
            | {field: {key: _count(random) for key in keys} for field, keys in tallies.items()}
            for name in names
        ],
    }


def _spoil(random, part):
    """Put a wrong value or an unknown field somewhere in it."""
    key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
    if part[key] and isinstance(part[key], dict | list) and random.random() < 0.8:
        _spoil(random, part[key])
    elif isinstance(part, dict) and random.random() < 0.2:
        part[f"{key}z"] = part.pop(key)
    else:
        part[key] = random.choice(WRONG)
