"""Files sent to `journal_import`, and the games that the tests put in them."""

import base64
import datetime
import json
import time

from hintsmith.answer.job import reply_to
from hintsmith.protocol.request import Environment

_ENVIRONMENT = Environment(lambda: datetime.date(2026, 9, 1), time.monotonic)


def ask(type, text=None, **fields):
    if text is not None:
        content = text.encode() if isinstance(text, str) else text
        fields["base64"] = base64.b64encode(content).decode()
    return json.loads(reply_to(json.dumps({"type": type, **fields}), _ENVIRONMENT))


def imported(text, **fields):
    """The games as [date, guesses, won], or else the message that refuses them."""
    reply = ask("journal_import", text, **fields)
    if "error" in reply:
        assert reply["error"]["code"] != "internal"
        return reply["error"]["message"]
    return [[g["date"], [word for word, _ in g["rows"]], g["won"]] for g in reply["games"]]
