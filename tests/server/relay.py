"""A loopback relay that adds the token to each request, for a client that can't send a header."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from tests.server.serving import TOKEN


@contextmanager
def with_token(served):
    """Yields the relay's address. Every other byte, Host and Origin included, passes unchanged."""
    port = int(served.url.rpartition(":")[2])

    class Relay(socketserver.StreamRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", port)) as server, suppress(OSError):
                threading.Thread(target=_copy, args=(server, self.request), daemon=True).start()
                for line in self.rfile:
                    server.sendall(line + f"Authorization: Bearer {TOKEN}\r\n".encode())
                    server.sendall(self._rest_of_request())
                server.shutdown(socket.SHUT_RDWR)

        def _rest_of_request(self):
            head, length = b"", 0
            for line in self.rfile:
                head += line
                if line.lower().startswith(b"content-length:"):
                    length = int(line.partition(b":")[2])
                if line == b"\r\n":
                    break
            return head + self.rfile.read(length)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()


def _copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
        target.shutdown(socket.SHUT_RDWR)
