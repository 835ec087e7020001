"""A match in the panel."""

from playwright.sync_api import expect

from tests.browser.harness import Tab, axe_violations

# A page of four boards that is nothing but its reading.
MATCH = """async (rows) => {
    document.body.innerHTML = "<main></main>";
    const dock = document.querySelector("main");
    const board = { rows, typed: "", length: 5, turns: 9, boards: 4 };
    const page = {
        read: () => ({ state: "ready", board }),
        watch: () => () => {},
        type: async (word) => Boolean((board.typed = word)),
        words: async () => null,
        puzzle: () => ({ game: "classic" }),
        layout: () => ({ board: dock, keyboard: null, dock }),
        theme: () => ({ dark: false, contrast: false }),
    };
    const { askBackground } = await import("/link/relay.js");
    (await import("/panel/panel.js")).mountPanel({ page, ask: askBackground });
}"""


def match_of(browser, *rows):
    tab = Tab(browser.context.new_page(), None)
    tab.page.goto(f"{browser.origin}/manifest.json")
    tab.page.evaluate(MATCH, rows)
    return tab


def test_a_match_shows_how_each_board_stands(browser):
    tab = match_of(browser, ["later", ["GGGGG", "BYBYY", "BBBBB", "?"]])
    boards = tab.panel.get_by_role("list").get_by_role("listitem")
    for board, name in [(1, "solved"), (2, "47 words left"), (4, "not open yet")]:
        expect(boards.nth(board - 1)).to_have_accessible_name(f"Board {board}: {name}")
    tab.hint("Third")
    expect(tab.panel.locator("[aria-current]")).to_have_text("247")
    assert axe_violations(tab.page, "#hintsmith") == []

    sheet = tab.open_sheet("Words left")
    expect(sheet).to_contain_text("47 likely")
    sheet.get_by_label("Board").select_option("Board 3")
    expect(sheet).not_to_contain_text("47 likely")
    tab.open_sheet("Board").get_by_role("button", name="L, not in the word").click()
    expect(sheet.get_by_role("button", name="L, elsewhere")).to_be_visible()
    expect(boards.nth(1)).to_have_text("247")


def test_a_finished_match_is_reviewed(browser):
    tab = match_of(
        browser,
        ["later", ["GGGGG", "GGBGG", "BGGGG", "BGGGG"]],
        ["layer", [None, "GGGGG", "BGBGG", "BGBGG"]],
        ["water", [None, None, "GGGGG", "BGGGG"]],
        ["cater", [None, None, None, "GGGGG"]],
    )
    expect(tab.status).to_contain_text("All 4 solved in 4")
    expect(tab.open_review().get_by_role("listitem").nth(2)).to_contain_text("Solved board 3")
