"""A review, and a word's facts, written out for a person."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click
from rich.cells import cell_len, set_cell_size

from hintsmith.cli.terminal import bold, drawn_row, say
from hintsmith.coach.review import Review, ReviewedRow
from hintsmith.coach.word import BestRow, WordFacts
from hintsmith.rules.board import Row
from hintsmith.rules.language import Language
from hintsmith.rules.wording import counted, listing, percent

_BAR = 24
_INDENT = "   "


def show_review(review: Review, language: Language) -> None:
    """The verdict, the two games side by side, each row's figures, and the text to copy."""
    if review.score is not None:
        luck = f" · Luck: {review.luck_word}" if review.luck_word else ""
        click.echo(bold(f"Score {review.score} of 100") + luck)
    if review.sum_text:
        say(review.sum_text)
    say(review.lesson)
    if review.note:
        say(review.note)
    click.echo()
    _show_games(review, language)
    if review.par is not None:
        _show_sum(review, review.par, language)
    for number, row in enumerate(review.rows, 1):
        click.echo(f"\n{number:<3}{_headline(row, language)}")
        for line in _details(row, language, review.lesson):
            say(line, _INDENT)
    if review.answer and (review.meaning or review.used_before):
        click.echo()
        _show_facts(review.answer, review, language, always=False)
    click.echo(f"\n{review.grid}")


def show_word(facts: WordFacts, language: Language) -> None:
    _show_facts(facts.word, facts, language, always=True)
    click.echo("It is an everyday word." if facts.everyday else "It is not an everyday word.")
    if rows := facts.best_game:
        found = rows[-1].guess == facts.word
        click.echo(f"\nBest finds it in {len(rows)}:" if found else "\nBest does not find it:")
        for row in rows:
            left = "" if row.guess == facts.word else f"  Words left: {row.after}"
            click.echo(_drawn(row, language) + left)


def _show_games(review: Review, language: Language) -> None:
    def column(title: str, rows: Sequence[ReviewedRow | BestRow]) -> list[str]:
        return [bold(title), *(_drawn(row, language) for row in rows)]

    played = column("Played", review.rows)
    best = column("Best", review.best_game) if review.best_game else []
    width = max(map(_width, played)) + 6
    for left, right in zip_longest(played, best, fillvalue=""):
        click.echo((left + " " * (width - _width(left)) + right).rstrip())


def _show_sum(review: Review, par: float, language: Language) -> None:
    """The guesses expected of the game as a bar for each row, from par to the result."""
    lines = [("Par", "", "", par)]
    for row in review.rows:
        cost = "" if row.guesses_lost is None else f"{row.guesses_lost:+.2f}"
        luck = f"{0 - (row.luck_guesses or 0):+.2f}"
        lines.append((language.upper(row.guess or ""), cost, luck, row.total or 0))
    longest, width = max(line[-1] for line in lines), max(cell_len(line[0]) for line in lines)
    click.echo("\nThe guesses that each choice and its luck added")
    click.echo(f"{'':{width}}  Choice   Luck  Guesses")
    for name, cost, luck, total in lines:
        bar = "█" * round(_BAR * total / longest)
        click.echo(f"{set_cell_size(name, width)}  {cost:>6} {luck:>6}  {total:7.2f}  {bar}")


def _headline(row: ReviewedRow, language: Language) -> str:
    if row.guess is None:
        return row.pattern
    name = bold(language.upper(row.guess)) + (" (with a hint)" if row.hinted else "")
    if row.score is None:
        return f"{name}  Not in the word list, so it has no score."
    luck = f" · Luck: {row.luck_word}" if row.luck_word else ""
    risk = percent(row.risk or 0)
    return f"{name}  Score {row.score} · Guesses lost {row.guesses_lost:.2f} · Risk {risk}{luck}"


def _details(row: ReviewedRow, language: Language, said: str) -> Iterator[str]:
    upper = language.upper
    if row.could_be_count == len(row.could_be):
        yield f"It was {listing(map(upper, row.could_be), 'or')}."
    elif row.could_be_count:
        examples = f", such as {listing(map(upper, row.could_be), 'or')}" if row.could_be else ""
        yield f"It was one of {counted(row.could_be_count, 'word')}{examples}."
    if row.best and row.best != row.guess:
        yield f"Best: {upper(row.best)}." + (
            f" {row.lesson}" if row.lesson and row.lesson not in said else ""
        )
    if row.after and row.after.all and row.left != (row.guess,):
        more = " …" if 0 < len(row.left) < (row.after.likely or row.after.all) else ""
        yield f"Words left: {row.after}. {' '.join(map(upper, row.left))}{more}".strip()


def _show_facts(word: str, facts: Review | WordFacts, language: Language, always: bool) -> None:
    """Unless `always`, only what is worth telling."""
    if facts.meaning or always:
        say(f"{language.upper(word)}: {facts.meaning or 'no meaning is on file'}.")
    if facts.used_before:
        when = f"on {listing(facts.used_on)}" if facts.used_on else "on a day that is not on file"
        say(f"{language.upper(word)} was an answer before, {when}.")
    elif always and facts.unknown_days:
        days = counted(facts.unknown_days, "day")
        say(f"It is not among the earlier answers on file, which lack {days}.")
    elif always and facts.used_before is not None:
        say("It has not been an answer before.")


def _drawn(row: ReviewedRow | BestRow, language: Language) -> str:
    return drawn_row(Row(row.guess or "?" * len(row.pattern), row.pattern), language)


def _width(text: str) -> int:
    return cell_len(click.unstyle(text))
