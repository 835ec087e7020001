"""Playing games out. Games that have the same rows so far share every step."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.game.position import Position
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import GREEN
from hintsmith.strategies.choosing import lot
from hintsmith.strategies.strategy import Choice, Draw, Strategy
from hintsmith.strategies.tree import OffTree

Progress = Callable[[int], object]  # told how many more games or steps are done


def unwatched(done: int) -> None:
    """The `Progress` that shows nothing."""


class Played(NamedTuple):
    """One finished game."""

    answer: str
    rows: tuple[Row, ...]
    credit: float  # 1 for a win and 0 for a loss; between them when the last turn is shared
    fault: str | None = None  # why the strategy had no guess


class Branch(NamedTuple):
    """Unfinished games with the same rows."""

    rows: tuple[Row, ...]
    answers: Words


class Player:
    """A strategy at a start position. The strategy sees positions, never the answers."""

    def __init__(self, start: Position, strategy: Strategy, share_last_turn: bool = False) -> None:
        self.start = start
        self.strategy = strategy
        self.share_last_turn = share_last_turn

    def finish(self, branch: Branch) -> Iterator[Played]:
        """Play the branch's games to their ends."""
        for outcome in self.step(branch):
            if isinstance(outcome, Branch):
                yield from self.finish(outcome)
            else:
                yield outcome

    def step(self, branch: Branch) -> Iterator[Played | Branch]:
        """Play one row of the branch's games."""
        position, words = self.position(branch.rows), self.start.lexicon.words
        try:
            choice = self.strategy.rule(position)
        except OffTree as fault:
            yield from (Played(words[a], branch.rows, 0, str(fault)) for a in branch.answers)
            return
        for guess, answers in self._guesses(choice, branch).items():
            if self.share_last_turn and position.board.turns_left == 1:
                yield from _shares(position, choice, guess, answers)
            else:
                yield from self._play(position, guess, answers)

    def position(self, rows: tuple[Row, ...]) -> Position:
        if rows == self.start.board.rows:
            return self.start
        return Position(self.start.game, replace(self.start.board, rows=rows))

    def _guesses(self, choice: Choice | Draw, branch: Branch) -> dict[str, Words]:
        """The answers by the word that their game plays."""
        if isinstance(choice, Choice):
            return {choice.word: branch.answers}
        words, drawn = self.start.lexicon.words, dict[str, list[int]]()
        for answer in branch.answers.tolist():
            # The answer only names the game, so that it has the same luck in any company.
            number = lot(self.strategy.seed, words[answer], len(branch.rows))
            drawn.setdefault(words[choice.words[number % len(choice.words)]], []).append(answer)
        return {guess: np.array(answers) for guess, answers in drawn.items()}

    def _play(self, position: Position, guess: str, answers: Words) -> Iterator[Played | Branch]:
        lexicon, board = position.lexicon, position.board
        win, groups = GREEN * lexicon.length, position.groups(guess, answers)
        known = {}
        if self.strategy.prompt and board.turns_left > 1:
            same = np.array_equal(answers, position.candidates)
            known = groups if same else position.groups(guess)
        for pattern, group in groups.items():
            rows = (*board.rows, Row(guess, pattern))
            if pattern == win or board.turns_left == 1:
                yield from (Played(lexicon.words[a], rows, int(pattern == win)) for a in group)
            elif len(group) == 1 and known.get(pattern) == group:
                answer = lexicon.words[group[0]]
                yield Played(answer, (*rows, Row(answer, win)), 1)
            else:
                yield Branch(rows, np.array(group))


def _shares(
    position: Position, choice: Choice | Draw, guess: str, answers: Words
) -> Iterator[Played]:
    """The last turn's games: each of N words that might be played is 1/N of a win."""
    words = position.lexicon.words
    pool = choice.words if isinstance(choice, Draw) else position.candidates
    for answer in answers.tolist():
        row = Row.played(guess, words[answer], position.game.repeats)
        yield Played(words[answer], (*position.board.rows, row), (answer in pool) / len(pool))
