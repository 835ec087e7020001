"""At any size and in any state, the game stays readable and within reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import axe_violations

SIZES = [(320, 568), (375, 667), (568, 320), (667, 375), (900, 700), (1366, 768)]
MEASURE = """() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    const buttons = "#play button:not([hidden], [data-screenshot])";  // those are Solve's
    const parts = document.querySelectorAll(`nav a, ${buttons}, .row .tile`);
    for (const part of parts) {
        part.scrollIntoView({ block: "nearest" });
        document.querySelector("#boards").scrollLeft = 0;
        const { x, y, width, height } = part.getBoundingClientRect();
        const letters = parseFloat(getComputedStyle(part).fontSize);
        const hit = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        if (x + width > part.closest("#boards, body").getBoundingClientRect().right + 1)
            faults.push("cut off at the side");
        if (!hit) faults.push(`covered: ${part.outerHTML}`);
        const inUse = part.matches(".current .tile, .tile[data-mark]");
        if (inUse && (Math.min(width, height) < 24 || letters < 15))
            faults.push(`a tile of ${width} by ${height}`);
    }
    const { width, height } = document.querySelector(".tile").getBoundingClientRect();
    return { faults: [...new Set(faults)], tile: [width, height], parts: parts.length };
}"""
CUT_OFF = (
    "(nodes) => nodes.filter((n) => n.scrollWidth > n.clientWidth + 1).map((n) => n.textContent)"
)
LOOKS = """(tiles) => tiles.map(getComputedStyle).map(
    ({ backgroundColor, borderRadius }) => [backgroundColor, borderRadius === "99px"],
)"""


@pytest.mark.parametrize("query", ["", "game=pokemon", "length=11", "boards=4"])
def test_no_sheet_covers_or_shrinks_the_game(visit, query):
    tab = visit(f"?seed=1&{query}")
    tab.hint("First")
    tab.enter()

    def tiles():
        for width, height in SIZES:
            tab.page.set_viewport_size({"width": width, "height": height})
            found = tab.page.evaluate(MEASURE)
            assert (found["faults"], found["parts"] > 50) == ([], True), (width, height)
            yield found["tile"]

    before = list(tiles())
    for sheet, sight in (("Words left", "button"), ("Settings", "input")):
        tab.open_sheet(sheet).locator(sight).first.wait_for()
        assert list(tiles()) == before


@pytest.mark.parametrize(("scheme", "query"), [("light", ""), ("dark", "?contrast=1")])
def test_axe_finds_nothing(visit, scheme, query):
    tab = visit(f"{query}#solve")
    tab.page.emulate_media(color_scheme=scheme)
    tab.copy("later", "BYBGY")
    tab.copy("lemon", "GBBBB")
    tab.type("crane")
    tab.page.locator(".suspect").first.wait_for()
    assert axe_violations(tab.page) == []
    tab.page.locator("#setup").tap()
    assert axe_violations(tab.page) == []
    tab.tap("Cancel")
    tab.go("Help")
    assert axe_violations(tab.page) == []


def test_the_first_screen_says_what_to_do_until_a_row_is_entered(visit):
    tab = visit("#solve")
    tab.page.set_viewport_size({"width": 320, "height": 568})
    welcome = tab.page.get_by_role("heading", name="Hints for your Wordle")
    expect(welcome).to_be_in_viewport()
    expect(tab.button("Best")).to_be_in_viewport(ratio=1)
    keys = tab.page.locator("#keyboard").bounding_box()
    tab.copy("adeiu", "YBBYB")
    expect(tab.line).to_contain_text("not in the word list")
    assert tab.page.locator("#keyboard").bounding_box() == keys
    tab.begin(lambda: tab.tap("New game"))
    expect(welcome).to_be_hidden()


def test_twice_the_text_size_cuts_nothing_off(visit):
    tab = visit("#solve")
    tab.page.set_viewport_size({"width": 320, "height": 568})
    tab.copy("later", "BYBYY")
    size = "(node) => parseFloat(getComputedStyle(node).fontSize)"
    texts = [tab.line, tab.status, tab.page.locator("nav a").first]
    before = [text.evaluate(size) for text in texts]
    tab.page.add_style_tag(content=":root { font-size: 200% }")
    assert [text.evaluate(size) / 2 for text in texts] == pytest.approx(before)
    for view in ("Solve", "Review", "Journal", "Help"):
        tab.go(view)
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 320, view
        assert tab.page.locator("nav a, button:visible").evaluate_all(CUT_OFF) == []


def test_enter_is_in_sight_under_a_long_alphabet_on_its_side(visit):
    tab = visit("?seed=1&game=pokemon")
    tab.page.set_viewport_size({"width": 568, "height": 320})
    tab.panel.wait_for()
    expect(tab.page.locator("[data-at=Enter]")).to_be_in_viewport(ratio=1)


def test_tiles_look_alike_on_the_board_in_the_review_and_in_the_journal(visit):
    tab = visit("#solve")
    tab.copy("later", "BYBYY")
    tab.copy("frame", "GGGGG")
    board = tab.played.locator(".tile").evaluate_all(LOOKS)
    review = tab.open_review().get_by_role("group", name="This game").locator(".tile")
    expect(review).to_have_count(10)
    assert review.evaluate_all(LOOKS) == board
    tab.page.keyboard.press("Escape")
    tab.page.get_by_role("link", name="Kept in your journal").tap()
    expect(tab.page.locator(".games .tile")).to_have_count(10)
    assert tab.page.locator(".games .tile").evaluate_all(LOOKS) == board
