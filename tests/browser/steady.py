"""Two properties of every control, on any page with the panel.

A double click does no more than one click, and afterwards the game still has the keyboard.
"""

from dataclasses import dataclass

from playwright.sync_api import expect

CONTROLS = "button, a[href], summary, label:has([type=checkbox]), select"
# Too short for a guess, so the game shows that it heard Enter, and uses up no row.
STUB = "qz"
# Of a kind that there are many of, one stands for all. Gives each one's name and place.
ONE_OF_EACH = """(nodes) => {
    const many = ["word", "tile", "key", "term", "remove"];
    const kinds = new Map();
    for (const [index, node] of nodes.entries()) {
        const kind = many.find((each) => node.classList.contains(each));
        const name = kind || node.ariaLabel || node.firstChild?.textContent || node.textContent;
        if (!kinds.has(kind ?? index)) kinds.set(kind ?? index, [name.trim(), index]);
    }
    return [...kinds.values()];
}"""
LISTEN = """(controls) => {
    window.presses = [];
    window.missed = false;
    if (window.listening) return;
    window.listening = true;
    const note = (event) => event.isTrusted && presses.push(event.detail);
    for (const type of ["mousedown", "mouseup", "click"])
        document.addEventListener(type, note, true);
    const check = (event) => {
        if (event.detail === 1) window.missed = !event.composedPath()[0].closest(controls);
    };
    document.addEventListener("click", check, true);
}"""


@dataclass
class Game:
    """How to tell what a page's game has heard."""

    tab: object
    typed: object  # gives the letters in the current row
    objection: object  # the locator of what it says to a short guess
    changes_row: set  # the controls that type or erase

    def start_a_guess(self):
        for _ in self.typed():
            self.tab.page.keyboard.press("Backspace")
        self.tab.page.keyboard.type(STUB)
        self.tab.wait_until(lambda: self.typed() == STUB)

    def expect_enter_heard(self, after):
        self.objection.evaluate_all("(nodes) => nodes.forEach((node) => node.replaceChildren())")
        self.tab.page.keyboard.press("Enter")
        expect(self.objection.first, f"Enter was lost after {after}").to_be_visible()


def each_control(scope, arrange=lambda: None):
    """(name, locator) of the controls in sight, with the scene set anew for each."""
    arrange()
    controls = scope.locator(CONTROLS).filter(visible=True)
    controls.first.wait_for()
    # From the last, as one may remove those after it.
    for name, index in reversed(controls.evaluate_all(ONE_OF_EACH)):
        arrange()
        yield name, controls.nth(index)


def double_click(page, name, control):
    """Double-click, and check that nothing on the page got the second click."""
    page.evaluate(LISTEN, CONTROLS)
    control.dblclick(delay=20)
    if page.evaluate("missed"):  # the reply to an earlier press moved it before the first click
        page.evaluate(LISTEN, CONTROLS)
        control.dblclick(delay=20)
    presses = page.evaluate("presses")
    assert 1 in presses
    assert 2 not in presses or name in ("key", "tile"), f"the second click on {name} got through"


def check_every_control(game, scope, arrange=lambda: None, back=lambda: None, keyboard=True):
    """The names of the controls, each of which has kept both properties."""
    names = []
    page = game.tab.page
    for by_keyboard in [False, True] if keyboard else [False]:
        for name, control in each_control(scope, lambda: (game.start_a_guess(), arrange())):
            names.append(name)
            is_menu = control.evaluate("(node) => node.matches('select')")
            if is_menu:  # Its list is the browser's, and no part of the page.
                control.focus()
            elif by_keyboard:
                control.press("Enter" if control.get_attribute("href") else "Space")
            else:
                double_click(page, name, control)
            if name in game.changes_row:
                game.tab.wait_until(lambda: game.typed() != STUB and len(game.typed()) in (0, 5))
            back()
            # One who presses a button by keyboard expects Enter to press it again.
            if by_keyboard or game.typed() != STUB:
                game.start_a_guess()
            game.expect_enter_heard(name)
    return set(names)
