"""A loopback server that answers as Bedrock, OpenAI, Ollama and Anthropic do."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import unquote


class Sent(NamedTuple):
    path: str
    model: str
    system: str
    user: str


class Providers(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sent = []
        self.answer = lambda sent: f"Did: {sent.user}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def environment(self):
        url = f"http://127.0.0.1:{self.server_port}"
        return {
            "AWS_ENDPOINT_URL": url,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "dummy",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "OPENAI_BASE_URL": f"{url}/v1",
            "OPENAI_API_KEY": "dummy",
            "OLLAMA_BASE_URL": f"{url}/v1",
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": "dummy",
        }

    def handle_error(self, request, client_address):
        """A test kills its client."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # Connections are kept, as with a real provider.

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        path = unquote(self.path.partition("?")[0])
        *opening, last = body["messages"]
        system = body.get("system") or (opening[0]["content"] if opening else "")
        model = body.get("model") or path.split("/")[2]
        self.server.sent.append(sent := Sent(path, model, _text(system), _text(last["content"])))
        reply = _REPLIES[path.rpartition("/")[2]](self.server.answer(sent))
        if body.get("inferenceConfig", {}).get("maxTokens") == 1:
            reply["stopReason"] = "max_tokens"
        data = json.dumps(reply).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *words):
        pass


def _text(content):
    return content if isinstance(content, str) else "".join(b.get("text", "") for b in content)


_REPLIES = {
    "converse": lambda text: {
        "output": {"message": {"role": "assistant", "content": [{"text": text}]}},
        "stopReason": "end_turn",
        "usage": {"inputTokens": 1, "outputTokens": 1, "totalTokens": 2},
        "metrics": {"latencyMs": 1},
    },
    "completions": lambda text: {
        "id": "1",
        "object": "chat.completion",
        "created": 1,
        "model": "stub",
        "choices": [
            {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
        ],
    },
    "messages": lambda text: {
        "id": "1",
        "type": "message",
        "role": "assistant",
        "model": "stub",
        "content": [{"type": "text", "text": text}],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": 1, "output_tokens": 1},
    },
}
