"""Names as people type them: matching them, and refusing new ones."""
