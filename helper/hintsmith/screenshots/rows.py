"""The words and colours of a picture's rows, on all of its boards at once."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from hintsmith.game.game import Game
from hintsmith.rules.language import Language
from hintsmith.rules.match_rows import MatchRow
from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.screenshots.boards import Sighting
from hintsmith.screenshots.colours import MARKS, SAME, meanings, palette_of, strengthener
from hintsmith.screenshots.letters import (
    UNKNOWN,
    Letters,
    Word,
    letters_of,
    script_costs,
    words_for,
)
from hintsmith.screenshots.pixels import Floats, distance
from hintsmith.screenshots.settle import (
    BROKEN,
    MARGIN,
    NO_ANSWER,
    Choice,
    Judge,
    Place,
    Story,
    disputed,
    rows_of,
    stories,
)

_MOST_PATTERNS, _MOST_CHOICES = 27, 60  # of one row


class Played(NamedTuple):
    rows: list[MatchRow]
    doubts: set[Place]
    strain: float  # what the rules hold against these rows

    def has_won(self, board: int) -> bool:
        return any(set(row.patterns[board] or "") == {GREEN} for row in self.rows)


def unseen_row(length: int, boards: int) -> MatchRow:
    """What stands for a row that cannot be seen. No request takes it for a guess."""
    return MatchRow(UNKNOWN * length, (GREY * length,) * boards)


def shared_letters(
    boards: list[Sighting], language: Language, game: Game | None
) -> tuple[Letters, Game | None]:
    """The letters that the boards share, and the game, unless its words are not of their kind."""
    used = max(board.used for board in boards)
    costs = np.zeros((used, *boards[0].faces.costs.shape[1:]), np.float32)
    weight = np.zeros(costs.shape[:2], np.float32)
    for board in boards:
        faces, rows = board.faces, slice(board.used)
        own = (faces.lettered * np.where(faces.intact, 1, 0.01))[rows]
        costs[rows] += np.minimum(faces.costs[rows], 25) * own[..., None]
        weight[rows] += own
    costs /= np.maximum(weight, 0.01)[..., None]
    by_script = script_costs(costs[weight > 0])
    options = [
        letters_of(costs, weight >= 1, script, language)
        for script in sorted(by_script, key=by_script.__getitem__)
        if by_script[script] < min(by_script.values()) + 2 * MARGIN
    ]
    if game:
        for letters in options:
            clear = np.flatnonzero((letters.legible & (weight >= 1)).all(axis=1)).tolist()
            listed = sum("".join(letters.plainly(row)) in game.lexicon for row in clear)
            if listed and 2 * listed >= len(clear) - 1:
                return letters, game
        if (options[0].legible & (weight >= 1)).all(axis=1).sum() < 2:  # too few to tell by
            return options[0], game
    return options[0], None


def typed_row(boards: list[Sighting], letters: Letters, row: int) -> tuple[str, list[int]]:
    """The letters of a row that was not entered, and which of them are unclear."""
    faces = next(board.faces for board in boards if board.used > row)
    count = int(np.flatnonzero(faces.lettered[row])[-1]) + 1
    word = np.where(letters.legible[row], letters.plainly(row), UNKNOWN)[:count]
    rivals = np.sort(letters.costs[row], axis=1)[:, 1]
    clear = faces.intact[row] & letters.legible[row] & (rivals >= MARGIN / 2)
    return "".join(word), np.flatnonzero(~clear[:count]).tolist()


def played_rows(boards: list[Sighting], letters: Letters, game: Game | None, count: int) -> Played:
    """The likeliest reading of the first so many rows."""
    length = letters.costs.shape[1]
    unseen = unseen_row(length, len(boards))
    clear = [b.faces.fill[:count][(b.faces.intact & b.faces.lettered)[:count]] for b in boards]
    visible = [row for row in range(count) if letters.legible[row].sum() >= length / 2]
    if not visible or not sum(map(len, clear)):
        return Played([unseen] * count, set(), 0)
    vivid = strengthener(np.concatenate(clear))
    boards = [replace(b, faces=replace(b.faces, fill=vivid(b.faces.fill))) for b in boards]
    palette, judge = palette_of(vivid(np.concatenate(clear))), Judge(game)
    words = {row: words_for(letters, row, game) for row in visible}
    told: list[Story] = []
    for start, marks in meanings(palette):
        choices = {}
        for row, options in words.items():
            patterns = list(islice(_patterns(boards, row, palette, marks), _MOST_PATTERNS))
            choices[row] = sorted(
                Choice(word_cost - options[0][0] + colour_cost, word, pattern)
                for (word_cost, word), (colour_cost, pattern) in product(options, patterns)
            )[:_MOST_CHOICES]
        limit = told[0].cost + MARGIN if told else math.inf
        told = sorted(told + stories(choices, judge, start, limit), key=lambda story: story.cost)
    best = told[0]
    rows = [unseen] * count
    for row, choice in best.rows.items():
        rows[row] = MatchRow("".join(choice.word), choice.patterns)
    played = Played(rows, disputed(told), best.strain)
    for at, board in enumerate(boards):
        own = rows_of(best.rows, at)
        stops_unsolved = board.used < count and not played.has_won(at)
        if stops_unsolved or (own and judge.strain(own) in (NO_ANSWER, BROKEN)):
            played.doubts.update(product([at], visible, range(length)))
        for row in visible:
            if row < board.used:
                tiles = _guessed(board, letters, row, palette)
                tiles += _overruled(board, letters, row, best.rows[row].word)
                if not (game and rows[row].guess in game.lexicon):  # no word vouches for them
                    tiles += np.flatnonzero(~board.faces.intact[row]).tolist()
                played.doubts.update(product([at], [row], tiles))
    return played


def _guessed(board: Sighting, letters: Letters, row: int, palette: Floats) -> list[int]:
    """A row's tiles with no letter or no colour to see, if too many for the rules to vouch for."""
    strange = distance(board.faces.fill[row, :, None], palette).min(axis=1) > 2 * SAME
    tiles = np.flatnonzero(strange | ~letters.legible[row]).tolist()
    return tiles if len(tiles) > 1 else []


def _overruled(board: Sighting, letters: Letters, row: int, word: Word) -> list[int]:
    """The tiles in full view that look like another letter than the word list would have."""
    costs = letters.costs[row, range(len(word)), list(map(letters.alphabet.index, word))]
    return np.flatnonzero(board.faces.intact[row] & (costs > MARGIN)).tolist()


def _patterns(
    boards: list[Sighting], row: int, palette: Floats, marks: str
) -> Iterator[tuple[float, tuple[str | None, ...]]]:
    """The patterns that a row may have on the boards, with their costs, the likeliest first."""
    each = [_own_patterns(board, row, palette, marks) for board in boards]
    for way in product(*each):
        yield sum(cost for cost, _ in way), tuple(pattern or None for _, pattern in way)


def _own_patterns(
    board: Sighting, row: int, palette: Floats, marks: str
) -> list[tuple[float, str]]:
    if row >= board.used:
        return [(0, "")]
    ways = [(0.0, "")]
    for tile, apart in enumerate(distance(board.faces.fill[row, :, None], palette)):
        mark, lettered = marks[int(apart.argmin())], board.faces.lettered[row, tile]
        options = [(0.0, mark)]
        if not (lettered and board.faces.intact[row, tile]):
            # What shows of a covered tile is mostly its own colour, but may be the cover's.
            cost = MARGIN + 1 if lettered and apart.min() < SAME else 0.1
            options += [(cost, other) for other in MARKS if other != mark]
        longer = ((sofar + cost, way + mark) for sofar, way in ways for cost, mark in options)
        ways = sorted(longer)[:_MOST_PATTERNS]
    # A row of one colour is a win far more often than an anagram with no letter in place.
    return sorted((cost + MARGIN * (set(way) == {YELLOW}), way) for cost, way in ways)
