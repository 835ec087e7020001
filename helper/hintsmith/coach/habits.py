"""The faults that come back, game after game, and what they cost."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from hintsmith.coach.journal import CostlyRow, Entry
from hintsmith.coach.lesson import HABITS
from hintsmith.rules.wording import counted

_SHOWN = 3
_RECENT = 200  # games; a habit that the player has dropped should not be held against them
# Anyone slips now and then. A habit shows in this many games and this share of them, at this cost.
_LEAST_GAMES, _LEAST_SHARE, _LEAST_COST = 4, 0.1, 0.01


@dataclass(frozen=True)
class Example:
    id: str
    date: str | None
    rows: tuple[tuple[str, str], ...]
    row: int
    best: str
    text: str


@dataclass(frozen=True)
class Habit:
    code: str
    text: str
    games: int  # in which it showed
    cost: float  # guesses a game, over all the games looked at
    example: Example


def find_habits(games: Sequence[Entry]) -> tuple[tuple[Habit, ...], str | None]:
    """The costliest habits in these games, which come oldest first; or why there are none."""
    judged = [game for game in games if game.score is not None][-_RECENT:]
    seen: dict[str, list[tuple[Entry, CostlyRow]]] = defaultdict(list)
    for game in judged:
        for fault in game.faults:
            seen[fault.code].append((game, fault))
    least = max(_LEAST_GAMES, _LEAST_SHARE * len(judged))
    habits = [_habit(code, seen[code], len(judged)) for code in HABITS if code in seen]
    habits = [habit for habit in habits if habit.games >= least and habit.cost >= _LEAST_COST]
    if habits:
        return tuple(sorted(habits, key=lambda habit: -habit.cost)[:_SHOWN]), None
    if len(judged) < 3 * _LEAST_GAMES:
        return (), f"Too few games to speak of habits: {len(judged)} reviewed without hints."
    return (), f"No fault keeps coming back in your last {len(judged)} games without hints."


def _habit(code: str, cases: list[tuple[Entry, CostlyRow]], judged: int) -> Habit:
    games = len({game.id for game, _ in cases})
    cost = fsum(fault.cost for _, fault in cases) / judged
    phrase = HABITS[code]
    text = (
        f"{phrase[0].upper()}{phrase[1:]}: in {games} of your last {counted(judged, 'game')} "
        f"without hints. It costs you about {cost:.2f} guesses a game."
    )
    game, fault = max(reversed(cases), key=lambda case: case[1].cost)
    return Habit(code, text, games, round(cost, 3), _example(game, fault))


def _example(game: Entry, fault: CostlyRow) -> Example:
    *before, played = (guess.upper() for guess, _ in game.rows[: fault.row])
    where = f"after {' '.join(before)} you played" if before else "you opened with"
    when = f"On {game.date}" if game.date else "Once"
    text = f"{when}, {where} {played}; {fault.best.upper()} was better."
    return Example(game.id, game.date, game.rows, fault.row, fault.best, text)
