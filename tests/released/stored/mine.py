"""A user's strategy, which uses all that a `Turn` was documented to have."""

import hintsmith


def last(turn: hintsmith.Turn) -> str:
    word = max(turn.candidates)
    assert all(hintsmith.pattern(guess, word) == pattern for guess, pattern in turn.rows)
    assert turn.turns_left >= 1
    assert turn.hard is False
    assert word in turn.legal
    assert len(turn.chances) == len(turn.candidates)
    assert list(turn.groups(word)["GGGGG"]) == [word]
    return word
