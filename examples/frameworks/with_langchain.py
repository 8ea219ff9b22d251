from callbacks import show, verify
from langchain.agents import create_agent
from scripted import hasty, langchain_model

from punchlist.frameworks.langchain import PunchlistMiddleware

model = langchain_model(hasty())  # Or your own chat model.
agent = create_agent(model, middleware=[PunchlistMiddleware(verifier=verify, on_change=show)])

config = {"configurable": {"thread_id": "release"}}
print(agent.invoke({"messages": ["Prepare the release"]}, config)["messages"][-1].text)
