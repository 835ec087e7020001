import json
import signal
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosedOK
from websockets.sync.client import connect

from hintsmith.service.log import log_files, logged_lines
from hintsmith.service.manager import HOPELESS
from hintsmith.service.records import running_helpers
from tests.support import run


def test_ctrl_c_stops_it_cleanly(serve):
    process = serve()
    process.send_signal(signal.SIGINT)
    assert (process.wait(60), process.stderr.read()) == (0, "Stopped\n")


def test_a_signal_stops_it_cleanly_even_in_a_long_search(serve, port):
    process = serve()
    with connect(f"ws://127.0.0.1:{port}/", proxy=None) as link:
        link.send(json.dumps({"id": 1, "kind": "best", "effort": "proof", "length": 7}))
        link.send(json.dumps({"id": 2, "kind": "first"}))
        assert json.loads(link.recv(60))["id"] == 2
        process.terminate()
        with pytest.raises(ConnectionClosedOK):
            link.recv(60)
    assert process.wait(60) == 0
    assert process.stderr.read() == "Stopped\n"
    assert running_helpers() == []


def test_the_log_holds_no_rows_and_no_hints(serve, ask):
    process = serve()
    word = ask(rows=["later:BYBYY"], kind="third")["word"]
    assert "error" in ask(rows=["later:GGGGY", "zebra"], kind="third")
    process.terminate()
    process.wait(60)
    log = "\n".join(logged_lines()).lower()
    assert "listening" in log
    assert not any(secret in log for secret in (word, "later", "bybyy", "zebra"))


def test_the_log_rotates():
    script = (
        "import logging; from hintsmith.service.log import start_log; start_log(False)\n"
        "for n in range(2000): logging.getLogger('hintsmith.x').info('%1000d', n)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    sizes = [path.stat().st_size for path in log_files() if path.exists()]
    assert len(sizes) == 3
    assert max(sizes) <= 256 * 1024
    numbers = [int(line.split()[-1]) for line in logged_lines()]
    assert numbers == list(range(numbers[0], 2000))


def test_our_own_helper_on_the_port_is_named(serve):
    process, done = serve(), run("serve")
    assert done.returncode == 1
    assert "is already running" in done.stderr
    assert f"process {process.pid}" in done.stderr


def test_the_service_logs_a_taken_port_and_asks_for_no_restart(other_program):
    assert run("service", "run").returncode == HOPELESS
    assert "Another program is using port" in logged_lines()[-1]


def test_it_serves_where_nothing_can_be_stored(monkeypatch, home, port):
    monkeypatch.setenv("HINTSMITH_HOME", str(home / "settings.toml" / "inside"))
    command = [sys.executable, "-m", "hintsmith", "serve", "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert "Keeping no log" in process.stderr.readline()
            assert any("listening" in line for line in process.stderr)
        finally:
            process.terminate()


def test_the_settings_strategies_are_served(home, serve, ask):
    (home / "mine.py").write_text("def always(turn):\n    return 'fuzzy'\n")
    with (home / "settings.toml").open("a") as settings:
        settings.write('[strategies]\nmine = "mine:always"\nbroken = "absent:nothing"\n')
    serve()
    assert ask(strategy="mine")["word"] == "fuzzy"
    assert any("'broken'" in line for line in logged_lines())


def test_a_strategy_that_never_returns_does_not_hold_up_a_signal(home, serve, port):
    (home / "mine.py").write_text(
        "import sys, time\ndef hang(turn):\n    print('hanging', file=sys.stderr); time.sleep(999)"
    )
    with (home / "settings.toml").open("a") as settings:
        settings.write('[strategies]\nhang = "mine:hang"\n')
    process = serve()
    with connect(f"ws://127.0.0.1:{port}/", proxy=None) as link:
        link.send('{"strategy": "hang"}')
        assert process.stderr.readline() == "hanging\n"
        process.terminate()
        assert process.wait(60) == 0
