"""Taskwarrior 2, as the system's package manager installs it."""

import re
import shutil
import subprocess
import time
import uuid

from benchmarks.rivals.rival import Missing, Rival, Shell, number_in

# Its tersest: it tells a new task's id and nothing else.
SETTINGS = """
confirmation=off
verbose=new-id
hooks=off
news.version=2.6.0
report.first.columns=description
report.first.filter=+READY -ACTIVE limit:1
"""
NO_MATCH = 1


class CommandLine(Shell):
    def program(self):
        return shutil.which("task")

    def add(self, title):
        self.run("add", *title.split())

    def start(self, number):
        self.run(number, "start")

    def complete(self, number):
        self.run(number, "done")

    def find_ready(self):
        return number_in(self.run("first", codes=(0, NO_MATCH)))

    def claim(self, worker):
        if number := self.find_ready():
            self.run(number, "-ACTIVE", "start")
        return number


class Taskwarrior(Rival):
    name = "Taskwarrior"
    stores = "text files, synced to disk, with an undo log"
    shell = racer = CommandLine

    @classmethod
    def version(cls):
        found = shutil.which("task")
        version = found and subprocess.check_output([found, "--version"], env={}, text=True).strip()
        if not (version and version.startswith("2.")):  # Version 3 has other files.
            raise Missing("apt-get install taskwarrior=2.*")
        return version

    def seed(self, blockers):
        data, settings = self.project / ".task", self.project / "taskrc"
        data.mkdir()
        settings.write_text(SETTINGS)
        self.environment |= {"TASKDATA": str(data), "TASKRC": str(settings)}
        ids, now = {number: uuid.uuid4() for number in blockers}, int(time.time())
        with open(data / "pending.data", "w") as file:
            for number, blocker in blockers.items():
                depends = f'dep_{ids[blocker]}:"x" depends:"{ids[blocker]}" ' if blocker else ""
                file.write(
                    f'[{depends}description:"Task {number}" entry:"{now}" modified:"{now}" '
                    f'status:"pending" uuid:"{ids[number]}"]\n'
                )

    def statuses(self):
        files = (self.project / ".task" / name for name in ("pending.data", "completed.data"))
        lines = [line for file in files if file.exists() for line in file.read_text().splitlines()]
        tasks = [dict(re.findall(r'(\w+):"([^"]*)"', line)) for line in lines]
        return {t["description"]: "in_progress" if "start" in t else t["status"] for t in tasks}
