"""Letters as screenshots spoil them: small, blurred, off centre, noisy and partly covered."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from hintsmith.screenshots import shapes
from hintsmith.screenshots.pixels import Flags, Floats
from hintsmith.screenshots.shapes import CAP_HEIGHT, NO_LETTER, SHAPES, WINDOW
from tools.shapes.fonts import CANVAS, CAP, Glyphs

_SIGNS = "24679?#%&*+=<>@"
_SMALL = shapes.SMALL + "".join(shapes.LIKE_CAPITALS)
CHARACTERS = SHAPES + _SMALL + _SIGNS
# The plain capitals are most of what is met.
_DRAWN = 6 * shapes.PLAIN + shapes.ACCENTED + 3 * shapes.CYRILLIC + 2 * shapes.GREEK + _SMALL


def sample(faces: list[Glyphs], random: Random) -> tuple[Floats, Flags, int]:
    """A patch of ink, what is covered of it, and its shape."""
    if random.random() < 0.08:
        glyph, shape, zoom = _no_letter(random.choice(faces), random), NO_LETTER, 1.0
    else:
        character = random.choice(_DRAWN)
        while character not in (face := random.choice(faces)):
            pass
        glyph = face[character]
        shape = SHAPES.index(shapes.LIKE_CAPITALS.get(character, character))
        # On a board of small letters, the usual height may be that of an x.
        zoom = random.choice([1, 1.35]) if character in _SMALL else 1
        zoom = 1.35 if character == "l" else zoom  # or its tail would teach that L and J are I
    return _spoilt(glyph, zoom, random), _cover(random), shape


def _no_letter(face: Glyphs, random: Random) -> Image.Image:
    """A sign, small print, two letters on top of each other, or a letter struck through."""
    first, second = (face[letter] for letter in random.sample(shapes.PLAIN, 2))
    kind = random.randrange(5)
    if kind == 0:
        return face.get(random.choice(_SIGNS), Image.new("L", first.size))
    if kind == 1:
        shift = random.choice([-1, 1]) * random.randint(10, 24)
        return ImageChops.lighter(
            ImageChops.offset(first, shift, random.randint(-12, 12)),
            ImageChops.offset(second, -shift, 0),
        )
    glyph = first.copy() if kind == 2 else Image.new("L", first.size)
    if kind == 3:
        side, top = random.randint(36, 80), random.randint(10, 50)
        for left in range(-side // 3, CANVAS, side // 3):
            small = face[random.choice(_SMALL)].resize((side, side))
            glyph.paste(255, (left, top), small)
        return glyph
    for _ in range(random.randint(1, 3)):
        ends = [
            (x, random.randint(30, 98)) for x in (random.randint(0, 30), random.randint(98, 128))
        ]
        ImageDraw.Draw(glyph).line(ends, 255, random.randint(8, 30))
    return glyph


def _spoilt(glyph: Image.Image, zoom: float, random: Random) -> Floats:
    left, _, right, _ = glyph.getbbox() or (0, 0, CANVAS, CANVAS)
    tall = CAP * WINDOW / CAP_HEIGHT / zoom / random.uniform(0.86, 1.1)
    wide = tall * random.uniform(0.84, 1.22)
    x = (left + right) / 2 + random.gauss(0, 2)
    y = (CANVAS + CAP - CAP / zoom) / 2 + random.gauss(0, 2)
    box = (x - wide / 2, y - tall / 2, x + wide / 2, y + tall / 2)
    if random.random() < 0.25:  # hinting and a screen's coloured stripes widen the stems
        glyph = ImageChops.lighter(glyph, ImageChops.offset(glyph, random.choice([-2, 2]), 0))
    side = random.choice([15, 18, 20, 24, 28, 32, 40, 48])
    small = glyph.crop([round(edge) for edge in box]).resize(  # type: ignore[arg-type]
        (side, side), random.choice([Image.Resampling.BOX, Image.Resampling.BILINEAR])
    )
    ground, contrast = 60, random.randint(50, 190)
    weight = random.uniform(0.7, 1.4)  # renderers thicken or thin the strokes
    ink: Floats = (np.asarray(small, np.float32) / 255) ** weight
    small = Image.fromarray((ground + contrast * ink).astype(np.uint8))
    if random.random() < 0.5:
        small.save(file := io.BytesIO(), "JPEG", quality=random.randint(30, 90))
        small = Image.open(file)
    ink = np.asarray(small.resize((WINDOW, WINDOW), Image.Resampling.BILINEAR), np.float32) - ground
    return shapes.levelled(ink / max(float(ink.max()), 20))


def _cover(random: Random) -> Flags:
    """Mostly nothing; or a toast or an edge from one side, a corner, a stroke, or specks."""
    covered = np.zeros((WINDOW, WINDOW), bool)
    kind = random.randrange(22)
    y, x = random.randint(6, 23), random.randint(6, 24)
    if kind < 2:
        covered[:y] = True
    elif kind < 4:  # where the NYT's toast ends
        covered[: random.randint(15, 22)] = True
    elif kind == 7:
        covered[:, :x] = True
    elif kind == 4:
        covered[:y, :x] = True
    elif kind == 5:
        ys, xs = np.indices(covered.shape)
        for _ in range(random.randint(1, 2)):
            line = random.randint(8, 24) + random.gauss(0, 0.25) * (xs - WINDOW / 2)
            covered |= abs(ys - line) < random.uniform(1, 4)
    elif kind == 6:
        for _ in range(random.randint(1, 4)):
            y, x = random.randint(2, 26), random.randint(2, 26)
            covered[y : y + random.randint(3, 9), x : x + random.randint(3, 9)] = True
    if random.random() < 0.2:
        covered = covered[::-1]
    return covered[:, ::-1] if random.random() < 0.5 else covered
