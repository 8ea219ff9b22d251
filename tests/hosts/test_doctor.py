"""What `doctor` says of a host's version and of an older setup."""

import json
import os

import pytest

from tests.support import PUNCHLIST, git


def findings(cli, host, **how):
    found = json.loads(cli.run("doctor", "--json", **how).stdout)
    return [(one["ok"], one["text"]) for one in found if one["subject"] == host]


@pytest.mark.parametrize(
    ("script", "ok", "text"),
    [
        ("echo 1.20.0", True, "version 1.20.0; punchlist is tested with 1.19.5 and 2.2.5"),
        ("echo opencode v2.9.1", True, "version 2.9.1;"),
        ("echo 3.0.0-beta", False, "version 3.0.0 is another major version"),
        ("echo 12.0.0", False, "version 12.0.0 is another major version"),
        ("exit 1", True, "`opencode --version` gave no version"),
    ],
)
def test_another_major_version_is_a_problem(cli, project, script, ok, text):
    cli("setup", "opencode")
    (project / "opencode").write_text(f"#!/bin/sh\n{script}\n")
    (project / "opencode").chmod(0o755)

    found = findings(cli, "opencode", env={"PATH": f"{project}:{os.defpath}"})[1]

    assert found[0] == ok
    assert found[1].startswith(text)


OLDER = {
    "claude": (".claude/settings.local.json", "2000000", "900"),
    "codex": (".codex/config.toml", "omit_tools_from", "# omit_tools_from"),
    "gemini": (".gemini/settings.json", '"DATABASE_URL",', ""),
    "opencode": (".opencode/plugins/punchlist.js", "export default", "const unused ="),
    "pi": (".pi/extensions/punchlist.ts", "EVENT_WAIT_MS", "WAIT"),
}


@pytest.mark.parametrize("host", OLDER)
def test_an_older_setup_is_told_to_run_again(cli, project, host):
    name, new, old = OLDER[host]
    cli("setup", host)
    (project / name).write_text((project / name).read_text().replace(new, old))

    assert [text for ok, text in findings(cli, host) if not ok] == [
        "its entries are from an older `setup`, or were changed since. "
        f"Run `punchlist setup {host}` again."
    ]
    cli("setup", host)
    assert all(ok for ok, _ in findings(cli, host))


@pytest.mark.parametrize("host", ["codex", "gemini", "agents"])
def test_in_home_the_users_wiring_is_not_taken_for_a_projects_too(cli, project, host):
    home = project.parent / "home"

    assert "twice" not in cli("setup", host, "--user", cwd=home)

    found = findings(cli, host, cwd=home)
    assert found[0][1].startswith("wired for all projects")
    assert all(ok for ok, _ in found)


@pytest.mark.parametrize(("host", "has_hooks"), [("gemini", True), ("agents", False)])
def test_hooks_that_are_wired_twice_are_a_problem(cli, host, has_hooks):
    cli("setup", host, "--user")

    assert ("may run twice" in cli("setup", host)) == has_hooks
    assert any(not ok and "twice" in text for ok, text in findings(cli, host)) == has_hooks


def test_codex_in_a_linked_worktree_gets_its_hooks_from_the_main_one(cli, project):
    git("init")
    git("commit", "--allow-empty", "--message", "First")
    git("worktree", "add", "../linked")
    linked, hooks = project.parent / "linked", project / ".codex/hooks.json"

    cli("setup", "codex", cwd=linked)
    assert PUNCHLIST in hooks.read_text()
    assert os.listdir(linked / ".codex") == ["config.toml"]

    cli("setup", "codex")
    cli("setup", "codex", "--remove", cwd=linked)
    assert findings(cli, "codex", cwd=linked) == [(True, "not wired")]
    assert all(ok for ok, _ in findings(cli, "codex"))
    assert PUNCHLIST in hooks.read_text()
