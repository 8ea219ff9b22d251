"""`/todos`, and a dialect's own commands. What the person does here is done as the person."""

from collections.abc import Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from punchlist.core.errors import InvalidInput, PunchlistError
from punchlist.core.model import Task, awaits_approval
from punchlist.core.text import one_line, plural, sanitize
from punchlist.hosts.conversation import HostConversation
from punchlist.hosts.pi.branches import as_person
from punchlist.hosts.pi.channel import Effect
from punchlist.lists import operations
from punchlist.lists.context import ListContext, person
from punchlist.lists.needs import needs_you
from punchlist.lists.operations import Verb
from punchlist.lists.settings import SETTINGS
from punchlist.lists.snapshot import reading
from punchlist.tools.contract import Caller
from punchlist.tools.registry import dialect_named, list_for
from punchlist.tools.toolbox import Toolbox
from punchlist.views.lines import paint
from punchlist.views.need_lines import need_row
from punchlist.views.render import render
from punchlist.views.styles import widget_look
from punchlist.views.task_lines import grade
from punchlist.views.view_model import view_model

T = TypeVar("T")
_WORDS = ("status", "next", "clear", "menu")
_PAGE = 100
_SHOWN_AT_MOST = 50
_SETTING_TITLES = {"scope": "Task storage", "auto_clear": "Auto-clear completed"}


class Question(NamedTuple):
    title: str
    options: Sequence[str]  # With none, the person types an answer.


# A dialogue yields questions and is sent the option chosen, or None for Escape.
Dialogue = Generator[Question, str | None, T]


def _choose(title: str, options: Mapping[str, T]) -> Dialogue[T | None]:
    return options.get((yield Question(title, list(options))) or "")


def _details(task: Task) -> list[str]:
    """Commands are shown whole, since the person may be about to approve them."""
    words = {
        "": task.description,
        "Acceptance: ": task.acceptance,
        "Reason: ": task.reason,
        "Grade: ": task.proof and grade(task).text,
        "Findings: ": "; ".join(task.findings),
        "Evidence: ": task.evidence,
    }
    commands = {"Check: ": task.check, "Run: ": task.run}
    lines = [name + one_line(text, 400) for name, text in words.items() if text]
    return lines + [name + sanitize(text) for name, text in commands.items() if text]


class Todos:
    def __init__(self, conversation: HostConversation, effect: Effect) -> None:
        self._conversation, self._effect = conversation, effect
        served = [dialect_named(name) for name in conversation.dialects]
        # `/todos` follows the first dialect whose own extension had that command.
        self._dialect = next((one for one in served if one.pi_extension.todos_default), served[0])
        self._extension = self._dialect.pi_extension
        self._commands = {k: v for one in served for k, v in one.pi_extension.commands.items()}
        self._dialogue: Dialogue[None] | None = None

    def commands(self) -> list[dict[str, Any]]:
        found = [{"name": "todos", "description": "See and change the task list", "words": _WORDS}]
        for name, command in self._commands.items():
            found.append({"name": name, "description": command.description, "words": ()})
        return found

    def begin(self, name: str, args: str) -> dict[str, Any] | None:
        """Run a command up to its first question, if it has one."""
        self._dialogue = self._command(name, args.strip().lower())
        return self.go_on(None)

    def go_on(self, choice: str | None) -> dict[str, Any] | None:
        try:
            return self._dialogue.send(choice)._asdict() if self._dialogue else None
        except StopIteration:
            return None
        except PunchlistError as error:
            self._say(str(error), "error")
            return None

    def _command(self, name: str, word: str) -> Dialogue[None]:
        word = word or self._extension.todos_default or "menu"
        if command := self._commands.get(name):
            caller = Caller(self._conversation.ctx)
            self._say(Toolbox(self._conversation.dialects).call(caller, command.tool, {}).text)
        elif own_text := self._extension.todos_texts.get(word):
            self._say(own_text(self._ctx))
        elif word == "menu":
            yield from self._menu()
        elif word == "status":
            self._say(self._status())
        elif word == "next":
            self._say(self._next())
        elif word == "clear":
            self._clear_all()
        else:
            raise InvalidInput(f"Usage: /todos [{' | '.join(_WORDS)}]")

    def _status(self) -> str:
        look = widget_look(self._ctx.settings, self._dialect)._replace(detailed=True, width=200)
        with reading(self._ctx) as snapshot:
            return "\n".join(render(view_model(snapshot, _SHOWN_AT_MOST), look))

    def _next(self) -> str:
        with reading(self._ctx) as snapshot:
            task = snapshot.active()
        return self._row(task) if task else "Nothing is open."

    def _menu(self) -> Dialogue[None]:
        while True:
            with reading(self._ctx) as snapshot:
                counts, needed = snapshot.info.counts, needs_you(snapshot).summary()
            options = {f"! {needed}": "needs"} if needed else {}
            options[f"View all tasks ({counts.total:,})"] = "view"
            if counts.completed:
                options[f"Clear completed ({counts.completed:,})"] = "completed"
            if counts.total:
                options[f"Clear all ({counts.total:,})"] = "all"
            match (yield from _choose("Tasks", {**options, "Settings": "settings"})):
                case "needs":
                    yield from self._needs()
                case "view":
                    yield from self._browse()
                case "completed":
                    cleared = self._change(operations.clear_completed())
                    self._say(f"Cleared {plural(len(cleared), 'completed task')}.")
                case "all":
                    self._clear_all()
                case "settings":
                    yield from self._settings()
                case _:
                    return

    def _needs(self) -> Dialogue[None]:
        while True:
            with reading(self._ctx) as snapshot:
                needs = needs_you(snapshot).items[:_PAGE]
                tasks = {t.id: t for t in snapshot.rows.tasks([n.task for n in needs if n.task])}
            options = {paint(need_row(need), colour=False): need for need in needs}
            need = (yield from _choose("Needs you", {**options, "Back": None})) if needs else None
            if need is None:
                return
            if need.task is None:
                self._say(need.text, "warning")
            elif need.kind == "removed":
                verbs = {"Bring it back": operations.bring_back(need)}
                verbs["Let it go"] = operations.accept(need.task)
                if verb := (yield from _choose(f"{need.subject}\n{need.detail}", verbs)):
                    self._change(verb)
            else:
                yield from self._act_on(tasks[need.task])

    def _browse(self) -> Dialogue[None]:
        first = 0
        while True:
            with reading(self._ctx) as snapshot:
                ids = snapshot.outline().ids
                first = min(first, max(len(ids) - 1, 0) // _PAGE * _PAGE)
                tasks = snapshot.page(ids[first : first + _PAGE])
            options: dict[str, Task | int | None] = {self._row(task): task for task in tasks}
            if (later := len(ids) - first - _PAGE) > 0:
                options[f"… {later:,} more"] = _PAGE
            if first:
                options[f"… {first:,} earlier"] = -_PAGE
            title = "All tasks" if ids else "No tasks"
            chosen = yield from _choose(title, {**options, "Back": None})
            if chosen is None:
                return
            if isinstance(chosen, int):
                first += chosen
            else:
                yield from self._act_on(chosen)

    def _act_on(self, task: Task) -> Dialogue[None]:
        actions: dict[str, Verb[Any]] = {}
        if task.has_doubt or task.objection:
            actions["Accept"] = operations.accept(task.id)
        is_question = task.status == "waiting" and not actions
        awaits_reply = bool(actions) or task.stale or task.status in ("waiting", "failed")
        replies = ["Answer" if is_question else "Send back"] if awaits_reply else []
        if task.status != "in_progress":
            # It is started for the agent, which could not finish a task that the person held.
            actions["Start"] = operations.start_for(task.id, self._ctx.actor.name)
        if task.status != "completed":
            actions["Complete"] = operations.complete_even_if_cancelled(task.id)
        if awaits_approval(task):
            actions["Approve"] = operations.approve_shown([task])
        actions["Delete"] = operations.remove(task.id)
        about = "\n".join([self._row(task), *_details(task)])
        chosen = yield Question(about, [*replies, *actions, "Back"])
        if chosen in replies and (text := (yield Question(about, ()))):
            actions[chosen] = operations.answer(task.id, text)
        if chosen not in actions:
            return
        if chosen == "Complete" and task.check_approved:
            self._say(f"Checking {self._row(task)}")
        try:
            self._change(actions[chosen])
        except PunchlistError as error:
            self._say(str(error), "error")  # The menu stays open, for another choice.

    def _settings(self) -> Dialogue[None]:
        while True:
            now = self._setting_values()
            options = {f"{title}: {now[name]}": name for name, title in _SETTING_TITLES.items()}
            name = yield from _choose("Settings", {**options, "Back": ""})
            if not name:
                return
            if value := (yield Question(_SETTING_TITLES[name], SETTINGS[name].choices)):
                self._save(name, value)

    def _setting_values(self) -> Mapping[str, str]:
        if self._extension.read_settings:
            return self._extension.read_settings(self._conversation.store)
        settings = self._ctx.settings
        return {**settings, "auto_clear": settings["auto_clear"] or "never"}

    def _save(self, name: str, value: str) -> None:
        store = self._conversation.store
        if self._extension.save_setting:
            self._extension.save_setting(store, name, value)
        else:
            from punchlist.lists.configuring import change_setting

            change_setting(store.settings, person(), name, value)

    def _clear_all(self) -> None:
        cleared = self._change(operations.clear(everything=True))
        self._say(f"Cleared {plural(len(cleared), 'task')}.")

    def _change(self, verb: Verb[T]) -> T:
        outcome = operations.perform(as_person(self._ctx), verb)
        if outcome.effects.warnings:
            self._say(" ".join(outcome.effects.warnings), "warning")
        return outcome.value

    @property
    def _ctx(self) -> ListContext:
        return list_for(self._conversation.ctx, self._dialect.name, self._conversation.dialects)

    def _row(self, task: Task) -> str:
        look = widget_look(self._conversation.ctx.settings, self._dialect)
        icon, text = look.style.icon(task.status), one_line(task.content, 90)
        return f"{icon} #{look.id_prefix}{task.id} {text}"

    def _say(self, text: str, level: str = "info") -> None:
        self._effect("notify", text=sanitize(text), level=level)
