"""Storage for games, rounds and players: SQLite, PostgreSQL or memory, behind one set of statements."""
