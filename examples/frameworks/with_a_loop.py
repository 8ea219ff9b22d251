from callbacks import show, verify
from scripted import chat_completions, hasty

from punchlist.frameworks.loop import Conversation

complete = chat_completions(hasty())  # Or a call of your own to Chat Completions.
conversation = Conversation("release", verifier=verify, on_change=show)

messages = [{"role": "user", "content": "Prepare the release"}]
conversation.begin()
while True:
    if told := conversation.before_request(messages).message:
        messages.append({"role": "user", "content": told})
    messages.append(answer := complete(messages, conversation.tools("openai")))
    for call in answer.get("tool_calls", ()):
        reply = conversation.call(call["function"]["name"], call["function"]["arguments"])
        messages.append({"role": "tool", "tool_call_id": call["id"], "content": reply.text})
    if not answer.get("tool_calls"):
        if not (told := conversation.after_answer()):
            break
        messages.append({"role": "user", "content": told})

print(answer["content"])
