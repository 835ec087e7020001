"""Play the NYT's real days with Best, each knowing only the days before it.

    python -m tools.bench.days HISTORY.csv [--likely FILE] [--only NAME,...] [--bits]

Beside our odds it plays the usual assumption of equally likely answers: the page's 2,309, and
with --likely a longer list. Those go on with any accepted word when none of theirs fits.
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np

from hintsmith.game.archive import NO_HISTORY, History
from hintsmith.game.arrays import Mask
from hintsmith.game.game import Game
from hintsmith.game.odds import nyt_weights
from hintsmith.game.position import Position
from hintsmith.game.shares import DEFAULTS, estimate_shares
from hintsmith.game.variants import CUSTOM
from hintsmith.hints.best import best
from hintsmith.rules.board import Board, Row
from hintsmith.rules.patterns import colour
from hintsmith.sources.daily import on_day, past_of
from hintsmith.sources.games import load_game
from hintsmith.sources.history.importing import read_history
from hintsmith.sources.tables.words import read_words
from tools.bench.measure import SPREAD, spread

STALE_DAYS = 60


@dataclass(frozen=True)
class Player:
    knows: str
    game_on: Callable[[date], Game]
    hard: bool = False
    everyday: bool = False


@dataclass
class Record:
    guesses: list[int] = field(default_factory=list)  # of the games won
    lost: int = 0
    seconds: list[float] = field(default_factory=list)  # of each hint that was searched for


def players(history: History, likely: Path | None) -> dict[str, Player]:
    lists = load_game("nyt")

    def knowing(known: History | None) -> Callable[[date], Game]:
        return lambda day: on_day(lists, day, known)

    def without_hindsight(day: date) -> Game:
        game = knowing(history)(day)
        past = past_of(lists, day, history)
        shares = estimate_shares(game.listed, past, DEFAULTS[:1])
        return replace(game, weights=nyt_weights(game.listed, game.usage, past, shares))

    def stale(day: date) -> Game:
        last = day - timedelta(STALE_DAYS)
        return knowing(History({d: w for d, w in history.answers.items() if d < last}))(day)

    def equally(listed: Mask) -> Player:
        game = replace(lists, variant=CUSTOM, listed=listed, weights=listed.astype(np.int64))
        return Player(f"The {listed.sum():,} equally", lambda day: game)

    found = {
        "history": Player("Every earlier answer", knowing(history)),
        "hard": Player("The same, in hard mode", knowing(history), hard=True),
        "everyday": Player("The same, with everyday words", knowing(history), everyday=True),
        "blind": Player("Every one, no defaults for 2026", without_hindsight),
        "stale": Player(f"All but the last {STALE_DAYS} days", stale),
        "embedded": Player("The embedded answers alone", knowing(NO_HISTORY)),
        "off": Player("No past answers", knowing(None)),
        "listed": equally(lists.listed),
    }
    if likely:
        found["likely"] = equally(lists.lexicon.mask(read_words(likely).accepted))
    return found


def log_loss(player: Player, days: Mapping[date, str]) -> float:
    """The mean surprise at the answer, in bits; infinite if one was held impossible."""
    bits = []
    for day, answer in days.items():
        game = player.game_on(day)
        weight = int(game.weights[game.lexicon.mask([answer])].sum())
        bits.append(math.log2(int(game.weights.sum()) / weight) if weight else math.inf)
    return statistics.fmean(bits)


def play(player: Player, days: Mapping[date, str]) -> Record:
    record = Record()
    hints: dict[tuple[Game, Board], str] = {}  # a game that ignores the date repeats itself
    for day, answer in days.items():
        game = player.game_on(day)
        position = Position(game, Board(hard=player.hard, everyday=player.everyday))
        while not position.board.over:
            if (game, position.board) not in hints:
                start = time.perf_counter()
                hints[game, position.board] = best(position, "quick").word
                record.seconds.append(time.perf_counter() - start)
            word = hints[game, position.board]
            position = position.after(Row(word, colour(tuple(word), tuple(answer))))
        if position.board.won:
            record.guesses.append(len(position.board.rows))
        else:
            record.lost += 1
    return record


def figures(record: Record) -> str:
    guesses = np.array(record.guesses)
    error = guesses.std() / math.sqrt(len(guesses))
    return f"{guesses.mean():8.3f}{error:7.3f}{record.lost:6}{spread(record.seconds)}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play the NYT's real days with Best.")
    parser.add_argument("history", type=Path, help="a date,word file of real answers")
    parser.add_argument("--likely", type=Path, help="a list of likely answers, as a baseline")
    parser.add_argument("--from", dest="first", type=date.fromisoformat, default="2026-02-02")
    parser.add_argument("--to", dest="last", type=date.fromisoformat, default="2026-08-31")
    parser.add_argument(
        "--only", help="history,hard,everyday,blind,stale,embedded,off,listed,likely"
    )
    parser.add_argument("--bits", action="store_true", help="give the log-loss without playing")
    arguments = parser.parse_args()

    history = read_history(arguments.history)
    days = {d: w for d, w in history.answers.items() if arguments.first <= d <= arguments.last}
    everyone = players(history, arguments.likely)
    names = arguments.only.split(",") if arguments.only else list(everyone)
    if not days or set(names) - everyone.keys():
        parser.error(f"choose days that the file holds, and names from {', '.join(everyone)}")
    print(f"{len(days)} days, {min(days)} to {max(days)}")
    played = f"{'mean':>8}{'±':>7}{'lost':>6}{SPREAD}"
    print(f"{'What it knows':36}{'bits':>7}{'' if arguments.bits else played}")
    for player in (everyone[name] for name in names):
        line = f"{player.knows:36}{log_loss(player, days):7.2f}"
        if not arguments.bits:
            line += figures(play(player, days))
        print(line, flush=True)


if __name__ == "__main__":
    main()
