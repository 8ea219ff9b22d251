"""The part of a run that takes place inside the network namespace. It answers in JSON."""

import itertools
import json
import shutil
import socket
import sys
from pathlib import Path

from benchmarks.rivals import work
from benchmarks.rivals.backlog import Backlog
from benchmarks.rivals.langchain_todos import LangChain
from benchmarks.rivals.ours import Punchlist
from benchmarks.rivals.pydantic_todos import PydanticAiTodo
from benchmarks.rivals.taskmaster import TaskMaster
from benchmarks.rivals.taskwarrior import Taskwarrior

RIVALS = {
    "punchlist": Punchlist,
    "taskwarrior": Taskwarrior,
    "backlog": Backlog,
    "taskmaster": TaskMaster,
    "langchain": LangChain,
    "pydantic-ai-todo": PydanticAiTodo,
}


class Parts:
    """Each part gives one rival's rows. Every measurement has a new folder."""

    def __init__(self, folder, sizes):
        self._folders = (folder / f"rival-{number}" for number in itertools.count())
        self._sizes = sizes
        self._process_floor = work.process_floor(shutil.which("python"), folder)
        self._commit_floor = work.commit_floor(folder)

    def _fresh(self, rival):
        return rival(next(self._folders))

    def _timed(self, rival, route, floor):
        return [work.latencies(self._fresh(rival), route, size, floor) for size in self._sizes]

    def commands(self, rival):
        if rival.shell:
            yield rival.name, self._timed(rival, rival.shell, self._process_floor)

    def calls(self, rival):
        for route in rival.tools:
            yield f"{rival.name}, {route.name}", self._timed(rival, route, self._commit_floor)

    def tokens(self, rival):
        for route in (*rival.tools[-1:], rival.shell):  # Its tools read the same by any route.
            if route and route.does_the_job:
                yield f"{rival.name}, {route.name}", *work.job(self._fresh(rival), route)

    def race(self, rival):
        if rival.racer:
            twice = work.race(self._fresh(rival))
            yield f"{rival.name}, {rival.racer.name}", rival.promises_a_claim, twice


def main():
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("Rivals run only where there is no network. Use `python -m benchmarks.rivals`.")
    asked = json.load(sys.stdin)
    parts, rivals = Parts(Path.cwd(), asked["sizes"]), [RIVALS[name] for name in asked["rivals"]]
    rows = {
        part: [row for r in rivals for row in getattr(parts, part)(r)] for part in asked["parts"]
    }
    json.dump(rows, sys.stdout)


if __name__ == "__main__":
    main()
