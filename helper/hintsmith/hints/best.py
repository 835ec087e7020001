"""Best: the search's word, with its figures and a reason."""

from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from hintsmith.game.match import Match
from hintsmith.game.offers import offered
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.hints.judge import Move
from hintsmith.hints.three import letters_of
from hintsmith.limits import Stop, never
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted
from hintsmith.search.choice import Search, search
from hintsmith.search.effort import SpentError, effort_named
from hintsmith.search.judge import Judgement, judge
from hintsmith.search.problem import Outlook

_ALTERNATIVES = 3
_NEAR = 0.5  # in guesses, at the search's own price for a loss


@dataclass(frozen=True)
class Alternative:
    """Another good word, with the figures of the best line found for it."""

    word: str
    expected_guesses: float
    win_chance: float
    could_win: bool


@dataclass(frozen=True)
class BestHint(Hint):
    """A hint with the search's figures."""

    expected_guesses: float  # from now, this one included
    win_chance: float
    proved: bool  # nothing was cut short or set aside, so no word does better
    alternatives: tuple[Alternative, ...]


def best(
    position: Position,
    effort: str = "quick",
    *,
    stop: Stop = never,
    max_work: int | None = None,
) -> BestHint:
    """The best word that this effort finds; the best so far after a stop."""
    found = search(position, effort_named(effort), stop, max_work)
    outlook = found.outlook(found.word)
    reason = _reason(position, found.word)
    if position.board.everyday and not offered(position)[found.word]:
        reason += " It is a rare word, but no everyday one is as safe."
    hint = describe(position, "best", found.word, reason)
    others = () if stop() else _alternatives(position, found, outlook)
    return _with_figures(hint, outlook, found.proved, others)


def with_outlook(position: Position, word: int, reason: str, stop: Stop = never) -> BestHint:
    """Best's figures, for a word that the search did not choose."""
    outlook = judge(position, word, glance=True, stop=stop).played
    return _with_figures(describe(position, "best", word, reason), outlook, False, ())


def _with_figures(
    hint: Hint, outlook: Outlook, proved: bool, alternatives: tuple[Alternative, ...]
) -> BestHint:
    guesses, chance = shown(outlook)
    return BestHint(
        **vars(hint),
        expected_guesses=guesses,
        win_chance=chance,
        proved=proved,
        alternatives=alternatives,
    )


def shown(outlook: Outlook) -> tuple[float, float]:
    """Expected guesses and chance of winning, rounded; a risk is never rounded away."""
    chance = 1.0 if outlook.win_chance == 1 else min(round(outlook.win_chance, 6), 0.999999)
    return round(outlook.expected_guesses, 6), chance


def _alternatives(position: Position, found: Search, best: Outlook) -> tuple[Alternative, ...]:
    cost, wanted, weighed = found.problem.cost, offered(position), []
    with suppress(SpentError):
        for word in found.rivals(_ALTERNATIVES) if len(position.candidates) > 1 else ():
            if wanted[word]:
                weighed.append((found.outlook(word), word))
    match = Match.of(position)
    return tuple(
        Alternative(position.lexicon.words[word], *shown(outlook), position.chance(word) > 0)
        for outlook, word in sorted(weighed, key=lambda entry: cost(entry[0]))
        if 0 <= cost(outlook) - cost(best) <= _NEAR
        and Move(match, word, Judgement(found.word, best, outlook)).sound
        and (word in position.candidates or position.board.turns_left > 1)
    )


def _reason(position: Position, word: int) -> str:
    """What the word does, in facts that can be read off its groups."""
    count, could_win = len(position.candidates), position.chance(word) > 0
    if count == 1:
        return "The only word that fits every clue."
    if position.board.turns_left == 1:
        return f"Last turn: of the {count:,} words that fit, none is likelier."
    likely = position.likely
    if len(likely) == 1 and likely[0] == word:
        return "The only likely word that fits every clue."

    words, noun = position.candidates, "word"
    if 1 < len(likely) < count:
        words, noun = likely, "likely word"
    largest = max(map(len, position.groups(position.lexicon.words[word], words).values()))
    if largest > 1:
        effect = f"leaves at most {largest:,} of the {counted(len(words), noun)}"
    elif len(words) == 2:
        effect = f"tells the two {noun}s apart"
    else:
        effect = f"tells all {counted(len(words), noun)} apart"

    letters = _tested_letters(position, word, words)
    if letters and not (could_win and largest == 1):
        tests = letters_of(position, letters) + (" at once" if len(letters) > 1 else "")
        opening = f"Could win, tests {tests}" if could_win else f"Tests {tests}"
        return f"{opening}, and {effect}."
    return f"Could win, and {effect}." if could_win else f"{effect.capitalize()}."


def _tested_letters(position: Position, word: int, words: np.ndarray) -> tuple[str, ...]:
    """The word's letters that some of these words hold and others lack."""
    lexicon = position.lexicon
    tiles = dict.fromkeys(split_tiles(lexicon.words[word]))
    return tuple(t for t in tiles if 0 < np.count_nonzero(lexicon.copies(t)[words]) < len(words))
