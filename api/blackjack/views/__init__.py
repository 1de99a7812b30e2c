"""Replies, built from what a player may see. Nothing is ever removed from a fuller state."""
