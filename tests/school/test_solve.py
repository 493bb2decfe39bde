"""razbor solve: a paste of any topic. The topics' wordings are in tests/corpus/."""
import json
import shlex
import unittest

from support.command import CommandTest, run


def recurrence(step, argument):
    """A task and its answer."""
    return (f"F(1) = 1; F(n) = F(n-1) + {step} при n > 1. Чему равно F({argument})?",
            1 + step * (argument - 1))


def program(factor):
    return f"Что выведет программа?\na = 7\nprint(a * {factor})", 7 * factor


TASKS = [recurrence(3, 5), program(2), recurrence(2, 9), program(5)]
OFF_TOPIC = "Сколько лет Пете, если его сестре 12, а вместе им 30?"
TWO_LANGUAGES = ("Что выведет программа?\nPython\nprint(-9 // 4)\n"
                 "Паскаль\nbegin\nwriteln(-9 div 4)\nend.")


def lines(tasks):
    return "".join(f"{answer}\n" for _, answer in tasks)


class Solve(CommandTest):
    def answer(self, text, *options, status=0):
        return self.output("solve", "--answer", *options, stdin=text, status=status)

    def test_tasks_are_found_however_they_are_numbered(self):
        for layout in ("{n}. {text}\n", "{n}) {text}\n\n", "Задание {n}. {text}\n",
                       "№ {n}7\n{text}\n", "Task {n}: {text}\n", "{letter}) {text}\n",
                       "{text}\n\n", "{text}\n"):
            with self.subTest(layout):
                paste = "".join(layout.format(n=n + 1, letter="абвг"[n], text=text)
                                for n, (text, _) in enumerate(TASKS))
                self.assertEqual(self.answer("Контрольная работа\nВариант 2\n" + paste),
                                 lines(TASKS))

    def test_one_bad_task_does_not_lose_the_rest(self):
        tasks = [*TASKS[:2], (OFF_TOPIC, "?"), *TASKS[2:]]
        for layout in ("{n}. {text}\n", "Задача {n}\n{text}\n", "{text}\n\n"):
            with self.subTest(layout):
                paste = "".join(layout.format(n=n + 1, text=text)
                                for n, (text, _) in enumerate(tasks))
                self.assertEqual(self.answer(paste, status=5), lines(tasks))

    def test_an_instruction_that_is_not_understood_is_no_task_of_its_own(self):
        paste = f"{TASKS[0][0]}\n\n{TASKS[2][0]}\n\nОтвет запишите задом наперёд.\n"
        self.assertNotIn(str(TASKS[2][1]), self.answer(paste, status=5))

    def test_bare_sums_are_not_answered_without_their_instruction(self):
        known = "Переведите 13 в двоичную систему."
        for order in ("Зашифруйте результаты кодом Грея", "Запишите в 4 разрядах кода Грея",
                      "Encode each result as Gray did"):
            for paste in (f"{order}: 101_2 + 11_2",
                          f"1. {order}:\nа) 101_2 + 11_2\nб) 110_2 + 1_2\n2. {known}",
                          f"1. {order}:\n101_2 + 11_2 = ?\n110_2 + 1_2 = ?\n2. {known}",
                          f"1) {order}.\n1) 101_2 + 11_2 = ?\n2) 110_2 + 1_2 = ?\n3) {known}",
                          f"№ 1. {order}.\n№ 2. 101_2 + 11_2\n№ 3. {known}"):
                with self.subTest(paste):
                    self.assertLessEqual(set(self.answer(paste, status=5).split()), {"?", "1101"})

    def test_the_command_follows_the_restated_task(self):
        for text, task in (("Переведите 12 в двоичную систему", "Convert 12"),
                           ("Вычислите 101_2 + 11_2", "Work out"),
                           ("Сравните 17_8 и 101_2", "Compare these"),
                           ("Решите уравнение 121_x + 1 = 101_7", "Find every base")):
            with self.subTest(text):
                self.assertRegex(self.output("solve", stdin=text),
                                 rf"\A{task}.*\nThe same as a command: razbor base")

    def test_programs_share_an_instruction(self):
        self.assertEqual(self.answer("Что напечатает каждая программа?\n1) x = 2\nprint(x + 1)\n"
                                     "2) y = 5\nprint(y * y)"), "3\n25\n")

    def test_a_paste_holds_a_thousand_tasks(self):
        tasks = [recurrence(n, 3) for n in range(1, 1002)]
        numbered = [f"{n + 1}. {text}\n" for n, (text, _) in enumerate(tasks)]
        self.assertEqual(self.answer("".join(numbered[:1000])), lines(tasks[:1000]))
        self.assertIn("1000", self.refusal("solve", "--answer", stdin="".join(numbered), status=3))

    def test_readings_that_differ_are_each_shown_and_none_is_the_answer(self):
        self.assertEqual(self.answer(TWO_LANGUAGES, status=2), "")
        self.assertEqual({self.answer(TWO_LANGUAGES, "--reading", n) for n in (1, 2)},
                         {"-3\n", "-2\n"})
        self.assertEqual(self.answer(TWO_LANGUAGES, "--reading", 3, status=2), "")
        document = json.loads(run("solve", "--format=json", stdin=TWO_LANGUAGES).stdout)
        self.assertEqual((document["status"], document["readings"]), (2, 2))
        self.assertEqual([step["text"] for step in document["steps"]
                          if step["kind"] in ("heading", "answer")], ["Reading 1", "Reading 2"])

    def test_a_refusal_gives_the_word_and_the_nearest_form(self):
        text = TASKS[0][0].replace("Чему равно", "Чему равно перевёрнутое")
        self.assertRegex(self.refusal("solve", stdin=text, status=5),
                         r"“перевёрнутое” is not understood(.|\n)*razbor recurrence --rule")
        nearest = json.loads(run("solve", "--format=json", stdin=text).stdout)["nearest"]
        self.assertEqual(nearest["topic"], "recurrence")
        self.assertIn({"name": "rule", "value": "F(1) = 1"}, nearest["slots"])

    def test_a_task_of_no_topic_gets_no_command(self):
        self.assertIn("not like any kind", self.refusal("solve", stdin=OFF_TOPIC, status=5))

    def test_a_judged_problem_is_solved_from_its_input_or_pointed_to(self):
        self.assertEqual(self.answer("е5"), "b5\nd4\n")
        self.assertEqual(self.answer("3\nRB\nR\n"), "no\n")
        for topic, text in {
            "chess": "На доске 8×8 стоит конь. Нужно поставить ладью и слона. Выведите два поля.",
            "hourglass": "В песочных часах 2n+1 рядов клеток и фишки двух цветов. Выведите ходы.",
            "portals": "У n планет есть порталы двух банд. Выведите yes, если конфликта нет.",
        }.items():
            self.assertIn(f"razbor {topic}", self.refusal("solve", stdin=text, status=5))

    def test_the_working_lists_what_is_passed_over_and_mended(self):
        working = self.output("solve", stdin="Маша готовится к экзамену. " + TASKS[0][0])
        self.assertIn("passed over: Маша готовится к экзамену", working)
        working = self.output("solve", stdin="begin\n  var у: =2;\n  write(y);")
        for words in ("Cyrillic", ":=", "end."):
            self.assertIn(words, working.split("razbor")[0].split("end.", 1)[1])
        working = self.output("solve", stdin="Что выведет прогармма?\nprint(4)")
        self.assertIn("“прогармма” is read as “программа”", working)

    def test_the_command_that_it_gives_does_the_same(self):
        text, answer = TASKS[0]
        steps = self.document("solve", stdin=text)["steps"]
        command = next(step["text"] for step in steps if "same as" in step.get("text", ""))
        self.assertEqual(self.output(*shlex.split(command.split("razbor ")[1]), "--answer"),
                         f"{answer}\n")

    def test_a_topic_reads_its_task_in_words(self):
        text, answer = TASKS[0]
        self.assertEqual(self.output("recurrence", text, "--answer"), f"{answer}\n")

    def test_the_right_one_of_the_answers_on_offer_is_named(self):
        text = TASKS[0][0] + "\nа) 10  б) 13  в) 16"
        self.assertEqual(self.answer(text), "13\n")
        self.assertIn("on offer, б is right", self.output("solve", stdin=text))
        self.assertEqual(self.answer(text.replace("13", "14"), status=5), "")

    def test_a_pasted_solution_is_checked(self):
        text = TASKS[0][0] + "\nРешение. Четыре раза прибавим по 3.\nОтвет: "
        self.assertIn("Verdict: the work is right", self.output("solve", stdin=text + "13"))
        wrong = run("solve", "--answer", stdin=text + "12")
        self.assertEqual((wrong.stdout, wrong.returncode), ("13\n", 0))
        self.assertIn("not right", wrong.stderr)

    def test_a_pasted_working_may_have_lost_its_subscripts(self):
        text = ("Переведите число 11012 в десятичную систему.\nЗапишем сумму:\n"
                "1·2^3+1·2^2+0·2^1+1·2^0 = 8+4+1 = 1310\nОтвет: 11012 = 1310")
        self.assertIn("the work is right", self.output("solve", stdin=text))
        self.assertIn("mistake is in line 2",
                      self.output("solve", stdin=text.replace("8+4+1", "8+2+1")))

    def test_a_program_gets_its_input_and_its_limit(self):
        task = self.file("task.txt", "print(int(input()) * 2)")
        self.assertEqual(self.output("solve", task, "--answer", stdin="21"), "42\n")
        self.refusal("solve", "--answer", "--max-steps=100", status=3,
                     stdin="for i in range(1000):\n    pass")


if __name__ == "__main__":
    unittest.main()
