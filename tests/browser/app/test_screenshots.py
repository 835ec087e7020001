"""Screenshots on our own page: chosen, pasted, dropped and shared."""

import base64
import io

from playwright.sync_api import expect

from tests.browser.builds import built, serving
from tests.browser.harness import axe_violations
from tests.screenshots.drawn import Look, Scene, draw, tile_boxes
from tests.screenshots.spoilt import toast

LOOK = Look(tile=50)
GUESSES = ["later", "sonic", "brave", "frame"]
PATIENCE = {"timeout": 120_000}  # for the engine's start on a slow machine
SEND = """([type, content]) => {
    const transfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0));
    transfer.items.add(new File([bytes], "game.png", { type: "image/png" }));
    const Event = type === "paste" ? ClipboardEvent : DragEvent;
    const how = { bubbles: true, clipboardData: transfer, dataTransfer: transfer };
    document.body.dispatchEvent(new Event(type, how));
}"""


def file(guesses, name="game.png", cover=None, answer="frame"):
    """A picture of a game, as Playwright takes files. `cover` is a row and two places in it."""
    scene = Scene(guesses, [answer])
    picture = draw(scene, LOOK)
    if cover:
        row, *ends = cover
        first, last = (tile_boxes(scene, LOOK)[1][0, row, place] for place in ends)
        toast(picture, LOOK, (first[0] - 3, first[1] - 2, last[2] + 3, last[3] + 2), "Hi")
    picture.save(content := io.BytesIO(), "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": content.getvalue()}


def choose(tab, *files):
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Read a screenshot").first.tap()
    chooser.value.set_files(list(files))


def send(tab, how, picture):
    tab.page.evaluate(SEND, [how, base64.b64encode(picture["buffer"]).decode()])


def expect_words(tab, words, **how):
    expect(tab.played).to_have_text([word.upper() for word in words], **how)


def test_a_hint_for_row_four_takes_two_taps_and_later_pictures_add_their_rows(visit):
    tab = visit("#solve")
    choose(tab, file(GUESSES[:3]))
    expect_words(tab, GUESSES[:3])
    assert tab.hint("Third")
    assert axe_violations(tab.page) == []

    # The rows in Solve settle what the toast hides, and the finished game goes to its review.
    send(tab, "paste", file(GUESSES, cover=(0, 0, 0)))
    expect(tab.page.locator("#story")).to_contain_text("Best’s game")
    tab.go("Solve")
    expect_words(tab, GUESSES)


def test_an_unsure_tile_is_ringed_and_gives_no_hint_until_it_is_confirmed(visit):
    tab = visit("#solve")
    tab.panel.wait_for()
    send(tab, "drop", file(["light", "sonic"], cover=(0, 0, 0)))
    expect(tab.page.locator(".suspect")).to_have_count(1)
    tab.press("Best")
    expect(tab.panel).to_contain_text("Hints wait")
    expect(tab.current).to_have_text("")
    tab.tap("Edit words")
    assert axe_violations(tab.page) == []
    tab.dialog.get_by_label("Row 1").fill("jig")
    tab.tap("Done")
    expect(tab.dialog).to_contain_text("Row 1 needs 5")
    tab.dialog.get_by_label("Row 1").fill("Dight")
    tab.page.keyboard.press("Enter")
    expect_words(tab, ["dight", "sonic"])
    expect(tab.line).to_contain_text("left")
    assert tab.hint("Third")


def test_a_hidden_row_is_asked_for(visit):
    tab = visit("#solve")
    choose(tab, file(GUESSES[:3], cover=(1, 0, 4)))
    expect(tab.line).to_contain_text("Row 2 is hidden")
    tab.page.reload()
    tab.tap("Edit words")
    tab.dialog.get_by_label("Row 2").fill("sonic")
    tab.tap("Done")
    expect(tab.page.locator(".suspect")).to_have_count(5)
    tab.tap("They are right")
    assert tab.hint("Third")


def test_a_file_that_is_no_picture_and_an_album(visit):
    tab = visit("#review")
    text = {"name": "notes.png", "mimeType": "image/png", "buffer": b"later"}
    choose(tab, text)
    expect(tab.dialog).to_contain_text("not a picture")
    tab.tap("Close")

    other = file(["adieu", "prawn"], answer="prawn")
    choose(tab, file(GUESSES), other, other, file(GUESSES[:2], "early.png"), text)
    album = tab.page.locator("#album")
    expect(album).to_contain_text("Added 2 games. 1 known already.")
    expect(album.get_by_role("listitem")).to_have_count(2)
    assert axe_violations(tab.page) == []
    tab.tap("Open early.png")
    expect_words(tab, GUESSES[:2])
    tab.go("Journal")
    expect(album).to_contain_text("notes.png")
    expect(tab.page.locator("#journal-view")).to_contain_text("PRAWN", ignore_case=True)


def test_the_installed_site_takes_a_shared_picture_and_the_engine_reads_it(visit):
    with serving(built()) as server:
        tab = visit(f"{server}/site/")
        tab.page.wait_for_function("navigator.serviceWorker.controller", **PATIENCE)
        # The form that Android posts, by the manifest.
        tab.page.evaluate("""async () => {
            const address = document.querySelector("[rel=manifest]").href;
            const target = (await (await fetch(address)).json()).share_target;
            const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
            const { method, enctype, params } = target;
            const action = new URL(target.action, address);
            const form = make("form", { id: "share", action, method, enctype });
            form.append(make("input", { type: "file", name: params.files[0].name }));
            document.body.append(form);
        }""")
        tab.page.locator("#share input").set_input_files(file(GUESSES[:3]))
        with tab.page.expect_navigation():
            tab.page.locator("#share").evaluate("(form) => form.submit()")
        expect_words(tab, GUESSES[:3], **PATIENCE)
        assert not any("shared" in name for name in tab.page.evaluate("caches.keys()"))
