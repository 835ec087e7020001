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

from hintsmith.errors import InputError
from hintsmith.library.options import LOCAL
from hintsmith.limits import MAX_CONNECTIONS, MAX_MESSAGE_BYTES, MAX_SEARCHES
from hintsmith.protocol.messages import Job
from hintsmith.protocol.replies import reply_json
from hintsmith.search.effort import SOCKET_WORK
from hintsmith.server import memory
from hintsmith.server.guards import host_allowed, origin_allowed
from hintsmith.server.pages import page_at

HOST = "127.0.0.1"
_QUICK_THREADS = 2
_PENDING = 32  # for each client; past that, its next message waits to be read

log = logging.getLogger(__name__)
# The library would log every plain GET as a rejected handshake, with tracebacks.
_socket_log = logging.getLogger(f"{__name__}.websockets")
_socket_log.setLevel(logging.CRITICAL)


@contextlib.asynccontextmanager
async def listening(port: int) -> AsyncIterator[int]:
    """Serve on loopback for as long as the block lasts. It gets the port, which 0 leaves open."""
    with (
        ThreadPoolExecutor(_QUICK_THREADS, "quick") as quick,
        ThreadPoolExecutor(MAX_SEARCHES, "search") as searches,
    ):
        clients = _Clients(quick, searches)
        async with serve(
            clients.talk,
            HOST,
            port,
            process_request=clients.admit,
            max_size=MAX_MESSAGE_BYTES,
            max_queue=4,
            compression=None,  # it only costs memory on loopback
            close_timeout=1,
            server_header=None,
            logger=_socket_log,
        ) as server:
            yield next(iter(server.sockets)).getsockname()[1]


class _Clients:
    """Admits connections and answers their messages, off the event loop."""

    def __init__(self, quick: ThreadPoolExecutor, searches: ThreadPoolExecutor) -> None:
        self._quick = quick
        self._searches = searches
        # One thread is always left for quick searches, which a player is waiting on.
        self._long_searches = asyncio.Semaphore(MAX_SEARCHES - 1)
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
        """Answer one client's messages, each as soon as it is ready."""
        room = asyncio.Semaphore(_PENDING)
        async with asyncio.TaskGroup() as answers:
            with contextlib.suppress(ConnectionClosed):
                async for message in client:
                    await room.acquire()
                    answer = answers.create_task(self._answer(client, message))
                    answer.add_done_callback(lambda _: room.release())
        self._admitted.discard(client)

    async def _answer(self, client: ServerConnection, message: str | bytes) -> None:
        def left() -> bool:
            return client.state is not State.OPEN

        def work(job: Job) -> str:
            return "" if left() else job.reply(replace(LOCAL, stop=left, max_work=SOCKET_WORK))

        if isinstance(message, bytes):
            reply = reply_json(InputError("bad_request", "Send JSON as text, not as binary."))
        else:
            job = Job(message)
            threads = self._searches if job.searches else self._quick
            async with self._long_searches if job.long else contextlib.nullcontext():
                reply = await asyncio.get_running_loop().run_in_executor(threads, work, job)
            memory.worked.set()
        with contextlib.suppress(ConnectionClosed):
            await client.send(reply)
