"""What the working says in words, and what it shows of comprehensions, aliases and inner loops."""
import re
import unittest

from support.command import CommandTest


class Telling(CommandTest):
    def lines(self, syntax, text, *options):
        """The working without its answer."""
        return self.output("trace", "--syntax", syntax, *options, stdin=text).splitlines()[:-1]

    def test_else_is_named_only_where_it_runs(self):
        text = "k = 0\nif k: k = 1\nelif k < 0: k = 2\nelse: k = 3\n" \
               "if k < 0: pass\nelse: pass\nk = 4"
        self.assertEqual(self.lines("python", text), [
            "k = 0", "k ⇒ 0 ⇒ False", "otherwise: k<0 ⇒ 0<0 ⇒ False", "⇒ otherwise: k = 3",
            "k<0 ⇒ 3<0 ⇒ False", "k = 4"])

    def test_a_case_falls_through_only_without_break(self):
        lines = self.lines("c", "int k = 1; switch (k) { case 1: case 2: switch (k) { case 1: "
                           "k = 5; break; } case 3: k = 6; break; default: k = 7; }")
        self.assertEqual(lines[-3:], [
            "⇒ k = 5", "there is no break, so the run falls through ⇒ branch 3", "⇒ k = 6"])
        self.assertEqual(sum("falls" in line for line in lines), 1)

    def test_conversions_are_shown_and_named(self):
        for text, line in [
            ("int n = 9; double r = n / 4;", "r = n/4 = 9/4 = 2 ⇒ r = 2.0: an integer divided by"),
            ("int n = -2.9;", "n = -2.9 ⇒ n = -2: converting to int drops the fraction"),
            ("unsigned n = 2; n -= 3;", "n = 2u-3 = 4294967295: the result does not fit in uns"),
            ("unsigned n = 2; int t = n < -1;", "(2u<-1) = true"),
            ("long long n = 1; n = n << 40;", "n = n<<40 = 1LL<<40 = 1099511627776"),
            ("long long n = 1; n = n + 40;", "n = n+40 = 1+40 = 41"),
            ("float r = 0.7; if (r < 0.7) r = 0;", "0.7f<0.7 ⇒ true: in float, 0.7 is really 0.69"),
            ("int n = 1, k = n-- - 1;", "k = n-- - 1 = 1 - 1 = 0; n = 0"),
            ("int n; n = (n = 2, n * 5);", "n = (n = 2, n*5) = (n = 2, 2*5) = 10\n"),
        ]:
            self.assertIn(line, "\n".join(self.lines("cpp", text)) + "\n")

    def test_a_remark_is_made_once(self):
        lines = self.lines("c", "int n; for (int i = 1; i < 9; i += 2) n = i * 0.5;")
        self.assertEqual(sum("fraction" in line for line in lines), 1)

    def test_only_a_variable_that_is_in_sight_is_hidden(self):
        function = "void f() { int k = 2; }"
        for text, count in [(f"int k = 1; {function} int main() {{ f(); f(); }}", 1),
                            (f"{function} int main() {{ int k = 1; f(); }}", 0),
                            ("int main() { { int k = 1; } { int k = 2; } }", 0),
                            ("int main() { int k = 1; { int k = 2; } }", 1)]:
            working = "".join(self.lines("cpp", text))
            self.assertEqual(working.count("as it is (k = 1)"), count, text)

    def test_two_names_for_one_list(self):
        self.assertEqual(self.lines("python", "p = [4]\nq = p\nr = p[:]\nq += r\nr.append(0)"), [
            "array: 4", "q = p: no copy is made, q and p are now two names for one list",
            "r = p[:] = [4]", "q += r ⇒ q = [4, 4]: this changes p too", "array p: 4, 4",
            "r.append(0)", "array r: 4, 0"])

    def test_a_copy_is_no_second_name(self):
        for syntax, text in [("cpp", "vector<int> p = {1}, q = p; q[0] = 2; set<int> m, n = m;"),
                             ("fpc", "var p, q: array[1..1] of byte; begin p[1] := 1; q := p end."),
                             ("python", "p = (1, 2)\nq = p\nq += (3,)")]:
            self.assertNotRegex("\n".join(self.lines(syntax, text)), "names| too")

    def test_a_watch_sees_changes_by_other_names(self):
        for syntax, text, last in [
            ("python", "def f(v): v.append(8)\nm = [[1]]\nf(m[0])", r"\[1, 8\]"),
            ("fpc", "var m: byte; procedure f(var v: byte); begin v := 8 end; "
                    "begin m := 1; f(m) end.", "8"),
            ("c", "int m = 1; int *p = &m; *p = 8;", "8"),
        ]:
            for view in "steps", "table":
                lines = self.lines(syntax, text, "--watch=m", "--view", view)
                self.assertRegex("\n".join(lines[1:]), last)

    def test_every_stage_in_a_comprehension_has_one_value(self):
        state = {"a": [3, -8, 5, 12], "k": 2, "t": "a'b"}
        start = "".join(f"{name} = {value!r}\n" for name, value in state.items())
        for formula in ["sum(x * k for x in a if x % 2 == 1 if x > k)",
                        "sum([x - y for x in a for y in a])",
                        "{i: x ** 2 for i, x in enumerate(a)}", "any(x < -k for x in a)",
                        "max(sum(y for y in a if y < x) for x in a)", "k.bit_length()",
                        "f'{k + 1:>{k}} {t} {t[0]!r} {k * k = }'", "''.join(c * k for c in t)"]:
            steps = self.document("trace", "--all", "--syntax=python",
                                  stdin=f"{start}r = {formula}")["steps"]
            chains = [step["stages"] for step in steps
                      if step.get("line") == 4 and "stages" in step]
            known, values = dict(state), []
            for stages in chains[len(chains) > 1:]:
                for stage in stages:
                    text = stage["text"]
                    if re.match(r"(x|y|c|i, x) = ", text):
                        exec(text, known)
                        continue
                    starts_run = re.search(r"\b[xyci]\b", text) or text.startswith("r = ")
                    values += [[]] if starts_run else []
                    values[-1].append(repr(eval(text.removeprefix("r = "), known)))
            self.assertEqual(values[-1], [repr(eval(formula, state))] * max(2, len(values[-1])))
            self.assertEqual([run for run in values if len(set(run)) > 1], [], formula)

    def test_a_long_comprehension_folds(self):
        self.assertEqual(self.lines("python", "r = all(n < 50 for n in range(99))")[3:], [
            "│ n = 2: (n<50) = (2<50) = True", "│ … 47 passes left out …",
            "│ n = 50: (n<50) = (50<50) = False",
            "r = all(n < 50 for n in range(99)) = all([" + "True, " * 9 + "…]) = False"])
        self.assertLess(len(self.lines(
            "python", "for i in range(300): r = sum(n * i for n in range(1500))")), 30)

    def test_the_pass_that_fails_is_shown(self):
        self.assertIn("│ n = 9: 1//(9-n) = 1//(9-9)\n", self.output(
            "trace", "--syntax=python", stdin="r = [1 // (9 - n) for n in range(20)]", status=1))

    def test_a_later_pass_is_told_as_a_first_one_would_be(self):
        """Later passes reuse what earlier ones worked out, though signs, types and paths differ."""
        body = ("    a = [0, 0]\n"
                "    if x > 0 and x - 1 < 5 or -x == 4: a[x > 3], a[0] = 7 - x * x, x\n"
                "    y = 10 - x\n    y *= x\n    y = y + 0\n")
        values = ["3", "3", "3", "-4", "2", "True", "0", "2.5", "1000000", "4", "10 ** 20", "3"]

        def passes(items):
            text = f"v = {', '.join(items)},\nfor x in v:\n{body}"
            lines = self.lines("python", text, "--all")
            start = next(i for i, line in enumerate(lines) if line.startswith("x = "))
            return lines[start:-1]

        alone = {value: passes([value]) for value in set(values)}
        self.assertEqual(passes(values), [line for value in values for line in alone[value]])

    def test_inner_passes_have_rows(self):
        text = "for p in 1, 2:\n    for q in range(p): r = 10 * p + q\n    print(r)"
        self.assertEqual(self.output("trace", "--view=table", "--rows=pass", "--format=csv",
                                     stdin=text).replace('"', "").split()[1:6],
                         ["1.1,1,0,10,", "1,,,,10", "2.1,2,0,20,", "2.2,,1,21,", "2,,,,21"])
        for rows in "1,0,10\n2,0,20\n2,1,21", "1,0,10\n2,1,21":
            self.output("mark", "trace", self.file("p.py", text.rsplit("\n", 1)[0]),
                        self.file("table.csv", "p,q,r\n" + rows))

    def test_the_else_of_a_loop_stands_apart(self):
        lines = self.lines("python", "while k:\n  if k: break\nelse: k = 1\nk = 2", "--view=flow")
        self.assertEqual(lines[-3:], ["│ else, if the loop was not left early:", "│ │ k = 1",
                                      "│ k = 2"])

    def test_a_tall_chart_is_cut_into_columns(self):
        page = self.output("trace", "--view=flow", "--format=html", stdin="print(1)\n" * 60)
        width, height = map(float, re.search(r'viewBox="0 0 (\S+) (\S+)"', page).groups())
        self.assertLess(max(width / 42, height / 56), 16 / 0.85)


if __name__ == "__main__":
    unittest.main()
