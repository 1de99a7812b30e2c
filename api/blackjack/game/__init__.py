"""The game itself: pure values and the moves between them. No I/O, no clock, standard library only."""
