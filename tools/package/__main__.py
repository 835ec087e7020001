"""Build chromium.zip, firefox.zip and site/: python3 -m tools.package"""

import argparse
from pathlib import Path

from tools.environment import ROOT
from tools.package import targets
from tools.package.archives import read_folder, write_folder, zipped
from tools.package.runtime import build_runtime


def build(folder: Path, *, for_store: bool = False) -> None:
    files = read_folder(ROOT / "extension") | build_runtime()
    site = targets.site(files)
    write_folder(folder / "site", site)
    print(f"{folder / 'site'}: {sum(map(len, site.values())) / 1e6:.1f} MB")
    zips = {
        "chromium.zip": targets.chromium(files, keyed=not for_store),
        "firefox.zip": targets.firefox(files),
    }
    for name, content in zips.items():
        print(f"{folder / name}: {(folder / name).write_bytes(zipped(content)) / 1e6:.1f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python3 -m tools.package", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="FOLDER")
    parser.add_argument("--for-store", action="store_true", help="leave out Chromium's key")
    arguments = parser.parse_args()
    build(arguments.into.resolve(), for_store=arguments.for_store)
