"""The list and the task that an address names."""

from typing import Annotated
from urllib.parse import unquote

from fastapi import Depends, Path, Request
from pydantic import BeforeValidator

from punchlist.core import limits, values
from punchlist.lists.context import ListContext, OpenStore, person
from punchlist.server.project import with_current_project

LIST = "/lists/{list}"
TASK = f"{LIST}/tasks/{{id}}"


async def _store(request: Request) -> OpenStore:
    return with_current_project(request.app.state.store)


TheStore = Annotated[OpenStore, Depends(_store)]


async def _ctx(
    store: TheStore, name: Annotated[str, Path(alias="list", examples=["main"])]
) -> ListContext:
    name = values.name(unquote(name, errors="surrogateescape"), "list")
    return ListContext(store, name, person()._replace(remote=True))


def _task_id(text: str) -> int:
    return values.task_id(unquote(text))


TheList = Annotated[ListContext, Depends(_ctx)]
TaskId = Annotated[int, Path(alias="id", ge=1, le=limits.LARGEST_ID), BeforeValidator(_task_id)]
