"""An opener's second words as one page to print."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from string import Template

from hintsmith.game.position import Position
from hintsmith.hints.sheet import SecondWord
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import percent


def sheet_page(position: Position, opener: str, lines: Sequence[SecondWord]) -> str:
    """A page to print, with its lines in the order of their colours for looking up."""
    board, upper = position.board, position.game.language.upper
    items = []
    for line in in_order_of_colours(lines):
        marked = zip(split_tiles(opener), line.pattern, strict=True)
        tiles = "".join(f'<i class="{mark}">{escape(upper(tile))}</i>' for tile, mark in marked)
        word, chance = escape(upper(line.word)), percent(line.chance)
        items.append(f"<li><span>{tiles}</span><b>{word}</b><small>{chance}</small></li>")
    facts = [f"the {position.game.name} game"]
    if board.hard:
        facts.append("hard mode")
    if board.everyday:
        facts.append("everyday words")
    return Template((files(__package__) / "page" / "sheet.html").read_text("utf-8")).substitute(
        opener=escape(upper(opener)),
        game=escape(", ".join(facts)),
        share=percent(sum(line.chance for line in lines)),
        length=position.game.length,
        items="\n".join(items),
    )


def in_order_of_colours(lines: Sequence[SecondWord]) -> list[SecondWord]:
    """The lines sorted by their tiles from the left: grey, then yellow, then green."""
    return sorted(lines, key=lambda line: ["BYG".index(mark) for mark in line.pattern])
