"""Seeded games between the bots and baseline opponents: `python -m benchmarks.arena`."""
