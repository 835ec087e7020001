"""What every hint tells, whichever way its word was chosen."""

from dataclasses import dataclass, field

from hintsmith.game.position import Position
from hintsmith.game.spoilers import gives_away
from hintsmith.game.usage import DOUBTFUL


@dataclass(frozen=True)
class Remaining:
    """How many candidates are left."""

    likely: int
    all: int

    @classmethod
    def of(cls, position: Position) -> "Remaining":
        return cls(len(position.likely), len(position.candidates))

    def __str__(self) -> str:
        rare = self.all - self.likely
        counts = {"likely": self.likely, "rare": rare}
        return ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count) or "none"


@dataclass(frozen=True)
class Hint:
    """A word to play, and why."""

    kind: str
    word: str
    reason: str
    could_win: bool
    chance: float  # that this word is the answer
    spoiler: bool  # the word gives the answer away, so ask before showing it
    remaining: Remaining
    past_answers: bool  # whether they shaped the odds
    repeats: str  # the rule for repeated letters that it goes by
    note: str | None
    useful: bool = field(default=True, kw_only=True)  # whether this kind still makes sense here
    caution: str | None = field(default=None, kw_only=True)  # that the word ignores the clues


def describe(position: Position, kind: str, word: int, reason: str) -> Hint:
    """The hint that offers this word."""
    chance = position.chance(word)
    return Hint(
        kind=kind,
        word=position.lexicon.words[word],
        reason=reason,
        could_win=chance > 0,
        chance=shown_chance(chance),
        spoiler=gives_away(position, word),
        remaining=Remaining.of(position),
        past_answers=position.game.past_answers,
        repeats=position.game.repeats.name,
        note=note_on(position),
    )


def shown_chance(chance: float) -> float:
    """Six figures, so that a rare word's chance is not rounded to none."""
    return float(f"{chance:.6g}")


def note_on(position: Position) -> str | None:
    """What a player should know about the words behind any hint here."""
    if position.off_list:
        return "None of the game's answers fits, so this goes on with its other accepted words."
    if (
        position.game.variant.partial
        and (position.game.usage.standing[position.candidates] == DOUBTFUL).all()
    ):
        return (
            "No word of our dictionaries fits. What is left may be a name that your game refuses."
        )
    if position.game.variant.partial and len(position.candidates) == 1:
        return (
            "Our list lacks about one answer in fifty, so a word that we do not know may fit too."
        )
    return None
