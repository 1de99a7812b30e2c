"""The terminal interface of `blackjack play` and `blackjack chart`."""
