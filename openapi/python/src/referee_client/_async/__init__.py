"""The hand-written layer. The build derives the sync client from it."""
