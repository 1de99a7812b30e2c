"""Builds replies from what a player may see, rather than by removing secrets from the full state."""
