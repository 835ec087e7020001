"""Whether an archive holds the answers that the NYT really had.

The schedule of 2021, which the NYT left in 2022, is widely published as "all answers".
"""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache

from hintsmith.errors import InputError
from hintsmith.game.archive import TWO_ANSWERS
from hintsmith.game.used import FIRST_PUZZLE, UNDATED_UNTIL
from hintsmith.rules.wording import counted
from hintsmith.sources.embedded import english_list
from hintsmith.sources.tables.reading import Reading

_FIRST_ANSWERS = {FIRST_PUZZLE: "cigar", FIRST_PUZZLE + timedelta(1): "rebut"}
_STRAYS, _SLIPS = 0.05, 2  # the share and the number of wrong days that a true archive may have
# Of the later answers, one in 15 had been used before; in the old schedule over half have.
_REPEATS, _ENOUGH_DAYS = 0.35, 60


@cache
def built_in_answers() -> set[str]:
    """The answers up to `UNDATED_UNTIL`, whose days we do not know."""
    english = english_list(5)
    return set(english.words[english.flagged("past_answers")].tolist())


def vetted(
    found: Mapping[date, Mapping[str, int]], reading: Reading, by_number: bool
) -> dict[date, str]:
    """One answer a day, from each day's words and their lines. A wrong archive is refused."""
    used = built_in_answers()
    answers = {day: _one_answer(day, words, used, reading) for day, words in found.items()}
    if by_number and any(answers.get(day, word) != word for day, word in _FIRST_ANSWERS.items()):
        raise _refusal(reading, "its numbers are not the puzzles', which begin with CIGAR as 0")
    early = [day for day in answers if day <= UNDATED_UNTIL]
    if strays := [day for day in early if answers[day] not in used]:
        first = f"{answers[min(strays)].upper()} on {min(strays)}"
        said = f"the built-in answers disagree on {counted(len(strays), 'day')}, as with {first}"
        if len(strays) > min(len(early) / 2, max(_SLIPS, _STRAYS * len(early))):
            raise _refusal(reading, said)
        reading.note(said)
    later = [word for day, word in answers.items() if day > UNDATED_UNTIL]
    repeats = sum(word in used for word in later)
    if len(later) >= _ENOUGH_DAYS and repeats > _REPEATS * len(later):
        why = f"{repeats:,} of its {len(later):,} words after {UNDATED_UNTIL} were used before then"
        raise _refusal(reading, why)
    return answers


def _one_answer(day: date, words: Mapping[str, int], used: set[str], reading: Reading) -> str:
    kept, withdrawn = TWO_ANSWERS.get(day, ("", ""))
    choices = list(dict.fromkeys(kept if word == withdrawn else word for word in words))
    if len(choices) > 1 and day <= UNDATED_UNTIL:
        choices = [word for word in choices if word in used] or choices
    if len(choices) > 1:
        why = f"{day} already has another answer, on {reading.place} {min(words.values())}."
        raise reading.error(max(words.values()), why, "bad_file")
    if others := words.keys() - choices:
        reading.note(f"{day} had two answers; took {choices[0].upper()}, not {min(others).upper()}")
    return choices[0]


def _refusal(reading: Reading, why: str) -> InputError:
    return InputError(
        "history_conflict",
        f"{reading.name} does not hold the NYT's real answers: {why}. It may be the schedule of "
        "2021, which the NYT left in 2022. Nothing was imported.",
    )
