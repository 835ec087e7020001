"""What a picture's colours may mean. Each game has its own, so the rules have the last word."""

import colorsys
from collections.abc import Callable
from itertools import combinations, product

import numpy as np

from hintsmith.rules.patterns import GREEN, GREY, YELLOW
from hintsmith.screenshots.pixels import Floats, distance, rgb_of, tones

MARKS = GREEN + YELLOW + GREY
SAME = 12  # tones nearer than this are one colour
_HUE = np.array([0, 1, 1], np.float32)  # the part of a tone that is not its brightness
_NOISE, _VIVID = 4, 20  # distances between hues
_MOST_COLOURS = 5
_FAR_FETCHED = 12

# Costs, here and in settle.py, are minus the logarithm of a chance: 5 is once in 150 times.
# Each family of hues has one for each of the MARKS.
_COSTS = {
    "neutral": (9, 7, 0),
    "red": (2, 2, 1),
    "orange": (0, 1.5, 7),
    "amber": (2.5, 0, 9),
    "yellow": (7, 0, 9),
    "green": (0, 8, 9),
    "blue": (1, 0, 3),
    "purple": (1, 0, 2),
}
_HUES = {
    12: "red",
    30: "orange",
    72: "yellow",
    178: "green",
    255: "blue",
    340: "purple",
    361: "red",
}
_BESIDE = {
    ("orange", "blue"): (0, 6, 9),
    ("amber", "blue"): (0, 2, 9),
    ("blue", "orange"): (6, 0, 6),
    ("orange", "green"): (6, 0, 7),
    ("amber", "green"): (6, 0, 9),
}
# Colours whose meaning is known even when they come alone: the high contrast of the NYT, of our
# own page and of the clones on Tailwind. One Russian game has yellow for a letter in its place.
_KNOWN = {
    (245, 121, 58): (0, 6, 9),
    (184, 70, 11): (0, 6, 9),
    (249, 115, 22): (0, 6, 9),
    (133, 192, 249): (6, 0, 9),
    (6, 182, 212): (6, 0, 9),
    (255, 221, 45): (1, 0, 9),
}


def _hsv(tone: Floats) -> tuple[float, float, float]:
    """A tone's hue in degrees, its saturation, and its value up to 255."""
    turn, saturation, value = colorsys.rgb_to_hsv(*np.clip(rgb_of(tone), 0, 255).tolist())
    return 360 * turn, saturation, value


def family(tone: Floats) -> str:
    """The name of a tone's hue, or "neutral"."""
    hue, saturation, value = _hsv(tone)
    chroma = saturation * value
    # Many a theme's grey is slate.
    if chroma < 17 or saturation < 0.13 or (190 < hue < 290 and chroma < 62):
        return "neutral"
    if 30 <= hue < 41 and saturation > 0.85:
        return "amber"
    return next(name for limit, name in _HUES.items() if hue < limit)


def strengthener(fills: Floats) -> Callable[[Floats], Floats]:
    """A function that spreads out the hues of these fills, if they are tints that hardly differ."""
    hues = fills * _HUE
    greyest = hues[np.argmin(distance(hues, 0 * _HUE))]
    spread = float(distance(hues, greyest).max())
    gain = min(2.5, _VIVID / spread) if _NOISE < spread < _VIVID else 1
    return lambda fill: fill + (gain - 1) * (fill * _HUE - greyest)


def palette_of(fills: Floats) -> Floats:
    """(colour, tone): the few colours that these fills come in."""
    groups: list[list[Floats]] = []
    for fill in fills:
        near = (group for group in groups if distance(group[0], fill) < SAME / 2)
        if (group := next(near, None)) is None:
            groups.append([fill])
        else:
            group.append(fill)
    while True:
        palette = np.array([np.mean(group, axis=0) for group in groups], np.float32)
        apart = distance(palette[:, None], palette) + 1000 * np.tri(len(palette))
        if apart.min() >= SAME and len(palette) <= _MOST_COLOURS:
            return palette
        first, second = divmod(int(apart.argmin()), len(palette))
        groups[first] += groups.pop(second)


def meanings(palette: Floats) -> list[tuple[float, str]]:
    """The ways to give each colour a mark that are worth trying, with their costs, best first."""
    families = [family(tone) for tone in palette]
    costs = [_costs(tone, name, families) for tone, name in zip(palette, families, strict=True)]
    apart = distance(palette[:, None], palette).tolist()
    ways = []
    for marks in product(range(len(MARKS)), repeat=len(palette)):
        cost = sum(costs[colour][mark] for colour, mark in enumerate(marks))
        for one, other in combinations(range(len(palette)), 2):
            if marks[one] == marks[other]:
                cost += min(14, (apart[one][other] - SAME) / 3)
        ways.append((cost, "".join(MARKS[mark] for mark in marks)))
    ways.sort()
    return [way for way in ways[:8] if way[0] < ways[0][0] + _FAR_FETCHED]


def _costs(tone: Floats, name: str, families: list[str]) -> tuple[float, float, float]:
    for other in families:
        if (name, other) in _BESIDE:
            return _BESIDE[name, other]
    if "green" not in families:
        for colour, costs in _KNOWN.items():
            if distance(tones(np.array(colour)), tone) < SAME:
                return costs
    hue, saturation, value = _hsv(tone)
    # High contrast has a reddish orange and a pale blue. Where orange means "elsewhere" it is
    # mostly yellower, and where blue means "in place" it is mostly deeper.
    if name == "orange" and hue < 23:
        return _BESIDE["orange", "blue"]
    if name == "blue" and saturation < 0.6 and value > 170:
        return _BESIDE["blue", "orange"]
    return _COSTS[name]
