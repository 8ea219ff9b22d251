"""Chat Completions, with the endpoint's own tool calls or with prompted ones. One call a turn."""

import json
import re
import urllib.error
import urllib.request
from typing import NamedTuple

REPLY_TOKENS = 80


class EndpointError(Exception):
    pass


class Answer(NamedTuple):
    text: str
    call: tuple | None  # The tool's name, and its arguments as JSON text.
    tokens_in: int
    tokens_out: int


class Client:
    def __init__(self, url, model, key=None, reply_tokens=REPLY_TOKENS):
        self.settings = {"model": model, "temperature": 0, "max_tokens": reply_tokens}
        self.url, self.model, self.key = f"{url.rstrip('/')}/chat/completions", model, key

    def ask(self, messages, tools):
        offer = {"tools": tools, "parallel_tool_calls": False} if tools else {}
        message, *usage = self._post(messages=messages, **offer)
        calls = [call["function"] for call in message.get("tool_calls") or ()]
        call = (calls[0]["name"], calls[0]["arguments"]) if calls else None
        return Answer(message.get("content") or "", call, *usage)

    def _post(self, **body):
        headers = {"Content-Type": "application/json"}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        data = json.dumps({**self.settings, **body}).encode()
        try:
            with urllib.request.urlopen(
                urllib.request.Request(self.url, data, headers), timeout=900
            ) as response:
                reply = json.load(response)
            usage = reply["usage"]
            return (
                reply["choices"][0]["message"],
                usage["prompt_tokens"],
                usage["completion_tokens"],
            )
        except urllib.error.HTTPError as error:
            raise EndpointError(f"{self.url}: {error}: {error.read(500).decode()}") from None
        except OSError as error:
            raise EndpointError(f"{self.url}: {error}") from None
        except (ValueError, LookupError) as error:
            raise EndpointError(f"{self.url} sent no chat completion: {error!r}") from None


_HOW_TO_CALL = """

You have access to the following tools:
<tools>{tools}</tools>

To call a tool, reply in exactly this format, with one call and no other text:
<tool_call>[{{"name": "tool_name", "arguments": {{"argument": "value"}}}}]</tool_call>
You will then be given its result."""
_END_OF_FIRST_CALL = ["</tool_call>", ', {"name"', ',\n{"name"']


class PromptedClient(Client):
    """For a model whose chat template ignores `tools`."""

    def ask(self, messages, tools):
        messages = [_as_text(message) for message in messages]
        if tools:
            offer = json.dumps([tool["function"] for tool in tools])
            messages[0]["content"] += _HOW_TO_CALL.format(tools=offer)
        message, *usage = self._post(messages=messages, stop=_END_OF_FIRST_CALL)
        text = message.get("content") or ""
        call = _first_call(text)
        return Answer("" if call else text, call, *usage)


def _as_text(message):
    if message["role"] == "tool":  # In tags, a small model takes to writing results itself.
        return {"role": "user", "content": f"Result: {message['content']}"}
    if calls := message.get("tool_calls"):
        name, arguments = calls[0]["function"]["name"], calls[0]["function"]["arguments"]
        content = f'<tool_call>[{{"name": "{name}", "arguments": {arguments}}}]</tool_call>'
        return {"role": "assistant", "content": content}
    return dict(message)


def _first_call(text):
    """Arguments that aren't JSON are passed on as they are, for the tool to refuse."""
    opening = re.search(r'\{\s*"name":\s*"([^"]*)"(?:,\s*"arguments":\s*)?', text)
    if not opening:
        return None
    rest = text[opening.end() :]
    try:
        return opening[1], rest[: json.JSONDecoder().raw_decode(rest)[1]]
    except ValueError:
        return opening[1], "{}" if rest.startswith("}") else rest
