"""Valid C, C++ and Python that razbor cannot run truly is refused, and mistakes are still told."""
import unittest

from support.command import CommandTest
from support.conformance import Sample, traced

BUMP = "int x = 1, a[20];\nint bump() { x += 10; return 1; }\n"
WRITES = 'FILE *f = fopen("a", "w"); fputs("1", f); '

# The syntax, the program, and a piece of the message.
REFUSED = [
    ("c", BUMP + "int main() { return x * bump(); }", "changes x"),
    ("c", BUMP + "int main() { a[x] = bump(); }", "changes x"),
    ("cpp", "int f(int &n) { return ++n; }\nint main() { int k = 0; cout << k + f(k); }",
     "changes k"),
    ("c", 'int i = 0; printf("%d %d", i++, i);', "one argument"),
    ("cpp", 'ios::sync_with_stdio(false); cout << 1; printf("2");', "sync_with_stdio"),
    ("c", '#pragma push_macro("N")\nint n = 1;', "push_macro"),
    ("c", "#pragma pack(1)\nint n = 1;", "pack"),
    ("cpp", '#pragma GCC optimize("Ofast")\ndouble x = 1;', "reals"),
    ("c", '#include "settings.h"\nint n = 1;', "settings.h"),
    ("c", "#ifdef __SSE2__\nint n = 1;\n#endif", "__SSE2__"),
    ("c", "#include <limits.h>\n#if INT_MAX > 32767\nint n = 1;\n#endif", "INT_MAX"),
    ("c", "puts(__FILE__);", "__FILE__"),
    ("c", 'system("dir");', "system"),
    ("c", "int main() { return later(); }\nint later() { return 0; }", "above its declaration"),
    ("c", "double y = tgamma(5);", "tgamma"),
    ("c", "int first(int *restrict p) { return *p; }", "restrict"),
    ("cpp", 'string s = "ab"; s.append(s, 0, 1);', "this form of append"),
    ("cpp", "if constexpr (true) cout << 1;", "if constexpr"),
    ("c", WRITES + 'fgetc(fopen("a", "r"));', "still open"),
    ("c", WRITES + 'fflush(f); fputs("2", f); FILE *g = fopen("a", "r"); fgetc(g); fgetc(g);',
     "still open"),
    ("c", 'freopen("a", "w", stdout); puts("1"); fgetc(fopen("a", "r"));', "still open"),
    ("cpp", 'ofstream f("a"); ifstream g("a"); f << 1; int n; g >> n;', "still open"),
    ("cpp", '{ ofstream f("a"); f << 1; } ifstream g("a"); ofstream h("a"); int n; g >> n;',
     "since been opened"),
    ("python", "a = 500\nprint(a + a is 1000)", "write =="),
    ("python", "a = 'x'\nprint(a + 'y' is 'xy')", "write =="),
    ("python", "print([1] @ [2])", "@"),
    ("python", "f = open('a', 'w')\nf.write('1')\nprint(open('a').read())", "f.close()"),
    ("python", "f = open('a', 'w')\ng = open('a')\nf.write('1')\nprint(g.read())", "still open"),
    ("python", "fs = [open('a', 'w')]\nfs[0].write('1')\nprint(open('a').read())", "still open"),
    ("python", "def show(): print(open('a').read())\ndef save():\n f = open('a', 'w')\n"
               " f.write('1')\n show()\nsave()", "f.close()"),
    ("python", "print(pow(exp=2, base=3))", "exp="),
    ("python", "raise FloatingPointError", "FloatingPointError"),
]

# The same, with the exit code.
MISTAKEN = [
    ("c", "int n = 1;\nint n = 2;\nint main() {}", "already declared", 2),
    ("c", "int main() { list = 1; }", "not declared", 2),
    ("c", "int a[2], i = 0; a[i++] = i;", "undefined", 1),
    ("c", 'char *s = "abc"; s[0] = 65;', "constant text", 1),
    ("c", 'char *s = "abc"; strcpy(s, "x");', "constant text", 1),
    ("c", 'void f(char *s) { ++*s; }\nint main() { f("abc"); }', "constant text", 1),
    ("c", '"abc"[1] = 65;', "const", 2),
    ("cpp", "vector<int> v; sort(v);", "cannot be called", 2),
    ("python", "print(0 or missing)", "missing", 1),
    ("python", "print(round(2.5, digits=1))", "digits", 1),
]


class Refusals(CommandTest):
    def stops(self, syntax, text, piece, code):
        with self.subTest(text):
            process = traced(syntax, Sample("", text), "--answer")
            self.assertEqual(process.returncode, code, process.stderr)
            cause, _, _, *remedy = process.stderr.splitlines()
            self.assertIn(piece, " ".join([cause, *remedy]))

    def test_refused(self):
        for case in REFUSED:
            self.stops(*case, 5)

    def test_mistaken(self):
        for case in MISTAKEN:
            self.stops(*case)

    def test_the_order_of_a_set_of_strings_is_pointed_out_where_it_shows(self):
        for text, shows in [("print({'a', 'b'})", True), ("print(*set('ab'))", True),
                            ("for c in set('ab'): print(c)", True), ("print({1, 2})", False),
                            ("print(''.join(set('ab')))", True),
                            ("print(sorted(set('ab')), len(set('ab')))", False)]:
            with self.subTest(text):
                process = traced("python", Sample("", text), "--answer")
                self.assertEqual((process.returncode, "each run" in process.stderr), (0, shows))

    def test_a_seed_from_the_clock_follows_the_option(self):
        sample = Sample("", 'srand(time(0)); printf("%d", rand());')
        first, again, other = (traced("c", sample, "--answer", f"--seed={seed}").stdout
                               for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)


if __name__ == "__main__":
    unittest.main()
