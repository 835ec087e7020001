"""Positions too large to search: rank guesses by their groups, and play out some lines."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Weights, Words
from hintsmith.limits import Stop, never
from hintsmith.search.effort import EVERY, ROUGH, Effort, Meter, SpentError
from hintsmith.search.exact import ExactSearch
from hintsmith.search.partitions import SCALE, delays, lowest, runners_up
from hintsmith.search.problem import Outlook, Problem, spread

_PLAY_OUT_GUESSES = 16_000
_FINALISTS = 12  # ranked again, on every candidate
_USUAL_TURNS = 6  # a longer game gets fewer lines, as each can run longer


class SampledSearch:
    """Answers as ExactSearch does, with estimates. Its work is small and has no meter."""

    def __init__(
        self,
        problem: Problem,
        effort: Effort,
        stop: Stop = never,
        among: Words | None = None,
    ) -> None:
        self.problem, self._effort, self._stop = problem, effort, stop
        self._ranking = rank_guesses(problem, effort.sample, among)
        self.word = int(self._ranking[0])
        self.proved = problem.turns == 1

    @property
    def risk(self) -> float:
        """The chosen word's chance of losing, where that is more than noise."""
        return 1 - self._best.win_chance if self.problem.turns <= 2 else 0

    def outlook(self, word: int) -> Outlook:
        """What the word leads to."""
        if word == self.word:
            return self._best
        played = self._play_out(word, self._effort.probes // 4)
        if self.problem.turns <= 2:
            return played
        # Two play-outs differ by more noise than signal, so the guesses' groups set the gap.
        best, other = scores(self.problem, np.array([self.word, word])).tolist()
        gap = max(0, other - best) / SCALE / self.problem.weight
        expected = min(self._best.expected_guesses + gap, self.problem.turns)
        chance = min(played.win_chance, self._best.win_chance) if gap else self._best.win_chance
        return Outlook(expected, chance, estimated=True)

    def rivals(self, count: int) -> list[int]:
        """Other words that looked good."""
        return [int(word) for word in self._ranking[1 : count + 1]]

    @cached_property
    def _best(self) -> Outlook:
        return replace(self._play_out(self.word, self._effort.probes), proved=self.proved)

    def _play_out(self, word: int, probes: int) -> Outlook:
        step = 1 + len(self.problem.guesses) // _PLAY_OUT_GUESSES
        thinned = replace(self.problem, guesses=self.problem.guesses[::step])
        weight, turns = self.problem.weight, self.problem.turns
        probes = max(1, probes * _USUAL_TURNS // max(turns, _USUAL_TURNS))
        guesses, lost = _play(thinned, word, probes, self._stop)
        outlook = Outlook(min(guesses / weight, turns), max(0, 1 - lost / weight))
        return replace(outlook, estimated=True).unsure() if turns > 2 else outlook


def rank_guesses(problem: Problem, size: int, among: Words | None = None) -> Words:
    """A few good guesses, best first, judged at first on a sample of this size."""
    guesses = problem.guesses if among is None else problem.guesses[np.isin(problem.guesses, among)]
    if problem.turns == 1:
        weights = problem.weights_of(guesses)
        return guesses[np.argsort(-weights, kind="stable")[:_FINALISTS]]
    words = replace(problem, guesses=guesses).promising(4 * size)
    if among is None:
        words = np.concatenate(
            [problem.candidates[:4], words[~np.isin(words, problem.candidates[:4])]]
        )
    words = words[lowest(scores(problem.sample(size), words), _FINALISTS)]
    return words[np.lexsort((problem.preference(words), scores(problem, words)))]


def scores(problem: Problem, words: Words) -> Weights:
    """Each word's likely excess, times SCALE."""
    patterns = problem.game.lexicon.patterns(words, problem.candidates).T
    delayed = delays(np.ascontiguousarray(patterns), problem.weights, problem.turns)
    return delayed - SCALE * problem.weights_of(words)


def _play(
    problem: Problem, word: int, probes: int, stop: Stop, exact: bool = True
) -> tuple[float, float]:
    """The weighted guesses and lost weight after a word, from so many of its groups."""
    won = problem.won_by(word)
    if problem.turns == 1:
        return problem.weight, problem.weight - won
    if problem.turns == 2:
        behind = runners_up(problem.patterns(word)[:, None], problem.weights)
        return 2 * problem.weight - won, int(behind[0])

    # Count every group at its likely cost, then correct that by the groups that we play.
    guesses, lost = 2 * problem.weight - won + _delay(problem, word), 0.0
    groups = [(code, group) for code, group in problem.groups(word) if len(group) > 2]
    if not groups:
        return guesses, lost
    groups.sort(key=lambda entry: len(entry[1]))
    weights = np.array([problem.weights[group].sum() for _, group in groups])
    hits = np.bincount(spread(weights, probes), minlength=len(groups))
    certain = weights * probes >= weights.sum()  # too heavy for the probes to miss
    step = int(weights[~certain].sum()) / max(1, int(hits[~certain].sum()))
    for at in np.flatnonzero(hits).tolist():
        if stop():
            break
        child = problem.after(word, *groups[at])
        more, losses = _solve(child, int(hits[at]), stop, exact)
        stands_for = 1 if certain[at] else step / child.weight
        guesses += stands_for * (more - child.weight - _delay(child, word))
        lost += stands_for * losses
    return guesses, lost


def _delay(problem: Problem, word: int) -> float:
    """The weighted guesses that the word's runners-up are likely to need after the next."""
    return int(delays(problem.patterns(word)[:, None], problem.weights, EVERY)[0]) / SCALE


def _solve(problem: Problem, probes: int, stop: Stop, exact: bool) -> tuple[float, float]:
    """The weighted guesses and lost weight of a fair line of play."""
    kept = problem.without_rare(ROUGH.rare_share)
    if exact and len(kept) <= ROUGH.candidates:
        try:
            search = ExactSearch(problem, ROUGH, Meter(ROUGH.work))
            found = search.kept_outlook(search.word)
            return found.expected_guesses * problem.weight, (1 - found.win_chance) * problem.weight
        except SpentError:
            exact = False  # a long family: the rest of this line would be as hard
    return _play(problem, int(rank_guesses(kept, ROUGH.sample)[0]), probes, stop, exact)
