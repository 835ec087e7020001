"""Decision trees as JSON files."""

import json
from pathlib import Path
from typing import Any

from hintsmith.errors import InputError, quoted
from hintsmith.limits import MAX_TURNS
from hintsmith.rules.language import Language, guess_language
from hintsmith.rules.notation import parse_row, parse_word
from hintsmith.sources.text import error_at, name_of, read_text
from hintsmith.strategies.tree import Node, Tree

TREE_FORMAT = "hintsmith-tree"
TREE_VERSION = 1
_FACTS = {"strategy": str, "game": str, "hard": bool, "turns": int}


def tree_json(tree: Tree) -> str:
    """The tree as one line of JSON."""
    facts = {name: getattr(tree, name) for name in _FACTS}
    fields = {"format": TREE_FORMAT, "version": TREE_VERSION, **facts, "root": _fields(tree.root)}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))


def _fields(node: Node) -> dict[str, object]:
    branches = {pattern: _fields(child) for pattern, child in node.next.items()}
    return {"guess": node.guess, "next": branches} if branches else {"guess": node.guess}


def read_tree(path: Path) -> Tree:
    return parse_tree(read_text(path), name_of(path))


def parse_tree(text: str, name: str) -> Tree:
    """The tree that a JSON text spells; `name` is for messages."""
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise error_at("bad_tree", name, error.lineno, f"this is not JSON. {error.msg}.") from None
    except RecursionError:
        raise InputError("bad_tree", f"{name} is nested too deeply.") from None
    except ValueError as error:
        raise InputError("bad_tree", f"{name}: {error!s:.100}.") from None
    _check_heading(fields, name)
    facts = {fact: fields[fact] for fact in _FACTS if fields.get(fact) is not None}
    for fact, value in facts.items():
        if type(value) is not _FACTS[fact]:
            raise InputError("bad_tree", f"{name}: `{fact}` cannot be {quoted(value)}.")
    if "game" in facts:
        facts["game"] = facts["game"].strip().lower()
    return Tree(_node(fields.get("root"), (), guess_language(text), name), **facts)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"{quoted(key)} is given twice in one object")
        fields[key] = value
    return fields


def _check_heading(fields: Any, name: str) -> None:
    if not isinstance(fields, dict) or fields.get("format") != TREE_FORMAT:
        raise InputError("bad_tree", f'{name} is not a tree: it lacks "format": "{TREE_FORMAT}".')
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise InputError("bad_tree", f"{name}: `version` must be the number {TREE_VERSION}.")
    if version > TREE_VERSION:
        raise InputError(
            "newer_format",
            f"{name} is for a newer Hintsmith: this one reads trees of version {TREE_VERSION}. "
            "Update Hintsmith.",
        )


def _node(fields: Any, path: tuple[str, ...], language: Language, name: str) -> Node:
    """A node and all below it. `path` holds the rows that lead to it, for messages."""
    try:
        if len(path) >= MAX_TURNS:
            raise InputError("bad_tree", f"this is past the limit of {MAX_TURNS} turns.")
        guess, branches = _node_fields(fields, language)
    except InputError as error:
        where = f"after {' '.join(path)}" if path else "at the root"
        raise InputError("bad_tree", f"{name}, {where}: {error}") from None
    children = {
        pattern: _node(child, (*path, f"{guess}:{pattern}"), language, name)
        for pattern, child in branches.items()
    }
    return Node(guess, children)


def _node_fields(fields: Any, language: Language) -> tuple[str, dict[str, Any]]:
    if not isinstance(fields, dict) or not isinstance(fields.get("guess"), str):
        raise InputError("bad_tree", 'a node must be an object with a "guess".')
    given = fields.get("next")
    if not isinstance(given, dict | None):
        raise InputError("bad_tree", '"next" must be an object, from a pattern to a node.')
    guess, branches = parse_word(fields["guess"], language), {}
    for spelling, child in (given or {}).items():
        pattern = parse_row((guess, spelling), language).pattern
        if pattern in branches:
            raise InputError("bad_tree", f"the pattern {pattern} is given twice.")
        branches[pattern] = child
    return guess, branches
