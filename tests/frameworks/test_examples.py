"""The examples run, and the manual shows them as they are."""

import runpy

import pytest

import punchlist
from tests.frameworks.drivers import EXAMPLES
from tests.support import REPOSITORY

AGENTS = ["pydantic_ai", "langchain", "openai_agents", "amplifier", "a_loop"]


@pytest.fixture
def printed_by(monkeypatch, capsys):
    def run(name):
        runpy.run_path(str(EXAMPLES / f"with_{name}.py"), run_name="__main__")
        return capsys.readouterr().out

    monkeypatch.syspath_prepend(EXAMPLES)
    return run


@pytest.mark.parametrize("name", AGENTS)
def test_an_agent_is_refused_and_continued_until_the_work_is_done(printed_by, name):
    assert printed_by(name).endswith("The release is ready.\n")
    release = punchlist.connect().task_list("release")
    assert [task.verified for task in release.tasks()] == [True, True]
    assert "check_failed" in [event.action for event in release.log()]


def test_tpipe_goes_through_its_list_once(printed_by):
    first = printed_by("tpipe")
    assert "more than one word" in first and first.endswith("agent: Heron starts twice as fast\n")
    assert printed_by("tpipe") == first


@pytest.mark.parametrize(
    "example", [*sorted(EXAMPLES.glob("with_*.py")), EXAMPLES / "callbacks.py"]
)
def test_the_manual_includes_it(example):
    pages = (page.read_text(encoding="utf-8") for page in (REPOSITORY / "docs").rglob("*.md"))
    assert any(f"```python\n{example.read_text()}```" in page for page in pages)
