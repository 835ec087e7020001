"""A log with no header: a line for each game or guess, as people keep one among their notes."""

import re
from dataclasses import astuple, dataclass, field

from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.days import puzzle_day
from hintsmith.sources.tables.lines import Line
from hintsmith.sources.tables.reading import Reading

PLAIN = Record(1, ("date", "№", "player", "block", "turn", "guesses", "answer"))  # then remarks
DAY = re.compile(r"№\d+|(?<![\w/:])(?:\w+[-/.] ?\w+[-/.] ?\d+(?:T[\d:.Z+-]+)?|\d{3,13}(?![\w/:]))")
_NUMBER = re.compile(r"№\d+|^\W*(\d,?\d{3}|\d{3})(?![\w/:])")
_NO_YEAR = re.compile(r"(?i)^\W*([a-z]{3,9}-\d\d?|\d\d?-[a-z]{3,9}|\d\d?/(?!6)\d\d?)\b")
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
_TIME = re.compile(rf"(?i)\b(?:{_WEEKDAY}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)\b")
_COUNT = re.compile(r"\W*(\d\d?)[.),;\t|]\W*(?=[^\W\d])")  # of the turns, or of the games
_ANSWER = re.compile(r"(?i)\(?\b(?:the )?(?:answer|solution)(?: was| is)?\W+([a-z]{5})\b\)?")
_LABEL = re.compile(r"\W*([^\W\d][\w ]*):\s")
_BREAK = re.compile(r"\s[-–—#]\s|\s{2,}|[,;|\t)]|\((?=\w)")  # where a remark may begin
_MOST_PIECES = 30


@dataclass
class _Row:
    """What a line says, and those that remark on it."""

    line: int
    date: str = ""
    number: str = ""
    player: str = ""
    block: str = ""  # lines of one word that stand together
    turn: str = ""
    guesses: str = ""
    answer: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def has_day(self) -> bool:
        return bool(self.date or self.number)

    @property
    def record(self) -> Record:
        line, *cells, remarks = astuple(self)
        return Record(line, (*cells, *remarks))

    def take_remarks(self, other: "_Row") -> None:
        self.answer = self.answer or other.answer
        self.remarks += filter(None, (other.guesses, *other.remarks))


def plain_table(lines: list[Line], reading: Reading) -> Table:
    """The lines as rows. One that has no guess of its own remarks on the row above it."""
    rows: list[_Row] = []
    end = -1  # the last line of the row above
    for line in lines:
        row = _sorted_out(line)
        above = rows[-1] if line.number == end + 1 else None
        words = read_cell(row.guesses).words
        is_guess = len(words) == 1 and bool(re.fullmatch(r"\w{4,6}", words[0]))
        is_played = is_guess or read_cell(row.guesses).is_words or _begins_as_a_guess(words, above)
        if is_guess:
            row.block = (above and above.block) or f"line {line.number}"
        if known.TOTAL.fullmatch(line.text):
            reading.leave_out(line.text, line.number, "as a total")
            continue
        if row.has_day or (is_played and (rows or not _is_title(line, lines))):
            if rows and not (row.has_day or rows[-1].guesses):  # below its day
                day = rows.pop()
                row.date, row.number = day.date, day.number
                row.take_remarks(day)
            rows.append(row)
        elif above:
            above.take_remarks(row)
        else:
            reading.leave_out(line.text, line.number, "for holding no game")
            continue
        end = line.number
    dated = {row.block for row in rows if row.has_day}
    for row in rows if dated else ():
        if not (row.has_day or (row.block and row.block in dated)):
            raise reading.error(row.line, "these words have no day. Put it before them.")
    return Table([row.record for row in rows], reading, PLAIN)


def _begins_as_a_guess(words: tuple[str, ...], above: _Row | None) -> bool:
    return bool(words and above and above.block) and read_cell(words[0]).is_words


def _is_title(line: Line, lines: list[Line]) -> bool:
    """Whether it names a list, or has a title's capitals as the last line has not."""
    has_capitals = line.text.split()[0].istitle() and not lines[-1].text.split()[0].istitle()
    return has_capitals or bool(read_heading(line.text).role or known.TITLE.fullmatch(line.text))


def _sorted_out(line: Line) -> _Row:
    row, text = _Row(line.number), line.text[:1000].replace('"', " ")
    days = DAY.findall(text) or _NO_YEAR.findall(text)  # the latter for a message to name
    row.date = next((day for day in days if not puzzle_day(day)), "")
    text = _TIME.sub("", text.replace(row.date, "", 1))
    if number := _NUMBER.search(text):
        row.number, text = number[1] or number[0], text.replace(number[0], " ", 1)
    if count := _COUNT.match(text):
        row.turn, text = count[1], text[count.end() :]
    if answer := _ANSWER.search(text):
        row.answer, text = answer[1], text.replace(answer[0], "")
    if (label := _LABEL.match(text)) and not read_cell(text).patterns:
        text, role = text[label.end() :], read_heading(label[1]).role
        row.player = "" if role else label[1]
        if role not in (None, "guess", "date"):
            row.remarks, text = [text], ""
    pieces = [piece for each in _BREAK.split(text, _MOST_PIECES) if (piece := each.strip(" :•-"))]
    played = [piece for piece in pieces if read_cell(piece).is_words]
    # The guesses are one piece with several words, or else every piece that is no phrase.
    lists = [piece for piece in played if read_cell(piece).words[1:]]
    guesses = lists[:1] or [
        piece for piece in pieces if not (played and read_cell(piece).words[1:])
    ]
    is_a_cell = lists and re.match(r"\s*[,;|\t]", text)  # which bounds them, as brackets do
    row.guesses = f"[{lists[0]}]" if is_a_cell else ", ".join(guesses)
    row.remarks += [piece for piece in pieces if piece not in guesses]
    row.turn = "" if read_cell(row.guesses).words[1:] else row.turn
    return row
