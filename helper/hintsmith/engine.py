"""The door of the browser: extension/engine/worker.js runs this under Pyodide."""

import time
from datetime import date

from hintsmith.answer.job import reply_to
from hintsmith.protocol.request import Environment
from hintsmith.search.effort import SOCKET_WORK

# With the helper's cap on a search, so that both give the same word.
_ENVIRONMENT = Environment(today=date.today, clock=time.monotonic, max_work=SOCKET_WORK)


def reply(message: str) -> str:
    """A request's reply, both as JSON."""
    return reply_to(message, _ENVIRONMENT)
