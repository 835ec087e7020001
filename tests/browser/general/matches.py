"""Stand-ins for games of several boards: one of our own, with a few traits changed at a time."""

import json
from dataclasses import asdict, dataclass

from tests.browser.general.clones import FOLDER, Static
from tests.plain import colour

STYLE = """
.boards { display: grid; grid-template-columns: repeat(var(--across, 2), auto); gap: 24px }
.boards.shared { display: table } .gap { width: 10px }
.board { align-content: start } .board.grid { grid-template-columns: repeat(5, 30px); gap: 2px }
.t { width: 30px; height: 30px; line-height: 26px; padding: 0 }
div.line { gap: 2px; margin: 0 0 2px }
.ghost { color: #bbb } .hidden { display: none !important } .dimmed .t { opacity: 0.3 }
"""
SCROLLED = ".boards { max-height: 150px; overflow-y: auto }"
FLAT = ".t:not(.now) { height: 12px; line-height: 8px; font-size: 9px }"
TOUCHING = ".boards { gap: 0 } table { border-spacing: 0 } :root { --k0: transparent }"
STICKY = ".now { position: sticky; bottom: 0; --blank: #eee } :root { --across: 4 }"
SPLIT_KEYS = "button:nth-child(3n) { background: conic-gradient(gold 50%, green 0 75%, grey 0) }"
FOUR = ("frame", "pithy", "grape", "clown")


@dataclass
class Match(Static):
    answers: tuple = FOUR
    # Colours on some boards, a win, a guess that some boards find all grey, and the rest.
    guesses: tuple = ("later", "frame", "dusky", "grape")
    css: str = ""
    turns: int = 9
    layout: str = "rows"  # or table, grid, shared (one table for all)
    solved: str = "stopped"  # or dimmed, hidden, removed
    grows: bool = False  # empty rows are not shown
    ghosts: bool = False
    sequence: str = ""  # boards open in turn, and until then are "blank" or "plain"
    echoes: bool = True  # every board shows the same letters
    saved: tuple = ()

    def page(self):
        setup = {key: value for key, value in asdict(self).items() if key not in ("html", "files")}
        css = (FOLDER / "style.css").read_text(encoding="utf-8") + STYLE + self.css
        game = (FOLDER / "match.js").read_text(encoding="utf-8")
        return (
            f'<!doctype html><html lang="en"><title>A game</title><style>{css}</style>'
            f"<main></main><script>window.setup = {json.dumps(setup)}</script>"
            f'<script type="module">{game}</script>{self.html}'
        )

    def rows(self, guesses):
        """The true rows after these guesses."""

        def shown(number, board, answer):
            if answer in guesses[:number]:
                return None
            closed = self.sequence and not set(self.answers[:board]) <= set(guesses)
            return "?" if closed else colour(guesses[number], answer)

        return [
            [guess, [shown(number, *each) for each in enumerate(self.answers)]]
            for number, guess in enumerate(guesses)
        ]


MATCHES = {
    "flat rows, and a tall current one": Match(css=FLAT + SPLIT_KEYS),
    "tables that touch, and grey like empty": Match(
        layout="table", css=TOUCHING + SCROLLED, guesses=("later", "frame")
    ),
    "no rows in the markup, ghosts in a sticky row": Match(
        answers=(*FOUR, "later", "crane", "humid", "vouch"),
        turns=13,
        layout="grid",
        grows=True,
        ghosts=True,
        css=STICKY + SCROLLED,
    ),
    "one table for both": Match(answers=FOUR[:2], turns=7, layout="shared"),
    "one under another": Match(answers=FOUR[:2], turns=7, css=":root { --across: 1 }"),
    "solved boards dim": Match(solved="dimmed"),
    "solved boards are hidden": Match(solved="hidden", grows=True),
    "all but one are removed": Match(answers=FOUR[:2], turns=7, solved="removed"),
    "boards open in turn": Match(sequence="blank", turns=10),
    "closed boards show the guesses": Match(sequence="plain", turns=10),
}
