"""`punchlist ui`, on Textual."""
