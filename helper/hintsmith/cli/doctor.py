"""The command `doctor`."""

import click

from hintsmith.cli.options import json_option
from hintsmith.cli.terminal import in_colour
from hintsmith.errors import printable
from hintsmith.protocol.replies import reply_json
from hintsmith.service.checks import run_checks

_COLOURS = {"ok": "green", "note": "yellow", "fail": "red"}
_LAST_LINK = (
    "\nThe browser cannot be seen from here. If a game shows no panel, press Hintsmith's toolbar\n"
    "button on its page; if there is no such button, `hintsmith extension` says how to load it."
)


@click.command()
@json_option
def doctor(as_json: bool) -> int:
    """Check each link from the settings to the extension, and name the fix.

    The exit status is 1 if a check fails. Nothing is changed.

    \b
    Example:
      hintsmith doctor
    """
    checks = list(run_checks())
    healthy = all(check.verdict != "fail" for check in checks)
    if as_json:
        click.echo(reply_json({"ok": healthy, "checks": checks}))
        return 0 if healthy else 1
    for check in checks:
        verdict = f"{check.verdict:4}"
        verdict = click.style(verdict, fg=_COLOURS[check.verdict]) if in_colour() else verdict
        click.echo(f"{verdict}  {check.name:10}  {printable(check.found)}")
        if check.fix:
            click.echo(f"{'':18}{printable(check.fix)}")
    if healthy:
        click.echo(_LAST_LINK)
    return 0 if healthy else 1
