"""Decision trees as JSON files."""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_TURNS
from hintsmith.rules.language import Language, guess_language
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.sources.stored import Format
from hintsmith.sources.text import name_of, read_text
from hintsmith.strategies.tree import Node, Tree

_FORMAT = Format("hintsmith-tree", 1, "bad_tree")


class _Node(msgspec.Struct):
    guess: str
    next: dict[str, Any] | None = None  # checked a node at a time, to say where a fault is


class _Tree(msgspec.Struct):
    root: Any = None
    strategy: str | None = None
    game: str | None = None
    hard: bool | None = None
    turns: int | None = None


def tree_json(tree: Tree) -> str:
    """The tree as one line of JSON."""
    fields = {name: getattr(tree, name) for name in ("strategy", "game", "hard", "turns")}
    fields["root"] = _fields(tree.root)
    return _FORMAT.dump(fields, ensure_ascii=False, separators=(",", ":"))


def _fields(node: Node) -> dict[str, object]:
    branches = {pattern: _fields(child) for pattern, child in node.next.items()}
    return {"guess": node.guess, "next": branches} if branches else {"guess": node.guess}


def read_tree(path: Path) -> Tree:
    return parse_tree(read_text(path), name_of(path))


def parse_tree(text: str, name: str) -> Tree:
    """The tree that a JSON text spells; `name` is for messages."""
    tree = _FORMAT.load(text, _Tree, name, object_pairs_hook=_without_repeats)
    root = _node(tree.root, (), guess_language(text), name)
    game = tree.game and tree.game.strip().lower()
    return Tree(root, tree.strategy or "tree", game, bool(tree.hard), tree.turns)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"{quoted(key)} is given twice")
    return fields


def _node(fields: Any, path: tuple[str, ...], language: Language, name: str) -> Node:
    """A node and all below it. `path` holds the rows that lead to it, for messages."""
    try:
        if len(path) >= MAX_TURNS:
            raise ValueError(f"this is past the limit of {MAX_TURNS} turns")
        node = msgspec.convert(fields, _Node)
        guess, given = parse_word(node.guess, language), (node.next or {}).items()
        branches = _without_repeats(
            [(parse_row((guess, colours), language).pattern, child) for colours, child in given]
        )
    except ValueError as error:
        where = f"after {' '.join(path)}" if path else "at the root"
        raise InputError("bad_tree", f"{name}, {where}: {str(error).rstrip('.')}.") from None
    children = {
        pattern: _node(child, (*path, f"{guess}:{pattern}"), language, name)
        for pattern, child in branches.items()
    }
    return Node(guess, children)
