"""Backlog.md: its own binary, without npm's launcher, in a project without git."""

import re

from benchmarks.rivals.install import PLATFORM, folder_of
from benchmarks.rivals.rival import Mcp, Rival, Shell, number_in, pinned_version

PROGRAM = folder_of("backlog") / f"node_modules/backlog.md-{PLATFORM}/backlog"
STATUSES = {"To Do": "pending", "In Progress": "in_progress", "Done": "completed"}
TASK = """\
---
id: TASK-{number}
title: Task {number}
status: To Do
assignee: []
created_date: '2026-01-01 00:00'
labels: []
dependencies: [{after}]
ordinal: {number}000
---
"""


class CommandLine(Shell):
    def program(self):
        return PROGRAM

    def preamble(self):
        """Without the four guides that this tells a model to read."""
        return (self.rival.project / "AGENTS.md").read_text().strip()

    def add(self, title):
        self.run("task", "create", title)

    def start(self, number):
        self.run("task", "edit", number, "-s", "In Progress")

    def complete(self, number):
        self.run("task", "edit", number, "-s", "Done")

    def find_ready(self):
        return number_in(self.run("task", "list", "--ready", "--limit", 1, "--plain"))


class OverMcp(Mcp):
    def command(self):
        return [PROGRAM, "mcp", "start"]

    def add(self, title):
        self.call("task_create", title=title)

    def start(self, number):
        self.call("task_edit", id=str(number), status="In Progress")

    def complete(self, number):
        self.call("task_edit", id=str(number), status="Done")

    def find_ready(self):
        return number_in(self.call("task_list", ready=True, limit=1))

    def claim(self, worker):
        if number := number_in(self.call("task_list", status="To Do", limit=1)):
            self.start(number)
        return number


class Backlog(Rival):
    name = "Backlog.md"
    stores = "a Markdown file for each task, not synced; history is left to git"
    shell = CommandLine
    tools = (OverMcp,)
    racer = OverMcp

    @classmethod
    def version(cls):
        return pinned_version("backlog")

    def seed(self, blockers):
        CommandLine(self).run(
            "init", "bench", "--defaults", "--no-git", "--agent-instructions", "agents"
        )
        for number, blocker in blockers.items():
            text = TASK.format(number=number, after=f"TASK-{blocker}" if blocker else "")
            (self.project / f"backlog/tasks/task-{number} - Task-{number}.md").write_text(text)

    def statuses(self):
        texts = (file.read_text() for file in self.project.glob("backlog/tasks/*.md"))
        tasks = [dict(re.findall(r"(?m)^(title|status): (.*)", text)) for text in texts]
        return {task["title"]: STATUSES[task["status"]] for task in tasks}
