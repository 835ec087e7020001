"""A player's view of our own page."""

from playwright.sync_api import expect

from tests.browser.harness import Tab

KEPT = """async () => ({
    unsettled: JSON.parse(localStorage["hintsmith app unsettled"] ?? "{}").ids,
    ...(await (await import("./journal/store.js")).loadGames()),
    answers: await (await import("./past/store.js")).pastAnswers(),
})"""


class Phone(Tab):
    def __init__(self, page):
        super().__init__(page, None)
        self.line = page.locator("#status")
        self.current = page.locator(".current")
        self.played = page.locator(".row:not(.current):has([data-mark])")
        self.dialog = page.locator("dialog[open]")
        self._tapped = None

    def press(self, name):
        self._tap_once(self.button(name), name)

    def tap(self, name):
        """One of the page's own buttons."""
        self._tap_once(self.page.get_by_role("button", name=name, exact=True), name)

    def _tap_once(self, button, name):
        """A second tap on the same button waits, or it would count as half of a double tap."""
        if name == self._tapped:
            self.page.wait_for_timeout(500)
        self._tapped = name
        button.tap()

    def go(self, view):
        link = self.page.get_by_role("navigation").get_by_role("link", name=view)
        link.tap()
        expect(link).to_have_attribute("aria-current", "page")

    def type(self, keys):
        """On the desk's keyboard, once there is a board."""
        self.panel.wait_for()
        self.page.keyboard.type(keys)

    def tap_keys(self, *keys):
        for key in keys:
            self.page.locator(f".key[data-at='{key}']").tap()

    def enter(self, word=""):
        rows = self.played.count()
        self.type(f"{word}\n")
        expect(self.played).not_to_have_count(rows)

    def colour(self, *patterns):
        """Tap the typed row's tiles until they show these patterns, one for each open board."""
        for board, pattern in enumerate(patterns):
            for place, mark in enumerate(pattern):
                tile = self.current.nth(board).get_by_role("button").nth(place)
                shown = tile.get_attribute("data-mark")
                for _ in range(("BYG".index(mark) - "BYG".index(shown)) % 3):
                    tile.tap()

    def copy(self, word, *patterns):
        """Copy a row into Solve."""
        self.type(word)
        self.colour(*patterns)
        self.tap_keys("Enter")

    def choose(self, **fields):
        """Fill in the dialog that sets up a game, and send it."""
        self.page.locator("#setup").tap()
        for name, value in fields.items():
            field = self.dialog.locator(f"[name={name}]")
            act = {"file": field.set_input_files, "date": field.fill}.get(name, field.select_option)
            act(value)
        self.dialog.locator("[type=submit]").tap()

    def begin(self, act):
        """Do what starts another game in Solve, give up this one if asked, and wait for that."""
        game = "JSON.parse(localStorage['hintsmith app']).solve"
        before = self.page.evaluate(game)
        self.panel.evaluate("(panel) => { panel.dataset.old = true }")
        act()
        leave = self.page.get_by_role("button", name="Start a new one")
        self.wait_until(lambda: leave.is_visible() or self.page.evaluate(game) != before)
        if leave.is_visible():
            leave.tap()
        self.page.locator("#hintsmith section:not([data-old])").wait_for()

    def expect_kept(self, games, answers):
        """Once the page has caught up: the journal as (date, rows, hints), and the past answers."""
        self.wait_until(lambda: not self.page.evaluate(KEPT)["unsettled"])
        kept = self.page.evaluate(KEPT)
        assert (
            sorted((game["date"], game["rows"], game["hints"]) for game in kept["games"]) == games
        )
        assert kept["answers"] == answers

    def share_text(self):
        """What the finished game's review gives to the share sheet."""
        self.page.evaluate(
            "() => { navigator.share = async ({ text }) => { window.shared = text } }"
        )
        self.open_review().get_by_role("button", name="Share", exact=True).tap()
        self.wait_until(lambda: self.page.evaluate("window.shared"))
        return self.page.evaluate("window.shared")

    def win_by_hints(self, button):
        """The words played."""
        words = []
        while not self.page.locator("#play.over").count():
            words.append(self.hint(button))
            self.tap_keys("Enter")
            expect(self.current.filter(has_text=words[-1].upper())).to_have_count(0)
        expect(self.line).to_have_text(f"Solved in {len(words)}.")
        return words
