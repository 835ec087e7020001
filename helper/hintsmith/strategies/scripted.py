"""Strategies that follow a script: the three hints in order, a fixed opening, a stored tree."""

from functools import lru_cache, partial

import numpy as np

from hintsmith.errors import InputError
from hintsmith.game.game import Game
from hintsmith.game.position import Position
from hintsmith.rules.tiles import split_tiles
from hintsmith.strategies.choosing import with_endgame
from hintsmith.strategies.groups import entropy
from hintsmith.strategies.letter_scores import first_word, second_word, third_word
from hintsmith.strategies.opening import open_with
from hintsmith.strategies.strategy import Choice, Draw, Rule, Tuning
from hintsmith.strategies.tree import OffTree, Tree

PUBLISHED_OPENING = ("tubes", "fling", "champ", "wordy")


def three_hints(tuning: Tuning) -> Rule:
    return partial(_three_hints, tuning.sequence or ("first", "second"))


def _three_hints(sequence: tuple[str, ...], position: Position) -> Choice:
    """The hints of the sequence, then Third throughout."""
    game, board, words = position.game, position.board, position.lexicon.words
    scripted = len(board.rows) < len(sequence) and board.turns_left > 1
    kind = sequence[len(board.rows)] if scripted else "third"
    if kind == "first":
        return Choice(words[first_word(game, position.legal)], "First: the most frequent letters.")
    if kind == "second":
        tried = board.tried or split_tiles(words[first_word(game, position.legal)])
        if (word := second_word(game, position.legal, tried)) is not None:
            return Choice(words[word], "Second: frequent letters that have not been tried.")
    return Choice(words[third_word(position)], "Third: frequent letters, and it fits every clue.")


def fixed(tuning: Tuning) -> Rule:
    """Entropy after an opening. One that the user gives replaces the default."""
    rule = entropy(tuning)
    return rule if tuning.opening else with_endgame(partial(_default_opening_then, rule))


def _default_opening_then(rule: Rule, position: Position) -> Choice | Draw:
    return open_with(_default_opening(position.game), rule, position)


@lru_cache(maxsize=1)
def _default_opening(game: Game) -> tuple[str, ...]:
    """The published four; in a game without them, First and then Second while it is all new."""
    lexicon = game.lexicon
    if all(word in lexicon for word in PUBLISHED_OPENING):
        return PUBLISHED_OPENING
    everything = np.ones(len(lexicon), bool)
    opening: list[str] = []
    tried: set[str] = set()
    while len(opening) < len(PUBLISHED_OPENING):
        word = second_word(game, everything, tried)
        if word is None or not tried.isdisjoint(tiles := split_tiles(lexicon.words[word])):
            break
        opening.append(lexicon.words[word])
        tried.update(tiles)
    return tuple(opening)


def tree(tuning: Tuning) -> Rule:
    if tuning.tree is None:
        raise InputError(
            "bad_request",
            "The strategy 'tree' needs a tree: give --tree FILE, or name the file in the settings.",
        )
    return partial(_follow, tuning.tree)


def _follow(tree: Tree, position: Position) -> Choice:
    guess = tree.after(position.board.rows).guess
    word, shown = position.lexicon.find(guess), position.game.language.upper(guess)
    if word is None or guess in position.board.rejected:
        raise OffTree(f"The tree plays {shown}, which the game does not accept.")
    if not position.legal[word]:
        raise OffTree(f"The tree plays {shown}, which hard mode does not allow.")
    return Choice(guess, "The next word of the tree.")
