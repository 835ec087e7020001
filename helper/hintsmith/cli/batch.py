"""`hint --batch`: JSON Lines in and out."""

import codecs
import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import BinaryIO

import click

from hintsmith.answer.job import reply_to
from hintsmith.limits import MAX_MESSAGE_BYTES
from hintsmith.protocol.request import Environment, Request
from hintsmith.sources.plugins import REGISTERED, register_configured


def answer_lines(defaults: Request, environment: Environment) -> None:
    """One reply for each line of standard input that is not blank, flushed at once."""
    for error in register_configured():
        click.echo(error, err=True)
    environment = replace(environment, plugins={**REGISTERED, **environment.plugins})
    for line in _lines(sys.stdin.buffer):
        if line.strip():
            sys.stdout.write(reply_to(line, environment, defaults) + "\n")
            sys.stdout.flush()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """An oversize line is cut just past the limit, so that it is refused without being held."""
    while line := stream.readline(MAX_MESSAGE_BYTES + 1):
        yield line if len(line) > MAX_MESSAGE_BYTES else line.removeprefix(codecs.BOM_UTF8)
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_MESSAGE_BYTES)
