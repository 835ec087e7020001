"""A log in plain lines, as people keep one among their notes."""

import re
from dataclasses import dataclass, field

from hintsmith.sources.journal.logs import vocabulary as known
from hintsmith.sources.journal.logs.vocabulary import read_cell, read_heading
from hintsmith.sources.tables.columns import Record, Table
from hintsmith.sources.tables.days import puzzle_day
from hintsmith.sources.tables.lines import Line
from hintsmith.sources.tables.reading import Reading

_MOST_LINES = 30  # of one game, with its remarks
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thur?s?|fri|sat(?:ur)?|sun)(?:day)?"
_BESIDE_A_DAY = re.compile(rf"(?i)\b(?:{_WEEKDAY}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)\b")
DAY = re.compile(r"№\d+|(?<![\w/])(?:\w+[-/.]\w+[-/.]\d+|\d{3,8}(?![\w/:]))")
_NO_YEAR = re.compile(r"(?i)([a-z]{3,9}-\d\d?|\d\d?-[a-z]{3,9}|\d\d?/\d\d?)(?=\W+[a-z]{5})")
_ANSWER = re.compile(r"(?i)\b(?:the )?(?:answer|solution)(?: was| is)?\W+([a-z]{5})\b")
# From the strongest: where a line's guesses could end and a remark begin.
_BREAKS = (r"\s[-–—#]\s|:\s|\s{2,}|\t", r"[,;|]")


@dataclass
class _Said:
    """What plain lines say of one game."""

    line: int
    date: str = ""
    number: str = ""
    turn: int | None = None
    guesses: str = ""
    is_whole: bool = False  # whether one line had all its guesses
    answer: str = ""
    remarks: list[str] = field(default_factory=list)

    @property
    def has_day(self) -> bool:
        return bool(self.date or self.number)

    def add(self, later: "_Said") -> None:
        """Take in a further line: the next guess, or else a remark."""
        due, pieces = len(read_cell(self.guesses).words) + 1, read_cell(later.guesses)
        is_due = not (self.is_whole or (later.is_whole and due > 1)) and later.turn in (None, due)
        if is_due or not pieces.words:
            self.guesses, self.is_whole = (
                f"{self.guesses} {later.guesses}",
                self.is_whole or later.is_whole,
            )
        else:
            self.remarks.append(later.guesses)
        self.answer, self.remarks = self.answer or later.answer, self.remarks + later.remarks


def plain_table(lines: list[Line], reading: Reading) -> Table:
    """Plain lines as a table. Below its day, a game may take a line for each word and remark."""
    games: list[_Said] = []
    end = 0  # the last line of the latest game
    for line in lines:
        said, game = _sorted_out(line), games[-1] if games else None
        # A day may head its game from above an empty line.
        follows = game and line.number - end <= (1 if game.guesses else 2)
        if known.TOTAL.fullmatch(line.text) or re.fullmatch(r"\W*\d\d?", line.text):
            reading.leave_out(line.text, line.number, "as a total")
            continue
        if said.has_day:
            games.append(said)
        elif game and follows and (game.has_day or not said.is_whole or not game.is_whole):
            game.add(said)
            if line.number - game.line > _MOST_LINES:
                why = "this game runs on for too long. Put an empty line between games."
                raise reading.error(game.line, why)
        elif read_cell(said.guesses).is_words and not (game is None and _is_title(line, lines)):
            games.append(said)
        else:
            reading.leave_out(line.text, line.number, "for holding no game")
            continue
        end = line.number
    if any(game.has_day for game in games):
        for stray in (game for game in games if not game.has_day):
            raise reading.error(stray.line, "these words have no day. Put it before them.")
    rows = [Record(g.line, (g.date, g.number, g.guesses, g.answer, *g.remarks)) for g in games]
    return Table(rows, reading, Record(lines[0].number if lines else 1, ("", "", "", "answer")))


def _is_title(line: Line, lines: list[Line]) -> bool:
    """Whether it names a list, or has a title's capitals as the line below has not."""
    below = next((each for each in lines if each.number > line.number), line)
    has_capitals = line.text.split()[0].istitle() and not below.text.split()[0].istitle()
    return has_capitals or bool(known.TITLE.fullmatch(line.text))


def _sorted_out(line: Line) -> _Said:
    text = re.sub(r"^\s*[-*•]\s", "", _BESIDE_A_DAY.sub("", line.text[:1000])).strip()
    said = _Said(line.number)
    if turn := re.match(r"(\d\d?)[.)]\s", text):
        said.turn, text = int(turn[1]), text[turn.end() :]
    for day in DAY.finditer(text):
        if not puzzle_day(day[0]):
            said.date = said.date or day[0]
        elif day[0][0] == "№" or day.start() == 0:
            said.number = said.number or day[0]
    text = text.replace(said.date, "", 1).replace(said.number, "", 1)
    if not (said.date or said.number) and (part := _NO_YEAR.match(text)):
        said.date, text = part[0], text[part.end() :]  # for the message to name
    if answer := _ANSWER.search(text):
        said.answer, text = answer[1], text.replace(answer[0], "")
    said.remarks = list(filter(None, re.findall(r"\((.*?)\)", text)))
    text = re.sub(r"\(.*?\)", "", text)
    label = re.match(r"\W*([^\W\d][\w ]*):\s", text)
    if label and not read_cell(text).patterns:
        text, role = text[label.end() :], read_heading(label[1]).role
        if role not in ("guess", "date", "result"):
            said.remarks.append(text if role else label[1])
            text = "" if role else text
    for breaks in _BREAKS:
        pieces = [piece.strip() for piece in re.split(breaks, text)]
        longest = max(pieces, key=lambda piece: len(read_cell(piece).words))
        if len(read_cell(longest).words) > 1:
            pieces.remove(longest)
            said.remarks, text = [*said.remarks, *filter(None, pieces)], longest
    said.guesses = text.strip(" :")
    said.is_whole = len(read_cell(text).words) > 1
    return said
