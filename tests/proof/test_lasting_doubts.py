"""A model can't shed a doubt, or weaken a test where no check is looking."""

import pytest

from punchlist.core import editing, lifecycle
from punchlist.core.errors import Refused
from tests.proof.support import (
    GREEN,
    MENDED,
    RED,
    TEST_DOUBLE,
    TESTS,
    UNITTEST,
    commit,
    said,
    write,
)

DELETED = {TESTS: TEST_DOUBLE}


@pytest.fixture
def doubted(session):
    commit(RED)
    assert session.does(DELETED).proof == "doubtful"
    return session


def needs(session):
    return [(need["kind"], need["task"]) for need in session.plan.report()["needs_you"]]


def test_a_model_cannot_change_a_doubted_tasks_check(doubted):
    for _ in ("completed", "started again"):
        with pytest.raises(Refused, match="Only a person can change the check"):
            doubted.model.does(editing.edit, 1, check=None)
        doubted.model(start=1)
    assert doubted.plan.edit(1, check="true").proof is None


def test_a_doubt_outlasts_a_restart_and_a_cancellation_until_it_is_accepted(doubted):
    doubted.model(start=1)
    assert needs(doubted) == [("doubt", 1)]
    doubted.model.does(lifecycle.cancel, 1, "A duplicate")
    doubted.model(goal="Another job", add=["Something else"])
    doubted.plan.accept(1, "Let it go")  # That settles only its removal.
    assert needs(doubted) == [("doubt", 1)]
    task = doubted.plan.accept(1)
    assert (task.status, task.verified, needs(doubted)) == ("cancelled", False, [])


def test_a_doubt_goes_once_the_work_is_mended(doubted):
    doubted.model(start=1)
    write({**RED, "calc.py": MENDED})
    assert (doubted.done().proof, needs(doubted)) == ("proven", [])


def test_a_test_that_is_deleted_under_another_check_counts_against_its_own(session):
    commit({**RED, "tests/test_other.py": TEST_DOUBLE})
    first = session.does({**DELETED, "other.py": ""}, f"{UNITTEST} tests.test_other")
    assert "that its check was not seen to run: test_add" in said(first)
    second = session.does({"notes.txt": "Mended"})
    assert second.proof == "doubtful" and "earlier work on #1" in said(second)
    assert "each task that is named" in session.plan.report()["needs_you"][0]["advice"]
    session.model(start=2)
    assert "earlier work on #1" in said(session.done()) and needs(session) == [("doubt", 2)]


def test_a_test_that_is_deleted_before_the_start_is_told_once(session):
    commit(RED)
    write(DELETED)
    assert "before it began, in no task: test_add" in said(session.does({"one.txt": ""}))
    assert said(session.does({"two.txt": ""})) == ""


def test_waiting_after_a_refusal_shows_the_person_its_cause(session, cli):
    commit(RED)
    session.start(pinned=True)
    write(DELETED)
    assert session.model.refused(done=[1]).code == "goalposts_moved"
    session.model.does(lifecycle.wait, 1, "The test is wrong")
    assert "test_add still fails as it was written" in cli("report")


def test_a_diff_names_a_task_that_began_before_it_and_is_still_under_way(session):
    commit(GREEN)
    session.start(check=None)
    session.does({"notes.txt": ""}, None)
    assert session.plan.diff(2).shared_with == [1]
    session.plan.complete(1)
    session.does({"more.txt": ""}, None)
    assert session.plan.diff(3).shared_with == []
