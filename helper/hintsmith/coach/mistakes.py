"""Why a costly guess was costly, in a sentence that a player can check against the board."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from hintsmith.coach.focus import best_known, focus_of, noun_for
from hintsmith.game.usage import PLURAL
from hintsmith.hints.judge import Move
from hintsmith.hints.slips import is_probe, unused_clues
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted, listing, percent

_WORTH_A_TRY = 0.25  # a word's chance of being the answer
_HARDLY_EVER = 0.05  # of the odds
_FAR_FEWER = 0.7  # of the words that the guess could leave
_FITTED = "fitted every clue, but "
_USEFUL = 0.2  # the share of the words left that hold a letter
_FAR_RARER = 0.4  # a letter in this many words for each that holds a useful one
_SLOW = 0.15  # in guesses lost; with fewer, it is the risk that matters
_MUCH = 0.3  # of a cost
_NAMED = 3  # look-alikes


class Mistake(NamedTuple):
    code: str
    text: str


class _Case:
    """A costly move, with the words that its sentence needs."""

    def __init__(self, move: Move) -> None:
        self.move, self.position = move, move.position
        self.game, self.upper = self.position.game, self.position.game.language.upper
        self.played, self.best = move.guess, self.game.lexicon.words[move.best_word]
        self.ours, self.theirs = self.upper(self.played), self.upper(self.best)
        self.chance = self.position.chance(move.word)
        self.best_chance = self.position.chance(move.best_word)
        self.clues = self.position.clues
        self.words = focus_of(self.position)
        self.left = counted(len(self.words), noun_for(self.position))
        self.testing = self.position.board.turns_left > 1  # whether a later row can use its colours

    def new_letters(self, word: str, but: str = "") -> list[str]:
        """The word's letters that no row has tried, and that the other word lacks."""
        known = self.position.board.tried.union(split_tiles(but))
        return [tile for tile in dict.fromkeys(split_tiles(word)) if tile not in known]

    def holding(self, letter: str) -> int:
        return int(np.count_nonzero(self.game.lexicon.copies(letter)[self.words]))

    def missed_letter(self) -> str | None:
        """The letter of Best's that the guess did not test, if one splits the words well."""
        count = len(self.words)
        missed = self.new_letters(self.best, self.played)
        useful = [letter for letter in missed if _USEFUL * count <= self.holding(letter) < count]
        return min(useful, key=lambda letter: abs(2 * self.holding(letter) - count), default=None)

    def most_left(self, word: str) -> int:
        return max(map(len, self.position.groups(word, self.words).values()))

    def comparison(self, words: str | None = None) -> str:
        """What Best's word does better. `words` is what to call those left, once they are named."""
        if not self.testing or self.best_chance >= max(_WORTH_A_TRY, 2 * self.chance):
            return self.chances()
        ours, theirs = self.most_left(self.played), self.most_left(self.best)
        risky = self.move.risks_the_win and self.move.guesses_lost < _SLOW
        if theirs <= _FAR_FEWER * ours and not risky:
            return (
                f"Of the {words or self.left}, {self.ours} could leave {ours:,}, "
                f"and {self.theirs} at most {theirs:,}."
            )
        if risky or self.move.guesses_lost < 2 * self.move.risk:
            best, played = self.move.judgement.best, self.move.judgement.played
            safer, riskier = percent(best.win_chance), percent(played.win_chance)
            return f"{self.theirs} goes on to win {safer} of the time, and {self.ours} {riskier}."
        return f"{self.theirs} saves {self.move.guesses_lost:.2f} guesses on average."

    def chances(self) -> str:
        """Each word's chance of being the answer."""
        if self.best_chance == 1:
            return f"{self.theirs} was the only word left."
        theirs = f"The chance that {self.theirs} was the answer was {percent(self.best_chance)}"
        return (
            f"{theirs}, against {percent(self.chance)} for {self.ours}."
            if self.chance
            else f"{theirs}."
        )


def mistake_in(move: Move, won: bool) -> Mistake | None:
    """The most concrete thing that is wrong with a move; None for a sound one."""
    if move.sound:
        return None
    if not move.on_one_board or move.match.spare < 0:
        return _on_several_boards(move)
    case = _Case(move)
    finders = _FINDERS if case.testing else _ON_THE_LAST_TURN
    code, text = next((code, text) for code, find in finders.items() if (text := find(case)))
    if won:
        text = "won, but " + (text.removeprefix(_FITTED) if _FITTED in text else f"it {text}")
    if move.risks_the_win and move.judgement.best.win_chance == 1 and case.testing:
        text += f" With {case.theirs} the win was sure."
    return Mistake(code, f"In row {move.number}, {case.ours} {text}")


def _on_several_boards(move: Move) -> Mistake:
    match = move.match
    upper = match.game.language.upper
    lead, best = f"In row {move.number}", upper(match.lexicon.words[move.best_word])
    for number, position in match.open.items():
        if len(position.candidates) == 1 and position.chance(move.best_word):
            why = "A known word costs nothing, so play it first: its colours help the others."
            return Mistake(
                "match_known_word", f"{lead}, board {number} could only be {best}. {why}"
            )
    if match.spare <= 0 and match.chance(move.word) < match.chance(move.best_word):
        why = "only boards were left to play for" if match.spare else "no guess could be spared"
        ours, theirs = (percent(match.chance(word)) for word in (move.word, move.best_word))
        chances = f"{best} solves one {theirs} of the time, and {upper(move.guess)} {ours}."
        return Mistake("match_better_word", f"{lead}, {why}. {chances}")
    gain = f"saved {move.guesses_lost:.2f} guesses on average"
    if move.guesses_lost < 2 * move.risk:
        gain = f"cut the risk of losing by {percent(move.risk)}"
    return Mistake("match_better_word", f"{lead}, {best} would have {gain}.")


def _weak_opener(case: _Case) -> str | None:
    if case.move.number > 1:
        return None
    tiles = split_tiles(case.played)
    advice = "Open with frequent letters"
    if len(set(tiles)) < len(tiles):
        advice += ", all different"
    ours, theirs = case.most_left(case.played), case.most_left(case.best)
    if ours <= theirs:
        return None
    return (
        f"was a weak start: of the {case.left} it could leave {ours:,}, where a strong one "
        f"leaves at most {theirs:,}. {advice}."
    )


def _ignored_clue(case: _Case) -> str | None:
    """A green or yellow that the guess left out, unless it was plainly a test word."""
    slip = next(unused_clues(case.clues, split_tiles(case.played), case.game.language), None)
    if slip is None or (case.testing and is_probe(case.position, case.played)):
        return None
    clue = slip.text.replace("Row", "row", 1)
    return f"left out a clue, so it could not win: {clue} {case.comparison()}"


def _known_letter(case: _Case) -> str | None:
    """A grey letter that was tried again, unless Best too spends as many tiles so."""
    greys = {letter: row for letter, (most, row) in case.clues.at_most.items() if not most}
    ours, theirs = ([t for t in split_tiles(w) if t in greys] for w in (case.played, case.best))
    if len(ours) <= len(theirs):
        return None
    letter = case.upper(ours[0])
    return f"tried {letter} again, which row {greys[ours[0]]} had ruled out. {case.comparison()}"


def _same_place(case: _Case) -> str | None:
    for place, letter in enumerate(split_tiles(case.played)):
        row = case.clues.banned.get((letter, place))
        if row and letter in case.clues.at_least:
            again = f"put {case.upper(letter)} in place {place + 1} again"
            return f"{again}, where row {row} had ruled it out. {case.comparison()}"
    return None


def _lookalikes(case: _Case) -> str | None:
    """A family of half the words or more, which hardly differ and get the same colours."""
    family = np.array(max(case.position.groups(case.played, case.words).values(), key=len))
    columns = case.game.lexicon.columns[:, family]  # (place, word)
    varying = np.count_nonzero((columns != columns[:, :1]).any(axis=1))
    groups = len(case.position.groups(case.best, family))
    if 2 * varying >= case.game.length or 2 * len(family) < len(case.words):
        return None
    if groups < min(len(family), _NAMED) or groups == 1:
        return None
    shown = len(family) if len(family) == _NAMED + 1 else _NAMED
    named = [case.upper(word) for word in best_known(case.position, family, shown)]
    if len(family) > len(named):
        named.append(f"{len(family) - len(named)} more")
    effect = "tells them apart" if groups == len(family) else f"splits them {groups} ways"
    return f"could not tell apart the look-alikes {listing(named)}. {case.theirs} {effect}."


def _plural(case: _Case) -> str | None:
    plural, weights = case.game.usage.inflection == PLURAL, case.game.weights
    if not (case.chance and plural[case.move.word]) or plural[case.move.best_word]:
        return None
    if weights[plural].sum() > _HARDLY_EVER * weights.sum():
        return None
    return f"{_FITTED}the answer is hardly ever a plural or a verb in -S. {case.comparison()}"


def _unlikely_word(case: _Case) -> str | None:
    """A word that fitted, where a far likelier one explains much of what it cost."""
    if not 0 < 2 * case.chance < case.best_chance:
        return None
    if case.best_chance - case.chance < _MUCH * case.move.guesses_lost:
        return None
    return _less_likely(case)


def _less_likely(case: _Case) -> str | None:
    return f"{_FITTED}was the less likely answer. {case.chances()}" if case.chance else None


def _needless_test(case: _Case) -> str | None:
    if case.chance or case.best_chance < _WORTH_A_TRY:
        return None
    return f"could not win, with only {case.left} left. {case.chances()}"


def _no_chance(case: _Case) -> str:
    return f"could not be the answer, and it was the last turn. {case.chances()}"


def _repeated_letter(case: _Case) -> str | None:
    tiles = split_tiles(case.played)
    letter = max(tiles, key=tiles.count)
    known = case.clues.at_least.get(letter, (0, 0))[0]
    if tiles.count(letter) <= max(1, known):
        return None
    if len(case.new_letters(case.best)) <= len(case.new_letters(case.played)):
        return None
    if len(set(split_tiles(case.best))) < len(tiles):
        return None
    spent = f"spent {tiles.count(letter)} tiles on {case.upper(letter)}"
    return f"{spent} while there were new letters to test. {case.comparison()}"


def _fresh_letters(case: _Case) -> str | None:
    ours, theirs = len(case.new_letters(case.played)), len(case.new_letters(case.best))
    if theirs < ours + 2:
        return None
    tested = f"only {counted(ours, 'new letter')}" if ours else "no new letter"
    return f"tested {tested}, where {case.theirs} tests {theirs}. {case.comparison()}"


def _rare_letter(case: _Case) -> str | None:
    held = {letter: case.holding(letter) for letter in case.new_letters(case.played, case.best)}
    letter, missed = min(held, key=held.__getitem__, default=None), case.missed_letter()
    if letter is None or missed is None or held[letter] > _FAR_RARER * case.holding(missed):
        return None
    few = f"only {held[letter]:,}" if held[letter] else "none"
    return (
        f"spent a tile on {case.upper(letter)}, which was in {few} of the {case.left}. "
        f"{case.theirs} tests {case.upper(missed)}, which was in {case.holding(missed):,}."
    )


def _better_letters(case: _Case) -> str:
    if (letter := case.missed_letter()) is None:
        return f"told less than it might have. {case.comparison()}"
    held = f"which was in {case.holding(letter):,} of the {case.left}"
    return f"did not test {case.upper(letter)}, {held}. {case.comparison(f'{len(case.words):,}')}"


# The first that finds something names the mistake, and the last always does.
_FINDERS: dict[str, Callable[[_Case], str | None]] = {
    "weak_opener": _weak_opener,
    "ignored_clue": _ignored_clue,
    "known_letter": _known_letter,
    "same_place": _same_place,
    "plural": _plural,
    "unlikely_word": _unlikely_word,
    "lookalikes": _lookalikes,
    "needless_test": _needless_test,
    "repeated_letter": _repeated_letter,
    "fresh_letters": _fresh_letters,
    "rare_letter": _rare_letter,
    "better_letters": _better_letters,
}
# On the last turn there is nothing to test, so all that counts is whether a word could win.
_ON_THE_LAST_TURN: dict[str, Callable[[_Case], str | None]] = {
    "ignored_clue": _ignored_clue,
    "known_letter": _known_letter,
    "same_place": _same_place,
    "plural": _plural,
    "unlikely_word": _less_likely,
    "needless_test": _no_chance,
}
