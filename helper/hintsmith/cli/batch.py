"""`hint --batch`: JSON Lines in and out."""

import codecs
import sys
from collections.abc import Iterator
from typing import BinaryIO

import click

from hintsmith.hints.ask import Question
from hintsmith.library.options import Options
from hintsmith.limits import MAX_MESSAGE_BYTES
from hintsmith.server.protocol import Job, Responder
from hintsmith.sources.plugins import register_configured


def answer_lines(options: Options, question: Question) -> None:
    """One reply for each line of standard input that is not blank, flushed at once."""
    for error in register_configured():
        click.echo(error, err=True)
    responder = Responder(options, question)
    for line in _lines(sys.stdin.buffer):
        if line.strip():
            sys.stdout.write(responder.reply(Job(line)) + "\n")
            sys.stdout.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """An oversize line is cut just past the limit, so that it is refused without being held."""
    while line := stream.readline(MAX_MESSAGE_BYTES + 1):
        yield line if len(line) > MAX_MESSAGE_BYTES else line.removeprefix(codecs.BOM_UTF8)
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_MESSAGE_BYTES)
