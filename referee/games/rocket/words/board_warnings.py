"""What a board may have, but probably has by mistake."""

from referee.games.rocket.words import pieces, plural, say


def cut_off(hex: str, hexes: int) -> str:
    return plural(
        "Nothing joins {hex} to the rest of the board.",
        "Nothing joins the {count} hexes round {hex} to the rest of the board.",
        hexes,
        hex,
    )


def hole(hex: str) -> str:
    return say("{hex} is missing, and all six hexes round it are there.", hex)


def supply(part: str) -> str:
    return {
        "tracks": say("Track tiles"),
        "shares": say("Shares of each line"),
        "stations": say("Stations of each player"),
        "passengers": say("Passengers"),
    }[part]


def lines() -> str:
    return say("Lines")


def places(kind: str) -> str:
    return {"start": say("Start towns"), "city": say("Cities"), "town": say("Railway towns")}[kind]


def tokens(good: str) -> str:
    return say("Tokens of {good}", pieces.good(good))


def tokens_in(city: str) -> str:
    return say("Tokens in {city}", city)
