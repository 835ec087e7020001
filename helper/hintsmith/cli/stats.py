"""The command `stats`."""

import math
import textwrap

import click

from hintsmith.cli.lab_output import print_table, report
from hintsmith.cli.options import json_option
from hintsmith.cli.terminal import bold
from hintsmith.coach.stats import AgainstBest, Period, Stats, Tally
from hintsmith.library import journal as library
from hintsmith.protocol.replies import reply_json
from hintsmith.rules.wording import counted, percent

_BAR = 30
_LEVELS = "▁▂▃▄▅▆▇█"
_HEADINGS = ("Games", "Won", "Guesses", "Score", "Luck")


@click.command()
@click.option("--date", metavar="YYYY-MM-DD", help="The day for the streak.  [default: today]")
@json_option
def stats(date: str | None, as_json: bool) -> None:
    """Show your results, streaks, openers and costliest habits, from the journal.

    \b
    Example:
      hintsmith stats
    """
    result = library.stats(date=date)
    report(result.notes)
    if as_json:
        click.echo(reply_json(result))
    elif result.games or result.matches:
        _show(result)
    else:
        click.echo("No games yet. Keep one with: hintsmith journal add adieu story crank prawn")


def _show(result: Stats) -> None:
    tallies = {"Without hints": result.unaided, "With hints": result.hinted}
    every = tallies | {f"{each.boards} boards": each for each in result.matches}
    print_table(("", *_HEADINGS), [(n, *_figures(t)) for n, t in every.items() if t.games])
    click.echo(f"\nStreak: {counted(result.streak, 'day')}. Longest: {result.longest_streak:,}.")
    for name, tally in tallies.items():
        if tally.games:
            _heading(f"Guesses {name.lower()}" if result.hinted.games else "Guesses")
            _distribution(tally)
    if result.sum_text:
        _heading("Where the guesses went")
        _say(result.sum_text)
    if len(result.trend) > 2:
        _heading(f"From {result.trend[0].first} to {result.trend[-1].last}")
        _trend(result.trend)
    if result.against_best:
        _heading("Against Best")
        _say(_against_best(result.against_best))
    if result.openers:
        click.echo()
        print_table(
            ("Opener", *_HEADINGS), [(o.word.upper(), *_figures(o)) for o in result.openers]
        )
    _heading("Habits")
    for number, habit in enumerate(result.habits, 1):
        _say(f"{number}. {habit.text} {habit.example.text}", "   ")
        _say(f"   {habit.advice} {habit.trend_text}", "   ")
    if result.habits_note:
        _say(result.habits_note)
    if result.drills_due:
        positions = counted(result.drills_due, "position")
        click.echo(f"\n{positions} to play again. Run `hintsmith drill`.")
    if result.pending:
        click.echo(f"\nGames to be reviewed: {result.pending:,}. Run `hintsmith journal review`.")


def _figures(tally: Tally) -> tuple[str, ...]:
    figures = (tally.mean_guesses, ".2f"), (tally.score, ".0f"), (tally.luck_guesses, "+.2f")
    shown = ("-" if figure is None else format(figure, form) for figure, form in figures)
    return f"{tally.games:,}", percent(tally.wins / tally.games), *shown


def _distribution(tally: Tally) -> None:
    counts = {str(turn): wins for turn, wins in tally.distribution.items()}
    counts["X"] = tally.games - tally.wins
    most = max(counts.values())
    for turn, count in counts.items():
        bar = "█" * math.ceil(count * _BAR / most)
        click.echo(f"{turn:>2} {bar} {count:,}" if bar else f"{turn:>2} 0")


def _trend(periods: tuple[Period, ...]) -> None:
    lines = {
        "Score": ([period.score for period in periods], ".0f"),
        "Choices cost": ([period.guesses_lost for period in periods], ".1f"),
        "Luck gave": ([period.luck_guesses for period in periods], "+.1f"),
    }
    for name, (figures, form) in lines.items():
        if known := [each for each in figures if each is not None]:
            low, high = min(known), max(known)
            line = "".join(
                " " if each is None else _LEVELS[round(7 * (each - low) / (high - low or 1))]
                for each in figures
            )
            click.echo(f"{name:<14}{line}  {low:{form}} to {high:{form}}")


def _against_best(both: AgainstBest) -> str:
    text = (
        f"On the same {counted(both.games, 'answer')} you took {both.mean_guesses:.2f} guesses and "
        f"Best {both.best_mean_guesses:.2f}. You needed fewer on {both.better:,}, as many on "
        f"{both.same:,} and more on {both.worse:,}."
    )
    if both.lost or both.best_lost:
        text += f" You lost {both.lost:,} and Best {both.best_lost or 'none'}."
        text += " A lost game counts as one guess more than its turns."
    return text


def _heading(text: str) -> None:
    click.echo(f"\n{bold(text)}")


def _say(text: str, indent: str = "") -> None:
    click.echo(textwrap.fill(text, 88, subsequent_indent=indent))
