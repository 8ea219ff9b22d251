"""Tasks, legal changes, the window and errors. No I/O and no clock."""
