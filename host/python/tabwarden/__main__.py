"""`python -m tabwarden`: runs the binary that the wheel carries, even if it is not on the PATH."""

import os
import signal
import subprocess
import sys
from importlib import metadata


def _find_binary() -> str:
    try:
        files = metadata.files("tabwarden") or []
    except metadata.PackageNotFoundError:
        files = []
    for file in files:
        if file.name in ("tabwarden", "tabwarden.exe") and os.path.isfile(path := str(file.locate())):
            return path
    sys.exit(
        "tabwarden: This package has the Python API but no binary. The wheels for Linux with glibc, "
        "macOS and Windows have one.\nElsewhere, build one as docs/install.md in the source describes."
    )


def _main() -> None:
    command = [_find_binary(), *sys.argv[1:]]
    if sys.platform == "win32":
        # Windows cannot replace a process. Its console sends Ctrl+C to the binary too.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    _main()
