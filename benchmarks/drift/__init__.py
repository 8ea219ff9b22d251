"""Does a task list keep a real model on course? docs/study.md has the method."""
