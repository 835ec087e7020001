"""Stand-ins for the clones: one game of our own, with a trait or two changed at a time."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.harness import EXTENSION
from tests.browser.sites import SCRIPT, file_in

ADDRESS = "https://clone.test/"
FOLDER = Path(__file__).parent / "clone"
RUSSIAN = "йцукенгшщзхъфывапролджэячсмитьбю"
HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"


@dataclass
class Static:
    """A page and its files. It also serves the adapters, for tests that import them."""

    html: str = ""
    files: dict = field(default_factory=dict)

    def __call__(self, address):
        path = urlsplit(address).path
        if not address.startswith(ADDRESS):
            return None
        if path.startswith(("/adapters/", "/common/")):
            return file_in(EXTENSION, path[1:])
        if path[1:] in self.files:
            return SCRIPT if path.endswith(".js") else "text/plain", self.files[path[1:]]
        return ("text/html", self.page()) if path == "/" else None

    def page(self):
        return f"<!doctype html>{self.html}"


@dataclass
class Clone(Static):
    answer: str = "frame"
    guesses: tuple = ("sound", "later", "frame")  # all absent, then every colour, then the win
    css: str = ""
    turns: int = 6
    layout: str = "flex"  # or table, grid, absolute, columns
    tile: str = "text"  # or faces, child, attribute, input, shadow
    keys: str = "rows"  # or grid, none
    listens: str = "keydown"  # or keyup, keypress, board, click, pointer, input, field
    alphabet: str = "qwertyuiopasdfghjklzxcvbnm"
    codes: dict | None = None  # letters by the code of their key, if it goes by those
    lang: str = "en"
    capitals: bool = False
    marks: tuple = ("k0", "k1", "k2")  # the classes for absent, present and correct
    names: tuple | None = None  # and their labels
    revealMs: int = 0
    restoreMs: int = 0
    lagMs: int = 0
    saved: tuple = ()
    grows: bool = False
    newestFirst: bool = False
    redraws: bool = False
    shadow: bool = False
    examples: bool = False
    hearsEnter: bool = True  # from the keyboard, though it takes letters another way
    repeats: str = "usual"  # or every, single
    hard: bool = False
    # A word that it refuses, the message, and whether it clears the row.
    unknown: dict = field(default_factory=dict)

    def page(self):
        setup = {key: value for key, value in asdict(self).items() if key not in ("html", "files")}
        css = (FOLDER / "style.css").read_text(encoding="utf-8") + self.css
        game = (FOLDER / "game.js").read_text(encoding="utf-8")
        return (
            f'<!doctype html><html lang="{self.lang}"><title>A game</title><style>{css}</style>'
            f"<main></main><script>window.setup = {json.dumps(setup)}</script>"
            f'<script type="module">{game}</script>{self.html}'
        )


def palette(absent, present, correct, more=""):
    return f":root {{ --k0: {absent}; --k1: {present}; --k2: {correct}; {more} }}"


DARK = "--page: #111; --ink: #eee;"
MARKED = ":is(.k0, .k1, .k2)"
FACES = f"""
.t {{ background: none; border: 0; perspective: 300px }}
.card {{ position: relative; height: 100%; transform-style: preserve-3d; transition: 0.1s }}
.front, .back {{ position: absolute; inset: 0; backface-visibility: hidden }}
.front {{ background: #eee }}
.back {{ background: var(--fill); transform: rotateX(180deg) }}
{MARKED} .card {{ transform: rotateX(180deg) }}
"""
FADING_FACES = f"""
.t {{ background: none; position: relative }}
.front, .back {{ position: absolute; inset: 0 }}
.front {{ background: #eee; z-index: 1 }}
.back {{ background: #4fa35a }}
{MARKED} .back {{ background: var(--fill) }}
{MARKED} .front {{ opacity: 0 }}
"""
PSEUDO = """
.t { background: none; position: relative; isolation: isolate }
.t::before { content: ""; position: absolute; inset: 0; z-index: -1; background: var(--fill) }
"""
KEYFRAMES = """
@keyframes turn { from, 50% { background: none } 50% { transform: rotateX(90deg) } }
.t:is(.k0, .k1, .k2) { animation: turn 0.1s backwards }
.t:last-child { animation-delay: 0.1s !important }
"""
GRADIENT = (
    ".t { background: linear-gradient(var(--fill), color-mix(in srgb, var(--fill) 80%, #000)) }"
)
CYRILLIC = {"alphabet": RUSSIAN, "answer": "слово", "guesses": ("книга", "волос", "слово")}
RUSSIAN_CODES = dict(
    zip(
        "йцукенгшщзфывапролдячсмить",
        (f"Key{key}" for key in "QWERTYUIOPASDFGHJKLZXCVBNM"),
        strict=True,
    )
)

TRAITS = {
    "table": Clone(layout="table"),
    "one grid, keys in a grid under it": Clone(layout="grid", keys="grid"),
    "absolute": Clone(layout="absolute"),
    "columns": Clone(layout="columns"),
    "scaled": Clone(css=".board { transform: scale(0.6) }"),
    "3 tiles, 10 rows": Clone(answer="cat", guesses=("dog", "act", "cat"), turns=10),
    "11 tiles, 4 rows": Clone(answer="countryside", guesses=("information",), turns=4),
    "rows appear as played": Clone(grows=True),
    "newest row on top": Clone(grows=True, newestFirst=True),
    "drawn anew on each key": Clone(redraws=True),
    "shadow roots": Clone(shadow=True, tile="shadow", css="div:not(.t) { border: 0 }"),
    "help examples": Clone(examples=True),
    "no keyboard": Clone(keys="none"),
    "two faces": Clone(tile="faces", css=FACES),
    "a face that fades": Clone(tile="faces", css=FADING_FACES),
    "colour on a child": Clone(
        tile="child", css=".t { background: none } .face { height: 100%; background: var(--fill) }"
    ),
    "colour on a parent": Clone(tile="child", css=".face { margin: 6px; line-height: 28px }"),
    "colour on a pseudo-element": Clone(css=PSEUDO),
    "letter in a pseudo-element": Clone(
        tile="attribute", css=".t::after { content: attr(data-l) }"
    ),
    "colour on the border": Clone(
        css=f".t {{ background: 0 }} {MARKED} {{ border-color: var(--fill) }}"
    ),
    "gradients": Clone(css=GRADIENT),
    "oklch": Clone(css=palette("oklch(55% .04 257)", "oklch(80% .18 86)", "oklch(72% .22 150)")),
    "translucent": Clone(css=palette("#fff3", "#fc0a", "#0c6a", DARK)),
    "dark, typed tiles grey": Clone(
        css=palette("#333", "#b59f3b", "#538d4e", DARK + "--typed: #666")
    ),
    "navy for absent": Clone(css=palette("#1e2a5a", "orange", "teal", "--k2: #2a9d8f")),
    "red for absent": Clone(css=palette("#d33", "gold", "green")),
    "pastels": Clone(css=palette("#ddd", "#fdf0b0", "#bfe8c5")),
    "high contrast": Clone(css=palette("#777", "#85c0f9", "#f5793a")),
    "white and yellow": Clone(css=palette("#5f5f5f", "#fff", "#ffdd2d", DARK)),
    "odd colours with labels": Clone(
        css=palette("#432", "#a3f", "#f39"), names=("not in word", "wrong spot", "correct")
    ),
    "slow transitions": Clone(css=".t { transition: background 0.15s }", revealMs=15),
    "keyframes": Clone(css=KEYFRAMES),
    "one tile at a time": Clone(revealMs=40, css=":root { --typed: #ccd }"),
    "a tall current row": Clone(css=".line:has(.typed) .t { height: 70px }"),
    "keyup": Clone(listens="keyup"),
    "keypress": Clone(listens="keypress"),
    "keys on the board alone": Clone(listens="board"),
    "clicks alone": Clone(listens="click"),
    "pointer alone": Clone(listens="pointer"),
    "drops hasty keys": Clone(lagMs=1),
    "inputs as tiles": Clone(tile="input", listens="input", keys="none"),
    "a text field": Clone(listens="field", keys="none"),
    "Cyrillic": Clone(**CYRILLIC, capitals=True),
    "Cyrillic by key code": Clone(**CYRILLIC, codes={v: k for k, v in RUSSIAN_CODES.items()}),
    "Cyrillic by clicks": Clone(**CYRILLIC, listens="click", capitals=True),
    "Turkish capitals": Clone(
        alphabet="abcçdefgğhıijklmnoöprsştuüvyz",
        lang="tr",
        capitals=True,
        answer="kitap",
        guesses=("ılıca", "kitap"),
    ),
    "right to left": Clone(
        alphabet=HEBREW, css=".board { direction: rtl }", answer="תלמיד", guesses=("מדינה", "תלמיד")
    ),
}
