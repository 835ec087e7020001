"""A position: a board in a game, and the words that it leaves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from hintsmith.errors import InputError, NoFitError
from hintsmith.game.arrays import Mask, Weights, Words
from hintsmith.game.game import Game
from hintsmith.game.odds import english_weights
from hintsmith.game.strings import fitting_strings
from hintsmith.limits import MAX_TURNS, MIN_GUESS_TILES
from hintsmith.rules.board import Board, Row
from hintsmith.rules.clues import Clues
from hintsmith.rules.contradictions import check_rows, has_yellow_after_grey
from hintsmith.rules.notation import RowLike, parse_row
from hintsmith.rules.patterns import GREEN, colour, pattern_text
from hintsmith.rules.repeats import USUAL
from hintsmith.rules.tiles import script_of, split_tiles
from hintsmith.rules.wording import counted

Pattern = TypeVar("Pattern", str, int)  # as text or as a code
NOT_IN_OUR_LIST = "If these colours are right, the answer is not in our list."
_FEW = 8  # below this many answers, plain colouring is quicker than the kernel


class Position:
    """Everything that a strategy may know. `read_position` makes one from a user's rows."""

    def __init__(self, game: Game, board: Board | None = None) -> None:
        self.game = game
        self.lexicon = lexicon = game.lexicon
        self.board = board = board or Board(length=game.length, turns=game.turns)
        self.clues = Clues.of(board.rows, game.length, game.repeats)

        allowed = ~lexicon.mask(board.rejected)
        self.legal: Mask = allowed & lexicon.legal(self.clues) if board.hard else allowed
        self.fitting: Words = (allowed & lexicon.fitting(self.clues)).nonzero()[0]
        if game.repeats is not USUAL:  # the clues are not all that the rows say
            for guess, pattern in board.rows:
                self.fitting = np.array(self.groups(guess, self.fitting).get(pattern, []), np.intp)

        weights = game.weights[self.fitting]
        # No dead ends: when no possible answer fits, go on with the accepted words that do.
        self.off_list: bool = len(weights) > 0 and not weights.any()
        if self.off_list:
            weights = english_weights(np.zeros(len(lexicon), bool), game.usage)[self.fitting]
        possible = weights > 0
        self.candidates: Words = self.fitting[possible]  # ascending
        self.weights: Weights = weights[possible]  # of the candidates

    @cached_property
    def likely(self) -> Words:
        """The likely candidates."""
        return self.candidates[self.game.likely[self.candidates]]

    @cached_property
    def lacking(self) -> bool:
        """Whether the rows are sound, and their answer is one that a partial list lacks."""
        if len(self.candidates) or not self.game.variant.partial:
            return False
        return bool(fitting_strings(self.game, self.board).texts)

    def chance(self, word: int) -> float:
        """The word's chance of being the answer."""
        at = int(self.candidates.searchsorted(word))
        if at == len(self.candidates) or self.candidates[at] != word:
            return 0.0
        return int(self.weights[at]) / int(self.weights.sum())

    def weights_of(self, candidates: Words | Sequence[int]) -> Weights:
        """The weights of some of the candidates."""
        return self.weights[np.searchsorted(self.candidates, candidates)]

    def groups(self, guess: str, answers: Words | None = None) -> dict[str, list[int]]:
        """The candidates, or these answers, by the pattern that they give any string of tiles."""
        lexicon, tiles, word = self.lexicon, split_tiles(guess), self.lexicon.find(guess)
        answers = self.candidates if answers is None else answers
        if word is None or len(answers) < _FEW:
            texts = (split_tiles(lexicon.words[answer]) for answer in answers)
            return _grouped(answers, (colour(tiles, text, lexicon.repeats) for text in texts))
        by_code = _grouped(answers, lexicon.patterns_of(word, answers).tolist())
        return {pattern_text(code, len(tiles)): group for code, group in by_code.items()}

    def play(self, guess: str, answer: str) -> "Position":
        """The position after this guess, if that is the answer."""
        return self.after(Row.played(guess, answer, self.game.repeats))

    def after(self, row: Row) -> "Position":
        """The position one row on."""
        return Position(self.game, replace(self.board, rows=(*self.board.rows, row)))

    def require_candidates(self) -> None:
        """Raise NoFitError if no word fits, naming the rows at fault where they clash."""
        if len(self.candidates):
            return
        if self.lacking:
            why = f"{NOT_IN_OUR_LIST} Give the real answer, once you know it."
            raise NoFitError("no_candidates", why, needs="answer")
        if self.game.repeats is USUAL:
            check_rows(self.board.rows, self.game.length, self.game.language)
        raise NoFitError(
            "no_candidates",
            f"None of the {counted(len(self.lexicon), 'accepted word')} fits these colours. "
            "Check the rows, and that this is the game's word list.",
        )

    def require_fit(self) -> None:
        """Raise NoFitError unless a word fits, be it one that our list lacks."""
        if not self.lacking:
            self.require_candidates()

    def require_open(self) -> None:
        """Raise unless there is a guess to make."""
        if self.board.won:
            raise InputError("game_over", "The game is already won.")
        self.require_candidates()
        if self.board.over:
            turns = counted(self.board.turns, "turn")
            raise InputError("game_over", f"The game is over: it has only {turns}.")


def _grouped(answers: Words, patterns: Iterable[Pattern]) -> dict[Pattern, list[int]]:
    groups: dict[Pattern, list[int]] = {}
    for answer, pattern in zip(answers.tolist(), patterns, strict=True):
        groups.setdefault(pattern, []).append(answer)
    return groups


def read_position(
    game: Game,
    rows: Sequence[RowLike] = (),
    *,
    hard: bool = False,
    turns: int | None = None,
    rejected: Iterable[str] = (),
    everyday: bool = False,
) -> Position:
    """The position after rows in any notation, checked against the game's rules."""
    turns = game.turns if turns is None else turns
    if not 1 <= turns <= MAX_TURNS:
        raise InputError("bad_request", f"A game has 1 to {MAX_TURNS} turns, not {turns}.")
    if len(rows) > turns:
        raise InputError(
            "bad_row", f"There are {len(rows)} rows, but the game has {counted(turns, 'turn')}."
        )
    parsed = tuple(parse_row(row, game.language) for row in rows)
    require_sound(game, parsed)
    refused = frozenset(map(game.language.normalise, rejected))
    return Position(game, Board(parsed, game.length, turns, hard, refused, everyday))


def require_sound(game: Game, rows: Sequence[Row]) -> None:
    """Raise unless a board of this game could show these rows, as far as a glance can tell."""
    for number, row in enumerate(rows, 1):
        require_length(game, row.guess, "bad_row")
        if row.pattern == GREEN * game.length and number < len(rows):
            raise InputError("bad_row", f"Row {number} won the game, but more rows follow it.")
        if game.lexicon.letter_codes.keys().isdisjoint(row.tiles):
            _require_same_script(game, row)
    if any(map(has_yellow_after_grey, rows)):
        check_rows(rows, game.length, game.language)


def _require_same_script(game: Game, row: Row) -> None:
    """Raise for a row in another script, such as a grey Cyrillic one, which every word fits."""
    if script_of(row.guess) not in map(script_of, game.lexicon.alphabet[1:]):
        raise InputError(
            "no_words",
            f"{game.language.upper(row.guess)} is not in the alphabet of this word list. "
            "Give a word file in the game's language.",
        )


def require_length(game: Game, guess: str, code: str = "bad_word") -> None:
    """Raise unless the game's rows take a guess of this length."""
    tiles = len(split_tiles(guess))
    if not (MIN_GUESS_TILES if game.short_guesses else game.length) <= tiles <= game.length:
        raise InputError(
            code,
            f"{game.language.upper(guess)} has {counted(tiles, 'letter')}, "
            f"but this game's words have {game.length}.",
        )
