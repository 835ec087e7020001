"""First, Second and Third, each with its reason."""

from collections.abc import Callable
from dataclasses import replace

from hintsmith.game.arrays import Mask
from hintsmith.game.offers import printable, without_unprintable
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint, describe
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted, listing
from hintsmith.strategies.letter_scores import first_word, second_word, third_word


def first(position: Position) -> Hint:
    """An opener of frequent letters."""
    game = position.game
    word = first_word(game, printable(position))
    text = position.lexicon.words[word]
    reason = f"Plays the frequent letters {letters_of(position, split_tiles(text))}."
    if any(row.guess == text for row in position.board.rows):
        reason += " You have played it already."
    reason += _hard_mode_note(position, word, lambda legal: first_word(game, legal))
    return describe(position, "first", word, reason)


def second(position: Position) -> Hint:
    """A word of wholly new letters."""
    game, words, fit = position.game, position.lexicon.words, printable(position)
    tried = position.board.tried or frozenset(split_tiles(words[first_word(game, fit)]))
    word = second_word(game, fit, tried)
    if word is None:
        reason = "No word has a useful new letter left, so this one fits every clue instead."
        return describe(position, "second", _fitting_word(position), reason)
    tiles = split_tiles(words[word])
    new = letters_of(position, tuple(tile for tile in tiles if tile not in tried))
    hard_mode_note = _hard_mode_note(position, word, lambda legal: second_word(game, legal, tried))
    if tried.isdisjoint(tiles):
        reason = f"Tries only new letters: {new}."
    elif hard_mode_note:
        reason = f"Tries {new}."
    else:
        reason = f"No listed word has only new letters; this one tries {new}."
    return describe(position, "second", word, reason + hard_mode_note)


def third(position: Position) -> Hint:
    """A word that fits every clue."""
    game, word = position.game, _fitting_word(position)
    likely = len(position.likely)
    if len(position.candidates) == 1:
        reason = "The only word that fits every clue."
    elif not likely:
        reason = f"Fits every clue; only {counted(len(position.candidates), 'rare word')} do."
    elif likely == 1:
        reason = "The only likely word that fits every clue."
    else:
        reason = f"Fits every clue, as {counted(likely, 'likely word')} do."
    if not game.listed[word] and not position.off_list:
        reason += " No listed answer fits."
    return describe(position, "third", word, reason)


def _fitting_word(position: Position) -> int:
    word = third_word(position)
    return word if printable(position)[word] else third_word(without_unprintable(position))


def letters_of(position: Position, tiles: tuple[str, ...]) -> str:
    """'M, P and H', each letter once."""
    return listing(map(position.game.language.upper, dict.fromkeys(tiles)))


def _hard_mode_note(position: Position, word: int, choose: Callable[[Mask], int | None]) -> str:
    board = position.board
    anyhow = Position(position.game, replace(board, hard=False)) if board.hard else None
    if anyhow and choose(printable(anyhow)) != word:
        return " Hard mode changed the choice: revealed letters must be reused."
    return ""
