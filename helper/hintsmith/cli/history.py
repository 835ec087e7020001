"""The commands `history import`, `history update` and `history status`."""

import datetime
import sys
from pathlib import Path

import click

from hintsmith.answer.fields import parse_date
from hintsmith.cli.lab_output import progress_bar, report
from hintsmith.cli.options import json_option
from hintsmith.errors import HintsmithError
from hintsmith.game.used import UNDATED_UNTIL
from hintsmith.library.options import ask
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.wording import counted
from hintsmith.sources.history import history_status, merge_history
from hintsmith.sources.history.endpoint import Endpoint
from hintsmith.sources.history.update import PAUSE_SECONDS, fetch_days, missing_days
from hintsmith.sources.settings import load_settings, settings_path
from hintsmith.sources.tables.dates import ORDERS, Order
from hintsmith.sources.text import name_of, read_bytes


@click.group()
def history() -> None:
    """Keep the NYT's past answers, which sharpen the odds.

    A puzzle's odds use only the answers from before its own date.

    \b
    Examples:
      hintsmith history status
      hintsmith history update
      hintsmith history import answers.csv
    """


@history.command("import")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True, path_type=Path))
@click.option("--dates", type=click.Choice(ORDERS), help="How to read a date like 01/02/2026.")
@click.option("--replace", is_flag=True, help="Where a stored day differs, take the file's answer.")
@json_option
def import_(file: Path, dates: Order | None, replace: bool, as_json: bool) -> None:
    """Add the answers in FILE, a date and a word a line, to those stored.

    \b
    Examples:
      hintsmith history import answers.csv
      echo 2021-06-19,cigar | hintsmith history import -
    """
    found = ask("historyfile", base64=read_bytes(file), name=name_of(file), dates=dates)
    answers = {datetime.date.fromisoformat(day): word for day, word in found["answers"].items()}
    merged = merge_history(answers, replace=replace)
    report(found["notes"])
    if as_json:
        click.echo(reply_json(merged._asdict()))
        return
    others = {"replaced": merged.replaced, "already had": merged.known}
    counts = "".join(f", {verb} {count:,}" for verb, count in others.items() if count)
    click.echo(f"Added {counted(merged.added, 'day')}{counts}.")


@history.command()
@click.option("--since", metavar="YYYY-MM-DD", help="Go no further back.  [default: the first]")
@click.option("--url", metavar="ADDRESS", help="Ask a mirror of the NYT's answer endpoint instead.")
@click.option(
    "--pause",
    type=click.FloatRange(0, 60),
    default=PAUSE_SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="Between requests. The NYT never gets less than the default.",
)
@json_option
def update(since: str | None, url: str | None, pause: float, as_json: bool) -> None:
    """Get the missing days before today from the NYT, newest first.

    This uses the network. Stop it at any time: the next run goes on from there.

    \b
    Examples:
      hintsmith history update
      hintsmith history update --since 2025-09-30
    """
    endpoint = Endpoint(url)
    days = missing_days(datetime.date.today(), parse_date(since))
    added, skipped = 0, []
    try:
        with progress_bar("Past answers", len(days)) as advance:
            for day, fault in fetch_days(days, endpoint, pause):
                advance(1)
                added += not fault
                if fault:
                    skipped.append(day.isoformat())
                    print(f"Skipped {day}: {fault}.", file=sys.stderr)  # rich keeps it off the bar
    except (HintsmithError, KeyboardInterrupt):
        if added:
            click.echo(f"Kept {counted(added, 'new day')}; the next run goes on.", err=True)
        raise
    if skipped:
        message = f"Added {counted(added, 'day')}, but {len(skipped):,} had no usable answer."
        raise HintsmithError("update_incomplete", message, added=added, skipped=skipped)
    said = f"Added {counted(added, 'day')}." if days else "The history is up to date."
    click.echo(reply_json({"added": added}) if as_json else said)


@history.command()
@json_option
def status(as_json: bool) -> None:
    """Say which days are stored and which are missing. It shows no answer.

    \b
    Example:
      hintsmith history status
    """
    stored, settings = history_status(datetime.date.today()), load_settings()
    if as_json:
        span = {"first": stored.first, "last": stored.last, "embedded_until": UNDATED_UNTIL}
        fields = {
            **stored._asdict(),
            **{name: day and day.isoformat() for name, day in span.items()},
            "path": str(stored.path),
            "past_answers": settings.past_answers,
            "update_history": settings.update_history,
        }
        click.echo(reply_json(fields))
        return
    days = f"{counted(stored.days, 'day')}, {stored.first} to {stored.last}, in {stored.path}"
    missing = f"{counted(stored.missing, 'day')} since then; run `hintsmith history update`"
    lines = {
        "Stored": days if stored.days else "nothing",
        "Built in": f"the answers through {UNDATED_UNTIL}, without their dates",
        "Missing": missing if stored.missing else "no day since then",
        "In hints": "on" if settings.past_answers else f"off, by {settings_path()}",
        "Daily update": "on" if settings.update_history else "off",
    }
    for label, text in lines.items():
        click.echo(f"{label:<14}{text}")
