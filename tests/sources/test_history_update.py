import threading
from datetime import date, timedelta

import pytest

from hintsmith.errors import HintsmithError, InputError
from hintsmith.sources.history import daily, endpoint, history_path, load_history, merge_history
from hintsmith.sources.history.daily import update_daily
from hintsmith.sources.history.endpoint import ADDRESS_VARIABLE, Endpoint
from hintsmith.sources.history.update import PAUSE_SECONDS, fetch_days, missing_days
from tests.sources.endpoint import puzzle, stand_in, word_on

TODAY = date(2021, 6, 29)
DAYS = [TODAY - timedelta(back) for back in range(1, 11)]  # back to the first puzzle


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with stand_in() as server:
        monkeypatch.setenv(ADDRESS_VARIABLE, server.address)
        yield server


def update(waits=None, endpoint=None, pause=1):
    sleep = [].append if waits is None else waits.append
    return list(fetch_days(missing_days(TODAY), endpoint or Endpoint(), pause, sleep))


def test_it_gets_the_missing_days_before_today_newest_first_with_pauses(server):
    merge_history({DAYS[2]: "cigar"})
    waits = []
    update(waits)
    assert server.asked == DAYS[:2] + DAYS[3:]
    assert waits == [1] * 8
    assert load_history().answers == {**{day: word_on(day) for day in DAYS}, DAYS[2]: "cigar"}
    assert server.agent.startswith("hintsmith/")
    assert update() == []


@pytest.mark.parametrize(
    ("since", "days"), [(DAYS[1], DAYS[:2]), (TODAY, []), (date.max, []), (date.min, DAYS)]
)
def test_since_reaches_neither_today_nor_before_the_first_puzzle(since, days):
    assert missing_days(TODAY, since) == days


def test_a_run_that_is_cut_off_goes_on_where_it_stopped(server):
    run = fetch_days(missing_days(TODAY), Endpoint(), 0)
    next(run), next(run)
    assert set(load_history().answers) == set(DAYS[:2])
    update()
    assert server.asked == DAYS


@pytest.mark.parametrize(
    "reply",
    [
        (404, b""),
        (204, b""),
        (200, b"<html>Log in to this network</html>"),
        (200, b"[]"),
        (200, b"\xff\xfe\xfd"),
        (200, b"[" * 10_000),
        (200, puzzle(DAYS[1]) + b" " * 20_000),
        (200, puzzle(TODAY)),
        (200, puzzle(DAYS[1], solution="cigars")),
        (200, puzzle(DAYS[1], solution="ci\x1bar")),
        (200, puzzle(DAYS[1], solution=False)),
    ],
    ids=lambda reply: f"{reply[0]}-{len(reply[1])}",
)
def test_an_odd_reply_skips_only_its_day(server, reply):
    server.replies[DAYS[1]] = [reply]
    assert [day for day, fault in update() if fault] == [DAYS[1]]
    assert missing_days(TODAY) == [DAYS[1]]
    assert server.asked == DAYS


@pytest.mark.parametrize(("behind", "most_asked"), [(5, 5), (6, 6), (9, 9), (45, 14)])
def test_a_mirror_that_is_behind_gives_the_days_that_it_has(server, behind, most_asked):
    days = missing_days(TODAY + timedelta(40))
    server.replies.update({day: [(404, b"")] for day in days[:behind]})
    fetched = list(fetch_days(days, Endpoint(), 0))
    assert [day for day, fault in fetched if fault] == days[:behind]
    assert set(load_history().answers) == set(days[behind:])
    assert len(set(server.asked)) == len(server.asked) <= len(days) - behind + most_asked


def test_an_empty_mirror_is_soon_left_alone(server):
    days = missing_days(TODAY + timedelta(1000))
    server.replies.update({day: [(404, b"")] for day in days})
    with pytest.raises(HintsmithError, match="no usable answer"):
        list(fetch_days(days, Endpoint(), 0))
    assert len(server.asked) < 15


def test_five_odd_days_on_end_stop_the_run_but_scattered_ones_do_not(server):
    server.replies.update({day: [(404, b"")] for day in DAYS[1:]})
    with pytest.raises(HintsmithError, match="no usable answer from 2021-06-23 to 2021-06-27"):
        update()
    assert server.asked == DAYS[:6]
    merge_history(dict.fromkeys(DAYS[2::2], "cigar"))
    server.replies.update({day: [(404, b"")] for day in DAYS})
    assert len(update()) == 5


@pytest.mark.parametrize(
    ("replies", "waited"),
    [
        ([(503, b""), (500, b"")], [2, 8]),
        ([(429, b"", {"Retry-After": 30})], [30]),
        ([(429, b"", {"Retry-After": "soon"})], [2]),
        ([(200, b"{", {"Content-Length": 99})], [2]),
        ([lambda handler: None], [2]),
        ([lambda handler: handler.wfile.write(b"no status line\r\n\r\n")], [2]),
    ],
)
def test_a_passing_fault_is_tried_again_after_a_wait(server, replies, waited):
    server.replies[DAYS[0]] = list(replies)
    waits = []
    update(waits)
    assert waits == waited + [1] * 9
    assert missing_days(TODAY) == []


@pytest.mark.parametrize(
    ("reply", "tries"),
    [
        ((503, b""), 3),
        ((429, b"", {"Retry-After": 3600}), 1),
        ((429, b"", {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), 1),
        ((403, b""), 1),
        ((302, b"", {"Location": f"/v2/{TODAY}.json"}), 1),
    ],
)
def test_a_lasting_fault_or_a_refusal_stops_the_run_and_keeps_the_rest(server, reply, tries):
    server.replies[DAYS[1]] = [reply] * 9
    with pytest.raises(HintsmithError, match=f"status {reply[0]}"):
        update()
    assert server.asked == [DAYS[0]] + [DAYS[1]] * tries
    assert list(load_history().answers) == [DAYS[0]]


def test_a_silent_server_times_out(server, monkeypatch):
    monkeypatch.setattr(endpoint, "TIMEOUT_SECONDS", 0.02)
    done = threading.Event()
    server.replies[DAYS[0]] = [lambda handler: done.wait(60)] * 3
    with pytest.raises(HintsmithError, match="timed out"):
        update()
    done.set()


def test_the_nyt_never_gets_a_shorter_pause():
    endpoint, waits = Endpoint(), []
    assert not endpoint.is_nyt
    endpoint.is_nyt = True  # it is still the stand-in that is asked
    update(waits, endpoint, pause=0)
    assert set(waits) == {PAUSE_SECONDS}


@pytest.mark.parametrize("address", ["answers", "file:///answers", "http://", "http://[", "é"])
def test_only_web_addresses_are_taken(address):
    with pytest.raises(InputError, match="address"):
        Endpoint(address)


class Wakes(threading.Event):
    """A stop signal that never waits. It takes a step at each wake, and is set after the last."""

    def __init__(self, *steps):
        super().__init__()
        self.steps = list(steps)

    def wait(self, timeout):
        if timeout == daily._WAKE_SECONDS:
            (self.steps.pop(0) if self.steps else self.set)()
        return self.is_set()


def set_update(home, value):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text(f"update_history = {value}")


def idle():
    pass


@pytest.mark.parametrize("setting", [None, "false", "not toml"])
def test_the_daily_update_needs_opting_in(server, home, setting):
    if setting:
        set_update(home, setting)
    update_daily(Wakes(idle), lambda: TODAY)
    assert server.asked == []


def test_the_daily_update_starts_without_a_restart_and_runs_once_a_day(server, home):
    server.replies[DAYS[3]] = [(404, b"")]
    days = [TODAY]
    steps = lambda: set_update(home, "true"), *[idle] * 300, lambda: days.append(date(2021, 6, 30))
    update_daily(Wakes(*steps), lambda: days[-1])
    assert server.asked == [*DAYS, TODAY, DAYS[3]]


def test_the_daily_update_tries_an_unreachable_server_three_times(server, home, caplog):
    set_update(home, "true")
    server.replies[DAYS[0]] = [(503, b"")] * 99
    update_daily(Wakes(*[idle] * 600), lambda: TODAY)
    assert len(server.asked) == 3 * 3
    assert "status 503" in caplog.text


def test_opting_out_stops_an_update_under_way(server, home):
    set_update(home, "true")
    server.replies[DAYS[1]] = [lambda handler: set_update(home, "false")]
    update_daily(Wakes(), lambda: TODAY)
    assert server.asked == DAYS[:2]


def test_a_damaged_store_is_logged_and_left_alone(server, home, caplog):
    set_update(home, "true")
    history_path().write_text("{")
    update_daily(Wakes(), lambda: TODAY)
    assert "damaged" in caplog.text
    assert (server.asked, history_path().read_text()) == ([], "{")
