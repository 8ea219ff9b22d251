"""The task list that an AI agent can't lose, can't fake and can share.

    with punchlist.connect() as store:
        plan = store.task_list("release")
        plan.add("Build the wheel", check="ls dist/*.whl")

Only the names in `__all__`, and the modules under `punchlist.frameworks`, are public.
"""

from typing import TYPE_CHECKING, Any

__version__ = "0.2.0"
__all__ = [
    "CheckFailed",
    "Counts",
    "Event",
    "InvalidInput",
    "ListInfo",
    "MissingExtra",
    "NotFound",
    "Note",
    "PunchlistError",
    "Refused",
    "Store",
    "StoreError",
    "Task",
    "TaskList",
    "connect",
]

if TYPE_CHECKING:
    from punchlist.connecting import connect
    from punchlist.core.errors import (
        CheckFailed,
        InvalidInput,
        MissingExtra,
        NotFound,
        PunchlistError,
        Refused,
        StoreError,
    )
    from punchlist.core.model import Counts, Event, ListInfo, Note, Task
    from punchlist.lists.store import Store
    from punchlist.lists.task_list import TaskList
else:

    def __getattr__(name: str) -> Any:
        """Load a public name on first use, so that a hook pays only for what it needs."""
        from importlib import import_module

        if name in __all__:
            for home in (
                "core.errors",
                "core.model",
                "lists.store",
                "lists.task_list",
                "connecting",
            ):
                if hasattr(module := import_module(f"punchlist.{home}"), name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module 'punchlist' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
