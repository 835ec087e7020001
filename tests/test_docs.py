"""The examples in the docs are run, and their links followed."""

import doctest
import json
import re
import shlex

import pytest
from websockets.asyncio.client import connect

from hintsmith.server.socket import listening
from tests.support import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Other pages show commands that install, download or take long; their own tests cover those.
RUNNABLE = {
    "README.md",
    "hints.md",
    "languages.md",
    "best.md",
    "played.md",
    "rank.md",
    "coach.md",
    "matches.md",
    "command-line.md",
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def shell_examples():
    text = "".join(b for page in PAGES if page.name in RUNNABLE for b in blocks(page, "console"))
    found = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M)
    return [pytest.param(command, output, id=command[:60]) for command, output in found]


@pytest.mark.parametrize(("command", "output"), shell_examples())
def test_shell_examples(command, output):
    echo, _, command = command.rpartition(" | ")
    result = run(*shlex.split(command)[1:], stdin=shlex.split(echo)[1] if echo else "")
    printed = result.stdout + result.stderr
    assert doctest.OutputChecker().check_output(output, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "pycon")], ids=lambda p: p.name)
def test_python_examples(page):
    text = "\n".join(blocks(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def as_shown(reply, shown):
    """The reply, cut down to the fields that an example shows."""
    if isinstance(shown, dict) and isinstance(reply, dict):
        return {key: as_shown(reply[key], shown[key]) for key in shown if key in reply}
    if isinstance(shown, list) and len(reply) == len(shown):
        return list(map(as_shown, reply, shown))
    return reply


async def test_protocol_examples():
    text = "".join(blocks(ROOT / "docs" / "protocol.md", "protocol"))
    exchanges = re.findall(r"→ (.*)\n← (.*)\n", text)
    assert 2 * len(exchanges) == len(text.splitlines()) > 0
    async with listening(0) as port, connect(f"ws://127.0.0.1:{port}/", proxy=None) as socket:
        for request, shown in exchanges:
            await socket.send(request)
            assert as_shown(json.loads(await socket.recv()), json.loads(shown)) == json.loads(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
