"""What has been found in a word file so far, and what has been left out."""

from collections.abc import Iterable
from unicodedata import normalize

from hintsmith.errors import InputError, quoted
from hintsmith.game.wordlist import WordList
from hintsmith.limits import MAX_WORDS
from hintsmith.rules.tiles import is_letters
from hintsmith.sources.text import error_at

# Room for a full list with repeats and comments, and little enough to be refused at once.
MAX_ENTRIES = 2 * MAX_WORDS

HEADING = "as a title or heading"
TEXT = "as text rather than a list of words"


class Reading:
    """Everything that is not taken as a word goes through `leave_out`, so none of it is silent."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.place = "line"
        self._words: dict[str, None] = {}
        self._frequencies: dict[str, float] = {}
        self._left_out: dict[str, tuple[int, str]] = {}  # by reason: how many, and the first
        self._notes: list[str] = []

    def add(self, word: str, line: int) -> None:
        if is_letters(word):
            self._words[word] = None
        else:
            self.leave_out(word, line, "for holding more than letters")

    def add_frequencies(self, pairs: Iterable[tuple[str, float]]) -> None:
        """A repeated row counts once. A word's different rows, as noun and as verb, add up."""
        rows = {(normalize("NFC", word).lower(), count): word for word, count in pairs}
        for (_, frequency), word in rows.items():
            self._frequencies[word] = self._frequencies.get(word, 0) + frequency

    def add_bare(self, words: list[str]) -> None:
        """Words that are known to be letters alone."""
        self.check_count(len(words))
        self._words |= dict.fromkeys(words)

    def leave_out(self, text: str, line: int, why: str) -> None:
        count, first = self._left_out.get(why) or (0, f"{quoted(text)} ({self.place} {line})")
        self._left_out[why] = (count + 1, first)

    def note(self, remark: str) -> None:
        self._notes.append(f"{self.name}: {remark}.")

    def ambiguous(self, line: int, why: str) -> InputError:
        if self.place == "line":
            return error_at("ambiguous_file", self.name, line, why)
        return InputError("ambiguous_file", f"{self.name}, {self.place} {line}: {why}")

    def check_count(self, entries: int) -> None:
        """Refuse a file that is far too long before any time goes into it."""
        if entries > MAX_ENTRIES:
            raise InputError("too_large", f"{self.name} is past the limit of {MAX_WORDS:,} words.")

    def word_list(self) -> WordList:
        for why, (count, first) in self._left_out.items():
            more = f" and {count - 1:,} more" if count > 1 else ""
            self.note(f"left out {first}{more} {why}")
        if not self._words:
            raise InputError("no_words", " ".join([f"{self.name} holds no words.", *self._notes]))
        odds = self._frequencies if any(self._frequencies.values()) else None
        return WordList(tuple(self._words), frequencies=odds, notes=tuple(self._notes))
