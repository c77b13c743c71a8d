"""The operations. They come from the registry, and name no game."""
