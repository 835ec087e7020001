"""Every sentence of the panel and the options is true for as long as it shows."""

import threading

from playwright.sync_api import expect

from tests.browser.fakes import relay_to
from tests.browser.player import erase, expect_row, guess
from tests.browser.processes import Helper, free_port
from tests.browser.sites import StandIn

ASKS = "may give the answer away"


def test_a_late_reply_leaves_the_player_s_word_alone(impostor, helper, stand_in):
    released, relay = threading.Event(), relay_to(helper)
    impostor(lambda request: released.wait(20) and relay(request))
    tab = stand_in(help=False)
    tab.press("First")
    tab.page.keyboard.type("cra")
    released.set()
    expect(tab.status).to_contain_text("It was not typed")
    expect_row(tab, 1, "cra")
    tab.press("First")
    expect_row(tab, 1, "later")


def test_no_run_of_presses_passes_the_guard(stand_in):
    tab = stand_in(answer="sushi", help=False)
    guess(tab, "stern", "aloud", "chimp")
    # In the page, so that a busy machine cannot turn the run into pauses.
    run = """async (button) => {
        const status = button.getRootNode().querySelector("[role=status]");
        for (let since = 0; since < 4; since += /answer away/.test(status.innerText)) {
            button.click();
            await new Promise((done) => setTimeout(done, 60));
            if (/sushi|raw fish/i.test(status.innerText)) return "given away";
        }
    }"""
    for name in ("Nudge", "Third"):
        assert tab.button(name).evaluate(run) is None
    expect_row(tab, 4, "")
    tab.panel.locator(".confirm").click()
    expect_row(tab, 4, "sushi")


def test_a_stopped_helper_is_told_of_until_it_is_back(browser, stand_in, tmp_path):
    late = Helper(tmp_path, free_port())
    browser.set_options(port=late.port, check=True)
    tab = stand_in(help=False)
    tab.page.keyboard.type("crane")
    expect(tab.status).to_contain_text("This guess was not checked.")
    expect(tab.open_sheet("Words left")).to_contain_text(f"hintsmith serve --port {late.port}")
    with late:
        expect(tab.status).to_contain_text("Checked: no slips.")
        expect(tab.panel.locator(".word").first).to_be_visible()
        expect(tab.panel).not_to_contain_text("not running")


def test_sentences_go_when_their_cause_does(browser):
    tab = browser.open(StandIn())
    tab.page.get_by_test_id("Play").click()
    tab.press("First")
    expect(tab.status).to_contain_text("Close the game’s dialog")
    tab.page.get_by_role("button", name="Close").click()
    expect(tab.status).to_contain_text("Pick a hint")

    tab.hint("First")
    erase(tab)
    expect(tab.status).to_contain_text("Pick a hint")
    browser.set_options(buttons=[])
    expect(tab.status).to_have_text("The hint buttons are switched off in the options.")


def test_no_built_in_list_is_claimed_for_a_language_without_one(browser):
    tab = browser.open(lambda _: ("text/html", "<p>No game."), "https://clone.example/")
    browser.activate(tab)
    tab.open_sheet("Settings").get_by_label("language").select_option("ru")
    tab.open_sheet("Board").get_by_label("A guess to add").fill("полет")
    tab.press("Add")
    expect(tab.status).to_contain_text("No word list in this language")
    assert "built-in" not in tab.markup()


def test_nudges_outlast_a_change_of_options_and_escape_closes_their_sheet(browser, stand_in):
    tab = stand_in(help=False)
    guess(tab, "later")
    first = tab.nudge()
    browser.set_options(buttons=["nudge"])
    expect(tab.button("First")).to_be_hidden()
    assert tab.nudge() != first
    sheet = tab.open_sheet("Earlier nudges")
    expect(sheet.get_by_role("listitem")).to_have_count(2)
    tab.page.keyboard.press("Escape")
    expect(sheet).to_be_hidden()


def test_first_follows_the_opening(browser, stand_in):
    browser.set_options(opening=["crane", "moist"])
    tab = stand_in(help=False)
    guess(tab, "crane")
    assert tab.hint("First") == "moist"


def test_the_options_say_saved_only_of_what_is_saved_and_will_be_used(browser):
    page = browser.own_page("options")
    saved, opening = page.locator("#saved"), page.get_by_role("textbox", name="Opening")
    opening.fill("crnae moist")
    expect(page.get_by_text("CRNAE is not in the English word list")).to_be_visible()
    expect(saved).to_have_text("Saved.")
    assert browser.stored()["options"]["opening"] == ["crnae", "moist"]

    opening.fill("cr4ne")
    page.get_by_label("Nudge").uncheck()
    expect(page.get_by_label("Nudge")).not_to_be_checked()
    expect(saved).to_have_text("Not saved: the opening.")


def test_the_strategies_stay_on_offer_while_the_helper_is_away(browser):
    entropy = browser.own_page("options").get_by_role("option", name="entropy", exact=True)
    expect(entropy).to_be_attached()
    browser.set_options(port=free_port())
    entropy.page.reload()
    expect(entropy.page.locator("#helper")).to_contain_text("not running")
    expect(entropy).to_be_attached()
