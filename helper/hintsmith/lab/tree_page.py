"""A decision tree as one self-contained page."""

import json
from collections.abc import Sequence
from datetime import date
from html import escape
from importlib.resources import files
from string import Template

from hintsmith.game.game import Game
from hintsmith.game.used import UNDATED_UNTIL
from hintsmith.lab.player import Played
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted
from hintsmith.sources.history import load_history
from hintsmith.strategies.tree import Tree


def tree_page(tree: Tree, games: Sequence[Played], game: Game, day: date) -> str:
    """The page for a tree and the games that it was grown from, under the odds of that day."""
    assets = files(__package__) / "page"
    mode = ", hard mode" if tree.hard else ""
    shown = [_shown(played, game.language) for played in games]
    data = json.dumps(shown, ensure_ascii=False, separators=(",", ":"))
    return Template((assets / "tree.html").read_text("utf-8")).substitute(
        title=escape(f"{tree.strategy} on {tree.game}{mode}"),
        summary=escape(_summary(games)),
        odds=escape(_odds(game, day)),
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


def _odds(game: Game, day: date) -> str:
    """A sentence on why the summary's figures are not those that a player should expect."""
    weights = game.weights[game.weights > 0]
    sentences = ["These figures count every answer equally."]
    if weights.min() != weights.max():
        sentences.append("The words were chosen by the game's odds, where some are far likelier.")
    if game.past_answers:
        stored = counted(sum(each < day for each in load_history().answers), "stored day")
        built_in = f", and the built-in ones through {UNDATED_UNTIL}" if day > UNDATED_UNTIL else ""
        sentences.append(f"The odds used past answers from before {day}: {stored}{built_in}.")
    elif game.variant.daily:
        sentences.append("No past answers were used.")
    return " ".join(sentences)


def _shown(game: Played, language: Language) -> dict[str, object]:
    """A game as the page's script takes it. Spaces part the tiles, which may be several letters."""
    rows = [[language.upper(" ".join(row.tiles)), row.pattern] for row in game.rows]
    return {"answer": language.upper(game.answer), "won": bool(game.credit), "rows": rows}
