import sys

import pytest

import hintsmith
from hintsmith.errors import InputError
from hintsmith.sources.plugins import REGISTERED, register_configured
from hintsmith.sources.treefile import tree_json
from hintsmith.strategies.tree import Node, Tree


@pytest.fixture(autouse=True)
def folder(home, monkeypatch):
    home.mkdir()
    (home / "my_picks.py").write_text("def last(turn):\n    return turn.candidates[-1]\n")
    (home / "tree.json").write_text(tree_json(Tree(Node("later"))))
    monkeypatch.chdir(home)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield home
    REGISTERED.clear()
    sys.modules.pop("my_picks", None)


def hint(strategy, rows=()):
    return hintsmith.hint(rows, game="classic", strategy=strategy)


@pytest.mark.parametrize("source", ["my_picks:last", "my_picks.py:last", "./my_picks.py:last"])
def test_a_function_by_module_or_file(source):
    assert hint(source).word == "zonal"


def test_off_its_tree_a_hint_says_so_and_goes_on():
    strategy = "tree.json"
    assert hint(strategy).word == "later"
    assert "no branch" in hint(strategy, ["later:BYBYY"]).reason


def test_the_settings_register_what_loads_and_report_the_rest(folder):
    (folder / "settings.toml").write_text(
        '[strategies]\nlast = "my_picks:last"\nstored = "tree.json"\nbroken = "gone.json"\n'
    )
    [error] = register_configured()
    assert "Left out the strategy 'broken'" in str(error)
    assert list(REGISTERED) == ["last", "stored"]
    words = [hint(name).word for name in ("last", "stored")]
    assert words == ["zonal", "later"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("my_picks:first", "no function 'first'"),
        ("no_such_module:f", "Cannot import"),
        ("gone/my_picks.py:last", "no file"),
        ("gone.json", "Cannot read"),
        ("entropie", "Choose three-hints"),
    ],
)
def test_faults_are_named(source, message):
    with pytest.raises(InputError, match=message):
        hint(source)


def test_a_file_is_not_mistaken_for_a_library_of_the_same_name(folder):
    (folder / "random.py").write_text("def choice(turn):\n    return 'later'\n")
    with pytest.raises(InputError, match="Rename the file"):
        hint("random.py:choice")
