"""How many small matches of look-alikes Best searches exactly, beside a brute force.

    python -m tools.bench.endgames

The brute force tries every guess in every line, so it gets only the matches that it can finish.
"""

import math
import time
from itertools import islice

from hintsmith.search.effort import QUICK
from hintsmith.search.match.choice import weigh
from hintsmith.sources.games import load_game
from tests.match.brute import best_play
from tests.match.lookalikes import lookalike_matches, plain_problem
from tools.bench.measure import benchmark, p95, report

_MATCHES, _BRUTE_MATCHES, _BRUTE_DEALS = 150, 25, 10


def endgames(name: str) -> None:
    """Report on the seeded matches of one game."""
    times, proved, equal = [], 0, list[bool]()
    for match in islice(lookalike_matches(load_game(name), 0), _MATCHES):
        start = time.process_time()
        found = weigh(match, QUICK)
        times.append(time.process_time() - start)
        proved += found.proved
        deals = math.prod(len(position.candidates) for position in match.open.values())
        if found.proved and deals <= _BRUTE_DEALS and len(equal) < _BRUTE_MATCHES:
            ours, (best, _) = found.outlooks[found.word], best_play(*plain_problem(match))
            equal.append(all(map(math.isclose, (ours.win_chance, ours.expected_guesses), best)))
    report(f"{name}, proved", f"{proved} of {_MATCHES}", "95%", proved >= 0.95 * _MATCHES)
    report("  equal to the brute force", f"{sum(equal)} of {len(equal)}", "all", all(equal))
    report("  CPU time, p95", f"{p95(times):.2f} s")


if __name__ == "__main__":
    with benchmark():
        endgames("classic")
        endgames("english")
