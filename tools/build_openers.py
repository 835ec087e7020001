"""Work out the openers of the built-in games, and write sources/data/openers.json.

    python -m tools.build_openers [GAME]...

Each round searches the words that stand best among those not yet searched, and the standings
learn from them. A run that is stopped keeps its rounds; delete a game's line to start it afresh.
"""

import datetime
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from hintsmith.game.archive import NO_HISTORY
from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position
from hintsmith.hints.best import shown
from hintsmith.search.effort import DEEP, EVERY, Effort, Meter
from hintsmith.search.estimates import estimates
from hintsmith.search.openers import opener_key
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.proof import Prover, searched_outlook
from hintsmith.search.standings import Standings, price
from hintsmith.sources.daily import on_day
from hintsmith.sources.games import load_game

TARGET = Path(__file__).parent.parent / "helper/hintsmith/sources/data/openers.json"
ODDS_DATE = datetime.date(2027, 1, 1)  # with the embedded past answers alone
NARROW = Effort(widths=(3,), losing_width=20, pool=3_000, rare_share=0.01, tolerance=1e-3)
ROUND = 24
POOR = 8  # words from all through the order, so that the standings know poor openers too
NEAR_BEST, WORTH_SAVING, WORTH_WIDENING = 0.008, 0.05, 0.055  # in guesses behind the best


class Entry(NamedTuple):
    game: Callable[[], Game]
    hard: bool
    rounds: int


def _nyt(past_answers: bool) -> Game:
    lists = load_game("nyt")
    return on_day(lists, ODDS_DATE, NO_HISTORY) if past_answers else on_day(lists, None)


ENTRIES = {
    "nyt": Entry(partial(_nyt, True), False, 2),
    "nyt-hard": Entry(partial(_nyt, True), True, 2),
    "nyt-undated": Entry(partial(_nyt, False), False, 1),
    "nyt-undated-hard": Entry(partial(_nyt, False), True, 1),
    "classic": Entry(partial(load_game, "classic"), False, 15),
    "classic-hard": Entry(partial(load_game, "classic"), True, 22),
    "dictionary": Entry(partial(load_game, "dictionary"), False, 0),
}
# Alex Selby's best opener over all 12,972 words. Its groups alone would not single it out.
DICTIONARY_OPENER = "lants"


def build(entry: Entry) -> None:
    position = read_position(entry.game(), hard=entry.hard)
    problem, lexicon = Problem.of(position), position.lexicon
    rows = json.loads(TARGET.read_text(encoding="utf-8")).get(opener_key(position), [])
    searched = {lexicon.words.index(word): Outlook(*figures) for word, *figures, _ in rows}
    if not entry.rounds and not searched:
        word = lexicon.words.index(DICTIONARY_OPENER)
        save(position, {word: searched_outlook(problem, word, DEEP, Meter(EVERY))})
    prover = Prover(problem, Meter(EVERY), many=True)
    while len(searched) < entry.rounds * ROUND:
        for word in next_round(problem, searched):
            if problem.weight == len(problem):
                searched[word] = weigh(prover, problem, word, searched)
            else:
                searched[word] = searched_outlook(problem, word, NARROW, Meter(EVERY))
        save(position, searched)


def next_round(problem: Problem, searched: dict[int, Outlook]) -> list[int]:
    """The best of the rest, a quarter of them everyday words; in the second round, poor ones."""
    if searched:
        order = list(Standings(problem, searched, settled=False).outlooks(problem.guesses))
    else:
        order = problem.guesses[np.argsort(estimates(problem, problem.guesses))].tolist()
    order = [word for word in order if word not in searched]
    poor = order[len(order) // POOR // 2 :: len(order) // POOR] if len(searched) == ROUND else []
    everyday = [word for word in order[: 10 * ROUND] if problem.game.everyday[word]]
    return list(dict.fromkeys([*poor, *order[:1], *everyday[: ROUND // 4], *order]))[:ROUND]


def weigh(prover: Prover, problem: Problem, word: int, searched: dict[int, Outlook]) -> Outlook:
    """The opener's outlook: from a narrow search, or from a proof if it is near the best."""
    outlook = prover.narrow_outlook(word)
    best = min(map(price, searched.values()), default=outlook.expected_guesses)
    if problem.hard and outlook.expected_guesses < best + WORTH_WIDENING:
        outlook = prover.narrow_outlook(word, 10)
    # In hard mode even the wider search can be 0.01 out, so more is proved.
    margin = NEAR_BEST if outlook.win_chance == 1 and not problem.hard else WORTH_SAVING
    if outlook.expected_guesses > best + margin:
        return outlook
    budget = min(problem.total(outlook), round((best + WORTH_SAVING) * problem.weight))
    return prover.outlook_below(word, budget) or outlook


def save(position: Position, searched: dict[int, Outlook]) -> None:
    words = sorted(searched, key=lambda word: price(searched[word]))
    rough = estimates(Problem.of(position), np.array(words)).tolist()
    rows = []
    for word, estimate in zip(words, rough, strict=True):
        guesses, chance = shown(searched[word])
        rows.append([position.lexicon.words[word], guesses, chance, round(guesses - estimate, 6)])
    table = json.loads(TARGET.read_text(encoding="utf-8")) | {opener_key(position): rows}
    lines = (f"{json.dumps(key)}: {json.dumps(table[key])}" for key in sorted(table))
    TARGET.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    print(opener_key(position), len(rows), "words, led by", *rows[0], flush=True)


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(ENTRIES))
def main(games: tuple[str, ...]) -> None:
    for name in games or ENTRIES:
        build(ENTRIES[name])


if __name__ == "__main__":
    main()
