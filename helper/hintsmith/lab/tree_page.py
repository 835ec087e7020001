"""A decision tree as one self-contained page."""

import json
from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from hintsmith.lab.player import Played
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted
from hintsmith.strategies.tree import Tree


def tree_page(tree: Tree, games: Sequence[Played], language: Language) -> str:
    """The page for a tree and the games that it was grown from."""
    assets = files(__package__) / "page"
    mode = ", hard mode" if tree.hard else ""
    shown = [_shown(game, language) for game in games]
    data = json.dumps(shown, ensure_ascii=False, separators=(",", ":"))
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


def _shown(game: Played, language: Language) -> dict[str, object]:
    """A game as the page's script takes it. Spaces part the tiles, which may be several letters."""
    rows = [[language.upper(" ".join(row.tiles)), row.pattern] for row in game.rows]
    return {"answer": language.upper(game.answer), "won": bool(game.credit), "rows": rows}
