"""Screenshots through the command line, the library and a line of JSON."""

import base64
import io
import json
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import hintsmith
from hintsmith.engine import reply
from tests.screenshots.drawn import Look, Scene, draw, tile_boxes
from tests.screenshots.spoilt import toast
from tests.support import run

LOOK = Look(tile=40)
UNDER_WAY = Scene(["later", "sonic"], ["frame"], "br")
ROWS = [["later", "BYBYY"], ["sonic", "BBBBB"]]
WON = Scene(["later", "sonic", "frame"], ["frame"])
HISTORY = {"2024-03-01": "frame"}


def encoded(picture, format="PNG", **how):
    picture.save(file := io.BytesIO(), format, **how)
    return file.getvalue()


def unclear():
    """LIGHT, MIGHT, NIGHT or SIGHT."""
    scene = Scene(["light", "frame"], ["frame"])
    left, top, right, bottom = tile_boxes(scene, LOOK)[1][0, 0, 0]
    return toast(draw(scene, LOOK), LOOK, (left - 3, top - 12, right + 3, bottom - 6), "Great")


@pytest.fixture
def saved(tmp_path):
    def save(scene, name="game.png"):
        (draw(scene, LOOK) if isinstance(scene, Scene) else scene).save(tmp_path / name)
        return tmp_path / name

    return save


def ask(**request):
    return json.loads(reply(json.dumps(request)))


def sent(scene):
    return base64.b64encode(encoded(draw(scene, LOOK))).decode()


def test_read_prints_rows_that_other_commands_take(saved):
    done = run("read", saved(UNDER_WAY))
    assert done.stdout.split() == ["later:BYBYY", "sonic:BBBBB"]
    assert done.stderr == "BR is typed, but not entered.\n"


def test_every_door_gives_the_same_reading(saved):
    picture = draw(UNDER_WAY, LOOK)
    pixels = [*picture.size, base64.b64encode(zlib.compress(picture.tobytes())).decode()]
    printed = json.loads(run("read", saved(UNDER_WAY), "--json").stdout)
    assert (printed["rows"], printed["typed"]) == (ROWS, "br")
    assert (printed["boards"], printed["unsure"], printed["finished"]) == (1, [], False)
    assert ask(type="read", screenshot=sent(UNDER_WAY)) == printed
    assert ask(type="read", screenshot=pixels) == printed
    for given_as in (saved(UNDER_WAY), encoded(picture)):
        assert hintsmith.read(given_as).rows == list(map(tuple, ROWS))


@pytest.mark.parametrize(
    ("type", "fields"), [("hint", {}), ("candidates", {}), ("check", {"word": "brave"})]
)
def test_a_screenshot_stands_for_its_rows(type, fields):
    typed = ask(type=type, rows=ROWS, **fields)
    assert "error" not in typed
    assert ask(type=type, screenshot=sent(UNDER_WAY), **fields) == typed


def test_the_flag(saved):
    assert run("hint", "--screenshot", saved(UNDER_WAY), "--kind", "third").stdout == "ready\n"
    both = run("hint", "later:BYBYY", "--screenshot", saved(UNDER_WAY))
    assert (both.returncode, "not both" in both.stderr) == (2, True)


def test_the_picture_gives_the_length_the_boards_and_the_turns():
    match = Scene(["later", "sonic"], ["later", "frame"], turns=7)
    assert ask(type="read", screenshot=sent(match))["rows"][1] == ["sonic", "/BBBBB"]
    assert len(ask(screenshot=sent(match))["boards"]) == 2
    assert len(ask(screenshot=sent(Scene([], ["planet"])), kind="first")["word"]) == 6
    long = Scene(["later", "sonic", "brave", "drake", "grape", "craze"], ["frame"], turns=7)
    assert ask(screenshot=sent(long))["word"] == "frame"


def test_another_language(saved):
    spanish = Scene(["señal", "niñez"], ["sueño"])
    assert [guess for guess, _ in hintsmith.read(saved(spanish), lang="es").rows] == spanish.guesses
    assert "sueño" in [
        each.word for each in hintsmith.candidates(screenshot=saved(spanish), lang="es")
    ]


def test_a_language_with_no_list_or_with_the_players_own(saved):
    russian = Scene(["жизнь", "щепка"], ["шляпа"])
    file = saved(draw(russian, replace(LOOK, family="fira-sans")))
    assert [guess for guess, _ in hintsmith.read(file, lang="ru").rows] == russian.guesses
    assert hintsmith.hint(screenshot=file, words=[*russian.guesses, "шляпа"]).word == "шляпа"


def test_an_unsure_reading_gives_no_hint(saved):
    assert hintsmith.read(saved(unclear())).unsure == [{"row": 1, "tile": 1}]
    for function in (hintsmith.hint, hintsmith.review, hintsmith.journal_add):
        with pytest.raises(hintsmith.InputError, match=r"tile 1 of row 1.*ight:BBBBB") as caught:
            function(screenshot=saved(unclear()))
        assert caught.value.code == "unsure"


def test_the_answer_dates_a_finished_game():
    assert ask(type="read", screenshot=sent(WON), history=HISTORY)["date"] == "2024-03-01"
    [game] = ask(type="journal_add", screenshot=sent(WON), history=HISTORY)["games"]
    assert (game["date"], game["practice"]) == ("2024-03-01", False)
    twice = HISTORY | {"2026-03-01": "frame"}
    assert ask(type="read", screenshot=sent(WON), history=twice)["date"] is None


def test_an_album_is_imported_but_for_what_needs_a_look(saved, tmp_path):
    (tmp_path / "answers.csv").write_text("2024-03-01,frame\n")
    assert run("history", "import", tmp_path / "answers.csv").returncode == 0
    saved(WON, "1.png")
    saved(WON, "2.jpg")
    saved(Scene(["adieu", "prawn"], ["prawn"]), "3.webp")
    saved(UNDER_WAY, "4.png")
    saved(unclear(), "5.png")
    saved(Image.new("RGB", (99, 99)), "6.png")
    (tmp_path / "7.png").write_bytes((tmp_path / "1.png").read_bytes()[:900])

    done = json.loads(run("journal", "import", tmp_path, "--no-review", "--json").stdout)
    assert (done["added"], done["known"]) == (2, 1)
    assert [game["date"] for game in done["games"]] == ["2024-03-01", None]
    looks = [(look["file"][-5:], look["code"]) for look in done["needs_a_look"]]
    assert looks == [
        ("4.png", "unfinished"),
        ("5.png", "unsure"),
        ("6.png", "no_board"),
        ("7.png", "bad_picture"),
    ]
    again = hintsmith.journal_import([tmp_path / "1.png", tmp_path / "3.webp"], review=False)
    assert (again.added, again.known) == (0, 2)
    assert hintsmith.journal_import(tmp_path / "2.jpg", review=False).known == 1


def test_files_as_people_save_them():
    picture = draw(UNDER_WAY, replace(LOOK, ground=(255, 255, 255), text=(0, 0, 0)))
    turned = Image.Exif()
    turned[0x0112] = 6
    clear = picture.convert("RGBA")
    clear.putdata([(0, 0, 0, 0) if p[:3] == (255,) * 3 else p for p in clear.get_flattened_data()])
    files = [encoded(picture, format) for format in ("WEBP", "AVIF", "GIF", "BMP", "TIFF")]
    files += [encoded(picture.rotate(90, expand=True), "JPEG", exif=turned), encoded(clear)]
    files.append(encoded(picture.convert("CMYK"), "JPEG"))
    for file in files:
        assert hintsmith.read(file).rows == list(map(tuple, ROWS))


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (b"", "bad_picture", "not a picture"),
        (b"later:BYBYY", "bad_picture", "not a picture"),
        (encoded(draw(WON, LOOK), "JPEG")[:3000], "bad_picture", "cut off"),
        (encoded(Image.new("1", (8000, 7000))), "too_large", "50,000,000 pixels"),
        (encoded(Image.new("RGB", (300, 300))), "no_board", "No board"),
    ],
    ids=["empty", "text", "cut off", "huge", "blank"],
)
def test_a_refusal_names_its_cause(content, code, cause):
    with pytest.raises(hintsmith.InputError, match=cause) as caught:
        hintsmith.read(content)
    assert caught.value.code == code


@pytest.mark.parametrize(
    "pixels", [[2, 2, "AAAA"], [-1, -1, "eJxjYGAAAAADAAE="], [0, 0, ""], [9, 9, "eJxjYGAAAAADAAE="]]
)
def test_pixels_that_do_not_add_up(pixels):
    assert ask(type="read", screenshot=pixels)["error"]["code"] == "bad_picture"


_SMALL = [encoded(draw(WON, Look(tile=25, screen="crop")), format) for format in ("PNG", "JPEG")]


@settings(max_examples=30)
@given(st.sampled_from(_SMALL), st.integers(0, 3000), st.binary(max_size=8))
def test_a_damaged_file_is_read_or_refused(content, at, damage):
    screenshot = base64.b64encode(content[:at] + damage + content[at + 4 :]).decode()
    code = ask(type="read", screenshot=screenshot).get("error", {}).get("code")
    assert code in (None, "bad_picture", "no_board", "too_large")
