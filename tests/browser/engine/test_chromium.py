"""chromium.zip, with no helper or with one that comes and goes."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from hintsmith.protocol.request import TYPES
from tests.browser import player
from tests.browser.builds import built, serving
from tests.browser.engine.parity import asking, engine_in, exchanges
from tests.browser.processes import Helper, free_port
from tests.browser.sites import ANSWERS

ASK = "async (request) => (await import('/link/relay.js')).askBackground(request)"


@pytest.fixture(autouse=True)
def started(browser):
    assert browser.inside.evaluate(ASK, {"type": "hello"})["engine"]


def test_the_zip_wins_a_game_by_clicking_with_no_helper(browser, nyt):
    tab = player.start(browser.open(nyt))
    for number, (button, word) in enumerate(player.FRAME_GAME, 1):
        expect(tab.status).to_contain_text("Pick a hint")
        assert tab.hint(button) == word
        player.submit(tab, number)
    expect(tab.status).to_contain_text("Solved in 5")
    assert sum(ANSWERS in address for address in tab.requests) == 1
    expect(browser.own_page("popup").locator("#helper")).to_contain_text("built-in engine")


def test_the_helper_comes_and_goes_and_no_hint_changes(browser, tmp_path):
    helper = Helper(tmp_path, free_port())
    browser.set_options(port=helper.port)
    past = {"version": 1, "answers": {"2026-03-01": "brawn"}}
    browser.inside.evaluate("(past) => chrome.storage.local.set({ 'past answers': past })", past)
    rows = ["adieu:YBBBB", "story:BBBYB", "crank:BGGYB"]
    request = {"type": "candidates", "rows": rows, "date": "2026-04-01"}

    def asked():
        reply = browser.inside.evaluate(ASK, request)
        return reply.pop("engine", False), {**reply, "id": None}

    by_engine, alone = asked()
    assert by_engine
    with helper:
        # On a busy machine, the request that finds the helper may not wait for it.
        assert any(asked() == (False, alone) for _ in range(20))
        expect(browser.own_page("popup").locator("#helper")).to_contain_text("helper is running")
        with asking(helper) as ask_helper:
            assert ask_helper(request)["candidates"] != alone["candidates"]
    assert asked() == (True, alone)


def test_the_engine_stands_in_for_a_helper_that_is_too_old(browser, impostor, stand_in):
    refusal = {"error": {"code": "bad_request"}}
    hello = {"name": "hintsmith", "version": "0.1.0"}
    old = impostor(lambda request: hello if request["type"] == "hello" else refusal)
    tab = stand_in(help=False)
    assert tab.hint("First") == "later"
    assert any(request["type"] == "hint" for request in old.requests)
    expect(browser.own_page("popup").locator("#helper")).to_contain_text("older")


def test_the_engine_outlives_the_background_script(browser, stand_in):
    tab = stand_in(help=False)
    tab.wait_until(lambda: browser.stop_background() or not browser.background_runs())
    player.guess(tab, "later")
    assert tab.hint("Second") == "sonic"


def test_the_engine_and_the_helper_give_the_same_replies(browser, helper):
    answered = set()
    with engine_in(browser) as page, asking(helper) as ask_helper:
        for request, ours, theirs in exchanges(page, ask_helper, 30):
            assert ours == theirs, json.dumps(request)[:500]
            if "error" not in ours:
                answered.add(request.get("type", "hint"))
    assert answered == set(TYPES), "docs/protocol.md needs an example of each type"


@pytest.mark.parametrize(
    ("file", "content", "code", "why"),
    [
        ("worker.js", None, "no_download", "Check your connection"),
        ("pyodide.asm.mjs", None, "no_download", "Check your connection"),
        ("packages.*.data", b"<p>Log in to this network", "no_download", "Check your connection"),
        ("wasm.*.data", gzip.compress(b"not WebAssembly", mtime=0), "no_engine", "magic word"),
    ],
    ids=["worker", "script", "login page", "damaged"],
)
def test_an_engine_that_cannot_start_says_why(browser, file, content, code, why):
    def spoil(route):
        route.fulfill(status=200 if content else 404, body=content or "")

    with serving(built()) as address, browser.context.new_page() as page:
        page.route(f"**/{file}", spoil)
        page.goto(f"{address}/site/NOTICES.txt")
        ask = "import('./engine/engine.js').then((m) => m.createEngine({})({ type: 'hello' }))"
        error = page.evaluate(ask)["error"]
    assert error["code"] == code
    assert why in error["message"]
