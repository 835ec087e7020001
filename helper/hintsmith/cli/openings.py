"""The command `openings`."""

import click
import numpy as np

from hintsmith.cli.corpus_options import corpus_options
from hintsmith.cli.lab_output import print_table, progress_bar, report
from hintsmith.cli.options import json_option
from hintsmith.errors import InputError
from hintsmith.game.arrays import Words
from hintsmith.game.game import Game
from hintsmith.lab.letter_statistics import COMMON_LETTERS, Tally
from hintsmith.lab.openings import identify
from hintsmith.lab.openings.cover import CoverSearch, cover_search, greedy_opening
from hintsmith.lab.openings.figures import Opening, judge_opening
from hintsmith.lab.trials import words_of
from hintsmith.limits import MAX_TURNS
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted
from hintsmith.strategies.opening import accepted_words
from hintsmith.strategies.strategy import items

SEARCHES = ("greedy", "cover", "identify-greedy", "identify")
_COVER_WORDS = 4
_NAMED = 24  # hard answers


@click.command()
@click.argument("given", nargs=-1, metavar="[WORD]...")
@click.option("--search", type=click.Choice(SEARCHES, case_sensitive=False), help="See above.")
@click.option("--size", type=click.IntRange(1, MAX_TURNS), help="Words in the opening.")
@corpus_options
@click.option("--accepted-by", metavar="FILE|GAME", help="Keep to words that this accepts too.")
@click.option("--listed", is_flag=True, help="Keep to words that can be the answer.")
@click.option("--top", type=click.IntRange(1), default=3, help="cover: the best so many.")
@click.option("--seed", type=int, default=0, help="identify: another seed, another opening.")
@click.option(
    "--steps",
    type=click.IntRange(0),
    default=identify.LOCAL_STEPS,
    show_default=True,
    help="identify: swaps to try.",
)
@json_option
def openings(
    given: tuple[str, ...],
    search: str | None,
    size: int | None,
    game: Game,
    accepted_by: str | None,
    listed: bool,
    top: int,
    seed: int,
    steps: int,
    as_json: bool,
) -> None:
    """Score a fixed opening, or search for one that starts with the WORDs.

    \b
    Searches:
      greedy           the commonest letters first; the default without WORDs
      cover            every set of words that spells the commonest letters
      identify-greedy  few answers hard to identify, by the published search
      identify         the same, by a local search that does better

    \b
    Examples:
      hintsmith openings tubes fling champ wordy
      hintsmith openings --search cover --corpus novel.txt --accepted-by nyt
      hintsmith openings --search identify --game pokemon
    """
    opening = _indices(game, items(" ".join(given)))
    tally, pool = Tally(game.lexicon, np.flatnonzero(game.listed)), _pool(game, accepted_by, listed)
    search = search or (None if opening and not size else "greedy")
    if size and size < len(opening):
        raise click.UsageError(f"--size {size} is less than the {len(opening)} words given.")
    if search == "cover":
        if opening:
            raise click.UsageError("The cover search chooses every word itself.")
        letters = min(COMMON_LETTERS, len(tally.ranked))
        size = size or max(1, min(_COVER_WORDS, letters // game.length))
        covers = cover_search(tally, pool, size, top)
        return click.echo(reply_json(covers)) if as_json else _show_covers(covers, game.language)
    if search == "greedy":
        opening = greedy_opening(tally, pool, opening, size or game.turns - 1)
    elif search:
        # The article's nine of ten turns; with six turns, three words leave room to finish.
        size = size or (game.turns - 1 if game.turns > 6 else 3)
        sights = identify.Sights(game.lexicon, tally.words)
        pool = _in_list_order(game, pool)
        if search == "identify":
            with progress_bar("Swaps", steps) as advance:
                opening = identify.local_search(sights, pool, opening, size, seed, steps, advance)
        elif opening:
            opening = identify.continue_greedily(sights, pool, opening, size)
        else:
            with progress_bar("First words", len(pool)) as advance:
                opening = identify.best_greedy(sights, pool, size, advance)
    if not opening:
        raise InputError("no_words", "No word is made of different letters that the answers hold.")
    result = judge_opening(tally, opening)
    return click.echo(reply_json(result)) if as_json else _show(result, game.language)


def _indices(game: Game, words: tuple[str, ...]) -> list[int]:
    if len(words) > MAX_TURNS:
        raise InputError("too_large", f"The opening is past the limit of {MAX_TURNS} words.")
    return [game.lexicon.words.index(word) for word in accepted_words(game, words)]


def _pool(game: Game, accepted_by: str | None, listed: bool) -> Words:
    """The words that a search may choose."""
    keep = game.listed if listed else np.ones(len(game.lexicon), bool)
    if accepted_by is not None:
        words, notes = words_of(accepted_by, accepted=True)
        report(notes)
        keep = keep & game.lexicon.mask(map(game.language.normalise, words))
    if not keep.any():
        raise InputError("no_words", "--accepted-by accepts none of these words.")
    return np.flatnonzero(keep)


def _in_list_order(game: Game, pool: Words) -> Words:
    order = {word: at for at, word in enumerate(game.lexicon.given)}
    return np.array(sorted(pool, key=lambda word: order[game.lexicon.words[word]]))


def _show(result: Opening, language: Language) -> None:
    hard, letters = result.hard_to_identify, f"{result.letters} of {result.answer_letters}"
    left = f"{result.mean_left:,.2f} on average, {result.most_left:,} at most"
    print_table(
        ["Opening", language.upper(" ".join(result.words))],
        [
            ["Letters", f"{letters}, which cover {result.percent_covered:.1f}% of the tiles"],
            ["Scores", ", ".join(f"{name} {value:.4f}" for name, value in result.scores.items())],
            ["Information", f"{result.bits:.3f} bits"],
            ["Candidates left", left],
            ["Settled", f"{result.settled:,} of {counted(result.answers, 'answer')}"],
            ["Hard to identify", f"{len(hard):,} ({len(result.two_greens_alone):,} by two greens)"],
        ],
        left=(0, 1),
    )
    if 0 < len(hard) <= _NAMED:
        click.echo()
        for first in range(0, len(hard), 6):
            click.echo(language.upper("  ".join(hard[first : first + 6])))


def _anagrams(words: list[str]) -> str:
    return "/".join(words[:3]) + (f" +{len(words) - 3}" if len(words) > 3 else "")


def _show_covers(covers: CoverSearch, language: Language) -> None:
    click.echo(
        f"{counted(covers.sets, 'set')}, in {counted(covers.orders, 'order')}, "
        f"can spell {language.upper(''.join(covers.letters))}."
    )
    rows = [
        [name, f"{cover.score:.4f}", *(language.upper(_anagrams(words)) for words in cover.turns)]
        for name, best in covers.best.items()
        for cover in best
    ]
    if rows:
        turns = range(2, len(rows[0]))
        click.echo()
        print_table(["Score", "Value", *(f"Turn {at - 1}" for at in turns)], rows, (0, *turns))
    else:
        click.echo("Try a smaller --size.")
