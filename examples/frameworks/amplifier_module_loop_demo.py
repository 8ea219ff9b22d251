"""A small orchestrator, since amplifier-core ships none. It emits the standard events."""

import asyncio

from amplifier_core import ChatRequest, Message, ToolSpec


async def mount(coordinator, config):
    await coordinator.mount("orchestrator", Loop(config.get("max_iterations", 100)))


class Loop:
    def __init__(self, max_iterations):
        self.max_iterations = max_iterations

    async def execute(self, prompt, context, providers, tools, hooks, coordinator):
        async def emit(event, **data):
            return await coordinator.process_hook_result(await hooks.emit(event, data), event)

        async def run(call):
            await emit("tool:pre", tool_name=call.name, tool_input=call.arguments)
            result = await tools[call.name].execute(call.arguments)
            await emit("tool:post", tool_name=call.name, result=result.model_dump())
            content = result.get_serialized_output()
            return {"role": "tool", "tool_call_id": call.id, "content": content}

        (provider,) = providers.values()
        specs = [
            ToolSpec(name=tool.name, description=tool.description, parameters=tool.input_schema)
            for tool in tools.values()
        ]
        await emit("prompt:submit", prompt=prompt)
        await context.add_message({"role": "user", "content": prompt})
        for iteration in range(self.max_iterations):
            asked = await emit("provider:request", iteration=iteration)
            messages = [Message(**message) for message in await context.get_messages_for_request()]
            if asked.action == "inject_context" and asked.ephemeral:
                role = asked.context_injection_role
                messages.append(Message(role=role, content=asked.context_injection))
            response = await provider.complete(ChatRequest(messages=messages, tools=specs))
            text = "".join(block.text for block in response.content)
            calls = [call.model_dump() for call in response.tool_calls or ()]
            await context.add_message({"role": "assistant", "content": text, "tool_calls": calls})
            if not calls:
                await emit("orchestrator:complete", status="success")
                return text
            for result in await asyncio.gather(*map(run, response.tool_calls)):
                await context.add_message(result)
        await emit("orchestrator:complete", status="incomplete")
        return ""
