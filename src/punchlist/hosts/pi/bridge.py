"""One pi session: what each of its events means for the list, the model and the person."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from punchlist.core.errors import InvalidInput
from punchlist.core.text import sanitize
from punchlist.hosts.conversation import HostConversation
from punchlist.hosts.identity import Who
from punchlist.hosts.pi import EXTENSION_FILE
from punchlist.hosts.pi.branches import Branches, EntryTree
from punchlist.hosts.pi.bus import Bus
from punchlist.hosts.pi.channel import Effect, traced
from punchlist.hosts.pi.todos import Todos
from punchlist.hosts.pi.tool_definitions import definitions
from punchlist.hosts.pi.widget import Widget
from punchlist.lists import session_registry, sessions
from punchlist.lists.approvals import ApprovalRequest, ApprovalRequests
from punchlist.process.cancellation import Cancellation
from punchlist.steering.events import HostEvent
from punchlist.tools.contract import Caller
from punchlist.tools.toolbox import Toolbox

Json = dict[str, Any]
_LOCK_WAIT_SECONDS = 8.0  # The extension waits ten for an event's answer.
_NO, _YES = "No", "Yes, run them"  # A bare Enter chooses the first.
_WRITING_TOOLS = frozenset({"edit", "write"})


class Bridge:
    """Hands each request to the session, which the first one starts."""

    def __init__(self, dialects: Sequence[str], effect: Effect) -> None:
        self._dialects, self._effect = dialects, effect
        self._session: PiSession | None = None

    def answer(self, method: str, params: Mapping[str, Any]) -> object:
        if method == "start":
            return self._start(**params)
        if self._session is None:
            return None
        handler: Callable[..., object] | None = getattr(self._session, f"on_{method}", None)
        if handler is None:
            raise InvalidInput("The extension is another release's. Run `punchlist setup pi`.")
        result = self._session.cancellation.run(handler, **params)
        self._session.catch_up()
        return result

    def _start(
        self,
        session: str,
        reason: str,
        mode: str,
        width: int,
        tools: Mapping[str, str],
        **tree: Any,
    ) -> Json | None:
        """What to register, or None to stay out of this session."""
        who = Who("pi", session, _parent_of(session))
        conversation = HostConversation(who, None, self._dialects, lock_wait=_LOCK_WAIT_SECONDS)
        if conversation.is_supervised:  # `punchlist run` has said whose subagent it is.
            store, name = conversation.store, conversation.ctx.name
            conversation.ctx = sessions.model_context(store, conversation.who.session, name)
        toolbox = Toolbox(conversation.dialects)
        if reason != "restart" and not self._may_register(toolbox, tools):
            return None
        self._session = PiSession(conversation, toolbox, mode, self._effect)
        self._session.on_resize(width)
        try:
            self._session.start(reason, EntryTree(**tree))
        except Exception as error:  # The tools are still offered, and work once this is mended.
            self._effect("notify", text=f"punchlist: {traced('start', error)}", level="warning")
        return {"tools": definitions(toolbox), "commands": self._session.todos.commands()}

    def _may_register(self, toolbox: Toolbox, registered: Mapping[str, str]) -> bool:
        """`registered` gives the extension that provides each tool that pi already has."""
        if any(os.path.basename(path) == EXTENSION_FILE for path in registered.values()):
            return False  # It is set up both for the project and for the user.
        if taken := next((name for name in toolbox.tools if name in registered), None):
            text = (
                f"punchlist is off while {registered[taken]} provides {taken}. "
                "Remove that extension, then /reload."
            )
            self._effect("notify", text=sanitize(text), level="warning")
        return not taken

    def close(self) -> None:
        try:
            if self._session:
                self._session.close()
        except Exception as error:
            traced("end", error)


def _parent_of(session: str) -> str | None:
    """A pi that was started from another's shell tool is its subagent."""
    outer = os.environ.get("PI_SESSION_ID")
    return outer if outer and outer != session and session_registry.find(outer) else None


class PiSession:
    """`on_x` answers the extension's request `x`."""

    def __init__(
        self, conversation: HostConversation, toolbox: Toolbox, mode: str, effect: Effect
    ) -> None:
        self._conversation, self._toolbox, self._effect = conversation, toolbox, effect
        self.cancellation = Cancellation()  # For the requests since the last interrupt.
        self._approvals = ApprovalRequests()
        self._asked: ApprovalRequest | None = None
        self._branches = Branches(conversation, effect)
        self._widget = Widget(conversation, mode, effect)
        self._bus = Bus(conversation, effect)
        self.todos = Todos(conversation, effect)
        self._goes_on = False
        self._is_headless = mode not in ("tui", "rpc")

    def start(self, reason: str, tree: EntryTree) -> None:
        self._bus.open()
        self._widget.open()
        if reason not in ("reload", "restart"):
            self._conversation.steer(
                HostEvent("resume" if tree.has_messages else "start", defer=True)
            )
        self._branches.start(tree)
        self._widget.refresh()

    def catch_up(self) -> None:
        """After any request, since the agent's shell changes the list too."""
        try:
            self._branches.mark()
            self._widget.refresh()
        except Exception as error:  # The request itself was carried out, and must not seem failed.
            traced("catch_up", error)

    def close(self) -> None:
        self.cancellation.cancel()
        self._widget.close()
        if not self._goes_on:
            self._conversation.end()

    def on_shutdown(self, reason: str) -> None:
        self._goes_on = reason == "reload"

    def on_call(self, tool: str, arguments: object) -> Json:
        ctx = self._conversation.ctx
        caller = Caller(ctx, confined=ctx.name is not None)
        reply = self._toolbox.call(caller, tool, arguments)
        self._asked = self._approvals.next(ctx) if reply.ok and not self._is_headless else None
        if not self._asked:
            return reply._asdict()
        question = {"title": self._asked.message, "options": [_NO, _YES]}
        return {**reply._asdict(), "question": question}

    def on_approval(self, choice: str | None) -> Json:
        asked, self._asked = self._asked, None
        return {"text": asked.answer(asked.commands if choice == _YES else [])} if asked else {}

    def on_interrupt(self) -> None:
        interrupted, self.cancellation = self.cancellation, Cancellation()
        interrupted.cancel()

    def on_prompt(self, source: str, said: str = "") -> Json:
        self._widget.busy = True
        # Another extension can start a run too, and that isn't the person speaking.
        return self._steered(HostEvent("prompt" if source == "user" else "turn", said=said))

    def on_turn(self, tools: Sequence[str], goes_on: bool) -> Json:
        others = [name for name in tools if name not in self._toolbox.tools]
        wrote, touched = sum(name in _WRITING_TOOLS for name in others), len(others) < len(tools)
        return self._steered(HostEvent("turn", len(others), wrote, touched, defer=not goes_on))

    def on_compacted(self, goes_on: bool) -> Json:
        return self._steered(HostEvent("compacted", defer=not goes_on))

    def on_stop(self, outcome: str, tools: Sequence[str], said: str = "") -> Json:
        # pi's plan modes are extensions that switch the writing tools off.
        can_edit = not _WRITING_TOOLS.isdisjoint(tools)
        can_work = can_edit and any(name in self._toolbox.tools for name in tools)
        stop = HostEvent("stop", let_go=outcome != "completed" or not can_work, said=said)
        advice = self._steered(stop._replace(is_unattended=lambda: self._is_headless))
        if advice["notice"]:
            self._effect("notify", text=advice["notice"], level="warning")
        if advice["proceed"]:  # The message is hidden, but the person should see why it goes on.
            self._effect("notify", text=advice["proceed"].partition("\n")[0], level="info")
        return advice

    def on_settled(self, aborted: bool) -> None:
        self._widget.busy = False
        if aborted:
            self._steered(HostEvent("stop", let_go=True))

    def on_leaving(self) -> None:
        self._branches.mark()

    def on_moved(self, summarised: bool, **tree: Any) -> None:
        moved = self._branches.follow(EntryTree(**tree))
        if summarised or moved:
            self._steered(HostEvent("compacted" if summarised else "resume", defer=True))

    def on_resize(self, width: int) -> None:
        self._widget.width = width

    def on_heard(self, channel: str, data: object = None) -> None:
        self._bus.heard(channel, data)

    def on_command(self, name: str, args: str) -> Json | None:
        return self.todos.begin(name, args)

    def on_answer(self, choice: str | None) -> Json | None:
        return self.todos.go_on(choice)

    def _steered(self, event: HostEvent) -> Json:
        return self._conversation.steer(event)._asdict()
