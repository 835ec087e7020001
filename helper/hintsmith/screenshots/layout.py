"""Which of a board's rows were played, which was only typed, and which cannot be seen."""

from enum import Enum, auto

import numpy as np

from hintsmith.screenshots.boards import Sighting
from hintsmith.screenshots.colours import SAME, family
from hintsmith.screenshots.extent import USUAL_ROWS
from hintsmith.screenshots.pixels import Floats, distance, middle


class Last(Enum):
    """What the last row with letters is."""

    PLAYED = auto()
    TYPED = auto()
    LIKELY_PLAYED = auto()
    LIKELY_TYPED = auto()


def last_row(boards: list[Sighting]) -> Last:
    """Whether the last row was entered, going by its colours beside those of the rows above."""
    row = max(board.used for board in boards) - 1
    open_ = [board for board in boards if board.used > row]
    fills = np.concatenate([b.faces.fill[row][b.faces.lettered[row]] for b in open_])
    intact = np.concatenate(
        [b.faces.fill[row][b.faces.lettered[row] & b.faces.intact[row]] for b in open_]
    )
    fills = intact if len(intact) else fills
    fill = middle(fills, 0)
    earlier = np.concatenate(
        [b.faces.fill[:row][(b.faces.intact & b.faces.lettered)[:row]] for b in boards]
    )
    blanks = np.concatenate([b.blanks for b in boards] + [boards[0].ground[None]])
    if distance(fills, fill).max() > 1.5 * SAME:
        return Last.PLAYED
    blank, seen_before = _among(fill, blanks), _among(fill, earlier)
    painted = family(fill) != "neutral" and not blank
    if any((~b.faces.lettered[row] & ~b.faces.lost[row]).any() for b in open_):
        return Last.TYPED if not painted else Last.PLAYED if seen_before else Last.LIKELY_TYPED
    if painted:
        return Last.PLAYED
    if seen_before:
        # Some games leave a grey tile unfilled, just as a typed one is.
        return Last.LIKELY_PLAYED if blank else Last.PLAYED
    if any(family(tone) == "neutral" for tone in earlier):
        return Last.TYPED if blank else Last.LIKELY_TYPED
    if blank:
        return Last.TYPED if _outlined_apart(open_[0], row) else Last.LIKELY_TYPED
    return Last.PLAYED


def _among(tone: Floats, others: Floats) -> bool:
    return bool((distance(others, tone) < SAME).any())


def _outlined_apart(board: Sighting, row: int) -> bool:
    """Whether a row's outlines are stronger than those of the empty row under it."""
    outlines = middle(board.faces.outline, 1)
    return bool(row + 1 < board.rows and outlines[row] > 1.3 * outlines[row + 1])


def may_hide_above(board: Sighting) -> bool:
    """Whether the board lacks a row, and its top is where something could be hiding one."""
    extent = board.extent
    if board.rows >= USUAL_ROWS or (extent.cut_below and board.rows == len(board.legible)):
        return False
    if board.is_squashed(board.rows):  # so its rows cannot be counted
        return False
    # A plain dialog looks like no row at all, but hardly a game has fewer than five.
    stunted = board.used < board.rows < USUAL_ROWS - 1 and extent.clear_below
    return stunted or not extent.clear_above or not board.faces.intact[0].any()


def may_hide_below(board: Sighting) -> bool:
    """Whether a row after the last with letters may have been played."""
    faces, row = board.faces, board.used
    if row == board.rows:
        return row < USUAL_ROWS and not board.extent.cut_below
    painted = [family(fill) != "neutral" for fill in faces.fill[row]]
    if faces.lost[row].any() and (faces.intact[row] & (board.legible[row] | painted)).any():
        return True  # a little of it shows beside whatever covers the rest
    played = faces.fill[:row][faces.intact[:row] & faces.lettered[:row]]
    like_played = [
        _among(fill, played) and not _among(fill, board.ground[None]) for fill in faces.fill[row]
    ]
    if faces.intact[row].mean() >= 0.6 and faces.lost[row].mean() < 0.6:
        # The tiles are in plain sight, but their letters may have been painted out.
        return bool(np.logical_and(like_played, painted).any())
    return any(like_played) or (row + 1 < board.rows and faces.intact[row].mean() < 0.2)
