"""An adapter by itself in a page, with a record of all that it would have given hints from."""

from tests.browser.general.clones import ADDRESS

WATCH = """async ([file, name]) => {
    window.adapter = (await import(file))[name]();
    window.trusted = new Set();
    window.changes = 0;
    adapter.watch(() => {
        changes++;
        window.reading = adapter.read();
        if (reading.state === "ready") trusted.add(JSON.stringify(reading.board.rows));
    });
    window.reading = adapter.read();
}"""


class Watched:
    def __init__(self, browser, site, adapter=("/adapters/general/index.js", "generalPage")):
        self.tab = browser.open(site, ADDRESS)
        self.page = self.tab.page
        self.page.evaluate(WATCH, adapter)

    def until(self, condition):
        """The first reading to meet a condition, among those that the adapter itself announced."""
        try:
            self.page.wait_for_function(
                f"reading.state !== 'revealing' && {condition}", timeout=8000
            )
        except Exception as error:
            raise AssertionError(f"{self.page.evaluate('reading')} {self.tab.errors}") from error
        return self.page.evaluate("reading")

    def type(self, word):
        return self.page.evaluate("(word) => adapter.type(word)", word)

    def enter(self, word):
        assert self.type(word), self.page.evaluate("reading")
        self.page.keyboard.press("Enter")

    def play(self, *words):
        """Enter words, and return the reading after the last."""
        for word in words:
            played = len(self.until("reading.board")["board"]["rows"])
            self.enter(word)
            reading = self.until(f"(reading.board.rows.length > {played} || reading.why)")
        return reading

    def trusted(self):
        return self.page.evaluate("[...trusted].map((rows) => JSON.parse(rows))")

    def words(self, length=5):
        return self.page.evaluate("(length) => adapter.words(length)", length)
