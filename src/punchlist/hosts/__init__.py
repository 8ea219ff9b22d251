"""Coding agents: a file for each, which translates its events. `setup/` wires its settings."""
