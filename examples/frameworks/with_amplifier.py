import asyncio

from amplifier_core import AmplifierSession
from scripted import AmplifierProvider, hasty

config = {
    "session": {"orchestrator": "loop-demo", "context": "context-demo"},  # Or your own.
    "tools": [{"module": "tool-punchlist", "config": {"verifier": "callbacks:verify"}}],
    "hooks": [{"module": "hooks-punchlist"}],
}


async def main():
    async with AmplifierSession(config, session_id="release") as session:
        await session.coordinator.mount("providers", AmplifierProvider(hasty()), name="scripted")
        print(await session.execute("Prepare the release"))


asyncio.run(main())
