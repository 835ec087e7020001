"""Where openers stand among all the words that could open the game. docs/rank.md has the method."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hintsmith.game.match import Match
from hintsmith.game.offers import counted_openers, offered
from hintsmith.game.position import Position
from hintsmith.hints.best import shown
from hintsmith.hints.judge import weigh
from hintsmith.hints.sheet import SecondWord
from hintsmith.limits import Stop, never
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted, listing
from hintsmith.search.problem import Outlook
from hintsmith.search.ranking import Ranked

_SIMILAR = 3  # words to suggest
_WORTH_CHANGING = 0.005  # in guesses


@dataclass(frozen=True)
class Similar:
    word: str
    rank: int
    expected_guesses: float


@dataclass(frozen=True)
class Opener:
    """A first word, with the best play found after it."""

    word: str
    rank: int
    expected_guesses: float
    total_guesses: int | None  # over all the answers; only under equal odds
    proved: bool  # no play after this word does better
    estimated: bool  # the figure is not that of a search under these odds
    win_chance: float | None  # None where nothing is known of it
    behind: float  # in guesses, against the best opener
    everyday: bool
    better: tuple[Similar, ...] = ()  # everyday words with similar letters; for a word asked about
    text: str = ""


@dataclass(frozen=True)
class Ranking:
    openers: tuple[Opener, ...]  # the words asked about, and then the best
    best: Opener
    among: int  # the number of words ranked
    proved: bool  # every other word was shown to do no better than the last of the best
    past_answers: bool
    note: str | None
    sheet: tuple[SecondWord, ...] | None = None


def ranking(
    position: Position, ranked: Ranked, asked: Sequence[int], top: int, stop: Stop = never
) -> Ranking:
    """The asked words and the best so many, from every word's outlook; after a stop, fewer."""
    game, words = position.game, position.lexicon.words
    wanted = offered(position)
    counts = counted_openers(position)
    order = np.array(list(ranked.outlooks))
    # A word that does not count gets the place that it would take.
    places = np.cumsum(counts[order]) + ~counts[order]
    ranks = dict(zip(order.tolist(), places.tolist(), strict=True))
    leaders, among, named = order[wanted[order]].tolist(), int(counts.sum()), set(asked)
    equal = position.weights.min() == position.weights.max()

    def opener(word: int) -> Opener:
        outlook = ranked.outlooks[word]
        guesses, chance = shown(outlook)
        entry = Opener(
            word=words[word],
            rank=ranks[word],
            expected_guesses=guesses,
            total_guesses=round(guesses * len(position.candidates)) if equal else None,
            proved=outlook.proved,
            estimated=outlook.estimated,
            win_chance=chance if word in ranked.searched else None,
            behind=round(guesses - shown(ranked.outlooks[leaders[0]])[0], 6),
            everyday=bool(game.everyday[word]),
            better=_better(position, ranked.outlooks, ranks, word) if word in named else (),
        )
        return replace(entry, text=_sentence(position, entry, words[leaders[0]], among))

    return Ranking(
        openers=tuple(
            opener(word) for word in dict.fromkeys([*asked, *leaders[:top]]) if not stop()
        ),
        best=opener(leaders[0]),
        among=among,
        proved=ranked.proved,
        past_answers=game.past_answers,
        note=ranked.note,
    )


def beside_review(opener: Opener, unaware: Position) -> Opener:
    """The opener, saying why a review differs, which does not count on knowing past answers."""
    lost = weigh(Match.of(unaware), unaware.lexicon.words.index(opener.word)).guesses_lost
    if opener.behind <= 0 or round(lost, 2) == round(opener.behind, 2):
        return opener
    why = "These figures count on knowing the past answers. A review does not"
    return replace(opener, text=f"{opener.text} {why}, and puts its cost at {lost:.2f}.")


def _better(
    position: Position, outlooks: Mapping[int, Outlook], ranks: Mapping[int, int], word: int
) -> tuple[Similar, ...]:
    """The everyday words ahead of this one that keep most of its letters."""
    lexicon, own = position.lexicon, outlooks[word]
    letters = set(split_tiles(lexicon.words[word]))
    shared = np.sum([lexicon.copies(letter) > 0 for letter in letters], axis=0)
    similar = np.flatnonzero(position.game.everyday & position.legal & (2 * shared > len(letters)))
    ahead = [
        other
        for other in similar.tolist()
        if ranks[other] <= ranks[word]
        and outlooks[other].expected_guesses <= own.expected_guesses - _WORTH_CHANGING
    ]
    nearest = sorted(ahead, key=lambda other: (-shared[other], ranks[other]))[:_SIMILAR]
    return tuple(
        Similar(lexicon.words[other], ranks[other], shown(outlooks[other])[0])
        for other in sorted(nearest, key=ranks.__getitem__)
    )


def _sentence(position: Position, opener: Opener, best: str, among: int) -> str:
    upper = position.game.language.upper
    kind = "everyday opener" if position.board.everyday else "opener"
    verb = "would be" if position.board.everyday and not opener.everyday else "is"
    place = "the best" if opener.word == best else f"number {opener.rank:,}"
    guesses = f"{opener.expected_guesses:.2f} guesses a game"
    if opener.estimated:
        guesses = f"an estimated {guesses}"
    text = f"{upper(opener.word)} {verb} {place} of {counted(among, kind)}, with {guesses}"
    if opener.word == best:
        text += "."
    elif opener.behind >= _WORTH_CHANGING:
        text += f": {opener.behind:.2f} more than {upper(best)}."
    elif opener.behind <= -_WORTH_CHANGING:
        text += f": {-opener.behind:.2f} fewer than {upper(best)}."
    else:
        text += f": within 0.01 of {upper(best)}."
    if opener.total_guesses and not opener.estimated and (opener.win_chance or 0) < 1:
        text += " It loses some games, which counts against it."
    if opener.better:
        does = "does" if len(opener.better) == 1 else "do"
        text += (
            f" With similar letters, {listing(upper(s.word) for s in opener.better)} {does} better."
        )
    return text
