"""Most tests share one server, which is slow to start, and each has a list of its own on it."""

from itertools import count

import pytest

from tests.server.serving import Served

_NUMBERS = count(1)


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("served")) as server:
        yield server


@pytest.fixture
def tasks(served):
    """This test's list, as a person at the server's machine has it."""
    return served.store.task_list(f"list-{next(_NUMBERS)}")


@pytest.fixture
def api(served, tasks):
    """The same list, over HTTP."""
    with served.api(tasks.name) as client:
        yield client
