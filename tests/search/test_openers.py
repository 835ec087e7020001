import pytest

from hintsmith.hints.best import best
from hintsmith.library.options import open_position
from hintsmith.search.openers import shipped_standings
from hintsmith.search.problem import Problem


def shipped_openers(position):
    return shipped_standings(position, Problem.of(position))


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(
    "options",
    [
        {"game": "classic"},
        {"date": "2026-08-01"},
        {"date": "2030-01-01"},
        {"date": "2023-01-01"},
        {"date": None},
        {"past_answers": False},
    ],
    ids=str,
)
def test_the_built_in_games_have_openers_whatever_the_date(options, hard):
    assert shipped_openers(open_position(hard=hard, **options))


@pytest.mark.parametrize(("hard", "total"), [(False, 7_920), (True, 8_122)])
def test_the_classic_opener_is_the_published_one(hard, total):
    hint = best(open_position(game="classic", hard=hard))
    assert (hint.word, round(hint.expected_guesses * 2_315)) == ("salet", total)
    assert not hint.proved  # only a shortlist of openers was searched


def test_a_refused_opener_gives_way_to_the_next():
    hint = best(open_position(game="classic"))
    assert (
        best(open_position(game="classic", rejected=[hint.word])).word == hint.alternatives[0].word
    )


@pytest.mark.parametrize("options", [{"length": 4}, {"game": "classic", "turns": 4}], ids=str)
def test_another_game_gets_a_computed_opener(options):
    position = open_position(**options)
    assert not shipped_openers(position)
    hint = best(position)
    assert len(set(hint.word)) == position.lexicon.length
    assert 3 < hint.expected_guesses < 5
