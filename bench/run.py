"""Runs the benchmarks, or those whose file names hold one of the arguments."""
import importlib
import statistics
import sys
import tempfile
from pathlib import Path

from measure import Case, record, seconds


def report(case: Case, scratch: Path) -> bool:
    """Prints the case's row, and returns whether razbor's output was right."""
    ours, theirs = scratch / "ours.out", scratch / "theirs.out"
    peak = record(case.ours, case.stdin, ours)
    record(case.peer, case.stdin, theirs)
    if not case.check(ours, theirs):
        print(f"{case.name:44} WRONG OUTPUT")
        return False
    # Taking turns spreads any disturbance over both.
    pairs = [(seconds(case.ours, case.stdin, case.into_pipe),
              seconds(case.peer, case.stdin, case.into_pipe)) for _ in range(case.runs)]
    our_time, peer_time = (statistics.median(times) for times in zip(*pairs))
    ratio = our_time / peer_time
    verdict = "  missed" if ratio > case.at_most else ""
    print(f"{case.name:44} {case.peer_name:18} {our_time * 1000:9.1f} {peer_time * 1000:9.1f}"
          f" {ratio:6.2f} {case.at_most:7.2f} {peak:8.1f}{verdict}", flush=True)
    return True


def main(wanted: list[str]) -> int:
    print(f"{'work':44} {'peer':18} razbor ms   peer ms  ratio at most  peak MB")
    right = True
    for module in sorted(Path(__file__).parent.glob("case_*.py")):
        if not wanted or any(word in module.stem for word in wanted):
            with tempfile.TemporaryDirectory() as folder:
                for case in importlib.import_module(module.stem).cases(Path(folder)):
                    right &= report(case, Path(folder))
    return 0 if right else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
