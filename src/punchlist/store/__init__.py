"""SQL and migrations. Every query is written once, for both databases."""
