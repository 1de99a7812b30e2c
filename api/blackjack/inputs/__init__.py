"""What people send, read generously and refused by name. The API and the command share it."""
