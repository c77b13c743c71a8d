"""Keeping paths out of what gunicorn and waitress log, since a match's id lets anyone watch it.

These are filters, and no `logger_class` of gunicorn's: so they hold under a host's own settings,
and leave `--statsd-host` working, which needs gunicorn's own class.
"""

import logging

# How the lines begin that go on to quote a path, or the bytes of a request, with any key in them.
_QUOTING = (
    "Error handling request",
    "Invalid request",
    "Ignored premature client disconnection",
    "Exception while serving",
    "Client disconnected while serving",
)
_METHOD_AND_PATH = "%s %s"  # gunicorn's line for each request, at the level `debug`.


def hide_paths() -> None:
    logging.getLogger("gunicorn.access").addFilter(_drop)
    for name in ("gunicorn.error", "waitress"):
        logging.getLogger(name).addFilter(_cut_quotes)


def _drop(_: logging.LogRecord) -> bool:
    return False


def _cut_quotes(record: logging.LogRecord) -> bool:
    for beginning in _QUOTING:
        if str(record.msg).startswith(beginning):
            record.msg, record.args = f"{beginning} (not shown).", ()
    return record.msg != _METHOD_AND_PATH
