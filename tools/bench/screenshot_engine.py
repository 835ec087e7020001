"""A phone's screenshot in the engine, beside Best in the same engine.

python -m tools.bench.screenshot_engine [--pictures N]

Times are the tab's CPU time. A picture's runs from its file to the reply, decoding included.
"""

import argparse
import base64
import io
import random
from dataclasses import replace

from PIL import Image

from hintsmith import pattern
from tests.browser.engine.parity import engine_in
from tests.browser.harness import launch
from tests.browser.sites import nyt_words
from tests.screenshots.drawn import Scene, draw, random_look
from tools.bench.engine import BOARD, LISTED, cpu_clock, tabs, timed
from tools.bench.measure import SPREAD, benchmark, p95, report, spread

PHONE = (1170, 2532)
READ = """async (content) => {
    const { askWithPicture } = await import("./link/picture.js");
    const file = new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]);
    const { error, rows } = await askWithPicture(ask, { type: "read" }, file);
    if (error) throw new Error(error.message);
    return rows.map(([guess]) => guess);
}"""


def screenshot(scene: Scene, chance: random.Random) -> str:
    """The scene on a whole screen, as the base64 of a PNG or a JPEG."""
    look = replace(random_look(chance), tile=170, gap=0.09, screen="phone", quality=None)
    screen = Image.new("RGB", PHONE, look.ground)
    screen.paste(draw(scene, look), (29, 40))
    screen.save(file := io.BytesIO(), chance.choice(["PNG", "JPEG"]))
    return base64.b64encode(file.getvalue()).decode()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=int, default=30)
    pictures, chance = parser.parse_args().pictures, random.Random(0)
    reads, bests = [], []
    with benchmark(), launch() as browser, engine_in(browser) as page:
        for _ in range(pictures + 1):
            answer, *guesses = chance.sample(nyt_words()[-LISTED:], chance.randint(4, 6))
            content, clock = screenshot(Scene(guesses, [answer]), chance), cpu_clock(tabs())
            start = clock()
            words = page.evaluate(READ, content)
            reads.append(clock() - start)
            if words != guesses:
                raise SystemExit(f"{guesses} were read as {words}.")
            for count in (1, 1, 2):  # the mix of tools.bench.engine
                answer, *guesses = chance.sample(nyt_words()[-LISTED:], count + 1)
                rows = [[guess, pattern(guess, answer)] for guess in guesses]
                bests.append(timed(page, BOARD | {"rows": rows}))
    del reads[0], bests[:3]  # those were cold
    print(f"{'':<20}{SPREAD}\n{'Screenshot':<20}{spread(reads)}\n{'Best':<20}{spread(bests)}")
    ratio = p95(reads) / p95(bests)
    report("A screenshot over Best, both at p95", f"{ratio:.2f}", "1", ratio <= 1)


if __name__ == "__main__":
    main()
