"""Solving a map against merely counting its lines."""
import subprocess
from pathlib import Path
from typing import Iterator

from measure import RAZBOR, Case


def cases(scratch: Path) -> Iterator[Case]:
    test = scratch / "map.txt"
    subprocess.run([RAZBOR, "gen", "portals", "--kind", "hidden-conflict", "--size", "20000",
                    "-o", test], check=True)
    yield Case("portals, 20,000 planets", [RAZBOR, "portals", test], "wc -l", ["wc", "-l", test],
               at_most=1.2, runs=21, check=lambda ours, _: ours.read_text() == "no\n")
