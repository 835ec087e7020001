"""Run the service's whole life cycle under a real systemd, in a guest with no network card.

    sudo .venv/bin/python -m tools.check_systemd_guest [--base FILE.tar]

A release check that takes some minutes. It needs an x86-64 Debian with the packages mmdebstrap,
qemu-system-x86 and e2fsprogs. What runs in the guest is check_systemd_guest.sh.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.check_wheel import PIP, build_wheel

_RELEASE, _PYTHON = "bookworm", "3.11"
_PACKAGES = (
    "systemd-sysv,dbus,dbus-user-session,libpam-systemd,udev,linux-image-cloud-amd64,"
    "python3,python3-venv"
)
_PATIENCE = 1800  # seconds
_PASSED = "LIFE CYCLE PASSED"
_BOOT_UNIT = """\
[Unit]
Requires=multi-user.target
After=multi-user.target
SuccessAction=poweroff-force
FailureAction=poweroff-force

[Service]
Type=oneshot
ExecStart=/bin/bash /opt/check.sh
StandardOutput=tty
TTYPath=/dev/ttyS0
"""


def call(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def make_root(base: Path, root: Path) -> None:
    """The guest's files: a small Debian, our wheel with its dependencies, and the check."""
    if not base.exists():
        call("mmdebstrap", "--variant=apt", f"--include={_PACKAGES}", _RELEASE, base)
    root.mkdir()
    call("tar", "--extract", "--file", base, "--directory", root, "--exclude=./dev/*")
    wheels = root / "opt" / "wheels"
    for_guest = ("--only-binary=:all:", f"--python-version={_PYTHON}", f"--dest={wheels}")
    call(*PIP, "download", *for_guest, build_wheel(wheels))
    shutil.copy(Path(__file__).with_suffix(".sh"), root / "opt" / "check.sh")
    (root / "etc/systemd/system/check.service").write_text(_BOOT_UNIT)


def boot(root: Path, disk: Path) -> bool:
    """Whether the guest says that it passed. Its console is shown as it goes."""
    call("mke2fs", "-q", "-t", "ext4", "-d", root, disk, "2G")
    kernel_options = (
        "root=/dev/vda rw console=ttyS0 quiet panic=-1 systemd.show_status=no "
        "systemd.unit=check.service systemd.mask=serial-getty@ttyS0.service"
    )
    command = [
        *("timeout", "--foreground", str(_PATIENCE), "qemu-system-x86_64"),
        *("-nodefaults", "-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot"),
        *("-accel", "tcg", "-cpu", "Nehalem", "-m", "1024"),  # numpy needs SSE4.2
        *("-drive", f"file={disk},format=raw,if=virtio,cache=unsafe"),
        *("-kernel", str(next(root.glob("boot/vmlinuz-*")))),
        *("-initrd", str(next(root.glob("boot/initrd.img-*")))),
        *("-append", kernel_options),
    ]
    passed = False
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, errors="replace"
    ) as guest:
        for line in guest.stdout or ():
            print(line, end="", flush=True)
            passed |= line.strip() == _PASSED
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--base", type=Path, help="keep the guest's Debian here between runs")
    base = parser.parse_args().base
    if os.geteuid() or not all(map(shutil.which, ("mmdebstrap", "qemu-system-x86_64", "mke2fs"))):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(prefix="hintsmith-") as scratch:
        folder = Path(scratch)
        make_root(base or folder / "base.tar", folder / "root")
        if not boot(folder / "root", folder / "disk.img"):
            sys.exit("The life cycle failed.")


if __name__ == "__main__":
    main()
