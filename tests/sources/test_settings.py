import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.sources.settings import Settings, load_settings, parse_settings, settings_path
from tests.spoiling import spoilt
from tests.support import ROOT


def test_the_file_need_not_exist_and_changes_are_seen(home):
    assert load_settings() == Settings()
    home.mkdir()
    settings_path().write_text("port = 18000\r\n", encoding="utf-16")
    assert load_settings().port == 18000
    settings_path().write_text("past_answers = false", encoding="utf-8-sig")
    assert load_settings() == Settings(past_answers=False)


def test_the_documented_file_spells_every_setting():
    page = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    settings = parse_settings(example, "settings.toml")
    assert settings == Settings(strategies={"mine": "my_strategies:choose"})
    assert all(name in example for name in vars(Settings()))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\nport = ", "line 2|end of document"),
        ('port = "18000"', "`port`: Expected `int`, got `str`"),
        ("port = 70000", "1 to 65535"),
        ("port = true", "got `bool`"),
        ('update_history = "no"', "`update_history`: Expected `bool`"),
        ("prot = 1", "no setting 'prot'"),
        ("[strategies]\nport = 1", "must come before"),
        ("[strategies]\nmine = 1", "Expected `str`"),
        ("version = 2", "newer Hintsmith"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=f"^settings.toml.*({cause})"):
        parse_settings(text, "settings.toml")


KEYS = st.sampled_from(["version", *vars(Settings()), "strategies.a", "port.x"])
VALUES = st.sampled_from(["1", "-1", "1.0", "true", '""', '"a:b"', "[]", "{a=1}", "2026-01-01"])
SOUND = ["port = 18000  # ours", "past_answers = false\n\n[strategies]\nmine = 'a:b'  # tried"]


@given(spoilt(SOUND, '\n ="[]#0-.') | st.tuples(KEYS, VALUES).map("=".join))
def test_any_text_gives_settings_or_a_message(text):
    try:
        settings = parse_settings(text, "settings.toml")
    except InputError as error:
        assert error.message.startswith("settings.toml")  # noqa: PT017
    else:
        assert (type(settings.port), type(settings.past_answers)) == (int, bool)
        assert 1 <= settings.port <= 65535
