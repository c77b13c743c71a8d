"""gunicorn reads this file by itself. `referee serve` uses the same settings."""

from referee.server.running import gunicorn_options
from referee.service.settings import Settings

globals().update(gunicorn_options(Settings.read(), "0.0.0.0"))
