"""Parses and validates input for the API and the command line. It accepts many spellings, and errors name the field."""
