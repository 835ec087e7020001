"""What to play second, for an opener's commonest colourings."""

from dataclasses import dataclass

from hintsmith.game.position import Position
from hintsmith.hints.hint import Remaining, shown_chance
from hintsmith.limits import Stop
from hintsmith.rules.board import Row
from hintsmith.search.choice import best_word

_LINES = 48  # fill one page


@dataclass(frozen=True)
class SecondWord:
    pattern: str
    chance: float  # of these colours
    word: str
    left: int  # the likely words that fit; all that do, if none is likely


def second_words(position: Position, guess: str, stop: Stop) -> tuple[SecondWord, ...]:
    """Best's word after each colouring, the commonest first."""
    total = int(position.weights.sum())
    odds = {p: int(position.weights_of(group).sum()) for p, group in position.groups(guess).items()}
    lines: list[SecondWord] = []
    for pattern in sorted(odds, key=lambda pattern: (-odds[pattern], pattern)):
        if len(lines) == _LINES or (stop()):
            break
        after = position.after(Row(guess, pattern))
        if not after.board.over:
            word, left = position.lexicon.words[best_word(after, stop=stop)], Remaining.of(after)
            chance = shown_chance(odds[pattern] / total)
            lines.append(SecondWord(pattern, chance, word, left.likely or left.all))
    return tuple(lines)
