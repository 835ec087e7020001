"""The commands under `service`."""

import os

import click

from hintsmith.protocol.replies import reply_json
from hintsmith.server.client import port_in_use
from hintsmith.service import control
from hintsmith.service.log import log_path, logged_lines
from hintsmith.service.records import running_helpers


@click.group()
def service() -> None:
    """Keep the helper running in the background.

    No administrator rights are needed. The port is that of the settings.

    \b
    Examples:
      hintsmith service install
      hintsmith service status --json
    """


@service.command()
def install() -> None:
    """Start the helper now, and at every login."""
    manager = control.find_manager()
    control.install(manager)
    click.echo(f"Installed. {_described(control.status(manager))}")


@service.command()
def uninstall() -> None:
    """Stop the helper, and remove the service and its log."""
    if control.uninstall(control.find_manager()):
        click.echo("Uninstalled. Your settings, history and extension folder are kept.")
    else:
        click.echo("The service was not installed. No helper is running in the background.")


@service.command()
def start() -> None:
    """Start the helper in the background, unless it is running."""
    manager = control.find_manager()
    started = control.start(manager)
    click.echo(f"{'Started' if started else 'Already up'}. {_described(control.status(manager))}")


@service.command()
def stop() -> None:
    """Stop the background helper, until the next start or login."""
    stopped = control.stop(control.find_manager())
    click.echo("Stopped." if stopped else "No helper was running in the background.")
    for record in running_helpers():
        click.echo(f"Process {record.pid} was started in a terminal: press Ctrl+C there.", err=True)


@service.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def status(as_json: bool) -> int:
    """Say whether the helper is running. The exit status is 1 if not."""
    now = control.status(control.find_manager())
    click.echo(reply_json(now) if as_json else _described(now))
    return 0 if now.running else 1


@service.command()
@click.option(
    "-n", "--lines", type=click.IntRange(1), default=50, show_default=True, help="How many."
)
def logs(lines: int) -> None:
    """Print the end of the log, which holds no hints."""
    logged = logged_lines()
    for line in logged[-lines:]:
        click.echo(line)
    if not logged:
        click.echo(f"Nothing has been logged in {log_path()}.", err=True)


@service.command(hidden=True)
@click.option("--home", help="As HINTSMITH_HOME, which Windows cannot set for one program.")
def run(home: str | None) -> int:
    """Be the background helper. This is what the service manager starts."""
    from hintsmith.service.helper import run_in_background  # numpy, which no other needs

    if home:
        os.environ["HINTSMITH_HOME"] = home
    return run_in_background()


def _described(now: control.Status) -> str:
    if now.running:
        where = "in the background" if now.background else "outside the service"
        state = (
            f"Hintsmith {now.version} is running {where} on port {now.port} (process {now.pid})."
        )
    else:
        advice = port_in_use(now.port) or "Run `hintsmith service start`."
        state = f"The helper is not running on port {now.port}. {advice}"
    login = (
        f"It starts at login ({now.manager})." if now.installed else "It does not start at login."
    )
    return f"{state}\n{login}"
