"""Hints for an answer that our list lacks: what the clues settle, and a word to test the rest."""

import numpy as np

from hintsmith.errors import NoFitError
from hintsmith.game.lexicon import Lexicon
from hintsmith.game.position import NOT_IN_OUR_LIST, Position
from hintsmith.game.strings import Strings, fitting_strings
from hintsmith.hints.hint import Hint, Remaining
from hintsmith.hints.three import letters_of
from hintsmith.rules.wording import listing


def lacking_note(position: Position) -> str:
    """That we lack the answer, and what is known of it."""
    return f"{NOT_IN_OUR_LIST} {what_is_settled(position)}"


def what_is_settled(position: Position) -> str:
    """'The clues settle “T??A?”, with H in place 3 or 5. Not tried yet: B, J and X.'"""
    clues, upper = position.clues, position.game.language.upper
    greens = {place: letter for letter, place in clues.greens}
    loose = []
    for letter, (copies, _) in clues.at_least.items():
        placed = list(greens.values()).count(letter)
        free = (place for place in range(clues.length) if place not in greens)
        places = [place for place in free if (letter, place) not in clues.banned]
        if len(places) == copies - placed:
            greens |= dict.fromkeys(places, letter)
        elif copies > placed:
            name = f"another {upper(letter)}" if placed else upper(letter)
            name = name if copies == placed + 1 else f"{name} {copies - placed} times"
            loose.append(f"{name} in place {listing((str(at + 1) for at in places), 'or')}")
    shape = "".join(upper(greens.get(place, "?")) for place in range(clues.length))
    text = f"The clues settle “{shape}”{', with ' if loose else ''}{'; '.join(loose)}."
    untried = tuple(
        each for each in position.lexicon.alphabet[1:] if each not in position.board.tried
    )
    return f"{text} Not tried yet: {letters_of(position, untried)}." if untried else text


def lacking_hint(position: Position, kind: str) -> Hint:
    """The word of ours that best tells apart what the answer could be, or the one string left."""
    strings = fitting_strings(position.game, position.board)
    only = strings.complete and len(strings.texts) == 1
    word = strings.texts[0] if only else _test_word(position, strings)
    if word is None:
        why = f"{lacking_note(position)} No word of ours would tell you more."
        raise NoFitError("no_candidates", why)
    return Hint(
        kind=kind,
        word=word,
        reason="No other letters fit every clue." if only else _reason(position, word, strings),
        could_win=only,
        chance=float(only),
        spoiler=only,
        remaining=Remaining(0, 0),
        past_answers=False,
        repeats=position.game.repeats.name,
        note=lacking_note(position),
    )


def _test_word(position: Position, strings: Strings) -> str | None:
    game, words = position.game, position.lexicon.words
    # Hard mode may allow no well-known word.
    for tier in (game.everyday & game.listed if position.board.everyday else game.listed, True):
        tests = [words[at] for at in np.flatnonzero(position.legal & tier & ~game.usage.unfit)]
        if tests and strings.texts:
            left = _share_left(position, tests, strings)
            if left.min() < 1:
                return tests[int(left.argmin())]
    return None


def _share_left(position: Position, tests: list[str], strings: Strings) -> np.ndarray:
    """For each test word, the share of the strings' chance that it is expected to leave."""
    both = Lexicon([*tests, *strings.texts], position.game.length).under(position.game.repeats)
    guesses, answers = (np.array(list(map(both.find, each))) for each in (tests, strings.texts))
    shares = strings.chances / strings.chances.sum()
    groups = (np.bincount(row, shares) for row in both.patterns(guesses, answers))
    return np.array([group @ group for group in groups]).round(9)


def _reason(position: Position, word: str, strings: Strings) -> str:
    if position.board.turns_left == 1:
        return "Last turn: this test word cannot win, so play a word of your own that fits."
    tried = position.board.tried
    new = tuple(
        tile for tile in word if tile not in tried and any(tile in s for s in strings.texts)
    )
    tested = letters_of(position, new) if new else "where the known letters go"
    return f"A test word, which cannot win: it tries {tested}."
