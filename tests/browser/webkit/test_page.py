"""The built site's main jobs in real WebKit, as a player finds them: by role and visible text."""

import pytest

from tests.browser.builds import built, serving
from tests.browser.webkit.driver import ENTER, launch, until
from tests.screenshots.drawn import Look, Scene, draw

SAVED = "return navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture(scope="module")
def webkit():
    """The page after one visit, with its server gone: so every job here is also done offline."""
    with launch() as browser:
        with serving(built() / "site") as address:
            browser.open(address)
            browser.click("button", "Best")
            browser.expect("guesses to go")
            until(lambda: browser.run(SAVED), "the page to be saved")
        browser.reload()
        yield browser


def test_solve(webkit):
    webkit.click("link", "Solve")
    webkit.click("button", "Undo")
    webkit.type("later")
    for letter in "AER":
        webkit.click("button", f"{letter} not in the word")
        webkit.get("button", f"{letter} elsewhere")
    webkit.type(ENTER)
    webkit.expect("likely words left")
    webkit.click("button", "Second")
    webkit.expect("SONIC")


def test_practise_to_the_end_and_find_the_game_in_the_journal(webkit):
    webkit.click("link", "Practice")
    webkit.expect("Type a word")
    for number, word in enumerate(("qajaq", "xylyl", "immix", "fuffy", "zoppo"), 2):
        webkit.type(word + ENTER)
        webkit.expect(f"Guess {number} of 6")
    webkit.type("cwtch" + ENTER)
    webkit.expect("The word was")
    webkit.click("link", "Journal")
    webkit.expect("Games\n1\nWon\n0%")
    webkit.reload()
    webkit.expect("Games\n1\nWon\n0%")


def test_review(webkit):
    webkit.click("link", "Review")
    webkit.click("textbox", "Your guesses")
    webkit.type("later sonic frame")
    webkit.click("button", "Review")
    webkit.expect("Solved in 3")


def test_a_screenshot_gives_a_hint_for_row_four(webkit, tmp_path):
    draw(Scene(["later", "sonic", "brave"], ["frame"]), Look(tile=170)).save(tmp_path / "game.jpg")
    with serving(built() / "site") as address:  # the letter shapes come when they are first needed
        webkit.open(address)
        webkit.get("button", "Read a screenshot")
        webkit.choose_file("#pictures", tmp_path / "game.jpg")
        webkit.get("button", "V not in the word")
        webkit.click("button", "Best")
        webkit.expect("guesses to go")
