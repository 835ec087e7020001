"""A request, resolved once into its game and its position or match."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from hintsmith.answer.fields import board_count, coloured_rows, parse_date, word_length
from hintsmith.answer.sent_history import sent_history, with_history
from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.game import Game
from hintsmith.game.noticing import under_fitting_rule
from hintsmith.game.position import Position, read_position
from hintsmith.game.variants import variant_named
from hintsmith.protocol.request import LOOKING_BACK, TODAY, TYPES, Environment, Request
from hintsmith.rules.repeats import USUAL, Repeats, repeats_named
from hintsmith.sources.daily import on_day
from hintsmith.sources.games import load_game
from hintsmith.strategies.strategy import items

if TYPE_CHECKING:
    from hintsmith.game.match import Match

Result = TypeVar("Result", bound=Any)  # a dataclass with a `note`


def resolve(request: Request, environment: Environment) -> "Question":
    """The request with its past answers in the environment, and its share text as rows."""
    if request.history:
        environment = with_history(environment, request.history)
    boards = board_count(request) if "board" in TYPES[request.type] else None
    if boards is None and request.board not in (None, 1):
        raise _no_such_board(request.board)
    if request.share is None:
        return Question(request, environment, boards)
    if boards is not None:
        raise InputError("bad_share", "A match is reviewed from its rows, not from a share text.")
    from hintsmith.answer.shared import with_shared_rows

    request, patterns = with_shared_rows(request, request.share)
    return Question(request, environment, grid=None if request.rows else patterns)


def _no_such_board(board: int | None) -> InputError:
    return InputError("bad_request", f"Board {board} is not one to be solved.", board=board)


@dataclass(frozen=True)
class Question:
    """All that a handler works from. Each part is worked out when it is first wanted, and once."""

    request: Request
    environment: Environment
    boards: int | None = None  # of a match; None for a plain board
    grid: tuple[str, ...] | None = None  # the colours of a share text whose words are not known

    @cached_property
    def day(self) -> datetime.date | None:
        """The puzzle's date, if it is known."""
        date = self.request.date
        return self.environment.today() if date == TODAY else parse_date(date)

    @cached_property
    def game(self) -> Game:
        """The request's lists and rules, with the odds of its day.

        Past answers are held against a played game only if the request asks for that.
        """
        wanted = self.request.past_answers
        return self.game_with(bool(wanted) if self.request.type in LOOKING_BACK else wanted)

    def game_with(self, past_answers: bool | None) -> Game:
        """The game with past answers in its odds or without them. None goes by the setting."""
        game = self._on_its_day(past_answers)
        if self.request.listed_only:
            from hintsmith.game.practice import listed_only

            game = listed_only(game)
        return game.under(self._rules[0])

    @property
    def informed_game(self) -> Game | None:
        """The game as a hint saw it, if that was with past answers which this one leaves out."""
        game = self.subject.game
        usual = self.game_with(self.request.past_answers).under(game.repeats)
        return usual if usual.past_answers != game.past_answers else None

    @cached_property
    def position(self) -> Position:
        """The request's rows, in its game."""
        request, game = self.request, self.game
        read = partial(
            read_position,
            rows=coloured_rows(request, game) if request.type in LOOKING_BACK else request.rows,
            hard=request.hard,
            turns=request.turns,
            rejected=items(request.rejected),
            everyday=request.everyday,
        )
        return under_fitting_rule(game, self._rules, read)

    @cached_property
    def match(self) -> "Match":
        """The request's rows, on all its boards, be there only one."""
        from hintsmith.game.match import Match, read_match

        if self.boards is None:
            return Match.of(self.position)
        request = self.request
        read = partial(
            read_match,
            rows=request.rows,
            boards=self.boards,
            turns=request.turns,
            rejected=items(request.rejected),
            everyday=request.everyday,
        )
        match = under_fitting_rule(self.game, self._rules, read)
        if request.board is not None and request.board not in match.open:
            raise _no_such_board(request.board)
        return match

    def noted(self, result: Result, *notes: str) -> Result:
        """The result with these notes after its own, and with those that any match may need."""
        said = [result.note, *notes]
        if self.boards is not None and self.request.hard:
            said.append("Passed over hard mode, which a match does not have.")
        if self.boards is not None and self.match.spare < 0 and not self.match.over:
            said.append("Too few turns are left to solve every board.")
        return replace(result, note=" ".join(filter(None, said)) or None)

    @property
    def subject(self) -> "Position | Match":
        """The position, or the match if there are several boards."""
        return self.position if self.boards is None else self.match

    @cached_property
    def _lists(self) -> Game:
        request, name = self.request, self.request.game
        if self.boards is not None and not name and not request.words:
            name = "english"
        fixed = variant_named(name).length if self.boards is None else None
        length = fixed or word_length(request, self.boards)
        return load_game(name, words=request.words, length=length, lang=request.lang)

    @cached_property
    def _rules(self) -> list[Repeats]:
        """The rules for repeats to try. Someone who chose no game plays Wordle, at any length."""
        request = self.request
        default = self._lists.variant.repeats if request.game or request.words else USUAL.name
        return repeats_named(items(request.repeats) or [default])

    def _on_its_day(self, past_answers: bool | None) -> Game:
        day, game = self.day, self._lists
        if not game.variant.daily:
            return game
        # No day bears on a match, and a seed's practice answer must not change with the day.
        if day is None or self.boards is not None or self.request.type == "practice":
            return on_day(game, None)
        if not (self.environment.past_answers() if past_answers is None else past_answers):
            return on_day(game, day)
        try:
            return on_day(game, day, self.environment.history())
        except HintsmithError as error:  # a hint is still worth having
            note = f"Left out the stored history: {error}"
            return on_day(game, day, sent_history(self.request.history), (note,))
