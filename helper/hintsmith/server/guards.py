"""Who may talk to the helper."""

import re

from hintsmith.sources.bundle import chromium_id

_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?")  # with a port or without


def host_allowed(hosts: list[str]) -> bool:
    """Whether the host is a loopback name. Any other is a site that points its DNS here."""
    return len(hosts) == 1 and bool(_LOOPBACK.fullmatch(hosts[0].lower()))


def origin_allowed(origins: list[str], port: int) -> bool:
    """Whether the sender is our extension, our own page, or a script, which sends no origin."""
    # Firefox gives each install an id of its own, so that one cannot be pinned.
    ours = rf"chrome-extension://{chromium_id()}|moz-extension://[\w-]+"
    practice = rf"http://(?:127\.0\.0\.1|localhost):{port}"
    return len(origins) <= 1 and all(re.fullmatch(f"{ours}|{practice}", o) for o in origins)
