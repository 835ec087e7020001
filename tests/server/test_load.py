"""One client's work never holds up another's hint, or the helper's end."""

import asyncio
import json
import socket
import threading
from dataclasses import replace

import pytest

from hintsmith.answer.job import Job
from hintsmith.library.options import LOCAL
from hintsmith.server.socket import listening
from tests.server.test_socket import ask, client

PROOF = {"effort": "proof", "game": "dictionary", "rows": ["xylyl:BBBBB"]}
BEST = {"rows": ["later:BYBYY", "sonic:BBBBB"]}


@pytest.fixture
def endless(monkeypatch):
    """Requests with an id last until they are told to stop. The set holds those under way."""
    under_way, reply, over = set(), Job.reply, threading.Event()

    def lasting(job, environment):
        if "id" in job.envelope:
            under_way.add(job.envelope["id"])
            while not (environment.stop() or over.wait(0.01)):
                pass
            under_way.remove(job.envelope["id"])
        return reply(job, environment)

    monkeypatch.setattr(Job, "reply", lasting)
    yield under_way
    over.set()


async def until(holds):
    async with asyncio.timeout(15):  # less than websockets' keepalive, which would hide a fault
        while not holds():
            await asyncio.sleep(0.01)


async def send_many(link, count, request):
    for number in range(count):
        await link.send(json.dumps({"id": number, **request}))


@pytest.mark.parametrize("slow", [PROOF, {"strategy": "entropy"}, BEST, {"kind": "first"}], ids=str)
async def test_a_busy_client_leaves_a_thread_for_a_player_and_stops_as_it_leaves(slow, endless):
    async with listening(0) as port, client(port) as player, client(port, close_timeout=60) as busy:
        await send_many(busy, 100, slow)
        await until(lambda: endless)
        async with asyncio.timeout(60):
            assert (await ask(player, {"kind": "third"}))["word"]
            assert (await ask(player, BEST))["kind"] == "best"
        assert endless == {0}
        leaving = asyncio.create_task(busy.close())
        await until(lambda: not endless)
        await leaving


async def test_a_player_s_strategy_does_not_wait_for_a_proof(endless):
    async with listening(0) as port, client(port) as player, client(port) as busy:
        await send_many(busy, 1, PROOF)
        await until(lambda: endless)
        async with asyncio.timeout(60):
            assert (await ask(player, {**BEST, "strategy": "entropy"}))["kind"] == "entropy"


async def test_a_client_that_vanishes_behind_a_full_backlog_is_noticed(endless, monkeypatch):
    monkeypatch.setattr("hintsmith.server.socket._BACKLOG_BYTES", 10_000)
    async with listening(0) as port, client(port) as busy:
        await send_many(busy, 100, PROOF)
        await until(lambda: endless)
        busy.transport.abort()
        await until(lambda: not endless)


async def test_every_message_past_the_backlog_is_answered(monkeypatch):
    monkeypatch.setattr("hintsmith.server.socket._BACKLOG_BYTES", 50_000)
    async with listening(0) as port, client(port) as link:
        await send_many(link, 100, {"type": "hello"})
        assert [json.loads(await link.recv())["id"] for _ in range(100)] == list(range(100))


async def test_neither_a_deaf_client_nor_a_silent_one_holds_up_the_end(monkeypatch):
    replied = threading.Event()
    monkeypatch.setattr(Job, "reply", lambda *_: replied.set() or "x" * 2**25)
    async with asyncio.timeout(None) as limit, listening(0) as port:
        silent = socket.create_connection(("127.0.0.1", port))
        deaf = await client(port)
        deaf.transport.pause_reading()
        await send_many(deaf, 2, {})
        await until(replied.is_set)
        await asyncio.sleep(0.1)
        limit.reschedule(asyncio.get_running_loop().time() + 8)  # the unit allows ten seconds
    silent.close()
    deaf.transport.abort()


def test_reviewing_a_journal_is_long_work_and_stops_with_its_client():
    games = [{"date": f"2026-01-0{day}", "rows": [["frame", "GGGGG"]]} for day in (1, 2)]
    job = Job(json.dumps({"type": "journal_review", "journal": games}))
    reply = json.loads(job.reply(replace(LOCAL, stop=lambda: True)))
    assert (job.lane, reply["games"], reply["pending"]) == ("long", [], 2)
