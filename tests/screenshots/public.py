"""The public pictures beside this checkout, which are not ours to ship."""

import json

from tests.support import SHARED_DATA

FOLDER = SHARED_DATA.parent / "cases" / "screenshots"
# The label has a win, but the picture's W is grey.
_CORRECTED = {("13.jpg", "winch"): "BGGGG"}


def public_cases():
    """Each picture's case, with its rows as the reader gives them. Empty if they are absent."""
    labels = FOLDER.with_suffix(".jsonl")
    lines = labels.read_text(encoding="utf-8").splitlines() if labels.exists() else []
    cases = [json.loads(line) for line in lines]
    for case in cases:
        if case["rows"]:
            case["rows"] = [
                (word, tuple(_CORRECTED.get((case["file"], word), patterns).split("/")))
                for word, patterns in case["rows"]
            ]
    return cases


def allowed(case):
    """The verdicts that are right for a case."""
    if case["rows"] is None:
        return {"declined"}
    return {"right", "right but unsure", "unsure", "declined"} if case["may_decline"] else {"right"}
