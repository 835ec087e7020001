"""Set up whatever the tests need, and run them: python3 -m tools.test [PYTEST ARGUMENTS]"""

import os
import platform
import shutil
import sys

from tools.environment import PYTHON, ROOT, call, hand_over, install

# Debian's package, with the commands that make it needless.
_BROWSERS = {
    "chromium": ("chromium", "chromium-browser"),
    "firefox-esr": ("firefox-esr", "firefox"),
    "webkit2gtk-driver": ("WebKitWebDriver",),
    "xvfb": ("xvfb-run",),
    "xauth": ("xauth",),
    "curl": ("curl",),  # for the workflow's script
}


def install_javascript_tools() -> None:
    """Install the linters, and the packages that the tests take from npm."""
    folder = ROOT / "tools" / "js"
    stamp = folder / "node_modules" / ".installed"
    wanted = (folder / "package.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        call(shutil.which("npm") or "npm", "--prefix", folder, "install", "--loglevel=error")
        stamp.write_bytes(wanted)


def install_browsers() -> None:
    """Install Debian's browsers where we may; otherwise get Playwright's Chromium."""
    missing = [name for name, commands in _BROWSERS.items() if not any(map(shutil.which, commands))]
    if missing and (apt := _debian_apt()):
        print(f"Installing {', '.join(missing)} with apt-get ...", file=sys.stderr)
        call(*apt, "update")
        call(*apt, "install", "--yes", "--no-install-recommends", "fonts-dejavu-core", *missing)
    elif "chromium" in missing and not os.environ.get("HINTSMITH_CHROMIUM"):
        call(PYTHON, "-m", "playwright", "install", "chromium")


def _debian_apt() -> list[str] | None:
    try:
        if platform.freedesktop_os_release()["ID"] != "debian":
            return None
    except OSError:
        return None
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() == 0:
        return apt
    return ["sudo", *apt] if shutil.which("sudo") else None


if __name__ == "__main__":
    install(".[dev]")
    install_javascript_tools()
    install_browsers()
    os.chdir(ROOT)
    # Browser tests spend half their time waiting, so two cores keep three processes busy.
    hand_over("-m", "pytest", *(sys.argv[1:] or ["--numprocesses=3", "--dist=loadfile"]))
