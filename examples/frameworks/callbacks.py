from pathlib import Path


def verify(task):
    """True passes a task. False, or the reason, refuses it."""
    if "NOTES.md" in task.content and not Path("NOTES.md").exists():
        return "NOTES.md does not exist."
    return True


def show(task_list, event):
    print(f"{task_list.name}: {event.summary}")
