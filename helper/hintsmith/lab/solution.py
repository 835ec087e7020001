"""One game, with the reason for each guess."""

from dataclasses import dataclass, replace

from hintsmith.errors import InputError
from hintsmith.game.position import Position
from hintsmith.lab.benchmark import play_all
from hintsmith.lab.player import Player
from hintsmith.lab.trials import indices
from hintsmith.strategies.opening import accepted_words
from hintsmith.strategies.strategy import Choice, Draw, Strategy


@dataclass(frozen=True)
class Step:
    guess: str
    pattern: str
    candidates: int  # left after this row
    reason: str


@dataclass(frozen=True)
class Solution:
    """How a strategy played against one answer."""

    strategy: str
    answer: str
    won: bool
    rows: tuple[Step, ...]
    note: str | None


def play_one(start: Position, strategy: Strategy, answer: str) -> Solution:
    [answer] = accepted_words(start.game, (answer,))
    answers = indices(start, [answer])
    if answers[0] not in start.fitting:
        why = "was rejected" if answer in start.board.rejected else "is too short"
        shown = start.game.language.upper(answer)
        raise InputError("bad_word", f"{shown} {why}, so it cannot be the answer.")
    reasons = []

    def noting(position: Position) -> Choice | Draw:
        choice = strategy.rule(position)
        reasons.append(choice.reason)
        return choice

    player = Player(start, replace(strategy, rule=noting, prompt=False))
    [game] = play_all(player, answers)
    steps = tuple(
        Step(*row, len(player.position(game.rows[:number]).candidates), reason)
        for number, (row, reason) in enumerate(zip(game.rows, reasons, strict=True), 1)
    )
    note = game.fault
    if note is None and answers[0] not in start.candidates:
        note = "This word is not one of the game's answers, so the strategy did not expect it."
    return Solution(strategy.name, answer, bool(game.credit), steps, note)
