"""run.py FOLDER SECONDS [TARGET…]: runs the fuzzer that was built in FOLDER.

Each run starts with the target's seeds and its inputs in findings/, which once broke razbor.
"""
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# A seed is a file, each program in a file of them, or each string in a test.
SEEDS = {
    "judged": ["examples/conflict.txt", "examples/peace.txt", "tests/judge/test_check.py"],
    "base": ["tests/topics/base/test_*.py"],
    "python": ["tests/lang/programs/python*.txt"],
    "c": ["tests/lang/programs/c*.txt"],
    "pascal": ["tests/lang/programs/pascal*.txt", "tests/lang/programs/turbo.txt"],
    "kumir": ["tests/lang/programs/kumir.txt"],
    "machine": ["examples/*", "tests/lang/programs/*.txt"],
    "world": ["examples/corridor.*", "examples/triangle.py", "examples/robot/*/*",
              "tests/lang/test_performers.py", "fuzz/seeds/world.txt"],
    "solve": ["examples/*", "tests/corpus/*.jsonl"],
    "formulas": ["fuzz/seeds/formulas.txt"],
    "tables": ["fuzz/seeds/tables.txt"],
    "quantities": ["fuzz/seeds/quantities.txt"],
    "performer": ["fuzz/seeds/performer.txt"],
    "marking": ["examples/*.csv", "examples/*.txt", "tests/school/test_mark.py",
                "fuzz/seeds/marking.txt"],
}


def seeds_of(target: str) -> list[bytes]:
    seeds = []
    paths = sorted(path for pattern in SEEDS[target] for path in ROOT.glob(pattern))
    for path in filter(lambda path: path.is_file(), paths):
        if path.name.startswith("test_"):
            text = re.sub(r'"\n +"', "", path.read_text())
            seeds += [string.replace("\\n", "\n").encode()
                      for string in re.findall(r'"([^"\n]+)"', text)]
        elif path.suffix == ".jsonl":
            seeds += [json.loads(line)["text"].encode() for line in path.read_bytes().splitlines()]
        else:
            seeds += [re.split(rb"(?m)^--- ", program)[0]
                      for program in re.split(rb"(?m)^=== .*\n", path.read_bytes())]
    findings = sorted((ROOT / "fuzz" / "findings").glob(f"{target}-*"))
    return seeds + [finding.read_bytes() for finding in findings]


def fuzz(folder: Path, seconds: int, target: str) -> bool:
    corpus = folder / "corpus" / target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds_of(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    # With so many edges, the entropic schedule would take a third of the time.
    log = subprocess.run(
        [folder / "fuzz" / "fuzzer", corpus, f"-max_total_time={seconds}", "-max_len=4096",
         "-entropic=0", "-len_control=5", "-timeout=60",
         f"-artifact_prefix={folder}/{target}-"],
        capture_output=True, text=True, errors="replace",
        env={**os.environ, "FUZZ_TARGET": target})
    print(f"{target}: {log.stderr[-6000:] if log.returncode else log.stderr.splitlines()[-1]}",
          flush=True)
    return log.returncode == 0


def main(folder: str, seconds: str, *targets: str) -> int:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda target: fuzz(Path(folder), int(seconds), target),
                           targets or SEEDS)
        return 0 if all(list(results)) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
