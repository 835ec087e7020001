"""The library's coach: nudge, check and review."""

from collections.abc import Collection, Iterable, Sequence
from typing import Unpack

from hintsmith.errors import InputError
from hintsmith.game.position import Position
from hintsmith.hints.check import Check, check_guess
from hintsmith.hints.nudge import Nudge, nudge_at
from hintsmith.hints.review import Review, review_game
from hintsmith.library.options import Options, open_position
from hintsmith.rules.language import UNFOLDED
from hintsmith.rules.notation import RowLike, parse_word
from hintsmith.rules.share import parse_share
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted


def nudge(rows: Iterable[RowLike] = (), level: int = 1, **options: Unpack[Options]) -> Nudge:
    """A push that does not spoil; ask for its `next` level to go one rung further."""
    return nudge_at(open_position(rows, **options), level)


def check(word: str, rows: Iterable[RowLike] = (), **options: Unpack[Options]) -> Check:
    """The slips in a guess, and its chance of going on to win."""
    return check_guess(position_before(word, rows, options), word)


def review(
    rows: Iterable[RowLike] = (),
    *,
    share: str | None = None,
    hints: Collection[int] | None = None,
    **options: Unpack[Options],
) -> Review:
    """Skill and luck for each row. With a share text, `rows` is just the words."""
    return review_game(position_to_review(rows, share, options), hints)


def position_before(word: str, rows: Iterable[RowLike], options: Options) -> Position:
    """On an empty board, the word tells which English list is meant."""
    rows = rows if isinstance(rows, str) else list(rows)
    if not rows and not (options.keys() & {"length", "game", "words"}):
        options = options | {"length": len(split_tiles(parse_word(word, UNFOLDED)))}
    return open_position(rows, **options)


def position_to_review(rows: Iterable[RowLike], share: str | None, options: Options) -> Position:
    """The end of a game. A share text gives the date, mode and turns unless the options do."""
    if share is None:
        return open_position(rows, **options)
    parsed = parse_share(share)
    words: Sequence[RowLike] = rows.split() if isinstance(rows, str) else list(rows)
    words = words or parsed.guesses
    if len(words) != len(parsed.patterns) or not all(isinstance(word, str) for word in words):
        raise InputError(
            "bad_share",
            f"The share text has {counted(len(parsed.patterns), 'row')}, so give that many words, "
            f"in order; there {'is' if len(words) == 1 else 'are'} {len(words)}.",
        )
    shared: Options = {"date": parsed.date, "turns": parsed.turns}
    options = shared | options | {"hard": parsed.hard or options.get("hard", False)}
    return open_position(zip(map(str, words), parsed.patterns, strict=True), **options)
