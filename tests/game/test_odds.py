from datetime import date, timedelta

import numpy as np
import pytest

from hintsmith.game.odds import TOTAL_WEIGHT, english_weights, nyt_weights, whole_weights
from hintsmith.game.shares import NEW, REPEAT, UNLISTED, estimate_shares
from hintsmith.game.usage import Usage
from hintsmith.game.used import Past

DAY = date(2026, 8, 1)
SHARES = np.array([0.6, 0.3, 0.1])
LISTED = np.arange(400) < 200


def usage_of(*entries):
    """From entries as the embedded lists spell them, such as "35 s-"."""
    columns = zip(*((int(e[:2]), ord(e[3]), ord(e[4])) for e in entries), strict=True)
    size, inflection, form = (np.array(column, np.uint8) for column in columns)
    return Usage.unknown(len(entries))._replace(size=size, inflection=inflection, form=form)


def past_of(words_by_age, day=DAY, undated=()):
    days = np.array([day.toordinal() - age for age in words_by_age], np.int64)
    answers = np.array(list(words_by_age.values()), np.intp)
    return Past.before(day, days, answers, np.isin(np.arange(400), undated))


def test_whole_weights_keep_the_possible_and_the_impossible():
    weights = whole_weights(np.array([1, 1e-300, 0]), np.array([True, True, False]))
    assert weights.tolist() == [TOTAL_WEIGHT, 1, 0]


def test_each_kind_of_word_gets_its_share():
    weights = nyt_weights(LISTED, Usage.unknown(400), past_of({9: 0, 5: 399}), SHARES)
    kinds = weights[1:200], weights[200:399], weights[[0, 399]]
    assert [kind.sum() / TOTAL_WEIGHT for kind in kinds] == pytest.approx(SHARES, abs=1e-6)


def test_a_kind_with_no_words_leaves_its_share_to_the_others():
    weights = nyt_weights(LISTED, Usage.unknown(400), past_of({}, undated=range(200)), SHARES)
    assert weights[LISTED].sum() / TOTAL_WEIGHT == pytest.approx(0.25)


def test_unlisted_words_rank_by_usage():
    usage = usage_of("35 -n", "35 --", "50 --", "60 --", "35 d-", "80 --", "95 s-")
    unlisted = np.zeros(7, bool)
    for weights in (
        nyt_weights(unlisted, usage, Past.unknown(date(2021, 6, 19), 7), SHARES),
        english_weights(unlisted, usage),
    ):
        assert weights[0] > weights[1] > weights[2] > weights[3] > weights[5] > weights[6] > 0
        assert weights[1] > weights[4] > weights[6]


def test_an_answer_ripens_from_its_last_use():
    past = past_of({1800: 0, 1550: 1, 700: 2, 1801: 3, 30: 3}, undated=[0, 4])
    old, ripening, young, repeated, undated = nyt_weights(LISTED, Usage.unknown(400), past, SHARES)[
        :5
    ]
    assert old > ripening > undated > young >= repeated > 0
    assert old > 20 * young


def test_a_stale_history_trusts_its_favourites_less():
    usage = usage_of(*["10 --", "50 --"] * 200)

    def lead(day):
        weights = nyt_weights(LISTED, usage, past_of({}, day, undated=[399]), SHARES)
        return weights[0] / weights[1]

    assert lead(date(2025, 9, 30)) > lead(date(2027, 1, 1)) > lead(date(2037, 1, 1)) > 1


@pytest.mark.parametrize(
    ("day", "shares"),
    [
        (date(2026, 2, 1), (0.97, 0.03, 0)),
        (date(2026, 2, 2), (0.79, 0.10, 0.11)),
        (date(2026, 11, 30), (0.55, 0.35, 0.10)),
    ],
)
def test_without_dated_days_the_shares_are_the_defaults(day, shares):
    assert estimate_shares(LISTED, past_of({}, day)) == pytest.approx(shares, abs=0.001)


def test_after_the_defaults_end_the_listed_words_run_low():
    assert 0.3 < estimate_shares(LISTED, past_of({}, date(2028, 6, 1)))[NEW] < 0.45


@pytest.mark.parametrize(("kind", "first"), [(NEW, 100), (UNLISTED, 200), (REPEAT, 0)])
def test_recent_days_move_the_shares_and_then_fade(kind, first):
    def shift(idle_days):
        day = date(2026, 11, 1) + timedelta(idle_days)
        seen = {idle_days + age: first + age for age in range(1, 61)}
        known, default = (past_of(days, day, undated=range(100)) for days in (seen, {}))
        return estimate_shares(LISTED, known)[kind] - estimate_shares(LISTED, default)[kind]

    assert shift(0) > 0.2 > 0.02 > shift(400) > 0


def test_an_undated_word_s_own_day_is_no_repeat():
    early = (DAY - date(2025, 9, 29)).days
    past = past_of({early: 0, early - 1: 1, 3: 2, 2: 2}, undated=[0, 1])
    assert past.repeats.tolist() == [False, True, False, True]
