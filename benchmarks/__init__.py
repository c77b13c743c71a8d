"""Measurements of the referee: its speed, and the strength of its bots."""
