"""Writing a solution against writing as many zeros."""
import subprocess
from pathlib import Path
from typing import Iterator

from measure import RAZBOR, Case


def cases(scratch: Path) -> Iterator[Case]:
    test, solution = scratch / "size.txt", scratch / "solution.txt"
    test.write_text("500\n")
    subprocess.run([RAZBOR, "hourglass", "500", "-o", solution], check=True)

    def is_accepted(ours: Path, _: Path) -> bool:
        return subprocess.run([RAZBOR, "check", "hourglass", test, ours],
                              stdout=subprocess.DEVNULL).returncode == 0

    # dd writes a pipeful at a time, which is faster than head.
    zeros = ["dd", "if=/dev/zero", "bs=64K", f"count={solution.stat().st_size}",
             "iflag=count_bytes", "status=none"]
    yield Case("hourglass 500 into a pipe", [RAZBOR, "hourglass", "500"], "dd if=/dev/zero", zeros,
               at_most=1.3, runs=21, check=is_accepted, into_pipe=True)
