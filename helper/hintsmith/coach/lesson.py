"""The one thing to take from a game, kindly put."""

from typing import NamedTuple

from hintsmith.coach.check import risks_sure_win
from hintsmith.coach.slips import broken_clues
from hintsmith.game.position import Position
from hintsmith.rules.tiles import split_tiles
from hintsmith.search.judge import Judgement

_WORTH_SAYING = 0.15  # guesses given away
_UNLUCKY = 40


class Move(NamedTuple):
    """A guess that has been judged."""

    number: int
    position: Position  # before it
    word: int
    judgement: Judgement
    skill: float
    luck: float


def lesson(moves: list[Move]) -> str:
    """A sure win put at risk, else the costliest guess, else praise."""
    if not moves:
        return "None of these guesses is in the word list, so there is nothing to weigh."
    if risky := [move for move in moves if risks_sure_win(move.judgement)]:
        if _is_trap(risky[0]):
            played, best = _names(risky[0])
            return (
                f"{played} in row {risky[0].number} was a natural try, but {best} would have made "
                "the win safe. When many words look alike, spend a turn on their differences."
            )
        return _costly(risky[0])
    costliest = max(moves, key=lambda move: move.skill)
    if costliest.skill >= _WORTH_SAYING:
        return _costly(costliest)
    if sum(move.luck for move in moves) < _UNLUCKY * len(moves):
        return "Well played: every guess was close to Best, and the colours were not kind."
    return "Well played: every guess was close to Best."


def _is_trap(move: Move) -> bool:
    position = move.position
    return position.chance(move.word) > 0 and position.chance(move.judgement.best_word) == 0


def _costly(move: Move) -> str:
    position, (played, best) = move.position, _names(move)
    game, chance = position.game, position.chance
    opening = f"The most to gain was in row {move.number}, with {best}."
    if chance(move.judgement.best_word) >= 0.25:
        tiles = split_tiles(position.lexicon.words[move.word])
        if slips := broken_clues(position.clues, tiles, game.language):
            return f"{opening} {played} could not win: {slips[0].text.replace('Row', 'row', 1)}"
        if 2 * chance(move.word) < chance(move.judgement.best_word):
            return f"{opening} {played} fitted too, but it pays to try the likelier answer first."
    ours, theirs = _groups(position, move.word), _groups(position, move.judgement.best_word)
    if theirs > ours:
        return (
            f"{opening} It sorts the words that were left into {theirs:,} groups by their "
            f"colours, where {played} makes {ours:,}: more groups, fewer guesses."
        )
    return f"{opening} It leaves words that are easier to tell apart than {played} does."


def _names(move: Move) -> tuple[str, str]:
    words, upper = move.position.lexicon.words, move.position.game.language.upper
    return upper(words[move.word]), upper(words[move.judgement.best_word])


def _groups(position: Position, word: int) -> int:
    words = position.likely if len(position.likely) > 1 else position.candidates
    return len(position.groups(position.lexicon.words[word], words))
