"""The command `assist`: hints for a game that is played elsewhere."""

import contextlib
import re
import sys
from typing import Any

import click

from hintsmith.answer import answer
from hintsmith.answer.hint import KINDS, kind_of
from hintsmith.answer.resolve import resolve
from hintsmith.cli.options import match_options, report_notes, rows_argument
from hintsmith.cli.question import question_options
from hintsmith.cli.showing import show_check, show_hint, words_left
from hintsmith.cli.story import show_review
from hintsmith.cli.terminal import draw_rows
from hintsmith.errors import HintsmithError, InputError, NoFitError, quoted
from hintsmith.game.position import Position
from hintsmith.hints.hint import Hint
from hintsmith.library.journal import keep
from hintsmith.library.options import Options, local_request
from hintsmith.protocol.request import Environment, Request
from hintsmith.rules.notation import RowLike, parse_pattern
from hintsmith.sources.settings import load_settings
from hintsmith.strategies.strategy import items

_HELP = """\
  BYBYY          the colours that the suggested word got: G green, Y yellow, B grey
  crane BYBYY    a word of your own, and its colours
  BYBYY/BBGBB    with --boards, each board's colours; nothing for a solved one
  crane          check a word before you play it
  first, second, third, best, nudge    another kind of hint; nudge again for more
  list           the likeliest words left
  refused        the game does not accept the suggested word
  undo, help, quit"""
_LISTED = 20
_AFTER_WORD = re.compile(r"\s*[:=]\s*|\s+")  # crane:BYBYY, crane = BYBYY or crane BYBYY


@click.command()
@rows_argument
@question_options
@match_options
def assist(rows: tuple[str, ...], question: dict[str, Any], options: Options) -> None:
    """Get hints turn by turn for a game played elsewhere, such as on a phone.

    \b
    Examples:
      hintsmith assist
      hintsmith assist later:BYBYY --kind nudge --hard
    """
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401 (gives input() line editing)
    elif hasattr(sys.stdin, "reconfigure"):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    request, environment = local_request("hint", rows=rows, **options, **question)
    start = resolve(request, environment)
    game = report_notes(start.subject.game)
    click.echo(f"Play a word, then type one of these:\n{_HELP}")
    assistant = _Assistant(request._replace(length=game.length, boards=start.boards), environment)
    while not assistant.won:
        try:
            line = input("> ").strip()
        except EOFError:
            click.echo()
            break
        if line.lower() in ("quit", "exit", "q"):
            break
        try:
            assistant.obey(line)
        except (InputError, NoFitError) as error:
            click.echo(f"{error} Nothing was changed.", err=True)
            if error.details.get("needs") == "accepted":
                assistant.accept(str(error.details["word"]))
                click.echo("If your game took it, type the same row again.", err=True)
    if assistant.position.board.over:
        assistant.keep()


class _Assistant:
    """The game so far, and the word that bare colours belong to."""

    def __init__(self, request: Request, environment: Environment) -> None:
        self.request, self.environment = request, environment
        self.hinted: set[int] = set()
        self._begin(request)

    def obey(self, line: str) -> None:
        """Act on one line. An error leaves the game as it was."""
        rows, command = self.position.board.rows, line.lower()
        if command in ("", "help", "?"):
            click.echo(_HELP)
        elif command in KINDS:
            self._hint(command)
        elif command in ("undo", "u"):
            if not rows:
                raise InputError("bad_request", "There is no row to undo.")
            self._move_to(list(rows[:-1]))
        elif command == "list":
            left = self._ask(type="candidates", limit=_LISTED)
            words = self.position.game.language.upper(" ".join(c.word for c in left.candidates))
            click.echo(f"{words}\n{words_left(left)}")
        elif command == "refused":
            self._move_to(list(rows), self._suggested(line))
        elif self._is_colours(line):
            self._move_to([*rows, (self._suggested(line), line)])
        elif len(parts := _AFTER_WORD.split(line, maxsplit=1)) == 2:
            self._move_to([*rows, parts])
        else:
            self._check(line)

    def accept(self, word: str) -> None:
        """Take this word from now on, though the list lacks it."""
        self.request = self.request._replace(accepted=(*items(self.request.accepted), word))

    def keep(self) -> None:
        """Put the finished game in the journal. The game has not failed if that cannot be done."""
        try:
            if load_settings().journal:
                request = self.request._replace(type="journal_add", hints=sorted(self.hinted))
                kept = keep(request, self.environment)
                click.echo("\n".join([*kept.notes, "Kept in your journal."]), err=True)
        except HintsmithError as error:
            click.echo(f"Not kept in your journal. {error}", err=True)

    def _is_colours(self, line: str) -> bool:
        try:
            return (
                bool(parse_pattern(line.replace("/", "")))
                and line.lower() not in self.position.lexicon
            )
        except InputError:
            return False

    def _suggested(self, line: str) -> str:
        if self.word is None:
            raise InputError("bad_row", f"Which word is {quoted(line)} for? Type the word first.")
        return self.word

    def _move_to(self, rows: list[RowLike], *refused: str) -> None:
        rejected = (*self.position.board.rejected, *refused)
        self._begin(self.request._replace(rows=rows, rejected=rejected))

    def _ask(self, **fields: Any) -> Any:
        return answer(self.request._replace(**fields), self.environment)

    def _begin(self, request: Request) -> None:
        position = resolve(request, self.environment).subject
        board, language = position.board, position.game.language
        position.require_fit()
        self.request, self.position = request, position
        self.word: str | None = None
        self.level = request.level or 1
        self.warned = False  # that the next nudge is a spoiler
        click.echo()
        self.won = board.won if isinstance(position, Position) else position.won
        if not (self.won or board.over):
            draw_rows(board.rows, language)
            return self._hint(kind_of(request))
        self.hinted = {number for number in self.hinted if number <= len(board.rows)}
        click.echo(f"Solved in {len(board.rows)}." if self.won else "Out of turns.")
        return show_review(self._ask(type="review", hints=sorted(self.hinted)), language)

    def _hint(self, kind: str) -> None:
        result = self._ask(kind=kind, level=self.level if kind == "nudge" else None)
        if not isinstance(result, Hint):
            if result.spoiler and not self.warned:
                self.warned = True
                what = "may be the answer" if result.word else "may give the answer away"
                return click.echo(f"The next nudge {what}. Type nudge again to see it.")
            self.level = result.next or result.level
            self.warned = result.next is None
        self.word = result.word or self.word
        self.hinted.add(len(self.position.board.rows) + 1)
        return show_hint(result, self.position.game.language)

    def _check(self, line: str) -> None:
        result = self._ask(type="check", word=line)
        show_check(result)
        self.word = result.word
        shown = self.position.game.language.upper(result.word)
        click.echo(f"If you play it, type the colours that {shown} gets.")
