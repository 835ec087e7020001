"""What happens to screenshots: toasts, dialogs, crops, scribbles, dimming and resizing."""

from dataclasses import replace
from random import Random

from PIL import Image, ImageDraw, ImageEnhance

from tests.screenshots.drawn import draw, random_look, random_scene, saved, tile_boxes, write


def toast(picture, look, box, text="Not in word list"):
    """The picture with a message over this box."""
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle(box, look.tile / 12, look.text)
    write(pen, box, text, look, 0.2, look.ground)
    return picture


def _toasted(picture, look, board, random):
    left, top, right, _ = board
    x, y = (left + right) / 2, top + random.uniform(-0.9, 1.5) * look.tile
    half = random.choice([0.6, 0.8, 1.2, 3]) * look.tile
    text = random.choice(["Great", "CRANE", "Splendid"])
    return toast(
        picture, look, (x - half, y, x + half, y + random.uniform(0.7, 1.3) * look.tile), text
    )


def _under_a_header(picture, look, board, random):
    """As when the page is scrolled."""
    bottom = board[1] + random.uniform(0, 2.2) * look.tile
    pen = ImageDraw.Draw(picture)
    pen.rectangle((0, 0, picture.width, bottom), look.ground)
    pen.line((0, bottom, picture.width, bottom), look.outline)
    write(pen, (0, bottom - look.tile * 0.8, picture.width, bottom), "Words", look, 0.3, look.text)
    return picture


def _under_a_dialog(picture, look, board, random):
    top = random.uniform(board[1] + look.tile, board[3])
    picture = ImageEnhance.Brightness(picture).enhance(0.6)
    box = (
        board[0] - look.tile / 3,
        top,
        board[2] + look.tile / 3,
        top + random.uniform(2, 6) * look.tile,
    )
    return toast(picture, replace(look, text=look.ground, ground=look.text), box, "Statistics")


def _cut_at_the_top(picture, look, board, random):
    return picture.crop((0, round(board[1] + random.uniform(0, 1.9) * look.tile), *picture.size))


def _cut_at_the_side(picture, look, board, random):
    return picture.crop(
        (0, 0, round(board[2] - random.uniform(0, 0.8) * look.tile), picture.height)
    )


def _scribbled(picture, look, board, random):
    y = random.uniform(board[1], board[3])
    ends = [
        (random.uniform(board[0] - 9, board[2]), y + random.gauss(0, 0.2) * look.tile)
        for _ in range(3)
    ]
    ink = random.choice(["red", "white", "black", "magenta"])
    ImageDraw.Draw(picture).line(ends, ink, round(random.uniform(0.05, 0.6) * look.tile))
    return picture


def _dimmed(picture, look, board, random):
    return Image.blend(
        picture, Image.new("RGB", picture.size, look.ground), random.uniform(0.2, 0.6)
    )


def _resized(picture, look, board, random):
    scale = random.uniform(max(0.3, 25 / look.tile), 2 if look.tile < 60 else 0.9)
    return picture.resize([round(side * scale) for side in picture.size], Image.Resampling.BICUBIC)


MISHAPS = [
    _toasted,
    _under_a_header,
    _under_a_dialog,
    _cut_at_the_top,
    _cut_at_the_side,
    _scribbled,
    _dimmed,
    _resized,
]


def spoilt(seed):
    """A scene of one board, its look, and its picture after one mishap."""
    random = Random(f"spoilt {seed}")
    while len((scene := random_scene(random)).answers) > 1:
        pass
    look = random_look(random)
    look = replace(look, tile=min(look.tile, 90), screen="phone")
    boxes = list(tile_boxes(scene, look)[1].values())
    board = (*boxes[0][:2], *boxes[-1][2:])
    picture = MISHAPS[seed % len(MISHAPS)](
        draw(scene, replace(look, quality=None)), look, board, random
    )
    return scene, look, saved(picture, look.quality)
