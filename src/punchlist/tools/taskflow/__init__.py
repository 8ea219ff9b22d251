"""sherry_agent's TaskFlow, in which a list's tasks are steps that are given to child agents."""
