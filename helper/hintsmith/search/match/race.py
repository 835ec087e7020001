"""A race of guesses: all are played out on the same deals, and the leaders on more."""

import numpy as np

from hintsmith.game.arrays import Words
from hintsmith.limits import Stop
from hintsmith.search.match.field import Deals, Field, Floats
from hintsmith.search.match.playouts import Counts, Playouts
from hintsmith.search.problem import Outlook

ROUNDS = (24, 8, 3)  # how many guesses run in each
UNPROVED = 0.999  # the best chance of winning that a sample can show
_BATCH_WORK = 4000  # at a time, to stay in the processor's cache
_FEWEST_DEALS = 150  # below this, the order of the shortlist is a better guide than a sample
# A play-out never spends a guess on a test, so it loses games that Best would save. The more
# misses there are to spare, the less its losses mean. By that number, in guesses:
_LOSS_PRICES = (100, 100, 10, 2)


class Race:
    """`guesses` has the most promising first."""

    def __init__(self, field: Field, guesses: Words, spare: int, stop: Stop) -> None:
        self._field, self._guesses, self._spare, self._stop = field, guesses, spare, stop
        self._playouts = Playouts(field, guesses)
        self._sums = np.zeros((2, len(guesses)))  # of each guess's misses, and its losses
        self._weight = 0.0  # of the deals so far

    def run(self, work: int, kept: int) -> dict[int, Outlook]:
        """The last round's guesses, the best first. The first `kept` run in every round."""
        field, price = self._field, _LOSS_PRICES[min(self._spare, len(_LOSS_PRICES) - 1)]
        running, drawn, complete = np.arange(len(self._guesses)), 0, False
        for width in ROUNDS:
            running = np.union1d(running[: width + kept], np.arange(kept))
            count = int(work / self._playouts.work(running)) + 1
            if complete := field.deal_count <= 2 * count:
                self._sums[:], self._weight = 0, 0
                deals = field.all_deals()
                complete = self._play(running, deals, field.chance[deals].prod(axis=1), work)
            elif count < _FEWEST_DEALS and not drawn and width > ROUNDS[-1]:
                continue
            else:
                deals, drawn = field.drawn_deals(drawn, count), drawn + count
                self._play(running, deals, None, work)
            misses, losses = self._sums[:, running] / self._weight
            running = running[np.argsort((misses + price * losses).round(9), kind="stable")]
            if complete or self._stop() or len(running) == 1:
                break
        most = 1 if complete and field.whole else UNPROVED
        figures = (self._sums[:, running] / self._weight).T.tolist()
        return {
            word: Outlook(field.boards + misses, min(1 - losses, most), estimated=True)
            for word, (misses, losses) in zip(self._guesses[running].tolist(), figures, strict=True)
        }

    def _play(self, running: Counts, deals: Deals, odds: Floats | None, work: int) -> bool:
        """Whether all the deals were played before a stop. Drawn deals have no odds."""
        guesses, field = self._guesses[running], self._field
        for batch in np.array_split(range(len(deals)), min(len(deals), work // _BATCH_WORK + 1)):
            if self._weight and self._stop():
                return False
            misses = self._playouts.misses(running, deals[batch])
            weights = np.ones(len(batch)) if odds is None else odds[batch]
            # A lost match counts the turns that it used.
            figures = np.array([np.minimum(misses, self._spare), misses > self._spare], float)
            if odds is None and self._spare:
                # How often the guess itself solves a board is known, and need not be left to luck.
                solved = (field.words[deals[batch]] == guesses[:, None, None]).any(axis=2)
                figures[0] += solved - np.minimum(field.solving[guesses, None], 1)
            self._sums[:, running] += (figures * weights).sum(axis=2)
            self._weight += weights.sum()
        return True
