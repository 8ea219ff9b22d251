"""Task Master, with none of the features that call a model."""

import json

from benchmarks.rivals.install import folder_of
from benchmarks.rivals.rival import Failed, Mcp, Rival, Shell, number_in, pinned_version

PROGRAMS = folder_of("taskmaster") / "node_modules/.bin"
STATUSES = {"pending": "pending", "in-progress": "in_progress", "done": "completed"}
SETTINGS = {"global": {"anonymousTelemetry": False}}
VARIABLES = {
    "TASKMASTER_SKIP_AUTO_UPDATE": "1",
    "TASK_MASTER_TOOLS": "add_task,set_task_status,next_task,get_tasks",  # Of 44.
}


class CommandLine(Shell):
    does_the_job = False  # Its answers are drawn in boxes, and its agents are pointed to MCP.

    def program(self):
        return PROGRAMS / "task-master"

    def add(self, title):
        self.run("add-task", "--title", title, "--description", "-")

    def complete(self, number):
        self.run("set-status", "--id", number, "--status", "done")

    def find_ready(self):
        return number_in(self.run("next"))


class OverMcp(Mcp):
    def command(self):
        return [PROGRAMS / "task-master-mcp"]

    def call(self, tool, **arguments):
        return super().call(tool, projectRoot=str(self.rival.project), **arguments)

    def add(self, title):
        self.call("add_task", title=title, description="-")

    def start(self, number):
        return self.call("set_task_status", id=str(number), status="in-progress")

    def complete(self, number):
        self.call("set_task_status", id=str(number), status="done")

    def find_ready(self):
        return number_in(self.call("next_task"))

    def claim(self, worker):
        number = number_in(self.call("get_tasks", status="pending"))
        if number and '"oldStatus": "pending"' not in self.start(number):
            raise Failed("another worker had started it")
        return number


class TaskMaster(Rival):
    name = "Task Master"
    stores = "one JSON file, rewritten whole and not synced; no history"
    shell = CommandLine
    tools = (OverMcp,)
    racer = OverMcp

    @classmethod
    def version(cls):
        return pinned_version("taskmaster")

    def seed(self, blockers):
        self.environment |= VARIABLES
        self._file = self.project / ".taskmaster/tasks/tasks.json"
        self._file.parent.mkdir(parents=True)
        (self.project / ".taskmaster/config.json").write_text(json.dumps(SETTINGS))
        tasks = [
            {
                "id": number,
                "title": f"Task {number}",
                "description": "-",
                "status": "pending",
                "priority": "medium",
                "dependencies": [blocker] if blocker else [],
                "subtasks": [],
            }
            for number, blocker in blockers.items()
        ]
        self._file.write_text(json.dumps({"master": {"tasks": tasks, "metadata": {}}}))

    def statuses(self):
        tasks = json.loads(self._file.read_text())["master"]["tasks"]
        return {task["title"]: STATUSES[task["status"]] for task in tasks}
