"""Coding agents: a file for each, to translate its events and wire its settings."""
