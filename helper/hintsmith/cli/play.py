"""The command `play`."""

import json
import webbrowser
from urllib.parse import urlencode

import click

from hintsmith.cli.options import game_options, report_notes
from hintsmith.cli.serve import port_option
from hintsmith.errors import InputError
from hintsmith.game.wordlist import WordList
from hintsmith.library.options import Options, ask, open_game
from hintsmith.limits import MAX_BOARDS, MAX_MESSAGE_BYTES
from hintsmith.protocol.words import as_sent, digest_of
from hintsmith.server.client import ask_helper, helper_on
from hintsmith.service.helper import run_in_terminal
from hintsmith.sources.bundle import extension_folder

_FOR_THE_PAGE = ("game", "lang", "length", "turns", "hard", "date", "boards")


@click.command()
@port_option
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--boards", type=click.IntRange(1, MAX_BOARDS), help="Boards that take the same guesses."
)
@game_options
def play(port: int, no_browser: bool, boards: int | None, options: Options) -> None:
    """Open a practice game with hints, starting the helper if need be.

    \b
    Examples:
      hintsmith play
      hintsmith play --length 6 --hard
      hintsmith play --boards 4
      hintsmith play --words palabras.txt --lang es
      hintsmith play --date 2026-03-14    # that day's answer, from the stored history
    """
    if "past_answers" in options or options.get("rejected"):
        raise click.UsageError("A practice game takes no --past-answers or --reject.")
    # A bad choice is reported here, and not in the browser.
    report_notes(open_game(**options))
    chosen = {**options, "boards": boards}
    ask("practice", seed=None if options.get("date") else "", **chosen)
    query = {name: value for name in _FOR_THE_PAGE if (value := chosen.get(name))}
    words = options.get("words")
    message = None
    if isinstance(words, WordList):
        query["words"], message = _carrying(words)

    def invite(port: int) -> None:
        if message:
            ask_helper(port, message)
        address = f"http://127.0.0.1:{port}/{'?' if query else ''}{urlencode(query)}"
        click.echo(f"Practice game: {address}")
        click.echo(
            "For hints on the live page, open chrome://extensions, turn on Developer mode, choose "
            f"Load unpacked and pick this folder:\n  {extension_folder()}\n"
            "`hintsmith extension` makes a copy that survives upgrades, and explains Firefox.",
            err=True,
        )
        if not no_browser:
            webbrowser.open(address)

    if port and helper_on(port):
        invite(port)
    else:
        run_in_terminal(port, invite)


def _carrying(words: WordList) -> tuple[str, str]:
    """The lists' digest, and a request that makes the helper remember them for the page."""
    lists = as_sent(words)
    digest = digest_of(**lists)
    request = {"type": "practice", "seed": "", "words": {"digest": digest, **lists}}
    message = json.dumps(request, ensure_ascii=False, separators=(",", ":"))
    if len(message.encode()) > MAX_MESSAGE_BYTES:
        limit = f"{MAX_MESSAGE_BYTES >> 20} MiB"
        raise InputError("too_large", f"The lists are past the practice page's limit of {limit}.")
    return digest, message
