"""The built site, from a subfolder of a plain file server, with no helper."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.builds import built, serving
from tests.browser.harness import axe_violations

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
    expect(tab.page.locator("#story")).to_contain_text("3/6", **PATIENCE)
    assert axe_violations(tab.page) == []


def test_it_takes_a_row_while_the_engine_loads_and_keeps_it_in_a_new_version(visit, site, tmp_path):
    with serving(tmp_path) as server:
        tab = visit("#more")
        held = []
        tab.page.route(re.compile(r"engine/worker\.js"), held.append)
        tab.page.goto(f"{server}/games/hints/index.html")
        tab.copy("later", "BYBYY")
        expect(tab.played).to_have_text(["LATER"])
        expect(tab.page.get_by_role("progressbar")).to_be_visible()
        wait_until_saved(tab)

        for name, old, new in (
            ("index.html", "<body", "<body id=new"),
            ("build.js", '"id": "', '"id": "2'),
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
    expect(tab.played).to_have_text(["LATER"])
    assert len(tab.page.evaluate("caches.keys()")) == 1
