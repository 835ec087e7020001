"""The real helper, in a process of its own."""

import os
import re
import socket
import subprocess
import sys
import threading


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Helper:
    """`hintsmith serve` on a free port, which it keeps when it is started again."""

    def __init__(self, home, port=0):
        self.home = home
        self.port = port
        self._process = None

    def start(self):
        self._process = subprocess.Popen(
            [sys.executable, "-m", "hintsmith", "serve", "--port", str(self.port)],
            env={**os.environ, "HINTSMITH_HOME": str(self.home)},
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        said = ""
        while not (listening := re.search(r"ws://127\.0\.0\.1:(\d+)", said)):
            line = self._process.stderr.readline()
            assert line, f"the helper did not start: {said}"
            said += line
        self.port = int(listening[1])
        # A full pipe would block the helper.
        threading.Thread(target=self._process.stderr.read, daemon=True).start()
        return self

    def stop(self):
        if self._process:
            self._process.terminate()
            self._process.wait(timeout=20)
            self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
