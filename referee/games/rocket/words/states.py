"""What can be wrong with an imported state."""

from referee.core.language import number
from referee.games.rocket.words import pieces, say


def city_twice(city: str) -> str:
    return say('The city "{city}" is listed twice.', city)


def city_missing(city: str) -> str:
    return say('The city "{city}" is missing.', city)


def too_many_stations(supply: int) -> str:
    return say("A player has {stations} (SR-1.2).", pieces.stations(supply))


def holds_place(hex: str, place: str, rule: str) -> str:
    return say("{hex} holds {place} ({rule}).", hex, place, rule)


def holds_station(hex: str) -> str:
    return say("{hex} already holds a station (SR-4.2).", hex)


def next_to_station(hex: str, other: str) -> str:
    return say("{hex} is next to the station on {other} (SR-4.3).", hex, other)


def too_many_tokens(good: str, city: str) -> str:
    return say("The players hold more {good} from {city} than it has.", pieces.good(good), city)


def line_twice(line: str) -> str:
    return say('The line "{line}" is listed twice.', line)


def shares_of_merged_line() -> str:
    return say("Nobody keeps shares of a merged line (SR-8.3).")


def line_missing(line: str) -> str:
    return say('The line "{line}" is missing.', line)


def merged_into_itself() -> str:
    return say("A line cannot merge into itself, directly or through others.")


def survivor_needed() -> str:
    return say("Must name the line that this one joined.")


def merged_with_locomotive() -> str:
    return say("A merged line has no locomotive (SR-8.1).")


def merged_without_track() -> str:
    return say("A merged line has laid at least one tile (SR-8.1).")


def not_merged() -> str:
    return say("Must be null, as the line has not merged.")


def locomotive_needed() -> str:
    return say("A line that has not merged has a locomotive.")


def holds_rail(hex: str) -> str:
    return say("{hex} already holds a rail (SR-5.2).", hex)


def gap(last: str, hex: str) -> str:
    return say("There is a gap between {last} and {hex} (SR-5.1).", last, hex)


def sharp_turn(last: str, hex: str) -> str:
    return say("From {last} to {hex} is a turn of more than 60 degrees (SR-5.1).", last, hex)


def merged_with_pile() -> str:
    return say("A merged line has no pile (SR-8.3).")


def shares_missing(pile: int, held: int, supply: int) -> str:
    return say(
        "The pile has {pile} and the players {held}, but a line has {shares}.",
        number(pile),
        number(held),
        pieces.shares(supply),
    )


def too_many_tiles(tiles: int, supply: int) -> str:
    return say(
        "The lines have laid {tiles} tiles, and the supply has {supply}.",
        number(tiles),
        number(supply),
    )


def not_next_to_survivor(line: str) -> str:
    return say("The last tile is not next to {line} (SR-8.1).", line)


def would_have_merged(hex: str) -> str:
    return say("{hex} is next to another line's rail, so the two would have merged (SR-8.1).", hex)


def would_be_isolated() -> str:
    return say("This line can reach no new place and no merger, so it is isolated (SR-9.1).")


def nothing_extended_yet() -> str:
    return say("Must be null until the first action is settled.")


def veto_and_phase() -> str:
    return say("There is a veto if, and only if, the phase is veto_call or veto_bid.")


def still_on_start_town() -> str:
    return say("That line has not left its start town.")


def play_goes_on() -> str:
    return say("Tiles are left and two lines offer shares: play goes on (SR-10.1).")


def mover_lacks_share() -> str:
    return say("The mover lacks the share that extending gives (SR-5.5).")


def no_say(player: str) -> str:
    return say("{player} has no say at this point (SR-6.1 to SR-6.3).", player)


def bid_before_call() -> str:
    return say("There is no bid before a veto is called (SR-6.1).")


def bidder_out_of_order() -> str:
    return say("The bidder must come before the player who is asked, from the mover's left.")


def cited(refusal: str, rule: str) -> str:
    return say("{refusal} ({rule}).", refusal.removesuffix("."), rule)
