"""The machine's short cuts at the edges of what they suit, against the real languages.

Each line runs in the main program and in a function, which reach their operands differently. A cut
gives way for good once it fails, so the values that suit it come first.
"""
import itertools
import unittest

from support.conformance import ConformanceTest, Sample

CONSTANTS = [1, 2, 3, 7, 10, 641, 65536, 2 ** 30 + 1, 2 ** 31 - 2, 2 ** 31 - 1, 2 ** 31, 2 ** 32]
RELATIONS = ["<", "<=", "==", "!=", ">=", ">"]
EDGES = sorted({max(0, edge + step) for edge in CONSTANTS + [2 ** 31 - 2 ** 31 % 7, 2 ** 62]
                for step in (-1, 0, 1)})


def python_sample(name, lines, values):
    body = "".join(f"    {line}\n" for line in lines)
    return Sample(name, f"def show(x, y):\n{body}    print()\n"
                        f"for x, y in {values}:\n    show(x, y)\n{body}    print()\n")


def pairs(values):
    return list(zip(values, values[1:])) + [(value, value) for value in values]


class ShortCuts(ConformanceTest):
    def test_python(self):
        whole = EDGES + [-edge for edge in EDGES] + [2 ** 63 - 1, 2 ** 70]
        mixed = pairs(whole + [True, 2.5])
        operands = [("x", "y")] + [("x", constant) for constant in CONSTANTS + [0, -5]]
        operands += [(7, "x")]
        sums = [f"print({left} {sign} {right}, end=' ')"
                for (left, right), sign in itertools.product(operands, "+-*")]
        divisions = [f"print(x {sign} {right}, end=' ')" for right, sign
                     in itertools.product(CONSTANTS + [-3, "y"], ["//", "%"])]
        divisions += [f"if x % {right} {sign} {rest}: print('{sign}', end=' ')"
                      for right, sign, rest in itertools.product([7, "y"], ["==", "!="], [0, 1])]
        tests = [f"if {negation}({left} {sign} {right}): print({number}, end=' ')"
                 for number, ((left, right), sign, negation)
                 in enumerate(itertools.product(operands, RELATIONS, ["", "not "]))]
        tests += ["print(max(x, y), min(x, y), not x < y, end=' ')",
                  "if (x if x < 3 else x % 5) == 2: print('joined', end=' ')"]
        tests += [f"print(x {sign} y or x {sign} 7 and y, end=' ')" for sign in RELATIONS]
        tests += ["print((x < y) <= (y < 9), any([x < 3, y > 9]), all([x < 9, y > 2]), end=' ')"]
        sums += ["print(abs(x), x * 0.5, 0.25 - y, end=' ')"]
        divisions += ["print(x / y, x / 3, end=' ')"]
        bits = ["print(x & y, x | y, x ^ y, x << y % 70, x >> y % 70, x ** (y % 4), end=' ')"]
        self.conforms("python", [
            python_sample("bits", bits, pairs(whole + [True])),
            python_sample("sums", sums, mixed),
            python_sample("divisions", divisions, [(x, y) for x, y in mixed if y]),
            python_sample("tests", tests, mixed)])

    def test_one_site_meets_many_kinds(self):
        text = """from itertools import product
def total(items):
    return [item for item in items], len(list(items))
for items in range(3), 'аб€', [4, 5], {6: 7}, (c for c in 'xy'), product('ab', 'c'), range(2):
    print(total(items))
for items in [1, 2 ** 62, 2 ** 62, 3], [1, 0.5, 2], [True, 1, 0, False], [False, '', True, 0]:
    rest = (item for item in items)
    print(all(rest), any(rest), list(rest), any(not item for item in items))
    print(sum(item for item in items if item != ''), sum((item or 0 for item in items), 7))
for place in 'abab', ['a', 'b'], ('a',), 'ba':
    print(place.count('a'), place[0], place[-1], len(place), 'a' in place)
for parts in 'abc', ['a', 'bc'], ['ab', 'c'], ['a', ''], [], (c for c in 'ab'):
    print(''.join(parts), '-'.join(parts))
"""
        self.conforms("python", [Sample("kinds", text)])

    def test_c_wraps_and_truncates(self):
        lines = "".join(f'printf("%lld %lld %d ", x / {divisor}, x % {divisor}, '
                        f"x % {divisor} == 1 ? 1 : 0);" for divisor in CONSTANTS)
        values = ", ".join(f"{value}LL" for value in EDGES + [-edge for edge in EDGES])
        text = (f"#include <stdio.h>\nlong long all[] = {{{values}}};\nint main() {{\n"
                f"for (int i = 0; i < {2 * len(EDGES)}; i++) {{ long long x = all[i];\n{lines}\n"
                'short near = x % 30000; near = near * 3; printf("%d\\n", near); } }\n')
        self.conforms("c", [Sample("edges", text)])


if __name__ == "__main__":
    unittest.main()
