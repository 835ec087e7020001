"""The released extension works with today's helper, and today's opens what the released one stored.

These belong with tests/released/, and stay for good; they are here for the browser's fixtures.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.harness import EXTENSION, launch
from tests.browser.sites import DAILY, StandIn
from tests.released.asked import own_words
from tests.released.doors import STORED, unpack_release


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return unpack_release(tmp_path_factory.mktemp("release"), "extension") / "extension"


@pytest.fixture(scope="module")
def chromium(request, release):
    with launch(release if request.param == "released" else EXTENSION) as launched:
        yield launched


def press(tab, name):
    tab.panel.get_by_role("button", name=name).first.click()


@pytest.mark.parametrize("chromium", ["released"], indirect=True)
def test_a_game_is_won_by_clicking(browser, stand_in):
    browser.set_options(guard=False)
    tab = stand_in(help=False)
    for number, (name, word) in enumerate(player.FRAME_GAME[:3], 1):
        press(tab, name)
        player.expect_row(tab, number, word)
        player.submit(tab, number)
    player.guess(tab, "grape", "brave", first=4)
    press(tab, "Best")
    player.expect_row(tab, 6, "frame")
    player.submit(tab, 6)
    press(tab, "Review")
    expect(tab.panel).to_contain_text("SONIC", ignore_case=True)


# That the release passes too shows that the records are in its form.
@pytest.mark.parametrize("chromium", ["released", "today's"], indirect=True)
def test_what_the_release_stored_opens_whole(browser, requests):
    stored = json.loads((STORED / "browser.json").read_text())
    stored["options"]["port"] = browser.stored()["options"]["port"]
    browser.inside.evaluate("(stored) => chrome.storage.local.set(stored)", stored)

    tab = player.start(browser.open(StandIn(help=False), DAILY.replace("index.html", "2026-08-01")))
    expect(tab.panel.get_by_role("button", name="First")).to_be_hidden()
    tab.page.locator("#hintsmith").get_by_role("button", name="Show").click()
    expect(tab.panel).to_contain_text("mine.csv")
    expect(tab.panel.get_by_role("button", name="Best")).to_be_visible()
    expect(tab.panel.get_by_role("button", name="Second")).to_be_hidden()
    player.guess(tab, "crane")
    tab.wait_until(lambda: any(each.get("rows") and each.get("strategy") for each in requests))
    best = next(each for each in requests if each.get("rows") and each.get("strategy"))
    wanted = {"hard": True, "past_answers": False, "lang": "en", "rejected": ["brake"]}
    assert best.items() >= {**wanted, "strategy": "entropy"}.items()
    assert any(each.get("opening") == ["crane"] for each in requests)
    digest = own_words(["brake", "crane", "frame"], [], [5, 1, 2])["digest"]
    assert best["words"]["digest"] == digest

    player.guess(tab, "frame", first=2)
    press(tab, "Review")
    tab.wait_until(lambda: any(each.get("type") == "review" for each in requests))
    assert next(each for each in requests if each.get("type") == "review")["hints"] == [2]

    options = browser.own_page("options")
    for label, on in (("Spoiler guard", False), ("Check before", True), ("shortcuts", False)):
        expect(options.get_by_label(label)).to_be_checked(checked=on)
