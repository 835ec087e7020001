"""The command `serve`."""

import logging

import click

from hintsmith.server.health import DEFAULT_PORT

port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)


@click.command()
@port_option
def serve(port: int) -> None:
    """Run the helper that the extension talks to, until Ctrl+C.

    \b
    Example:
      hintsmith serve --port 17935
    """
    from hintsmith.server.run import run_helper

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    run_helper(port)
