"""The check of a guess in a match, and the review of one."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import fsum
from statistics import fmean

from hintsmith.coach.check import Check, risks_the_win
from hintsmith.coach.grades import FINE, Move, luck_of, luck_word
from hintsmith.coach.grid import share_line
from hintsmith.coach.match_hints import AboutBoards, Standing, standings, words_left
from hintsmith.coach.review import Review, ReviewedRow, require_hinted_rows, with_figures
from hintsmith.coach.slips import Slip, broken_clues
from hintsmith.game.match import Match
from hintsmith.game.position import require_length
from hintsmith.game.spoilers import answer_is_plain
from hintsmith.hints.best import shown
from hintsmith.limits import Stop
from hintsmith.rules.board import Board, Row
from hintsmith.rules.match_rows import HIDDEN, MatchRow
from hintsmith.rules.notation import parse_word
from hintsmith.rules.patterns import GREEN
from hintsmith.rules.tiles import split_tiles
from hintsmith.rules.wording import counted
from hintsmith.search.effort import GLANCE, QUICK, Effort
from hintsmith.search.judge import Judgement
from hintsmith.search.match.choice import weigh
from hintsmith.search.problem import Outlook

_GOOD_TEST = 0.15  # in guesses behind Best


@dataclass(frozen=True)
class MatchCheck(AboutBoards, Check): ...


@dataclass(frozen=True)
class ReviewedMatchRow(ReviewedRow):
    """`pattern` holds all the boards', with / between them."""

    patterns: tuple[str | None, ...] = ()


@dataclass(frozen=True, kw_only=True)
class MatchReview(Review):
    boards: tuple[Standing, ...]


def check_match_guess(match: Match, guess: str, stop: Stop | None) -> MatchCheck:
    """Nearly any word breaks some board's clues. A slip is a poor guess that just misses one."""
    language, text = match.game.language, parse_word(guess, match.game.language)
    require_length(match.game, text)
    match.require_open()
    word = match.lexicon.find(text)
    if word is None or not match.start.legal[word]:
        refusal = Slip(f"{language.upper(text)} is not in the word list.")
        return MatchCheck(text, False, False, (refusal,), None, None, None, standings(match), None)

    judgement, tiles = _judge(match, word, GLANCE, stop), split_tiles(text)
    broken = {n: broken_clues(p.clues, tiles, language) for n, p in match.open.items()}
    board = min(broken, key=lambda number: (len(broken[number]), len(match.open[number].likely)))
    slips = [replace(slip, text=f"Board {board}: {slip.text}") for slip in broken[board]]
    if any(row.guess == text for row in match.rows):
        slips = [Slip(f"You have played {language.upper(text)} already.")]
    elif len(slips) != 1 or Move(match.start, word, judgement).cost <= _GOOD_TEST:
        slips = []
    plain = any(map(answer_is_plain, match.open.values()))  # a warning would tell of that word
    risky = risks_the_win(judgement) and not plain
    return MatchCheck(
        word=text,
        legal=True,
        could_win=any(position.chance(word) for position in match.open.values()),
        slips=tuple(slips),
        warning="Careful: this may lose the game, and another guess is safer." if risky else None,
        win_chance=shown(judgement.played)[1],
        best_win_chance=shown(judgement.best)[1],
        boards=standings(match),
        board=board if slips and slips[0].row else None,
    )


def review_match(end: Match, hints: Collection[int] | None, stop: Stop | None) -> MatchReview:
    """Each guess's score against Best, with the luck of all the open boards together."""
    require_hinted_rows(len(end.rows), hints or ())
    end.require_candidates()
    match, rows = end.with_rows(()), []
    for number, row in enumerate(end.rows, 1):
        after = end.with_rows(end.rows[:number])
        left = words_left(match), words_left(after)
        reviewed: ReviewedRow = ReviewedMatchRow(
            row.guess, row.joined, *left, number in (hints or ()), patterns=row.patterns
        )
        # A board has no candidates where its answer turned out not to be in the list.
        weighable = match.open and all(len(p.candidates) for p in match.open.values())
        if weighable and (word := end.lexicon.find(row.guess)) is not None:
            move = Move(match.start, word, _judge(match, word, QUICK, stop))
            reviewed = with_figures(reviewed, move, _luck(match, row), None)
        rows.append(reviewed)
        match = after

    graded = {number: row for number, row in enumerate(rows, 1) if row.score is not None}
    lucks = [row.luck or 0 for row in graded.values()]
    score = round(fmean(row.score or 0 for row in graded.values())) if graded else None
    luck = luck_word(lucks) if graded else None
    code, worst, lesson = _lesson(end, graded)
    last = GREEN * end.game.length * end.won
    board = Board(tuple(Row(row.guess, last) for row in end.rows), end.game.length, end.turns)
    share = share_line(board, hints, score, luck)
    return MatchReview(
        won=end.won,
        rows=tuple(rows),
        lesson=lesson,
        lesson_code=code,
        lesson_row=worst,
        share=share,
        grid=share,
        score=score,
        guesses_lost=round(fsum(row.guesses_lost or 0 for row in rows), 3) if graded else None,
        luck=round(fmean(lucks), 1) if graded else None,
        luck_word=luck,
        boards=standings(end),
    )


def _judge(match: Match, word: int, effort: Effort, stop: Stop | None) -> Judgement:
    weighed = weigh(match, effort, stop, [word])
    best, played = weighed.outlooks[weighed.word], weighed.outlooks[word]
    return Judgement(weighed.word, best, _no_better(played, best))


def _no_better(played: Outlook, best: Outlook) -> Outlook:
    """A sample can flatter a guess that Best knows to be no better than its own."""
    return replace(played, win_chance=min(played.win_chance, best.win_chance))


def _luck(match: Match, row: MatchRow) -> float:
    patterns = ((position, row.patterns[number - 1]) for number, position in match.open.items())
    lucks = [
        luck_of(p, Row(row.guess, marks)) for p, marks in patterns if marks and marks != HIDDEN
    ]
    return round(fmean(lucks or [50]), 1)


def _lesson(end: Match, graded: dict[int, ReviewedRow]) -> tuple[str, int | None, str]:
    """The lesson's code, its row and its sentence. Any sound opener is left alone."""
    scores = {number: row.score or 0 for number, row in graded.items() if number > 1}
    worst = min(scores, key=scores.__getitem__, default=None)
    if worst is None or scores[worst] >= FINE:
        solved = f"{len(end.solved)} of {counted(end.boards, 'board')} solved"
        return "match_sound", None, f"Well played: {solved}, and no guess fell far short of Best."
    row, upper = graded[worst], end.game.language.upper
    best = upper(row.best or "")
    before = end.with_rows(end.rows[: worst - 1])
    for number, position in before.open.items():
        if [end.lexicon.words[word] for word in position.candidates[:2]] == [row.best]:
            why = (
                f"board {number} could only be {best}. A known word costs nothing, so play it first"
            )
            return "match_known_word", worst, f"At row {worst}, {why}: its colours help the others."
    gain = f"saved {row.guesses_lost:.2f} guesses on average" if row.guesses_lost else "been safer"
    return (
        "match_better_word",
        worst,
        f"The most to gain was at row {worst}: {best} would have {gain}.",
    )
