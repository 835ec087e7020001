"""The way from the panel to the helper, and each way in which it can fail."""

import threading

import pytest
from playwright.sync_api import expect

from tests.browser.fakes import relay_to
from tests.browser.player import erase, expect_row, guess
from tests.browser.processes import Helper, free_port
from tests.browser.sites import NYT, nyt_words


def test_the_helper_may_start_late_and_restart(browser, stand_in, tmp_path):
    late = Helper(tmp_path, free_port())
    browser.set_options(port=late.port)
    browser.context.grant_permissions(["clipboard-read", "clipboard-write"], origin=NYT)
    tab = stand_in()
    expect(tab.status).to_contain_text("The helper is not running")
    tab.press("Copy")
    expect(tab.button("Copied")).to_be_visible()
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"hintsmith serve --port {late.port}"

    with late:
        assert tab.hint("First") == "later"
    with late:  # It has forgotten the page's words.
        guess(tab, "later")
        assert tab.hint("Second") == "sonic"


def test_the_background_script_may_stop(browser, stand_in):
    tab = stand_in()
    tab.hint("Best")
    erase(tab)
    tab.wait_until(lambda: browser.stop_background() or not browser.background_runs())
    guess(tab, "later")
    assert tab.hint("Second") == "sonic"


def test_hints_are_asked_ahead_and_the_words_travel_once(requests, stand_in):
    tab = stand_in(words=[word for word in nyt_words() if word != "zymic"])
    guess(tab, "later")
    tab.wait_until(lambda: any(each["rows"] and each["kind"] == "nudge" for each in requests))
    asked = len(requests)
    assert tab.hint("Second") == "sonic"
    assert all(each["type"] == "word" for each in requests[asked:])  # Only its meaning.

    (words,) = [each["words"] for each in requests if "accepted" in each["words"]]
    assert (len(words["accepted"]), len(words["listed"])) == (14854, 2309)
    assert words["listed"] == sorted(words["listed"])


def test_a_reply_for_an_older_board_is_dropped(impostor, helper, stand_in):
    released = threading.Event()
    relay = relay_to(helper)
    impostor(lambda request: released.wait(20) and relay(request))
    tab = stand_in()
    tab.press("First")
    guess(tab, "sonic")
    released.set()
    tab.open_sheet("Words left").get_by_text("likely").wait_for()
    expect_row(tab, 2, "")
    expect(tab.status).to_contain_text("Pick a hint")


@pytest.mark.parametrize("word", ["late", "laters", "late↵", "<b>x</b>", ["later"], None], ids=str)
def test_only_one_row_of_letters_is_typed(impostor, stand_in, word):
    impostor(lambda _: {"word": word, "reason": "Trust me."})
    tab = stand_in(help=False)
    tab.press("First")
    expect(tab.status).to_contain_text("Another program may be on the helper’s port")
    expect_row(tab, 1, "")


def test_the_helper_s_text_stays_text(impostor, stand_in):
    impostor(lambda _: {"word": "later", "reason": "<img src=x>"})
    tab = stand_in(help=False)
    tab.hint("First")
    expect(tab.status).to_have_text("LATER <img src=x>")
    expect(tab.open_sheet("Words left")).to_contain_text("The reply made no sense")


@pytest.mark.parametrize(
    ("reply", "sentence"),
    [
        ({"error": {"code": "unknown_type"}}, "Update the helper"),
        ({"error": {"code": "unsupported_schema", "supported": 0}}, "Update the helper"),
        ({"error": {"code": "unsupported_schema", "supported": 2}}, "This extension is older"),
        ({"schema": 2}, "This extension is older"),
        ({"error": {"code": "new", "message": "Something new."}}, "Something new."),
        ("not JSON", "Another program"),
    ],
    ids=str,
)
def test_a_helper_that_does_not_fit_is_explained(impostor, stand_in, reply, sentence):
    impostor(lambda _: reply)
    expect(stand_in(help=False).status).to_contain_text(sentence)
