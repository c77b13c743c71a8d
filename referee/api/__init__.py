"""The HTTP API. `referee.api.app.create_app` makes it."""
