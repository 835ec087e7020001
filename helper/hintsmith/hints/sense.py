"""Whether First and Second, which go by letters alone, still make sense."""

from collections.abc import Sequence
from dataclasses import replace

from hintsmith.game.position import Position
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.hint import Hint
from hintsmith.hints.three import letters_of
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.opening import REASON as OWN_OPENING


def with_sense(hint: Hint, unsolved: Sequence[Position]) -> Hint:
    """The hint, with whether it is still of use, and a caution if it fits no board's clues."""
    word = unsolved[0].lexicon.find(hint.word)
    if hint.kind not in ("first", "second") or any(word in each.fitting for each in unsolved):
        return hint
    tests_letters = hint.kind == "second" or hint.reason == OWN_OPENING
    turn_to_spare = unsolved[0].board.turns_left > len(unsolved)
    useful = tests_letters and turn_to_spare and not all(map(answer_is_plain, unsolved))
    return replace(hint, useful=useful, caution=_caution(hint.word, unsolved, turn_to_spare))


def _caution(word: str, unsolved: Sequence[Position], turn_to_spare: bool) -> str:
    grey = set.intersection(*map(_grey_letters, unsolved))
    if absent := tuple(tile for tile in split_tiles(word) if tile in grey):
        verb = "is" if len(set(absent)) == 1 else "are"
        return f"It ignores your clues: {letters_of(unsolved[0], absent)} {verb} ruled out."
    if not turn_to_spare:
        return "It ignores your clues, and you have no guess to spare."
    return "It sets your clues aside, so it cannot be the answer."


def _grey_letters(position: Position) -> set[str]:
    return {letter for letter, (copies, _) in position.clues.at_most.items() if not copies}
