"""Each limit, reached and then just passed, with memory capped."""
import unittest

from support.command import ENVIRONMENT, CommandTest

CAPPED = {"ASAN_OPTIONS": ENVIRONMENT["ASAN_OPTIONS"] + ":hard_rss_limit_mb=1800"}
DEEP = "int f(int n) { return n ? f(n - 1) : 0; }\nint main() { return f(%d); }"


class Limits(CommandTest):
    def edge(self, limit, words, arguments, stdin=lambda size: "", status=0):
        """`arguments` and `stdin` are functions of the size."""
        self.output(*arguments(limit), stdin=stdin(limit), env=CAPPED, status=status)
        self.assertIn(words, self.refusal(*arguments(limit + 1), stdin=stdin(limit + 1),
                                          env=CAPPED, status=3).replace(",", ""))

    def program(self, limit, words, syntax, text, *options):
        self.edge(limit, words, lambda _: ("trace", "--answer", "--syntax", syntax, *options), text)

    def test_the_puzzles(self):
        self.edge(1000, "1000", lambda size: ("hourglass", size, "--replay", "b"))
        self.edge(26, "26", lambda size: ("chess", "a1", "--board", f"{size}x{size}"))
        # A whole map of this size is 5 GB, so this one is only let in, and then found short.
        self.edge(100000, "100000", lambda _: ("portals",), lambda size: f"{size}\nr\n", status=2)

    def test_numbers(self):
        self.edge(10**7, "10000000", lambda size: ("base", f"2^{size - 1}", "--to", 2, "--answer"))
        self.edge(10**7, "10000000", lambda _: ("base", "--from", 2, "--to", 16, "--answer"),
                  lambda size: "1" * size)
        self.edge(10**6, "1000000", lambda size: ("base", 5, "--to", size))
        self.edge(200, "200", lambda size: ("base", "(" * size + "1" + ")" * size))
        self.refusal("base", "9^9^9^9", status=3, env=CAPPED)

    def test_work_on_long_numbers_in_a_formula(self):
        rules = ("recurrence", "--rule", "F(1) = 1", "--rule", "F(2) = 0", "--answer", "--rule")
        for condition in ("prime(10^99999 + n)", "(10^999999 - n) ends with 10^999998"):
            self.assertIn("too large", self.refusal(
                *rules, f"F(n) = 1 if {condition}", "--ask", "F(3)", status=3))
        self.assertEqual(
            self.output(*rules, "F(n) = 1 if prime(2^n - 1)", "--ask", "F(2203)"), "1\n")

    def test_program_text(self):
        self.program(1 << 20, "1", "python", lambda size: "print(1)\n#".ljust(size, "x"))

    def test_nesting(self):
        for syntax, text in (("python", "x = %s"), ("c", "int x = %s;"), ("fpc", "x := %s"),
                             ("kumir", "x := %s")):
            self.program(200, "200", syntax, lambda size: text % ("(" * size + "1" + ")" * size))

    def test_call_depth(self):
        self.program(200000, "200000", "c", lambda size: DEEP % (size - 1))
        self.assertIn("the language allows (1000)", self.refusal(
            "trace", "--answer", stdin="def f(n):\n    return f(n + 1)\nf(0)", status=1))

    def test_steps_and_memory_hold_inside_built_ins(self):
        self.program(100, "--max-steps", "python", lambda size: "x = 1\n" * size, "--max-steps=100")
        for program in ("sum(range(10**15))", "x = [0] * 10**12", "x = 9**9**9", "x = 'a' * 10**11",
                        "x = []\nwhile True:\n    x.append([0] * 1000)"):
            self.refusal("trace", "--answer", "--syntax=python", "--max-memory=64",
                         "--max-steps=5000000", stdin=program, env=CAPPED, status=3)

    def test_dropped_lists_take_no_memory(self):
        self.output("trace", "--answer", "--max-memory=8",
                    stdin="for i in range(20000):\n    x = [i] * 1000\nprint(1)")


if __name__ == "__main__":
    unittest.main()
