"""All matches as a file, for a backup or a move to another database."""
