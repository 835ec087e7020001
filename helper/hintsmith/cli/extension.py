"""The command `extension`."""

from pathlib import Path

import click

from hintsmith.service.extension import copy_extension, stable_folder

_FOLDER = click.Path(file_okay=False, path_type=Path)
_HOW_TO_LOAD = """
Chrome, Edge, Brave and Chromium, once:
  1. Open chrome://extensions and switch on "Developer mode".
  2. Press "Load unpacked" and choose the folder above.
Firefox, until it is closed:
  1. Open about:debugging#/runtime/this-firefox
  2. Press "Load Temporary Add-on" and choose manifest.json in that folder.

If it is loaded already, press its reload button there.
Hints need the helper too: `hintsmith service install`."""


@click.command()
@click.option("--to", type=_FOLDER, metavar="FOLDER", help="Use this folder instead.")
def extension(to: Path | None) -> None:
    """Put the browser extension in a folder, and say how to load it.

    The folder stays where it is when Hintsmith is upgraded. Only its path goes to standard output.

    \b
    Examples:
      hintsmith extension
      hintsmith extension --to ~/hintsmith-extension
    """
    folder = (to or stable_folder()).absolute()
    copy_extension(folder)
    click.echo(folder)
    click.echo(_HOW_TO_LOAD, err=True)
