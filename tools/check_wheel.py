"""Install Hintsmith as a user would, and run it away from the checkout.

    python -m tools.check_wheel [wheel] [git]

`wheel` builds the working tree; `git` installs the last commit from a local git URL.
"""

import contextlib
import http.client
import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from pathlib import Path

from websockets.sync.client import connect

from tools.environment import ROOT
from tools.programs import serving

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
_PATIENCE = 120  # seconds


def build_wheel(folder: Path) -> Path:
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("hintsmith-*-py3-none-any.whl"))


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok  {what}", flush=True)


class Installation:
    """An environment of its own, with its own home, outside the checkout."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        venv.create(folder / "venv", symlinks=os.name != "nt")
        self._scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self._environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}

    def replace_with(self, requirement: str, name: str) -> None:
        """Install Hintsmith anew. The dependencies stay, which saves installing them twice."""
        pip = [*PIP, "--python", str(self._folder / "venv")]
        if any(self._scripts.glob("hintsmith*")):
            subprocess.run([*pip, "uninstall", "--yes", "hintsmith"], check=True)
        subprocess.run([*pip, "install", "--no-compile", requirement], check=True)
        self._environment["HINTSMITH_HOME"] = str(self._folder / f"home-{name}")

    def output(self, *arguments: str) -> str:
        command = [str(self._scripts / "hintsmith"), *arguments]
        return subprocess.check_output(
            command, cwd=self._folder, env=self._environment, encoding="utf-8", timeout=_PATIENCE
        ).strip()

    @contextlib.contextmanager
    def helper(self, *arguments: str) -> Iterator[int]:
        """The port of a command that serves."""
        command = [str(self._scripts / "hintsmith"), *arguments, "--port", "0"]
        with serving(command, cwd=self._folder, env=self._environment) as (process, port):
            yield port
        expect(process.returncode == 0 or os.name == "nt", f"{arguments[0]} stops cleanly")


def page(port: int, path: str) -> str:
    """The body, or nothing if there is no such page."""
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as link:
        link.request("GET", path)
        response = link.getresponse()
        return response.read().decode(errors="replace") if response.status == 200 else ""


def check_commands(installed: Installation) -> None:
    second = installed.output("hint", "later:BYBYY", "--kind", "second")
    expect(re.fullmatch("((?![later])[a-z]){5}", second), f"hint gives five new letters: {second}")
    best = installed.output("hint")
    expect(re.fullmatch("[a-z]{5}", best), f"hint gives the best opener: {best}")

    with installed.helper("serve") as port, connect(f"ws://127.0.0.1:{port}/", proxy=None) as link:
        link.send(json.dumps({"id": 1, "rows": ["later:BYBYY"], "kind": "second"}))
        expect(json.loads(link.recv(30)).get("word") == second, "serve gives the same word")

    with installed.helper("play", "--no-browser") as port:
        parts = re.findall(r'(?:src|href)="(/?\w[\w/.-]+\.(?:js|css))"', page(port, "/"))
        served = parts and all(page(port, "/" + part.lstrip("/")) for part in parts)
        expect(served, "play serves the practice page, its script and its styles")

    folder = Path(installed.output("extension"))
    manifest = json.loads((folder / "manifest.json").read_bytes())
    named = [manifest["background"]["service_worker"], *manifest["content_scripts"][0]["js"]]
    expect(all((folder / name).is_file() for name in named), "extension fills its folder")
    version = installed.output("--version").split()[-1]
    expect(manifest["version"] == version, f"the extension has the helper's version, {version}")


def main(sources: list[str]) -> None:
    if not set(sources) <= {"wheel", "git"}:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(prefix="hintsmith-") as scratch:
        installed = Installation(Path(scratch))
        for source in sources:
            wheel = source == "wheel"
            requirement = str(build_wheel(Path(scratch))) if wheel else f"git+{ROOT.as_uri()}"
            print(f"From {requirement}", flush=True)
            installed.replace_with(requirement, source)
            check_commands(installed)


if __name__ == "__main__":
    main(sys.argv[1:] or ["wheel", "git"])
