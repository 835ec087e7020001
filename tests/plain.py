"""The rules again, slow and obvious, to hold the fast ones against; and boards to try them on."""

import random

from hypothesis import strategies as st

from hintsmith.library.options import open_game, open_position


def colour(guess, answer):
    marks = ["G" if g == a else "B" for g, a in zip(guess, answer, strict=False)]
    unmatched = [a for place, a in enumerate(answer) if marks[place : place + 1] != ["G"]]
    for place, letter in enumerate(guess):
        if marks[place] == "B" and letter in unmatched:
            unmatched.remove(letter)
            marks[place] = "Y"
    return "".join(marks)


def fits(word, rows):
    return all(colour(guess, word) == pattern for guess, pattern in rows)


def legal_in_hard_mode(word, rows):
    for guess, pattern in rows:
        revealed = [letter for letter, mark in zip(guess, pattern, strict=True) if mark != "B"]
        if any(word.count(letter) < revealed.count(letter) for letter in revealed):
            return False
        if any(mark == "G" and word[place] != guess[place] for place, mark in enumerate(pattern)):
            return False
    return True


@st.composite
def small_games(draw):
    """(words, answer, rows) over a tiny alphabet, so that repeated letters are the rule."""
    alphabet = draw(st.sampled_from(["abc", "abcdef", "яжщы", "あいう"]))
    length = draw(st.integers(3, 11))
    word = st.text(alphabet, min_size=length, max_size=length)
    words = sorted(draw(st.sets(word, min_size=2, max_size=25)))
    answer = draw(st.sampled_from(words))
    guesses = draw(st.lists(word.filter(lambda guess: guess != answer), max_size=3))
    return words, answer, [(guess, colour(guess, answer)) for guess in guesses]


def real_boards(count, seed, **options):
    """(answer, position) one to five rows into games of a player who mostly heeds the clues."""
    rng = random.Random(seed)
    game = open_game(**options)
    words = game.lexicon.words
    listed = [word for word, is_listed in zip(words, game.listed, strict=True) if is_listed]
    while count:
        answer, rows = rng.choice(listed), []
        position = open_position(**options)
        while count and len(rows) < 5:
            fitting = rows and (options.get("hard") or rng.random() < 0.6)
            guess = words[rng.choice(position.candidates)] if fitting else rng.choice(listed)
            if guess == answer:
                break
            rows.append((guess, colour(guess, answer)))
            position = open_position(rows, **options)
            count -= 1
            yield answer, position
