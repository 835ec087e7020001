"""The built site, from a subfolder of a plain file server, with no helper."""

import re
import shutil
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.builds import built, megabytes_sent, serving
from tests.browser.harness import axe_violations
from tools.package.answers import answers_file

SHARE = "Wordle 986 3/6\n\n⬛🟨⬛🟨🟨\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩"
PATIENCE = {"timeout": 120_000}  # for the engine's start on a slow machine


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(built() / "site", tmp_path / "games" / "hints")


def wait_until_saved(tab):
    expect(tab.page.locator("#offline")).not_to_have_attribute("hidden", "", **PATIENCE)


def test_it_solves_practises_and_reviews_offline_by_touch(visit, site, tmp_path):
    with serving(tmp_path) as server:
        tab = visit(f"{server}/games/hints/")
        wait_until_saved(tab)
        tab.page.close()
    tab = visit(f"{server}/games/hints/")

    tab.tap_keys(*"later")
    tab.colour("BYBYY")
    tab.tap_keys("Enter")
    expect(tab.line).to_contain_text("likely words left", **PATIENCE)
    assert tab.hint("Second") == "sonic"
    assert axe_violations(tab.page) == []

    tab.go("Practice")
    tab.choose(list="classic")
    expect(tab.page.locator("#setup")).to_have_text("Classic list")
    tab.win_by_hints("Best")
    assert axe_violations(tab.page) == []

    tab.go("Review")
    tab.page.get_by_label("Your guesses").fill(SHARE)
    tab.page.get_by_label("Your guesses").fill("later, sonic, frame")
    tab.tap("Review")
    expect(tab.page.locator("#story")).to_contain_text("Solved in 3", **PATIENCE)
    assert axe_violations(tab.page) == []


def test_a_failed_first_visit_takes_a_row_retries_and_keeps_all_in_a_new_version(
    visit, site, tmp_path
):
    with serving(tmp_path) as server:
        tab = visit("#more")
        held = []
        tab.page.route(re.compile("parts/packages"), lambda route: held.append(route))
        tab.page.goto(f"{server}/games/hints/index.html")
        tab.copy("later", "BYBYY")
        expect(tab.played).to_have_text(["LATER"])
        expect(tab.page.get_by_role("progressbar")).to_be_visible()
        tab.wait_until(lambda: held)
        tab.page.route(re.compile("parts/packages"), lambda route: route.abort())
        held[0].abort()
        expect(tab.page.get_by_role("alert").first).to_contain_text("could not be downloaded")
        expect(tab.page.get_by_text("hintsmith serve")).to_have_count(0)
        tab.page.unroute_all()
        tab.tap("Retry")
        expect(tab.line).to_contain_text("likely words left", **PATIENCE)
        expect(tab.page.get_by_role("button", name="Retry")).to_have_count(0)

        tab.go("Practice")
        tab.choose(letters="6")
        assert len(tab.hint("First")) == 6
        wait_until_saved(tab)

        [part] = site.glob("engine/runtime/parts/english-6.*")
        part.rename(part.with_name("english-6.new.data"))
        for name, old, new in (
            ("index.html", "<body", "<body id=new"),
            ("build.js", '"id": "', '"id": "2'),
            ("build.js", part.name, "english-6.new.data"),
            ("engine/runtime.js", part.name, "english-6.new.data"),
        ):
            (site / name).write_text((site / name).read_text("utf-8").replace(old, new), "utf-8")
        tab.page.evaluate(
            """async () => {
                const worker = navigator.serviceWorker;
                const { active } = await worker.ready;
                window.renewed = () =>
                    worker.controller?.state === "activated" && worker.controller !== active;
                await (await worker.ready).update();
            }"""
        )
        tab.page.wait_for_function("renewed()", **PATIENCE)
    tab.page.reload()
    expect(tab.page.locator("body#new")).to_be_visible()
    expect(tab.page.get_by_role("progressbar")).to_be_hidden(**PATIENCE)
    assert len(tab.hint("Third")) == 6
    tab.choose(letters="7")
    expect(tab.page.get_by_role("alert").first).to_contain_text("not on this device yet")
    tab.go("Solve")
    expect(tab.played).to_have_text(["LATER"])
    assert len(tab.page.evaluate("caches.keys()")) == 2  # the build and the parts


def test_a_first_visit_is_small_and_uses_the_site_s_past_answers(visit, site, tmp_path):
    days = {"2026-03-01": "prawn", "2026-03-03": "forty"}
    (site / "answers.json").write_bytes(answers_file(days, datetime.now(UTC)))
    sent = []
    with serving(tmp_path, sent) as server:
        tab = visit(f"{server}/games/hints/")
        for word, pattern in (("adieu", "YBBBB"), ("story", "BBBYB"), ("crank", "BGGYB")):
            tab.copy(word, pattern)
        expect(tab.line).to_contain_text("left", **PATIENCE)
        assert tab.hint("Best") == "brawn"  # PRAWN, with no history
        assert megabytes_sent(sent) <= 8.5

        tab.go("Practice")
        tab.page.locator("#setup").tap()
        tab.dialog.get_by_label("Past puzzle").select_option(label="Mar 2026")
        days = tab.dialog.locator("[name=day]")
        expect(days.get_by_role("option")).to_have_text(["Tuesday 3", "Sunday 1"])
        days.select_option(label="Sunday 1")
        tab.tap("Play")
        expect(tab.page.locator("#setup")).to_have_text("1 Mar 2026")
        tab.enter("prawn")
        expect(tab.line).to_contain_text("Solved in 1")


def test_with_no_past_answers_the_chooser_says_how_to_get_some(visit):
    tab = visit()
    tab.page.locator("#setup").tap()
    expect(tab.dialog).to_contain_text("No past day can be played yet")
    expect(tab.dialog.get_by_label("Past puzzle")).to_be_hidden()
    expect(tab.dialog.locator("[name=date]")).to_be_hidden()


def test_an_old_browser_is_told_what_it_needs_and_downloads_no_engine(plain_chromium, site):
    sent = []
    with serving(site, sent) as server, plain_chromium.new_page() as page:
        page.add_init_script("delete window.DecompressionStream")
        page.goto(server, wait_until="networkidle")
        expect(page.get_by_role("alert")).to_contain_text("iOS 16.4")
    assert "worker.js" not in [path.name for path in sent]


@pytest.mark.parametrize(
    ("agent", "platform", "touches", "tries"),
    [("iPhone", "iPhone", 5, 0), ("Macintosh", "MacIntel", 5, 0), ("Macintosh", "MacIntel", 0, 1)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_wasm_gc_is_kept_off_ios(plain_chromium, site, agent, platform, touches, tries):
    """It crashes iOS 18. Pyodide's loader tries it in the first module that it compiles."""
    spy = f"""globalThis.tries = 0; WebAssembly.compile = async () => void tries++;
        WebAssembly.instantiate = async () => {{}};
        Object.defineProperty(navigator, "platform", {{ value: "{platform}" }});"""
    script = site / "engine" / "runtime.js"
    script.write_text(spy + script.read_text("utf-8"), "utf-8")
    assert "maxTouchPoints" in (site / "engine/runtime/pyodide.asm.mjs").read_text("utf-8")
    with serving(site) as server, plain_chromium.new_page(user_agent=agent) as page:
        page.route("**/parts/wasm.*", lambda _: None)
        page.add_init_script(
            f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touches} }})"
        )
        with page.expect_request_finished(lambda request: request.url.endswith("pyodide.mjs")):
            page.goto(server)
        assert (
            page.workers[0].evaluate(
                "import(new URL('runtime/pyodide.mjs', location)).then(() => tries)"
            )
            == tries
        )
