"""Scoring a physical table from counts alone, with no board and no token."""
