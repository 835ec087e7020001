import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.sources.treefile import parse_tree, read_tree, tree_json
from hintsmith.strategies.tree import Node, Tree

ROOT = Node("later", {"BYBYY": Node("frame")})


def text_of(root, **fields):
    return json.dumps({"format": "hintsmith-tree", "version": 1, "root": root, **fields})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_round_trip(tmp_path, encoding):
    (tmp_path / "tree.json").write_text(tree_json(Tree(ROOT, "x", "classic", True, 6)), encoding)
    assert vars(read_tree(tmp_path / "tree.json")) == vars(Tree(ROOT, "x", "classic", True, 6))


def test_any_case_and_notation():
    root = {"guess": " LATER", "next": {"01011": {"guess": "Frame"}}}
    tree = parse_tree(text_of(root, game=" Classic"), "t")
    assert (tree.root, tree.game) == (ROOT, "classic")


def nested(depth):
    return {"guess": "later", "next": {"BBBBB": nested(depth - 1)} if depth else {}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{\nlater", "line 2: this is not JSON"),
        (text_of({"guess": "later"})[:-5], "line 1: the file is cut off at column"),
        ("[]", 'lacks "format"'),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ('{"a": 1, "a": 2}', "given twice"),
        (text_of({"guess": "later"}, version=2), "newer Hintsmith"),
        (text_of({"guess": "later"}, hard="yes"), "`hard`: Expected `bool"),
        (text_of({"guess": "later", "next": {"BB": {}}}), "gives 2 colours"),
        (text_of({"guess": "later", "next": {"BBBBB": {}}}), "after later:BBBBB"),
        (text_of({"guess": "later", "next": {"BBBBB": {}, "00000": {}}}), "'BBBBB' is given twice"),
        pytest.param(text_of(nested(20)), "limit of 20 turns", id="long"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_tree(text, "t")


def nodes(below):
    branches = st.dictionaries(st.sampled_from(["BBB", "gy.", "YYB"]), below, max_size=2)
    return st.fixed_dictionaries({"guess": st.sampled_from(["cat", "DOG"]), "next": branches})


LEAVES = st.sampled_from([{"guess": "cat"}, {"guess": "Dog"}, {"guess": "owl"}, {"guess": 1}, None])


@given(st.recursive(LEAVES, nodes, max_leaves=6))
def test_any_json_gives_a_tree_or_an_input_error(root):
    try:
        tree = parse_tree(text_of(root), "t")
    except InputError:
        return
    assert parse_tree(tree_json(tree), "t").root == tree.root
