"""What @pify/todo did in pi: `/todos`, and a list that it kept in the session."""

from punchlist.formats import pify
from punchlist.tools.pi_extension import PiExtension
from punchlist.tools.pify.tools import next_text, status_text

EXTENSION = PiExtension(
    package=r"pify\w*[/\\-]todo",
    todos_default="status",
    todos_texts={"status": status_text, "next": next_text},
    list_on_branch=lambda entries, leaf: pify.plans(entries, leaf).get("pify"),
)
