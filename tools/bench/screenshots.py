"""The reader of screenshots: how much it reads, whether it is ever wrong, and beside Tesseract.

python -m tools.bench.screenshots [--drawn N] [--spoilt N] [--peer N] [--real FOLDER]

--peer needs Debian's `tesseract-ocr`. FOLDER holds real games of the NYT, with no labels: a
reading counts as exact if its words are accepted and the last of them gives all its colours.
"""

import argparse
import io
import os
import resource
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from hintsmith.rules.language import LANGUAGES
from hintsmith.rules.patterns import colour
from hintsmith.sources.games import load_game
from tests.screenshots.drawn import seeded, tile_boxes
from tests.screenshots.public import FOLDER, allowed, public_cases
from tests.screenshots.reading import read, verdict
from tests.screenshots.spoilt import spoilt
from tools.bench.measure import benchmark, report

FIRST_SEED = 30_000  # the reader was tuned on lower ones


def tally(verdicts: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in verdicts.most_common())


def made_up(name: str, make: Callable[[int], Any], count: int, least: float) -> None:
    verdicts: Counter[str] = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        scene, _, picture = make(seed)
        # A mishap may hide typed letters, which no hint depends on.
        found = verdict(read(picture), scene.rows, scene.typed if least else None)
        verdicts[found] += 1
        if found == "wrong":
            print(f"Seed {seed} is wrong and sure.")
    holds = not verdicts["wrong"] and verdicts["right"] >= least * count
    target = f"{least:.0%} right, none wrong" if least else "none wrong"
    report(f"{count} {name} pictures", tally(verdicts), target, holds)


def public() -> None:
    verdicts: Counter[str] = Counter()
    holds = True
    for case in public_cases():
        reading = read(Image.open(FOLDER / case["file"]), LANGUAGES[case["lang"] or "en"])
        verdicts[found := verdict(reading, case["rows"], case["typed"])] += 1
        holds &= found in allowed(case)
    report(f"{verdicts.total()} varied pictures", tally(verdicts), "each as its case allows", holds)


def real(folder: Path) -> None:
    verdicts: Counter[str] = Counter()
    lexicon = load_game().lexicon
    for path in sorted(folder.iterdir()):
        reading = read(Image.open(path))
        rows = reading.rows if reading else ()
        exact = rows and all(
            row.guess in lexicon and colour(row.guess, rows[-1].guess) == row.joined for row in rows
        )
        sure = reading and not reading.unsure
        verdicts[("exact" if exact else "not exact") + (" and sure" if sure else ", unsure")] += 1
        if not (exact and sure):
            print(path.name, *(f"{row.guess}:{row.joined}" for row in rows))
    share = (verdicts["exact and sure"] + verdicts["exact, unsure"]) / verdicts.total()
    holds = share >= 0.995 and not verdicts["not exact and sure"]
    report(f"{verdicts.total()} real games", tally(verdicts), "99.5% exact, none wrong", holds)


def black_on_white(tile: Image.Image) -> Image.Image:
    """A tile's letter as Tesseract likes it: 48 pixels, dark on light, and with no outline."""
    grey = ImageOps.crop(tile.convert("L"), tile.width // 8).resize((36, 36))
    values = np.asarray(grey, float)
    ink = Image.fromarray(abs(values - np.median(values)).astype(np.uint8))
    return ImageOps.expand(ImageOps.invert(ImageOps.autocontrast(ink)), 6, "white")


def tesseract(tiles: list[Image.Image]) -> str:
    """The letters that one run of Tesseract sees in the tiles."""
    tiles[0].save(pages := io.BytesIO(), "TIFF", save_all=True, append_images=tiles[1:])
    command = ["tesseract", "-", "-", "--psm", "10"]
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    done = subprocess.run(
        command, input=pages.getvalue(), capture_output=True, env=environment, check=True
    )
    # It takes a lone upright stroke for no text at all, and does worse if held to capitals.
    letters = "".join(page.strip()[:1] or "I" for page in done.stdout.decode().split("\f"))
    return letters.translate(str.maketrans("0158|l", "OISBII")).lower()


def all_cpu() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def beside_tesseract(count: int) -> None:
    """It is given the tiles, cut out and cleaned, and need only name their letters."""
    ways = ("ours", "a run for each tile", "a run for each picture")
    right, spent = Counter[str](), dict.fromkeys(ways, 0.0)
    for length in range(4, 9):
        read(seeded(length)[2])
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        scene, look, picture = seeded(seed)
        load_game(length=len(scene.answers[0]))
        boxes = tile_boxes(scene, look)[1]
        last = len(scene.answers) - 1  # the board that is never solved early
        places = np.ndindex(len(scene.guesses), len(scene.answers[0]))
        tiles = [black_on_white(picture.crop(boxes[last, row, at])) for row, at in places]
        for way in ways:
            start = all_cpu()
            if way == "ours":
                right[way] += verdict(read(picture), scene.rows, scene.typed) == "right"
            else:
                runs = [[tile] for tile in tiles] if way == ways[1] else [tiles]
                right[way] += "".join(map(tesseract, runs)) == "".join(scene.guesses)
            spent[way] += all_cpu() - start
    report(f"{count} drawn pictures: ours", f"{right['ours']} right, {spent['ours']:.1f} s")
    for way in ways[1:]:
        ratio = spent["ours"] / spent[way]
        figure = f"{right[way]} right, {spent[way]:.1f} s; ours takes {ratio:.2f}"
        holds = right["ours"] > right[way] and ratio <= 0.1
        report(f"  Tesseract, {way}", figure, "more in 0.1 of the time", holds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drawn", type=int, default=1000)
    parser.add_argument("--spoilt", type=int, default=400)
    parser.add_argument("--peer", type=int, default=0)
    parser.add_argument("--real", type=Path)
    arguments = parser.parse_args()
    with benchmark():
        if FOLDER.exists():
            public()
        if arguments.real:
            real(arguments.real)
        if arguments.drawn:
            made_up("drawn", seeded, arguments.drawn, 0.97)
        if arguments.spoilt:
            made_up("spoilt", spoilt, arguments.spoilt, 0)
        if arguments.peer:
            beside_tesseract(arguments.peer)


if __name__ == "__main__":
    main()
