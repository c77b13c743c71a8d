"""The rules of a match, as pure functions from a match to a change."""
