import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import date

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect as blocking_connect

from hintsmith.answer.job import Job
from hintsmith.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES
from hintsmith.server.socket import listening
from hintsmith.sources.bundle import chromium_id
from hintsmith.sources.history import merge_history


@pytest.fixture
def searching(monkeypatch):
    """The ids of the requests whose search is under way."""
    under_way, reply = set(), Job.reply

    def watched(job, environment):
        def polled():
            under_way.add(job.envelope.get("id"))
            return environment.stop()

        try:
            return reply(job, replace(environment, stop=polled))
        finally:
            under_way.discard(job.envelope.get("id"))

    monkeypatch.setattr(Job, "reply", watched)
    return under_way


@pytest.fixture
async def port():
    async with listening(0) as port:
        yield port


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


def client(port, **options):
    return connect(f"ws://127.0.0.1:{port}/", proxy=None, max_size=None, **options)


async def ask(socket, message):
    await socket.send(json.dumps(message) if isinstance(message, dict) else message)
    return json.loads(await socket.recv())


async def still_answers(port):
    async with client(port) as socket:
        return (await ask(socket, {"kind": "first"}))["word"] == "later"


async def get(port, target, host="127.0.0.1"):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {target} HTTP/1.1\r\nHost: {host}:{port}\r\n\r\n".encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return int(head.split()[1]), body


async def test_our_own_origins_are_let_in(port):
    ours = (
        f"chrome-extension://{chromium_id()}",
        "moz-extension://1-a",
        f"http://localhost:{port}",
    )
    for origin in ours:
        async with client(port, origin=origin) as socket:
            assert (await ask(socket, {"type": "hello"}))["name"] == "hintsmith"


@pytest.mark.parametrize(
    "origin",
    [
        "https://www.nytimes.com",
        "null",
        "http://127.0.0.1:1",
        "chrome-extension://" + "a" * 32,
        "moz-extension://a.example",
    ],
)
async def test_foreign_origins_are_refused(port, origin):
    with pytest.raises(InvalidStatus, match="403"):
        await client(port, origin=origin)
    assert await still_answers(port)


@pytest.mark.parametrize(
    "host", ["example.test", "127.0.0.1.example.test", "localhost@example.test"]
)
async def test_foreign_hosts_are_refused(port, host):
    assert (await get(port, "/health", host))[0] == 403
    assert json.loads((await get(port, "/health"))[1])["name"] == "hintsmith"


@pytest.mark.parametrize(
    "target", ["/../pyproject.toml", "/%2e%2e/README.md", "/app/../../LICENSE", "/app/"]
)
async def test_only_our_own_pages_files_are_served(port, target):
    assert (await get(port, target))[0] == 404
    assert b"<title>Hintsmith<" in (await get(port, "/?seed=1"))[1]


@pytest.mark.parametrize(
    "message", [b"{}", "[" * 100_000, "nonsense"], ids=["binary", "deep", "text"]
)
async def test_a_bad_message_gets_an_error_and_the_next_is_answered(port, message):
    async with client(port) as socket:
        assert (await ask(socket, message))["error"]["code"] == "bad_request"
        assert (await ask(socket, {"id": 7, "kind": "first"}))["id"] == 7


async def test_an_open_connection_follows_the_stored_files(port, home):
    async def likeliest():
        request = {"type": "candidates", "rows": ["plank:GGGGB"], "date": "2025-01-02"}
        return (await ask(socket, request))["candidates"][0]["word"]

    async with client(port) as socket:
        assert await likeliest() == "plane"
        merge_history({date(2025, 1, 1): "plane"})
        assert await likeliest() == "plant"
        (home / "settings.toml").write_text("past_answers = false\n")
        assert await likeliest() == "plane"


async def test_an_oversize_message_closes_only_its_own_socket(port):
    def send():
        with blocking_connect(f"ws://127.0.0.1:{port}/", proxy=None) as socket:
            socket.send(" " * (MAX_MESSAGE_BYTES + 1))
            socket.recv()

    with pytest.raises(ConnectionClosed):
        await asyncio.to_thread(send)
    assert await still_answers(port)


async def test_the_connection_limit_is_named_and_lifts(port):
    async with AsyncExitStack() as stack:
        for _ in range(MAX_CONNECTIONS):
            await stack.enter_async_context(client(port))
        with pytest.raises(InvalidStatus) as refused:
            await client(port)
        assert b"64 connections" in refused.value.response.body
    assert await still_answers(port)


async def test_long_searches_hold_up_no_hint_and_stop_when_their_client_leaves(port, searching):
    proof = {"effort": "proof", "game": "dictionary", "rows": ["xylyl:BBBBB"]}
    async with client(port) as other:
        async with client(port) as greedy:
            for number in range(4):
                await greedy.send(json.dumps({"id": number, **proof}))
            await until(lambda: searching)
            assert (await ask(other, {"kind": "third"}))["word"]
            assert (await ask(other, {"rows": ["later:BYBYY", "sonic:BBBBB"]}))["kind"] == "best"
            assert searching == {0}
        await until(lambda: not searching)
