"""The 2021 page: nested shadow roots, and rows that are evaluated before they turn."""

import json

import pytest

from tests.browser.general.adapter import Watched
from tests.browser.general.clones import Static

ADAPTER = ("/adapters/game-app.js", "gameAppPage")
PAGE = """<game-app></game-app><script>
function fill(host, html) {
  host.attachShadow({ mode: "open" }).innerHTML = html;
  return host.shadowRoot;
}
const FACE = `<style>p { width: 50px; height: 50px; margin: 2px; border: 1px solid }
  [data-state=correct] { background: hotpink } [data-state=present] { background: plum }
  [data-state=absent] { background: tan }</style><p data-state=empty></p>`;
const app = fill(document.querySelector("game-app"), "<game-row></game-row>".repeat(6));
const rows = [...app.children].map((row) => {
  const line = fill(row, `<div style="display: flex">${"<game-tile></game-tile>".repeat(5)}</div>`);
  return [...line.firstChild.children].map((tile) => [tile, fill(tile, FACE).lastChild]);
});
const states = ["absent", "present", "absent", "correct", "present"];
const turn = () => rows[0].forEach(([, face], place) => (face.dataset.state = states[place]));
let typed = "";
addEventListener("keydown", ({ key }) => {
  if (key === "Enter")
    return rows[0].forEach(([tile], n) => tile.setAttribute("evaluation", states[n]));
  const [, face] = rows[0][typed.length];
  typed += face.textContent = key;
  face.dataset.state = "tbd";
});
</script>"""


def test_a_re_skin_is_read_once_its_row_has_turned(browser):
    game = Watched(browser, Static(PAGE), ADAPTER)
    game.enter("later")
    assert game.page.evaluate("adapter.read().state") == "revealing"
    game.page.evaluate("turn()")
    assert game.until("true")["board"]["rows"] == [["later", "BYBGY"]]


@pytest.mark.parametrize("key", ["gameState", "nyt-wordle-state"])
def test_hard_mode_alone_comes_from_storage(browser, key):
    game = Watched(browser, Static(PAGE), ADAPTER)
    saved = json.dumps({"solution": "frame", "hardMode": True}, separators=(",", ":"))
    game.page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [key, saved])
    assert game.page.evaluate("adapter.puzzle(reading.board)") == {"hard": True, "lang": None}
