"""The websocket shell around the protocol."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State

from hintsmith.answer.job import Job
from hintsmith.errors import InputError
from hintsmith.library.options import LOCAL
from hintsmith.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES
from hintsmith.protocol.replies import reply_json
from hintsmith.search.effort import SOCKET_WORK
from hintsmith.server import memory
from hintsmith.server.guards import host_allowed, origin_allowed
from hintsmith.server.pages import page_at

HOST = "127.0.0.1"
# Threads by `Job.lane`, so that no kind of work waits behind a slower kind.
_THREADS = {"plain": 2, "search": 2, "strategy": 1, "long": 1}
_BACKLOG_BYTES = 2 * MAX_MESSAGE_BYTES  # for each client; past that, its messages wait unread
_TASK_BYTES = 2048  # what a waiting message costs beside its text
_CLOSE_SECONDS = 1

log = logging.getLogger(__name__)
# The library would log every plain GET as a rejected handshake, with tracebacks.
_socket_log = logging.getLogger(f"{__name__}.websockets")
_socket_log.setLevel(logging.CRITICAL)


@contextlib.asynccontextmanager
async def listening(port: int) -> AsyncIterator[int]:
    """Serve on loopback for as long as the block lasts. It gets the port, which 0 leaves open."""
    clients = _Clients()
    server = await serve(
        clients.talk,
        HOST,
        port,
        process_request=clients.admit,
        max_size=MAX_MESSAGE_BYTES,
        max_queue=4,
        compression=None,  # it only costs memory on loopback
        close_timeout=_CLOSE_SECONDS,
        server_header=None,
        logger=_socket_log,
    )
    try:
        yield next(iter(server.sockets)).getsockname()[1]
    finally:
        server.close()
        # A client that does not read would hold up its closing message for as long as it liked.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 2 * _CLOSE_SECONDS)
        clients.drop_all()


class _Clients:
    """Admits connections, and has the threads that answer them."""

    def __init__(self) -> None:
        self._lanes = {lane: ThreadPoolExecutor(count, lane) for lane, count in _THREADS.items()}
        self._admitted: set[ServerConnection] = set()

    def admit(self, client: ServerConnection, request: Request) -> Response | None:
        """A refusal or a page; None lets the socket open."""
        port = client.local_address[1]
        if not host_allowed(request.headers.get_all("Host")):
            log.warning("Refused a request for a host that is not loopback")
            return client.respond(
                HTTPStatus.FORBIDDEN, "The helper answers on loopback names only."
            )
        if not origin_allowed(request.headers.get_all("Origin"), port):
            log.warning("Refused a request from a foreign origin")
            return client.respond(HTTPStatus.FORBIDDEN, "This origin may not use the helper.")
        if "Upgrade" not in request.headers or request.path.partition("?")[0] != "/":
            return page_at(request.path, port) or client.respond(
                HTTPStatus.NOT_FOUND, "No such page."
            )
        self._admitted = {other for other in self._admitted if other.state is not State.CLOSED}
        if len(self._admitted) >= MAX_CONNECTIONS:
            why = f"The helper is at its limit of {MAX_CONNECTIONS} connections."
            return client.respond(HTTPStatus.SERVICE_UNAVAILABLE, why)
        self._admitted.add(client)
        return None

    async def talk(self, client: ServerConnection) -> None:
        await _Conversation(client, self._lanes).run()
        self._admitted.discard(client)

    def drop_all(self) -> None:
        for client in self._admitted:
            client.transport.abort()
        for threads in self._lanes.values():
            threads.shutdown(wait=False)


class _Conversation:
    """One client's messages. It gets one thread of a lane at a time, which leaves others theirs."""

    def __init__(self, client: ServerConnection, lanes: dict[str, ThreadPoolExecutor]) -> None:
        self._client, self._lanes = client, lanes
        self._turns = {lane: asyncio.Lock() for lane in lanes}
        self._environment = replace(LOCAL, stop=self._left, max_work=SOCKET_WORK)
        self._backlog = 0  # in bytes

    def _left(self) -> bool:
        return self._client.state is not State.OPEN

    async def run(self) -> None:
        """Read far ahead of the answers, because the client's goodbye comes after its messages."""
        async with asyncio.TaskGroup() as answers:
            with contextlib.suppress(ConnectionClosed):
                async for message in self._client:
                    self._backlog += len(message) + _TASK_BYTES
                    answers.create_task(self._answer(message))
                    while self._backlog > _BACKLOG_BYTES:
                        await self._client.pong()  # this fails once the client is gone
                        await asyncio.sleep(0.1)

    async def _answer(self, message: str | bytes) -> None:
        with contextlib.suppress(ConnectionClosed):
            if isinstance(message, bytes):
                fault = InputError("bad_request", "Send JSON as text, not as binary.")
                await self._client.send(reply_json(fault))
            else:
                await self._do(Job(message))
        self._backlog -= len(message) + _TASK_BYTES

    async def _do(self, job: Job) -> None:
        # The turn lasts until the reply is out, so that unread replies do not pile up.
        async with self._turns[job.lane]:
            if not self._left():
                threads, loop = self._lanes[job.lane], asyncio.get_running_loop()
                reply = await loop.run_in_executor(threads, self._work, job)
                memory.worked.set()
                await self._client.send(reply)

    def _work(self, job: Job) -> str:
        return "" if self._left() else job.reply(self._environment)
