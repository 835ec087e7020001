"""A request, resolved once into its game and its position or match."""

import datetime
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from hintsmith.answer.fields import parse_date, word_length
from hintsmith.answer.sent_history import sent_history, with_history
from hintsmith.errors import HintsmithError, InputError
from hintsmith.game.archive import History
from hintsmith.game.calendar import Calendar
from hintsmith.game.game import Game
from hintsmith.game.match import Match
from hintsmith.game.played import Played, played_game
from hintsmith.game.position import Position
from hintsmith.game.proposal import Proposal, board_count
from hintsmith.game.variants import PLAIN_ENGLISH, variant_named
from hintsmith.limits import MAX_TILES, MIN_TILES
from hintsmith.protocol.request import LOOKING_BACK, TODAY, TYPES, Environment, Request
from hintsmith.rules.repeats import USUAL, Repeats, repeats_named
from hintsmith.sources.daily import on_day
from hintsmith.sources.games import load_game
from hintsmith.strategies.strategy import items

if TYPE_CHECKING:
    from hintsmith.rules.share import Share

Result = TypeVar("Result", bound=Any)  # a dataclass with a `note`


def resolve(request: Request, environment: Environment) -> "Question":
    """The request with its game as rows, and with its past answers in the environment."""
    if request.history:
        environment = with_history(environment, request.history)
    share = None
    if request.screenshot is not None and "rows" in TYPES[request.type]:
        from hintsmith.answer.pictured import with_pictured_rows

        request = with_pictured_rows(request, environment)
    elif request.entry is not None:
        from hintsmith.answer.kept import with_kept_game

        request = with_kept_game(request)
    elif request.share is not None:
        from hintsmith.answer.shared import with_shared_rows

        request, share = with_shared_rows(request, request.share)
    boards = None
    if "board" in TYPES[request.type] or request.type in LOOKING_BACK:
        boards = board_count(request.rows, request.answer, request.boards)
    if boards is None and request.board not in (None, 1):
        raise _no_such_board(request.board)
    return Question(request, environment, boards, share)


def _no_such_board(board: int | None) -> InputError:
    return InputError("bad_request", f"Board {board} is not one to be solved.", board=board)


@dataclass(frozen=True)
class Question:
    """All that a handler works from. Each part is worked out when it is first wanted, and once."""

    request: Request
    environment: Environment
    boards: int | None = None  # of a match; None for a plain board
    share: "Share | None" = None  # the text that the rows came from; with no rows, a friend's grid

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
        return game.under(self.rules[0])

    @property
    def informed_game(self) -> Game | None:
        """The game as a hint saw it, if that was with past answers which this one leaves out."""
        game = self.subject.game
        usual = self.game_with(self.request.past_answers).under(game.repeats)
        if len(usual.lexicon) != len(game.lexicon):  # no hint knew of this answer
            return None
        return usual if usual.past_answers != game.past_answers else None

    @cached_property
    def proposal(self) -> Proposal:
        """What the request says of its game."""
        request = self.request
        named = request.game or request.words or request.lang
        return Proposal(
            request.rows,
            request.answer,
            date=self.day,
            number=self.share.number if self.share and self.day else None,
            hard=request.hard,
            turns=request.turns,
            hints=request.hints,
            game=self._lists.name if named else None,
            practice=request.practice,
            accepted=[word for each in items(request.accepted) for word in items(each)],
            rejected=items(request.rejected),
            everyday=request.everyday,
            boards=self.boards,
        )

    @cached_property
    def played(self) -> Played:
        """The request's game, held against the rules; on looking back, also against its day."""
        request, play = self.request, partial(played_game, self.game, rules=self.rules)
        if request.type not in LOOKING_BACK:
            return play(self.proposal, elsewhere=_is_english)
        try:
            return play(self.proposal, calendar=self.calendar)
        except InputError as error:
            # A game without a date may be of any day, and one that is kept already has its review.
            excused = request.type == "review" and (request.date == TODAY or request.entry)
            if error.code not in ("wrong_day", "bad_date") or not excused:
                raise
            notes = (error.message,) if request.entry else ()
        undated = play(self.proposal._replace(date=None), calendar=self.calendar)
        return replace(undated, notes=(*undated.notes, *notes))

    @property
    def calendar(self) -> Calendar:
        """Today, and the past answers. A friend's grid may come from where it is tomorrow."""
        ahead = datetime.timedelta(1 if self.share and not self.request.rows else 0)
        return Calendar(self.environment.today() + ahead, lambda: self._history[0])

    @property
    def position(self) -> Position:
        """The request's rows, in its game."""
        if not isinstance(subject := self.played.subject, Position):
            raise InputError("bad_row", f"`{self.request.type}` takes the rows of one board.")
        return subject

    @property
    def match(self) -> Match:
        """The request's rows, on all its boards, be there only one."""
        match, board = self.played.match, self.request.board
        if (
            self.boards is not None
            and board is not None
            and board not in match.open | match.lacking
        ):
            raise _no_such_board(board)
        return match

    def noted(self, result: Result, *notes: str) -> Result:
        """The result with these notes after its own, and then those on the game."""
        said = [result.note, *notes, *self.played.notes]
        if self.boards is not None and self.request.hard:
            said.append("Passed over hard mode, which a match does not have.")
        if self.boards is not None and self.match.spare < 0 and not self.match.over:
            said.append("Too few turns are left to solve every board.")
        return replace(result, note=" ".join(filter(None, said)) or None)

    @property
    def subject(self) -> Position | Match:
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
    def rules(self) -> list[Repeats]:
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
        return on_day(game, day, *self._history)

    @cached_property
    def _history(self) -> tuple[History, tuple[str, ...]]:
        """The past answers; if the stored ones cannot be read, only those sent, and a note."""
        try:
            return self.environment.history(), ()
        except HintsmithError as error:  # a hint is still worth having
            return sent_history(self.request.history), (f"Left out the stored history: {error}",)


def _is_english(word: str) -> bool:
    """Whether the widest of our English lists accepts the word."""
    return MIN_TILES <= len(word) <= MAX_TILES and (
        word in load_game(PLAIN_ENGLISH.name, length=len(word)).lexicon
    )
