"""Number systems: known answers, and seeded properties against Python's exact arithmetic."""
import random
import shlex
import struct
import unittest
from fractions import Fraction

from arithmetic import equalities, written
from support.command import CommandTest

KNOWN = """
110.001_2 → 6.125
189 --to 16 → BD
0.8 --to 2 → 0.(1100)
'0.(1100)_2' → 0.8
1010101111_2 --to 16 → 2AF
7351_8 --to 16 → EE9
'11111011_2 + 1101_8 - 101_16' → 571
'1010000_2 - 1_2' --to 2 → 1001111
'451_8 * A5_16' --to 8 → 137555
'1101110_2 / 101_2' --to 2 → 10110
'max(23_16, 32_8, 11110_2)' → 35
--to sign:8 -- -73 → 11001001
--to ones:8 -- -73 → 10110110
-73 --to twos:8 → 10110111
10110111 --from twos:8 → -73
1994 --to roman → MCMXCIV
MCMXCIV --from roman → 1994
365 --to bcd → 001101100101
--to float32 -- -118.625 → 11000010111011010100000000000000
--to float:8,4 -- -9.125 → 101101110100
inf --to float16 → 0111110000000000
'121_x + 1 = 101_7' → x=6
'64^10 + 2^90 - 16' --to 8 --count-digit 7 → 18
'6*2401^1525+5*343^1524-4*49^1523+3*49^1522-2*7^1521-21' --to 49 --count-digit '>9' → 2285
'sort(1110_2, 13, F_16)' → 13 14 15
'sortdown(1110_2, 13, F_16)' → 15 14 13
'compare(11_2, 3)' → =
'2A_16 < x < 61_8' --find count → 6
'01101010 + 10010110' --bits 8 → 00000000 carry=1 overflow=0
'11001010 sar 2' --bits 8 → 11110010
'last(23, x) = 2' → x=3 x=7 x=21
'3^5 - 1' --to 3 --length → 5
11 --to balanced,fibonacci → 11T 10100
'2*x + 1 = 101_2' → x=2
'Задание: Перевести число 2А3С16 в десятичную систему счисления.' → 10812
'Перевести число 11011012 в десятичную систему счисления' → 109
'Перевести число 1738 в десятичную систему счисления' → 123
'Convert denary 189 to hexadecimal' → BD
'Calculate 101 + 11 in binary' → 1000
'Calculate 19 + 11 in binary' → 11110
173₈ → 123
1.5e0 --to float16 → 0011111000000000
173 --from 8 → 123
47.3 --expanded → 4*10^1+7*10^0+3*10^-1
'1011_2 mod 11_2' → 2
'ending(3^5 + 1, 3, 3)' → 001
'longestrun(2^9 - 2^4 + 1, 2)' → 5
'mostoften(1213141, 10)' → 4
'digitsum(12345, 10, odd)' → 9
'valid(127_x, 222_x)' --find least → x=8
"""

SPELLINGS = ["1101₂", "1101_{2}", "1101(2)", "(1101)2", "1101<sub>2</sub>", "1101 base 2", "0b1101",
             "1101 по основанию 2", "$1101_2$", "0xD", "0o15", "$D", "#D", "%1101", "&HD", "0Dh",
             "15o", "16#D#", "Д_16"]

REFUSALS = [
    (["19_8"], 2, "9"),
    (["300", "--to", "twos:8"], 2, "127"),
    (["1/0"], 2, "zero"),
    (["9^9^9^9"], 3, "limit"),
    (["4000", "--to", "roman"], 2, "3"),
    ([""], 2, ""),
    (["1,000"], 2, "1000_10"),
    (["0b11", "--from=16"], 2, "B11_16"),
]


class Base(CommandTest):
    def solved(self, *arguments):
        """The answer, once the working has been found true and to end in that answer."""
        answer = self.output("base", "--answer", *arguments).strip()
        document = self.document("base", *arguments)
        for text, left, right in equalities(document):
            self.assertEqual(left, right, f"{arguments}: {text}")
            self.checked += 1
        self.assertEqual(document["answer"], answer)
        return answer

    def setUp(self):
        self.random = random.Random(self.id())
        self.checked = 0

    def test_known_answers(self):
        for line in KNOWN.strip().splitlines():
            command, answer = line.split(" → ")
            with self.subTest(command):
                self.assertEqual(self.solved(*shlex.split(command)).split(), answer.split())
                self.assertIn("ответ: ", self.output("base", "--lang=ru", *shlex.split(command)))

    def test_the_model_working(self):
        self.assertIn("2·16³+10·16²+3·16¹+12·16⁰ = 2·4096+10·256+3·16+12·1 = 10812₁₀\n"
                      "ответ: 2A3C₁₆ = 10812₁₀\n", self.output("base", "2A3C_16", "--lang=ru"))

    def test_a_sum_in_one_base_ends_in_that_base(self):
        self.assertIn("10001₂", self.output("base", "1011_2 + 110_2").splitlines()[-1])
        self.assertEqual(self.output("base", "1011_2 + 110_2", "--answer"), "17\n")

    def test_the_tetrads_of_a_fraction_skip_its_point(self):
        self.assertIn("1 = 0001₂\n5 = 0101₂\n9 = 1001₂\n", self.output("base", "1.59", "--to=bcd"))
        self.assertIn("0001₂ = 1\n0101₂ = 5\n", self.output("base", "0001.0101", "--from=bcd"))

    def test_spellings(self):
        for spelling in SPELLINGS:
            self.assertEqual(self.output("base", "--answer", spelling), "13\n", spelling)

    def test_refusals(self):
        for arguments, status, words in REFUSALS:
            self.assertIn(words, self.refusal("base", *arguments, status=status))

    def test_conversions(self):
        methods = ["powers", "horner", "division", "short-division", "subtraction", "decimal"]
        for _ in range(120):
            source, target = self.random.sample([2, 3, 4, 7, 8, 9, 10, 12, 16, 36], 2)
            value = Fraction(self.random.randint(-999, 99999), self.random.choice([1, 1, 4, 6, 10]))
            self.assertEqual(self.solved(f"{written(value, source)}_{source}", f"--to={target}",
                                         f"--method={self.random.choice(methods)}"),
                             written(value, target))
        self.assertGreater(self.checked, 500)

    def test_columns(self):
        for _ in range(150):
            base, sign = self.random.choice([2, 3, 8, 16, 30]), self.random.choice("+-*/")
            left, right = (Fraction(self.random.randint(1, 5000),
                                    1 if sign == "/" else base ** self.random.choice([0, 0, 1, 2]))
                           for _ in range(2))
            left *= right if sign == "/" else 1
            exercise = f"{written(left, base)}_{base} {sign} {written(right, base)}_{base}"
            answer = written(eval(f"left {sign} right"), base)
            self.assertEqual(self.solved(exercise, f"--to={base}"), answer)
            grid = next(step for step in self.document("base", exercise, f"--to={base}")["steps"]
                        if step["kind"] == "grid")
            marked = "".join(cell.get("text", "") for row in grid["rows"] for cell in row
                             if cell and cell.get("marked"))
            self.assertEqual(marked.replace("[24]", "O").replace(".", "").strip("0"),
                             answer.replace(".", "").strip("-0"), exercise)

    def expression(self, depth):
        if depth == 0:
            value, base = self.random.randint(1, 99), self.random.choice([2, 5, 8, 10, 16])
            return f"{written(value, base)}_{base}", Fraction(value)
        (one, left), (other, right) = self.expression(depth - 1), self.expression(depth // 2)
        sign = self.random.choice("+-*/^" if right else "+-*")
        if sign == "^":
            return f"(-{one})^2", left ** 2
        return f"({one} {sign} {other})", eval(f"left {sign} right")

    def test_expressions(self):
        for _ in range(80):
            text, value = self.expression(3)
            if value.denominator < 2000:
                self.assertEqual(self.solved(text, "--to=10"), written(value, 10), text)
        self.assertGreater(self.checked, 500)

    def test_integer_codes(self):
        for value in [-128, -1, 0, 127, *self.random.sample(range(-127, 128), 15)]:
            codes = {"twos:8": value % 256, "ones:8": value if value >= 0 else 255 + value,
                     "sign:8": value if value >= 0 else 128 - value}
            for code, pattern in list(codes.items())[:1 if value == -128 else 3]:
                self.assertEqual(self.solved(str(value), "--to", code), f"{pattern:08b}")
                self.assertEqual(self.solved(f"{pattern:08b}", "--from", code), str(value))

    def test_floats(self):
        for _ in range(40):
            text = f"{self.random.uniform(-9, 9):.3f}e{self.random.randint(-44, 37):+}"
            for code, letter in (("float32", ">f"), ("float64", ">d")):
                packed = struct.pack(letter, float(text))
                bits = "".join(f"{byte:08b}" for byte in packed)
                self.assertEqual(self.solved(text, "--to", code), bits, text)
                self.assertEqual(Fraction(self.solved(bits, "--from", code)),
                                 Fraction(struct.unpack(letter, packed)[0]))

    def test_digit_counts(self):
        for _ in range(40):
            base = self.random.choice([2, 3, 5, 7])
            terms = [f"{self.random.choice('+-')}{self.random.randint(1, 9)}*{base}^{exponent}"
                     for exponent in self.random.sample(range(150), 4)]
            text = f"{base ** 2}^80" + "".join(terms)
            digits = written(eval(text.replace("^", "**")), base)
            self.assertEqual(self.solved(text, f"--to={base}", "--count-digit=0"),
                             str(digits.count("0")))
            self.assertEqual(self.solved(text, f"--to={base}", "--digit-sum"),
                             str(sum(map(int, digits))))

    def test_a_long_working_folds(self):
        working = self.output("base", "--to=7", stdin="123456789" * 2000)
        self.assertLess(len(working.splitlines()), 30)


if __name__ == "__main__":
    unittest.main()
