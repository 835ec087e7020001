"""A stand-in for the NYT's answer endpoint, on loopback."""

import json
import threading
from contextlib import contextmanager
from datetime import date
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def word_on(day):
    """A made-up answer, different for neighbouring days."""
    return "".join("abcdefghij"[int(digit)] for digit in str(day.toordinal())[-5:])


def puzzle(day, **changes):
    fields = {"id": 1, "solution": word_on(day), "print_date": day.isoformat(), **changes}
    return json.dumps(fields).encode()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        day = date.fromisoformat(self.path.removeprefix("/v2/").removesuffix(".json"))
        self.server.asked.append(day)
        self.server.agent = self.headers["User-Agent"]
        replies = self.server.replies.get(day)
        reply = replies.pop(0) if replies else (200, puzzle(day))
        if callable(reply):
            return reply(self)
        status, body, *headers = reply
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **dict(*headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        return self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def stand_in():
    """A server with `address`, the days `asked` for, and `replies` to give before the true one.

    A reply is (status, body), (status, body, headers) or a function of the request's handler.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.address = f"http://127.0.0.1:{server.server_port}/v2"
        server.asked, server.replies = [], {}
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
