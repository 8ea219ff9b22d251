"""sherry_agent's todo list."""
