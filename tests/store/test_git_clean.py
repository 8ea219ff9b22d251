"""`git clean -fdx` deletes ignored files, and the store is one."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

import punchlist
from tests.support import git


def contents():
    with punchlist.connect() as store:
        return [task.content for task in store.task_list().tasks()]


@pytest.fixture
def protected():
    git("init")
    git("commit", "--allow-empty", "-m", "Begin")
    with punchlist.connect() as store:
        store.task_list().add("Keep me")


@pytest.mark.parametrize("layout", ["plain", "separate git folder", "project in a subfolder"])
def test_lists_survive_and_git_sees_nothing_of_them(project, layout, monkeypatch):
    elsewhere = ["--separate-git-dir", project.parent / "git"]
    git("init", *(elsewhere if layout == "separate git folder" else []))
    if layout == "project in a subfolder":
        os.makedirs("app/.punchlist")
        monkeypatch.chdir("app")
    Path("code").touch()
    git("add", "code")
    git("commit", "-m", "Begin")
    with punchlist.connect() as held_open:
        held_open.task_list().add("Keep me")
        Path("litter").touch()
        git("clean", "-fdx", cwd=project)
        assert contents() == ["Keep me"] and not os.path.exists("litter")
    git("add", "--all", cwd=project)
    assert git("status", "--porcelain") == ""


def test_a_store_older_than_its_repository_is_protected_once_it_is_opened():
    with punchlist.connect() as store:
        store.task_list().add("Keep me")
    git("init")
    assert contents() == ["Keep me"]
    git("clean", "-fdx")
    assert contents() == ["Keep me"]


def test_lists_survive_a_stash_of_everything(protected):
    Path("litter").touch()
    git("stash", "--all")
    assert contents() == ["Keep me"] and not os.path.exists("litter")


def test_nothing_in_the_folder_leads_to_the_repository(protected):
    assert not any(path.is_symlink() for path in Path(".punchlist").rglob("*"))
    assert git("rev-list", "--all", cwd=".punchlist") == ""
    cleaned = subprocess.run(["git", "clean", "-fdx"], cwd=".punchlist", capture_output=True)
    assert cleaned.returncode and contents() == ["Keep me"]
    shutil.rmtree(".punchlist")
    assert contents() == [] and git("log", "--format=%s") == "Begin"


def test_a_repository_that_is_made_anew_works_and_is_protected_again(protected):
    shutil.rmtree(".git")
    git("init")
    git("add", "--all")
    assert git("status", "--porcelain") == ""
    assert contents() == ["Keep me"]
    git("clean", "-fdx")
    assert contents() == ["Keep me"]


def test_git_still_adds_files_where_a_rule_unignores_every_folder():
    git("init")
    Path(".gitignore").write_text("*\n!*/\n!*.*\n")
    with punchlist.connect() as store:
        store.task_list().add("Keep me")
    git("add", "--all")
    assert git("status", "--porcelain") == "A  .gitignore"


def test_a_check_that_is_started_in_the_folder_runs_in_the_checkout(protected, cli, project):
    Path("code").touch()
    cli("edit", 1, "--check", "test -e code")
    assert cli.json("done", 1, cwd=project / ".punchlist")["status"] == "completed"
