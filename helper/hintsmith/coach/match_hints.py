"""A match's hints and words left. Each says how the boards stand, and which one it is about."""

from dataclasses import dataclass
from math import fsum
from typing import Any

from hintsmith.coach.focus import focus_of, noun_for
from hintsmith.coach.nudge import Nudge
from hintsmith.game.match import Match
from hintsmith.game.spoilers import gives_away
from hintsmith.hints.best import Alternative, BestHint, shown
from hintsmith.hints.candidates import Candidate, Candidates, list_candidates
from hintsmith.hints.hint import Hint, Remaining, describe, shown_chance
from hintsmith.limits import Stop
from hintsmith.rules.wording import counted, listing
from hintsmith.search.effort import GLANCE, effort_named
from hintsmith.search.match.choice import weigh
from hintsmith.strategies.opening import REASON


@dataclass(frozen=True)
class Standing:
    """How one board stands. One that is solved, or not yet shown, has no words left."""

    solved: bool
    remaining: Remaining
    hidden: bool


@dataclass(frozen=True)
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
    """On all the boards together."""
    left = [Remaining.of(position) for position in match.open.values()]
    return Remaining(sum(each.likely for each in left), sum(each.all for each in left))


def match_best(match: Match, effort: str, own: int | None, stop: Stop | None) -> BestHint:
    """Best for all the boards together; or its figures for a word of the player's own opening."""
    bounds, also = (effort_named(effort), ()) if own is None else (GLANCE, (own,))
    weighed = weigh(match, bounds, stop, also)
    word = weighed.word if own is None else own
    reason = reason_for(match, word) if own is None else REASON
    guesses, chance = shown(weighed.outlooks[word])
    return BestHint(
        **vars(describe(match.open[match.nearest()], "best", word, reason)),
        expected_guesses=guesses,
        win_chance=chance,
        proved=weighed.proved and own is None,
        alternatives=tuple(
            Alternative(match.lexicon.words[other], *shown(outlook), bool(_chances(match, other)))
            for other, outlook in list(weighed.outlooks.items())[1:4]
            if own is None
        ),
    )


def across_boards(match: Match, number: int, result: Hint | Nudge, notes: list[str]) -> Any:
    """One board's hint, with what its word means for every board."""
    word = match.lexicon.find(result.word or "")
    fields: dict[str, Any] = vars(result).copy()
    fields["note"] = " ".join(filter(None, (result.note, *notes))) or None
    fields["spoiler"] |= word is not None and any(gives_away(p, word) for p in match.open.values())
    if isinstance(result, Nudge):
        fields["text"] = f"Board {number}: {result.text}"
        return MatchNudge(**fields, boards=standings(match), board=number)

    assert word is not None
    chances = _chances(match, word)
    # The answers differ, so the word solves one board at most, and the chances add up.
    fields |= {"could_win": bool(chances), "chance": shown_chance(min(1, fsum(chances.values())))}
    fields["remaining"] = words_left(match)
    board = _board_of(match, word)
    if result.kind not in ("first", "second", "best") and result.reason != REASON:
        board, fields["reason"] = number, f"Board {number}: {result.reason}"
    kind = MatchBest if isinstance(result, BestHint) else MatchHint
    return kind(**fields, boards=standings(match), board=board)


def match_candidates(match: Match, board: int | None, limit: int | None) -> MatchCandidates:
    """One board's words, or those of each open board in turn; `limit` is for each."""
    match.require_candidates()
    lists = {n: list_candidates(p, limit) for n, p in match.open.items() if board in (None, n)}
    return MatchCandidates(
        [BoardCandidate(**vars(c), board=n) for n, each in lists.items() for c in each.candidates],
        words_left(match) if board is None else lists[board].remaining,
        any(each.spoiler for each in lists.values()),
        match.game.past_answers,
        " ".join(f"Board {n}: {each.note}" for n, each in lists.items() if each.note) or None,
        standings(match),
        board,
    )


def reason_for(match: Match, word: int) -> str:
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
        boards = f"board{'s' * (len(settled) > 1)} {listing(settled)}"
        effect = (
            f"tells the {noun}s of {boards if len(settled) < 6 else f'{len(settled)} boards'} apart"
        )
    else:
        effect = f"leaves at most {counted(max(largest.values(), default=1), noun)} on any board"
    return f"Could solve board {board}, and {effect}." if board else f"{effect.capitalize()}."


def _chances(match: Match, word: int) -> dict[int, float]:
    """The word's chance on each board that it could solve."""
    return {n: chance for n, position in match.open.items() if (chance := position.chance(word))}


def _board_of(match: Match, word: int) -> int | None:
    """The board that the word is likeliest to solve, if that is more than a far chance.

    Before any guess, the boards are all alike.
    """
    chances = _chances(match, word) if match.rows else {}
    hopes = (number for number in chances if word in focus_of(match.open[number]))
    return max(hopes, key=chances.__getitem__, default=None)
