"""Bringing a file's plan into a list. Start with `importing`."""
