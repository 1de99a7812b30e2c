"""Players: who they are, and what makes a name, a password and a token."""
