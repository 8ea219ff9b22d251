"""TPipe's TodoList API, in snake_case. Only `Pipe.execute` needs the `tpipe` extra."""

from punchlist.frameworks._tpipe.bank import ContextBank
from punchlist.frameworks._tpipe.pipe import BedrockPipe, Pipe
from punchlist.frameworks._tpipe.records import (
    ConverseData,
    ConverseHistory,
    ConverseRole,
    MultimodalContent,
    TodoList,
    TodoListTask,
    TodoTaskArray,
)
from punchlist.frameworks._tpipe.working import awork_through, work_through

__all__ = [
    "BedrockPipe",
    "ContextBank",
    "ConverseData",
    "ConverseHistory",
    "ConverseRole",
    "MultimodalContent",
    "Pipe",
    "TodoList",
    "TodoListTask",
    "TodoTaskArray",
    "awork_through",
    "work_through",
]
