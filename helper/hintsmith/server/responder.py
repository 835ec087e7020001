"""The helper's environment: this machine's, with a cap on each search, as it serves strangers."""

from collections.abc import Callable
from dataclasses import replace

from hintsmith.library.options import LOCAL
from hintsmith.protocol.messages import Job
from hintsmith.search.effort import SOCKET_WORK

Stop = Callable[[], bool] | None


class Responder:
    def reply(self, job: Job, stop: Stop = None) -> str:
        return job.reply(replace(LOCAL, stop=stop, max_work=SOCKET_WORK))
