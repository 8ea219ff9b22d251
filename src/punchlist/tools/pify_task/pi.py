"""What @pify/task did in pi: `/tasks`, and a list that it kept in the session."""

from punchlist.formats import pify
from punchlist.tools.pi_extension import PiExtension, ToolCommand

EXTENSION = PiExtension(
    package=r"pify\w*[/\\-]task",
    commands={"tasks": ToolCommand("Show the task graph", "task_list")},
    list_on_branch=lambda entries, leaf: pify.plans(entries, leaf).get("pify-task"),
)
