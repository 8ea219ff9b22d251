from agents import Agent, SQLiteSession, set_tracing_disabled
from callbacks import show, verify
from scripted import hasty, openai_agents_model

from punchlist.frameworks.openai_agents import PunchlistRunner

set_tracing_disabled(True)
agent = Agent("Releaser", model=openai_agents_model(hasty()))  # Or your own model.
runner = PunchlistRunner(verifier=verify, on_change=show)

print(runner.run_sync(agent, "Prepare the release", session=SQLiteSession("release")).final_output)
