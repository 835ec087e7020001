"""The clues that a guess breaks, each with the row that gave it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hintsmith.game.position import Position
from hintsmith.rules.clues import Clues
from hintsmith.rules.language import Language
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import times


@dataclass(frozen=True)
class Slip:
    text: str
    row: int | None = None
    letter: str | None = None


def broken_clues(clues: Clues, tiles: Sequence[str], language: Language) -> list[Slip]:
    """One slip for each letter at fault; none exactly when the word fits every row."""
    slips: dict[str | None, Slip] = {}
    for slip in (*_ruled_out(clues, tiles, language), *unused_clues(clues, tiles, language)):
        slips.setdefault(slip.letter, slip)
    return list(slips.values())


def is_probe(position: Position, word: str) -> bool:
    """Whether most of a word's letters are new and it leaves out a clue: plainly a test word."""
    tiles = split_tiles(word)
    unused = unused_clues(position.clues, tiles, position.game.language)
    return 2 * len(set(tiles) - position.board.tried) > len(tiles) and any(unused)


def is_near_miss(position: Position, word: str) -> bool:
    """Whether a word breaks a clue without plainly being a test word, and so looks like a slip."""
    tiles = split_tiles(word)
    if position.board.tried.isdisjoint(tiles) or is_probe(position, word):
        return False
    return bool(broken_clues(position.clues, tiles, position.game.language))


def _ruled_out(clues: Clues, tiles: Sequence[str], language: Language) -> Iterator[Slip]:
    """The letters that the word plays where, or more often than, the rows allow."""
    copies = Counter(tiles)
    for place, letter in enumerate(tiles):
        shown = language.upper(letter)
        most, row = clues.at_most.get(letter, (len(tiles), 0))
        if most == 0:
            yield Slip(f"Row {row} ruled out {shown}.", row, letter)
        elif (letter, place) in clues.banned:
            row = clues.banned[letter, place]
            yield Slip(f"Row {row} ruled out {shown} in place {place + 1}.", row, letter)
        elif copies[letter] > most:
            yield Slip(f"Row {row} showed that {shown} comes only {times(most)}.", row, letter)


def unused_clues(clues: Clues, tiles: Sequence[str], language: Language) -> Iterator[Slip]:
    """The greens and yellows that the word leaves out, which is what hard mode forbids."""
    moved = set()
    for (letter, place), row in clues.greens.items():
        if place >= len(tiles) or tiles[place] != letter:
            moved.add(letter)
            yield Slip(f"Row {row} put {language.upper(letter)} in place {place + 1}.", row, letter)
    for letter, (least, row) in clues.at_least.items():
        if tiles.count(letter) < least and letter not in moved:
            count = f" {times(least)}" if least > 1 else ""
            text = f"Row {row} showed that {language.upper(letter)} is in the word{count}."
            yield Slip(text, row, letter)
