import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from hintsmith.errors import HintsmithError, InputError
from hintsmith.sources.history import history_path, history_status, load_history, merge_history

DAY = date(2025, 10, 1)
NEXT = DAY + timedelta(1)


def stored(answers, version=1):
    return json.dumps({"format": "hintsmith-history", "version": version, "answers": answers})


def test_the_store_is_versioned_json_and_merges():
    assert load_history().answers == {}
    assert merge_history({NEXT: "rebut"}) == (1, 0, 0)
    assert merge_history({DAY: "cigar", NEXT: "rebut"}) == (1, 0, 1)
    expected = stored({"2025-10-01": "cigar", "2025-10-02": "rebut"})
    assert json.loads(history_path().read_text()) == json.loads(expected)


def test_a_day_that_differs_changes_nothing_unless_it_may_replace():
    merge_history({DAY: "cigar"})
    with pytest.raises(InputError, match="1 day, from 2025-10-01"):
        merge_history({DAY: "sissy", NEXT: "rebut"})
    assert load_history().answers == {DAY: "cigar"}
    assert merge_history({DAY: "sissy", NEXT: "rebut"}, replace=True) == (1, 1, 0)
    assert load_history().answers[DAY] == "sissy"


def test_it_is_read_again_only_when_it_changes():
    merge_history({DAY: "cigar"})
    assert load_history() is load_history()
    history_path().write_text(stored({"2025-10-02": "rebut"}))
    assert load_history().answers == {NEXT: "rebut"}
    history_path().unlink()
    assert load_history().answers == {}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (stored("in a new shape", version=2), "newer_format"),
        ("", "bad_history"),
        ("[]", "bad_history"),
        ("[" * 5000, "bad_history"),
        (stored({"2025-10-01": "cigar"})[:-3], "bad_history"),
        (stored({"2025-10-01": 5}), "bad_history"),
        (stored({"yesterday": "cigar"}), "bad_history"),
        (stored([]), "bad_history"),
        (stored({}, version="1"), "bad_history"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_store_that_cannot_be_read_is_never_overwritten(home, text, code):
    home.mkdir(exist_ok=True)
    history_path().write_text(text)
    with pytest.raises(HintsmithError) as raised:
        merge_history({DAY: "cigar"})
    assert (raised.value.code, history_path().read_text()) == (code, text)


def test_a_failed_write_leaves_the_old_store(monkeypatch):
    merge_history({DAY: "cigar"})

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(HintsmithError, match="No space"):
        merge_history({NEXT: "rebut"})
    assert load_history().answers == {DAY: "cigar"}


def test_writers_at_the_same_time_lose_nothing():
    days = [DAY + timedelta(n) for n in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda day: merge_history({day: "cigar"}), days))
    assert sorted(load_history().answers) == days


def test_status_counts_the_days_between_the_embedded_answers_and_today():
    assert history_status(NEXT)[1:] == (0, None, None, 2)
    merge_history({date(2021, 6, 19): "cigar", DAY: "rebut", NEXT: "sissy"})
    assert history_status(NEXT)[1:] == (3, date(2021, 6, 19), NEXT, 1)
    assert history_status(date(2024, 1, 1)).missing == 0
