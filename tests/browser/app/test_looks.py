"""At any size and in any state, the game stays readable and within reach."""

import pytest

from tests.browser.harness import axe_violations

SIZES = [(320, 568), (375, 667), (568, 320), (667, 375), (900, 700), (1366, 768)]
MEASURE = """() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    const parts = document.querySelectorAll("nav a, #play button:not([hidden]), .row .tile");
    for (const part of parts) {
        part.scrollIntoView({ block: "nearest" });
        document.querySelector("#boards").scrollLeft = 0;
        const { x, y, width, height } = part.getBoundingClientRect();
        const letters = parseFloat(getComputedStyle(part).fontSize);
        const hit = part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        if (x + width > part.closest("#boards, body").getBoundingClientRect().right + 1)
            faults.push("cut off at the side");
        if (!hit) faults.push(`covered: ${part.outerHTML}`);
        if (part.matches(".tile") && (Math.min(width, height) < 24 || letters < 15))
            faults.push(`a tile of ${width} by ${height}`);
    }
    const { width, height } = document.querySelector(".tile").getBoundingClientRect();
    return { faults: [...new Set(faults)], tile: [width, height], parts: parts.length };
}"""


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
