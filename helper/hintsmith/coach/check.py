"""The check before Enter: slips with their evidence, and a warning when the win is at stake."""

from dataclasses import dataclass, replace

from hintsmith.game.match import Match
from hintsmith.game.position import require_length
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.best import shown
from hintsmith.hints.judge import Move, screen
from hintsmith.hints.lacking import lacking_note
from hintsmith.hints.slips import Slip, broken_clues, unused_clues
from hintsmith.limits import Stop, never
from hintsmith.rules.notation import parse_word
from hintsmith.rules.tiles import split_tiles


@dataclass(frozen=True)
class Check:
    """A guess, checked. Only `slips`, `warning` and `note` give no hint of the answer."""

    word: str
    legal: bool
    could_win: bool
    slips: tuple[Slip, ...]
    warning: str | None = None
    win_chance: float | None = None  # with best play after it; None for a word that is not accepted
    best_win_chance: float | None = None
    note: str | None = None


def check_guess(match: Match, guess: str, stop: Stop = never) -> tuple[Check, int | None]:
    """What a player should know before entering this guess, and the board whose clue it breaks."""
    language = match.game.language
    text = parse_word(guess, language)
    require_length(match.game, text)
    match.require_open()
    if not match.open:
        return _beyond_our_list(match, text)
    board, slips = _nearest_miss(match, text)
    position, word = match.open[board], match.lexicon.find(text)
    if word is None:
        lacked = (
            "our list; your game may take it" if match.game.variant.partial else "the word list"
        )
        slips = [Slip(f"{language.upper(text)} is not in {lacked}."), *slips]
        return Check(text, False, False, tuple(slips)), board if len(slips) > 1 else None
    breach = next(unused_clues(position.clues, split_tiles(text), language), None)
    legal = not (match.hard and breach)
    if legal and text in match.start.board.rejected:
        return Check(text, False, False, (Slip(f"The game refused {language.upper(text)}."),)), None

    move = screen(match, word, stop)
    if breach and not legal:
        slips = [replace(breach, text=f"Hard mode will refuse this. {breach.text}")]
    elif any(row.guess == text for row in match.rows):
        slips = [Slip(f"You have played {language.upper(text)} already.")]
    elif (move.sound and match.turns_left > 1) or _all_new(move):
        slips = []
    plain = any(map(answer_is_plain, match.open.values()))  # a warning would tell of that word
    check = Check(
        word=text,
        legal=legal,
        could_win=match.chance(word) > 0,
        slips=tuple(slips),
        warning=_warning(move) if legal and move.risks_the_win and not plain else None,
        win_chance=shown(move.judgement.played)[1],
        best_win_chance=shown(move.judgement.best)[1],
    )
    return check, board if any(slip.row for slip in slips) else None


def _beyond_our_list(match: Match, word: str) -> tuple[Check, int | None]:
    """Where our list lacks the answer, any word may be it, and only the clues can be checked."""
    board, tiles, language = min(match.lacking), split_tiles(word), match.game.language
    position = match.lacking[board]
    broken = broken_clues(position.clues, tiles, language)
    legal = not (match.hard and any(unused_clues(position.clues, tiles, language)))
    # A word of ours cannot be the answer, so it is played as a test.
    slips = [] if legal and word in match.lexicon else broken
    note = match.about(board, lacking_note(position))
    return Check(word, legal, not broken, tuple(slips), note=note), board if slips else None


def _nearest_miss(match: Match, word: str) -> tuple[int, list[Slip]]:
    """The open board whose clues the word breaks least, and those slips.

    Nearly any word breaks the clues of several boards, so there only a miss by one clue counts.
    """
    tiles, language = split_tiles(word), match.game.language
    broken = {n: broken_clues(p.clues, tiles, language) for n, p in match.open.items()}
    board = min(broken, key=lambda number: (len(broken[number]), len(match.open[number].likely)))
    slips = broken[board] if len(broken) == 1 or len(broken[board]) == 1 else []
    return board, [replace(slip, text=match.about(board, slip.text)) for slip in slips]


def _warning(move: Move) -> str:
    other = "another guess" if move.match.chance(move.judgement.best_word) else "a test word"
    effect = "makes the win sure" if move.judgement.best.win_chance == 1 else "is safer"
    return f"Careful: this may lose the game, and {other} {effect}."


def _all_new(move: Move) -> bool:
    """Whether the guess is made of untried letters, tells something, and leaves a turn."""
    position = move.position
    if position.board.turns_left == 1 or len(position.groups(move.guess)) == 1:
        return False
    return position.board.tried.isdisjoint(split_tiles(move.guess))
