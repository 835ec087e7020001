import sys

import pytest

from hintsmith.errors import InputError
from hintsmith.hints.strategy import strategy_hint
from hintsmith.library.options import open_position
from hintsmith.sources.plugins import register_configured, resolve_strategy
from hintsmith.sources.treefile import tree_json
from hintsmith.strategies import registry
from hintsmith.strategies.tree import Node, Tree


@pytest.fixture(autouse=True)
def folder(home, monkeypatch):
    home.mkdir()
    (home / "my_picks.py").write_text("def last(turn):\n    return turn.candidates[-1]\n")
    (home / "tree.json").write_text(tree_json(Tree(Node("later"))))
    monkeypatch.chdir(home)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.setattr(registry, "_registered", {})
    yield home
    sys.modules.pop("my_picks", None)


def hint(strategy, rows=()):
    return strategy_hint(open_position(rows, game="classic"), strategy)


@pytest.mark.parametrize("source", ["my_picks:last", "my_picks.py:last", "./my_picks.py:last"])
def test_a_function_by_module_or_file(source):
    assert hint(resolve_strategy(source)).word == "zonal"


def test_off_its_tree_a_hint_says_so_and_goes_on():
    strategy = resolve_strategy("tree.json")
    assert hint(strategy).word == "later"
    assert "no branch" in hint(strategy, ["later:BYBYY"]).reason


def test_the_settings_register_what_loads_and_report_the_rest(folder):
    (folder / "settings.toml").write_text(
        '[strategies]\nlast = "my_picks:last"\nstored = "tree.json"\nbroken = "gone.json"\n'
    )
    [error] = register_configured()
    assert "Left out the strategy 'broken'" in str(error)
    words = [hint(registry.named_strategy(name)).word for name in ("last", "stored")]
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
        resolve_strategy(source)


def test_a_file_is_not_mistaken_for_a_library_of_the_same_name(folder):
    (folder / "random.py").write_text("def choice(turn):\n    return 'later'\n")
    with pytest.raises(InputError, match="Rename the file"):
        resolve_strategy("random.py:choice")
