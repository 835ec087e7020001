"""Work out the openers of the built-in games, and write sources/data/openers.json.

    python -m tools.build_openers

The words whose groups look best are each played against every answer. It takes some minutes.
"""

import datetime
import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.history import NO_HISTORY
from hintsmith.game.position import read_position
from hintsmith.search.effort import DEEP, EVERY, QUICK, Effort, Meter
from hintsmith.search.exact import ExactSearch
from hintsmith.search.openers import opener_key
from hintsmith.search.problem import Outlook, Problem
from hintsmith.search.sampled import rank_guesses
from hintsmith.sources.daily import on_day
from hintsmith.sources.games import load_game

SHORTLIST = 24
ODDS_DATE = datetime.date(2026, 9, 1)  # with the embedded past answers alone
# Alex Selby's best opener over all 12,972 words. Its groups alone would not make the shortlist.
DICTIONARY_OPENER = "lants"
TARGET = Path(__file__).parent.parent / "helper/hintsmith/sources/data/openers.json"


def play(problem: Problem, word: int, effort: Effort) -> Outlook:
    """The outlook of an opener, from a search of each of its groups."""
    guesses, lost = float(problem.weight), 0.0
    for pattern, group in problem.groups(word):
        child = problem.after(word, pattern, group)
        search = ExactSearch(child.without_rare(effort.rare_share), effort, Meter(effort.work))
        outlook = search.outlook(search.word)
        guesses += outlook.expected_guesses * child.weight
        lost += (1 - outlook.win_chance) * child.weight
    return Outlook(round(guesses / problem.weight, 6), round(1 - lost / problem.weight, 6))


def entry(game: Game, hard: bool, effort: Effort, only: str | None = None) -> str:
    """One game's line of the table."""
    position = read_position(game, hard=hard)
    problem, words = Problem.of(position), game.lexicon.words
    if only is None:
        shortlist = rank_guesses(problem, 4_000, count=SHORTLIST)
    else:
        shortlist = np.array([words.index(only)])
    outlooks = {word: play(problem, word, effort) for word in shortlist.tolist()}
    ranked = sorted(outlooks, key=lambda word: problem.cost(outlooks[word]))
    print(game.name, opener_key(position), words[ranked[0]], outlooks[ranked[0]], flush=True)
    rows = [(words[w], outlooks[w].expected_guesses, outlooks[w].win_chance) for w in ranked]
    return f'"{opener_key(position)}": {json.dumps(rows)}'


def main() -> None:
    plain = on_day(load_game("nyt"), None)
    dated = on_day(load_game("nyt"), ODDS_DATE, NO_HISTORY)
    narrow = replace(QUICK, work=EVERY, widths=(4,), losing_width=12, rare_share=0.001)
    entries = []
    for hard in (False, True):
        entries += [entry(dated, hard, narrow), entry(plain, hard, narrow)]
        entries.append(entry(load_game("classic"), hard, DEEP))
    entries.append(entry(load_game("dictionary"), False, DEEP, DICTIONARY_OPENER))
    TARGET.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
