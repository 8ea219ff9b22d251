"""Each real framework behind one face. Only the model is scripted.

Every agent has a tool of its own, `look`. After `compact()`, the framework's own mechanism
summarises the first message and keeps the rest, so only its signal can show that it happened.
"""

import asyncio
import sys
from collections import defaultdict
from types import SimpleNamespace

from examples.frameworks import scripted
from tests.support import REPOSITORY

EXAMPLES = REPOSITORY / "examples" / "frameworks"
QUIET = {
    "PYDANTIC_AI_NO_VERSION_CHECK": "1",
    "PYDANTIC_AI_NO_BANNER": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "AWS_EC2_METADATA_DISABLED": "true",
}
SYSTEM = "You are careful."
SUMMARY = "Earlier, the user asked for some work."


def look() -> str:
    """Look around."""
    return "Nothing new."


class Driver:
    lag = 0  # Requests between a compaction and the hand-back.

    def __init__(self, script, **options):
        self.histories = defaultdict(list)
        self.compacting = False
        self.build(script, options)

    def compact(self):
        self.compacting = True

    def took_compaction(self):
        was, self.compacting = self.compacting, False
        return was


class PydanticAI(Driver):
    lag = 1

    def build(self, script, options):
        from pydantic_ai import Agent, ModelRequest
        from pydantic_ai.capabilities import AbstractCapability, CompactionResult
        from pydantic_ai.messages import CompactionPart

        from punchlist.frameworks.pydantic_ai import Punchlist

        driver = self

        class Summarise(AbstractCapability):
            async def before_model_request(self, ctx, request_context):
                if driver.took_compaction():
                    ctx.request_compaction()
                return request_context

            async def compact_history(self, ctx, request):
                part = CompactionPart(SUMMARY)
                messages = [ModelRequest([part]), *request.messages[1:]]
                return CompactionResult(messages=messages, part=part, handler="test")

        self.agent = Agent(
            scripted.pydantic_ai_model(script),
            instructions=SYSTEM,
            tools=[look],
            capabilities=[Punchlist(**options), Summarise()],
        )

    def run(self, conversation, prompt):
        return self._kept(conversation, self.agent.run_sync(prompt, **self._how(conversation)))

    async def arun(self, conversation, prompt):
        return self._kept(conversation, await self.agent.run(prompt, **self._how(conversation)))

    def _how(self, conversation):
        return {"conversation_id": conversation, "message_history": self.histories[conversation]}

    def _kept(self, conversation, result):
        self.histories[conversation] = result.all_messages()
        return result.output


class LangChain(Driver):
    def build(self, script, options):
        from langchain.agents import create_agent
        from langchain.agents.middleware import SummarizationMiddleware

        from punchlist.frameworks.langchain import PunchlistMiddleware

        def summarise(request):
            self.took_compaction()
            return SUMMARY

        summariser = SummarizationMiddleware(
            scripted.langchain_model(summarise),
            trigger=("tokens", 1000),
            keep=("messages", 4),
            token_counter=lambda messages: 1000 if self.compacting else 1,
        )
        self.agent = create_agent(
            scripted.langchain_model(script),
            [look],
            system_prompt=SYSTEM,
            middleware=[summariser, PunchlistMiddleware(**options)],
        )

    def run(self, conversation, prompt):
        return self._kept(conversation, self.agent.invoke(*self._given(conversation, prompt)))

    async def arun(self, conversation, prompt):
        state = await self.agent.ainvoke(*self._given(conversation, prompt))
        return self._kept(conversation, state)

    def _given(self, conversation, prompt):
        config = {"configurable": {"thread_id": conversation}}
        return {"messages": [*self.histories[conversation], prompt]}, config

    def _kept(self, conversation, state):
        self.histories[conversation] = state["messages"]
        return state["messages"][-1].text


class OpenAIAgents(Driver):
    def build(self, script, options):
        from agents import Agent, function_tool

        from punchlist.frameworks.openai_agents import PunchlistRunner

        model = scripted.openai_agents_model(script)
        self.agent = Agent("Worker", instructions=SYSTEM, model=model, tools=[function_tool(look)])
        self.runner = PunchlistRunner(**options)

    def run(self, conversation, prompt):
        session = asyncio.run(self._session(conversation))
        result = self.runner.run_sync(self.agent, prompt, session=session, max_turns=50)
        return asyncio.run(self._kept(session, result))

    async def arun(self, conversation, prompt):
        session = await self._session(conversation)
        result = await self.runner.run(self.agent, prompt, session=session, max_turns=50)
        return await self._kept(session, result)

    async def _session(self, conversation):
        from agents import OpenAIResponsesCompactionSession, SQLiteSession

        session = SQLiteSession(conversation)
        await session.add_items(history := self.histories[conversation])

        async def compact(**request):
            summary = {"type": "compaction", "id": "cmp_1", "encrypted_content": SUMMARY}
            return SimpleNamespace(output=[summary, *history[1:]], usage=None)

        if self.took_compaction():
            client = SimpleNamespace(responses=SimpleNamespace(compact=compact))
            await OpenAIResponsesCompactionSession(
                conversation, session, client=client, compaction_mode="input"
            ).run_compaction({"force": True})
        return session

    async def _kept(self, session, result):
        self.histories[session.session_id] = await session.get_items()
        session.close()
        return result.final_output


class Amplifier(Driver):
    lag = 1

    def build(self, script, options):
        self._script, self._options = script, options

    def run(self, conversation, prompt):
        return asyncio.run(self.arun(conversation, prompt))

    async def arun(self, conversation, prompt):
        from amplifier_core.testing import MockTool

        history = self.histories[conversation]
        how = {"session_id": conversation, "is_resumed": bool(history)}
        async with amplifier_session(self._options, {"display": "none"}, **how) as session:
            coordinator = session.coordinator
            await coordinator.mount("providers", scripted.AmplifierProvider(self._script), name="p")
            await coordinator.mount("tools", MockTool("look", look()), name="look")
            context = coordinator.get("context")
            context.messages += history
            self.histories[conversation] = context.messages

            async def view():
                if self.took_compaction():
                    context.messages[0] = {"role": "user", "content": SUMMARY}
                    await coordinator.hooks.emit("context:compaction", {})
                return list(context.messages)

            context.get_messages_for_request = view
            return await session.execute(prompt)


def amplifier_session(tool_config, hooks_config, loop_config=None, **how):
    from amplifier_core import AmplifierSession

    if str(EXAMPLES) not in sys.path:
        sys.path.append(str(EXAMPLES))
    orchestrator = {"module": "loop-demo", "config": loop_config or {}}
    config = {
        "session": {"orchestrator": orchestrator, "context": "context-demo"},
        "tools": [{"module": "tool-punchlist", "config": tool_config}],
        "hooks": [{"module": "hooks-punchlist", "config": hooks_config}],
    }
    return AmplifierSession(config, **how)


class HandWritten(Driver):
    def build(self, script, options):
        self._complete, self._options = scripted.chat_completions(script), options

    def run(self, conversation, prompt):
        async def directly(chat, method, *args, **kwargs):
            return getattr(chat, method)(*args, **kwargs)

        return asyncio.run(self._loop(conversation, prompt, directly))

    async def arun(self, conversation, prompt):
        def awaited(chat, method, *args, **kwargs):
            return getattr(chat, f"a{method}")(*args, **kwargs)

        return await self._loop(conversation, prompt, awaited)

    async def _loop(self, conversation, prompt, do):
        from punchlist.frameworks.loop import Conversation

        chat, messages = Conversation(conversation, **self._options), self.histories[conversation]

        def said(text):
            return [{"role": "user", "content": text}] if text else []

        async def result_of(call):
            name, arguments = call["function"]["name"], call["function"]["arguments"]
            text = (await do(chat, "call", name, arguments)).text if chat.handles(name) else look()
            return {"role": "tool", "tool_call_id": call["id"], "content": text}

        await do(chat, "begin")
        while prompt:
            messages += said(prompt)
            while True:
                if compacted := self.took_compaction():
                    messages[:1] = said(SUMMARY)
                guidance = await do(chat, "before_request", messages, compacted=compacted)
                messages += said(guidance.message)
                system = "\n\n".join(filter(None, [SYSTEM, chat.instructions, guidance.standing]))
                sent = [{"role": "system", "content": system}, *messages, *said(guidance.reminder)]
                try:
                    messages.append(answer := self._complete(sent, chat.tools("openai")))
                except Exception:
                    await do(chat, "after_answer", interrupted=True)
                    raise
                if "tool_calls" not in answer:
                    break
                messages += await asyncio.gather(*map(result_of, answer["tool_calls"]))
            prompt = await do(chat, "after_answer")
        return answer["content"]


DRIVERS = {
    "pydantic-ai": PydanticAI,
    "langchain": LangChain,
    "openai-agents": OpenAIAgents,
    "amplifier": Amplifier,
    "loop": HandWritten,
}
