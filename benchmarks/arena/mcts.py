"""OpenSpiel's Monte Carlo tree search, as a bot for the example game of Dots and Boxes."""

import random

import pyspiel

from referee.core.rules.protocol import AnyPosition, AnyRules

SIMULATIONS = 1000
# As in OpenSpiel's own example of this bot.
_EXPLORATION, _ROLLOUTS, _MEGABYTES = 2, 1, 1000


def mcts(_game: AnyRules, position: AnyPosition) -> str:
    grid, paper = position.board.data, position.table
    lines = list(grid.lines())  # OpenSpiel numbers them in this order too.
    game = pyspiel.load_game("dots_and_boxes", {"num_rows": grid.rows, "num_cols": grid.columns})
    state = game.new_initial_state()
    for line, seat in paper.lines.items():
        assert state.current_player() == seat
        state.apply_action(lines.index(line))
    seed = random.getrandbits(31)
    playouts = pyspiel.RandomRolloutEvaluator(_ROLLOUTS, seed)
    bot = pyspiel.MCTSBot(
        game, playouts, _EXPLORATION, SIMULATIONS, _MEGABYTES, solve=True, seed=seed, verbose=False
    )
    return f"draw {lines[bot.step(state)]}"
