"""The rules library against python-chess: list the legal moves, and apply the next one."""

import random
import time
from statistics import median

import chess
import msgspec

from benchmarks.positions import whole_games
from benchmarks.report import heading, ratio, row
from referee.core.rules.protocol import AnyRules
from referee.games import GAMES

ROUNDS = 31


def _chess_games() -> list[list[chess.Move]]:
    rng, games = random.Random(1), []
    for _ in range(5):
        board = chess.Board()
        while len(board.move_stack) < 100 and (legal := list(board.legal_moves)):
            board.push(rng.choice(legal))
        games.append(board.move_stack)
    return games


def _chess_rate(games: list[list[chess.Move]]) -> float:
    boards = [chess.Board() for _ in games]
    began = time.process_time()
    for board, moves in zip(boards, games, strict=True):
        for move in moves:
            list(board.legal_moves)
            board.push(move)
    return sum(map(len, games)) / (time.process_time() - began)


def _rate(game: AnyRules) -> float:
    """A pass shares nothing with an earlier one but the board's tables, which hold no position."""
    games = [
        (
            game.start(msgspec.convert(record["setup"], game.SHAPES.setup))[0],
            [
                msgspec.convert(move | {"player": None}, game.SHAPES.move)
                for move in record["moves"]
            ],
        )
        for record in whole_games(game)
    ]
    legal_moves, apply = game.legal_moves, game.apply
    began = time.process_time()
    for position, moves in games:
        for move in moves:
            legal_moves(position)
            position, _ = apply(position, move)
    return sum(len(moves) for _, moves in games) / (time.process_time() - began)


def measure() -> None:
    heading("The library", "Game", "Steps a second", "python-chess", "Ratio")
    chess_games = _chess_games()
    for game in GAMES.values():
        ours, theirs = zip(
            *[(_rate(game), _chess_rate(chess_games)) for _ in range(ROUNDS)], strict=True
        )
        row(game.FACTS.name, f"{median(ours):,.0f}", f"{median(theirs):,.0f}", ratio(ours, theirs))
