"""The command `solve`."""

import click

from hintsmith.cli.lab_output import aligned, report
from hintsmith.cli.options import json_option, match_options
from hintsmith.cli.strategy_options import strategies_from, strategy_option, tuning_options
from hintsmith.cli.terminal import drawn_row
from hintsmith.lab.functions import solution_for
from hintsmith.lab.solution import Solution
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.board import Row
from hintsmith.rules.language import Language
from hintsmith.strategies.strategy import Tuning, items


@click.command()
@click.argument("answer", nargs=-1, required=True, metavar="ANSWER...")
@strategy_option
@tuning_options
@match_options
@json_option
def solve(
    answer: tuple[str, ...], strategy: str | None, tuning: Tuning, options: Options, as_json: bool
) -> None:
    """Show how a strategy plays against ANSWER, or against several on as many boards.

    \b
    Examples:
      hintsmith solve frame --strategy three-hints
      hintsmith solve frame night dolly vivid
      hintsmith solve グラードン --game pokemon --strategy coverage
    """
    [chosen] = strategies_from([strategy], tuning)
    words = items(" ".join(answer).replace("/", " ")) or answer
    solution, game = solution_for(words, chosen, tuning, options)
    report(game.notes)
    if as_json:
        click.echo(reply_json(solution))
    else:
        _show(solution, game.language)


def _show(solution: Solution, language: Language) -> None:
    winner = solution.rows[-1] if solution.won else None
    rows = [
        [
            drawn_row(Row(step.guess, step.pattern), language),
            "" if step is winner else f"{step.candidates:,} left",
            step.reason,
        ]
        for step in solution.rows
    ]
    for line in aligned(rows, left=(0, 2)):
        click.echo(line)
    verdict = f"found {{}} in {len(rows)}" if solution.won else "did not find {}"
    click.echo(f"{solution.strategy} {verdict.format(language.upper(solution.answer))}.")
    if solution.note:
        click.echo(solution.note)
