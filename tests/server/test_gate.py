"""Without the token, or from another Origin or Host, nothing is read or changed."""

import os
import re
import signal
import socket
import stat
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from punchlist import InvalidInput, connect
from punchlist.lists import sessions
from punchlist.lists.store import open_store_of
from punchlist.server.gate import REQUEST_BYTES
from punchlist.server.tokens import take_token
from tests.server.serving import TOKEN, Served
from tests.support import eventually

GOOD = {"Authorization": f"Bearer {TOKEN}"}


@pytest.mark.parametrize(
    ("headers", "status", "code"),
    [
        ({}, 401, "unauthorized"),
        ({"Authorization": "Bearer"}, 401, "unauthorized"),
        ({"Authorization": f"Bearer {TOKEN[:-1]}"}, 401, "unauthorized"),
        ({"Authorization": f"Basic {TOKEN}"}, 401, "unauthorized"),
        ({"Authorization": "Bearer é".encode()}, 401, "unauthorized"),
        ({"Cookie": f"token={TOKEN}"}, 401, "unauthorized"),
        ({**GOOD, "Origin": "https://example.com"}, 403, "foreign_origin"),
        ({**GOOD, "Origin": "http://127.0.0.1:1"}, 403, "foreign_origin"),
        ({**GOOD, "Origin": "null"}, 403, "foreign_origin"),
        ({**GOOD, "Host": "example.com", "Origin": "http://example.com"}, 403, "foreign_host"),
        ({**GOOD, "Host": "localhost.example.com"}, 403, "foreign_host"),
        ({**GOOD, "Host": "192.0.2.1"}, 403, "foreign_host"),
        ({**GOOD, "Host": "["}, 403, "foreign_host"),
    ],
)
def test_no_route_answers_a_stranger(served, tasks, headers, status, code):
    tasks.add("A secret")
    described = served.http.get("/api/openapi.json").json()["paths"]
    routes = [
        (method, path.format(list=tasks.name, id=1, number=1))
        for path, methods in described.items()
        for method in [*methods, "options"]
    ]
    routes += [(method, "/mcp") for method in ("get", "post", "delete")]
    routes += [("get", "/api/openapi.json"), ("get", f"/api/lists?token={TOKEN}")]

    with served.client() as stranger:
        for method, path in routes:
            response = stranger.request(method, path, headers=headers, json={})
            assert (response.status_code, response.json()["error"]["code"]) == (status, code), path
            assert "access-control-allow-origin" not in response.headers

    assert tasks.info().revision == 1


@pytest.mark.parametrize("host", ["localhost:9000", "[::1]:7865", "127.0.0.1"])
def test_loopback_is_welcome_by_any_name_and_through_a_tunnel(served, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert served.http.get("/api/lists", headers=headers).status_code == 200


def test_only_the_boards_own_files_need_no_token(served):
    with served.client() as stranger:
        page = stranger.get("/")
        assert "default-src 'none'" in page.headers["content-security-policy"]
        for path in re.findall(r'(?:src|href)="(.*?)"', page.text):
            assert stranger.get(f"/{path}").status_code == 200
        assert stranger.get("/board/%2e%2e/gate.py").status_code == 401
        assert stranger.get("/", headers={"Host": "example.com"}).status_code == 403


@pytest.mark.parametrize("path", ["/api/lists/large/tasks", "/mcp"])
@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_past_the_limit_is_refused(served, path, chunked):
    body = b'{"content": "A"' + b" " * REQUEST_BYTES + b"}"
    response = served.http.post(path, content=iter([body]) if chunked else body)

    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")
    assert served.store.task_list("large").info().revision == 0


def test_the_token_is_made_once_and_kept_private():
    token = take_token()

    assert take_token() == token
    assert len(token.text) > 40
    assert stat.S_IMODE(os.stat(token.file).st_mode) == 0o600


@pytest.mark.parametrize("given", ["short", "long enough, but with spaces"])
def test_a_weak_token_is_refused(monkeypatch, given):
    monkeypatch.setenv("PUNCHLIST_TOKEN", given)
    with pytest.raises(InvalidInput, match="PUNCHLIST_TOKEN must be 16 or more"):
        take_token()


def test_a_token_from_the_environment_is_not_printed(served):
    assert served.url.startswith("http://127.0.0.1:")
    assert TOKEN not in str(served.announced)


def test_serving_from_the_link_to_a_clean_stop(tmp_path):
    words, unset = ["--allow-host", "Tasks.Example.com"], {"PUNCHLIST_TOKEN": ""}
    with Served(tmp_path, *words, env=unset) as served:
        token = served.announced["board"].partition("#token=")[2]
        served.http.headers["Authorization"] = f"Bearer {token}"
        proxied = {"Host": "tasks.example.com", "Origin": "https://tasks.example.com"}
        assert served.http.get("/api/lists", headers=proxied).json() == {"lists": []}
        assert list(served.project.iterdir()) == []

        plan = served.store.task_list()
        plan.add("Slow", check="touch began; until [ -e release ]; do sleep 0.1; done")
        with served.events() as events, ThreadPoolExecutor() as pool:
            call = pool.submit(served.http.post, "/api/lists/main/tasks/1/complete")
            eventually((served.project / "began").exists)
            served.process.send_signal(signal.SIGTERM)
            list(events)  # The stream ends, and so doesn't keep the server up.
            (served.project / "release").touch()
            assert call.result().json()["task"]["verified"]
        assert served.process.wait(60) == 0
        with pytest.raises(httpx.ConnectError):
            served.http.get("/")


def test_a_second_interrupt_ends_the_checks_under_way(tmp_path):
    with Served(tmp_path) as served, ThreadPoolExecutor() as pool:
        served.store.task_list().add("Slow", check="touch began; sleep 200")
        call = pool.submit(served.http.post, "/api/lists/main/tasks/1/complete")
        eventually((served.project / "began").exists)

        served.process.send_signal(signal.SIGTERM)
        eventually(lambda: "Waiting for the checks" in served.log())
        served.process.send_signal(signal.SIGINT)

        assert call.result().json()["error"]["code"] == "cancelled"
        assert served.process.wait(60) == 0


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use." in cli("serve", "--port", port, code=1)


def test_a_model_cannot_start_a_server_and_so_act_as_a_person(cli):
    with connect() as store:
        sessions.register(open_store_of(store), "conversation", "claude")
    refused = cli("serve", "--port", 0, env={"PUNCHLIST_SESSION": "conversation"}, code=1)
    assert "Only a person" in refused
