"""Pages that only look like a board get no hints."""

import string

import pytest

from tests.browser.general.adapter import Watched
from tests.browser.general.clones import Static

STYLE = """<style>
td { width: 40px; height: 40px; border: 1px solid #888; text-align: center; position: relative }
sup { position: absolute; top: 0; left: 0; font-size: 9px }
button, input, u { display: inline-block; width: 36px; height: 40px; margin: 2px }
u { border-bottom: 2px solid }
</style>"""
KEYBOARD = "<p>" + "".join(f"<button>{letter}</button>" for letter in string.ascii_uppercase)
CELLS = {
    ".": "<td>",
    "#": "<td style='background: #000'>",
    "+": "<td style='background: #6a6'>",
    "^": "<td><sup>1</sup>",
}


def table(*lines):
    rows = ("".join(CELLS.get(cell, f"<td>{cell}") for cell in line) for line in lines)
    return "<table>" + "".join(f"<tr>{row}" for row in rows) + "</table>"


def coloured(word):
    return "".join(
        f"<td style='background: {('#6a6', '#cb5')[n % 2]}'>{x}" for n, x in enumerate(word)
    )


DAYS = [[str(day) if 0 < day < 31 else "." for day in range(n, n + 7)] for n in range(-2, 33, 7)]
LOOKALIKES = {
    "calendar": table("SMTWTFS", *DAYS),
    "crossword": table("#^^^^", "^....", "^....", "^....", "^...#") + KEYBOARD,
    "crossword without numbers": table("#....", ".....", ".....", ".....", "....#") + KEYBOARD,
    "crossword, one black square": table("#....", ".....", ".....", ".....", ".....") + KEYBOARD,
    "crossword being solved": table("CAT..", "A....", "B.E..", ".....", ".....") + KEYBOARD,
    "word search": table("QWERT", "CATSX", "DOGZA", "PLMOK", "BIRDY", "TTREE"),
    "sudoku": table("53..7.", "6..195", ".98...", "8...6.", "4..8.3", "7...2.", "......"),
    "noughts and crosses": table("XOX", "...", "..."),
    "chessboard": table(*[".#" * 4, "#." * 4] * 4),
    "activity chart": table("+..+.", "..+..", "++...", ".....", "..+.+", "....."),
    "hangman": "<u></u>" * 6 + KEYBOARD,
    "hangman in boxes": table(".A..A.") + KEYBOARD,
    "one-time code": "<input maxlength=1>" * 6,
    "logo": f"<title>Lexy</title><table><tr>{coloured('LEXY')}</table><input>{KEYBOARD}",
    "keyboard alone": "<table>"
    + "".join(f"<tr>{coloured(string.ascii_uppercase[n : n + 5])}" for n in range(0, 25, 5)),
    "hidden board": f"<div style='opacity: 0'>{table(*['.....'] * 6)}</div>{KEYBOARD}",
}


@pytest.mark.parametrize("name", LOOKALIKES)
def test_a_lookalike_is_declined(browser, name):
    game = Watched(browser, Static(STYLE + LOOKALIKES[name]))
    assert game.page.evaluate("reading") == {"state": "absent"}


def test_a_board_in_the_same_markup_is_not(browser):
    game = Watched(browser, Static(STYLE + table(*["....."] * 6) + KEYBOARD))
    assert game.page.evaluate("reading.state") == "ready"


def test_two_boards_at_once_are_not_read_as_one(browser):
    boards = f"<div style='display: flex; gap: 20px'>{table(*['.....'] * 7) * 2}</div>"
    reading = Watched(browser, Static(STYLE + boards + KEYBOARD)).until("true")
    assert reading["board"]["boards"] == 2


def test_two_boards_of_different_shapes_are_declined(browser):
    boards = table(*["....."] * 7) + table(*["......"] * 6)
    page = Static(f"{STYLE}<div style='display: flex; gap: 20px'>{boards}</div>{KEYBOARD}")
    assert "several boards" in Watched(browser, page).until("true")["why"]


def test_a_played_row_that_is_out_of_line_is_not_overlooked(browser):
    board = table(*["....."] * 5).replace("<table>", f"<table><tr>{coloured('LATER')}<td>12")
    reading = Watched(browser, Static(STYLE + board + KEYBOARD)).until("true")
    assert reading["state"] == "unsure"
