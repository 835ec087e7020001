"""A decision tree as one self-contained page."""

import json
from collections import defaultdict
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from hintsmith.lab.play import Played
from hintsmith.rules.language import Language
from hintsmith.rules.patterns import GREEN, YELLOW
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted
from hintsmith.strategies.tree import Tree


def tree_page(tree: Tree, games: Sequence[Played], language: Language) -> str:
    """The page for a tree and the games that it was grown from."""
    assets = files(__package__) / "page"
    mode = ", hard mode" if tree.hard else ""
    data = json.dumps(_node(games, 0, language), ensure_ascii=False, separators=(",", ":"))
    return Template((assets / "tree.html").read_text("utf-8")).substitute(
        title=escape(f"{tree.strategy} on {tree.game}{mode}"),
        summary=escape(_summary(games)),
        style=(assets / "tree.css").read_text("utf-8"),
        script=(assets / "tree.js").read_text("utf-8"),
        data=data.replace("<", "\\u003c"),
    )


def _summary(games: Sequence[Played]) -> str:
    won = [len(game.rows) for game in games if game.credit]
    wins = f"Wins {len(won):,} of {counted(len(games), 'game')}"
    if not won:
        return f"{wins}."
    return f"{wins}, in {sum(won) / len(won):.3f} guesses on average and {max(won)} at most."


def _node(games: Sequence[Played], depth: int, language: Language) -> dict[str, object]:
    """The guess's tiles and branches. One with no `next` lists the answers that end there."""
    by_pattern = defaultdict(list)
    for game in games:
        by_pattern[game.rows[depth].pattern].append(game)
    branches: list[dict[str, object]] = []
    for pattern in sorted(by_pattern, key=_by_colours):
        group = by_pattern[pattern]
        if len(group[0].rows) > depth + 1:
            branches.append({"pattern": pattern, "next": _node(group, depth + 1, language)})
        else:
            answers = [language.upper(game.answer) for game in group]
            branches.append({"pattern": pattern, "answers": answers, "won": bool(group[0].credit)})
    tiles = split_tiles(games[0].rows[depth].guess)
    return {"tiles": [language.upper(tile) for tile in tiles], "branches": branches}


def _by_colours(pattern: str) -> tuple[int, int, str]:
    """As a person looks for a pattern: by its number of greens, then of yellows."""
    return pattern.count(GREEN), pattern.count(YELLOW), pattern.replace("B", "Z")
