"""A scripted model for each framework, so that the examples run with no key and no network."""

import json
import uuid
from pathlib import Path
from typing import NamedTuple


class Request(NamedTuple):
    """What a model was sent, in one shape for every framework."""

    system: str
    tools: str
    messages: list[tuple[str, str]]  # Each is a role and its text.


class Call(NamedTuple):
    tool: str
    arguments: dict | str


class Script:
    """A model's turns. A turn is an answer, a list of calls, or a function that gives either."""

    def __init__(self, *turns):
        self.turns = list(turns)
        self.requests = []

    def __call__(self, request):
        self.requests.append(request)
        turn = self.turns.pop(0)
        return turn() if callable(turn) else turn


def tasks(**arguments):
    return [Call("tasks", arguments)]


def hasty():
    """It claims a task that it hasn't done, stops early, and only then does the work."""

    def write_notes():
        Path("NOTES.md").write_text("Faster start-up.\n")
        return tasks(done=[1])

    plan = [{"content": "Write NOTES.md"}, {"content": "Announce the release"}]
    return Script(
        tasks(goal="Prepare the release", add=plan),
        tasks(done=[1]),
        "All done!",
        write_notes,
        tasks(done=[2]),
        "The release is ready.",
    )


def _call_id():
    return f"call_{uuid.uuid4().hex[:12]}"


def _as_text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def pydantic_ai_model(script):
    from pydantic_ai import ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import DeltaToolCall, FunctionModel

    roles = {"user-prompt": "user", "tool-return": "tool", "retry-prompt": "tool"}

    def turn_for(messages, info):
        parts = [part for message in messages for part in message.parts]
        said = [
            (roles.get(part.part_kind, "assistant"), str(getattr(part, "content", None) or part))
            for part in parts
        ]
        tools = [(t.name, t.description, t.parameters_json_schema) for t in info.function_tools]
        return script(Request(info.instructions or "", json.dumps(tools), said))

    async def respond(messages, info):
        turn = turn_for(messages, info)
        if isinstance(turn, str):
            return ModelResponse([TextPart(turn)])
        return ModelResponse([ToolCallPart(c.tool, _as_text(c.arguments)) for c in turn])

    async def stream(messages, info):
        turn = turn_for(messages, info)
        calls = () if isinstance(turn, str) else enumerate(turn)
        yield {n: DeltaToolCall(c.tool, _as_text(c.arguments)) for n, c in calls} or turn

    return FunctionModel(respond, stream_function=stream)


def langchain_model(script):
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.outputs import ChatGeneration, ChatResult
    from langchain_core.utils.function_calling import convert_to_openai_tool

    roles = {"human": "user", "ai": "assistant", "tool": "tool"}

    class Scripted(BaseChatModel):
        _llm_type = "scripted"

        def bind_tools(self, tools, **settings):
            return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])

        def _generate(self, messages, stop=None, run_manager=None, tools=()):
            system = "".join(m.text for m in messages if m.type == "system")
            said = [
                (roles[m.type], m.text or json.dumps(m.tool_calls))
                for m in messages
                if m.type != "system"
            ]
            turn = script(Request(system, json.dumps(tools), said))
            if isinstance(turn, str):
                message = AIMessage(turn)
            else:
                calls = [{"name": c.tool, "args": c.arguments, "id": _call_id()} for c in turn]
                message = AIMessage("", tool_calls=calls)
            return ChatResult(generations=[ChatGeneration(message=message)])

    return Scripted()


def openai_agents_model(script):
    from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call

    def said(item):
        if item.get("type") == "function_call_output":
            return "tool", item["output"]
        if item.get("role") == "user":
            return "user", item["content"]
        return "assistant", json.dumps(item, sort_keys=True)

    def respond(call):
        model.enqueue(ModelStep.respond(respond))
        tools = [(t.name, t.description, t.params_json_schema) for t in call.tools]
        system = call.system_instructions or ""
        turn = script(Request(system, json.dumps(tools), [said(item) for item in call.input]))
        if isinstance(turn, str):
            return [assistant_message(turn, item_id=_call_id())]
        return [function_call(c.tool, _as_text(c.arguments), call_id=_call_id()) for c in turn]

    model = ScriptedModel([ModelStep.respond(respond)])
    return model


def chat_completions(script):
    """A function from OpenAI-shaped messages and tools to the assistant's message."""

    def complete(messages, tools):
        system = "".join(m["content"] for m in messages if m["role"] == "system")
        said = [
            (m["role"], m.get("content") or json.dumps(m["tool_calls"]))
            for m in messages
            if m["role"] != "system"
        ]
        turn = script(Request(system, json.dumps(tools), said))
        if isinstance(turn, str):
            return {"role": "assistant", "content": turn}
        functions = [{"name": c.tool, "arguments": _as_text(c.arguments)} for c in turn]
        calls = [{"id": _call_id(), "type": "function", "function": f} for f in functions]
        return {"role": "assistant", "tool_calls": calls}

    return complete


class AmplifierProvider:
    name = "scripted"

    def __init__(self, script):
        self._script = script

    async def complete(self, request, **settings):
        from amplifier_core import ChatResponse, TextBlock
        from amplifier_core.message_models import ToolCall

        tools = [(t.name, t.description, t.parameters) for t in request.tools]
        said = [(m.role, m.content or json.dumps(m.tool_calls)) for m in request.messages]
        turn = self._script(Request("", json.dumps(tools), said))
        if isinstance(turn, str):
            return ChatResponse(content=[TextBlock(text=turn)])
        calls = [ToolCall(id=_call_id(), name=c.tool, arguments=c.arguments) for c in turn]
        return ChatResponse(content=[], tool_calls=calls)
