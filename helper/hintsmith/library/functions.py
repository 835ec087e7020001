"""The library's hints and coach. Each function is one request."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any, Unpack, cast

from hintsmith.errors import InputError
from hintsmith.game.variants import CUSTOM, GAMES
from hintsmith.hints.hint import Hint
from hintsmith.library.options import Options, Picture, TunedOptions, WordSource, ask, refuse_others
from hintsmith.rules.language import guess_language, language_named
from hintsmith.rules.notation import RowLike, parse_word
from hintsmith.rules.patterns import colour
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.strategy import Plugin, items

if TYPE_CHECKING:
    from hintsmith.answer.pictured import Pictured
    from hintsmith.coach.check import Check
    from hintsmith.coach.journal import Entry
    from hintsmith.coach.nudge import Nudge
    from hintsmith.coach.review import Review
    from hintsmith.coach.word import WordFacts
    from hintsmith.hints.candidates import Candidate, Candidates
    from hintsmith.hints.rank import Ranking


def hint(
    rows: Iterable[RowLike] = (),
    kind: str | None = None,
    *,
    effort: str = "quick",
    timeout: float | None = None,
    strategy: str | Plugin | None = None,
    opening: str | Iterable[str] = (),
    level: int | None = None,
    **options: Unpack[TunedOptions],
) -> Hint:
    """A word to play: `hint(["later:BYBYY"], "second").word` is 'sonic'.

    Best, the default, gives a BestHint. The kind "nudge", or a level, gives what `nudge` does.
    """
    how = {"effort": effort, "timeout": timeout, "strategy": strategy, "opening": opening}
    return cast(Hint, ask("hint", rows=rows, kind=kind, level=level, **how, **options))


def candidates(
    rows: Iterable[RowLike] = (), *, limit: int | None = None, **options: Unpack[Options]
) -> "list[Candidate]":
    """Every word that could still be the answer, likeliest first."""
    return cast("Candidates", ask("candidates", rows=rows, limit=limit, **options)).candidates


def nudge(rows: Iterable[RowLike] = (), level: int = 1, **options: Unpack[Options]) -> "Nudge":
    """A push that does not spoil; ask for its `next` level to go one rung further."""
    refuse_others("nudge", options, Options.__annotations__)
    return cast("Nudge", ask("hint", rows=rows, kind="nudge", level=level, **options))


def check(word: str, rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> "Check":
    """The slips in a guess, and its chance of going on to win."""
    return cast("Check", ask("check", word=word, rows=rows, **options))


def review(
    rows: Iterable[RowLike] = (),
    *,
    share: str | None = None,
    hints: Collection[int] | None = None,
    answer: str | None = None,
    entry: "str | Entry | dict[str, Any] | None" = None,
    **options: Unpack[Options],
) -> "Review":
    """A game's story, from its rows or just its words: `review("adieu story crank prawn")`.

    The last word won, unless there is an `answer`. A share text needs its words, or the answer.
    `entry` is a game of the journal, or its id or date.
    """
    given = {"share": share, "hints": hints, "answer": answer, "entry": entry}
    return cast("Review", ask("review", rows=rows, **given, **options))


def read(
    screenshot: Picture,
    *,
    game: str | None = None,
    words: WordSource | None = None,
    lang: str | None = None,
) -> "Pictured":
    """The board in a picture: its `rows`, and the tiles that are `unsure`."""
    return cast("Pictured", ask("read", screenshot=screenshot, game=game, words=words, lang=lang))


def word(word: str, *, brief: bool = False, **options: Unpack[Options]) -> "WordFacts":
    """A word's meaning, whether it was an answer before, and (unless brief) how Best finds it."""
    return cast("WordFacts", ask("word", word=word, brief=brief, **options))


def rank(
    openers: str | Iterable[str] = (),
    *,
    top: int | None = None,
    effort: str = "quick",
    sheet: bool = False,
    **options: Unpack[Options],
) -> "Ranking":
    """Where these openers stand, and the best so many: `rank("adieu").openers[0].rank`."""
    how = {"top": top, "effort": effort, "sheet": sheet}
    return cast("Ranking", ask("rank", openers=items(openers), **how, **options))


def pattern(guess: str, answer: str, *, lang: str | None = None, game: str | None = None) -> str:
    """The colours that a guess gets: `pattern("later", "frame")` is 'BYBYY'."""
    variant = GAMES.get((game or "").lower(), CUSTOM)
    language = language_named(lang) if lang else variant.language or guess_language(guess + answer)
    guessed, wanted = (split_tiles(parse_word(word, language)) for word in (guess, answer))
    # Only the game of katakana names takes short guesses.
    may_be_short = variant.short_guesses or all("ァ" <= tile <= "ー" for tile in wanted)
    if len(guessed) > len(wanted) or (len(guessed) < len(wanted) and not may_be_short):
        raise InputError(
            "bad_word", f"The guess has {len(guessed)} letters, but the answer has {len(wanted)}."
        )
    return colour(guessed, wanted)
