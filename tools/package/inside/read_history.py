"""Read the staged file of past answers as `hintsmith history import` would, and write the reply."""

import base64
import json
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.append("/stage/packages")
    from hintsmith.engine import reply

    content = base64.b64encode(Path("/stage/history").read_bytes()).decode()
    request = json.dumps({"type": "historyfile", "base64": content})
    Path("/stage/reply.json").write_text(reply(request), encoding="utf-8")
