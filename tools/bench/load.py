"""The helper under load, on loopback: python -m tools.bench.load [socket] [batch] [cold]

MB are millions of bytes of resident memory.
"""

import asyncio
import contextlib
import json
import os
import random
import statistics
import string
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

import hintsmith
from hintsmith.protocol.replies import reply_json
from hintsmith.protocol.words import digest_of
from tools.bench.measure import benchmark, report
from tools.programs import HINTSMITH, serving

CLIENTS, REQUESTS, LISTS, LARGE = 50, 20_000, 200, 150_000
DATE = "2026-08-01"
GROWTH = 2  # MB; the allocator alone moves by about this much
IDLE_SECONDS = 5
Message = dict[str, Any]

ECHO_SOCKET = """
import asyncio, json, numpy
from websockets.asyncio.server import serve
async def echo(client):
    async for message in client:
        await client.send(json.dumps(json.loads(message)))
async def main():
    async with serve(echo, "127.0.0.1", 0, compression=None) as server:
        print(f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}", flush=True)
        await server.serve_forever()
asyncio.run(main())
"""
# Runs a command and prints what it took. A child's peak memory starts from its parent's, so the
# parent has to be a small process.
MEASURER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
seconds, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([seconds, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6]))
"""
ECHO_LINES = "import json, sys\nfor l in sys.stdin: print(json.dumps(json.loads(l)), flush=True)"


@cache
def words() -> list[str]:
    return sorted(each.word for each in hintsmith.candidates(date=DATE))


@cache
def workload() -> tuple[list[Message], list[Message]]:
    """Requests on boards of one to three random rows, and the library's reply to each."""
    chance, requests, replies = random.Random(0), [], []
    for number in range(REQUESTS):
        answer, *guesses = chance.sample(words(), chance.randint(2, 4))
        rows = [(guess, hintsmith.pattern(guess, answer)) for guess in guesses]
        kind = ("first", "second", "third")[number % 3]
        hint = hintsmith.hint(rows, kind, date=DATE)
        if kind == "third" and any(hintsmith.pattern(g, hint.word) != p for g, p in rows):
            sys.exit(f"The library's Third does not fit {rows}.")
        requests.append({"id": number, "rows": rows, "kind": kind, "date": DATE})
        replies.append(json.loads(reply_json(hint, id=number)))
    return requests, replies


def exchange(
    port: int, requests: Sequence[Message], clients: int = CLIENTS
) -> tuple[dict[int, Message], list[float]]:
    """What came back for each request, and each wait. A client asks one thing at a time."""
    replies, waits = {}, []

    async def client(share: Sequence[Message]) -> None:
        async with connect(f"ws://127.0.0.1:{port}/", proxy=None, compression=None) as socket:
            with contextlib.suppress(ConnectionClosed):
                for request in share:
                    start = time.perf_counter()
                    await socket.send(json.dumps(request))
                    replies[request["id"]] = json.loads(await socket.recv())
                    waits.append(time.perf_counter() - start)

    async def everyone() -> None:
        with contextlib.suppress(TimeoutError):  # what is missing then counts as lost
            async with asyncio.timeout(120):
                await asyncio.gather(*(client(requests[at::clients]) for at in range(clients)))

    asyncio.run(everyone())
    return replies, waits


def report_faults(what: str, replies: dict[int, Message]) -> None:
    faults = sum(replies.get(right["id"]) != right for right in workload()[1])
    report(what, f"{faults} wrong, lost or crossed", "none", not faults)


def megabytes(process: psutil.Process) -> float:
    return process.memory_info().rss / 1e6


def cpu_seconds(process: psutil.Process) -> float:
    return process.cpu_times().user + process.cpu_times().system


def report_idle(when: str, helper: psutil.Process) -> float:
    time.sleep(IDLE_SECONDS)  # to settle
    before = cpu_seconds(helper)
    time.sleep(IDLE_SECONDS)
    used, size = cpu_seconds(helper) - before, megabytes(helper)
    figure = f"{size:.1f} MB, {used:.2f} s of CPU in {IDLE_SECONDS} s"
    report(f"idle {when}", figure, "under 80 MB, no CPU", size < 80 and used == 0)
    return size


def report_rate(what: str, server: psutil.Process, port: int, least: int) -> dict[int, Message]:
    requests = workload()[0]
    cpu, start = cpu_seconds(server), time.perf_counter()
    replies, waits = exchange(port, requests)
    rate = len(replies) / (time.perf_counter() - start)
    each = (cpu_seconds(server) - cpu) / REQUESTS * 1e6
    target = f"{least:,} a second" if least else ""
    report(what, f"{rate:,.0f} a second, {each:.0f} µs of CPU each", target, rate >= least)
    cuts = statistics.quantiles(waits, n=100)
    report("  wait", f"median {cuts[49] * 1e3:.0f} ms, 99% {cuts[98] * 1e3:.0f} ms")
    return replies


def send_lists(port: int, seeds: range) -> None:
    """Each a different 14,000 words, as a page would send them."""
    for seed in seeds:
        accepted = random.Random(seed).sample(words(), 14_000)
        lists = {"accepted": sorted(accepted), "listed": sorted(accepted[:2300])}
        carried = {"digest": digest_of(lists["accepted"], lists["listed"]), **lists}
        replies, _ = exchange(port, [{"id": 0, "kind": "third", "words": carried}], 1)
        if replies[0].get("word") not in lists["listed"]:
            sys.exit(f"List {seed} got {replies[0]}.")


def bench_socket() -> None:
    with serving([sys.executable, "-c", ECHO_SOCKET]) as (process, port):
        echo = psutil.Process(process.pid)
        report_rate("baseline: a JSON echo with numpy loaded", echo, port, 0)
        report("  memory", f"{megabytes(echo):.1f} MB")
    with serving([*HINTSMITH, "serve", "--port", "0"]) as (process, port):
        helper = psutil.Process(process.pid)
        exchange(port, workload()[0][:1000])
        warm = report_idle("after 1,000 hints", helper)
        replies = report_rate(f"{CLIENTS} clients, {REQUESTS:,} hints", helper, port, 1000)
        report_faults("  replies against the library's", replies)
        grown = report_idle("after that run", helper) - warm
        report("  growth", f"{grown:+.1f} MB", f"under {GROWTH} MB", grown < GROWTH)
        send_lists(port, range(20))  # more than the helper keeps
        full = report_idle("after 20 word lists", helper)
        send_lists(port, range(20, 20 + LISTS))
        grown = report_idle(f"after {LISTS} more", helper) - full
        report("  growth", f"{grown:+.1f} MB", f"under {GROWTH} MB", grown < GROWTH)
        boards = [{**request, "kind": "best"} for request in workload()[0][:10]]
        if sum("word" in reply for reply in exchange(port, boards, 2)[0].values()) < len(boards):
            sys.exit("Best was not answered, so the memory after it would mean nothing.")
        report_idle("after 10 Best hints as well", helper)


def bench_batch() -> None:
    lines = "".join(json.dumps(request) + "\n" for request in workload()[0])
    runs = {
        "baseline: a JSON echo of lines": ([sys.executable, "-c", ECHO_LINES], 0),
        f"--batch, {REQUESTS:,} lines, start included": ([*HINTSMITH, "hint", "--batch"], 2000),
    }
    for what, (command, least) in runs.items():
        start = time.perf_counter()
        output = subprocess.check_output(command, input=lines, text=True, timeout=120)
        rate = REQUESTS / (time.perf_counter() - start)
        report(what, f"{rate:,.0f} a second", f"{least:,} a second" if least else "", rate >= least)
    replies = dict(enumerate(map(json.loads, output.splitlines())))
    report_faults("  replies against the library's", replies)


def cold(*command: str) -> tuple[float, float]:
    """The median seconds and the peak MB of five new processes."""
    measured = [sys.executable, "-c", MEASURER, *command]
    runs = [json.loads(subprocess.check_output(measured)) for _ in range(5)]
    return statistics.median(seconds for seconds, _ in runs), max(peak for _, peak in runs)


def large_files() -> Iterator[tuple[str, str, Path]]:
    """Each kind of long word file, with a row of a game on it."""
    chance, made_up = random.Random(0), dict[str, None]()
    while len(made_up) < LARGE:
        made_up["".join(chance.choices(string.ascii_lowercase, k=5))] = None
    cyrillic = str.maketrans(string.ascii_lowercase, "абвгдежзиклмнопрстуфхцчшщы")
    files = {
        "a word a line": list(made_up),
        "with frequencies": ["word,count", *(f"{w},{chance.randint(1, 10**6)}" for w in made_up)],
        "in Cyrillic": [word.translate(cyrillic) for word in made_up],
    }
    path = Path(os.environ["HINTSMITH_HOME"]) / "words.txt"
    for what, lines in files.items():
        path.write_text("\n".join(lines), "utf-8")
        yield what, f"{lines[1][:5]}:{hintsmith.pattern(lines[1][:5], lines[2][:5])}", path


def bench_cold() -> None:
    seconds, peak = cold(sys.executable, "-c", "import numpy")
    report("baseline: import numpy", f"{seconds:.2f} s, {peak:.0f} MB")
    ours, peak = cold(*HINTSMITH, "hint", "later:BYBYY", "--kind", "third")
    figure = f"{ours:.2f} s, {peak:.0f} MB"
    report("Third of the built-in words", figure, "under twice that", ours < 2 * seconds)
    for what, row, path in large_files():
        seconds, peak = cold(*HINTSMITH, "hint", row, "--kind", "third", "--words", str(path))
        figure, holds = f"{seconds:.2f} s, {peak:.0f} MB", seconds < 2 and peak < 300
        report(f"Third of {LARGE:,} words, {what}", figure, "under 2 s and 300 MB", holds)


def main(chosen: list[str]) -> None:
    parts = {"socket": bench_socket, "batch": bench_batch, "cold": bench_cold}
    if not set(chosen) <= parts.keys():
        sys.exit(__doc__)
    with benchmark():
        for name in chosen or parts:
            parts[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
