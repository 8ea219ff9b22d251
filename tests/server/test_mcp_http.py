"""MCP over HTTP, through the official client, in both eras of the protocol."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.server.serving import TOKEN, Served

HANDSHAKE, STATELESS = "legacy", "2026-07-28"


def to_its_end(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@asynccontextmanager
async def connected(served, query="", mode=STATELESS):
    how = {"timeout": 120, "trust_env": False, "verify": False}
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {TOKEN}"}, **how) as http,
        Client(
            streamable_http_client(f"{served.url}/mcp?{query}", http_client=http), mode=mode
        ) as client,
    ):
        yield client


async def call(client, refused=False, meta=None, **arguments):
    result = await client.call_tool("tasks", arguments, meta=meta)
    assert result.is_error == refused, result.content[0].text
    return result.content[0].text


@pytest.mark.parametrize("mode", [HANDSHAKE, STATELESS])
@to_its_end
async def test_a_named_session_keeps_its_own_list_across_connections(served, mode):
    async with connected(served, f"session=ada-{mode}", mode) as ada:
        assert [tool.name for tool in (await ada.list_tools()).tools] == ["tasks"]
        await call(ada, goal=f"Job {mode}", add=[{"content": "Ada's task"}])
    async with connected(served, f"session=bob-{mode}", mode) as bob:
        assert "Ada's task" not in await call(bob)
    async with connected(served, f"session=ada-{mode}", mode) as ada:
        assert "Ada's task" in await call(ada)

    (event,) = served.store.task_list(f"job-{mode}").log()
    assert (event.actor, event.kind) == (f"ada-{mode}", "model")


@to_its_end
async def test_a_transport_session_has_a_list_and_frees_its_task_on_hanging_up(served):
    async with connected(served, mode=HANDSHAKE) as one, connected(served, mode=HANDSHAKE) as two:
        await call(one, add=[{"content": "First client"}])
        await call(two, add=[{"content": "Second client"}])
        assert served.store.task_list("first-client").get(1).owner.startswith("mcp-")

    for name in ("first-client", "second-client"):
        (task,) = served.store.task_list(name).tasks()
        assert (task.status, task.owner) == ("in_progress", None)


@to_its_end
async def test_a_call_may_carry_its_hosts_session(served):
    async with connected(served) as client:
        await call(client, add=[{"content": "By argument"}], _caller={"session": "hooked"})
        await call(client, add=[{"content": "By meta"}], meta={"threadId": "thread"})

    assert served.store.task_list("by-argument").get(1).owner == "hooked"
    assert served.store.task_list("by-meta").get(1).owner == "thread"


@to_its_end
async def test_a_call_with_no_session_stays_on_main(served, tasks):
    tasks.add("Elsewhere")
    async with connected(served) as client:
        await call(client, add=[{"content": "Nobody's"}])
        await call(client, list=tasks.name, refused=True)

    assert served.store.task_list().tasks()[-1].content == "Nobody's"


@to_its_end
async def test_sessions_share_a_named_list_under_a_models_rules(served, tasks):
    tasks.add("Pinned", pinned=True)
    ran = served.project / tasks.name
    async with (
        connected(served, f"session=ada&list={tasks.name}") as ada,
        connected(served, f"session=bob&list={tasks.name}") as bob,
    ):
        assert "pinned" in await call(ada, cancel=[1], reason="Hard", refused=True)
        await call(ada, start=[1])
        assert "ada" in await call(bob, done=[1], refused=True)
        await call(bob, add=[{"content": "Checked", "check": f"touch {ran}"}])
        assert "unverified" in await call(bob, done=[2])

    assert not ran.exists()


@to_its_end
async def test_the_servers_own_list_and_dialect_win(tmp_path):
    with Served(tmp_path, "--list", "only", "--dialect", "native", "--dialect", "pify") as served:
        async with connected(served, "session=ada&list=other") as client:
            assert "todo_write" in [tool.name for tool in (await client.list_tools()).tools]
            await call(client, add=[{"content": "Here"}])

        assert [info.name for info in served.store.lists()] == ["only"]
        assert served.announced["board"].endswith("#list=only")
