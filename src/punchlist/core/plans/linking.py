"""The links of an imported plan, judged as one graph."""

from collections.abc import Collection, Mapping, Sequence

from punchlist.core import graph, limits
from punchlist.core.errors import InvalidInput, Refused
from punchlist.core.model import Task
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Entry, Plan
from punchlist.core.rows import Relation
from punchlist.core.text import one_line

_CYCLE_STEPS_AT_MOST = 5_000_000  # Each cycle is walked to name it, and they can overlap.


class Linker:
    """Turns entries' keys into ids, and makes the graph legal or says why it isn't.

    `entries` are by task id, and `ids` by key. The file speaks for the links of the tasks in
    `spoken_for`, and those in `fixed` may not be changed at all.
    """

    def __init__(
        self,
        plan: Plan,
        entries: Mapping[int, Entry],
        ids: Mapping[str, int],
        known: Mapping[int, Task],
        spoken_for: Collection[int],
        fixed: Collection[int],
    ) -> None:
        self._plan, self._entries, self._fixed = plan, entries, fixed
        self.parent: dict[int, int | None] = dict.fromkeys(entries)
        self.parent.update((task.id, task.parent) for task in known.values())
        self.after = {i: known[i].after if i in known else () for i in self.parent}
        self.made_here: dict[int, set[int]] = {}  # Edges that no import made, so none removes.
        self.repairs: dict[int, list[str]] = {}
        self._subtasks: dict[int, list[int]] = {}
        for task_id in spoken_for:
            self._resolve(task_id, ids, known.get(task_id))
        self._make_nesting_a_tree()
        self._drop_edges_within_nesting()
        self._break_cycles()

    def related(self, relation: Relation, task_id: int) -> Sequence[int]:
        if relation == "blockers":
            return self.after[task_id]
        if relation == "parent":
            parent = self.parent[task_id]
            return (parent,) if parent else ()
        return self._subtasks.get(task_id, ())

    def place(self, task_id: int) -> str:
        entry = self._entries.get(task_id)
        return entry.place if entry else f"#{task_id}"

    def _resolve(self, task_id: int, ids: Mapping[str, int], old: Task | None) -> None:
        entry = self._entries[task_id]
        for key in (*entry.after, entry.parent):
            if key is not None and key not in ids:
                self._fault(task_id, f"it links to {one_line(key, 60)}, which isn't in the file")
        after = {ids[key] for key in entry.after if key in ids}
        if old:
            files = self._entries if self._plan.source is None else set(origin_of(old).after)
            if kept := {blocker for blocker in old.after if blocker not in files} - after:
                self.made_here[task_id] = kept
                after |= kept
        self.after[task_id] = tuple(sorted(after))
        parent = self.parent[task_id]
        outside = None if parent in self._entries else parent
        self.parent[task_id] = outside if entry.parent is None else ids.get(entry.parent, outside)

    def _make_nesting_a_tree(self) -> None:
        depths: dict[int | None, int] = {None: 0}
        for task_id in self.parent:
            line: dict[int, None] = {}
            current: int | None = task_id
            while current not in depths and current is not None and current not in line:
                line[current] = None
                current = self.parent[current]
            if current in line:
                last = next(reversed(line))
                self._fault(last, "it is nested under itself", "cycle")
                self.parent[last] = None
            for member in reversed(line):
                depths[member] = depths[self.parent[member]] + 1
                if depths[member] > limits.NESTING_LEVELS:
                    raise too_deep(self.place(member))
        for task_id, parent in self.parent.items():
            if parent:
                self._subtasks.setdefault(parent, []).append(task_id)

    def _drop_edges_within_nesting(self) -> None:
        subtask_edges: dict[int, set[int]] = {}
        for task_id, parent in self.parent.items():
            if task_id in self.after[task_id]:
                self._fault(task_id, "it comes after itself", "cycle")
                self._drop(task_id, {task_id})
            for ancestor in graph.ancestors(self.related, task_id) if parent else ():
                if ancestor in self.after[task_id]:
                    self._drop_for_nesting(task_id, {ancestor})
                if self.after[ancestor]:
                    subtask_edges.setdefault(ancestor, set()).add(task_id)
        for ancestor, below in subtask_edges.items():
            self._drop_for_nesting(ancestor, below.intersection(self.after[ancestor]))

    def _drop_for_nesting(self, task_id: int, kin: set[int]) -> None:
        for other in sorted(kin):
            why = "nesting already orders them"
            self._mended(task_id, f"after {self._name(other)} was dropped: {why}.")
        self._drop(task_id, kin)

    def _break_cycles(self) -> None:
        steps = 0
        for task_id, blocker, cycle in graph.break_cycles(self.related, self._entries):
            problem = f"after {self._name(blocker)} closes a cycle"
            self._fault(task_id, f"{problem}, {graph.cycle_text(cycle, self._name)}", "cycle")
            self._drop(task_id, {blocker})
            steps += len(cycle) + len(self.after[task_id])
            if steps > _CYCLE_STEPS_AT_MOST:
                raise InvalidInput(
                    f"{self.place(task_id)}: {problem}, one of too many to mend.", "cycle"
                )

    def _drop(self, task_id: int, blockers: set[int]) -> None:
        self.after[task_id] = tuple(i for i in self.after[task_id] if i not in blockers)

    def _name(self, task_id: int) -> str:
        entry = self._entries.get(task_id)
        return entry.title if entry else f"#{task_id}"

    def _fault(self, task_id: int, problem: str, code: str = "invalid") -> None:
        if self._plan.handwritten:
            raise InvalidInput(f"{self.place(task_id)}: {problem}.", code)
        self._mended(task_id, f"{problem}; that link was dropped.")

    def _mended(self, task_id: int, repair: str) -> None:
        if task_id in self._fixed:
            raise Refused(
                f"The file's links can't hold unless those of #{task_id} change, and it is pinned "
                "or another's. Leave out the links that lead to it.",
                "pinned",
            )
        self.repairs.setdefault(task_id, []).append(repair)


def too_deep(place: str) -> InvalidInput:
    return InvalidInput(f"{place}: tasks nest at most {limits.NESTING_LEVELS} deep.", "too_large")
