"""razbor hint: from the method to the answer, which only the last hint holds."""
import json
import re
import unittest

from support.command import CommandTest


def has_word(text, word):
    return re.search(rf"(?<![^\W₀-₉⁰-⁹¹²³]){re.escape(word)}(?![^\W₀-₉⁰-⁹¹²³])", text, re.I)


class Hints(CommandTest):
    def hints(self, *task):
        count = self.document("hint", *task)["hints"]
        return [self.output("hint", *task, "--nth", step) for step in range(1, count + 1)]

    def test_no_option_of_a_command_hides_one_of_a_topic(self):
        commands = {command["name"]: command
                    for command in json.loads(self.output("describe"))["commands"]}
        slots = {slot["name"] for command in commands.values()
                 for form in command.get("forms", []) for slot in form["slots"]}
        for name in ("hint", "mark", "check"):
            self.assertEqual({option["name"] for option in commands[name]["options"]} & slots,
                             set(), name)

    def test_a_task_whose_steps_are_options(self):
        task = self.file("task", self.output("sheet", "--kind=number-algorithm", "--seed=1")
                         .split("1. ", 1)[1].split("Answer:")[0])
        steps = ("--step=base 2", "--step=append 1", "--where=N = 5", "--find=R")
        self.assertIn("answer: 11", self.hints("performer", task, *steps)[-1])

    def test_none_but_the_last_holds_the_answer_for_any_kind(self):
        kinds = re.findall(r"^(\w+) +│ (\S+)", self.output("sheet", "--list-kinds"), re.M)[1:]
        for seed, (topic, kind) in enumerate(kinds):
            language = ["--lang", ["en", "ru"][seed % 2]]
            key = self.output("sheet", "--kind", kind, "--seed", seed, "--level", 1, "--answer",
                              *language)
            answer = re.search(r"^ +1 │ (.*)", key, re.M)[1]
            *earlier, last = self.hints(topic, self.file("key", key), *language)
            with self.subTest(kind):
                self.assertRegex(last, "answer|ответ")
                for hint in earlier:
                    self.assertTrue(hint.strip())
                    self.assertFalse(has_word(hint, answer), f"{answer}\n{hint}")

    def test_a_chain_is_shown_up_to_the_answer(self):
        method, start, last = self.hints("base", self.file("task", "216_8"))
        self.assertIn("Multiply each digit", method)
        self.assertEqual(start.splitlines()[-1], "2·8²+1·8¹+6·8⁰ = 2·64+1·8+6·1 = …")
        self.assertEqual(last.splitlines()[-1], "answer: 216₈ = 142₁₀")

    def test_columns_are_shown_without_their_result(self):
        hints = self.hints("base", self.file("task", "47_8 + 35_8"), "--to", 8)
        self.assertIn("Add in columns", hints[0])
        self.assertEqual(hints[2].splitlines()[-1].split(), ["?", "?", "?"])

    def test_the_steps_make_up_the_working(self):
        program = "examples/digit_sum.pas"
        hints = self.hints("trace", program)
        self.assertGreater(len(hints), 4)
        whole = [line for hint in hints[1:] for line in hint.splitlines() if line[-1] != "…"]
        self.assertEqual(whole, self.output("trace", program).splitlines())

    def test_a_row_comes_under_its_heading(self):
        for hint in self.hints("trace", "examples/digit_sum.pas", "--view", "table")[1:]:
            self.assertRegex(hint, "^step │ statement")

    def test_there_is_none_past_the_last(self):
        self.assertIn("end with number 3",
                      self.refusal("hint", "base", self.file("task", "216_8"), "--nth", 4))


if __name__ == "__main__":
    unittest.main()
