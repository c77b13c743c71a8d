"""What the rules of every game are built from, and the protocol that they meet."""
