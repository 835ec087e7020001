"""The published letter statistics and openings."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

import hintsmith
from hintsmith.game.game import Game
from hintsmith.lab.letter_statistics import Pair, Tally, letter_statistics
from hintsmith.lab.openings import identify
from hintsmith.lab.openings.cover import cover_search, greedy_opening
from hintsmith.lab.openings.figures import Opening, judge_opening
from hintsmith.lab.trials import indices
from hintsmith.library.options import open_game, open_position
from tools.published.claims import Claim, exact, published_pokemon

GREEDY_NINE = (
    "ビリジオン フシギダネ カメックス キャタピー ライチュウ "
    "ニョロトノ ディアルガ マダツボミ エレザード"
)
CHOSEN_NINE = (
    "ランクルス ウソッキー オシャマリ ニョロトノ クサイハナ "
    "ドーブル カチコール ディアルガ フシギダネ"
)


def _tally(game: Game) -> Tally:
    return Tally(game.lexicon, np.flatnonzero(game.listed))


def _same(what: str, ours: object, published: str) -> Claim:
    return exact(what, published, ours, published)


def _pairs(pairs: list[Pair]) -> str:
    return ", ".join(f"{pair.first}{pair.second} {pair.count}" for pair in pairs[:3])


def dictionary_claims() -> Iterator[Claim]:
    letters = letter_statistics(_tally(open_game(game="dictionary")), 1).letters
    held = sorted(letters, key=lambda each: -each.words)[:5]
    ours = ", ".join(f"{each.letter} {each.words:,}" for each in held)
    yield _same("Words that hold a letter", ours, "s 5,936, e 5,705, a 5,330, o 3,911, r 3,909")
    [a] = (each for each in letters if each.letter == "a")
    yield _same("Words that start with a", a.by_place[0], "737")


def brown_claims(path: Path) -> Iterator[Claim]:
    tally = _tally(open_game(words=path))
    found = letter_statistics(tally, 1)
    at = {each.letter: each.by_place for each in found.letters}
    ours = ", ".join(f"{each.letter} {each.percent:.6f}" for each in found.letters[:3])
    yield _same("Letter rates, per cent", ours, "e 10.832905, a 9.269923, s 9.110540")
    yield _same("The top twenty letters", f"{found.letters[19].running_percent:.2f}%", "96.06%")
    ours = f"{at['s'][0]}, {at['s'][4]}, {at['e'][3]}"
    yield _same("s first, s last, e fourth", ours, "484, 887, 649")
    yield _same("Never last", ", ".join(sorted(each for each in at if not at[each][4])), "j, q")
    yield _same("Pairs at any distance", _pairs(found.pairs), "es 478, as 471, ae 446")
    yield _same("Adjacent pairs", _pairs(found.adjacent_pairs), "er 260, es 234, ar 212")
    yield _same("Words of five different letters", f"{found.all_different:,}", "2,554")
    ours, why = f"{found.all_different_and_common:,}", "A plain count of the list agrees with ours."
    yield exact("Of those, without w v z j x q", "2,030", ours, "2,029", why)
    greedy = judge_opening(tally, greedy_opening(tally, tally.words, [], 5))
    ours = f"{' '.join(greedy.words)}, {greedy.percent_covered:.1f}%"
    yield _same("Greedy opening", ours, "arose clint jumpy, 81.6%")
    covers = cover_search(tally, tally.words, 4, 1)
    ours = f"{covers.sets:,} sets, {covers.orders:,} orders"
    yield _same("Covers of the top twenty", ours, "3,606 sets, 86,544 orders")
    for score, digits, published in (
        ("r", 5, "gears/rages doubt flick nymph, 27.42776"),
        ("rp", 4, "bales dingy frock thump, 1473.1857"),
        ("sp", 4, "bundy frock might pales, 4490.4460"),
    ):
        [best] = covers.best[score]
        turns = sorted(best.turns) if score == "sp" else best.turns  # sp is the same in any order
        ours = f"{' '.join(map('/'.join, turns))}, {best.score:.{digits}f}"
        yield _same(f"Best cover by {score}", ours, published)


def _hard(opening: Opening) -> str:
    hard = len(opening.hard_to_identify)
    return f"{hard - len(opening.two_greens_alone)} ({hard})"


def pokemon_claims(steps: int = identify.LOCAL_STEPS) -> Iterator[Claim]:
    """The figures of the Pokémon article. With no steps, the local search is left out."""
    lists = published_pokemon()
    start = open_position(words=lists, game="pokemon")
    tally, pool = _tally(start.game), indices(start, start.lexicon.given)
    sights = identify.Sights(start.lexicon, tally.words)

    def greedy_from(names: Iterable[str]) -> Opening:
        given = indices(start, names).tolist()
        return judge_opening(tally, identify.continue_greedily(sights, pool, given, 9))

    greedy = greedy_from(["ビリジオン"])
    yield _same("Greedy from ビリジオン", " ".join(greedy.words), GREEDY_NINE)
    yield exact("Hard to identify after it", "10", _hard(greedy), "10 (12)")
    ours, why = f"{greedy.letters} of {greedy.answer_letters}", "Nine names have only 45 tiles."
    yield exact("Its characters", "48 of 77", ours, "43 of 77", why)
    chosen = _hard(greedy_from(CHOSEN_NINE.split()))
    yield exact(f"Hard after {CHOSEN_NINE}", "19", chosen, "19 (23)")
    best = judge_opening(tally, identify.best_greedy(sights, pool, 9))
    tied = [each for each in (best, greedy_from(["テラキオン"])) if len(each.hard_to_identify) == 9]
    yield Claim(
        "Greedy, best first word",
        "ビリジオン",
        " or ".join(f"{each.words[0]} (9)" for each in tied),
        "テラキオン (9)",
        len(tied) == 2,
        "The two tie once the 2.9 cases count; the command gives the first in list order.",
    )
    if steps:
        local = judge_opening(tally, identify.local_search(sights, pool, [], 9, steps=steps))
        ours, holds = f"{_hard(local)}: {' '.join(local.words)}", len(local.hard_to_identify) <= 2
        yield Claim("Nine by local search", "", ours, "at most (2)", holds, "Not proved least.")
    found = letter_statistics(tally, 2)
    yield _same("Characters in one answer only", ", ".join(found.in_one_word), "ゾ, ヘ")
    ours = ", ".join(f"{each.word} {each.words}" for each in found.touching)
    yield exact("Answers touched by one name", "", ours, "レントラー 213, ジーランス 209")
    rows = [(name, hintsmith.pattern(name, "グラードン")) for name in ("ランクルス", "ウソッキー")]
    left = len(hintsmith.candidates(rows, words=lists, game="pokemon"))
    why = "The article ignores where a yellow stood."
    yield exact("Candidates for グラードン after ランクルス, ウソッキー", "5", left, "2", why)
