"""The NYT adapter: addresses, rows, word list, storage and typing."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_row, guess, start
from tests.browser.sites import NYT, StandIn, nyt_words
from tests.support import cases


def on_adapter(browser, html, script):
    """Run the adapter on a fragment, in a page of the extension's."""
    page = browser.context.new_page()
    page.goto(f"{browser.origin}/manifest.json")
    return page.evaluate(
        f"""async (html) => {{
            document.body.innerHTML = html;
            const page = (await import("/adapters/nyt/index.js")).nytPage();
            return {script};
        }}""",
        html,
    )


def last_request(tab, requests):
    tab.hint("Second")
    return requests[-1]


@pytest.mark.parametrize("case", cases("url_match"))
def test_url_cases(browser, case):
    tab = browser.open(StandIn(), case["input"]["url"])
    expect(tab.panel).to_be_visible(visible=case["expected"]["active"])


@pytest.mark.parametrize("case", cases("board_html"))
def test_board_cases(browser, case):
    rows = on_adapter(browser, case["input"]["html"], "page.read().board.rows")
    assert rows == case["expected"]["rows"]


def test_an_unknown_tile_state_is_not_guessed_at(browser):
    html = '<div aria-label="Row 1">' + '<p data-testid="tile" data-state="warm">a</p>' * 5
    assert on_adapter(browser, html, "page.read().state") == "unsure"


def test_a_full_row_first_seen_between_changes_is_looked_at_again(browser):
    html = '<div aria-label="Row 1">' + '<p data-testid="tile" data-state="tbd">a</p>' * 5
    # As in a panel that is not ready for the first notice, and reads by itself afterwards.
    states = """new Promise((done) => {
        const states = [];
        function read() {
            states.push(page.read().state);
            if (states.includes("ready")) done(states);
        }
        page.watch(() => (states.length ? read() : setTimeout(read)));
        setTimeout(done, 10_000, states);
    })"""
    seen = on_adapter(browser, html, states)
    assert (seen[0], seen[-1]) == ("revealing", "ready")


def test_the_archive_s_calendar_gets_no_panel(browser):
    calendar = browser.open(StandIn(), f"{NYT}/games/wordle/archive")
    expect(browser.open(StandIn(), f"{NYT}/games/wordle").panel).to_be_visible()
    expect(calendar.panel).to_be_hidden()


def test_the_page_s_own_words_decide_the_hint(stand_in):
    tab = stand_in(words=[word for word in nyt_words() if word != "later"])
    assert "4821" not in tab.page.evaluate("[...document.scripts].map((each) => each.src).join()")
    assert tab.hint("First") == "alter"


def test_a_list_without_a_tail_keeps_the_embedded_answers(stand_in):
    tab = stand_in(words=sorted(word for word in nyt_words() if word != "later"))
    assert tab.hint("First") == "alter"


def test_the_embedded_list_is_the_fallback_until_the_page_s_arrives(stand_in):
    tab = stand_in(words=[])
    expect(tab.panel).to_contain_text("the built-in one is in use")
    assert tab.hint("First") == "later"

    tab.site.words = [word for word in nyt_words() if word != "later"]
    tab.page.add_script_tag(url=f"{NYT}/games-assets/v2/late/4821.9f3c1e.js")
    expect(tab.panel).not_to_contain_text("built-in")
    assert tab.hint("First") == "alter"


def test_on_screen_keys_are_clicked_when_key_events_are_ignored(stand_in):
    tab = stand_in(onscreen_only=True)
    tab.page.locator("[data-key=q]").click()
    tab.press("First")
    expect_row(tab, 1, "later")
    tab.press("Second")
    expect_row(tab, 1, "sonic")


@pytest.mark.parametrize("storage", [2024, 2026])
def test_hard_mode_is_read_from_either_storage(stand_in, storage):
    tab = stand_in(hard=True, storage=storage)
    guess(tab, "later")
    word = tab.hint("Second")
    assert set("aer") <= set(word)
    expect(tab.status).to_contain_text("hard mode", ignore_case=True)


def test_stale_storage_does_not_decide_mode_or_date(requests, stand_in):
    tab = stand_in()
    game = {"boardState": ["later"], "currentRowIndex": 1}
    old = {"printDate": "2026-01-05", "timestamp": 2e9, "data": {**game, "hardMode": True}}
    stale = {
        "games-state-wordleV2/1234": json.dumps({"states": [old, None]}),
        "games-state-wordleV2/5678": "{damaged",
        "nyt-wordle-moogle/ANON": json.dumps({"game": game, "settings": {"hardMode": True}}),
    }
    tab.page.evaluate("(stale) => { Object.assign(localStorage, stale) }", stale)
    guess(tab, "later")
    request = last_request(tab, requests)
    assert (request["hard"], request["date"]) == (False, datetime.date.today().isoformat())


def test_an_archive_puzzle_has_the_date_of_its_address(requests, stand_in):
    request = last_request(stand_in(f"{NYT}/games/wordle/2023-03-14"), requests)
    assert (request["game"], request["date"]) == ("nyt", "2023-03-14")


@pytest.mark.parametrize("answer", ["fish", "problem"])
def test_a_puzzle_made_by_a_player_has_its_own_length(browser, answer):
    tab = start(browser.open(StandIn(answer=answer), f"{NYT}/games/create/wordle/a1b2"))
    word = tab.hint("First")
    assert len(word) == len(answer)
    expect_row(tab, 1, word)
