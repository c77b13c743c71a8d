"""Matches on each database: moving, being watched, being stored, and webhooks."""
