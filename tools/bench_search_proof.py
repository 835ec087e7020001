"""CPU time of `proof` beside Alex Selby's solver, on the mid-game positions of the test cases.

    python -m tools.bench_search_proof PATH_TO_HIS_BINARY

His time is the one that he prints, which leaves out loading and his table of all patterns.
Ours is the whole hint: its patterns, the tie-break, the reason and the alternatives.
"""

import re
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import click

from hintsmith.game.position import Position
from hintsmith.hints.best import best
from hintsmith.sources.games import load_game
from tools.bench_search import MID_GAME, solved_positions, total_of


def ours(position: Position) -> tuple[int | None, float]:
    """The proved total, and the CPU seconds that it took."""
    start = time.process_time()
    hint = best(position, "proof")
    seconds = time.process_time() - start
    if not hint.proved:
        raise click.ClickException(f"Not proved: {position.board}")
    return total_of(position, hint), seconds


def selbys(binary: Path, folder: Path, position: Position) -> tuple[int, float]:
    """The same from his solver."""
    rows = ".".join(f"{row.guess}.{row.pattern}" for row in position.board.rows)
    command = [str(binary), "-a", "accepted", "-h", "answers", "-z", "0", "-w", rows]
    command += ["-H"] * position.board.hard
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    (total,) = re.findall(r"Best first guess score = (\d+)", output)
    (seconds,) = re.findall(r"Time taken = ([\d.]+)s", output)
    return int(total), float(seconds)


@click.command(help=__doc__)
@click.argument("binary", type=click.Path(exists=True, resolve_path=True, path_type=Path))
def main(binary: Path) -> None:
    game = load_game("classic")
    times: dict[bool, list[tuple[float, float]]] = {False: [], True: []}
    with tempfile.TemporaryDirectory() as name:
        folder, words = Path(name), game.lexicon.words
        answers = [word for word, listed in zip(words, game.listed, strict=True) if listed]
        (folder / "accepted").write_text("\n".join(words) + "\n")
        (folder / "answers").write_text("\n".join(answers) + "\n")
        for position, optimum in solved_positions()[:MID_GAME]:
            total, seconds = ours(position)
            his_total, his_seconds = selbys(binary, folder, position)
            # Where no play wins every game, the optimum is None and his total means nothing.
            if total != optimum or optimum not in (None, his_total):
                raise click.ClickException(f"{total} against his {his_total}: {position.board}")
            times[position.board.hard].append((seconds, his_seconds))

    print("mode    positions  ours (s)  Selby (s)  ratio  our median  our worst")
    for hard, pairs in times.items():
        mine, his = zip(*pairs, strict=True)
        print(
            f"{'hard' if hard else 'normal':8}{len(pairs):9}{sum(mine):10.2f}{sum(his):11.2f}"
            f"{sum(mine) / sum(his):7.2f}{statistics.median(mine):12.3f}{max(mine):11.3f}"
        )


if __name__ == "__main__":
    main()
