"""Matches: games whose one true position the referee keeps, for players who trust nobody else."""
