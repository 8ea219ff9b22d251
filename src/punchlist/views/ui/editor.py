"""The keys that change something. The rules are `core`'s; this only asks and reports."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rich.text import Text

from punchlist.core.errors import CheckFailed, PunchlistError
from punchlist.core.model import Task, awaits_approval, label
from punchlist.core.needs import Need
from punchlist.core.owners import hold_of
from punchlist.core.text import join_ids, one_line, plural, sanitize
from punchlist.lists import operations
from punchlist.lists.context import ListContext
from punchlist.lists.operations import Verb
from punchlist.lists.task_list import TaskList
from punchlist.runner import background
from punchlist.views.need_lines import need_row
from punchlist.views.ui import settings_menu, task_form
from punchlist.views.ui.browser import Browser
from punchlist.views.ui.dialogs import Field, Form, Menu
from punchlist.views.ui.feed import Feed
from punchlist.views.ui.text import as_text
from punchlist.views.ui.write_queue import Done, WriteQueue

Typed = Mapping[str, str]
Refusal = Callable[[PunchlistError], object]
_TO_REVIEW = ("doubt", "objection", "stale")


class Editor(Browser):
    def __init__(self, feed: Feed) -> None:
        super().__init__(feed)
        self._changes = WriteQueue()
        self._checking: set[tuple[str | None, int]] = set()

    def on_unmount(self) -> None:
        self._changes.close()

    async def action_add(self, parent: int | None = None) -> None:
        def add(typed: Typed) -> Verb[Task]:
            fields: dict[str, Any] = {"parent": parent, **task_form.task_fields(typed)}
            return operations.add(fields.pop("content", None) or "", fields)

        await self._ask("Add a task", task_form.fields_of(Task(0, "", parent=parent)), add)

    async def action_add_subtask(self) -> None:
        await self.action_add(self.tasks.selected)

    async def action_edit(self) -> None:
        if task := await self._selected():
            await self._ask(
                f"Edit #{task.id}",
                task_form.fields_of(task),
                lambda typed: operations.edit(task.id, task_form.task_fields(typed)),
            )

    def action_start(self) -> None:
        self._change_selected(operations.start)

    def action_reopen(self) -> None:
        self._change_selected(operations.reopen)

    def action_delete(self) -> None:
        self._change_selected(operations.remove)

    def action_undo(self) -> None:
        self._change(operations.undo())

    async def action_note(self) -> None:
        await self._ask_of_selected("Note on", "note", operations.note)

    async def action_answer(self) -> None:
        if task := await self._selected():
            verb = "Answer" if task.status == "waiting" and not task.proof else "Send back"
            as_read = hold_of(None, task.attempt)
            await self._ask(
                f"{verb} #{task.id}",
                [Field("text", hint="the next agent is given it whole")],
                lambda typed: operations.answer(task.id, typed.get("text", ""), as_read),
            )

    async def action_accept(self) -> None:
        await self._ask_of_selected("Accept", "reason", operations.accept)

    async def action_needs(self) -> None:
        if not (needs := self.scene.view_model.needs.items):
            self.say("Nothing needs you.")
            return

        async def chosen(number: int | None) -> None:
            if number is not None:
                await self._turn_to(needs[number])

        rows = [as_text([need_row(need)]) for need in needs]
        await self.app.push_screen(Menu("Needs you", rows), chosen)

    async def _turn_to(self, need: Need) -> None:
        if need.task is None:
            self.say(f"{need.detail} {need.advice}", "yellow")
        elif need.kind == "removed":
            choices = {
                "Bring it back": partial(self._change, operations.bring_back(need)),
                "Let it go": partial(self._change, operations.accept(need.task)),
            }
            await self._offer(one_line(need.subject, 60), choices, need.detail)
        else:
            self.go_to(need.task)
            self.look_at(tab="review" if need.kind in _TO_REVIEW else "details")

    async def action_wait(self) -> None:
        await self._ask_of_selected("Wait on", "reason", operations.wait)

    async def action_cancel(self) -> None:
        await self._ask_of_selected("Cancel", "reason", operations.cancel)

    async def action_goal(self) -> None:
        goal = self.scene.view_model.info.goal or ""
        await self._ask(
            "Goal",
            [Field("goal", goal)],
            lambda typed: operations.set_goal(typed.get("goal", goal)),
        )

    async def action_complete(self) -> None:
        if task := await self._selected():
            self._complete(task)

    async def action_complete_with_evidence(self) -> None:
        if task := await self._selected():
            await self._ask_for_evidence(task)

    async def _ask_for_evidence(self, task: Task, evidence: str = "", error: str = "") -> None:
        def answered(typed: Typed | None) -> None:
            if typed is not None:
                self._complete(task, typed.get("evidence", ""))

        field = Field("evidence", hint="what shows that it is done")
        form = Form(f"Complete #{task.id}", [field], {"evidence": evidence}, error)
        await self.app.push_screen(form, answered)

    def _complete(self, task: Task, evidence: str = "") -> None:
        ctx = self.scene.ctx
        if (key := (ctx.name, task.id)) in self._checking:
            return

        def refused(error: PunchlistError) -> None:
            if error.code == "evidence_required":
                self.call_later(self._ask_for_evidence, task, evidence, str(error))
            elif isinstance(error, CheckFailed) and self.tasks.selected == task.id:
                self.look_at(tab="history" if error.code == "check_failed" else "log")

        slow = bool(task.check) or self.scene.has_sign_off
        change = partial(self._changes.write, ctx, operations.complete(task.id, evidence=evidence))
        finished = self._submit(change, refused, slow=slow)
        if slow:
            self._checking.add(key)
            self._show_checks()
            finished.add_done_callback(lambda _: self._end_check(key))

    def _end_check(self, key: tuple[str | None, int]) -> None:
        self._checking.discard(key)
        self._show_checks()

    def _show_checks(self) -> None:
        ids = join_ids(sorted(task_id for _, task_id in self._checking))
        self.tasks.border_subtitle = ids and f"checking {ids}…"

    async def action_approve(self) -> None:
        if not (task := await self._selected()):
            return
        if not awaits_approval(task):
            self.say(f"#{task.id} has no command that awaits approval.")
            return

        commands = [
            (name, text) for name, text in (("run", task.run), ("check", task.check)) if text
        ]
        about = Text("\n").join(
            Text.assemble((f"{name}: ", "dim"), (sanitize(text), "bold")) for name, text in commands
        )
        approve = partial(self._change, operations.approve_shown([task]))
        choices = {"Approve: it may run, as you": approve}
        await self._offer(f"Approve {label(task, 40)}", choices, about)

    async def action_clear(self) -> None:
        counts = self.scene.view_model.info.counts
        verbs = {
            f"Clear completed ({plural(counts.completed, 'task')})": operations.clear_completed(),
            f"Clear all ({plural(counts.total, 'task')})": operations.clear(everything=True),
        }
        choices = {name: partial(self._change, verb) for name, verb in verbs.items()}
        await self._offer("Clear", choices, "They are archived, and u brings them back.")

    async def action_settings(self, first: int = 0) -> None:
        ctx = self.scene.ctx
        try:
            rows = settings_menu.rows(ctx)
        except PunchlistError as error:
            self.say(str(error), "red")
            return

        def chosen(number: int | None) -> None:
            if number is not None:
                finished = self._submit(partial(settings_menu.cycle, ctx, number))
                finished.add_done_callback(lambda _: self.call_later(self.action_settings, number))

        await self.app.push_screen(Menu("Settings for this project", rows, first=first), chosen)

    def action_run(self) -> None:
        self._with_process("started", background.start)

    def action_stop(self) -> None:
        self._with_process("stopped", background.stop, slow=True)

    def _with_process(
        self, outcome: str, deed: Callable[[ListContext, int], object], slow: bool = False
    ) -> None:
        ctx, task_id = self.scene.ctx, self.tasks.selected
        if task_id is None:
            return

        def change() -> Done:
            deed(ctx, task_id)
            return Done(f"{outcome} #{task_id}")

        self._submit(change, slow=slow)
        self.look_at(tab="output")

    async def action_leave(self) -> None:
        if not self._checking:
            self.app.exit()
            return
        choices = {"Quit, and end it": self.app.exit}
        await self._offer("A check is running", choices, "Its task would stay open.")

    async def _selected(self) -> Task | None:
        if (task_id := self.tasks.selected) is None:
            return None
        try:  # After a jump, a quick key can come before the page does.
            get = TaskList(self.scene.ctx).get
            return self.scene.tasks.get(task_id) or await asyncio.to_thread(get, task_id)
        except PunchlistError as error:
            self.say(str(error), "red")
            return None

    async def _offer(
        self, title: str, choices: Mapping[str, Callable[[], object]], about: str | Text
    ) -> None:
        deeds = list(choices.values())

        def chosen(number: int | None) -> None:
            if number is not None and number < len(deeds):
                deeds[number]()

        await self.app.push_screen(Menu(title, [*choices, "Go back"], about), chosen)

    async def _ask(
        self,
        title: str,
        fields: Sequence[Field],
        verb_for: Callable[[Typed], Verb[Any]],
        before: Typed | None = None,
        error: str = "",
    ) -> None:
        """Make a change from a form, which comes back with what was typed if it is refused."""

        def answered(typed: Typed | None) -> None:
            if typed is not None:
                ctx = self.scene.ctx
                # The verb is made on the way, so that a value which it refuses reopens the form.
                self._submit(
                    lambda: self._changes.write(ctx, verb_for(typed)), partial(again, typed)
                )

        def again(typed: Typed, why: PunchlistError) -> None:
            self.call_later(self._ask, title, fields, verb_for, typed, sanitize(str(why)))

        self.say("")
        await self.app.push_screen(Form(title, fields, before or {}, error), answered)

    async def _ask_of_selected(
        self, title: str, name: str, verb: Callable[[int, str], Verb[Task]]
    ) -> None:
        if task_id := self.tasks.selected:
            await self._ask(
                f"{title} #{task_id}",
                [Field(name)],
                lambda typed: verb(task_id, typed.get(name, "")),
            )

    def _change_selected(self, verb: Callable[[int], Verb[Task]]) -> None:
        if task_id := self.tasks.selected:
            self._change(verb(task_id))

    def _change(self, verb: Verb[Any]) -> None:
        self._submit(partial(self._changes.write, self.scene.ctx, verb))

    def _submit(
        self, change: Callable[[], Done], refused: Refusal | None = None, *, slow: bool = False
    ) -> "asyncio.Future[Any]":
        def report(finished: "asyncio.Future[Done]") -> None:
            error = None if finished.cancelled() else finished.exception()
            if finished.cancelled() or not self.is_attached:
                return
            if error:
                self.say(str(error).partition("\n")[0], "red")
                if refused and isinstance(error, PunchlistError):
                    refused(error)
                return
            summary, warnings, added = finished.result()
            told = " ".join([f"{summary[0].upper()}{summary[1:]}.", *warnings])
            self.say(told, "yellow" if warnings else "")
            self.look_at(**{"selected": added} if added else {})

        future = asyncio.wrap_future(self._changes.submit(change, slow=slow))
        future.add_done_callback(report)
        return future
