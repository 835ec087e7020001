"""The published win rates and means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

import hintsmith
from hintsmith.lab.benchmark import BenchResult, add_up, play_all
from hintsmith.lab.player import Player
from hintsmith.lab.trees import grow_tree
from hintsmith.lab.trials import words_of
from hintsmith.lab.workers import core_count
from hintsmith.library.options import open_position
from hintsmith.strategies.registry import named_strategy
from hintsmith.strategies.strategy import Tuning
from tools.published.claims import Claim, exact

PASSES = 3  # of a strategy that draws lots
MEAN_WITHIN = 0.02

Rates = tuple[float, float]  # per cent won, of the 2,315 and of all 12,972


@dataclass(frozen=True)
class Entry:
    """A strategy that knows only the 12,972. `expected` and `opener` are the independent run's."""

    name: str
    published: Rates | None
    expected: Rates | None
    within: Rates = (0.3, 0.3)
    opener: str | None = None
    why: str = ""
    flags: str = ""
    quoted: str = ""  # what was published, where that is not a pair of rates

    @property
    def tuning(self) -> Tuning:
        return Tuning.of(**dict(re.findall(r"--(\w+) (\S+)", self.flags)))

    @property
    def label(self) -> str:
        return f"{self.name} {self.flags}".strip()


_CLOSE, _LUCK = (0.05, 0.05), (0.5, 0.5)
ENTRIES = [
    Entry("random", None, (89.8, 84.4), _LUCK),
    Entry("random", (88.7, 82.8), (88.7, 82.8), _LUCK, flags="--filters green,yellow,grey"),
    Entry("frequency", (95.8, 93.8), (95.75, 93.9), (0.25, 0.7), flags="--ties random"),
    Entry("frequency", None, (99.4, 98.2), opener="aeros", why="Ties go to a candidate."),
    Entry("frequency", None, (93.0, 87.4), quoted="3 points lower", flags="--pool candidates"),
    Entry("free-letters", (99.98, 99.8), (99.978, 99.861), opener="raoes", why="Not a legal game."),
    Entry(
        "colours",
        None,
        (99.45, 98.61),
        opener="tares",
        why="The article leaves its rule vague; this is one reading.",
        quoted="92.3, TARES",
    ),
    Entry(
        "elimination",
        None,
        (99.978, 99.838),
        _CLOSE,
        "lares",
        "The published figures take knowing the 2,315: see below.",
        quoted="100, ROATE",
    ),
    Entry(
        "entropy",
        (99.98, 99.98),
        (100, 99.830),
        _CLOSE,
        "tares",
        "The rule as published does not reach 99.98 on all words.",
    ),
    Entry(
        "fixed",
        (99.8, 99.8),
        (99.978, 99.352),
        _CLOSE,
        "tubes",
        "No play after these four words wins more of all words.",
    ),
    Entry("coverage", None, None, why="Made for katakana; in English nearly all words tie."),
    Entry("best", None, None),
]


@dataclass(frozen=True)
class Run:
    entry: Entry
    ours: Rates
    opener: str | None

    def claim(self) -> Claim:
        entry = self.entry
        gaps = zip(self.ours, entry.expected or self.ours, entry.within, strict=True)
        close = all(abs(ours - expected) <= within for ours, expected, within in gaps)
        return Claim(
            f"`{entry.label}`",
            entry.quoted or _rates(entry.published, None),
            _rates((round(self.ours[0], 3), round(self.ours[1], 3)), self.opener),
            _rates(entry.expected, entry.opener) or None,
            close and entry.opener in (None, self.opener),
            entry.why,
        )


def _rates(rates: Rates | None, opener: str | None) -> str:
    figures = " / ".join(f"{rate:g}" for rate in rates or ())
    return f"{figures}, {opener.upper()}" if opener else figures


def run(entry: Entry) -> Run:
    """The entry's two win rates, from one set of games: none depends on the other targets."""
    start, classic = open_position(game="dictionary"), set(words_of("classic")[0])
    passes = []
    for seed in range(1 if named_strategy(entry.name, entry.tuning).seed is None else PASSES):
        player = Player(start, named_strategy(entry.name, replace(entry.tuning, seed=seed)), True)
        games = play_all(player, start.candidates, core_count())
        listed = [game for game in games if game.answer in classic]
        passes.append([add_up(entry.name, each, 6, 0) for each in (listed, games)])
    on_listed, on_all = (100 * fmean(each[at].win_rate for each in passes) for at in (0, 1))
    return Run(entry, (on_listed, on_all), passes[0][1].opener)


def halving_claims() -> Iterator[Claim]:
    for name, published, opener, rate, mean in (
        ("halving-letters", "96%, mean 4.4", "aeros", 96.8, 4.42),
        ("halving", "99%, mean 4.2", "tares", 99.4, 4.24),
    ):
        result = hintsmith.bench(name, game="dictionary", jobs=core_count())
        yield _with_mean(f"`{name}`", published, result, (opener, rate, mean), 0.3)


def classic_claims() -> Iterator[Claim]:
    game = hintsmith.solve("frame", "three-hints", game="classic")
    ours = ", ".join(f"{row.guess.upper()} ({row.candidates})" for row in game.rows[:-1])
    played = "LATER (47), SONIC (26), READY (7), GRAPE (3)"
    yield exact("`three-hints` against FRAME (words left)", "the same four words", ours, played)
    result = _classic("three-hints")
    ours = f"{result.wins:,} wins in {result.total_guesses:,} guesses"
    why = "The published Third ignores letter counts: for CONIC it offers IONIC for ever."
    yield exact("`three-hints`", "", ours, "2,289 wins in 8,607 guesses", why)
    for sequence, wins in (("first", 2284), ("first,second,second", 2299)):
        result = hintsmith.bench("three-hints", game="classic", sequence=sequence)
        ours = f"{result.wins:,} wins, mean {result.mean_guesses:.3f}"
        close = abs(result.wins - wins) <= 0.003 * result.games
        yield Claim(f"`three-hints --sequence {sequence}`", "", ours, f"about {wins:,} wins", close)
    for name, published, expected in (
        ("elimination", "100%, ROATE", ("roate", 100, 3.481)),
        ("entropy", "", ("soare", 100, 3.464)),
    ):
        yield _with_mean(f"`{name}`", published, _classic(name), expected, 0.05)
    yield _tree_claim()


def _classic(name: str) -> BenchResult:
    return hintsmith.bench(name, game="classic", jobs=core_count())


def _tree_claim() -> Claim:
    start = open_position(game="classic")
    player = Player(start, named_strategy("best"))
    tree = grow_tree(player, play_all(player, start.candidates, core_count()))
    follower = Player(start, named_strategy("tree", Tuning(tree=tree)))
    result = add_up("tree", play_all(follower, start.candidates), 6, 0)
    return Claim(
        "`tree`, exported from `best`", "100%", _outcome(result), "100%", result.win_rate == 1
    )


def _outcome(result: BenchResult) -> str:
    opener = (result.opener or "").upper()
    return f"{100 * result.win_rate:.4g}%, mean {result.mean_guesses:.3f}, {opener}"


def _with_mean(
    what: str,
    published: str,
    result: BenchResult,
    expected: tuple[str, float, float],
    within: float,
) -> Claim:
    opener, rate, mean = expected
    holds = (
        result.opener == opener
        and abs(100 * result.win_rate - rate) <= within
        and abs((result.mean_guesses or 0) - mean) <= MEAN_WITHIN
    )
    return Claim(
        what, published, _outcome(result), f"{rate}%, mean {mean}, {opener.upper()}", holds
    )
