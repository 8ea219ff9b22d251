"""The manual is fresh, its links lead somewhere, and its examples run."""

import re
import subprocess
import sys

import pytest

from scripts.docs import refreshed
from tests.support import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"```{language}\n(.*?)```", (REPOSITORY / page).read_text("utf-8"), re.DOTALL
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_fresh_and_its_links_resolve(page):
    text = page.read_text("utf-8")
    assert refreshed(text) == text, "run `make docs`"
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.DOTALL)
    links = re.findall(r"\]\((?!\w+:|#)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_python_examples_run(page):
    assert blocks(page, "python")
    for code in blocks(page, "python"):
        subprocess.run([sys.executable, "-W", "error", "-c", code], check=True)


@pytest.mark.parametrize("page", ["README.md", "docs/tool.md"])
def test_transcripts_are_what_the_commands_print(page):
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)
    assert steps
    for command, expected in steps:
        printed = subprocess.run(
            f"{command} 2>&1", shell=True, capture_output=True, text=True
        ).stdout
        assert re.sub(r"\d+\.\ds", "0.0s", printed) == expected
