"""What `play` and `chart` draw, and the keys that `play` reads."""
