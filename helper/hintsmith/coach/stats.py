"""What a journal says of its player. No game is searched again: each entry has its figures."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from hintsmith.coach.drill_queue import due_today, exercises
from hintsmith.coach.habits import Habit, find_habits
from hintsmith.coach.journal import Entry, by_date
from hintsmith.coach.sums import sum_in_words

_PERIODS = 24
_OPENERS = 8


@dataclass(frozen=True, kw_only=True)
class MeanSum:
    """Where the guesses went, as means over the games that have those figures."""

    par: float | None
    guesses_lost: float | None
    luck_guesses: float | None
    total: float | None  # a lost game counts as one more than its turns


@dataclass(frozen=True)
class Tally(MeanSum):
    games: int
    wins: int
    mean_guesses: float | None  # of the games won
    distribution: dict[int, int]  # wins by their number of guesses
    score: float | None
    luck: float | None


@dataclass(frozen=True)
class Opener(Tally):
    word: str


@dataclass(frozen=True)
class Matches(Tally):
    boards: int


@dataclass(frozen=True)
class Period(MeanSum):
    first: str | None
    last: str | None
    games: int
    score: float | None
    luck: float | None


@dataclass(frozen=True)
class AgainstBest:
    """The same answers, played by both. A lost game counts as one more than its turns."""

    games: int
    mean_guesses: float | None
    best_mean_guesses: float | None
    better: int
    same: int
    worse: int
    lost: int
    best_lost: int


@dataclass(frozen=True)
class Stats(Tally):
    """A journal in figures: but for `matches`, of one board, and from `trend` on, without hints."""

    streak: int
    longest_streak: int
    unaided: Tally
    hinted: Tally
    matches: tuple[Matches, ...]  # by their number of boards
    trend: tuple[Period, ...]
    against_best: AgainstBest | None
    openers: tuple[Opener, ...]
    habits: tuple[Habit, ...]
    habits_note: str | None  # why there are none
    sum_text: str | None  # of the games without hints
    drills_due: int
    pending: int  # games that wait for their review
    notes: tuple[str, ...]


def statistics(journal: Iterable[Entry], today: datetime.date, notes: tuple[str, ...]) -> Stats:
    everything = by_date(journal)
    games = [game for game in everything if game.boards == 1]
    unaided = [game for game in games if not game.hints]
    streak, longest = _streaks(games, today)
    habits, habits_note = find_habits(unaided)
    return Stats(
        **vars(_tally(games)),
        streak=streak,
        longest_streak=longest,
        unaided=_tally(unaided),
        hinted=_tally([game for game in games if game.hints]),
        matches=_matches(everything),
        trend=_trend([game for game in unaided if game.date and game.score is not None]),
        against_best=_against_best(unaided),
        openers=_openers(unaided),
        habits=habits,
        habits_note=habits_note,
        sum_text=_sum_text(unaided),
        drills_due=len(due_today(exercises(games), (), today)),
        pending=sum(game.pending for game in everything),
        notes=notes,
    )


def _tally(games: Sequence[Entry]) -> Tally:
    wins = Counter(game.guesses for game in games if game.won)
    return Tally(
        games=len(games),
        wins=wins.total(),
        mean_guesses=_mean(wins.elements(), 3),
        distribution={turn: wins[turn] for turn in range(1, max([6, *wins]) + 1)},
        score=_mean(game.score for game in games),
        luck=_mean(game.luck for game in games),
        **vars(_mean_sum(games)),
    )


def _mean_sum(games: Sequence[Entry]) -> MeanSum:
    summed = [game for game in games if game.par is not None]
    return MeanSum(
        par=_mean((game.par for game in summed), 3),
        guesses_lost=_mean((game.guesses_lost for game in summed), 3),
        luck_guesses=_mean((game.luck_guesses for game in summed), 3),
        total=_mean((game.guesses for game in summed), 3),
    )


def _sum_text(games: Sequence[Entry]) -> str | None:
    mean = _mean_sum(games)
    if mean.par is None or mean.guesses_lost is None or mean.total is None:
        return None
    text = (
        f"{sum_in_words(mean.par, mean.guesses_lost, mean.total)}: {mean.total:.1f} guesses a game"
    )
    if all(game.won for game in games):
        return f"{text}."
    return f"{text}, where a lost one counts as one more than its turns."


def _mean(values: Iterable[float | None], digits: int = 1) -> float | None:
    known = [value for value in values if value is not None]
    return round(fmean(known), digits) if known else None


def _streaks(games: Sequence[Entry], today: datetime.date) -> tuple[int, int]:
    """Days won on end: now, and at most. Today need not have been played yet."""
    daily = [game for game in games if game.date and not game.practice]
    # Of a day's games the first counts, so that playing it again cannot mend a loss.
    firsts = {game.date: game for game in reversed([g for g in daily if g.game == "nyt"] or daily)}
    won = {datetime.date.fromisoformat(str(day)).toordinal(): g.won for day, g in firsts.items()}
    runs: dict[int, int] = {}
    for day in sorted(won):
        runs[day] = runs.get(day - 1, 0) + 1 if won[day] else 0
    now = today.toordinal()
    return runs.get(now, runs.get(now - 1, 0)), max(runs.values(), default=0)


def _trend(games: Sequence[Entry]) -> tuple[Period, ...]:
    count = min(len(games), _PERIODS)
    cuts = [len(games) * number // count for number in range(count + 1)] if count else []
    runs = [games[start:end] for start, end in pairwise(cuts)]
    return tuple(
        Period(run[0].date, run[-1].date, len(run), tally.score, tally.luck, **vars(_mean_sum(run)))
        for run, tally in zip(runs, map(_tally, runs), strict=True)
    )


def _matches(games: Sequence[Entry]) -> tuple[Matches, ...]:
    return tuple(
        Matches(**vars(_tally([game for game in games if game.boards == boards])), boards=boards)
        for boards in sorted({game.boards for game in games} - {1})
    )


def _against_best(games: Sequence[Entry]) -> AgainstBest | None:
    """Both sides' guesses. Where a lost game's answer is not known, Best takes its usual number."""
    usual = _mean((game.best_guesses for game in games), 3)
    pairs = []
    for game in games:
        unseen = (game.par or usual) if not game.won and game.score is not None else None
        if best := game.best_guesses or unseen:
            pairs.append((game, best))
    if not pairs:
        return None
    better = sum(game.guesses < best for game, best in pairs)
    worse = sum(game.guesses > best for game, best in pairs)
    return AgainstBest(
        games=len(pairs),
        mean_guesses=_mean((game.guesses for game, _ in pairs), 3),
        best_mean_guesses=_mean((best for _, best in pairs), 3),
        better=better,
        same=len(pairs) - better - worse,
        worse=worse,
        lost=sum(not game.won for game, _ in pairs),
        best_lost=sum(best > game.turns for game, best in pairs),
    )


def _openers(games: Sequence[Entry]) -> tuple[Opener, ...]:
    played = Counter(game.rows[0][0] for game in games).most_common(_OPENERS)
    return tuple(
        Opener(**vars(_tally([game for game in games if game.rows[0][0] == word])), word=word)
        for word, _ in played
    )
