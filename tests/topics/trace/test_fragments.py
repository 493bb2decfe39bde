"""Fragments with --set and --ask in every language, and razbor check on their answers."""
import tempfile
import unittest
from pathlib import Path

from support.command import CommandTest

# Each sums the items of A that are above k. Pascal and КуМир count from 1.
FRAGMENTS = {
    "python": "s = 0\nfor x in A:\n    if x > k:\n        s += x",
    "c": "int s = 0; for (int i = 0; i < 3; i++) if (A[i] > k) s += A[i];",
    "cpp": "int k = 100, s = 0; for (int x : A) if (x > k) s += x;",
    "fpc": "s := 0; for i := 1 to 3 do if A[i] > k then s := s + A[i]",
    "kumir": "s := 0\nнц для i от 1 до 3\nесли A[i] > k то s := s + A[i] все\nкц",
}


class Fragments(CommandTest):
    def test_values_are_set_and_asked_for(self):
        for syntax, text in FRAGMENTS.items():
            array = "A[1..3]" if syntax in ("fpc", "kumir") else "A"
            with self.subTest(syntax):
                self.assertEqual(self.output(
                    "trace", f"--syntax={syntax}", f"--set={array}=[4,9,6]", "--set=k=5",
                    "--ask=s", "--ask=A", "--answer", stdin=text), "s=15\nA=[4, 9, 6]\n")

    def test_a_value_that_is_not_given_is_named(self):
        self.assertIn("--set", self.refusal("trace", "--syntax=c", stdin=FRAGMENTS["c"]))

    def test_what_cin_reads_needs_no_declaration(self):
        program = self.file("sum.cpp", "cin >> a >> b; cout << a + b;")
        self.assertEqual(self.output("trace", program, "--answer", stdin="20 22").strip(), "42")

    def test_a_manipulator_has_no_value_to_show(self):
        program = self.file("pad.cpp", "int w = 3; cout << setw(w) << 7;")
        self.assertNotRegex(self.output("trace", program), r"setw\(\w+\) = \d")

    def test_an_answer_is_checked(self):
        with tempfile.TemporaryDirectory() as folder:
            program, answer = Path(folder, "a.py"), Path(folder, "answer")
            program.write_text("x = -2.5\nprint('x', x)\nprint(7)")
            for text, status in (("x -2.5\n7\n", 0), ("x  −2,5 7", 0), ("x 2.5 7", 1),
                                 ("x -2.5", 1), ("x -2.5 7 8", 1), ("", 1)):
                answer.write_text(text)
                self.output("check", "trace", program, answer, status=status)

    def test_counts_agree_with_python(self):
        text = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n" \
               "for i in range(4):\n    f(i + 2)"
        calls = [1, 1]
        while len(calls) < 6:
            calls.append(1 + calls[-1] + calls[-2])
        self.assertEqual(self.output("trace", "--tally=calls", "--tally=passes", "--tally=4",
                                     "--answer", stdin=text), f"{sum(calls[2:])}\n4\n4\n")


if __name__ == "__main__":
    unittest.main()
