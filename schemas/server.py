"""Answers that belong to no one game."""

from schemas.base import Shape
from schemas.containers import Items, Part
from schemas.scalars import Flag, Text, Total


class GameFacts(Shape):
    """A game that this server referees."""

    id = Text("The game's part of each path.")
    name = Text("The game's title.")
    min_players = Total("The fewest players.")
    max_players = Total("The most players.")
    rules_version = Total("The newest version of the rules.")
    boards = Items(Text("A board's id."), "The bundled boards.")
    secrets = Flag("Whether players may know what others do not, such as a hand.")


class GameList(Shape):
    """The games that this server referees."""

    games = Items(GameFacts, "The games.")


class Rule(Shape):
    """One numbered rule."""

    id = Text("The number that refusals and payouts cite, such as `SR-4.3`.")
    text = Text("The rule, in Markdown.")


class RuleList(Shape):
    """The rules of a game."""

    rules_version = Total("The version of these rules.")
    rules = Items(Rule, "The numbered rules, in order.")


class CacheHealth(Shape):
    """The cache, as the worker that answers sees it. No answer depends on it."""

    backend = Text("Known values: `redis`, `memory`, `off`.")
    state = Text("Known values: `up`, `down`, `full` (Redis refuses writes), `off`.")


class MatchesHealth(Shape):
    """The matches' database, as the worker that answers sees it. Only matches depend on it."""

    backend = Text("Known values: `postgresql`, `sqlite`, `off`.")
    state = Text("Known values: `up`, `down`, `off`.")


class Health(Shape):
    """Signs of life."""

    status = Text("Always `ok`.")
    cache = Part(CacheHealth)
    matches = Part(MatchesHealth)


class Fault(Shape):
    """One thing that is wrong with a request."""

    pointer = Text("A JSON Pointer into the body, or `/` and the name of a query parameter.")
    detail = Text("What is wrong there.")


class Problem(Shape):
    """An error, as in RFC 9457."""

    type = Text("For a refused move, a link to its rule on this server. Otherwise `about:blank`.")
    title = Text("A short summary.")
    status = Total("The HTTP status.")
    detail = Text("The cause, with its values. Its wording may change.")
    code = Text(
        "The stable name of the error: a refusal code from the rules, or one of `invalid_json`, "
        "`not_found`, `method_not_allowed`, `request_timeout`, `too_large`, `invalid_request`, "
        "`invalid_board`, `invalid_state`, `invalid_token`, `wrong_game`, `unsupported_version`, "
        "`ambiguous_move`, `unreadable_move`, `chance_needed`, `impossible_chance`, "
        "`rate_limited`, `bad_request`, `internal_error`, `busy`, and for matches "
        "`unauthorized`, `forbidden`, `seat_taken`, `stale_ply`, `roll_must_be_last`, "
        "`paused`, `proposal_open`, `too_many_proposals`, `cannot_preview`, `not_over`, "
        "`not_started`, `matches_off`, `webhooks_off`, `store_unavailable`."
    )
    errors = Items(Fault, "The first 100 faults of a request, board or state.", optional=True)
    rule = Text("The rule that a refused move breaks, such as `SR-4.3`.", optional=True)
    move_index = Total("Which of the request's moves was refused, from 0.", optional=True)
    current_ply = Total("With `stale_ply`: the ply that the match is at.", optional=True)
    candidates = Items(
        Text("A full form."), "For an unclear typed move: up to 20 legal ones.", optional=True
    )
