"""The library's hints, candidates and patterns."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Unpack

from hintsmith.errors import InputError
from hintsmith.hints.ask import Question, word_hint
from hintsmith.hints.candidates import Candidate, list_candidates
from hintsmith.hints.hint import Hint
from hintsmith.library.options import Options, open_position
from hintsmith.rules.language import KATAKANA, guess_language, language_named
from hintsmith.rules.notation import RowLike, parse_word
from hintsmith.rules.patterns import colour
from hintsmith.rules.tiles import split_tiles

if TYPE_CHECKING:
    from hintsmith.strategies.custom import StrategyFunction


def hint(
    rows: Iterable[RowLike] = (),
    kind: str = "best",
    *,
    effort: str = "quick",
    timeout: float | None = None,
    strategy: "str | StrategyFunction | None" = None,
    opening: Sequence[str] = (),
    **options: Unpack[Options],
) -> Hint:
    """A word to play: `hint(["later:BYBYY"], "second").word` is 'sonic'. Best gives a BestHint."""
    if kind == "nudge":
        raise InputError("unknown_kind", "A nudge need not be a word: call hintsmith.nudge().")
    opening = opening.split() if isinstance(opening, str) else opening
    question = Question(kind, effort, opening=opening, timeout=timeout)
    if strategy is not None:
        from hintsmith.sources.plugins import resolve_strategy

        question = question._replace(strategy=resolve_strategy(strategy))
    return word_hint(open_position(rows, **options), question)


def candidates(rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> list[Candidate]:
    """Every word that could still be the answer, likeliest first."""
    return list_candidates(open_position(rows, **options)).candidates


def pattern(guess: str, answer: str, *, lang: str | None = None, game: str | None = None) -> str:
    """The colours that a guess gets: `pattern("later", "frame")` is 'BYBYY'."""
    pokemon = game == "pokemon"
    language = language_named(lang) if lang else None
    language = language or (KATAKANA if pokemon else guess_language(guess + answer))
    guessed, wanted = (split_tiles(parse_word(word, language)) for word in (guess, answer))
    # Only the game of katakana names takes short guesses.
    may_be_short = pokemon or all("ァ" <= tile <= "ー" for tile in wanted)
    if len(guessed) > len(wanted) or (len(guessed) < len(wanted) and not may_be_short):
        raise InputError(
            "bad_word", f"The guess has {len(guessed)} letters, but the answer has {len(wanted)}."
        )
    return colour(guessed, wanted)
