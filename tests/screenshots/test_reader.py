"""The reader, on pictures that are drawn here. tools/bench/screenshots.py reads many more."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from hintsmith.rules.language import LANGUAGES
from tests.screenshots.drawn import FAMILIES, Look, Scene, draw, seeded, tile_boxes, write
from tests.screenshots.reading import read, verdict
from tests.screenshots.spoilt import spoilt, toast
from tools.shapes import fonts

GAME = Scene(["later", "sonic", "brave"], ["frame"])
LOOK = Look()
BOXES = tile_boxes(GAME, LOOK)[1]


def assert_read(scene, look=LOOK, **how):
    reading = read(draw(scene, look), **how)
    assert (list(reading.rows), reading.typed, reading.unsure) == (scene.rows, scene.typed, ())


def test_the_fonts_here_are_not_those_that_it_was_built_from():
    assert not set(FAMILIES) & {family.partition("@")[0] for family in fonts.FAMILIES}


def test_seeded_boards_are_read_and_none_wrongly():
    verdicts = Counter()
    for seed in [*range(39), 10_675]:  # in the last, JPEG once made a sixth column
        scene, _, picture = seeded(seed)
        verdicts[verdict(read(picture), scene.rows, scene.typed)] += 1
    assert verdicts["wrong"] == 0
    assert verdicts["right"] >= 39


# All but the first eight were once read wrongly: covered, cut off or dimmed.
@pytest.mark.parametrize("seed", [*range(8), 10, 12, 34, 36, 82, 305, 430, 20_137, 20_209, 30_029])
def test_a_spoilt_picture_is_never_wrong_and_sure(seed):
    scene, _, picture = spoilt(seed)
    assert verdict(read(picture), scene.rows) != "wrong"


@pytest.mark.parametrize(
    "scene",
    [
        Scene([], ["frame"]),
        Scene([], ["frame"], "crane"),
        Scene(["moist"], ["brave"]),
        Scene(["moist"], ["brave"], "lucky"),
        Scene(["later"], ["frame"], "qzx"),
        Scene(["later", "frame", "sonic"], ["frame", "tonic"], "to", 7),
        Scene(["later", "sonic"], ["frame", "tonic", "later", "pound"], "", 9),
    ],
    ids=["empty", "typed", "grey", "grey and typed", "no word", "two boards", "four boards"],
)
def test_a_typed_row_is_told_from_a_played_one(scene):
    assert_read(scene)


@pytest.mark.parametrize(
    ("lang", "guesses"),
    [
        ("de", ["hände", "größe", "hölle"]),
        ("es", ["señor", "niñez", "sueño"]),
        ("ru", ["жизнь", "щепка", "юрист", "шляпа"]),
    ],
)
def test_accents_and_cyrillic(lang, guesses):
    look = replace(LOOK, family="fira-sans")
    assert_read(Scene(guesses, guesses[-1:]), look, language=LANGUAGES[lang])


def test_small_letters():
    assert_read(GAME, replace(LOOK, small_letters=True))


def test_a_full_row_is_unsure_where_grey_tiles_look_like_typed_ones():
    look = replace(LOOK, fills=LOOK.fills | {"B": LOOK.ground}, outlined=True)
    reading = read(draw(Scene(["later", "sonic"], ["frame"]), look))
    assert {tile.row for tile in reading.unsure} == {2}
    # Grey would break the rules here, so the row was only typed.
    assert_read(Scene(["later"], ["frame"], "brave"), look)


def covered(scene, place):
    """The picture with a toast over all but the foot of one tile of the first row."""
    left, top, right, bottom = BOXES[0, 0, place]
    return toast(draw(scene, LOOK), LOOK, (left - 4, top - 20, right + 4, bottom - 8), "Great")


def test_the_word_list_settles_a_letter_under_a_toast():
    scene = Scene(["vodka", "frame"], ["frame"])
    assert verdict(read(covered(scene, 1)), scene.rows) == "right"


def test_a_letter_that_nothing_settles_is_named():
    reading = read(covered(Scene(["light", "frame"], ["frame"]), 0))
    assert reading.unsure == ((1, 1, 1),)


@pytest.mark.parametrize("row", [0, 1, 2])
def test_a_hidden_row_is_reported(row):
    left, top, _, _ = BOXES[0, row, 0]
    _, _, right, bottom = BOXES[0, row, 4]
    reading = read(toast(draw(GAME, LOOK), LOOK, (left - 9, top - 2, right + 9, bottom + 2)))
    assert reading.hidden == (row + 1,)
    assert [each.guess for each in reading.rows] == [
        "?????" if at == row else guess for at, guess in enumerate(GAME.guesses)
    ]


def test_a_lost_games_toast_is_not_read():
    lost = Scene(["later", "sonic", "brave", "drake", "grape", "craze"], ["frame"])
    left, top, _, _ = BOXES[0, 0, 1]
    picture = toast(draw(lost, LOOK), LOOK, (left, top - 70, left + 190, top - 15), "FRAME")
    reading = read(picture)
    assert verdict(reading, lost.rows, "") == "right"
    assert "frame" not in repr(reading)


def test_colours_that_break_the_rules_are_unsure():
    picture = draw(GAME, LOOK)
    other = draw(Scene(GAME.guesses, ["sonic"]), LOOK)
    row = (*BOXES[0, 0, 0][:2], BOXES[0, 0, 4][2] + 1, BOXES[0, 0, 4][3] + 1)
    picture.paste(other.crop(row), row)
    assert read(picture).unsure


def test_a_match_with_a_board_out_of_sight_is_unsure():
    scene = Scene(["later", "sonic"], ["frame", "tonic", "might", "pound"], turns=9)
    picture, boxes = draw(scene, LOOK), tile_boxes(scene, LOOK)[1]
    picture.paste(LOOK.ground, (*boxes[3, 0, 0][:2], *picture.size))
    reading = read(picture)
    assert (reading.boards, bool(reading.unsure)) == (3, True)


def test_a_share_grid_is_no_board():
    picture = Image.new("RGB", (400, 500), "white")
    for row, (_, (pattern,)) in enumerate(GAME.rows * 2):
        for place, mark in enumerate(pattern):
            box = (40 + 44 * place, 60 + 46 * row, 78 + 44 * place, 98 + 46 * row)
            ImageDraw.Draw(picture).rounded_rectangle(box, 5, LOOK.fills[mark])
    assert read(picture) is None


def test_a_keyboard_a_calendar_and_noise_are_no_boards():
    picture = draw(GAME, LOOK)
    assert read(picture.crop((0, BOXES[0, 5, 0][3] + 9, *picture.size))) is None
    calendar = Image.new("RGB", (480, 400), LOOK.ground)
    for day in range(35):
        left, top = 10 + 66 * (day % 7), 10 + 66 * (day // 7)
        box = (left, top, left + 59, top + 59)
        ImageDraw.Draw(calendar).rectangle(box, LOOK.fills["GBB"[day % 3]])
        write(ImageDraw.Draw(calendar), box, str(day % 31 + 1), LOOK, 0.35, LOOK.ink)
    assert read(calendar) is None
    random = np.random.default_rng(1)
    for size in [(1, 1), (3, 900), (900, 17), (300, 300)]:
        assert read(Image.fromarray(random.integers(0, 256, (*size, 3), np.uint8))) is None
