"""Lets a language model play any game or score a table, over MCP: python agent.py SERVER"""

import sys
from collections.abc import Callable
from functools import wraps

from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from referee_client import Referee, RefereeError, UntypedGame, in_words

referee = Referee(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
server = MCPServer("referee", log_level="WARNING")
started: dict[str, UntypedGame] = {}


def tool(function: Callable[..., object]) -> None:
    @server.tool(structured_output=False)
    @wraps(function)
    def with_reasons(**arguments: object) -> object:
        try:
            return function(**arguments)
        except RefereeError as error:  # A refusal's text has its code, its rule and its reason.
            raise ToolError(str(error)) from error
        except KeyError as error:
            raise ToolError(f"Start a game of {error} first.") from error


@tool
def about(game: str = "") -> object:
    """List the games. Given one's id, give its rules, and example counts for each kind of score."""
    api = referee.game(game)
    return [api.rules().to_dict(), api.score_examples()] if game else referee.games().to_dict()


@tool
def start(game: str, setup: dict[str, object]) -> str:
    """Start a game, as with {"players": ["Ann", "Bob"]}. A "viewer" sees only that one's hand."""
    started[game] = referee.game(game).start(setup, include=["labels"])
    return in_words(started[game].position)


@tool
def play(game: str, moves: str = "", whole: bool = False) -> str:
    """Make typed moves, separated by commas, or none to look. With `whole`, nothing is left out."""
    return in_words(started[game].play(moves), limit=None if whole else 2000)


@tool
def picture(game: str) -> Image:
    """Show the board, with the names of its spots."""
    return Image(data=started[game].png(), format="png")


@tool
def score(game: str, kind: str, counts: dict[str, object]) -> object:
    """Score a table with real pieces. `about` has an example of the counts for each kind."""
    return referee.game(game).score(kind, counts)


server.run()
