"""Who may talk to the helper."""

import re

from hintsmith.sources.bundle import chromium_id

_LOOPBACK = r"(?:127\.0\.0\.1|localhost|\[::1\])"


def host_allowed(hosts: list[str]) -> bool:
    """Any other name is a site that has pointed its DNS at this machine."""
    return len(hosts) == 1 and bool(re.fullmatch(rf"{_LOOPBACK}(:\d{{1,5}})?", hosts[0].lower()))


def origin_allowed(origins: list[str], port: int) -> bool:
    """Scripts, which send none; our extension; and our own practice page."""
    # Firefox gives each install an id of its own, so that one cannot be pinned.
    ours = rf"chrome-extension://{chromium_id()}|moz-extension://[\w-]+"
    practice = rf"http://(?:127\.0\.0\.1|localhost):{port}"
    return len(origins) <= 1 and all(re.fullmatch(f"{ours}|{practice}", o) for o in origins)
