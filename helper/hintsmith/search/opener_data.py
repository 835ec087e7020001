"""Written by tools/build_openers.py."""

OPENERS: dict[str, tuple[tuple[str, float, float], ...]] = {}
