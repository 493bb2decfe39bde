"""What programs may rely on: commands, flags, exit codes, the JSON and the header.

released.txt only ever grows. Its lines are a command and the flags that it takes.
"""
import json
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.command import RAZBOR, ROOT, CommandTest, run

SCHEMA = ROOT / "docs" / "razbor.schema.json"
RELEASED = [line.split() for line in Path(__file__).with_name("released.txt").read_text()
            .splitlines()]
RUNS = {
    "base 189 --to 16": 0, "base 2^90-1 --answer": 0, "chess e5 --explain": 0,
    "hourglass 2": 0, "portals examples/conflict.txt --explain": 0,
    "trace examples/insertion.c": 0, "trace examples/recursion.py": 0,
    "trace examples/digit_sum.pas --view table": 0, "trace examples/bubble.py --passes 1": 0,
    "solve examples/homework.txt": 0, "sheet --topic trace --seed 1": 0,
    "grade examples/key.txt examples/class.csv": 0, "trace examples/mistake.pas": 1,
    "mark base examples/number.txt examples/ladder.txt --to 16": 1, "base 9_8": 2,
    "hint base examples/number.txt --nth 2": 0,
    "hourglass 1001": 3, "chess e5 -o /dev/full": 4, "solve LICENSE": 5,
}
# A program built against the first release's header. It must compile, and its checks hold.
OLD_PROGRAM = """
#include <razbor.h>
_Static_assert(RAZBOR_OK == 0 && RAZBOR_WRONG == 1 && RAZBOR_BAD_INPUT == 2 && RAZBOR_LIMIT == 3
               && RAZBOR_SYSTEM == 4 && RAZBOR_UNSUPPORTED == 5, "statuses");
typedef struct { size_t size; const char *message, *cause, *remedy, *file;
                 size_t line, column, width; } old;
#define SAME(member) (offsetof(old, member) == offsetof(razbor_diagnostic, member))
_Static_assert(SAME(size) && SAME(message) && SAME(cause) && SAME(remedy) && SAME(file)
               && SAME(line) && SAME(column) && SAME(width), "layout");
const char *razbor_version(void);
razbor_request *razbor_request_new(const char *);
void razbor_request_free(razbor_request *);
void razbor_set(razbor_request *, const char *, const char *);
void razbor_set_input(razbor_request *, const char *, const char *,
                      ptrdiff_t (*)(void *, void *, size_t), void *);
void razbor_set_output(razbor_request *, const char *, int (*)(void *, const void *, size_t),
                       void *);
void razbor_on_warning(razbor_request *, void (*)(void *, const razbor_diagnostic *), void *);
void razbor_on_progress(razbor_request *, int (*)(void *, uint64_t, uint64_t), void *);
razbor_status razbor_run(razbor_request *);
const razbor_diagnostic *razbor_failure(const razbor_request *);
"""


def closed(schema):
    """The schema, refusing members that it does not describe."""
    if isinstance(schema, dict):
        extra = {"additionalProperties": False} if schema.get("type") == "object" else {}
        return {key: closed(value) for key, value in schema.items()} | extra
    return schema


class Promises(CommandTest):
    def test_the_released_commands_and_flags_remain(self):
        for command, *flags in RELEASED:
            listed = re.findall(r"^  (--?[\w-]+)", self.output(command, "--help"), re.M)
            self.assertLessEqual(set(flags), set(listed), command)

    def test_exit_codes_and_json(self):
        with tempfile.TemporaryDirectory() as folder:
            instances = []
            for number, (line, status) in enumerate(RUNS.items()):
                process = run(*shlex.split(line), "--format=json")
                self.assertEqual(process.returncode, status, line)
                if status < 2:
                    self.assertEqual(json.loads(process.stdout)["status"], status)
                    Path(folder, str(number)).write_text(process.stdout)
                    instances.append(f"--instance={number}")
            Path(folder, "schema").write_text(json.dumps(closed(json.loads(SCHEMA.read_text()))))
            subprocess.run(["jsonschema", *instances, "schema"], cwd=folder, check=True)

    def test_the_header(self):
        subprocess.run(["cc", "-std=c11", "-Wall", "-Werror", "-fsyntax-only", "-Iinclude", "-xc",
                        "-"], input=OLD_PROGRAM.encode(), cwd=ROOT, check=True)

    def test_the_page_of_commands_is_current(self):
        page = subprocess.check_output([Path(RAZBOR).with_name("razbor-manual"), "markdown",
                                        "/dev/stdout"], text=True)
        self.assertEqual(page, (ROOT / "docs" / "commands.md").read_text(), "run ./dev format")


if __name__ == "__main__":
    unittest.main()
