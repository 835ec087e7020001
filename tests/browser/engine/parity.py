"""Seeded requests of every type, put to the engine and to the helper.

The fields come from the protocol's own table and the examples from docs/protocol.md, so a new
type or switch is tried without a change here.
"""

import base64
import json
import random
import re
import zlib
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import count, islice, product

from websockets.sync.client import connect

from hintsmith import pattern
from hintsmith.protocol.request import TYPES, Request
from hintsmith.protocol.words import digest_of
from hintsmith.sources.embedded import english_list, pokemon_names
from hintsmith.strategies.registry import hint_strategy_names
from tests.browser.builds import built, serving
from tests.browser.sites import nyt_words
from tests.screenshots.drawn import draw
from tests.screenshots.test_doors import LOOK, UNDER_WAY
from tests.support import ROOT

KINDS = ("first", "second", "third", "best", "best", "nudge")
SWITCHES = {name for name, kind in Request.__annotations__.items() if kind in (bool, bool | None)}
CYRILLIC = sorted(map("".join, product("бвклмпст", "аеиоу", "длнрт", "кн", "аиы")))[::2]
# The marks make tiles of two characters, which the browser and `regex` must split alike.
MARKED = sorted(map("".join, product("hkmt", ["a̱", "i", "o̱", "u"], "sln", "hk", ["a̱", "i"])))


def examples():
    """Each request that docs/protocol.md shows."""
    text = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")
    return [json.loads(line) for line in re.findall(r"^→ (.*)", text, re.M)]


def own_list(words, lang):
    listed = words[::3]
    sent = {"digest": digest_of(words, listed), "accepted": words, "listed": listed}
    return {"words": sent, "lang": lang}, listed


def daily(chance):
    answers = nyt_words()[-2309:]
    day = date(2026, 1, 1) + timedelta(chance.randrange(4) * 60)
    days = random.Random(str(day))  # a few histories, as one player has
    history = {str(day - timedelta(back)): days.choice(answers) for back in range(-1, 90)}
    return {"game": "nyt", "date": str(day), "history": history}, answers


def other_length(chance):
    english = english_list(length := chance.choice([4, 6, 8, 11]))
    return {"game": "english", "length": length}, english.words[english.usage.familiar].tolist()


def classic(_):
    english = english_list(5)
    return {"game": "classic"}, english.words[english.flagged("classic_answers")].tolist()


# Each gives a game's fields and its answers.
GAMES = (
    daily,
    lambda _: own_list(CYRILLIC, "ru"),
    lambda _: ({"game": "pokemon"}, pokemon_names()[1]),
    classic,
    daily,
    other_length,
    lambda _: own_list(MARKED, "und"),
)


def on_a_board(name, game, chance):
    """A request of a type that takes a game, somewhere in one."""
    takes = TYPES[name]
    # Without rows a question is about the whole game, so that had better be small.
    fields, answers = game(chance) if "rows" in takes else own_list(CYRILLIC, "ru")
    answer, other, *guesses = chance.sample(answers, 2 + chance.choice([0, 1, 1, 2, 2, 3]))
    guesses += [answer] * ("hints" in takes)  # it is about a finished game
    fields["rows"] = [[guess, pattern(guess, answer)] for guess in guesses]
    fields |= {switch: True for switch in sorted(SWITCHES) if chance.random() < 0.2}
    fields |= {"word": chance.choice(answers), "limit": 20}
    if name == "hint":
        fields["kind"] = chance.choice(KINDS)
    if fields.get("kind") == "nudge":
        fields["level"] = chance.randint(1, 5)
    if "boards" in takes and chance.random() < 0.2:
        fields["boards"] = 2
        fields["rows"] = [
            [word, [colours, pattern(word, other)]] for word, colours in fields["rows"]
        ]
    elif fields.get("kind") == "best" and chance.random() < 0.3:
        fields |= {"strategy": chance.choice(hint_strategy_names()), "seed": chance.randrange(1000)}
    if name == "practice":
        fields |= {"rows": [], "guesses": guesses, "seed": chance.randrange(1000)}
    return {"type": name} | {key: value for key, value in fields.items() if key in takes}


def word_file(game, chance):
    text = "\n".join(f"{word};{chance.randint(1, 999)}" for word in game(chance)[1][:200])
    content = text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))
    return {"type": "wordfile", "base64": base64.b64encode(content).decode()}


def screenshot():
    """A request to read a drawn game, sent as the page sends one."""
    picture = draw(UNDER_WAY, LOOK)
    pixels = base64.b64encode(zlib.compress(picture.tobytes())).decode()
    return {"type": "read", "screenshot": [*picture.size, pixels]}


def requests(number):
    """The docs' examples and a screenshot, then so many more."""
    chance = random.Random(0)
    on_boards = [name for name, fields in TYPES.items() if "words" in fields and name != "read"]
    names = ["wordfile", *on_boards, *["hint"] * len(on_boards)]

    def seeded():
        for turn in count():
            for place, name in enumerate(names):
                game = GAMES[(turn + place) % len(GAMES)]
                yield (
                    word_file(game, chance)
                    if name == "wordfile"
                    else on_a_board(name, game, chance)
                )

    return [*examples(), screenshot(), *islice(seeded(), number)]


@contextmanager
def engine_at(browser, address):
    """A page of the build at that address in which `ask` is a new engine, not yet started."""
    with browser.context.new_page() as page:
        page.goto(f"{address}/NOTICES.txt")
        page.evaluate("import('./engine/engine.js').then((m) => { ask = m.createEngine({}) })")
        yield page


@contextmanager
def engine_in(browser):
    """The same for the built site."""
    with serving(built()) as address, engine_at(browser, f"{address}/site") as page:
        yield page


@contextmanager
def asking(helper):
    """A function from a request to the helper's reply."""
    with connect(f"ws://127.0.0.1:{helper.port}/", proxy=None, max_size=None) as socket:
        yield lambda request: socket.send(json.dumps(request)) or json.loads(socket.recv())


def exchanges(page, ask_helper, number):
    """Each request, with the engine's reply and the helper's."""
    through_json = "async (text) => JSON.stringify(await ask(JSON.parse(text)))"
    for request in requests(number):
        yield (
            request,
            json.loads(page.evaluate(through_json, json.dumps(request))),
            ask_helper(request),
        )
