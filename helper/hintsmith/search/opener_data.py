"""Written by tools/build_openers.py."""

OPENERS: dict[str, tuple[str, ...]] = {}
