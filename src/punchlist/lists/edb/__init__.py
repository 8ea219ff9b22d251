"""Where edb-todo kept its tasks and settings, which its users expect to go on working."""
