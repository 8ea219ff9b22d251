"""The list and the task that an address names."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Path, Request
from pydantic import BeforeValidator

from punchlist.core import limits, values
from punchlist.lists.backing import Backing, Binding, person

LIST = "/lists/{list}"
TASK = f"{LIST}/tasks/{{id}}"


async def _backing(request: Request) -> Backing:
    backing: Backing = request.app.state.backing
    return backing


TheStore = Annotated[Backing, Depends(_backing)]


async def _binding(
    backing: TheStore, name: Annotated[str, Path(alias="list", examples=["main"])]
) -> Binding:
    name = values.name(unquote(name, errors="surrogateescape"), "list")
    return Binding(backing, name, person()._replace(remote=True))


def _task_id(text: str) -> int:
    return values.task_id(unquote(text))


TheList = Annotated[Binding, Depends(_binding)]
TaskId = Annotated[int, Path(alias="id", ge=1, le=limits.LARGEST_ID), BeforeValidator(_task_id)]
