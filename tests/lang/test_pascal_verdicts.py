"""Which Pascal programs are refused, which are mistakes, and which stop as they run."""
import unittest

from support.command import CommandTest
from support.conformance import Sample, traced

COUNTER = """var k: integer; a: array[0..9] of integer;
function f: integer; begin k := k + 1; f := k end; """

# Each is valid, so the exit is 5 and the message names what razbor lacks.
REFUSED = [
    ("fpc", "var f, g: text; s: string; begin assign(f, 'a'); rewrite(f); write(f, 1); "
     "assign(g, 'a'); reset(g); read(g, s) end.", "still open"),
    ("pascalabc", "## var f := OpenWrite('a'); Write(f, 1); Print(ReadAllText('a'))", "still open"),
    ("pascalabc", "## var a := Arr(1).Cast&<byte>", "Cast"),
    ("pascalabc", "## var a := 1; Println(a, a&<byte>)", "a generic routine"),
    ("pascalabc", "type T = static class end; begin end.", "static"),
    ("pascalabc", "type T = record n: integer := 5 end; begin end.",
     "a field with an initial value"),
    ("pascalabc", "type T = (a = 1, b); begin end.", "an enumeration with numbers of its own"),
    ("pascalabc", "## var n: integer? := nil", "a nullable type"),
    ("pascalabc", "## var f: IntFunc := x -> x", "IntFunc"),
    ("pascalabc", "## var d := Dict('a' => 1)", "=>"),
    ("pascalabc", "## Println(|1| + 2)", "array of integer + integer"),
    ("pascalabc", "uses System.Net; begin end.", "the module System.Net"),
    ("pascalabc", "## {$zerobasedstrings} Println('ab'[1])", "the directive {$zerobasedstrings}"),
    ("pascalabc", "## {$ifdef DEBUG} Print(1) {$endif}", "the directive {$ifdef DEBUG}"),
    ("pascalabc", "## var s: set of byte := [1, 2]; foreach var x in s do Print(x)",
     "order of a set"),
    ("pascalabc", "## Println(Arr(|1|, |1|).Distinct.Count)", "this form of Distinct"),
    ("pascalabc", "## Println($'{Arr(1, 2)}')", "only the name of its type"),
    ("fpc", "{$B+} begin end.", "the directive {$B+}"),
    ("fpc", "{$I other.inc} begin end.", "the directive {$I other.inc}"),
    ("fpc", COUNTER + "procedure p(a, b: integer); begin end; begin p(f, f) end.",
     "works out first"),
    ("fpc", COUNTER + "begin k := k + f end.", "works out first"),
    ("fpc", COUNTER + "begin a[f] := f end.", "works out first"),
]

# The real compiler rejects these.
MISTAKES = [
    ("pascalabc", "## Println(100000 * 100000)", "10000000000 does not fit integer"),
    ("pascalabc", "## var a := 1; if a => 1 then Print(a)", "expected an expression"),
    ("pascalabc", "## var a := Arr(1); a := a.Where(x -> x > 0)", "but array of integer is needed"),
    ("pascalabc", "## var a := Arr(1); if a > 0 then Print(1)", "does not apply"),
    ("pascalabc", "## Writeln(5:6:1)", "cannot be written this way"),
    ("pascalabc", "## var a := new integer[2](1, 2, 3)", "not the number of places"),
    ("pascalabc", "const c = 1; procedure p(var x: integer); begin end; begin p(c) end.",
     "declared const"),
    ("fpc", "begin case 5 of 1..5: ; 7, 5: end end.", "has the same value"),
    ("fpc", "{$ifdef A} begin end.", "has no {$endif}"),
    ("fpc", "begin {$endif} end.", "closes nothing"),
]

# The real program stops on these.
FAULTS = [
    ("pascalabc", "## var x := 1e10; Println(Round(x))", "does not fit integer"),
    ("pascalabc", "## Println(Arr(2000000000, 2000000000).Sum)", "does not fit integer"),
    ("pascalabc", "## Println('99999999999'.ToInteger)", "does not fit integer"),
    ("pascalabc", "## var l: List<integer>; l.Add(1)", "this is nil"),
    ("pascalabc", "## var l := Lst(1, 2); foreach var x in l do l.Remove(x)",
     "was changed while foreach"),
    ("pascalabc", "## var s := 'ab'; Println(s[3:])", "out of range"),
    ("pascalabc", "## Println('abc'.IndexOf('c', 7))", "out of range"),
    ("pascalabc", "## Println(Round(1234.5, -2))", "from 0 to 15"),
    ("pascalabc", "## Writeln(7:-3)", "cannot be negative"),
    ("fpc", "{$R+} var b: byte; i: integer; begin i := 300; b := i end.", "does not fit byte"),
    ("fpc", "{$R+} var d: 1..5; begin d := 5; inc(d) end.", "outside the range"),
    ("fpc", "{$Q+} var n: int64; begin n := high(int64); n := n + 1 end.", "does not fit int64"),
    ("fpc", "{$C+} begin assert(1 > 2) end.", "does not hold"),
]


class Verdicts(CommandTest):
    def verdicts(self, code, cases):
        for syntax, text, message in cases:
            with self.subTest(text):
                result = traced(syntax, Sample("", text), "--answer")
                self.assertEqual(result.returncode, code, result.stderr)
                self.assertIn(message, result.stderr.splitlines()[0])

    def test_refusals(self):
        self.verdicts(5, REFUSED)

    def test_mistakes(self):
        self.verdicts(2, MISTAKES)

    def test_faults(self):
        self.verdicts(1, FAULTS)

    def test_a_loop_that_waits_on_a_query_is_not_endless(self):
        text = "## var k := 0; var q := Seq(1).Where(x -> k < 200000); "
        text += "while q.Any do k += 1; Print(k)"
        self.assertEqual(traced("pascalabc", Sample("", text), "--answer").stdout.strip(), "200000")

    def test_closing_the_output_brings_the_console_back(self):
        text = """var n: integer; begin assign(output, 'o.txt'); writeln(1); close(output);
            assign(input, 'o.txt'); readln(n); writeln(n + 1) end."""
        self.assertEqual(traced("pascalabc", Sample("", text), "--answer").stdout, "2\n")


if __name__ == "__main__":
    unittest.main()
