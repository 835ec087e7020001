"""The command `play`."""

import webbrowser

import click

from hintsmith.cli.serve import port_option
from hintsmith.server.health import helper_on
from hintsmith.sources.bundle import extension_folder


@click.command()
@port_option
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def play(port: int, no_browser: bool) -> None:
    """Open a practice game with hints, starting the helper if need be.

    \b
    Example:
      hintsmith play
    """
    from hintsmith.server.run import run_helper

    def invite(port: int) -> None:
        address = f"http://127.0.0.1:{port}/"
        click.echo(f"Practice game: {address}")
        click.echo(
            f"For the live page, load this unpacked extension: {extension_folder()}", err=True
        )
        if not no_browser:
            webbrowser.open(address)

    if port and helper_on(port):
        invite(port)
    else:
        run_helper(port, ready=invite)
