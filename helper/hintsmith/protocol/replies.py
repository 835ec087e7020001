"""Results and errors as the JSON objects that every door gives."""

import json
import re
from typing import Any

from hintsmith.errors import HintsmithError
from hintsmith.version import SCHEMA

_ENCODER = json.JSONEncoder(default=vars, ensure_ascii=False)
_SURROGATE = re.compile("[\ud800-\udfff]")


def reply_json(result: Any, **envelope: object) -> str:
    """One line of JSON for a result's dataclass, a dict or an error."""
    if isinstance(result, HintsmithError):
        result = {"error": result.as_json()}
    fields = result if isinstance(result, dict) else vars(result)
    text = _ENCODER.encode({"schema": SCHEMA, **envelope, **fields})
    # A lone surrogate from someone's input cannot be sent as UTF-8, so it goes as an escape.
    return text if text.isascii() else _SURROGATE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
