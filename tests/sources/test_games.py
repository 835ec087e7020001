from datetime import date

import pytest

from hintsmith.errors import InputError
from hintsmith.library.options import open_game, open_position
from hintsmith.sources.games import load_game


@pytest.mark.parametrize(
    ("name", "accepted", "listed", "possible", "turns"),
    [
        ("nyt", 14_855, 2_309, 14_855, 6),
        ("english", 14_855, 2_309, 14_855, 6),
        ("classic", 12_972, 2_315, 2_315, 6),
        ("dictionary", 12_972, 12_972, 12_972, 6),
        ("pokemon", 847, 281, 281, 10),
    ],
)
def test_the_named_games(name, accepted, listed, possible, turns):
    game = open_game(game=name, date=date(2026, 8, 1))
    assert (game.name, len(game.lexicon), game.listed.sum()) == (name, accepted, listed)
    assert ((game.weights > 0).sum(), game.turns) == (possible, turns)
    assert game.past_answers == (name == "nyt")
    assert open_game(game=name, date=date(2026, 8, 1)) is game


@pytest.mark.parametrize("word", ["cat", "word", "planet", "triangle", "information"])
def test_the_rows_length_chooses_the_english_list(word):
    position = open_position([(word, "G" * len(word))])
    game = position.game
    assert (game.name, game.length, game.past_answers) == ("english", len(word), False)
    assert [game.lexicon.words[index] for index in position.likely] == [word]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"name": "chess"}, "unknown_game"),
        ({"length": 2}, "bad_row"),
        ({"length": 12}, "bad_row"),
        ({"lang": "ru"}, "no_words"),
    ],
)
def test_games_that_are_not_built_in(options, code):
    with pytest.raises(InputError) as raised:
        load_game(**options)
    assert raised.value.code == code
