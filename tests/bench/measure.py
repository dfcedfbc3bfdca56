"""Times whole processes. The other scripts here print the manuals' figures with it."""

import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Run:
    code: int
    stdout: str
    stderr: str
    cpu_seconds: float
    wall_seconds: float
    peak_megabytes: float


def release_build() -> str:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    return str(ROOT / "target/release/cli-games")


def run(command: list[str], stdin: bytes = b"", keep_output: bool = True) -> Run:
    """The peak memory is at least this script's own, which a child inherits."""
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as out,
        tempfile.TemporaryFile() as err,
    ):
        source.write(stdin)
        source.seek(0)
        started = time.monotonic()
        child = subprocess.Popen(
            command,
            stdin=source,
            stdout=out if keep_output else subprocess.DEVNULL,
            stderr=err,
        )
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.monotonic() - started
        child.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        printed, errors = (file.read().decode(errors="replace") for file in (out, err))
    cpu = usage.ru_utime + usage.ru_stime
    return Run(child.returncode, printed, errors, cpu, wall, usage.ru_maxrss / 1024)
