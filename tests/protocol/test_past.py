"""Past answers that travel with a request."""

import json
from datetime import date

import pytest

from hintsmith.answer.job import reply_to
from hintsmith.errors import HintsmithError
from hintsmith.game.archive import History
from hintsmith.protocol.request import TYPES, Environment

ROWS = ["adieu:YBBBB", "story:BBBYB", "crank:BGGYB"]
BRAWN, PRAWN = {"2026-03-01": "brawn"}, {"2026-03-02": "prawn"}


def asked(sent=None, stored=None, **fields):
    def history():
        if stored == "damaged":
            raise HintsmithError("bad_history", "It is damaged.")
        return History({date.fromisoformat(day): word for day, word in (stored or {}).items()})

    request = {"type": "candidates", "rows": ROWS, "date": "2026-04-01", "history": sent, **fields}
    return json.loads(
        reply_to(json.dumps(request), Environment(date.today, float, history=history))
    )


def test_sent_days_count_as_stored_ones_do_and_add_to_them():
    assert asked(sent=BRAWN) == asked(stored=BRAWN) != asked()
    assert asked(sent=BRAWN, stored=PRAWN) == asked(stored=BRAWN | PRAWN) != asked(stored=PRAWN)


def test_the_stored_word_stands_where_both_have_a_day():
    assert asked(sent={"2026-03-01": "prawn"}, stored=BRAWN) == asked(stored=BRAWN)


def test_the_puzzle_s_own_day_and_later_ones_change_nothing():
    assert asked(sent={"2026-04-01": "brawn", "2026-04-02": "prawn"}) == asked()
    assert asked(sent=BRAWN, date=None) == asked(date=None)


def test_sent_days_outlast_a_damaged_store():
    assert asked(sent=BRAWN, stored="damaged")["candidates"] == asked(sent=BRAWN)["candidates"]


@pytest.mark.parametrize("sent", [{"March": "brawn"}, {"2026-03-01": "BRAWN"}, ["brawn"]], ids=str)
def test_a_faulty_history_is_named(sent):
    error = asked(sent)["error"]
    assert error["code"] == "bad_request"
    assert "history" in error["message"]


def test_whatever_takes_a_date_takes_a_history():
    """The browser sends one with every request that has a date."""
    assert [name for name, has in TYPES.items() if "date" in has and "history" not in has] == []
