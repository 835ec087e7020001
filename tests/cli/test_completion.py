import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("bash"), reason="there is no bash")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("service st", "start status stop"), ("hint --kind s", "second"), ("serve --p", "--port")],
)
def test_bash_completes_even_with_broken_settings(typed, offered, home):
    home.mkdir()
    (home / "settings.toml").write_text("port =")
    script = (
        f'eval "$(hintsmith completion bash)"; COMP_WORDS=(hintsmith {typed});'
        f"COMP_CWORD={len(typed.split())}; _hintsmith_completion hintsmith; echo ${{COMPREPLY[@]}}"
    )
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    output = subprocess.check_output(["bash", "-c", script], env={**os.environ, "PATH": path})
    assert output.decode().strip() == offered
