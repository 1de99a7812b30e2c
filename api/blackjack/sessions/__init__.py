"""A session is what is locked, changed and stored as a unit: a game played alone (`Solo`) or a shared `Room`."""
