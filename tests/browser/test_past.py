"""Past answers in the browser: fetched from a stand-in for the NYT, won, and imported."""

import re
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.harness import axe_violations
from tests.browser.sites import ANSWERS, LAUNCH, answer_of


def days_ago(*counts):
    return [str(date.today() - timedelta(count)) for count in counts]


def known(browser):
    return browser.inside.evaluate("import('/past/store.js').then((store) => store.pastAnswers())")


@pytest.fixture
def endpoint(browser):
    """The days that the background script asks for. All but the last three are stored already."""
    earlier = days_ago(*range(4, (date.today() - LAUNCH).days + 1))
    past = {"version": 1, "answers": dict.fromkeys(earlier, "cigar")}
    browser.inside.evaluate("(past) => chrome.storage.local.set({ 'past answers': past })", past)
    asked = []

    def answer(route):
        asked.append(route.request.url[-15:-5])
        if endpoint.redirects:
            return route.fulfill(status=302, headers={"location": f"{date.today()}.json"})
        return route.fulfill(body=answer_of(route.request.url, "rebut")[1])

    endpoint = SimpleNamespace(asked=asked, redirects=False)
    browser.context.route(re.compile(ANSWERS), answer)
    yield endpoint
    browser.context.unroute(re.compile(ANSWERS))


def test_one_button_fetches_the_missing_days(browser, endpoint):
    page = browser.own_page("options")
    expect(page.get_by_text("Known here")).to_be_visible()
    assert endpoint.asked == []
    page.get_by_role("button", name="Fetch from the NYT").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert axe_violations(page) == []
    expect(page.get_by_role("button", name="Fetch from the NYT")).to_be_disabled()
    assert endpoint.asked == days_ago(1, 2, 3)
    assert [known(browser)[day] for day in days_ago(1, 4)] == ["rebut", "cigar"]
    assert "rebut" not in page.content().lower()


def test_a_redirect_is_not_followed(browser, endpoint):
    endpoint.redirects = True
    page = browser.own_page("options")
    page.get_by_role("button", name="Fetch from the NYT").click()
    expect(page.get_by_text("The NYT answered with a redirect")).to_be_visible()
    assert endpoint.asked == days_ago(1)


def test_the_panel_offers_them_once(browser, endpoint, stand_in):
    tab = stand_in(help=False)
    tab.press("Fetch them")
    tab.wait_until(lambda: len(endpoint.asked) == 3)
    again = stand_in(help=False)
    expect(again.status).to_contain_text("Pick a hint")
    expect(again.button("Fetch them")).to_have_count(0)


def test_a_won_game_adds_its_day_which_travels_with_requests(browser, requests, stand_in):
    tab = stand_in(help=False)
    player.guess(tab, "frame")
    tab.wait_until(lambda: known(browser) == {str(date.today()): "frame"})
    tab.open_review()
    tab.wait_until(lambda: any(each.get("history") == known(browser) for each in requests))


def test_a_file_is_imported_once_its_dates_are_clear_and_agree(browser, tmp_path):
    page = browser.own_page("options")

    def choose(text):
        (tmp_path / "answers.csv").write_text(text, encoding="utf-16")
        page.locator(".past input[type=file]").set_input_files(tmp_path / "answers.csv")

    choose("date;word\n01/02/2026;CIGAR\n03/02/2026;rebut\n")
    page.get_by_role("button", name="The day").click()
    expect(page.get_by_text("Added 2 days")).to_be_visible()
    choose("2026-02-01,sissy\n2026-02-02,humph\n")
    expect(page.get_by_text("another answer for 1 known day")).to_be_visible()
    assert known(browser) == {"2026-02-01": "cigar", "2026-02-03": "rebut"}
    page.get_by_role("button", name="Take the file’s words").click()
    expect(page.get_by_text("Added 1 day. Replaced 1.")).to_be_visible()
    assert known(browser)["2026-02-01"] == "sissy"
