from callbacks import show, verify
from pydantic_ai import Agent
from scripted import hasty, pydantic_ai_model

from punchlist.frameworks.pydantic_ai import Punchlist

model = pydantic_ai_model(hasty())  # Or your own, such as "anthropic:claude-sonnet-4-6".
agent = Agent(model, capabilities=[Punchlist(verifier=verify, on_change=show)])

print(agent.run_sync("Prepare the release", conversation_id="release").output)
