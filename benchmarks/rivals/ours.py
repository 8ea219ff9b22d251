"""punchlist itself."""

import shutil

import punchlist
from benchmarks.common import PUNCHLIST, REPOSITORY, fill
from benchmarks.rivals.rival import Failed, Mcp, Rival, Shell, Tools, number_in
from punchlist.lists.sessions import model_context
from punchlist.lists.store import open_store_of
from punchlist.tools.contract import Caller
from punchlist.tools.toolbox import Toolbox

NOTHING_FOUND = 3


class CommandLine(Shell):
    def program(self):
        return shutil.which("punchlist")

    def preamble(self):
        return (REPOSITORY / "skills/punchlist/SKILL.md").read_text()

    def add(self, title):
        self.run("add", title)

    def start(self, number):
        self.run("start", number)

    def complete(self, number):
        self.run("done", number)

    def find_ready(self):
        return number_in(self.run("next"))

    def claim(self, worker):
        return number_in(self.run("claim", "--as", worker, codes=(0, NOTHING_FOUND)))


class TasksTool(Tools):
    """Adding and completing also claim the next task."""

    def add(self, title):
        self.plan([title])

    def complete(self, number):
        self.call("tasks", done=[number])

    def find_ready(self):
        return number_in(self.call("tasks"), r"Next[^#]*#(\d+)")

    def plan(self, titles):
        self.call("tasks", add=[{"content": title} for title in titles])

    def move_on(self, number, following):
        self.complete(number)


class InProcess(TasksTool):
    def __init__(self, rival):
        super().__init__(rival)
        self._store, self._toolbox = rival.connect(), Toolbox()
        self._caller = Caller(model_context(open_store_of(self._store)))

    def definitions(self):
        tools = self._toolbox.tools.values()
        return [(t.name, t.description, t.schema) for t in tools], self._toolbox.instructions

    def answer(self, tool, arguments):
        reply = self._toolbox.call(self._caller, tool, arguments)
        if not reply.ok:
            raise Failed(reply.text)
        return reply.text

    def close(self):
        self._store.close()


class OverMcp(TasksTool, Mcp):
    def command(self):
        return [PUNCHLIST, "mcp"]


class Punchlist(Rival):
    name = "punchlist"
    stores = "SQLite; each change is synced to disk, with an event in its history"
    shell = racer = CommandLine
    tools = (InProcess, OverMcp)
    promises_a_claim = True

    @classmethod
    def version(cls):
        return punchlist.__version__

    def connect(self):
        return punchlist.connect(self.project / ".punchlist/punchlist.db")

    def seed(self, blockers):
        with self.connect() as store:
            fill(
                store.task_list(),
                len(blockers),
                lambda n: {"after": (blockers[n],) if blockers[n] else ()},
            )

    def statuses(self):
        with self.connect() as store:
            return {task.content: task.status for task in store.task_list().tasks()}
