from playwright.sync_api import expect

SHARE = "Wordle 1,729 3/6\n⬛🟨🟨⬛🟩\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩\nslate clone ankle"


def paste(phone, text):
    phone.page.locator(".keeping details").evaluate("(box) => { box.open = true }")
    phone.page.get_by_label("Share texts with their words").fill(text)
    phone.tap("Import the text")


def test_a_pasted_game_is_reviewed_also_after_delete_all(visit):
    phone = visit("#journal")
    games = phone.page.locator(".games li")
    paste(phone, SHARE)
    expect(games).to_contain_text("14 Mar 2026 · 3/6 · score")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375
    phone.tap("Delete all")
    phone.tap("Yes, delete")
    expect(games).to_have_count(0)
    paste(phone, SHARE)
    expect(games).to_contain_text("14 Mar 2026 · 3/6 · score")
    phone.page.get_by_role("button", name="Review SLATE").tap()
    expect(phone.page.get_by_role("dialog").locator(".outcome")).to_contain_text("Solved in 3")


def test_a_double_tap_deletes_one_game_and_each_has_its_undo(visit):
    phone = visit("#journal")
    paste(phone, "date,guesses\n2026-03-14,qqqqq ankle\n2026-03-15,frame\n2026-03-16,grace")
    expect(phone.page.get_by_text("QQQQQ is not in the word list")).to_be_visible()
    phone.tap("My game took it")
    deleters, undoers = (
        phone.page.locator(".games").get_by_role("button", name=name) for name in ("Delete", "Undo")
    )
    expect(phone.page.locator(".games li")).to_contain_text(["score"] * 3)
    deleters.first.dblclick(delay=100)
    phone.page.wait_for_timeout(700)
    expect(deleters).to_have_count(2)
    deleters.first.tap()
    for left in (2, 1):
        expect(undoers).to_have_count(left)
        phone.page.wait_for_timeout(500)
        undoers.first.tap()
    expect(deleters).to_have_count(3)


def test_the_home_screen_of_an_iphone_shares_its_export(visit):
    phone = visit("#journal")
    phone.page.add_init_script("""
        Object.assign(navigator, { standalone: true, canShare: () => true });
        navigator.share = async ({ files }) => { window.shared = await files[0].text() };
        navigator.storage.persist = () => { window.persistent = true };
    """)
    phone.page.reload()
    advice = phone.page.get_by_text("Played in the browser before?")
    expect(advice).to_be_visible()
    paste(phone, SHARE)
    expect(advice).to_be_hidden()
    phone.tap("Export")
    expect(phone.page.get_by_text("Exported 1 game.")).to_be_visible()
    assert "slate-clone-ankle" in phone.page.evaluate("persistent && shared")
