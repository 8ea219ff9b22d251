"""The links of an imported plan, judged as one graph."""

from collections.abc import Sequence

from punchlist.core import graph, limits
from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.core.model import Task
from punchlist.core.plan import Entry, Plan
from punchlist.core.rows import Relation
from punchlist.core.text import one_line


class Linker:
    """Turns entries' keys into ids, and makes the graph legal or says why it isn't."""

    def __init__(
        self,
        draft: Draft,
        plan: Plan,
        entries: Sequence[Entry],
        tasks: Sequence[Task],
        known: dict[int, Task],
    ) -> None:
        self._draft, self._mend, self._tasks = draft, plan.mend, tasks
        self._entries = {task.id: entry for task, entry in zip(tasks, entries, strict=True)}
        self._parent = {task.id: task.parent for task in known.values()}
        self._after = {task.id: set(task.after) for task in known.values()}
        self._subtasks: dict[int, list[int]] = {}

    def linked(self) -> list[Task]:
        self._resolve_keys()
        self._make_nesting_a_tree()
        self._drop_edges_within_nesting()
        for task_id, blocker, cycle in list(graph.break_cycles(self._related, self._entries)):
            self._fault(
                task_id, f"there is a cycle: {graph.cycle_text(cycle, self._name)}", "cycle"
            )
            self._after[task_id].discard(blocker)
        others = self._draft.get_all([i for i in self._after if i not in self._entries])
        self._draft.put([self._with_links(task) for task in others])  # Some may have lost an edge.
        return [self._with_links(task) for task in self._tasks]

    def _with_links(self, task: Task) -> Task:
        return task._replace(
            after=tuple(sorted(self._after[task.id])), parent=self._parent[task.id]
        )

    def _resolve_keys(self) -> None:
        ids = {entry.key: task_id for task_id, entry in reversed(self._entries.items())}
        for task_id, entry in self._entries.items():
            for key in (*entry.after, entry.parent):
                if key is not None and key not in ids:
                    self._fault(
                        task_id, f"it links to {one_line(key, 60)}, which isn't in the file"
                    )
            # The file speaks for links among its own tasks; those to others were made here.
            outside = self._after.get(task_id, set()).difference(self._entries)
            self._after[task_id] = outside | {ids[key] for key in entry.after if key in ids}
            parent = self._parent.get(task_id)
            kept = None if parent in self._entries else parent
            self._parent[task_id] = kept if entry.parent is None else ids.get(entry.parent, kept)

    def _make_nesting_a_tree(self) -> None:
        depths: dict[int | None, int] = {None: 0}
        for task_id in self._parent:
            line: dict[int, None] = {}
            current: int | None = task_id
            while current not in depths and current is not None and current not in line:
                line[current] = None
                current = self._parent[current]
            if current in line:
                last = next(reversed(line))
                self._fault(last, "it is nested under itself", "cycle")
                self._parent[last] = None
            for member in reversed(line):
                if depths[self._parent[member]] >= limits.NESTING_LEVELS:
                    raise InvalidInput(
                        f"{self._place(member)}: tasks nest at most {limits.NESTING_LEVELS} deep.",
                        "too_large",
                    )
                depths[member] = depths[self._parent[member]] + 1
        for task_id, parent in self._parent.items():
            if parent:
                self._subtasks.setdefault(parent, []).append(task_id)

    def _drop_edges_within_nesting(self) -> None:
        for task_id in self._parent:
            if task_id in self._after[task_id]:
                self._fault(task_id, "it comes after itself", "cycle")
                self._after[task_id].discard(task_id)
            for ancestor in graph.ancestors(self._related, task_id):
                for later, earlier in ((task_id, ancestor), (ancestor, task_id)):
                    if earlier in self._after[later]:
                        self._after[later].discard(earlier)
                        self._draft.warn(
                            f"{self._place(later)}: after {self._name(earlier)} was dropped; "
                            "nesting already orders them."
                        )

    def _related(self, relation: Relation, task_id: int) -> Sequence[int]:
        if relation == "blockers":
            return sorted(self._after[task_id])
        if relation == "parent":
            parent = self._parent[task_id]
            return (parent,) if parent else ()
        return self._subtasks.get(task_id, ())

    def _name(self, task_id: int) -> str:
        entry = self._entries.get(task_id)
        return one_line(entry.name or entry.key, 40) if entry else f"#{task_id}"

    def _place(self, task_id: int) -> str:
        entry = self._entries.get(task_id)
        return entry.place if entry else f"#{task_id}"

    def _fault(self, task_id: int, problem: str, code: str = "invalid") -> None:
        if not self._mend:
            raise InvalidInput(f"{self._place(task_id)}: {problem}. Nothing was imported.", code)
        self._draft.warn(f"{self._place(task_id)}: {problem}; that link was dropped.")
