"""What happens to every request before and after Flask, where it costs less than in hooks."""
