"""Turns for a scripted model, and ways to read what it was sent."""

from itertools import pairwise

from examples.frameworks.scripted import Call, tasks

LOOK = [Call("look", {})]
RESTORED = "[punchlist] Your task list as it stands"
CONTINUED = "[punchlist] Not finished"


def plan(*contents, **more):
    return tasks(goal="Ship it", add=[{"content": content} for content in contents], **more)


def told(request, opening="[punchlist]"):
    return [text for role, text in request.messages if role == "user" and opening in text]


def replies(request):
    return [text for role, text in request.messages if role == "tool"]


def statuses(task_list):
    return [task.status for task in task_list.tasks()]


def assert_only_appended(requests):
    assert len({(request.system, request.tools) for request in requests}) == 1
    for earlier, later in pairwise(requests):
        assert later.messages[: len(earlier.messages)] == earlier.messages
