import pytest

from hintsmith.errors import InputError
from hintsmith.sources.text import decode_text, read_text
from tests.support import run


@pytest.mark.parametrize("text", ["crane\nslate\n", "шофьор\nкошка\n", "ピカチュウ\nリザードン\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_encodings_and_line_ends(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding), "f") == text


@pytest.mark.parametrize(
    "text", ["OTTOS\nCRANE\n", "MZEES\n", "crane\n" * 50_000 + "käfig\n"], ids=len
)
def test_text_that_begins_like_something_else(text):
    assert decode_text(text.encode(), "f") == text


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("käfig", "cp1252"), ("кошка", "cp1251"), ("żółty", "cp1250"), ("ピカチュウ", "shift_jis")],
)
@pytest.mark.parametrize("lines", [1, 2, 300])
def test_an_older_encoding_is_never_guessed(word, encoding, lines):
    with pytest.raises(InputError, match="line 1: this is not UTF-8"):
        decode_text(f"{word}\n".encode(encoding) * lines, "f")


def test_the_seam_of_joined_files_is_no_letter():
    assert decode_text("crane\n".encode("utf-8-sig") * 2, "f") == "crane\ncrane\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("crane\r\nslate\r\nkäfig".encode("latin-1"), "f, line 3: this is not UTF-8"),
        ("crane\nslate".encode("utf-16")[:-1], "f, line 2: this is not UTF-16"),
        (bytes(range(32)), "f is binary data"),
        (b"PK\x03\x04crane", "f is not text but application/zip"),
        (b"%PDF-1.7 crane", "f is not text but application/pdf"),
    ],
)
def test_what_cannot_be_decoded_is_named(content, message):
    with pytest.raises(InputError, match=message):
        decode_text(content, "f")


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_an_unreadable_path_is_named(name, tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        read_text(tmp_path / name)


def test_a_dash_is_standard_input():
    assert run("candidates", "--words", "-", stdin="crane").stdout == "crane\n"
