"""The command `solve`."""

import click

from hintsmith.cli.lab_output import report
from hintsmith.cli.options import game_options, json_option
from hintsmith.cli.strategy_options import (
    STRATEGY_HELP,
    default_strategy,
    strategies_from,
    tuning_options,
)
from hintsmith.cli.terminal import drawn_row
from hintsmith.lab.functions import start_for
from hintsmith.lab.solution import Solution, play_one
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.board import Row
from hintsmith.rules.language import Language
from hintsmith.strategies.strategy import Tuning


@click.command()
@click.argument("answer")
@click.option("--strategy", metavar="NAME", help=f"{STRATEGY_HELP}  [default: best]")
@tuning_options
@game_options
@json_option
def solve(
    answer: str, strategy: str | None, tuning: Tuning, options: Options, as_json: bool
) -> None:
    """Show how a strategy plays against ANSWER.

    \b
    Examples:
      hintsmith solve frame --strategy three-hints
      hintsmith solve グラードン --game pokemon --strategy coverage
    """
    [chosen] = strategies_from([strategy or default_strategy(tuning)], tuning)
    start = start_for(answer, options)
    report(start.game.notes)
    solution = play_one(start, chosen, answer)
    if as_json:
        click.echo(reply_json(solution))
    else:
        _show(solution, start.game.language)


def _show(solution: Solution, language: Language) -> None:
    from rich.cells import cell_len

    rows = [drawn_row(Row(step.guess, step.pattern), language) for step in solution.rows]
    widths = [cell_len(click.unstyle(row)) for row in rows]
    for step, row, width in zip(solution.rows, rows, widths, strict=True):
        left = "" if solution.won and step is solution.rows[-1] else f"{step.candidates:,} left"
        click.echo(f"{row}{' ' * (max(widths) - width)}  {left:>11}  {step.reason}")
    verdict = f"found {{}} in {len(rows)}" if solution.won else "did not find {}"
    click.echo(f"{solution.strategy} {verdict.format(language.upper(solution.answer))}.")
    if solution.note:
        click.echo(solution.note)
