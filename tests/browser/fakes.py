"""A program on the helper's port that says what a test wants, and remembers what it is asked."""

import json
import threading
from contextlib import contextmanager
from types import SimpleNamespace

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve


@contextmanager
def listening(answer):
    """Reply to each request with `answer(request)`: a dict of fields, or the very text to send."""
    requests = []

    def talk(connection):
        try:
            for request in map(json.loads, connection):
                requests.append(request)
                reply = answer(request)
                if not isinstance(reply, str):
                    reply = json.dumps({"schema": 1, "id": request["id"], **reply})
                connection.send(reply)
        except ConnectionClosed:
            pass

    def health(connection, request):
        return connection.respond(200, "{}") if request.path == "/health" else None

    server = serve(talk, "127.0.0.1", 0, process_request=health, max_size=None, close_timeout=1)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield SimpleNamespace(port=server.socket.getsockname()[1], requests=requests)
    finally:
        server.shutdown()


def relay_to(helper):
    """An `answer` that asks the real helper."""

    def answer(request):
        with connect(f"ws://127.0.0.1:{helper.port}/", proxy=None) as connection:
            connection.send(json.dumps(request))
            return connection.recv()

    return answer
