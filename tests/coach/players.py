"""Simulated players, for the coach's tests and benchmark."""

import hintsmith
from hintsmith.coach.nudge import nudge_at
from hintsmith.sources.meanings import meaning_of
from tests import plain

_OPENERS = "adieu audio crane slate stare raise arise house train heart about least great dream"


def words_where(game, mask):
    return [word for word, yes in zip(game.lexicon.words, mask, strict=True) if yes]


def ordinary_game(rng, game, answer, hard=False, care=0.7):
    """The rows of one who knows the everyday words, and heeds every clue so often."""
    known = words_where(game, game.everyday)
    openers = [word for word in _OPENERS.split() if word in game.lexicon]
    guess = rng.choice(openers if openers and rng.random() < 0.8 else known)
    rows, fitting = [], sorted({*known, answer})
    while True:
        rows.append((guess, plain.colour(guess, answer)))
        if guess == answer or len(rows) == game.turns:
            return rows
        fitting = [word for word in fitting if plain.fits(word, rows[-1:])]
        tried, lapse = set("".join(word for word, _ in rows)), rng.random()
        if rng.random() < care:
            choices = fitting
        elif hard or lapse < 0.4:  # keeps the greens and yellows, and forgets the rest
            choices = [word for word in known if plain.legal_in_hard_mode(word, rows)]
        elif lapse < 0.6:  # forgets the latest row
            choices = [word for word in known if plain.fits(word, rows[:-1])]
        else:  # tests new letters
            choices = [word for word in known if len(set(word) - tried) >= len(word) - 1]
        guess = rng.choice([word for word in choices if word not in dict(rows)] or fitting)


def ladder(position, until=None):
    """Every rung, as a player who keeps pressing gets them; or those before a level."""
    rungs = [nudge_at(position, 1, meaning_of)]
    while rungs[-1].next != until:
        rungs.append(nudge_at(position, rungs[-1].next, meaning_of))
    return rungs


def objections(rows, **options):
    """The words that Best, its alternatives and the nudges offer, with the check's findings."""
    best = hintsmith.hint(rows, **options)
    nudges = [hintsmith.nudge(rows, level, **options) for level in (4, 5)]
    words = {each.word for each in (best, *best.alternatives, *nudges) if each.word}
    checks = (hintsmith.check(word, rows, **options) for word in sorted(words))
    return {c.word: [*(s.text for s in c.slips), *filter(None, [c.warning])] for c in checks}
