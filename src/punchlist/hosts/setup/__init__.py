"""`punchlist setup`: what each host's settings need, and making and undoing those edits."""
