"""The real helper, in a process of its own."""

import os
import socket
from contextlib import ExitStack

from tools.programs import HINTSMITH, serving


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Helper:
    """`hintsmith serve` on a free port, which it keeps when it is started again."""

    def __init__(self, home, port=0):
        self.home = home
        self.port = port
        self._running = ExitStack()

    def start(self):
        command = [*HINTSMITH, "serve", "--port", str(self.port)]
        environment = {**os.environ, "HINTSMITH_HOME": str(self.home)}
        self.process, self.port = self._running.enter_context(serving(command, env=environment))
        return self

    def stop(self):
        self._running.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
