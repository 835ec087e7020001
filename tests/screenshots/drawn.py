"""Seeded screenshots of made-up games, in fonts and colours that the reader was not built from."""

import colorsys
import io
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from hintsmith.rules.patterns import colour
from hintsmith.sources.games import load_game

FONTS = Path(__file__).parents[2] / "tools" / "js" / "node_modules" / "@fontsource"
FAMILIES = [
    "lato",
    "poppins",
    "fira-sans",
    "karla",
    "manrope",
    "bitter",
    "jetbrains-mono",
    "raleway",
]


@dataclass(frozen=True)
class Look:
    """By default, a dark game on a small phone."""

    family: str = "lato"
    weight: int = 700
    tile: int = 60
    gap: float = 0.09  # this and the next two are shares of a tile
    corner: float = 0
    cap: float = 0.4
    ground: tuple = (16, 18, 22)
    outline: tuple = (66, 66, 70)
    text: tuple = (250, 250, 250)
    ink: tuple = (255, 255, 255)
    fills: dict = field(
        default_factory=lambda: {"G": (70, 145, 85), "Y": (190, 160, 50), "B": (62, 62, 66)}
    )
    filled_blanks: bool = False
    screen: str = "phone"  # or "desktop" or "crop"
    quality: int | None = None  # of its JPEG
    small_letters: bool = False
    outlined: bool = False  # played tiles keep their outlines


@dataclass(frozen=True)
class Scene:
    guesses: list
    answers: list  # one for each board
    typed: str = ""
    turns: int = 6

    def patterns(self, row):
        """A row's colours on each board, with None on one that was solved before."""
        earlier, guess = self.guesses[:row], self.guesses[row]
        return tuple(None if a in earlier else colour(guess, a) for a in self.answers)

    @property
    def rows(self):
        return [(guess, self.patterns(row)) for row, guess in enumerate(self.guesses)]


@cache
def font(family, weight, cap, subset="latin"):
    """The font whose capitals are so many pixels high."""
    path = FONTS / family / "files" / f"{family}-{subset}-{weight}-normal.woff"
    height = -ImageFont.truetype(path.with_name(path.name.replace(subset, "latin")), 100).getbbox(
        "H", anchor="ls"
    )[1]
    return ImageFont.truetype(path, 100 * cap / height)


def _hsv(random, hue, saturation, value):
    parts = [random.uniform(*span) for span in (hue, saturation, value)]
    return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(parts[0] / 360, *parts[1:]))


def random_look(random):
    dark, contrast = random.random() < 0.5, random.random() < 0.2
    right, elsewhere = ((14, 28), (192, 220)) if contrast else ((90, 170), (40, 56))
    fills = {
        "G": _hsv(random, right, (0.4, 0.9), (0.55, 0.85)),
        "Y": _hsv(random, elsewhere, (0.45, 0.9), (0.68, 0.88)),
        "B": _hsv(random, (200, 260), (0, 0.25), (0.25, 0.42) if dark else (0.42, 0.68)),
    }
    return Look(
        family=random.choice(FAMILIES),
        weight=random.choice([400, 700, 700]),
        tile=random.choice([25, 28, 32, 40, 52, 62, 90, 130, 180]),
        gap=random.uniform(0.06, 0.18),
        corner=random.choice([0, 0, 0.08, 0.2]),
        cap=random.uniform(0.36, 0.55),
        ground=_hsv(
            random, (0, 360), *(((0, 0.4), (0.03, 0.13)) if dark else ((0, 0.05), (0.95, 1)))
        ),
        outline=_hsv(random, (200, 260), (0, 0.1), (0.25, 0.4) if dark else (0.7, 0.83)),
        text=(245, 245, 245) if dark else (25, 25, 30),
        ink=(15, 15, 20) if not dark and random.random() < 0.25 else (255, 255, 255),
        fills=fills,
        filled_blanks=random.random() < 0.15,
        screen=random.choice(["phone", "phone", "desktop", "crop"]),
        quality=random.choice([None, None, 90, 75, 60, 40]),
    )


@cache
def _words(length):
    game = load_game(length=length)
    words = np.array(game.lexicon.words)
    return words.tolist(), words[game.listed].tolist()


def random_scene(random):
    length = random.choice([4, 5, 5, 5, 5, 5, 6, 7, 8])
    boards = random.choice([1] * 8 + [2, 4]) if length == 5 else 1
    accepted, listed = _words(length)
    answers, turns = random.sample(listed, boards), 5 + boards
    guesses = [
        random.choice(random.choice([listed, listed, accepted]))
        for _ in range(random.randint(1, turns))
    ]
    if random.random() < 0.4:
        guesses[-1 if boards == 1 else random.randrange(len(guesses))] = answers[0]
    if set(answers) <= set(guesses):
        guesses = guesses[: 1 + max(map(guesses.index, answers))]
    typed = ""
    if len(guesses) < turns and not set(answers) <= set(guesses) and random.random() < 0.4:
        typed = random.choice(listed)[: random.randint(1, length)]
    return Scene(guesses, answers, typed, turns)


def seeded(seed):
    """A scene, its look and its picture."""
    random = Random(seed)
    scene, look = random_scene(random), random_look(random)
    if len(scene.answers) > 1 or look.screen == "desktop":
        look = replace(look, tile=min(look.tile, 62))
    return scene, look, draw(scene, look)


def tile_boxes(scene, look):
    """The picture's size, and each tile's (left, top, right, bottom) by (board, row, place)."""
    length, boards = len(scene.answers[0]), len(scene.answers)
    pitch = look.tile * (1 + look.gap)
    wide, tall = (length + 0.4) * pitch, (scene.turns + 0.4) * pitch
    width, height = wide * min(boards, 2) - 0.4 * pitch, tall * (1 + boards // 4) - 0.4 * pitch
    sides, above, below = {"phone": (0.5, 2.2, 5), "desktop": (7, 1.6, 4), "crop": (0.1, 0.1, 0.1)}[
        look.screen
    ]
    boxes = {}
    for board, row, place in np.ndindex(boards, scene.turns, length):
        left = round((sides + place + look.gap / 2) * pitch + board % 2 * wide)
        top = round((above + row + look.gap / 2) * pitch + board // 2 * tall)
        boxes[board, row, place] = (left, top, left + look.tile - 1, top + look.tile - 1)
    return (round(width + 2 * sides * pitch), round(height + (above + below) * pitch)), boxes


def draw(scene, look):
    size, boxes = tile_boxes(scene, look)
    picture = Image.new("RGB", size, look.ground)
    pen, line = ImageDraw.Draw(picture), max(1, round(look.tile / 31))
    for (board, row, place), box in boxes.items():
        solved = scene.answers[board] in scene.guesses[:row]
        letter, ink, fill, outline = "", look.text, look.ground, look.outline
        if row < len(scene.guesses) and not solved:
            letter, ink = scene.guesses[row][place], look.ink
            fill = look.fills[scene.patterns(row)[board][place]]
            outline = outline if look.outlined else fill
        elif row == len(scene.guesses) and not solved and place < len(scene.typed):
            letter, outline = scene.typed[place], (135, 135, 140)
        elif look.filled_blanks:
            fill = outline = tuple((a + b) // 2 for a, b in zip(look.ground, outline, strict=True))
        pen.rounded_rectangle(box, look.corner * look.tile, fill, outline, line)
        write(
            pen,
            box,
            letter if look.small_letters else letter.replace("ß", "ẞ").upper(),
            look,
            look.cap,
            ink,
        )
    if look.screen != "crop":
        write(pen, (0, 0, size[0], look.tile), "Word Game 1,234", look, 0.3, look.text)
        pen.line((0, look.tile, size[0], look.tile), look.outline)
        _keyboard(pen, size, look)
    return saved(picture, look.quality)


def write(pen, box, text, look, cap, ink):
    """Text in the middle of a box."""
    height = cap * look.tile
    subset = "cyrillic" if "Ѐ" < text < "Ԁ" else "latin-ext" if text > "ÿ" else "latin"
    face = font(look.family, look.weight, round(height), subset)
    pen.text(((box[0] + box[2] + 1) / 2, (box[1] + box[3] + height) / 2), text, ink, face, "ms")


def _keyboard(pen, size, look):
    key = min(size[0] / 10.2, look.tile * 0.9)
    fills = [look.outline, look.outline, *look.fills.values()]
    for row, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
        top = size[1] - (3.4 - row) * look.tile
        for at, letter in enumerate(keys):
            left = size[0] / 2 + (at - len(keys) / 2) * key
            box = (left, top, left + 0.87 * key, top + 0.88 * look.tile)
            pen.rounded_rectangle(box, look.tile / 15, fills[ord(letter) % len(fills)])
            write(pen, box, letter, look, 0.24, look.ink)


def saved(picture, quality):
    """The picture as it comes back from a JPEG of this quality, if there is one."""
    if quality is None:
        return picture
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(file).convert("RGB")
