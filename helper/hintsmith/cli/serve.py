"""The command `serve`, and what `play` shares with it."""

import click

from hintsmith.service.helper import run_in_terminal
from hintsmith.sources.settings import DEFAULT_PORT, load_settings


def _port_or_setting(context: click.Context, _: click.Parameter, port: int | None) -> int | None:
    return load_settings().port if port is None and not context.resilient_parsing else port


port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    callback=_port_or_setting,
    help=f"0 picks a free one.  [default: the settings' port, or {DEFAULT_PORT}]",
)


@click.command()
@port_option
def serve(port: int) -> None:
    """Run the helper that the extension talks to, until Ctrl+C.

    \b
    Example:
      hintsmith serve --port 17935
    """
    run_in_terminal(port)
