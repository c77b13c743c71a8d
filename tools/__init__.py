"""Programs for working on the referee. They are not installed with it."""
