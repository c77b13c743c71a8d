"""What all games share. Nothing here knows the web, a clock or a random source."""
