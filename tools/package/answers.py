"""The site's answers.json: the past answers that every visitor gets."""

import json
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tools.package.stage import after_running

_LAST_ZONE = timedelta(hours=-12)


def read_answers(path: Path) -> dict[str, str]:
    """The answers by day in any file that `history import` takes. The engine reads and vets it."""
    try:
        content = path.read_bytes()
    except OSError as error:
        sys.exit(f"Cannot read {path}: {error.strerror}.")
    with after_running("read_history.py", {"history": content}) as stage:
        reply = json.loads((stage / "reply.json").read_bytes())
    if "error" in reply:
        sys.exit(f"{path}: {reply['error']['message']}")
    for note in reply["notes"]:
        print(f"{path}: {note}", file=sys.stderr)
    return dict(reply["answers"])


def answers_file(answers: dict[str, str], now: datetime) -> bytes:
    """A history of those days that have ended in every time zone."""
    still_played = (now.astimezone(UTC) + _LAST_ZONE).date().isoformat()
    ended = {day: word for day, word in sorted(answers.items()) if day < still_played}
    history = {"format": "hintsmith-history", "version": 1, "answers": ended}
    return json.dumps(history, indent=0).encode() + b"\n"
