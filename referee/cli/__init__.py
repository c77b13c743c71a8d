"""The `referee` command."""

import click

from referee import __version__
from referee.cli import arena, matches, records, server


@click.group(
    commands=[
        server.serve,
        server.openapi,
        records.replay,
        records.review,
        arena.arena,
        matches.matches,
    ]
)
@click.version_option(__version__)
def main() -> None:
    """A referee for board games."""
