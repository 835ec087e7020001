import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hintsmith.errors import InputError
from hintsmith.limits import MAX_HISTORY_LINES
from hintsmith.sources.history import is_answer, load_history, merge_history
from hintsmith.sources.history.importing import parse_history, read_history
from tests.spoiling import spoilt
from tests.support import cases, reference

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
        '{"false": "2021-07-01", "rebut": "2021-07-19"}',
        '{"false": ["2021-07-01"], "rebut": ["2021-07-19"]}',
        '{"FALSE": "#12", "REBUT": "#30"}',
        '{"2021": {"2021-07-01": "false", "2021-07-19": "rebut"}}',
        '{"2021-07-01": {"id": 5, "solution": "false"}, "2021-07-19": {"solution": "rebut"}}',
        '{"meta": {"count": 2}, "answers": {"2021-07-01": "false", "2021-07-19": "rebut"}}',
        '{"n": 2, "data": [{"puzzle": 12, "word": "false"}, {"puzzle": 30, "word": "rebut"}]}',
        '[["2021-07-01", 12, "false"], ["2021-07-19", 30, "rebut"]]',
        '{"id": 7, "solution": "false", "print_date": "2021-07-01", "editor": "Tracy"}\n'
        '{"id": 2, "solution": "rebut", "print_date": "2021-07-19", "editor": "Tracy"}',
        "let all = [{date: '2021-07-01', word: 'false'}, {date: '2021-07-19', word: 'rebut'}];",
        "REBUT 30 07/19/21@\nFALSE * 12 07/01/21",
        "March 2021\nToday: July 19 (#30): REBUT\nJuly 1 (#12): FALSE",
        "== All 1700 words ==\n* Wordle 12 - July 1, 2021 - FALSE\n* Wordle 30 - REBUT",
        "Date\tWordle #\tAnswer\nJul. 01\t12\tFALSE\nJul. 19\t30\tREBUT",
        "July 1, 2021,false*\nJuly 19, 2021,**rebut** (again)",
        "#12 FALSE\n#30 REBUT\nTotal 2",
        "Games: 31\n#30 REBUT\n#12 FALSE\n2 words",
        "WORD,NUMBER\nFALSE,12\nREBUT,30\nTOTAL,31",
        '{"FALSE": [{"date": "2021-07-01", "n": 12}], "REBUT": [{"date": "2021-07-19", "n": 30}]}',
        '{"meta": {"count": 2}, "data": {"2021-07-01": "false", "2021-07-19": "rebut"}}',
        '{"sources": ["a"], "all": [["2021-07-01", "false"], ["2021-07-19", "rebut"]]}',
        '{"June 2021": [{"no": 12, "word": "false"}], "July 2021": [{"no": 30, "word": "rebut"}]}',
        "As of 2026-08-31, every answer:\n2021-07-01 false\n2021-07-19 rebut",
        "Wordle words since 2021-06-19\n2021-07-01 FALSE\n2021-07-19 REBUT\nValid until 2026-08-31",
        "The answer for July 1, 2021 was false.\nREBUT was the one on July 19, 2021",
        "FALSE 12a 07/01/21\nREBUT 30 07/19/21",
        "2021-07-01,false\n2021-07-19,rebut\n2021-07-20,?????",
        "Thursday 1st July 2021: false\nMonday 19th July 2021: rebut",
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


@pytest.mark.parametrize("case", cases("history_file", "files"))
def test_published_forms(case):
    try:
        found = {"answers": {str(d): w for d, w in parse(case["input"]["text"]).answers.items()}}
    except InputError as error:
        found = {"error": error.code}
    assert found == case["expected"]


def test_a_puzzle_s_number_settles_the_order_of_day_and_month():
    assert parse("FALSE 12 07/01/21").answers == {date(2021, 7, 1): "false"}


@pytest.mark.parametrize(
    "text",
    [
        "1. CIGAR\n2. REBUT\n3. SISSY",
        "number,word\n0,aback\n1,abase",
        "crane,1200\nslate,30\ntrace,5",
        "year,month,day,word\n2021,7,19,rebut\n2021,7,20,sissy",
    ],
)
def test_other_numbers_are_not_taken_for_the_puzzles(text):
    with pytest.raises(InputError, match="numbers"):
        parse(text)


@pytest.mark.parametrize("words", [["harry"], ["stove", "harry"], ["HARRY", "STOVE"]])
def test_a_day_with_two_answers_gets_a_note(words):
    found = parse("\n".join(f"2022-03-30,{word}" for word in words))
    assert found.answers == {date(2022, 3, 30): "stove"}
    assert "two answers" in found.notes[0]
    merge_history({date(2022, 3, 30): "harry"})  # as an earlier version could
    merge_history(found.answers)
    assert load_history().answers == found.answers


def test_the_real_archive_is_taken_and_a_schedule_that_parts_from_it_is_refused():
    real = read_history(reference("nyt-history.csv"))
    assert (len(real.answers), real.notes) == (1900, ())
    kept = list(real.answers.values())[:500]
    rest = set(reference("classic-answers.txt").read_text().split()) - set(kept)
    words = kept + sorted(rest, key=lambda word: word[::-1])
    schedule = [(str(date(2021, 6, 19) + timedelta(n)), word) for n, word in enumerate(words)]
    for part in (schedule, schedule[:750], schedule[1700:1800]):
        with pytest.raises(InputError, match="schedule of 2021"):
            parse(json.dumps(dict(part)))


def test_an_open_order_of_day_and_month_is_asked_for():
    text = "2/2/2026,cigar\n2/3/2026,rebut"
    with pytest.raises(InputError, match=r"line 2.*2026-03-02 or 2026-02-03.*--dates"):
        parse(text)
    assert max(parse(text, "mdy").answers) == date(2026, 2, 3)
    assert max(parse(text, "dmy").answers) == date(2026, 3, 2)


def test_blank_days_and_totals_are_skipped_with_a_note():
    found = parse("2021-07-01,false\n2021-07-02,\n2021-07-19,rebut\nTotal,2")
    assert found.answers == ANSWERS
    assert found.notes == ("f: left out 'Total,2' (line 4) and 1 more for holding no answer.",)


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
        st.dates(date(2025, 9, 30), date(2068, 1, 1)),
        st.text("abcdefghijklmnopqrstuvwxyz", min_size=5, max_size=5),
        min_size=1,
    ),
    st.sampled_from(["%Y-%m-%d", "%m.%d.%Y", "%m/%d/%y", "%d %b %Y"]),
    st.sampled_from(",;\t"),
)
def test_what_is_written_is_read_back(answers, spelling, delimiter):
    text = "\n".join(f"{day:{spelling}}{delimiter}{word}" for day, word in answers.items())
    assert parse(text, "mdy").answers == answers


SOUND = ["date,word\n2026-03-14,ankle\n2026-03-15,grade\n", "#1729 ANKLE\n#1730 GRADE\n"]


@given(spoilt(SOUND, ["2021-07-01", "1/7/22", "cigar", "word", *',;"\n ']))
def test_any_text_gives_answers_or_an_input_error(text):
    try:
        answers = parse(text).answers
    except InputError:
        return
    assert answers
    assert all(map(is_answer, answers.values()))


def test_a_missing_year_is_named_and_not_guessed():
    with pytest.raises(InputError, match=r"'July 19: REBUT'. A date needs its year"):
        parse("July 1: FALSE\nJuly 19: REBUT")
