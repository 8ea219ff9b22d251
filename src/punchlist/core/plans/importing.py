"""Bringing a file's plan into a list, for the first time or again."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from punchlist.core import graph, lifecycle, list_notes, owners, values
from punchlist.core.commands import unapproved
from punchlist.core.draft import Draft
from punchlist.core.model import Task, changed_fields
from punchlist.core.plans import groups, merging, ticks
from punchlist.core.plans.archiving import archive_omitted, archive_replaced
from punchlist.core.plans.linking import Linker
from punchlist.core.plans.matching import match
from punchlist.core.plans.merging import milliseconds
from punchlist.core.plans.ordering import derived_edges
from punchlist.core.plans.origin import KEY, Origin, origin_of, title_key, with_origin
from punchlist.core.plans.plan import Entry, Plan
from punchlist.core.text import join_ids

_HIGHEST_KEPT_ID = 10**9  # Ids only go up, so a wild one would use them all.
_REPAIRS_KEPT = 100  # With one task, whose metadata has a limit. The answer has them all.


class Imported(NamedTuple):
    added: int
    updated: int
    unchanged: int
    archived: int
    ordered: bool  # Whether edges were derived from position.


def import_plan(
    draft: Draft,
    plan: Plan,
    check: str | None = None,
    *,
    ordered: bool | None = None,
    by_default: bool = False,
    stage: Callable[[str], object] = lambda name: None,
) -> Imported:
    """Add the plan's new tasks and update its known ones. `check` is for those that have none.

    `ordered` derives edges from position and from the plan's phases. None goes by the last import,
    and then by `by_default`, which holds for a plan that has phases, or has work for agents and
    states no dependencies. `stage` hears of progress.
    """
    stage("checking")
    merge = _Merge(draft, plan, values.text(check, "check"))
    stage("linking")
    merge.link()
    merge.take_statuses()
    applied = ordered
    if ordered is None:
        ordered = plan.source is not None and any(origin_of(t).ordered for t in merge.matched)
        applied = ordered or plan.always_ordered or (by_default and _needs_order(plan))
    if applied:
        merge.order()
    stage("writing")
    return Imported(*merge.write(ordered), bool(applied))


def _needs_order(plan: Plan) -> bool:
    parents = {entry.parent for entry in plan.entries}
    for_agents = any(not entry.task.run and entry.key not in parents for entry in plan.entries)
    return bool(plan.phases) or (for_agents and not any(entry.after for entry in plan.entries))


class _Merge:
    def __init__(self, draft: Draft, plan: Plan, check: str | None) -> None:
        self._draft, self._check = draft, check
        self._plan = plan = plan._replace(entries=[merging.cleaned(e) for e in plan.entries])
        self._known = known = {task.id: task for task in draft.rows.listing(archived=True)}
        draft.remember(known.values())
        draft.effects.warnings += plan.warnings
        matches, self._replaced = match(plan, known.values(), draft.info.goal)
        self.matched = [task for task in matches if task]
        self._entries = dict(zip(self._ids_for(matches), plan.entries, strict=True))
        self._ids = {entry.key: task_id for task_id, entry in reversed(self._entries.items())}
        if plan.renumber:
            for task_id, entry in self._entries.items():
                self._entries[task_id] = entry._replace(task=plan.renumber(entry.task, self._ids))
        self._fixed = self._not_the_actors()
        self._omitted = [
            task
            for task in known.values()
            if plan.source and task.id not in self._entries and origin_of(task).file == plan.source
        ]
        self._as_they_stand: set[int] = set()  # Known tasks that the file doesn't speak for.
        self._refused: set[int] = set()  # Tasks that didn't take the file's status.
        self._tasks = {
            task_id: self._updated(known[task_id], entry)
            if task_id in known
            else merging.created(draft, plan, entry, task_id, check)
            for task_id, entry in self._entries.items()
        }

    def _ids_for(self, matches: list[Task | None]) -> list[int]:
        """A new task has the id that it had in its file, unless this list has used that one."""
        plan, last_id = self._plan, self._draft.info.last_id
        wishes: dict[int, int] = {}
        for at, (entry, old) in enumerate(zip(plan.entries, matches, strict=True)):
            if not old and last_id < entry.task.id <= _HIGHEST_KEPT_ID:
                wishes.setdefault(entry.task.id, at)
        granted = {at: task_id for task_id, at in wishes.items()}
        files_last = plan.info.last_id if plan.info.last_id <= _HIGHEST_KEPT_ID else 0
        last_id = max(last_id, files_last, *wishes)
        self._last_id, fresh = last_id, count(last_id + 1)
        return [old.id if old else granted.get(at) or next(fresh) for at, old in enumerate(matches)]

    def _not_the_actors(self) -> set[int]:
        """The tasks that a model's file may not change."""
        draft, actor = self._draft, self._draft.actor
        if actor.is_person:
            return set()
        if owners.is_on_others_list(draft):
            return set(self._known)  # A subagent never rewrites another's list.
        fixed, related = set(), draft.graph()
        for task in self._known.values():
            if task.pinned or owners.held_by_another(actor, task):
                fixed.add(task.id)
            if task.pinned and task.parent:  # It inherits its ancestors' blockers.
                fixed.update(graph.ancestors(related, task.id))
        return fixed

    def _updated(self, old: Task, entry: Entry) -> Task:
        new, given = merging.updated(self._draft, self._plan, entry, old, self._check), entry.task
        is_copy = self._plan.source is None
        if is_copy and 0 < milliseconds(given.updated_at) < milliseconds(old.updated_at):
            why = "it changed here after the file was written"
        elif old.id in self._fixed:
            why = "it is pinned or another's"
        else:
            # Two of every task would double a long list's memory.
            return old if new == old else new
        self._as_they_stand.add(old.id)
        after = {self._ids[key] for key in entry.after if key in self._ids}
        origin, parent = origin_of(old), self._ids.get(entry.parent or "")
        stated = () if origin.ordered else origin.after
        relinked = parent != old.parent or not set(stated) <= after <= set(old.after)
        if _differs(old, new) or relinked or ticks.asks_for_change(self._plan, old, given):
            self._warn(old.id, f"#{old.id} stays as it is: {why}.")
        return old

    def link(self) -> None:
        spoken_for = [i for i in self._entries if i not in self._as_they_stand]
        self._links = Linker(
            self._plan, self._entries, self._ids, self._known, spoken_for, self._fixed
        )

    def take_statuses(self) -> None:
        """A first import takes the file's statuses as history. A later one must earn them."""
        if not (self.matched or self._omitted) or self._starts_afresh():
            return
        draft, tasks = self._draft, self._tasks
        ticked: dict[int, Task] = {}
        for task_id, entry in self._entries.items():
            old, task, given = self._known.get(task_id), tasks[task_id], entry.task
            if task_id in self._as_they_stand:
                continue
            if old is None:
                # Else rewording a task, and ticking it, would get round its check.
                is_ticked = given.status == "completed"
                if is_ticked and (why := ticks.gates_objection(draft, task, given)):
                    tasks[task_id] = merging.with_progress(draft, task, Task(0, ""))
                    self._refuse(task_id, why)
            elif not ticks.asks_for_change(self._plan, old, given):
                tasks[task_id] = self._with_copied_details(task, given)
            elif why := ticks.objection(draft, old, given) or self._old_gates(old, given):
                self._refuse(task_id, why)
            elif given.status == "completed":
                ticked[task_id] = given
            else:
                tasks[task_id] = merging.with_progress(draft, task, given)
        reopened = ticks.reopened(draft.history, ticked) if self._plan.handwritten else ()
        for task_id in sorted(reopened):
            self._refuse(task_id, "it was reopened here")
            del ticked[task_id]
        leaving = {task.id for task in self._omitted}
        whole = {**self._known, **tasks}
        early = ticks.refused_ticks(draft, self._links.related, whole, ticked, leaving)
        for task_id, given in ticked.items():
            if task_id in early:
                self._refuse(task_id, early[task_id])
            else:
                tasks[task_id] = merging.with_progress(draft, tasks[task_id], given)
                draft.effects.completed.append(task_id)

    def _starts_afresh(self) -> bool:
        """Whether another plan has taken the file over. Rewording a whole plan must not look so."""
        is_retitled = title_key(self._plan.info.goal) != title_key(self._draft.info.goal)
        owes_nothing = all(task.status in ("completed", "cancelled") for task in self._replaced)
        return bool(self._replaced) and is_retitled and owes_nothing and not self.matched

    def _old_gates(self, old: Task, given: Task) -> str | None:
        """A file that swaps a task's check and ticks it must not get round the old check."""
        if given.status != "completed" or old.check == self._tasks[old.id].check:
            return None
        unlinked = old._replace(blocked_by=(), has_open_subtasks=False)
        return ticks.gates_objection(self._draft, unlinked, given)

    def _with_copied_details(self, task: Task, given: Task) -> Task:
        """A newer copy in the same status may still have another owner or reason."""
        if self._plan.source is not None or task.lease_until or not self._draft.actor.is_person:
            return task
        if given.owner != task.owner:
            task = owners.given_to(self._draft.actor, task, given.owner)
        return task._replace(reason=given.reason or task.reason)

    def _refuse(self, task_id: int, why: str) -> None:
        self._refused.add(task_id)
        wanted, status = self._entries[task_id].task.status, self._tasks[task_id].status
        self._warn(task_id, f"#{task_id} stays {status}, not {wanted}: {why}.")

    def order(self) -> None:
        links = self._links
        edges = derived_edges(self._plan, links.related, list(self._tasks.values()), self._entries)
        for task_id, blockers in edges.items():
            if task_id not in self._fixed:
                links.after[task_id] = tuple(sorted({*links.after[task_id], *blockers}))

    def write(self, ordered: bool) -> tuple[int, int, int, int]:
        draft, known, links = self._draft, self._known, self._links
        places = self._places()
        self._groups = groups.memberships(self._plan, links.related, self._entries)
        for task_id, task in self._tasks.items():
            task = task._replace(
                after=links.after[task_id],
                parent=links.parent[task_id],
                position=places.get(task_id, task.position),
            )
            if task_id not in self._as_they_stand:
                task = self._with_origin(task, ordered)
            self._tasks[task_id] = known[task_id] if task == known.get(task_id) else task
        others = [  # A repair can fall on a task that isn't in the file.
            known[i]._replace(after=links.after[i], parent=links.parent[i])
            for i in links.repairs
            if i not in self._entries
        ]
        self._tell()
        self._tell_of_lifted_blockers()
        dated = self._dated()
        changed = [task for task in self._tasks.values() if task is not known.get(task.id)]
        draft.put([*changed, *others], dated=dated)
        self._cancel_subtasks(changed)
        added = [task_id for task_id in self._tasks if task_id not in known]
        draft.effects.added += added
        updated = sum(_differs(old, self._tasks[old.id]) for old in self.matched)
        archived = archive_omitted(draft, self._omitted, self._fixed)
        archived += archive_replaced(draft, self._replaced, self._plan)
        if self.matched and not draft.info.counts.total:
            draft.warn("The file's tasks are finished and archived. Another list starts afresh.")
        self._describe_list()
        return len(added), updated, len(self.matched) - updated, archived

    def _tell_of_lifted_blockers(self) -> None:
        """An order that was derived from position goes without any edit to the file."""
        unmet = {task.id for task in self._tasks.values() if task.status != "completed"}
        lifted = {
            old.id: blockers
            for old in self.matched
            if (new := self._tasks[old.id]).is_open
            if (blockers := unmet.intersection(old.after).difference(new.after))
            if unmet.isdisjoint(new.after)
        }
        if lifted:
            unfinished = join_ids(sorted(set().union(*lifted.values())))
            self._draft.warn(f"The plan no longer holds {join_ids(lifted)} back for {unfinished}.")

    def _cancel_subtasks(self, changed: Sequence[Task]) -> None:
        """A task that the file cancels takes its open subtasks with it, as it does elsewhere."""
        draft, is_copy = self._draft, self._plan.source is None
        for task in changed:
            old = self._known.get(task.id)
            if task.status != "cancelled" or (old and old.status == "cancelled"):
                continue
            # A copy may hold a subtask that was reopened after its parent was cancelled.
            since = (task.finished_at or 0) if is_copy and not old else float("inf")
            if subtasks := lifecycle.cancel_subtasks(draft, draft.get(task.id), task.reason, since):
                named = join_ids(subtask.id for subtask in subtasks)
                self._warn(task.id, f"#{task.id} is cancelled, so its subtasks are too: {named}.")

    def _places(self) -> dict[int, int]:
        """The file's order, within the positions that its tasks take."""
        moving = [t for t in self._tasks.values() if t.id not in self._as_they_stand]
        copied = sorted({self._entries[task.id].task.position for task in moving} - {0})
        exact = not self._known and len(copied) == len(moving) and copied[-1:] <= [self._last_id]
        places = copied if exact else sorted(task.position for task in moving)
        return {task.id: place for task, place in zip(moving, places, strict=True)}

    def _with_origin(self, task: Task, ordered: bool) -> Task:
        plan, entry, links = self._plan, self._entries[task.id], self._links
        mended = (*entry.repairs, *links.repairs.get(task.id, ()))[:_REPAIRS_KEPT]
        if plan.source is None:
            return with_origin(task, origin_of(task)._replace(mended=mended)) if mended else task
        was, made_here = origin_of(self._known.get(task.id)), links.made_here.get(task.id, ())
        refused = task.id in self._refused
        group, members = self._groups.get(task.id, (None, ()))
        origin = Origin(
            file=plan.source,
            status=was.status if refused else ticks.remembered_status(plan, entry.task),
            fields=merging.stated_fields(plan, entry.task),
            after=tuple(blocker for blocker in task.after if blocker not in made_here),
            check=task.check if task.check in (self._check, was.check) else None,
            ordered=ordered,
            mended=mended,
            title=title_key(plan.info.goal),
            group=group,
            members=members,
            format=plan.format,
            encoding=plan.named_encoding,
        )
        return with_origin(task, origin)

    def _dated(self) -> set[int]:
        """A task that became its newer copy has that copy's time, so that later copies win too."""
        if self._plan.source is not None or not self._draft.actor.is_person:
            return set()
        dated = set()
        for old in self.matched:
            task, at = self._tasks[old.id], self._entries[old.id].task.updated_at
            if milliseconds(at) > milliseconds(old.updated_at) and old.id not in self._refused:
                self._tasks[old.id] = task._replace(updated_at=at)
                dated.add(old.id)
            elif changed_fields(old, task) == ["position"]:
                dated.add(old.id)
        return dated

    def _tell(self) -> None:
        links = self._links
        for task_id, entry in self._entries.items():
            task, old = self._tasks[task_id], self._known.get(task_id)
            told = [*entry.repairs, *links.repairs.get(task_id, ())]
            if old:
                told += merging.changes_to_mention(old, task)
            elif entry.task.verified and not task.verified and self._draft.actor.is_person:
                told.append(f"#{task_id} is not verified: nothing shows that its check passed.")
            if not old and entry.task.id not in (0, task_id) and not entry.repairs:
                told.append(f"the id {entry.task.id} can't be used here, so it is #{task_id}.")
            for warning in told:
                self._warn(task_id, warning)
        for task_id in sorted(links.repairs.keys() - self._entries.keys()):
            for repair in links.repairs[task_id]:
                self._warn(task_id, repair)
        if verified := [
            t.id for t in self._tasks.values() if t.verified and t.id not in self._known
        ]:
            self._draft.warn(f"These are verified on the file's word alone: {join_ids(verified)}.")
        allowed = self._draft.policy.allow_commands
        if ids := [t.id for t in self._tasks.values() if t.is_open and unapproved(t, allowed)]:
            self._draft.warn(f"These have commands that are unapproved: {join_ids(ids)}.")

    def _warn(self, task_id: int, warning: str) -> None:
        entry = self._entries.get(task_id)
        self._draft.effects.warnings.append(f"{entry.place if entry else f'#{task_id}'}: {warning}")

    def _describe_list(self) -> None:
        draft, given, person = self._draft, self._plan.info, self._draft.actor.is_person
        info = draft.info._replace(last_id=max(draft.info.last_id, self._last_id))
        if not info.goal and (goal := values.text(given.goal, "goal")):
            info = info._replace(goal=goal, goal_by_person=person and given.goal_by_person)
        if given.metadata:
            merged = {**info.metadata, **given.metadata}
            info = info._replace(metadata=values.metadata(merged, "the list's metadata"))
        if person and not info.revision:
            # A file may tighten the rules for its list, but not switch the person's settings off.
            info = info._replace(
                status=given.status,
                strict=given.strict or None,
                require_evidence=given.require_evidence or None,
            )
        draft.info = info
        list_notes.add(draft, given.notes)


def _differs(old: Task, new: Task) -> bool:
    """Whether a person would see a difference."""
    if old is new:
        return False
    changed = set(changed_fields(old, new)) - {"position", "updated_at"}
    if changed != {"metadata"}:
        return bool(changed)
    return {**old.metadata, KEY: None} != {**new.metadata, KEY: None}
