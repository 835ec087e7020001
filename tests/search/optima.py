"""The positions that Alex Selby's solver solved, for the tests and the benchmark."""

import json

from hintsmith.game.position import read_position
from hintsmith.sources.games import load_game
from tests.support import ROOT

MID_GAME = 80  # the first cases; the rest are endgames


def solved_positions():
    """Each position with its optimal total, or None if no play wins every game."""
    lines = (ROOT / "tests" / "cases" / "optimal.jsonl").read_text().splitlines()
    game, cases = load_game("classic"), map(json.loads, lines)
    return [(read_position(game, c["rows"], hard=c["hard"]), c["optimal_total"]) for c in cases]


def total_of(position, hint):
    """The hint's total of guesses over every answer, or None if it may lose."""
    return round(hint.expected_guesses * len(position.candidates)) if hint.win_chance == 1 else None
