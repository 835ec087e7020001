"""Ranking openers: against brute force on small games, and against Alex Selby's totals."""

import json
from dataclasses import replace

import numpy as np
import pytest

import hintsmith
from hintsmith.answer import answer
from hintsmith.hints.rank import ranking
from hintsmith.lab import proof
from hintsmith.library.options import local_request, open_position
from hintsmith.search.partitions import PatternBits, runners_up
from hintsmith.search.problem import Problem
from hintsmith.search.ranking import rank_openers
from tests.plain import colour
from tests.search.brute import costs_of, small_position
from tests.support import run

CLASSIC = {"game": "classic"}
SELBY = {
    False: {"salet": 7_920, "reast": 7_923, "slate": 7_928, "crane": 7_930, "torse": 7_950},
    True: {"salet": 8_122, "least": 8_127, "reast": 8_134, "crate": 8_143, "stole": 8_220},
}


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("weighted", [False, True])
def test_a_proved_list_is_that_of_brute_force(hard, weighted):
    for seed in range(4):
        position = small_position(seed, hard, weighted)
        if position.board.turns == 1:
            continue
        problem, words = Problem.of(position), position.lexicon.words
        truth = costs_of(position, problem.price)
        ranked = rank_openers(position, [0], 3, "proof")
        assert ranked.proved
        top = ranking(position, ranked, [], 3).openers
        assert sorted(truth[each.word] for each in top) == sorted(truth.values())[:3]
        assert problem.cost(ranked.outlooks[0]) == pytest.approx(float(truth[words[0]]), abs=1e-6)


@pytest.mark.parametrize("hard", [False, True])
def test_the_figures_given_at_once_are_near_the_proved_ones(hard):
    for opener in hintsmith.rank(SELBY[hard], hard=hard, **CLASSIC).openers:
        assert opener.total_guesses == pytest.approx(SELBY[hard][opener.word], abs=23)
        assert not opener.proved


def test_a_close_rival_is_not_said_to_equal_the_best():
    [opener] = hintsmith.rank("crane", **CLASSIC).openers
    assert opener.text.endswith("3.43 guesses a game: within 0.01 of SALET.")


def test_a_proof_gives_the_published_total():
    [opener] = hintsmith.rank("slate", effort="proof", **CLASSIC).openers
    assert (opener.total_guesses, opener.proved, opener.estimated) == (7_928, True, False)


@pytest.mark.parametrize(
    "options",
    [{}, {"everyday": True}, {"hard": True, "date": "2030-01-01"}, {"game": "pokemon"}],
    ids=str,
)
def test_the_list_is_led_by_best_s_opener(options):
    result, hint = hintsmith.rank(**options), hintsmith.hint(**options)
    assert (result.best.word, result.best.expected_guesses) == (hint.word, hint.expected_guesses)
    assert [each.rank for each in result.openers] == list(range(1, 11))
    assert all(each.everyday for each in result.openers) or "everyday" not in options


def test_a_poor_opener_is_shown_better_ones_like_it():
    [adieu] = hintsmith.rank("ADIEU").openers
    assert adieu.estimated
    assert adieu.total_guesses is None
    assert 0.1 < adieu.behind < 0.25
    assert len(adieu.better) == 3
    for other in hintsmith.rank([each.word for each in adieu.better]).openers:
        assert other.everyday
        assert other.rank < adieu.rank
        assert len(set(other.word) & set("adieu")) >= 3


def test_the_opener_follows_the_odds():
    start = open_position(date="2026-08-01")
    game, words = start.game, start.lexicon.words
    used_up = game.lexicon.mask(word for word in words if set(word) & set("st"))
    later = type(start)(replace(game, weights=np.where(used_up, 1, game.weights)))
    assert not set(words[next(iter(rank_openers(later, [], 1).outlooks))]) & set("st")


def test_the_sheet_gives_best_s_second_word(tmp_path):
    page = tmp_path / "sheet.html"
    reply = json.loads(run("rank", "ヒトカゲ", "--game=pokemon", "-o", page, "--json").stdout)
    answers = [each.word for each in hintsmith.candidates(game="pokemon")]
    assert sum(line["chance"] for line in reply["sheet"]) == pytest.approx(1, abs=1e-4)
    for line in reply["sheet"][:4]:
        assert line["word"] == hintsmith.hint([("ヒトカゲ", line["pattern"])], game="pokemon").word
        assert line["left"] == sum(colour("ヒトカゲ", word) == line["pattern"] for word in answers)
        assert f"<b>{line['word']}</b>" in page.read_text("utf-8")


def test_a_stopped_proof_goes_on_where_it_was(monkeypatch):
    problem = Problem.of(small_position(3, hard=False, weighted=False))
    words, worked, prove = problem.guesses.tolist(), [], proof._prove
    monkeypatch.setattr(proof, "_prove", lambda *job: worked.extend(job[-1]) or prove(*job))

    def interrupt(done, _):
        if done == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(proof.prove_on_cores(1, interrupt, problem, words, 10**15))
    resumed = dict(proof.prove_on_cores(1, lambda *_: None, problem, words, 10**15))
    assert sorted(worked) == sorted(words)
    proof._path(problem).write_text("{")
    assert dict(proof.prove_on_cores(2, lambda *_: None, problem, words, 10**15)) == resumed


def test_a_proof_that_is_cut_short_says_so():
    request, environment = local_request("rank", top=1, effort="proof", game="pokemon")
    result = answer(request, replace(environment, max_work=1))
    assert not result.proved
    assert "cut short" in result.note


def test_a_long_list_is_not_written_out_for_an_asker_who_has_left():
    request, environment = local_request("rank", top=12_000, game="classic")
    assert len(answer(request, environment).openers) == 12_000
    assert answer(request, replace(environment, stop=lambda: True)).openers == ()


def test_pattern_bits_count_the_groups():
    patterns = np.random.default_rng(0).integers(0, 243, (300, 50)).astype(np.uint8)
    patterns[:, 7] = 3
    for group in (range(300), range(5, 90, 2)):
        plain = [len(set(column)) for column in patterns[list(group)].T.tolist()]
        assert PatternBits.within(10**6, patterns).group_counts(group).tolist() == plain
        behind = runners_up(patterns[list(group)], np.ones(len(group), np.int64))
        assert (len(group) - behind).tolist() == plain
