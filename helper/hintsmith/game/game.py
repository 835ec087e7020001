"""A game: lexicon, odds and rules together."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from hintsmith.game.arrays import Mask, Weights
from hintsmith.game.lexicon import BLANK, Lexicon
from hintsmith.game.usage import EVERYDAY, Usage
from hintsmith.game.used import Past
from hintsmith.game.variants import Variant
from hintsmith.rules.language import Language
from hintsmith.rules.repeats import Repeats


@dataclass(frozen=True, eq=False)
class Game:
    """The arrays hold one entry for each word of the lexicon."""

    variant: Variant
    lexicon: Lexicon
    language: Language
    listed: Mask  # the game's own list of answers; never empty
    weights: Weights  # the odds; 0 for a word that cannot be the answer
    usage: Usage
    past_answers: bool = False  # whether they shaped the odds
    past: Past | None = None  # the answers before its day, where they were asked for
    notes: tuple[str, ...] = ()  # what was set aside in making it from someone's lists
    # Openers worked out ahead, by `search.openers.opener_key`: the word, its expected guesses, its
    # chance of winning, and what its estimate was out by.
    openers: Callable[[str], Sequence[tuple[str, float, float, float]]] | None = None

    @property
    def name(self) -> str:
        return self.variant.name

    @property
    def turns(self) -> int:
        return self.variant.turns

    @property
    def length(self) -> int:
        return self.lexicon.length

    @property
    def repeats(self) -> Repeats:
        return self.lexicon.repeats

    def under(self, repeats: Repeats) -> "Game":
        """This game with another rule for repeated letters, for which no openers are known."""
        if repeats is self.repeats:
            return self
        return replace(self, lexicon=self.lexicon.under(repeats), openers=None)

    def including(self, answers: Sequence[str]) -> "Game":
        """This game with some answers that its list lacks, each as rare as its rarest answers."""
        answers = sorted(set(answers))
        places = np.array([bisect_left(self.lexicon.words, word) for word in answers])
        columns = zip(self.usage, Usage.unknown(len(answers)), strict=True)
        rare = self.weights[self.weights > 1].min(initial=self.weights.max())  # 1 is for slurs
        return replace(
            self,
            lexicon=Lexicon([*self.lexicon.words, *answers], self.length).under(self.repeats),
            listed=np.insert(self.listed, places, False),
            weights=np.insert(self.weights, places, rare),
            usage=Usage._make(np.insert(ours, places, new) for ours, new in columns),
            past=None,  # it goes by the words' old places
            openers=None,
        )

    @cached_property
    def short_guesses(self) -> bool:
        return not self.lexicon.full.all()

    @cached_property
    def likely(self) -> Mask:
        return self.listed | self.usage.familiar

    @cached_property
    def english(self) -> bool:
        """Whether the embedded English lists know these words."""
        return not self.language.built_in and EVERYDAY in self.usage.standing

    @cached_property
    def everyday(self) -> Mask:
        """Words that most adults know and that are fit to print; of unknown words, the listed."""
        everyday: Mask = np.equal(self.usage.standing, EVERYDAY)
        return everyday if everyday.any() else self.listed

    @cached_property
    def letter_ranks(self) -> Weights:
        """By letter code: 0 for the rarest in the listed words, and up from there."""
        letters = len(self.lexicon.alphabet)
        counts = np.bincount(self.lexicon.columns[:, self.listed].ravel(), minlength=letters)
        ranks = np.zeros(letters, np.int64)
        ranks[BLANK + 1 + np.argsort(counts[BLANK + 1 :], kind="stable")] = np.arange(letters - 1)
        return ranks

    @cached_property
    def letter_scores(self) -> Weights:
        """Each word's sum of ranks over its distinct letters."""
        scores: Weights = self.letter_ranks[self.lexicon.distinct].sum(axis=0)
        return scores
