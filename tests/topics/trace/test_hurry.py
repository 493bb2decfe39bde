"""A folded working runs what it leaves out unobserved, and must come out as if it had not."""
import tempfile
import unittest
from pathlib import Path

from support.command import run

PROGRAMS = {
    "counted.py": "s = 0\nfor i in range(5000):\n    s += i % 7\nprint(s)\n",
    "nested.py": "s = 0\nfor i in range(30):\n    j = 0\n    while j < i + 400:\n        j += 1\n"
                 "        if j % 2:\n            continue\n        s += j\nprint(s)\n",
    "found.py": "def square(n):\n    return n * n\nfor i in range(10 ** 9):\n"
                "    if square(i) > 10 ** 7:\n        break\nelse:\n    i = 0\nprint(i)\n",
    "returned.py": "def least(n):\n    for d in range(2, n):\n        if n % d == 0:\n"
                   "            return d\nprint(least(3001 * 3011), least(2003 * 2011))\n",
    "failed.py": "a = list(range(3000))\nfor i in range(9000):\n    a[i] += 1\n",
    "caught.py": "try:\n    for i in range(9000):\n        x = 1 // (4000 - i)\n"
                 "except ZeroDivisionError:\n    print(i)\nfinally:\n    print(x)\n",
    "printing.py": "for c in 'abc' * 900:\n    print(c, end='')\n",
    **{f"{rows.partition('(')[0]}.py": f"from itertools import *\nfor row in {rows}:\n    n = 1\n"
       for rows in ("product('abc', 'de', repeat=4)", "permutations('abcdefgh', 4)",
                    "combinations(range(20), 3)", "combinations_with_replacement('abcdefgh', 6)")},
    "begun.py": "from itertools import *\nrows = product('abc', repeat=7)\nnext(rows)\n"
                "for row in rows:\n    n = 1\n",
    "overflow.c": "#include <stdio.h>\nint main() {\n    int s = 2147480000, i = 0;\n"
                  "    do { s++; i++; } while (i < 9000);\n    printf(\"%d\", s);\n}\n",
    "jump.pas": "label 9;\nvar i, s: longint;\nbegin\n  s := 0;\n  for i := 1 to 9000 do begin\n"
                "    s := s + i;\n    if s > 9000000 then goto 9\n  end;\n  9: writeln(i)\nend.\n",
    "down.kum": "алг\nнач\n  цел i, s\n  s := 0\n  нц для i от 9000 до 1 шаг -3\n    s := s + i\n"
                "  кц\n  нц 3000 раз\n    s := s - 1\n  кц\n  вывод s\nкон\n",
}


def traced(name, text, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.write_text(text)
        result = run("trace", str(path), *options)
    return result.returncode, result.stdout


class Hurry(unittest.TestCase):
    def test_the_working_is_that_of_a_run_watched_throughout(self):
        for name, text in PROGRAMS.items():
            with self.subTest(name):
                every_line = f"--lines=1-{text.count(chr(10))}"  # such a view never hurries
                self.assertEqual(traced(name, text), traced(name, text, every_line))

    def test_a_loop_that_stops_just_short_of_its_range_shows_its_last_passes(self):
        for last in range(1995, 2000):
            for body in (f"x = 1 // ({last} - i)", f"if i == {last}: break"):
                text = f"for i in range(2000):\n    {body}\n"
                with self.subTest(body):
                    self.assertEqual(traced("short.py", text),
                                     traced("short.py", text, "--lines=1-2"))

    def test_an_iterator_is_counted_to_its_end(self):
        text = "n = 0\nfor w in map(str, range(3 ** 8)):\n    n += 1\nprint(n)\n"
        status, working = traced("words.py", text)
        self.assertEqual(status, 0)
        self.assertIn(f"to {3 ** 8})", working)
        self.assertIn(f"the loop ends after {3 ** 8} passes", working)

    def test_hurried_calls_are_counted(self):
        text = "def f(n):\n    return 1 if n < 2 else f(n - 1) + f(n - 2)\nprint(f(22))\n"
        self.assertEqual(traced("calls.py", text), traced("calls.py", text, "--lines=1-3"))


if __name__ == "__main__":
    unittest.main()
