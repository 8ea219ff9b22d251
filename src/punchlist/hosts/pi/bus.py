"""pi's event bus, on which a dialect may let other extensions work on this session's tasks."""

from punchlist.hosts.conversation import HostConversation
from punchlist.hosts.pi.channel import Effect
from punchlist.tools.pi_extension import BusEvent
from punchlist.tools.registry import dialect_named


class Bus:
    def __init__(self, conversation: HostConversation, effect: Effect) -> None:
        self._conversation, self._effect = conversation, effect
        factories = (dialect_named(name).pi_extension.bus_service for name in conversation.dialects)
        self._services = [make(conversation.who.session) for make in factories if make]

    def open(self) -> None:
        if channels := [channel for service in self._services for channel in service.channels]:
            self._effect("listen", channels=channels)
        for service in self._services:
            self._emit(service.announcement())

    def heard(self, channel: str, data: object) -> None:
        for service in self._services:
            if channel in service.channels:
                self._emit(service.answer(self._conversation.ctx, BusEvent(channel, data)))

    def _emit(self, event: BusEvent | None) -> None:
        if event:
            self._effect("emit", channel=event.channel, data=event.data)
