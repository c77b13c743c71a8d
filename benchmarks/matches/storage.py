"""The room that a match takes in the database, with its indexes."""

from sqlalchemy import NullPool, create_engine

from benchmarks.extremes import rocket_record
from benchmarks.matches.setting_up import keeping, match_path, new_match, on_each_database
from benchmarks.positions import whole_games
from benchmarks.report import row
from referee.games import rocket

COPIES, MOST_MOVES = 20, 4_990

_SQLITE_BYTES = (
    "SELECT (page_count - freelist_count) * page_size "
    "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)


def _bytes(url: str) -> int:
    url = url.replace("postgresql:", "postgresql+psycopg:")
    with create_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT").connect() as own:
        if url.startswith("sqlite"):
            return int(own.exec_driver_sql(_SQLITE_BYTES).scalar_one())
        own.exec_driver_sql("VACUUM FULL")  # Or room that is free for other rows would count.
        tables = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
        return int(own.exec_driver_sql(tables).scalar_one())


def _sizes(name: str, url: str) -> None:
    game, largest = max(whole_games(rocket), key=lambda each: len(each["moves"])), rocket_record()
    with keeping(url) as server:

        def growth(setup: object, requests: list[list[object]], copies: int) -> float:
            before = _bytes(url)
            for _ in range(copies):
                path, ply = match_path(new_match(server, rocket, setup=setup), "/moves"), 0
                for moves in requests:
                    server.post(path, {"ply": ply, "moves": moves, "list_moves": []})
                    ply += len(moves)
            return (_bytes(url) - before) / copies / 1000

        new_match(server, rocket)
        plies = len(game["moves"])
        whole = growth(game["setup"], [[move] for move in game["moves"]], COPIES)
        longest = growth(largest["setup"], [largest["moves"][:MOST_MOVES]], 1)
    row(name, f"{whole:,.0f} KB, for {plies} plies", f"{longest:,.0f} KB")


def measure() -> None:
    on_each_database(
        (_sizes, "Storage", "A whole game", f"{MOST_MOVES:,} moves on the largest board")
    )
