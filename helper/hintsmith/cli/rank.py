"""The command `rank`."""

import sys
import time
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path

import click

from hintsmith.answer import handle
from hintsmith.answer.resolve import resolve
from hintsmith.cli.lab_output import aligned, jobs_option, print_table, protect_inputs, report
from hintsmith.cli.options import FILE, game_options, json_option, report_notes
from hintsmith.cli.terminal import drawn_row
from hintsmith.game.position import Position
from hintsmith.hints.rank import Opener, Ranking
from hintsmith.lab.proof import prove_on_cores
from hintsmith.lab.sheet_page import in_order_of_colours, sheet_page
from hintsmith.library.options import Options, local_request
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.board import Row
from hintsmith.rules.wording import percent
from hintsmith.search.effort import EFFORTS
from hintsmith.sources.stored import write_atomically

_LOG_SECONDS = 20  # between lines of progress, where they cannot overwrite each other


@click.command()
@click.argument("openers", nargs=-1, metavar="[WORD]...")
@click.option("--top", type=int, metavar="N", help="List the best N.  [default: 10, with no WORD]")
@click.option(
    "--effort",
    type=click.Choice(EFFORTS, case_sensitive=False),
    help="quick estimates, deep searches, and proof proves.  [default: quick]",
)
@click.option("--sheet", is_flag=True, help="Add the second word for the commonest colourings.")
@click.option("--output", "-o", type=FILE, help="Write that sheet as a page to print (HTML).")
@game_options
@jobs_option
@json_option
def rank(
    openers: tuple[str, ...],
    top: int | None,
    effort: str | None,
    sheet: bool,
    output: Path | None,
    options: Options,
    jobs: int,
    as_json: bool,
) -> None:
    """Say how good an opener is, or list the best.

    A proof can be stopped with Ctrl+C, and goes on from there when it is asked for again.

    \b
    Examples:
      hintsmith rank adieu
      hintsmith rank --top 10 --everyday
      hintsmith rank crane -o crane.html
      hintsmith rank salet --game classic --effort proof
    """
    protect_inputs("output")
    asking = {"openers": openers, "top": top, "effort": effort, "sheet": sheet or bool(output)}
    request, environment = local_request("rank", **asking, **options)
    prove = partial(prove_on_cores, jobs, _Progress())
    question = resolve(request, replace(environment, prove=prove))
    position = question.position
    report_notes(position.game)
    result: Ranking = handle(question)
    opener = result.openers[0] if openers else result.best
    if output:
        write_atomically(output, sheet_page(position, opener.word, result.sheet or ()))
        report([f"Wrote the sheet to {output}. Open it in a browser to print it."])
    if as_json:
        click.echo(reply_json(result))
        return
    _show(result, position, len(openers), top)
    if sheet:
        _show_sheet(result, position, opener)


def _show(result: Ranking, position: Position, asked: int, top: int | None) -> None:
    upper = position.game.language.upper
    for opener in result.openers[:asked]:
        click.echo(opener.text)
    if asked != 1 or top or result.openers[0].proved:
        listed = sorted(result.openers, key=lambda opener: opener.rank)
        rows = [
            [
                f"{each.rank:,}",
                upper(each.word),
                f"{each.expected_guesses:.3f}",
                f"{each.behind:+.3f}",
                f"{each.total_guesses or 0:,}",
                percent(each.win_chance) if each.win_chance is not None else "",
                "proved" if each.proved else "estimate" if each.estimated else "searched",
            ]
            for each in listed
        ]
        headings = ["Rank", "Word", "Guesses", "Behind", "Total", "Wins", "Figure"]
        if result.best.total_guesses is None:  # under unequal odds
            total = headings.index("Total")
            for row in (headings, *rows):
                del row[total]
        print_table(headings, rows, left=(1, len(headings) - 1))
    if result.proved:
        click.echo(f"Proved over all {result.among:,} openers.")
    report(filter(None, [result.note]))


def _show_sheet(result: Ranking, position: Position, opener: Opener) -> None:
    language = position.game.language
    rows = [
        [
            drawn_row(Row(opener.word, s.pattern), language),
            language.upper(s.word),
            percent(s.chance),
        ]
        for s in in_order_of_colours(result.sheet or ())
    ]
    click.echo("\n".join(["", *aligned([["Colours", "Play", "Comes up"], *rows], left=(0, 1))]))


class _Progress:
    """How far a proof is, and the time left at this run's pace, on standard error."""

    def __init__(self) -> None:
        self._start, self._before, self._shown = 0.0, 0, 0.0
        self._total = -1

    def __call__(self, done: int, total: int) -> None:
        now, live = time.monotonic(), sys.stderr is not None and sys.stderr.isatty()
        if total != self._total or done < self._before:
            self._start, self._before, self._total, self._shown = now, done, total, 0
        if total == 1 or not (live or done == total or now - self._shown > _LOG_SECONDS):
            return
        text = f"Proved {done:,} of {total:,} openers"
        if self._before < done < total:
            seconds = (now - self._start) * (total - done) / (done - self._before)
            text += f", about {timedelta(seconds=round(seconds))} left"
        self._shown = now if done > self._before else 0
        click.echo(f"\r{text:<60}" if live else text, err=True, nl=not live or done == total)
