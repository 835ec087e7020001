"""Time and memory of `quick` on the largest lists, and of judging a guess.

    python -m tools.bench_search_speed

The baseline is the pattern table of the same board's candidates (at most 100) against every word.
"""

import random
import resource
import sys
from collections.abc import Iterator
from functools import partial

import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position
from hintsmith.game.wordlist import WordList
from hintsmith.hints.best import best
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import colour
from hintsmith.search.judge import judge
from hintsmith.sources.games import load_game
from tools.measure import SPREAD, cpu_seconds, spread

WORDS = 150_000
LATIN = "etaoinshrdlcumwfgypbvkjxqz"
HANZI = "".join(map(chr, range(0x4E00, 0x4E00 + 3_000)))
LISTS = [(LATIN, 4), (LATIN, 5), (LATIN[:11], 5), (LATIN, 8), (LATIN, 11), ("abc", 11), (HANZI, 4)]


def made_up_game(alphabet: str, length: int, weighted: bool) -> Game:
    """Seeded random words, whose letters fall off in frequency as a language's do."""
    generator = np.random.default_rng(length)
    chances = 1 / (np.arange(len(alphabet)) + 8)
    words: dict[str, float] = {}
    while len(words) < WORDS:
        letters = generator.choice(list(alphabet), (WORDS, length), p=chances / chances.sum())
        for word in letters.view(f"U{length}").ravel().tolist():
            if len(words) < WORDS:
                words.setdefault(word, 1 / (len(words) + 10))
    return load_game(words=WordList(tuple(words), frequencies=words if weighted else None))


def boards(game: Game, games: int, turns: tuple[int, ...] = (6,)) -> Iterator[tuple[Position, int]]:
    """The positions of some games of random guesses, in both modes, each with its guess."""
    chance, words = random.Random(1), game.lexicon.words
    for number in range(games):
        position = read_position(game, hard=number % 2 == 1, turns=turns[number // 2 % len(turns)])
        answer = words[chance.choices(position.candidates, position.weights.tolist())[0]]
        while not position.board.over and len(position.board.rows) < 6:
            guess = int(chance.choice(np.flatnonzero(position.legal)))
            yield position, guess
            position = position.after(Row(words[guess], colour(words[guess], answer)))


def report(name: str, times: list[float]) -> None:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{name:46}{spread(times)}{megabytes:9.0f}", flush=True)


def main() -> None:
    print(f"{'CPU time':46}{SPREAD}  peak MB")
    nyt = list(boards(load_game("nyt"), 20))
    report("nyt: judge at a glance", [cpu_seconds(partial(judge, *b, glance=True)) for b in nyt])
    report("nyt: judge", [cpu_seconds(partial(judge, *board)) for board in nyt])
    for number, (alphabet, length) in enumerate(LISTS):
        weighted = number % 2 == 1
        game = made_up_game(alphabet, length, weighted)
        positions = [position for position, _ in boards(game, 6, (6, 3, 20))]
        name = f"{WORDS:,} words, {length} tiles of {len(alphabet)}{', weighted' * weighted}"
        report(name, [cpu_seconds(partial(best, position)) for position in positions])
        table = partial(game.lexicon.kernel.by_answer, guesses=np.arange(WORDS))
        report("  baseline", [cpu_seconds(partial(table, p.candidates[:100])) for p in positions])


if __name__ == "__main__":
    main()
