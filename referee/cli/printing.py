"""Printing text that others wrote."""

import sys

import click


def say(line: str, *, err: bool = False) -> None:
    """Print a line. Its text cannot steer the terminal, or fail in its encoding."""
    encoding = getattr(sys.stderr if err else sys.stdout, "encoding", None) or "utf-8"
    click.echo(
        line.translate(_ESCAPES).encode(encoding, "backslashreplace").decode(encoding), err=err
    )


# Control characters, and those that change the direction of the text after them. The marks with
# which the referee sets a right-to-left name apart go through.
_ESCAPES = {
    code: f"\\u{code:04x}"
    for code in (*range(0x20), *range(0x7F, 0xA0), *range(0x2028, 0x202F), 0x2066, 0x2067)
    if code != 0x202C
}
