import socket

import pytest

from tests.frameworks.drivers import DRIVERS, QUIET


@pytest.fixture(autouse=True)
def offline(project, monkeypatch):
    """No tracing, telemetry or version check, and a failure if anything looks beyond loopback."""
    for name, value in QUIET.items():
        monkeypatch.setenv(name, value)
    asked, resolve = [], socket.getaddrinfo

    def loopback_only(host, *rest, **how):
        if host not in ("127.0.0.1", b"127.0.0.1", "localhost", b"localhost"):
            asked.append(host)
            raise OSError(f"{host} is not loopback")
        return resolve(host, *rest, **how)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    yield
    assert not asked


@pytest.fixture(params=DRIVERS)
def framework(request):
    return DRIVERS[request.param]
