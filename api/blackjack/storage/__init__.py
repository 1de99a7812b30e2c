"""Where games, rounds and players are kept: SQLite, PostgreSQL or memory, behind one set of statements."""
