"""Running the app, and what every request gets whatever its route."""
