"""Talking to Redis without ever waiting long for it."""
