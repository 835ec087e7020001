"""Build chromium.zip, firefox.zip and site/: python3 -m tools.package"""

import argparse
from datetime import UTC, datetime
from pathlib import Path

from tools.environment import ROOT
from tools.package import targets
from tools.package.answers import answers_file, read_answers
from tools.package.archives import read_folder, write_folder, zipped
from tools.package.runtime import compact_runtime, released_runtime


def build(folder: Path, *, for_store: bool = False, history: Path | None = None) -> None:
    answers = read_answers(history) if history else None
    extension = read_folder(ROOT / "extension")
    files = extension | compact_runtime()
    site = targets.site(files)
    if answers is not None:  # outside the build's list, so that a new day makes no new version
        site["answers.json"] = answers_file(answers, datetime.now(UTC))
    write_folder(folder / "site", site)
    print(f"{folder / 'site'}: {sum(map(len, site.values())) / 1e6:.1f} MB")
    zips = {
        "chromium.zip": targets.chromium(files, keyed=not for_store),
        "firefox.zip": targets.firefox(extension | released_runtime()),
    }
    for name, content in zips.items():
        print(f"{folder / name}: {(folder / name).write_bytes(zipped(content)) / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python3 -m tools.package", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    parser.add_argument("--for-store", action="store_true", help="leave out Chromium's key")
    parser.add_argument("--history", type=Path, metavar="FILE", help="past answers for the site")
    arguments = parser.parse_args()
    build(arguments.into.resolve(), for_store=arguments.for_store, history=arguments.history)
