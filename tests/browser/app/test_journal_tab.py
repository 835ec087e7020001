from playwright.sync_api import expect

SHARE = "Wordle 1,729 3/6\n⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩\nslate clone ankle"


def test_a_game_finished_anew_in_solve_replaces_its_first_ending(visit):
    journal = visit("#journal").page
    phone = visit("#solve")
    phone.copy("frame", "GGGGG")
    expect(journal.locator(".games li")).to_contain_text(["FRAME"])
    phone.tap("Undo")
    phone.colour("BGGBG")
    phone.tap_keys("Enter")
    phone.copy("grace", "GGGGG")
    expect(journal.locator(".games li div p:first-child")).to_have_text(["FRAME GRACE"])
    assert "grace" in journal.evaluate("localStorage['hintsmith won answers']")


def test_share_texts_are_pasted_in(visit):
    phone = visit("#journal")
    phone.page.get_by_text("Paste share texts").tap()
    phone.page.get_by_label("Share texts with their words").fill(SHARE)
    phone.tap("Import the text")
    expect(phone.page.locator(".games li")).to_contain_text("14 Mar 2026 · 3/6 · score")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375
