"""Telling a key's webhook of each change to its matches."""
