"""What the released versions stored in a browser opens whole.

The records were copied out of Chromium after playing with each release. Never change them.
"""

import json

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.sites import DAILY
from tests.released.asked import own_words
from tests.released.doors import STORED


def records(name):
    return json.loads((STORED / f"browser-{name}.json").read_text(encoding="utf-8"))


def restore(browser, release):
    stored = records(release)
    stored["options"]["port"] = browser.stored()["options"]["port"]
    browser.inside.evaluate("(stored) => chrome.storage.local.set(stored)", stored)


def archive(day):
    return DAILY.replace("index.html", day)


def exported(page, place):
    with page.expect_download() as download:
        page.locator(place).get_by_role("button", name="Export", exact=True).click()
    return json.loads(download.value.path().read_bytes())


def expect_games(page, stored):
    """Every field of every stored game comes out again in the journal's export."""
    games = {each["game"]["id"]: each["game"] for each in stored.values() if "game" in each}
    expect(page.locator(".games li")).to_have_count(len(games))
    for game in exported(page, ".keeping")["games"]:
        assert game.items() >= games.pop(game["id"]).items()
    assert games == {}


def test_options_site_settings_word_file_and_hints_of_0a8a51d(browser, requests, stand_in):
    restore(browser, "0a8a51d")
    tab = stand_in(archive("2026-08-01"), help=False)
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
    expect(tab.open_review()).to_contain_text("help on 1 row")
    assert next(each for each in requests if each.get("type") == "review")["hints"] == [2]

    options = browser.own_page("options")
    for label, on in (("Spoiler guard", False), ("Check before", True), ("shortcuts", False)):
        expect(options.get_by_label(label)).to_be_checked(checked=on)


def test_journal_past_answers_and_puzzles_of_605c334(browser, requests, stand_in):
    restore(browser, "605c334")
    assert exported(browser.own_page("options"), ".past")["answers"] == {
        "2026-02-01": "cigar",
        "2026-02-03": "rebut",
        "2026-08-01": "frame",
        "2026-08-02": "grace",
        "2026-08-03": "brave",
    }
    # One had a hint, one ended in hard mode, and one was deleted from the journal.
    for day, words, played in (
        ("2026-08-01", ["later", "sonic", "frame"], (False, [2])),
        ("2026-08-02", ["crane", "grace"], (True, [])),
        ("2026-08-03", ["brave"], (False, [])),
    ):
        requests.clear()
        tab = stand_in(archive(day), help=False, answer=words[-1])
        player.guess(tab, *words)
        expect(tab.open_review()).to_contain_text(f"Solved in {len(words)}")
        review = next(each for each in requests if each["type"] == "review")
        assert (review["hard"], review["hints"]) == played
    journal = browser.own_page("journal")
    expect(journal.locator(".games li").nth(1)).to_contain_text("1 Aug 2026 · 3/6 · score 79")
    expect_games(journal, records("605c334"))
