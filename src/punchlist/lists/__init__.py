"""`TaskList`, the only door through which a task changes; sessions; finding things."""
