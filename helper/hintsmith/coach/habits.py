"""The mistakes that come back, game after game: what they cost, and whether they are fading."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from typing import NamedTuple

from hintsmith.coach.journal import CostlyRow, Entry
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted, listing


class Kind(NamedTuple):
    name: str
    advice: str


# The mistakes that a player can do something about. The rest are lessons, but never habits.
HABITS = {
    "weak_opener": Kind(
        "Opening with a weak word", "Open with common letters, all different."
    ),
    "ignored_clue": Kind(
        "Leaving out a clue", "Before Enter, see that every green and yellow is in your word."
    ),
    "known_letter": Kind(
        "Trying a grey letter again", "Before Enter, look for your letters among the grey keys."
    ),
    "same_place": Kind(
        "Putting a yellow letter back in its place",
        "Before Enter, look up each column: a yellow letter has to move.",
    ),
    "plural": Kind(
        "Guessing a plural", "Pass over words that only add an S, as the answer is hardly ever one."
    ),
    "unlikely_word": Kind(
        "Trying the rarer word first", "When a few words fit, try the most ordinary one first."
    ),
    "lookalikes": Kind(
        "Trying look-alikes one by one",
        "When three or more words differ in one place, play a word with several of those letters.",
    ),
    "needless_test": Kind(
        "Testing when it is time to guess", "When only two or three words fit, play one of them."
    ),
    "repeated_letter": Kind(
        "Doubling a letter too soon", "While many words fit, give every tile a different letter."
    ),
    "fresh_letters": Kind(
        "Spending tiles on letters that you know",
        "While many words fit, leave your greens out and play four or five new letters.",
    ),
    "rare_letter": Kind(
        "Testing a rare letter before a common one",
        "Think of a few words that fit, and test the letters that several of them share.",
    ),
}  # fmt: skip
_SHOWN = 3
_RECENT = 200  # games; a habit that the player has dropped should not be held against them
# Anyone slips now and then. A habit shows in this many games and this share of them, at this cost.
_LEAST_GAMES, _LEAST_SHARE, _LEAST_COST = 4, 0.1, 0.01
_LATEST, _FEWEST_LATEST = 20, 8  # games to set against those before them
_CHANGE = 1.5  # in standard errors
_LETTERS = 3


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
    advice: str
    earlier: float | None  # the share of the games before the latest ones in which it showed
    recent: float | None
    trend: str | None  # "fading", "steady" or "growing"
    trend_text: str


Case = tuple[Entry, CostlyRow]


def find_habits(games: Sequence[Entry]) -> tuple[tuple[Habit, ...], str | None]:
    """The costliest habits in these games, which come oldest first; or why there are none."""
    judged = [game for game in games if game.score is not None][-_RECENT:]
    seen: dict[str, list[Case]] = defaultdict(list)
    for game in judged:
        for fault in game.faults:
            seen[fault.code].append((game, fault))
    least = max(_LEAST_GAMES, _LEAST_SHARE * len(judged))
    habits = [_habit(code, seen[code], judged) for code in HABITS if code in seen]
    habits = [habit for habit in habits if habit.games >= least and habit.cost >= _LEAST_COST]
    if habits:
        return tuple(sorted(habits, key=lambda habit: -habit.cost)[:_SHOWN]), None
    if len(judged) < 3 * _LEAST_GAMES:
        return (), f"Too few games to speak of habits: {len(judged)} reviewed without hints."
    return (), f"No fault keeps coming back in your last {len(judged)} games without hints."


def _habit(code: str, cases: list[Case], judged: Sequence[Entry]) -> Habit:
    ids = {game.id for game, _ in cases}
    cost = fsum(fault.cost for _, fault in cases) / len(judged)
    name, advice = HABITS[code]
    text = (
        f"{name}: in {len(ids)} of your last {counted(len(judged), 'game')} "
        f"without hints. It costs you about {cost:.2f} guesses a game."
    )
    if code == "rare_letter":
        advice = _letter_advice(cases) or advice
    example = _example(*max(reversed(cases), key=lambda case: case[1].cost))
    trend = _trend([game.id in ids for game in judged])
    return Habit(code, text, len(ids), round(cost, 3), example, advice, *trend)


def _letter_advice(cases: list[Case]) -> str | None:
    """The new letters that the player tests more than Best would, and those they test less."""
    excess = Counter[str]()
    for game, fault in cases:
        *before, played = (set(split_tiles(guess)) for guess, _ in game.rows[: fault.row])
        excess.update(sorted(played.difference(*before)))
        excess.subtract(sorted(set(split_tiles(fault.best)).difference(*before)))
    early, late = (
        [letter.upper() for letter, _ in each.most_common(_LETTERS)] for each in (+excess, -excess)
    )
    if not (early and late):
        return None
    return f"Test {listing(late)} sooner, and leave {listing(early)} for later."


def _trend(showed: list[bool]) -> tuple[float | None, float | None, str | None, str]:
    """How often it showed earlier and of late, with the word and the sentence for the change."""
    latest = min(_LATEST, len(showed) // 2)
    if latest < _FEWEST_LATEST:
        return None, None, None, "It is too soon to tell whether it is fading."
    old, new = showed[:-latest], showed[-latest:]
    earlier, recent, overall = (sum(part) / len(part) for part in (old, new, showed))
    error = sqrt(overall * (1 - overall) * (1 / len(old) + 1 / len(new)))
    trend = "steady"
    if abs(recent - earlier) > _CHANGE * error:
        trend = "fading" if recent < earlier else "growing"
    lead = "No clear change yet" if trend == "steady" else f"It is {trend}"
    counts = (
        f"{sum(new)} of your latest {latest} games, against {sum(old)} of the {len(old)} before"
    )
    return round(earlier, 3), round(recent, 3), trend, f"{lead}: {counts}."


def _example(game: Entry, fault: CostlyRow) -> Example:
    *before, played = (guess.upper() for guess, _ in game.rows[: fault.row])
    where = f"after {' '.join(before)} you played" if before else "you opened with"
    when = f"On {game.date}" if game.date else "Once"
    text = f"{when}, {where} {played}; {fault.best.upper()} was better."
    return Example(game.id, game.date, game.rows, fault.row, fault.best, text)
