"""The built-in languages against real games' answers.

    python -m tools.bench.languages FOLDER [CODE]... [--fit] [--play 300]

FOLDER holds CODE-answers.txt, one word a line, for each language, and CODE-accepted.txt where the
game accepts more. docs/languages.md names the games; their lists are not ours to ship.
"""

import random
from pathlib import Path

import click
import numpy as np

from hintsmith.game.game import Game
from hintsmith.game.language_odds import Taste, appeal_of
from hintsmith.game.position import Position
from hintsmith.game.wordlist import WordList
from hintsmith.lab.benchmark import play_all
from hintsmith.lab.player import Player
from hintsmith.rules.language import ACCENTED
from hintsmith.search.choice import best_word
from hintsmith.sources.games import load_game
from hintsmith.strategies.registry import named_strategy
from hintsmith.strategies.strategy import Tuning
from tools.bench.measure import benchmark, report

HELD = {"de": 0.97, "es": 0.97, "fr": 0.98, "pt": 0.98}
LIKELIEST, SEED = 50, 1
# The values at which a factor has no effect.
WITHOUT = {"known_size": 1000, **dict.fromkeys(Taste._fields[2:], 1), "entry": 0}


def words_in(path: Path, game: Game) -> list[str]:
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return sorted(set(game.language.normalise(text).split()))


def lists(code: str, game: Game, answers: list[str], accepted: set[str]) -> None:
    """How many answers we hold, and whether the game takes the words that we put first."""
    held = np.mean([word in game.lexicon for word in answers])
    figure = f"{held:.1%} of {len(answers):,}, in {len(game.lexicon):,} words"
    report(f"{code}: answers held", figure, f"{HELD[code]:.0%}", bool(held >= HELD[code]))
    words, opener = game.lexicon.words, best_word(Position(game))
    first = [opener, *np.argsort(-game.weights, kind="stable")[:LIKELIEST]]
    refused = [words[word] for word in first if words[word] not in accepted]
    what = f"{code}: refused of {words[opener].upper()} and the {LIKELIEST} likeliest"
    report(what, " ".join(refused) or "none", "none", not refused)
    taken = np.mean([words[word] in accepted for word in np.flatnonzero(game.listed)])
    report(f"{code}: test words accepted", f"{taken:.1%} of {game.listed.sum():,}")


def bits_gained(game: Game, answers: list[str], taste: Taste) -> float:
    """What the odds tell of an answer that we hold, beyond equal odds. Slurs are left out."""
    appeal = appeal_of(game.usage, taste)
    chosen = game.lexicon.mask(answers) & (game.weights > 1)
    return float(np.log2(appeal[chosen] / appeal.mean()).mean())


def fit(games: dict[str, tuple[Game, list[str]]]) -> None:
    """Fit each factor on one game, and print what each is worth in every game."""

    def tuned(taste: Taste, names: list[str], code: str) -> Taste:
        for step in np.geomspace(1.3, 1.002, 60):
            for name in names:
                values = getattr(taste, name) * step ** np.array([0, -1, 1])
                tries = (taste._replace(**{name: value}) for value in values)
                taste = max(tries, key=lambda each: bits_gained(*games[code], each))
        return taste

    def fitted(fixed: dict[str, float]) -> Taste:
        """An editor's taste from Termo, and then the worth of an entry from the Spanish list."""
        free = [name for name in Taste._fields if name not in (*fixed, "entry")]
        taste = tuned(Taste()._replace(**{**fixed, "entry": 0}), free, "pt")
        return taste if "entry" in fixed else tuned(taste._replace(entry=1), ["entry"], "es")

    def bits(taste: Taste) -> np.ndarray:
        return np.array([bits_gained(*each, taste) for each in games.values()])

    def row(name: str, figures: np.ndarray) -> None:
        print(f"{name:<24}" + "".join(f"{each:8.3f}" for each in figures))

    whole = fitted({})
    print(", ".join(f"{name} {value:.3g}" for name, value in whole._asdict().items()))
    print(f"{'bits an answer':<24}" + "".join(f"{code:>8}" for code in games))
    row("as shipped", bits(Taste()))
    for name, value in WITHOUT.items():
        row(f"owed to {name}", bits(whole) - bits(fitted({name: value})))


def play(code: str, game: Game, answers: list[str], accepted: set[str], count: int) -> None:
    """Best with our odds, beside Best with the same words as a word file."""
    held = [word for word in answers if word in game.lexicon]
    drawn = np.flatnonzero(game.lexicon.mask(random.Random(SEED).sample(held, count)))
    guesses = []
    for each in (game, load_game(words=WordList(game.lexicon.words), lang=code)):
        played = play_all(Player(Position(each), named_strategy("best", Tuning(), {})), drawn)
        guesses.append(np.array([len(p.rows) if p.credit else each.turns + 1 for p in played]))
        lost, rows = (guesses[-1] > each.turns).sum(), [r.guess for p in played for r in p.rows]
        refused = np.mean([guess not in accepted for guess in rows])
        figure = f"{guesses[-1].mean():.3f}, {lost} lost, {refused:.1%} refused"
        if each is game:
            report(f"{code}: Best, {count} games", figure, "1% lost", lost <= count / 100)
        else:
            report(f"{code}: at equal odds", figure)
    gain = guesses[1] - guesses[0]
    error = gain.std(ddof=1) / np.sqrt(count)
    report(f"{code}: gain", f"{gain.mean():.3f} ± {error:.3f}", "2 errors", gain.mean() > 2 * error)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("codes", nargs=-1, type=click.Choice(list(ACCENTED)))
@click.option("--fit", "fitting", is_flag=True, help="Fit the odds.")
@click.option("--play", "count", default=0, help="Play so many of each game's answers.")
def main(folder: Path, codes: tuple[str, ...], fitting: bool, count: int) -> None:
    games = {code: load_game(lang=code) for code in ACCENTED}
    answers = {code: words_in(folder / f"{code}-answers.txt", games[code]) for code in games}
    with benchmark():
        if fitting:
            fit({code: (games[code], answers[code]) for code in games})
        for code in codes or games:
            accepted = {*answers[code], *words_in(folder / f"{code}-accepted.txt", games[code])}
            lists(code, games[code], answers[code], accepted)
            if count:
                play(code, games[code], answers[code], accepted, count)


if __name__ == "__main__":
    main()
