"""Pages to play on. A site answers each address with (content type, body), or None to block it."""

import json
import mimetypes
import random
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from hintsmith.sources.embedded import english_list

NYT = "https://www.nytimes.com"
DAILY = f"{NYT}/games/wordle/index.html"
ANSWERS = "/svc/wordle/"
ACCOUNT = "/svc/games/state/"
ASSETS = "/games-assets/v2/"
# Under this policy a content script cannot open the socket itself, as on the real site.
POLICY = "upgrade-insecure-requests; connect-src 'self' https:"
LAUNCH = date(2021, 6, 19)
SCRIPT = "text/javascript"


@cache
def nyt_words():
    """The list as the NYT lays it out: other words in order, then the answers out of order."""
    english = english_list(5)
    is_listed = english.flagged("nyt_listed")
    listed = english.words[is_listed].tolist()
    random.Random(0).shuffle(listed)
    return english.words[~is_listed].tolist() + listed


def file_in(folder, name):
    path = Path(folder, name)
    return (mimetypes.guess_type(path)[0], path.read_bytes()) if path.is_file() else None


def answer_of(address, word):
    day = Path(urlsplit(address).path).stem
    number = (date.fromisoformat(day) - LAUNCH).days  # the page saves no game that looks old
    puzzle = {"id": 1, "solution": word, "print_date": day, "days_since_launch": number}
    return "application/json", json.dumps(puzzle)


@dataclass
class SavedPage:
    """A copy of the real page: index.html, beside the files of /games-assets/v2/."""

    folder: Path
    answer: str = "frame"

    def __call__(self, address):
        path = urlsplit(address).path
        if path.startswith(ANSWERS):
            return answer_of(address, self.answer)
        if path.startswith(ACCOUNT):
            # As for a player who is not logged in. Without it the page saves no game.
            return "application/json", '{"error": "forbidden"}'
        if path.startswith(ASSETS):
            return file_in(self.folder, path.removeprefix(ASSETS))
        return file_in(self.folder, "index.html") if path.startswith("/games/") else None


@dataclass
class StandIn(SavedPage):
    """Our own page with the real one's traps."""

    folder: Path = Path(__file__).parent / "nyt"
    words: list = field(default_factory=nyt_words)
    refuses: tuple = ()  # in the list, and yet not taken
    flip_ms: int = 20  # for each tile
    restore_ms: int = 100
    storage: int = 2026
    onscreen_only: bool = False
    hard: bool = False
    theme: str = ""
    help: bool = True
    scrambled: bool = False
    end_screen: bool = False

    def __call__(self, address):
        if address.endswith("/setup.js"):
            return SCRIPT, f"window.setup = {json.dumps(self._setup())};"
        if address.endswith("/4821.9f3c1e.js"):
            return SCRIPT, self._word_chunk()
        return super().__call__(address)

    def _setup(self):
        return {
            "flipMs": self.flip_ms,
            "restoreMs": self.restore_ms,
            "storage": self.storage,
            "onscreenOnly": self.onscreen_only,
            "hard": self.hard,
            "theme": self.theme,
            "help": self.help,
            "scrambled": self.scrambled,
            "endScreen": self.end_screen,
        }

    def _word_chunk(self):
        """Like the real chunk, it takes itself out of document.scripts."""
        words = json.dumps(self.words, separators=(",", ":"))
        return (
            f"{{const q={words},r={json.dumps(' '.join(self.refuses))};"
            "window.knows=w=>(!q.length||q.includes(w))&&!r.includes(w);"
            "document.currentScript.remove()}"
        )
