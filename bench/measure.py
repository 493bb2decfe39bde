"""Times razbor against a peer in the same run."""
import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional, Sequence, Union

ROOT = Path(__file__).resolve().parents[1]
RAZBOR = os.environ.get("RAZBOR", str(ROOT / "build" / "razbor"))
# Unbuffered printing would slow the Python peers fourfold.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
ENVIRONMENT["LC_ALL"] = "C"

Command = Sequence[Union[str, Path]]


def same_output(ours: Path, theirs: Path) -> bool:
    return ours.read_bytes() == theirs.read_bytes()


@dataclass
class Case:
    """One comparison. Each bench/case_*.py has `cases(scratch)`, which yields them."""
    name: str
    ours: Command
    peer_name: str
    peer: Command
    at_most: float
    # Takes the files that hold razbor's output and the peer's.
    check: Callable[[Path, Path], bool] = same_output
    stdin: Optional[Path] = None
    runs: int = 7
    into_pipe: bool = False


def compile_c(source: Path, scratch: Path, *flags: str) -> Path:
    program = scratch / source.stem
    subprocess.run(["cc", "-O2", "-o", program, source, *flags], check=True)
    return program


def record(command: Command, stdin: Optional[Path], output: Path) -> float:
    """Runs once for the output, and returns the peak memory in MB."""
    # A child of this process would start with Python's own peak; GNU time's is small.
    report = output.with_suffix(".peak")
    with open(stdin or os.devnull, "rb") as source, open(output, "wb") as sink:
        subprocess.run(["time", "-f", "%M", "-o", report, *command], stdin=source, stdout=sink,
                       env=ENVIRONMENT, check=True)
    return int(report.read_text()) * 1024 / 1e6


def seconds(command: Command, stdin: Optional[Path] = None, into_pipe: bool = False) -> float:
    with open(stdin or os.devnull, "rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, env=ENVIRONMENT,
                                   stdout=subprocess.PIPE if into_pipe else subprocess.DEVNULL)
        if process.stdout:
            with process.stdout:
                subprocess.run(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL)
        if process.wait() != 0:
            raise subprocess.CalledProcessError(process.returncode, process.args)
        return time.perf_counter() - start
