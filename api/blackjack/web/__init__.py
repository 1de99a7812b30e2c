"""The HTTP API: routes, errors and limits, and the one place where a game becomes JSON."""
