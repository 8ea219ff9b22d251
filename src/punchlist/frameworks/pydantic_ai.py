"""pydantic-ai: `Agent(model, capabilities=[Punchlist()])`."""

import copy
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Unpack

from punchlist.extras import importing
from punchlist.frameworks import Options
from punchlist.frameworks._adapter import Adapter
from punchlist.frameworks._agent_session import AgentSession
from punchlist.frameworks._history import Seen
from punchlist.frameworks._threads import in_thread
from punchlist.lists.task_list import TaskList
from punchlist.steering.events import LABEL
from punchlist.tools import contract

with importing("pydantic-ai"):
    from pydantic_ai import DeferredToolRequests, FunctionToolset, RunContext, Tool
    from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
    from pydantic_ai.exceptions import ToolFailed
    from pydantic_ai.messages import (
        CompactionPart,
        InstructionPart,
        ModelMessage,
        ModelRequest,
        ToolCallPart,
        ToolReturnPart,
        UserPromptPart,
        post_compaction_window,
    )
    from pydantic_ai.models import ModelRequestContext
    from pydantic_ai.output import PendingModelResponse
    from pydantic_ai.tools import ToolDefinition
    from pydantic_graph import End

__all__ = ["Punchlist"]
_AS_SENT = "punchlist_arguments_as_sent"


@dataclass(init=False)
class Punchlist(AbstractCapability[Any]):
    """A task list for each `conversation_id`, with its tools and steering."""

    _adapter: Adapter

    def __init__(self, **options: Unpack[Options]) -> None:
        self._adapter = Adapter(options)
        self.id = "punchlist"

    def task_list(self, conversation_id: str) -> TaskList:
        """That conversation's list, for the program to read and change."""
        return self._adapter.task_list(conversation_id)

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")  # To see the history once it is trimmed.

    def get_instructions(self) -> str | None:
        return self._adapter.toolbox.instructions or None

    def get_toolset(self) -> FunctionToolset[Any]:
        tools = [self._tool(tool) for tool in self._adapter.toolbox.tools.values()]
        return FunctionToolset(tools, id="punchlist")

    async def wrap_run(self, run_context: RunContext[Any], *, handler: Any) -> Any:
        agent_session = self._agent_session(run_context)
        # Without a prompt, a run goes on after an approval or a pause.
        if run_context.prompt is not None:
            await in_thread(agent_session.begin)
        try:
            return await handler()
        except BaseException:
            await in_thread(agent_session.leave)
            raise

    async def before_model_request(
        self, run_context: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        seen = self._seen(request_context.messages)
        guidance = await in_thread(self._agent_session(run_context).before_request, seen)
        if guidance.message:
            run_context.enqueue(guidance.message)
        if guidance.reminder:
            reminder = ModelRequest([UserPromptPart(guidance.reminder)])
            return replace(request_context, messages=[*request_context.messages, reminder])
        if guidance.standing:
            parameters = request_context.model_request_parameters
            parts = [*(parameters.instruction_parts or ())]
            parts.append(InstructionPart(guidance.standing, dynamic=True))
            changed = replace(parameters, instruction_parts=parts)
            return replace(request_context, model_request_parameters=changed)
        return request_context

    async def before_tool_validate(
        self,
        run_context: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: Any,
    ) -> Any:
        """Keep broken JSON from pydantic's validation: it would spend one of the run's retries."""
        if tool_def.toolset_id == "punchlist" and isinstance(args, str) and args:
            try:
                call.args_as_dict(raise_if_invalid=True)
            except (ValueError, AssertionError):
                return {_AS_SENT: args}
        return args

    async def after_node_run(self, run_context: RunContext[Any], *, node: Any, result: Any) -> Any:
        pauses = (DeferredToolRequests, PendingModelResponse)
        if isinstance(result, End) and not isinstance(result.data.output, pauses):
            seen = self._seen(run_context.messages)._replace(called=())
            if message := await self._agent_session(run_context).aproceed(seen):
                run_context.enqueue(message, priority="when_idle")
        return result

    def _agent_session(self, run_context: RunContext[Any]) -> AgentSession:
        return AgentSession(self._adapter, str(run_context.conversation_id or run_context.run_id))

    def _tool(self, tool: contract.Tool) -> Tool[Any]:
        async def run(run_context: RunContext[Any], /, **arguments: Any) -> str:
            reply = await self._agent_session(run_context).acall(
                tool.name, arguments.get(_AS_SENT, arguments)
            )
            if not reply.ok:
                raise ToolFailed(reply.text)
            return reply.text

        schema = copy.deepcopy(dict(tool.schema))
        return Tool.from_schema(run, tool.name, tool.description, schema, takes_ctx=True)

    def _seen(self, messages: Sequence[ModelMessage]) -> Seen:
        window = post_compaction_window(messages)
        parts = [part for message in window for part in message.parts]
        results = window[-1].parts if window else ()
        summary = next((part for part in parts if isinstance(part, CompactionPart)), None)
        return Seen(
            called=[part.tool_name for part in results if isinstance(part, ToolReturnPart)],
            shows_list=any(map(self._shows_list, reversed(parts))),
            summary=_fingerprint(summary) if summary else None,
        )

    def _shows_list(self, part: object) -> bool:
        if isinstance(part, ToolCallPart):
            return part.tool_name in self._adapter.toolbox.tools
        return isinstance(part, UserPromptPart) and str(part.content).startswith(LABEL)


def _fingerprint(summary: CompactionPart) -> str:
    said = ascii((summary.id, summary.content, summary.encrypted_content))
    return hashlib.sha256(said.encode()).hexdigest()[:32]
