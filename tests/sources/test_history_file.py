from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.limits import MAX_HISTORY_LINES
from hintsmith.sources.history import is_answer
from hintsmith.sources.tables.answers import parse_history, read_history

ANSWERS = {date(2021, 7, 1): "false", date(2021, 7, 19): "rebut"}


def parse(text, order=None):
    return parse_history(text.encode(), "f", order)


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2021-07-01,false\n2021-07-19,rebut\n",
        "2021-07-19,rebut\n2021-07-01,FALSE\n2021-07-19,Rebut",
        'sep=;\n"Date";"Word"\n"01.07.2021";"FALSE"\n;\n"19.07.2021";"rebut"\n;\n',
        "My answers,,\n\nAnswer,No.,Date\nfalse,12,7/1/21\nrebut,30,7/19/21\n",
        "01/07/2021\tfalse\n19/07/2021\trebut\n",
        "# a comment\n2021-07-01   false\n2021-07-19   rebut\n",
        "#12,2021-07-01,false\n#30,2021-07-19,rebut\n",
        "| date | word |\n|---|---|\n| 2021-07-01 | false |\n| 2021-07-19 | rebut |\n",
        "print_date,editor,solution\n2021-07-01,Tracy,false\n2021-07-19,Tracy,rebut\n",
        "Datum,Wort\n 2021-07-01 , false \nDatum,Wort\n2021-07-19,rebut\u00a0\n",
        "date,word\n2021-07-01,false\ndate,word\n2021-07-19,rebut\n",
    ],
)
def test_layouts_give_the_clean_file_s_result(text):
    assert parse(text).answers == ANSWERS


@pytest.mark.parametrize(
    "written",
    [
        "2021/7/19",
        "20210719",
        "2021年7月19日",
        "44396",
        "44396.0",
        "19-Jul-21",
        "19th July 2021",
        "Monday, July 19, 2021",
        "Jul. 19, 2021",
        "2021-07-19 00:00:00",
        "2021-07-19T00:00:00.000Z",
        "7/19/2021 12:00:00 AM",
    ],
)
def test_spellings_of_a_date(written):
    assert parse(f'"{written}",rebut').answers == {date(2021, 7, 19): "rebut"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(tmp_path, encoding):
    (tmp_path / "f").write_bytes("2021-07-01,false\r\n2021-07-19,rebut\r\n".encode(encoding))
    assert read_history(tmp_path / "f").answers == ANSWERS


def test_an_open_order_of_day_and_month_is_asked_for():
    text = "2/2/2026,cigar\n2/3/2026,rebut"
    with pytest.raises(InputError, match=r"line 2.*2026-03-02 or 2026-02-03.*--dates"):
        parse(text)
    assert max(parse(text, "mdy").answers) == date(2026, 2, 3)
    assert max(parse(text, "dmy").answers) == date(2026, 3, 2)


def test_blank_days_and_totals_are_skipped_with_a_note():
    found = parse("2021-07-01,false\n2021-07-02,\n2021-07-19,rebut\nTotal,2")
    assert found.answers == ANSWERS
    assert found.notes == ("f: left out '2021-07-02' (line 2) and 1 more for holding no answer.",)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no lines of a date and a word"),
        ("cigar\nrebut", "no lines of a date and a word"),
        ("2021-07-01,false\n2021-07-02,rebuts", "line 2: 'rebuts' is not a word"),
        ("2021-02-30,false\n2021-07-02,rebut", "line 1: '2021-02-30' is not a date"),
        ("2021-07-01,false\n,rebut", "line 2: '' is not a date"),
        ("2021-07-01,false\nyesterday,rebut", "line 2: 'yesterday' is not a date"),
        ("2021-07-01,false\n########,rebut", "line 2: '########' is not a date"),
        ("date,word\n2021-07-01,false\nrebut,2021-07-02", "line 3: 'rebut' is not a date"),
        ("2021-07-01,false\n2021-07-02;rebut", "line 2: .* is not a date"),
        ("2021-07-01,false\n2021-07-01T22:00:00Z,rebut", "line 2: .* is not a date"),
        ("2021-07-01,false\n2021-07-01,rebut", "line 2: .* another answer, on line 1"),
        ("19/07/2021,false\n07/20/2021,rebut", "line 2: .* in the order dmy"),
        ("2012-07-01,false", "line 1: there is no puzzle of 2012-07-01"),
        ("2021-07-01,false,Tracy", "which column holds the words"),
        ("\n" * (MAX_HISTORY_LINES + 1), "limit of 50,000 lines"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_cannot_be_read_is_named(text, said):
    with pytest.raises(InputError, match=said):
        parse(text)


@given(
    st.dictionaries(
        st.dates(date(2021, 6, 19), date(2068, 1, 1)),
        st.text("abcdefghijklmnopqrstuvwxyz", min_size=5, max_size=5),
        min_size=1,
    ),
    st.sampled_from(["%Y-%m-%d", "%m.%d.%Y", "%m/%d/%y", "%d %b %Y"]),
    st.sampled_from(",;\t"),
)
def test_what_is_written_is_read_back(answers, spelling, delimiter):
    text = "\n".join(f"{day:{spelling}}{delimiter}{word}" for day, word in answers.items())
    assert parse(text, "mdy").answers == answers


@given(st.lists(st.sampled_from(["2021-07-01", "1/7/22", "cigar", "word", *',;"\n ']) | st.text()))
def test_any_text_gives_answers_or_an_input_error(pieces):
    try:
        answers = parse("".join(pieces)).answers
    except InputError:
        return
    assert answers
    assert all(map(is_answer, answers.values()))
