"""Markdown checklists: reading one, writing one, and ticking the boxes in a person's own."""
