"""A match: positions that take the same guesses, and whose answers differ."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cache, partial
from math import fsum

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position, require_length, require_sound
from hintsmith.limits import MAX_BOARDS, MAX_TURNS
from hintsmith.rules.board import Board, Row
from hintsmith.rules.match_rows import HIDDEN, MatchRow, MatchRowLike, naming_board, parse_match_row
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.wording import counted


class Match:
    """Boards are numbered from 1, in reading order. `read_match` makes one from a user's rows."""

    def __init__(
        self, start: Position, boards: int, turns: int, rows: Sequence[MatchRow] = ()
    ) -> None:
        self.start = start  # any one board, before the first guess
        self.game, self.lexicon = start.game, start.lexicon
        self.boards, self.turns, self.rows = boards, turns, tuple(rows)
        self.turns_left, self.hard = turns - len(rows), start.board.hard
        win, numbers = GREEN * self.game.length, range(1, boards + 1)
        self.solved = {n for row in rows for n in numbers if row.patterns[n - 1] == win}
        self.hidden = {n for n in numbers if rows and rows[-1].patterns[n - 1] == HIDDEN}
        shown = (n for n in numbers if n not in self.solved | self.hidden)
        position = cache(partial(Position, self.game))  # boards that look alike share one
        unsolved = {n: position(self.own_board(n)) for n in shown}
        # A board whose answer our list lacks waits until the others are solved.
        self.lacking = {n: each for n, each in unsolved.items() if each.lacking}
        self.open = _kept_apart({n: each for n, each in unsolved.items() if not each.lacking})

    @classmethod
    def of(cls, position: Position) -> "Match":
        """A position as a match of one board, which is how the coach takes it."""
        board = position.board
        start = Position(position.game, replace(board, rows=()))
        return cls(start, 1, board.turns, [MatchRow(guess, (p,)) for guess, p in board.rows])

    def own_board(self, number: int) -> Board:
        """One board by itself, with the turns that the match has left."""
        shown = ((row.guess, row.patterns[number - 1]) for row in self.rows)
        rows = tuple(Row(guess, marks) for guess, marks in shown if marks and marks != HIDDEN)
        turns = len(rows) + min(self.turns_left - len(self.hidden), MAX_TURNS)
        return replace(self.start.board, rows=rows, turns=max(turns, len(rows) + 1))

    @property
    def board(self) -> Board:
        """All the boards as one, for showing: each pattern is theirs with / between them."""
        rows = tuple(Row(row.guess, row.joined) for row in self.rows)
        return replace(self.start.board, rows=rows, turns=self.turns)

    @property
    def won(self) -> bool:
        return len(self.solved) == self.boards

    @property
    def over(self) -> bool:
        return self.won or self.turns_left <= 0

    @property
    def spare(self) -> int:
        """How many more guesses may solve no board. Below 0, the match cannot be won."""
        return self.turns_left - (self.boards - len(self.solved))

    def nearest(self) -> int:
        """The open board whose likeliest word has the best chance."""
        shares = {n: p.weights.max() / p.weights.sum() for n, p in self.open.items()}
        return max(shares, key=shares.__getitem__)

    def chance(self, word: int) -> float:
        """The word's chance of solving a board. The answers differ, so the boards' add up."""
        return min(1.0, fsum(position.chance(word) for position in self.open.values()))

    def about(self, number: int, text: str) -> str:
        """A sentence about one board, which names it if there are others."""
        return text if self.boards == 1 else f"Board {number}: {text}"

    def naming(self, number: int) -> AbstractContextManager[None]:
        """A context in which an error names its board, if there are others."""
        return nullcontext() if self.boards == 1 else naming_board(number)

    def with_rows(self, rows: Sequence[MatchRow]) -> "Match":
        return Match(self.start, self.boards, self.turns, rows)

    def play(self, guess: str, answers: Sequence[str]) -> "Match":
        """The match after this guess, if those are the boards' answers."""
        patterns = tuple(
            None if number in self.solved else Row.played(guess, answer, self.game.repeats).pattern
            for number, answer in enumerate(answers, 1)
        )
        return self.with_rows((*self.rows, MatchRow(guess, patterns)))

    def require_candidates(self) -> None:
        """Raise NoFitError, naming the board, if no word fits one."""
        for number, position in (self.open | self.lacking).items():
            with self.naming(number):
                position.require_candidates()

    def require_fit(self) -> None:
        """The same, but a word that our list lacks will do."""
        for number, position in self.open.items():
            with self.naming(number):
                position.require_candidates()

    def require_open(self) -> None:
        """Raise unless there is a guess to make."""
        if self.won:
            why = (
                "The game is already won." if self.boards == 1 else "Every board is already solved."
            )
            raise InputError("game_over", why)
        self.require_fit()
        if self.over:
            turns = counted(self.turns, "turn")
            raise InputError("game_over", f"The game is over: it has only {turns}.")
        if not self.open and not self.lacking:
            raise InputError("bad_row", "No unsolved board shows its colours.")


def _kept_apart(positions: dict[int, Position]) -> dict[int, Position]:
    """A board's only word is no other's answer, unless that would leave the other with none."""
    known = {int(p.candidates[0]) for p in positions.values() if len(p.candidates) == 1}
    for number, position in positions.items():
        taken = [word for word in known if position.chance(word)]
        if 0 < len(taken) < len(position.candidates):
            words = {position.lexicon.words[word] for word in taken}
            board = replace(position.board, rejected=position.board.rejected | words)
            return _kept_apart(positions | {number: Position(position.game, board)})
    return positions


def read_match(
    game: Game,
    rows: Sequence[MatchRowLike],
    boards: int,
    *,
    turns: int | None = None,
    rejected: Iterable[str] = (),
    everyday: bool = False,
) -> Match:
    """The match after rows in any notation. Each further board brings one more turn."""
    if not 1 <= boards <= MAX_BOARDS:
        raise InputError("bad_request", f"A match has 1 to {MAX_BOARDS} boards, not {boards}.")
    turns, most = game.turns + boards - 1 if turns is None else turns, MAX_TURNS + boards - 1
    if not 1 <= turns <= most:
        raise InputError("bad_request", f"This match can have 1 to {most} turns, not {turns}.")
    if len(rows) > turns:
        raise InputError(
            "bad_row", f"There are {len(rows)} rows, but the game has {counted(turns, 'turn')}."
        )
    parsed = [parse_match_row(row, boards, game.language) for row in rows]
    for row in parsed:  # before any board is built on them
        require_length(game, row.guess, "bad_row")
    start = read_position(game, rejected=rejected, everyday=everyday)
    match = Match(start, boards, turns, parsed)
    for number in range(1, boards + 1):
        with naming_board(number):
            _require_patterns([row.patterns[number - 1] for row in parsed], game.length)
            require_sound(game, match.own_board(number).rows)
    if idle := [number for number, row in enumerate(parsed, 1) if not any(row.patterns)]:
        raise InputError("bad_row", f"Row {idle[0] - 1} won the game, but more rows follow it.")
    return match


def _require_patterns(patterns: list[str | None], length: int) -> None:
    """A board has colours in each row until it is solved."""
    win = GREEN * length
    end = patterns.index(win) + 1 if win in patterns else len(patterns)
    if None in patterns[:end]:
        row = patterns.index(None) + 1
        raise InputError("bad_row", f"Row {row} has no colours, but the board was not solved yet.")
    if any(patterns[end:]):
        raise InputError("bad_row", f"Row {end} solved it, so leave its later colours empty.")
