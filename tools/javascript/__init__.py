"""Linting and type checks for the JavaScript and TypeScript that `exempt.txt` does not list."""
