"""The sum of a game, or of many, as a sentence."""

_NOTHING = 0.005  # in guesses


def sum_in_words(par: float, lost: float, total: float) -> str:
    """The sum up to its result. Luck takes the rounding, so that the figures shown add up."""
    luck = round(round(par, 1) + round(lost, 1) - round(total, 1), 1)
    cost = f"{lost:.1f}"
    if not round(lost, 1):
        cost = "nothing" if lost < _NOTHING else "next to nothing"
    if luck > 0:
        share = f"luck gave you {luck:.1f}"
    else:
        share = f"bad luck cost {-luck:.1f}" if luck else "your luck was even"
    return f"Par was {par:.1f}. Your choices cost {cost}, and {share}"
