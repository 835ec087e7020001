from datetime import date

import pytest
from playwright.sync_api import expect, sync_playwright

from hintsmith.lab.benchmark import play_all
from hintsmith.lab.player import Player
from hintsmith.lab.tree_page import tree_page
from hintsmith.lab.trees import grow_tree
from hintsmith.library.options import open_position
from hintsmith.strategies.registry import named_strategy
from hintsmith.strategies.strategy import Tuning
from tests.browser.harness import chromium_path

NAME = "<i>$first</i>"


@pytest.fixture
def page(tmp_path):
    start = open_position(words=["bight", "fight", "light", "might", "sonic"], turns=3)
    player = Player(start, named_strategy(NAME, Tuning(), {NAME: lambda turn: turn.candidates[0]}))
    games = play_all(player, start.candidates)
    file = tmp_path / "tree.html"
    file.write_text(tree_page(grow_tree(player, games), games, start.game, date.today()), "utf-8")
    with sync_playwright() as playwright:
        path = chromium_path()
        where = {"executable_path": path} if path else {"channel": "chromium"}
        page = playwright.chromium.launch(**where).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        yield page
        assert requests == [file.as_uri()]


def test_clicking_through(page):
    status = page.get_by_role("status")
    expect(page.locator("h1")).to_have_text(f"{NAME} on custom")
    expect(status).to_contain_text("Play BIGHT")
    page.get_by_role("button", name="BIGHT grey green green green green").click()
    expect(page.locator("#answers")).to_have_text("3 answers left: FIGHT, LIGHT, MIGHT.")
    page.locator("[data-pattern=GGGGG]").click()
    expect(status).to_have_text("Won in 2.")
    page.get_by_role("button", name="Back").click()
    expect(status).to_contain_text("Play FIGHT")
    # The last leads where the page already is, and must still clear the error.
    steps = (("might", "without a win"), ("Sonic", "Won in 2"), ("x", "is not"), ("sonic", "Won"))
    for typed, said in steps:
        page.get_by_label("Show the game for").fill(typed)
        page.keyboard.press("Enter")
        expect(status).to_contain_text(said)
