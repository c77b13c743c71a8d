"""Majorities, payouts, and the score of a physical table."""
