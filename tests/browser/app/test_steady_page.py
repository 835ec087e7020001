"""Our own page is steady under the finger."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.steady import Game, check_every_control, double_click, each_control

CHANGES_ROW = {"First", "Second", "Third", "Best", "word", "key", "Undo", "New game"}


@pytest.mark.parametrize("view", ["Solve", "Practice"])
def test_every_control(visit, view):
    tab = visit(f"#{view.lower()}")
    tab.panel.wait_for()
    page = tab.page
    game = Game(
        tab,
        lambda: "".join(tab.current.all_text_contents()).lower(),
        tab.line.filter(has_text="A guess has 5 letters"),
        CHANGES_ROW - {"key"},
    )
    sheet = tab.panel.locator(".sheet")

    def back():
        """To the game, from wherever a control led."""
        if tab.dialog.count():
            page.keyboard.press("Escape")
        if page.evaluate("location.hash") != f"#{view.lower()}":
            page.get_by_role("navigation").get_by_role("link", name=view).click()
        tab.button("Best").wait_for()

    def showing(name, sight):
        def arrange():
            if not sheet.locator(sight).first.is_visible():
                tab.button(name).click()
                sheet.locator(sight).first.wait_for()

        return arrange

    tried = check_every_control(game, page.locator(".toolbar"), back=back)
    assert tried >= {"Hard", "New game"}
    if view == "Practice":
        return  # The rest is the same in both.
    tried |= check_every_control(game, page.locator("nav"), back=back, keyboard=False)
    tried |= check_every_control(game, page.locator("#keyboard, .hints, .tabs"), keyboard=False)
    tried |= check_every_control(game, sheet, showing("Settings", "input"))
    tried |= check_every_control(game, sheet, showing("Words left", ".word"), keyboard=False)
    assert tried >= {*CHANGES_ROW, "Journal", "Everyday words only"}


def test_a_dialog_s_buttons_act_once(visit):
    tab = visit("#solve")

    def arrange():
        if not tab.dialog.count():
            tab.page.locator("#setup").click()

    for name, control in each_control(tab.dialog.locator(".actions"), arrange):
        double_click(tab.page, name, control)
        expect(tab.dialog).to_have_count(0)
    expect(tab.current).to_have_text("")


def test_two_quick_taps_count_on_keys_and_tiles_and_nowhere_else(visit):
    tab = visit("#solve")
    tab.copy("later", "BYBYY")

    devtools = tab.page.context.new_cdp_session(tab.page)

    def double_tap(control):
        """With times of its own, so that a busy machine does not make two single taps of it."""
        box, start = control.bounding_box(), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for step, (kind, points) in enumerate([("touchStart", [point]), ("touchEnd", [])] * 2):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + 0.05 * step}
            devtools.send("Input.dispatchTouchEvent", touch)

    double_tap(tab.page.locator("#undo"))
    expect(tab.current).to_have_text("LATER")
    double_tap(tab.current.locator(".tile").first)
    expect(tab.current.locator(".tile").first).to_have_attribute("data-mark", "G")
    double_tap(tab.page.get_by_role("button", name="Backspace"))
    expect(tab.current).to_have_text("LAT")


def test_after_undo_by_keyboard_enter_plays_the_row_again(visit):
    tab = visit("#solve")
    tab.copy("later", "BYBYY")
    tab.page.locator("#undo").press("Enter")
    expect(tab.played).to_have_count(0)
    tab.page.keyboard.press("Enter")
    expect(tab.played).to_have_count(1)


@pytest.mark.parametrize("size", [(320, 568), (390, 664)], ids=str)
def test_best_s_reason_and_the_way_to_more_are_on_the_screen(visit, size):
    tab = visit("?seed=1")
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.enter("adieu")
    tab.hint("Best")
    assert tab.page.evaluate("scrollY") == 0
    for part in (tab.status, tab.button("Words left"), tab.button("Settings")):
        expect(part).to_be_in_viewport(ratio=1)
