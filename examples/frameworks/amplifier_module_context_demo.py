"""The context that amplifier-core ships for tests: it keeps every message."""

from amplifier_core.testing import MockContextManager


async def mount(coordinator, config):
    await coordinator.mount("context", MockContextManager())
