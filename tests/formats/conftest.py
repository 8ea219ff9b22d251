import pytest

import punchlist
from tests.support import Model


@pytest.fixture
def memory():
    with punchlist.connect(":memory:") as store:
        yield store


@pytest.fixture
def work(memory):
    """The list `main`, for a person, where the database doesn't matter."""
    return memory.task_list()


@pytest.fixture
def agent(memory):
    """The same list, for a model."""
    return Model(memory)
