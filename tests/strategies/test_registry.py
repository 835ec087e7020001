import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hintsmith
from hintsmith.errors import HintsmithError, InputError
from hintsmith.hints.strategy import strategy_hint
from hintsmith.library.options import open_position
from hintsmith.strategies.registry import hint_strategy_names, named_strategy, require_takers
from hintsmith.strategies.strategy import Tuning
from tests import plain

NAMES = hint_strategy_names()


@pytest.mark.parametrize("name", NAMES)
def test_hints_are_legal_in_hard_mode(name):
    for _, position in plain.real_boards(12, 1, game="classic", hard=True):
        hint = strategy_hint(position, named_strategy(name))
        assert plain.legal_in_hard_mode(hint.word, position.board.rows)
        assert hint.kind == name


@settings(max_examples=40)
@given(plain.small_games(), st.booleans())
def test_every_strategy_plays_any_alphabet_and_length(game, hard):
    words, _, rows = game
    taken = [guess for guess, _ in rows]
    position = open_position(rows, words=words, length=len(words[0]), accepted=taken, hard=hard)
    for name in NAMES:
        word = strategy_hint(position, named_strategy(name)).word
        assert word in words
        assert not hard or plain.legal_in_hard_mode(word, rows)


@pytest.mark.parametrize("name", NAMES)
def test_the_last_turn_goes_to_a_word_that_could_win(name):
    position = open_position(["later:BYBYY"], game="classic", turns=2)
    assert strategy_hint(position, named_strategy(name)).could_win


def test_free_letters_gives_no_hints():
    with pytest.raises(InputError, match="not words"):
        strategy_hint(open_position(game="classic"), named_strategy("free-letters"))


@pytest.mark.parametrize("name", ["mine:pick", "mine.py:pick", "tree.json", ""])
def test_a_name_never_loads_code_or_files(name, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text("open('loaded', 'w').close()\ndef pick(turn): ...")
    (tmp_path / "tree.json").write_text(
        '{"format": "hintsmith-tree", "version": 1, "root": {"guess": "later"}}'
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InputError) as refusal:
        named_strategy(name)
    assert refusal.value.code == "unknown_strategy"
    assert not (tmp_path / "loaded").exists()


def test_a_registered_function_hints_solves_and_benches():
    hintsmith.register_strategy("last", lambda turn: turn.candidates[-1])
    assert hintsmith.hint(game="classic", strategy="last").word == "zonal"
    assert hintsmith.solve("zonal", "last", game="classic").won
    assert hintsmith.bench("last", game="pokemon", jobs=1).games == 281


def test_a_function_sees_the_turn():
    turns = []

    def pick(turn):
        turns.append(turn)
        return turn.candidates[0].upper()

    hintsmith.solve("cat", pick, words=["bat", "cat", "dog"], hard=True)
    first, second = turns
    assert first.groups("bat") == {"GGG": ["bat"], "BGG": ["cat"], "BBB": ["dog"]}
    assert (second.rows, second.turns_left, second.hard) == ((("bat", "BGG"),), 5, True)
    assert (second.legal, second.chances) == (("bat", "cat"), {"cat": 1})


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda turn: "zzzzz", "gave 'zzzzz' on the first turn, which the game does not accept"),
        (lambda turn: None, "gave 'None'"),
        (lambda turn: "fuzzy" if turn.rows else "later", "which hard mode does not accept"),
        (lambda turn: 1 / 0, "failed on the first turn: ZeroDivisionError"),
    ],
)
def test_a_faulty_function_is_named(function, message):
    with pytest.raises(HintsmithError, match=message):
        hintsmith.solve("frame", function, game="classic", hard=True)


@pytest.mark.parametrize("name", ["entropy", "Best", "a:b", ""])
def test_names_that_cannot_be_registered(name):
    with pytest.raises(InputError):
        hintsmith.register_strategy(name, print)


def test_an_option_that_nobody_heeds_is_refused():
    with pytest.raises(InputError, match="--pool only goes with --strategy frequency"):
        require_takers(Tuning(pool="candidates"), ["entropy"])
    with pytest.raises(InputError, match="green, yellow or grey, not 'blue'"):
        named_strategy("random", Tuning(filters=("blue",)))
