"""The command line: one file for each group of commands."""

import errno
import gc
import os
import sys
from importlib import import_module

import click

from hintsmith.errors import HintsmithError, InputError, printable
from hintsmith.protocol.replies import reply_json
from hintsmith.version import VERSION

# Each command's module, imported only when the command is used.
COMMANDS = {
    "play": "play",
    "serve": "serve",
    "hint": "hints",
    "candidates": "hints",
    "read": "read",
    "pattern": "hints",
    "rank": "rank",
    "solve": "solve",
    "bench": "bench",
    "tree": "tree",
    "letters": "letters",
    "openings": "openings",
    "history": "history",
    "check": "coach",
    "review": "coach",
    "word": "coach",
    "journal": "journal",
    "stats": "stats",
    "drill": "drill",
    "assist": "assist",
    "service": "service",
    "extension": "extension",
    "doctor": "doctor",
    "completion": "completion",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        # Importing makes no garbage, and looking for some takes a tenth of a hint's time.
        gc.disable()
        try:
            module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        finally:
            gc.freeze()
            gc.enable()
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OSError as error:  # click would make a failure of `| head`
            if _is_closed_pipe(error):
                return _reader_left()
            raise


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="hintsmith", message="%(prog)s %(version)s")
def hintsmith() -> None:
    """Hints for Wordle: on the page, in the terminal and in scripts.

    A ROW is a guess and its colours, as later:BYBYY (G green, Y yellow, B grey).

    \b
    Examples:
      hintsmith play
      hintsmith hint later:BYBYY sonic:BBBBB
      hintsmith candidates later:BYBYY --json

    Exit status: 0 done, 1 a fault outside the input, 2 input that cannot be read, 3 rows that
    no word fits.
    """


def main() -> None:
    """Run a command, and turn whatever goes wrong into a sentence and an exit status."""
    # Nothing here needs BLAS threads, and starting them costs time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run()
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        status = _reader_left()
    sys.exit(status)


def _run() -> int:
    try:
        status = hintsmith.main(prog_name="hintsmith", standalone_mode=False)
    except click.Abort:
        return 130
    except click.ClickException as error:
        error.show()
        return _report(InputError("bad_usage", error.format_message()), shown=True)
    except HintsmithError as error:
        return _report(error)
    except OSError as error:
        if _is_closed_pipe(error):
            raise
        where = f" ({error.filename})" if error.filename else ""
        return _report(HintsmithError("system", f"{error.strerror or error}{where}."))
    except MemoryError:
        return _report(HintsmithError("system", "There is not enough memory for this."))
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        fault = f"Hintsmith failed ({error!r:.200}). PYTHONDEVMODE=1 shows where."
        return _report(HintsmithError("internal", fault))
    return status if isinstance(status, int) else 0


def _report(error: HintsmithError, shown: bool = False) -> int:
    if not shown:
        click.echo("\n".join(map(printable, f"Error: {error}".split("\n"))), err=True)
        if error.details.get("needs") == "accepted":
            click.echo(f"If your game took it, add --accept {error.details['word']}.", err=True)
    if "--json" in sys.argv:
        click.echo(reply_json(error))
    return error.exit_status


def _is_closed_pipe(error: OSError) -> bool:
    windows_way = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return windows_way or isinstance(error, BrokenPipeError)


def _reader_left() -> int:
    """Give the interpreter's last flush somewhere to go, so that it stays silent."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    return 0
