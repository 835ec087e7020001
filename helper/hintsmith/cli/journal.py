"""The commands `journal add`, `import`, `export`, `list`, `delete` and `review`."""

from collections.abc import Callable, Iterator
from pathlib import Path

import click

from hintsmith.cli.lab_output import jobs_option, print_table, progress_bar, protect_inputs, report
from hintsmith.cli.options import (
    FILE,
    FILE_OR_DASH,
    accept_option,
    board_options,
    game_option,
    json_option,
)
from hintsmith.coach.journal import Entry, by_date
from hintsmith.coach.merge import Added
from hintsmith.errors import printable
from hintsmith.lab.workers import spread
from hintsmith.library import journal as library
from hintsmith.library.album import Imported
from hintsmith.library.backup import require_replaceable
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.wording import counted
from hintsmith.sources.journal.store import load_journal
from hintsmith.sources.stored import write_atomically
from hintsmith.sources.tables.dates import ORDERS, Order
from hintsmith.sources.text import read_text

_everyday_option = click.option(
    "--everyday", is_flag=True, help="Hold the games to words that people know."
)


@click.group()
def journal() -> None:
    """Keep your finished games, on this machine only, for `hintsmith stats`.

    \b
    Examples:
      hintsmith journal add adieu story crank prawn
      hintsmith journal import games.csv
      hintsmith journal export -o journal.json
    """


@journal.command()
@click.argument("rows", nargs=-1, metavar="[ROW|WORD]...")
@click.option(
    "--answer", metavar="WORD", help="The answer, unless the last word won; a match's as a/b."
)
@click.option("--share", type=FILE_OR_DASH, help="The game's share text, or - to paste it.")
@click.option(
    "--hinted", metavar="N", type=int, multiple=True, help="A row that had a hint; 0 for none."
)
@click.option("--practice/--no-practice", default=None, help="It was not the day's puzzle.")
@board_options
@json_option
def add(
    rows: tuple[str, ...],
    answer: str | None,
    share: Path | None,
    hinted: tuple[int, ...],
    practice: bool | None,
    options: Options,
    as_json: bool,
) -> None:
    """Keep one finished game. Adding it again corrects it.

    \b
    Examples:
      hintsmith journal add adieu story crank prawn
      hintsmith journal add later:BYBYY frame:GGGGG --date 2026-08-01 --hinted 2
    """
    text = read_text(share) if share else None
    hints = [number for number in hinted if number] if hinted else None
    added = library.journal_add(
        rows, answer=answer, share=text, hints=hints, practice=practice, **options
    )
    _show(added, as_json)


@journal.command("import")
@click.argument(
    "files", nargs=-1, required=True, metavar="FILE...", type=click.Path(allow_dash=True)
)
@click.option("--dates", type=click.Choice(ORDERS), help="How to read a date like 01/02/2026.")
@game_option
@accept_option
@click.option("--no-review", is_flag=True, help="Leave the reviews to `journal review`.")
@_everyday_option
@jobs_option
@json_option
def import_(
    files: tuple[str, ...],
    dates: Order | None,
    game: str | None,
    accepted: tuple[str, ...],
    no_review: bool,
    everyday: bool,
    jobs: int,
    as_json: bool,
) -> None:
    """Add the games in FILE: an exported journal, a table, or share texts with their words.

    Screenshots of finished games are taken too, and so is a folder of them.

    \b
    Examples:
      hintsmith journal import journal.json
      hintsmith journal import Screenshots
      echo 2026-03-14,slate clone ankle | hintsmith journal import -
    """
    added = library.journal_import(
        files, dates=dates, game=game, accepted=accepted, review=False, watch=_with_progress
    )
    _show(added, as_json)
    if isinstance(added, Imported) and added.needs_a_look and not as_json:
        click.echo(f"Please look at {counted(len(added.needs_a_look), 'file')}:")
        for look in added.needs_a_look:
            click.echo(printable(f"  {look['file']}: {look['message']}"))
    if not no_review:
        _review_pending(everyday, jobs)


@journal.command()
@_everyday_option
@jobs_option
@json_option
def review(everyday: bool, jobs: int, as_json: bool) -> None:
    """Review the games that have no figures yet, or an older version's. Stop it at any time.

    \b
    Example:
      hintsmith journal review
    """
    count = _review_pending(everyday, jobs)
    click.echo(
        reply_json({"reviewed": count}) if as_json else f"Reviewed {counted(count, 'game')}."
    )


@journal.command()
@click.option("-o", "--output", type=FILE, help="Write this file.  [default: standard output]")
@click.option(
    "--force", is_flag=True, help="Replace a file that has games which the journal lacks."
)
@click.option("--csv", "as_csv", is_flag=True, help="For a spreadsheet, as with -o NAME.csv.")
@click.option("--json", is_flag=True, hidden=True, expose_value=False)  # it is JSON anyway
def export(output: Path | None, force: bool, as_csv: bool) -> None:
    """Write all the games as one file, which the browser's journal reads too.

    \b
    Examples:
      hintsmith journal export -o journal.json
      hintsmith journal export -o games.csv
    """
    report(load_journal().notes)
    as_csv = as_csv or str(output).lower().endswith(".csv")
    content = library.journal_export("csv" if as_csv else "json").encode()
    if output is None or str(output) == "-":
        return click.echo(content, nl=False)
    protect_inputs("output")
    require_replaceable(output, force)
    return write_atomically(output, content)


@journal.command("list")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the latest N games.")
@json_option
def list_(last: int | None, as_json: bool) -> None:
    """Show the games, oldest first.

    \b
    Example:
      hintsmith journal list --last 10
    """
    stored = load_journal()
    games = by_date(stored.games)[-(last or 0) :]
    report(stored.notes)
    if as_json:
        click.echo(reply_json({"games": games}))
    elif games:
        print_table(("Game", "Result", "Score", "Luck", "Hints"), map(_listed, games), (0, 1))
    else:
        click.echo("The journal has no games.")


@journal.command()
@click.argument("games", nargs=-1, metavar="[GAME|DATE]...")
@click.option("--all", "everything", is_flag=True, help="Delete every game.")
@json_option
def delete(games: tuple[str, ...], everything: bool, as_json: bool) -> None:
    """Delete games, as `journal list` names them, or all those of a date.

    \b
    Examples:
      hintsmith journal delete 2026-03-14:slate-clone-ankle
      hintsmith journal delete 2026-03-14
    """
    if bool(games) == everything:
        raise click.UsageError("Name the games to delete, or pass --all.")
    count = library.journal_delete(*games, all=everything)
    click.echo(reply_json({"deleted": count}) if as_json else f"Deleted {counted(count, 'game')}.")


def _show(added: Added, as_json: bool) -> None:
    report(dict.fromkeys(added.notes + load_journal().notes))
    if as_json:
        click.echo(reply_json(added))
    else:
        others = {"corrected": added.updated, "already had": added.known}
        counts = "".join(f", {verb} {count:,}" for verb, count in others.items() if count)
        click.echo(f"Added {counted(added.added, 'game')}{counts}.")


def _with_progress(files: list[Path]) -> Iterator[Path]:
    with progress_bar("Reading", len(files)) as advance:
        for file in files:
            yield file
            advance(1)


def _review_pending(everyday: bool, jobs: int) -> int:
    def each(work: Callable[[Entry], Entry], games: list[Entry]) -> Iterator[Entry]:
        with progress_bar("Reviewing", len(games)) as advance:
            for game in spread(work, games, jobs):
                advance(1)
                yield game

    return library.journal_review(everyday=everyday, each=each)


def _listed(game: Entry) -> tuple[object, ...]:
    result = f"{len(game.rows) if game.won else 'X'}/{game.turns}{'*' if game.hard else ''}"
    if game.boards > 1:
        result += f" on {game.boards} boards"
    score = "" if game.score is None else round(game.score)
    luck = "" if game.luck_guesses is None else f"{game.luck_guesses:+.1f}"
    return game.id, result, score, luck, "yes" if game.hints else ""
