"""The command `bench`."""

import csv
import sys
from pathlib import Path

import click

from hintsmith.cli.lab_output import (
    chart_option,
    figure,
    jobs_option,
    print_table,
    progress_bar,
    protect_inputs,
    report,
    targets_option,
)
from hintsmith.cli.options import json_option, match_options
from hintsmith.cli.strategy_options import strategies_from, tuning_options
from hintsmith.lab.benchmark import BenchResult, longest_win
from hintsmith.lab.functions import LAST_TURNS, open_trial, run_trial
from hintsmith.lab.trials import Trial
from hintsmith.library.options import Options
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted
from hintsmith.strategies.registry import NAMES
from hintsmith.strategies.strategy import Tuning

_WORST_SHOWN = 6


@click.command(epilog=f"\b\nStrategies:\n{click.wrap_text(', '.join(NAMES), 76, '  ', '  ')}")
@click.option(
    "--strategy",
    "strategies",
    metavar="NAME,...",
    multiple=True,
    help="Names, module:function, or tree files.  [default: best]",
)
@targets_option
@click.option("--from", "first", metavar="YYYY-MM-DD", help="Replay real days from this one.")
@click.option("--to", "last", metavar="YYYY-MM-DD", help="Replay real days up to this one.")
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    help="Play so many, drawn by --seed.  [default: all; with --boards, 100]",
)
@click.option(
    "--last-turn",
    type=click.Choice(LAST_TURNS, case_sensitive=False),
    default="play",
    show_default=True,
    help="share: N candidates on the last turn count as 1/N of a win.",
)
@tuning_options
@match_options
@jobs_option
@chart_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@json_option
def bench(
    strategies: tuple[str, ...],
    targets: str | None,
    first: str | None,
    last: str | None,
    games: int | None,
    last_turn: str,
    tuning: Tuning,
    options: Options,
    jobs: int,
    chart: Path | None,
    as_csv: bool,
    as_json: bool,
) -> None:
    """Play every answer, and compare strategies.

    --game is what a strategy knows; --targets is what it is tested on.

    \b
    Examples:
      hintsmith bench --game classic --strategy three-hints,entropy,best
      hintsmith bench --game dictionary --targets classic --strategy frequency
      hintsmith bench --game classic --boards 4 --games 50
      hintsmith bench --from 2026-08-01 --to 2026-08-31
    """
    if as_csv and as_json:
        raise click.UsageError("Choose --csv or --json, not both.")
    protect_inputs("chart")
    sources = map(str.strip, ",".join(strategies).split(","))
    chosen = strategies_from(sources, tuning)
    days = (first, last) if first or last else None
    trial = open_trial(options, targets, days, games, tuning.seed or 0)
    report(trial.notes)
    results = []
    for strategy in chosen:
        with progress_bar(strategy.name, len(trial.answers)) as advance:
            result = run_trial(trial, strategy, tuning, last_turn == "share", jobs, advance)
        results.append(result)
        if as_json:
            click.echo(reply_json(result))
    title = _title(trial, last_turn)
    if as_csv:
        _print_csv(results)
    elif not as_json:
        click.echo(f"{title}\n")
        _print_tables(results, options.get("boards") or 1, trial.start.game.language)
    if chart:
        from hintsmith.lab.charts import bench_chart, save_chart  # an extra

        report(save_chart(bench_chart(results, title), chart))


def _title(trial: Trial, last_turn: str) -> str:
    start = trial.match or trial.start
    mode = ", hard mode" if start.board.hard else ""
    if trial.match:
        mode = f", {trial.match.boards} boards"
    shared = ", the last one shared" if last_turn == "share" else ""
    return (
        f"{counted(len(trial.answers), 'game')} of {start.game.name}{mode}, "
        f"{counted(start.board.turns, 'turn')}{shared}"
    )


def _print_tables(results: list[BenchResult], first: int, language: Language) -> None:
    turns = range(first, longest_win(results) + 1)
    print_table(
        ["Strategy", "Opener", "Won %", "Mean", *map(str, turns), "Lost", "Time"],
        (
            [
                result.strategy,
                language.upper(result.opener or "-"),
                f"{100 * result.win_rate:.3f}",
                "-" if result.mean_guesses is None else f"{result.mean_guesses:.3f}",
                *(figure(result.distribution[turn]) for turn in turns),
                figure(result.games - result.wins),
                f"{result.seconds:.1f} s",
            ]
            for result in results
        ),
        left=(0, 1),
    )
    click.echo()
    worst = ([r.strategy, language.upper(" ".join(r.worst[:_WORST_SHOWN]))] for r in results)
    print_table(["Strategy", "Worst words"], worst, left=(0, 1))


def _print_csv(results: list[BenchResult]) -> None:
    rows = []
    for result in results:
        fields = vars(result).copy()
        fields.update({f"wins_in_{turn}": n for turn, n in fields.pop("distribution").items()})
        fields["worst"] = " ".join(result.worst)
        if not result.strategy[0].isalnum():  # a spreadsheet would run =NAME as a formula
            fields["strategy"] = f"'{result.strategy}"
        rows.append(fields)
    writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
