"""Blackjack over HTTP, with casino rules, exact odds and a trainer."""

__version__ = "1.0.0"
