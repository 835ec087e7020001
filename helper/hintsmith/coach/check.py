"""The check before Enter: slips with their evidence, and a warning when the win is at stake."""

from dataclasses import dataclass

from hintsmith.coach.slips import Slip, broken_clues, is_probe, unused_clues
from hintsmith.game.position import Position, require_length
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.best import shown
from hintsmith.limits import Stop
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles
from hintsmith.search.judge import Judgement, judge

_SAFE = 0.99  # with rare words about, few wins are quite certain
_RISK = 0.005
# Expected guesses behind Best within which a word that breaks a clue still counts as a good test.
_AS_GOOD, _GOOD_ENOUGH = 0.02, 0.25


@dataclass(frozen=True)
class Check:
    """Only `slips` and `warning` can be shown without hinting at the answer."""

    word: str
    legal: bool
    could_win: bool
    slips: tuple[Slip, ...]
    warning: str | None
    win_chance: float | None  # with best play after it; None for a word that is not accepted
    best_win_chance: float | None


def check_guess(position: Position, guess: str, stop: Stop | None = None) -> Check:
    """What a player should know before entering this guess."""
    game, board = position.game, position.board
    text = parse_word(guess, game.language)
    require_length(game, text)
    position.require_open()
    tiles, word = split_tiles(text), position.lexicon.find(text)
    slips = broken_clues(position.clues, tiles, game.language)
    if word is None or text in board.rejected:
        refusal = Slip(f"{game.language.upper(text)} is not in the word list.")
        return Check(text, False, False, (refusal, *slips), None, None, None)

    judgement = judge(position, word, glance=True, stop=stop)
    legal = bool(position.legal[word])
    if not legal:
        unused = unused_clues(position.clues, tiles, game.language)
        slips = [Slip(f"Hard mode will refuse this. {s.text}", s.row, s.letter) for s in unused][:1]
    elif slips and _is_good_test(position, word, judgement):
        slips = []
    warn = legal and risks_the_win(judgement) and not answer_is_plain(position)
    return Check(
        word=text,
        legal=legal,
        could_win=position.chance(word) > 0,
        slips=tuple(slips),
        warning=_warning(position, judgement) if warn else None,
        win_chance=shown(judgement.played)[1],
        best_win_chance=shown(judgement.best)[1],
    )


def risks_the_win(judgement: Judgement) -> bool:
    """Whether Best hardly ever loses, and the guess does. A sampled figure is no proof."""
    best, played = judgement.best, judgement.played
    safe = best.win_chance >= _SAFE and not played.estimated
    return safe and best.win_chance - played.win_chance >= _RISK


def _warning(position: Position, judgement: Judgement) -> str:
    other = "another guess" if position.chance(judgement.best_word) else "a test word"
    effect = "makes the win sure" if judgement.best.win_chance == 1 else "is safer"
    return f"Careful: this may lose the game, and {other} {effect}."


def _is_good_test(position: Position, word: int, judgement: Judgement) -> bool:
    """A near miss of the clues is excused only if it is as good as Best; a plain probe, sooner."""
    text = position.lexicon.words[word]
    if position.board.turns_left == 1 or len(position.groups(text)) == 1:
        return False
    if position.board.tried.isdisjoint(split_tiles(text)):
        return True
    allowed = _GOOD_ENOUGH if is_probe(position, text) else _AS_GOOD
    behind = judgement.played.expected_guesses - judgement.best.expected_guesses
    return behind <= allowed and not risks_the_win(judgement)
