"""Rewrite docs/strategies.md and its chart, and fail if a figure does not come out.

python -m tools.published --brown FILE
"""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from string import Template

from hintsmith.lab.charts import save_chart
from tools.published import games, words
from tools.published.chart import rates_chart
from tools.published.claims import Claim

HERE = Path(__file__).parent
DOCS = HERE.parent.parent / "docs"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--brown", type=Path, help="the 3,890 Brown words; else that table is empty"
    )
    parser.add_argument("--docs", type=Path, default=DOCS, help="the folder to write to")
    arguments = parser.parse_args()
    if arguments.brown and not arguments.brown.is_file():
        parser.error(f"there is no file {arguments.brown}")

    runs = []
    for entry in games.ENTRIES:
        print(entry.label, file=sys.stderr)
        runs.append(games.run(entry))
    tables = {
        "rates": [run.claim() for run in runs],
        "halving": list(games.halving_claims()),
        "classic": list(games.classic_claims()),
        "dictionary": list(words.dictionary_claims()),
        "brown": list(words.brown_claims(arguments.brown)) if arguments.brown else [],
        "pokemon": list(words.pokemon_claims()),
    }
    template = Template((HERE / "page.md").read_text("utf-8"))
    page = template.substitute({k: markdown(v) for k, v in tables.items()}, passes=games.PASSES)
    save_chart(rates_chart(runs), arguments.docs / "images" / "strategies.png")
    (arguments.docs / "strategies.md").write_text(page, "utf-8")

    checked = [claim for table in tables.values() for claim in table if claim.expected]
    missed = [claim for claim in checked if not claim.holds]
    for claim in missed:
        print(f"{claim.what}: got {claim.ours}, expected {claim.expected}")
    print(f"{len(checked) - len(missed)} of {len(checked)} figures come out.")
    return 1 if missed else 0


def markdown(claims: list[Claim]) -> str:
    if not claims:
        return "Not run: give `--brown FILE`."
    rows = [["", "Published", "Ours", "Note"], ["---"] * 4]
    rows += [[claim.what, claim.published, claim.ours, _note(claim)] for claim in claims]
    width = 4 if any(map(_note, claims)) else 3
    return "\n".join(_line(row[:width]) for row in rows)


def _note(claim: Claim) -> str:
    return claim.why if claim.holds else f"**Expected {claim.expected}.** {claim.why}"


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    sys.exit(main())
