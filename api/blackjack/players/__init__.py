"""Players: their names, passwords, tokens, records and progress."""
