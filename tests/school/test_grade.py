"""razbor grade, on tables as teachers keep them."""
import csv
import io
import itertools
import unittest

from support.command import CommandTest, run

KEY = "examples/key.txt"  # 6500, 101100, 468; and 7314, 111110, 469


class Grading(CommandTest):
    def grade(self, table, key=KEY):
        """The pupils' rows: a name, a variant, the points, a score, a mark and a remark."""
        printed = self.output("grade", key, self.file("class.csv", table), "--format", "csv")
        return list(itertools.takewhile(bool, csv.reader(io.StringIO(printed))))[1:]

    def scores(self, table, key=KEY):
        return [(row[0], row[-3], row[-2]) for row in self.grade(table, key)]

    def key(self, *options):
        return self.file("key", self.output("sheet", *options, "--seed", 1, "--answer"))


class Columns(Grading):
    def test_they_are_found_by_their_headings_in_any_order(self):
        cells = {"№": "7", "Ф.И.О.": "Ли", "Класс": "8", "Вар.": "2", "1": "7314", "2": "111110",
                 "3": "469", "Примечание": "опоздал"}
        for order in itertools.islice(itertools.permutations(cells), 0, None, 1009):
            table = ";".join(order) + "\n" + ";".join(map(cells.get, order))
            self.assertEqual(self.scores(table), [("Ли", "3", "5")], table)

    def test_headings_as_they_are_worded(self):
        for table in [
            "Name,Variant,Task 3,Task 1,Task 2\nLi,1,468,6500,101100",
            "Ученик;№ варианта;Задание №1;зад. 2;№3;Итого\nLi;1;6500;101100;468;",
            "Timestamp,Name,Variant,1. To base 8,2. A sum,3 (2 points)\n9:15,Li,1,6500,101100,468",
            "Работа 3, вариант 1 и 2;;;;\n\nФИО;В-т;Задания;;\n;;2;1;3\nLi;1;101100;6500;468",
            "Кто;Вариант;Класс;первое;второе;третье\nLi;1;8;6500;101100;468",
            "Name;Variant\nName;Variant\nLi;1;6500;101100;468",
            "sep=|\nLi|1|6500|101100|468",
        ]:
            self.assertEqual(self.scores(table), [("Li", "3", "5")], table)

    def test_a_name_in_parts(self):
        self.assertEqual(self.grade("Фамилия;Вариант;Имя;1;2;3\nЛи;1;Ан;1;2;3")[0][0], "Ли Ан")

    def test_one_variant_needs_no_column(self):
        key = self.key("--own-tasks", self.file("own", "Bits in a byte?\nAnswer: 8\n"))
        self.assertEqual(self.scores("Name,1\nLi,8\nWu,1", key),
                         [("Li", "1", "5"), ("Wu", "0", "2")])

    def test_headings_that_do_not_fit_the_key_are_refused(self):
        for heading, words in [("Name,Variant,1,2", "no column for task 3"),
                               ("Name,Variant,1,2,3,4", "no task for the column “4”"),
                               ("Name,Variant,1,2,2,3", "“2” and “2” mean the same"),
                               ("Name,1,2,3", "no column is headed as the variant")]:
            message = self.refusal("grade", KEY, self.file("class.csv", heading + "\nLi,1,1,1,1"))
            self.assertRegex(message, "class.csv:1:1: error: .*" + words)


class Rows(Grading):
    def test_scores_marks_and_misses(self):
        process = run("grade", KEY, self.file("class.csv", (
            "Контрольная;;;;\nФамилия;Вариант;1;2;3\nА;1;6500₈;101 100;468\nБ;2;7314;111110;0\n"
            "=В();2;;;\nГ;7;1;2;3\nД;1;1;2;3;4\n").encode("cp1251", "ignore")), "--format", "csv")
        rows = list(csv.reader(io.StringIO(process.stdout)))
        self.assertEqual([row[:7] for row in rows[1:6]], [
            ["А", "1", "1", "1", "1", "3", "5"], ["Б", "2", "1", "1", "0", "2", "3"],
            ["'=В()", "2", "0", "0", "0", "0", "2"], ["Г", "7", "", "", "", "", "?"],
            ["Д", "1", "", "", "", "", "?"]])
        self.assertEqual(rows[8], ["3", "a sum in mixed bases", "2 of 3"])
        self.assertRegex(process.stderr, "line 6, is not marked(.|\n)*line 7, is not marked")

    def test_a_variant_in_any_spelling(self):
        for variant in ["2", "II", "ii", "ІІ", "Вариант 2", "вар. II", "2-й", "№2", "В2", "2,0",
                        "второй", "2 вариант"]:
            self.assertEqual(self.scores(f"Li;{variant};7314;111110;469"), [("Li", "3", "5")])
        for variant in ["", "III", "1/2", "1 или 2", "-2", "2,5", "н", "8Б"]:
            self.assertEqual(self.scores(f"Li;{variant};7314;111110;469"), [("Li", "", "?")])

    def test_a_stray_quote_loses_no_pupil(self):
        rows = [[name, "1", "6500", "101100", "468"] for name in "ABC"]
        places = list(itertools.product(range(3), (0, 2, 4)))
        for opening, closing in itertools.combinations([*places, None], 2):
            if closing and opening[0] == closing[0]:
                continue
            table = [row[:] for row in rows]
            table[opening[0]][opening[1]] = '"' + table[opening[0]][opening[1]]
            if closing:
                table[closing[0]][closing[1]] += '"'
            text = "Name;Variant;1;2;3\n" + "\n".join(map(";".join, table))
            self.assertEqual(self.scores(text), [(name, "3", "5") for name in "ABC"], text)

    def test_a_cell_may_hold_lines(self):
        self.assertEqual(self.scores('Name,Variant,1,2,3,Note\n"Li\nAn",1,6500,101100,468,"a,\nb"'),
                         [("Li␊An", "3", "5")])

    def test_one_bad_cell_costs_one_cell(self):
        rows = self.grade('A,1,"6,500",101.100,468.0\nB,1,6500,1.01E+05,468\nC,1,6500,1E+09,468\n'
                          "D,1,0,#NAME?,0")
        self.assertEqual([row[2:7] for row in rows], [
            ["1", "1", "1", "3", "5"], ["1", "?", "1", "2+?", "?"], ["1", "0", "1", "2", "3"],
            ["0", "?", "0", "0+?", "2"]])
        self.assertIn("turned answer 2 into 1.01E+05", rows[1][7])

    def test_a_hexadecimal_answer_that_became_a_number(self):
        key = self.key("--own-tasks", self.file("own", "485 in hexadecimal?\nAnswer: 1E5\n"))
        self.assertEqual([row[2] for row in self.grade("A;1;100000\nB;1;1E5\nC;1;10000", key)],
                         ["?", "1", "0"])

    def test_a_list_that_became_a_date(self):
        key = self.key("--own-tasks", self.file("own", "Which bases?\nAnswer: 3, 7\n"))
        self.assertEqual([row[2] for row in self.grade("A;1;03.июл\nB;1;3,7\nC;1;3.8", key)],
                         ["?", "1", "0"])

    def test_answers_that_have_slipped_a_column_are_not_scored(self):
        for row in ["Li,1,6500,468", "Li,1,,6500,101100", "Li,1,101100,468,"]:
            self.assertEqual(self.scores(row), [("Li", "", "?")], row)
        self.assertEqual(self.scores("Li,1,6500"), [("Li", "1", "2")])

    def test_answers_of_another_variant_are_remarked_on(self):
        rows = self.grade("A,1,7314,111110,469\nB,1,6500,111110,468")
        self.assertEqual([row[5:] for row in rows], [["0", "?", "answers 1, 2, 3 fit variant 2"],
                                                     ["2", "3", "answer 2 fits variant 2"]])

    def test_a_code_may_have_lost_its_zeros(self):
        key = self.key("--own-tasks", self.file("own", "Five as a byte?\nAnswer: 00000101\n"))
        self.assertEqual([row[2] for row in self.grade("A,1,101\nB,1,'00000101\nC,1,110", key)],
                         ["1", "1", "0"])

    def test_every_word_of_an_output_counts(self):
        program = self.file("p.py", "n = 3\nprint(f'a={n}', f'b={n * n}', 'Ok')\n")
        key = self.key("--program", program, "--vary", "n=7..7")
        table = "A;1;a=7 b=49 Ok\nB;1;a=1 b=49 Ok\nC;1;49 Ok\nD;1;a=7 b=49 ok"
        self.assertEqual([row[2] for row in self.grade(table, key)], ["1", "0", "0", "0"])

    def test_what_pupils_wrote_stays_text(self):
        row = self.grade("+Li;@2;=1;2;3")[0]
        self.assertEqual(row[:2], ["'+Li", "'@2"])

    def test_a_table_too_wide_for_paper_comes_in_parts(self):
        own = "".join(f"What is {n} + 100?\nAnswer: {n + 100}\n" for n in range(40))
        key = self.key("--own-tasks", self.file("own", own))
        table = "Li,1," + ",".join(str(n + 100 * (n != 25)) for n in range(40))
        self.assertEqual(len(self.grade(table, key)[0]), 45)
        lines = self.output("grade", key, self.file("class.csv", table)).split("\n")
        rows = [[cell.strip() for cell in line.split("│")] for line in lines
                if line.startswith(("pupil", "Li"))]
        self.assertEqual(rows, [
            ["pupil", "variant", "score", "mark", "remark"], ["Li", "1", "39", "5", ""],
            ["pupil", *map(str, range(1, 21))], ["Li", *"1" * 20],
            ["pupil", *map(str, range(21, 41))], ["Li", *"111110", *"1" * 14]])

    def test_the_scale_is_the_teachers(self):
        answers = self.file("class.csv", "A,1,6500,0,0\n")
        self.assertRegex(self.output("grade", KEY, answers, "--scale", "F:0,P:33"), "1 │ +P")
        for scale in ("5:90,2:0", "2:0,", "2:0;3:50", "2:0,5:101", ":0"):
            self.refusal("grade", KEY, answers, "--scale", scale)


if __name__ == "__main__":
    unittest.main()
