"""Rules that one earlier tool has and the others lack."""
