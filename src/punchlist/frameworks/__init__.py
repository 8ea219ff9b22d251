"""Python agent frameworks: a module for each. Importing this package loads none of them."""

import os
from collections.abc import Awaitable, Callable, Sequence
from typing import Literal, TypedDict

from punchlist.core.model import Event, Task
from punchlist.lists.store import Store
from punchlist.lists.task_list import TaskList

__all__ = ["Options", "Policy"]


class Policy(TypedDict, total=False):
    """Changes to what the dialect tells the model, and when. It is a plain dict."""

    mute: Sequence[str]  # Messages to switch off, by name, or "all".
    continues: Literal["working", "planning", "open"]  # Which early stops are continued.
    max_stalls: int  # Continuations in a row without progress.
    max_continuations: int  # Continuations for one prompt.
    nudge_after: int  # Tool calls since the list was touched.
    writing_tools: Sequence[str]  # The program's tools whose use counts as work on a task.


class Options(TypedDict, total=False):
    """What every adapter takes. A plain callback runs in a thread, an async one on your loop."""

    store: Store | str | os.PathLike[str] | None  # Default: the project's.
    # Default: a list for each conversation. A function is given the conversation's id.
    task_list: TaskList | str | Callable[[str], TaskList | str] | None
    dialect: str | Sequence[str]
    policy: Policy | None
    verifier: Callable[[Task], bool | str | Awaitable[bool | str]] | None
    on_change: Callable[[TaskList, Event], object] | None
