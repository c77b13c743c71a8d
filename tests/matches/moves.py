"""Moves that are legal early in a game on the bundled boards."""

STEEL = {"type": "take_token", "city": "derby", "good": "steel"}
MIDLAND = {"type": "extend", "line": "mr", "hex": "G6"}
ONWARD = {"type": "extend", "line": "mr", "hex": "F5"}
PASS, CALL, ROLL = {"type": "pass"}, {"type": "call_veto"}, {"type": "roll"}
STARTS = [{"type": "start", "field": field} for field in ("C1.12", "E7.6")]


def place(hex):
    return {"type": "place_station", "hex": hex}


def idling(plies):
    """Two players who move their stations to and fro."""
    there_and_back = [
        {"type": "move_station", "from_hex": a, "hex": b}
        for a, b in [("C4", "C5"), ("C5", "C4"), ("K7", "K8"), ("K8", "K7")]
    ]
    return [place("C4"), STEEL, STEEL, place("K7"), *there_and_back * (plies // 4)][:plies]


def computer(player, level="easy"):
    return {"player": player, "level": level}
