"""Which reader or writer a file needs."""

from collections.abc import Callable, Mapping, Sequence

from punchlist.core.model import ListInfo, Task
from punchlist.core.plan import Plan
from punchlist.formats import markdown
from punchlist.formats.decoding import decode
from punchlist.formats.files import read_bytes

WRITERS: Mapping[str, Callable[[ListInfo, Sequence[Task]], str]] = {"markdown": markdown.write}


def read_plans(path: str, source: str) -> list[Plan]:
    """The plans in a file. `source` is how the tasks will remember it."""
    return [markdown.read(decode(read_bytes(path), path), source)]
