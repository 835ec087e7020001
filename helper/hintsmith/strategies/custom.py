"""A user's own strategy: a function from a `Turn` to a word."""

from collections.abc import Callable
from functools import cached_property
from itertools import compress

from hintsmith.errors import HintsmithError, InputError, quoted
from hintsmith.game.position import Position
from hintsmith.limits import Stop, never
from hintsmith.rules.board import Row
from hintsmith.strategies.opening import accepted_words
from hintsmith.strategies.strategy import Choice
from hintsmith.strategies.tree import OffTree


class Turn:
    """What a strategy may know when it is to guess."""

    def __init__(self, position: Position, stop: Stop = never) -> None:
        self._position, self._stop = position, stop
        self.rows: tuple[Row, ...] = position.board.rows  # each a (guess, pattern)
        self.turns_left: int = position.board.turns_left  # this one included
        self.hard: bool = position.board.hard

    @cached_property
    def candidates(self) -> tuple[str, ...]:
        """The words that could be the answer, alphabetically."""
        words = self._position.lexicon.words
        return tuple(words[word] for word in self._position.candidates.tolist())

    @cached_property
    def chances(self) -> dict[str, float]:
        """Each candidate's chance of being the answer."""
        weights = self._position.weights
        return dict(zip(self.candidates, (weights / weights.sum()).tolist(), strict=True))

    @cached_property
    def legal(self) -> tuple[str, ...]:
        """The words that may be played, alphabetically."""
        words, legal = self._position.lexicon.words, self._position.legal
        return words if legal.all() else tuple(compress(words, legal.tolist()))

    def groups(self, guess: str) -> dict[str, list[str]]:
        """The candidates by the pattern that they would give an accepted word."""
        if self._stop():  # the one place where a slow function can be ended
            raise OffTree("The strategy ran out of time.")
        [guess] = accepted_words(self._position.game, (guess,))
        words, groups = self._position.lexicon.words, self._position.groups(guess)
        return {pattern: [words[word] for word in group] for pattern, group in groups.items()}


StrategyFunction = Callable[[Turn], str]


def ask_function(name: str, function: StrategyFunction, stop: Stop, position: Position) -> Choice:
    """The function's word, once it is known to be a legal guess."""
    try:
        answer: object = function(Turn(position, stop))
    except OffTree:
        raise
    except Exception as error:
        fault = f"failed {_when(position)}: {type(error).__name__}: {error!s:.200}"
        raise HintsmithError("strategy_failed", f"The strategy {quoted(name)} {fault}") from error
    text = position.game.language.normalise(answer) if isinstance(answer, str) else ""
    word = position.lexicon.find(text)
    if word is None or not position.legal[word]:
        refuser = "hard mode" if word is not None and position.board.hard else "the game"
        raise InputError(
            "bad_strategy",
            f"The strategy {quoted(name)} gave {quoted(answer)} {_when(position)}, "
            f"which {refuser} does not accept.",
        )
    return Choice(text, f"Chosen by {name}.")


def _when(position: Position) -> str:
    rows = " ".join(f"{row.guess}:{row.pattern}" for row in position.board.rows)
    return f"after {rows}" if rows else "on the first turn"
