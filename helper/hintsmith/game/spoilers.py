"""When a word, or a position, gives the answer away."""

from hintsmith.game.position import Position

SPOILER_CHANCE = 0.8


def gives_away(position: Position, word: int) -> bool:
    """Whether the word is the only candidate, the only likely one, or all but certain."""
    likely = position.likely
    return position.chance(word) >= SPOILER_CHANCE or (len(likely) == 1 and int(likely[0]) == word)


def answer_is_plain(position: Position) -> bool:
    """Whether some word gives the answer away."""
    heaviest = int(position.candidates[position.weights.argmax()])
    return len(position.likely) == 1 or gives_away(position, heaviest)
