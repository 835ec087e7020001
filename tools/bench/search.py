"""Best beside Alex Selby's optima and solver, and on the largest lists.

python -m tools.bench.search positions | games | proof BINARY | large
"""

import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import compress, product
from pathlib import Path

import click
import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.position import Position, read_position
from hintsmith.game.wordlist import WordList
from hintsmith.hints.best import best
from hintsmith.rules.board import Row
from hintsmith.rules.patterns import colour, pattern_text
from hintsmith.search.choice import best_word
from hintsmith.search.effort import EFFORTS
from hintsmith.sources.games import load_game
from tests.search.optima import MID_GAME, solved_positions, total_of
from tools.bench.measure import SPREAD, cpu_seconds, peak_megabytes, report, spread

LOST = 0  # in a distribution of guesses
OPTIMA = [
    ("classic", "salet", False, 7_920),
    ("classic", "salet", True, 8_122),
    ("dictionary", "lants", False, 52_896),
]
EXISTING = click.Path(exists=True, resolve_path=True, path_type=Path)
WORDS = 150_000
LATIN = "etaoinshrdlcumwfgypbvkjxqz"
HANZI = "".join(map(chr, range(0x4E00, 0x4E00 + 3_000)))
LISTS = [(LATIN, 4), (LATIN, 5), (LATIN[:11], 5), (LATIN, 8), (LATIN, 11), ("abc", 11), (HANZI, 4)]


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
def positions() -> None:
    """Count the solved positions in which each effort finds the optimum."""
    cases = solved_positions()
    for effort in EFFORTS:
        start = time.process_time()
        hints = [(best(position, effort), position, total) for position, total in cases]
        optimal = sum(total_of(position, hint) == total for hint, position, total in hints)
        proved = sum(hint.proved for hint, _, _ in hints)
        seconds = time.process_time() - start
        print(f"{effort:6} {optimal} of {len(cases)} optimal, {proved} proved, {seconds:.1f} s CPU")


def play_all(position: Position, word: int) -> Counter[int]:
    """How many games take each number of guesses, playing this word and then Best."""
    lexicon, games = position.lexicon, Counter[int]()
    patterns = lexicon.patterns(np.array([word]), position.candidates)[0]
    for code in np.unique(patterns).tolist():
        after = position.after(Row(lexicon.words[word], pattern_text(code, lexicon.length)))
        if after.board.won:
            games[len(after.board.rows)] += 1
        elif after.board.over:
            games[LOST] += len(after.candidates)
        else:
            games += play_all(after, best_word(after, "deep"))
    return games


@main.command()
def games() -> None:
    """Play every game at `deep`, asking for each move afresh as a player would."""
    for name, opener, hard, optimum in OPTIMA:
        position = read_position(load_game(name), hard=hard)
        played = play_all(position, position.lexicon.words.index(opener))
        total = sum(guesses * count for guesses, count in played.items())
        figure = f"{total:,} guesses (optimum {optimum:,}), {played[LOST]} lost"
        report(f"{name} from {opener.upper()}, hard={hard}", figure)


def selby(binary: Path, flags: str, sample: Sequence[str] = ()) -> str:
    """What his solver prints for the classic lists. The flags may name the file `sample`."""
    game = load_game("classic")
    words = game.lexicon.words
    lists = {"accepted": words, "answers": compress(words, game.listed), "sample": sample}
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in lists.items():
            Path(folder, name).write_text("\n".join(lines) + "\n")
        command = [str(binary), "-a", "accepted", "-h", "answers", *flags.split()]
        return subprocess.check_output(command, cwd=folder, text=True)


@main.command()
@click.argument("binary", type=EXISTING)
def proof(binary: Path) -> None:
    """Time `proof` on the mid-game positions, beside the time that his solver prints."""
    for hard in (False, True):
        cases = [case for case in solved_positions()[:MID_GAME] if case[0].board.hard == hard]
        ours = his = 0.0
        for position, optimum in cases:
            start = time.process_time()
            hint = best(position, "proof")
            ours += time.process_time() - start
            rows = ".".join(f"{row.guess}.{row.pattern}" for row in position.board.rows)
            output = selby(binary, f"-z 0 -w {rows} {'-H' if hard else ''}")
            his += float(re.findall(r"Time taken = ([\d.]+)s", output)[0])
            his_total = int(re.findall(r"Best first guess score = (\d+)", output)[0])
            # Where no play wins every game, the optimum is None and his total means nothing.
            agreed = total_of(position, hint) == optimum and optimum in (None, his_total)
            if not (hint.proved and agreed):
                raise click.ClickException(f"No proof of his total: {position.board}")
        report(f"{len(cases)} positions, hard={hard}", f"{ours:.2f} s, his {his:.2f} s")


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


def boards(game: Game) -> Iterator[Position]:
    """The positions of games of random guesses, in both modes and with few or many turns."""
    chance, words = random.Random(1), game.lexicon.words
    for turns, hard in product((6, 3, 20), (False, True)):
        position = read_position(game, hard=hard, turns=turns)
        answer = words[chance.choices(position.candidates, position.weights.tolist())[0]]
        while not position.board.over and len(position.board.rows) < 6:
            yield position
            guess = words[chance.choice(np.flatnonzero(position.legal))]
            position = position.after(Row(guess, colour(guess, answer)))


@main.command()
def large() -> None:
    """Time `quick` on 150,000 made-up words, beside one table of patterns for 100 candidates."""
    report("CPU time", SPREAD)
    for number, (alphabet, length) in enumerate(LISTS):
        game = made_up_game(alphabet, length, weighted=number % 2 == 1)
        played = list(boards(game))
        times = [cpu_seconds(partial(best, position)) for position in played]
        report(f"{length} tiles of {len(alphabet)} letters", spread(times))
        table = partial(game.lexicon.kernel.by_answer, guesses=np.arange(WORDS))
        times = [cpu_seconds(partial(table, position.candidates[:100])) for position in played]
        report("  baseline", spread(times))
    report("memory", f"{peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
