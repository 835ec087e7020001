"""A match's hints and words left. Each says how the boards stand, and which one it is about."""

from dataclasses import dataclass
from typing import Any

from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.nudge import Nudge
from hintsmith.errors import InputError
from hintsmith.game.match import Match
from hintsmith.game.spoilers import gives_away
from hintsmith.hints.best import Alternative, BestHint, shown
from hintsmith.hints.candidates import Candidate, Candidates, list_candidates
from hintsmith.hints.hint import Hint, Remaining, describe, shown_chance
from hintsmith.hints.judge import Move
from hintsmith.hints.lacking import lacking_note
from hintsmith.limits import MAX_WORDS, Stop
from hintsmith.rules.wording import counted, listing
from hintsmith.search.effort import GLANCE, effort_named
from hintsmith.search.judge import Judgement
from hintsmith.search.match.choice import match_word, weigh
from hintsmith.strategies.opening import REASON

_BOARDS_NAMED = 5


@dataclass(frozen=True)
class Standing:
    """How one board stands. One that is solved, or not yet shown, has no words left."""

    solved: bool
    remaining: Remaining
    hidden: bool


@dataclass(frozen=True, kw_only=True)
class AboutBoards:
    """What every reply about a match adds to its fields for one board."""

    boards: tuple[Standing, ...]
    board: int | None  # the one that it is about, from 1; None if it is about all alike


@dataclass(frozen=True)
class MatchHint(AboutBoards, Hint): ...


@dataclass(frozen=True)
class MatchBest(AboutBoards, BestHint): ...


@dataclass(frozen=True)
class MatchNudge(AboutBoards, Nudge): ...


@dataclass(frozen=True)
class MatchCandidates(AboutBoards, Candidates): ...


@dataclass(frozen=True)
class BoardCandidate(Candidate):
    board: int


def standings(match: Match) -> tuple[Standing, ...]:
    left = {number: Remaining.of(position) for number, position in match.open.items()}
    return tuple(
        Standing(number in match.solved, left.get(number, Remaining(0, 0)), number in match.hidden)
        for number in range(1, match.boards + 1)
    )


def words_left(match: Match) -> Remaining:
    """The words left on all the open boards together."""
    left = [Remaining.of(position) for position in match.open.values()]
    return Remaining(sum(each.likely for each in left), sum(each.all for each in left))


def match_best(match: Match, effort: str, own: int | None, stop: Stop, figures: bool) -> Hint:
    """Best for all the boards together; or its figures for a word of the player's own opening."""
    bounds, also = (effort_named(effort), ()) if own is None else (GLANCE, (own,))
    weighed = weigh(match, bounds, stop, also) if figures else None
    word = own
    if word is None:
        word = weighed.word if weighed else match_word(match, bounds, stop)
    reason = _reason(match, word) if own is None else REASON
    hint = describe(match.open[match.nearest()], "best", word, reason)
    if weighed is None:
        return hint
    best = weighed.outlooks[word]
    guesses, chance = shown(best)
    return BestHint(
        **vars(hint),
        expected_guesses=guesses,
        win_chance=chance,
        proved=weighed.proved and own is None,
        alternatives=tuple(
            Alternative(match.lexicon.words[other], *shown(outlook), match.chance(other) > 0)
            for other, outlook in list(weighed.outlooks.items())[1:4]
            if own is None and Move(match, other, Judgement(word, best, outlook)).sound
        ),
    )


def across_boards(match: Match, number: int, result: Hint | Nudge) -> Hint | Nudge:
    """One board's hint, with what its word means for every board."""
    word = match.lexicon.find(result.word or "")
    fields: dict[str, Any] = vars(result).copy()
    notes = [match.about(n, lacking_note(each)) for n, each in match.lacking.items()]
    if number in match.lacking and isinstance(result, Hint):
        fields["note"] = match.about(number, lacking_note(match.lacking[number]))
        return MatchHint(**fields, boards=standings(match), board=number)
    if notes and number in match.open:
        fields["note"] = " ".join(filter(None, (result.note, *notes)))
    fields["spoiler"] |= word is not None and any(gives_away(p, word) for p in match.open.values())
    if isinstance(result, Nudge):
        fields["text"] = match.about(number, result.text)
        return MatchNudge(**fields, boards=standings(match), board=number)

    assert word is not None
    chance = match.chance(word)
    fields.update(could_win=chance > 0, chance=shown_chance(chance), remaining=words_left(match))
    board = _board_of(match, word)
    if result.kind not in ("first", "second", "best") and result.reason != REASON:
        board, fields["reason"] = number, match.about(number, result.reason)
    kind = MatchBest if isinstance(result, BestHint) else MatchHint
    return kind(**fields, boards=standings(match), board=board)


def match_candidates(match: Match, board: int | None, limit: int | None) -> MatchCandidates:
    """One board's words, or those of each open board in turn; `limit` is for each."""
    match.require_fit()
    unsolved = sorted((match.open | match.lacking).items())
    asked = {number: p for number, p in unsolved if board in (None, number)}
    if sum(len(position.candidates[:limit]) for position in asked.values()) > MAX_WORDS:
        why = f"These boards have over {MAX_WORDS:,} words in all. Give a limit, or one board."
        raise InputError("too_large", why)
    lists = {number: list_candidates(position, limit) for number, position in asked.items()}
    return MatchCandidates(
        [BoardCandidate(**vars(c), board=n) for n, each in lists.items() for c in each.candidates],
        words_left(match) if board is None else lists[board].remaining,
        any(each.spoiler for each in lists.values()),
        match.game.past_answers,
        " ".join(f"Board {n}: {each.note}" for n, each in lists.items() if each.note) or None,
        boards=standings(match),
        board=board,
    )


def _reason(match: Match, word: int) -> str:
    """What the word does, in facts that can be read off each board's groups."""
    text, board = match.lexicon.words[word], _board_of(match, word)
    if board and focus_of(match.open[board]).tolist() == [word]:
        return f"The only {noun_for(match.open[board])} that fits board {board}."
    groups = {p: p.groups(text, focus_of(p)) for p in set(match.open.values())}
    largest = {
        number: max(map(len, groups[position].values()))
        for number, position in match.open.items()
        if len(focus_of(position)) > 1
    }
    noun = max((noun_for(position) for position in match.open.values()), key=len)
    if settled := [str(number) for number, size in largest.items() if size == 1]:
        boards = f"{'board' if len(settled) == 1 else 'boards'} {listing(settled)}"
        if len(settled) > _BOARDS_NAMED:
            boards = f"{len(settled)} boards"
        effect = f"tells the {noun}s of {boards} apart"
    else:
        effect = f"leaves at most {counted(max(largest.values(), default=1), noun)} on any board"
    return f"Could solve board {board}, and {effect}." if board else f"{effect.capitalize()}."


def _board_of(match: Match, word: int) -> int | None:
    """The board that the word is likeliest to solve, if that is more than a far chance.

    Before any guess, the boards are all alike.
    """
    hopes = {n: p.chance(word) for n, p in match.open.items() if match.rows and word in focus_of(p)}
    return max(hopes, key=lambda number: hopes[number], default=None)
