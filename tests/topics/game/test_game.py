"""Games of heaps against their twin, by options, by their own words and by their programs."""
import math
import random
import unittest

from game_twin import PICKS, Rules, on_heap
from support.command import CommandTest, run

GROWING = {
    "+1": on_heap(lambda x: x + 1),
    "+3": on_heap(lambda x: x + 3),
    "*2": on_heap(lambda x: x * 2),
    "*3 if x divisible by 3": on_heap(lambda x: None if x % 3 else x * 3),
    "3x/2 if x even else *2": on_heap(lambda x: x * 2 if x % 2 else x * 3 // 2),
    "smaller +4": on_heap(lambda x: x + 4, lambda heap, heaps: heap == min(heaps)),
    "each +2": lambda heaps: [tuple(heap + 2 for heap in heaps)],
    "-2": on_heap(lambda x: x - 2),
}
SHRINKING = {
    "-1": on_heap(lambda x: x - 1),
    "-4": on_heap(lambda x: x - 4),
    "//2": on_heap(lambda x: x // 2),
    "/2 up": on_heap(lambda x: -(-x // 2)),
    "/3": on_heap(lambda x: None if x % 3 else x // 3),
    "/2 if x even else (x+3)/2": on_heap(lambda x: (x + 3 * (x % 2)) // 2),
    "larger -3": on_heap(lambda x: x - 3, lambda heap, heaps: heap == max(heaps)),
    "+1": on_heap(lambda x: x + 1),
}
CLAIMS = ["first in 1", "second in 1", "second may 1", "first in 2", "second in 2",
          "second within 2", "first may 2"]
HISTORIES = {
    "opponent": lambda move, history: history[-1:] != (move,),
    "own": lambda move, history: history[-2:-1] != (move,),
}


def draw(chance):
    """A task's options, and the numbers of its answer."""
    grows = chance.random() < 0.6
    known = tuple(chance.randint(2, 7) for _ in range(chance.choice([0, 0, 1, 1, 2 * grows])))
    table = GROWING if grows else SHRINKING
    names = [next(iter(table)), *chance.sample(list(table)[1:], 1 if known else 2)]
    name, measure = chance.choice([("sum", sum), ("sum", sum), ("larger", max),
                                   ("product", math.prod)][:3 + grows])
    bound = chance.randint(20, 45) if grows else chance.randint(8, 12)
    rules = Rules([table[move] for move in names],
                  lambda heaps: measure(heaps) >= bound if grows else measure(heaps) <= bound)
    options = [f"--end={name}{'>=' if grows else '<='}{bound}",
               f"--start={','.join([*map(str, known), 'S'])}"]
    twist = chance.choice(["", "", "", "opponent", "own", "ceiling", "loses", "once"])
    if twist in HISTORIES:
        rules.allows = HISTORIES[twist]
        options.append(f"--no-repeat={twist}")
    elif twist == "ceiling":
        rules.last_wins = lambda heaps: measure(heaps) <= bound + 6 - 7 * (not grows)
        options.append(f"--wins-if=x <= {bound + 6 - 7 * (not grows)}")
    elif twist == "loses":
        rules.last_wins = lambda heaps: False
        rules.counts_gift = False
        options.append("--last-loses")
    elif twist == "once":
        rules.allows = lambda move, history: move != 1 or 1 not in history
        names[1] += " once"
    sizes = range(1, 50)
    if twist in HISTORIES or twist == "once" or (not grows and "/3" in names):
        options.append("--range=1..49")
    elif not grows:
        # The bound is razbor's to prove.
        sizes = range(1, (48 if twist == "loses" else 16) * (bound + 5))
    claim, pick = chance.choice(CLAIMS), chance.choice(list(PICKS))
    options += [f"--move={move}" for move in names] + [f"--ask={pick} {claim}"]
    return options, PICKS[pick](rules.values(claim, known, sizes))


class Games(CommandTest):
    @classmethod
    def setUpClass(cls):
        chance = random.Random(19)
        cls.draws = [draw(chance) for _ in range(120)]
        cls.solvable = [(options, " ".join(map(str, numbers)) + "\n")
                        for options, numbers in cls.draws if numbers]

    def test_answers_agree_with_the_twin(self):
        for options, numbers in self.draws:
            printed = self.output("game", "--answer", *options, status=0 if numbers else 1)
            self.assertEqual(printed.split(), list(map(str, numbers)), options)

    def test_statements_read_back(self):
        for number, (options, answer) in enumerate(self.solvable[:50]):
            lines = self.output("game", *options, "--lang", ("ru", "en")[number % 2]).split("\n")
            text = "\n".join(lines[:2])
            self.assertEqual(self.output("solve", "--answer", stdin=text), answer, text)

    def test_programs_print_the_answer(self):
        programs = 0
        for options, answer in self.solvable[:60]:
            for step in self.document("game", *options)["steps"]:
                if step["kind"] == "listing":
                    programs += 1
                    printed = self.output("trace", "--answer", "--syntax=python",
                                          stdin=step["text"])
                    self.assertEqual(printed, answer, step["text"])
        self.assertGreater(programs, 20)

    def test_where_the_last_move_loses_only_moves_that_are_made_count(self):
        game = ("game", "--move=+1", "--move=*2", "--end=>=21", "--last-loses")
        for question, answer in (("all second within 1", "18 20"), ("all second in 1", "18"),
                                 ("all first in 1", "10 19"), ("least second may 1", "5")):
            self.assertEqual(self.output(*game, "--answer", "--ask", question), answer + "\n")
        working = self.output(*game, "--ask=least second within 1")
        for words in ("count only the moves that the winner has made", "L0    │ every move loses",
                      "21 Vanya wins"):
            self.assertIn(words, working)
        self.assertIn("Vanya wins without a move", self.output(*game, "--start=20"))
        task = ("Петя и Ваня ходят по очереди, первый ход делает Петя. За один "
                "ход игрок может добавить в кучу один камень или увеличить количество камней в "
                "куче в два раза. Игра завершается, когда количество камней в куче становится не "
                "менее 21. Проигравшим считается игрок, сделавший последний ход. В начальный "
                "момент в куче было S камней, 1 ≤ S ≤ 20. Укажите минимальное значение S, при "
                "котором при любой игре Пети Ваня может выиграть, сделав не более одного хода.")
        self.assertEqual(self.output("solve", "--answer", stdin=task), "18\n")

    def test_the_table_and_the_tree(self):
        working = self.output("game", "--move=+1", "--move=*2", "--end=>=37")
        for line in ("W1    │ some move wins at once       │ 19…36",
                     "W2    │ some move leads to L1        │ 9, 17",
                     "16 — L2: the moves lead to 17 — W2; 32 — W1",
                     "   └─ ·2 → 64 Vanya wins", "answer: 1) 18; 2) 9 17; 3) 16"):
            self.assertIn(line + "\n", working)

    def test_a_position_has_a_winner(self):
        game = ["game", "--answer", "--move=+1", "--move=*2", "--end=>=77"]
        self.assertEqual(self.output(*game, "--start=7,30"), "second, moves=2\n")
        self.assertEqual(self.output("game", "--answer", "--move=-1..3", "--end=<=0", "--start=21"),
                         "first, moves=6\n")

    def test_two_unknown_heaps(self):
        rules = Rules([GROWING["+1"], GROWING["*2"]], lambda heaps: sum(heaps) >= 30)
        totals = [first + second for first in range(1, 30)
                  for second in rules.values("second in 1", (first,), range(1, 30))]
        self.assertEqual(
            self.output("game", "--answer", "--move=+1; *2", "--end=>=30", "--start=K,S",
                        "--ask=count second in 1; least second in 1"),
            f"{len(totals)}\n{min(totals)}\n")

    def test_several_values_that_fit_are_all_right(self):
        game = ["--move=+1", "--move=*2", "--end=>=37", "--ask=1 first in 2"]
        self.assertIn("More values fit", run("game", "--answer", *game).stderr)
        task = self.file("task.txt", "\n".join(self.output("game", *game).split("\n")[:2]))
        for written, status in (("9", 0), ("17", 0), ("18", 1)):
            self.output("mark", "game", task, self.file("work.txt", written), status=status)

    def test_what_cannot_be_answered_is_refused(self):
        for status, words, *options in (
                (5, "no upper bound", "--move=/2", "--end=<=5", "--ask=greatest first in 1"),
                (3, "neither player", "--move=+1", "--move=-1", "--end=<=0", "--start=9"),
                (3, "limited to 32 moves", "--move=+1..99", "--end=>=500"),
                (2, "not a move", "--move=*b", "--end=>=9"),
                (2, "when the game ends", "--move=+1", "--end=9"),
                (2, "not a question", "--move=+1", "--end=>=9", "--ask=22"),
                (2, "example", "--move=//3", "--end=<=4", "--example=20: 7")):
            self.assertIn(words, self.refusal("game", *options, status=status))

    def test_the_preset_sets_three_questions_on_one_game(self):
        for level in (1, 2, 3):
            sheet = self.output("sheet", "--preset=ege19", "--seed=5", f"--level={level}")
            task = sheet[sheet.index("Petya and"):sheet.index("Answer:")]
            answers = self.output("solve", "--answer", stdin=task).splitlines()
            self.assertEqual([len(line.split()) for line in answers], [1, 2, 1])


if __name__ == "__main__":
    unittest.main()
