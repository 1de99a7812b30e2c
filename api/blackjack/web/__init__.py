"""The HTTP API: routes, errors and limits."""
