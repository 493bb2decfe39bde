// Fails the allocations of a small job in turn. The job must end with "out of memory", and
// AddressSanitizer sees to it that nothing is misused or leaks.
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/commands.h"
#include "cli/package_folder.h"
#include "cli/stress/stress.h"
#include "support/testing.h"

#define PASCAL                                                                                     \
    "var a: array[1..2] of integer; i: integer; s: string;\nbegin for i := 1 to 2 do a[i] := i; s := 'x' + 'y'; writeln(s, a[2] / 3:4:1) end."
#define PYTHON                                                                                     \
    "def f(n):\n    return f(n - 1) * 2**40 if n else 1\nd = {k: [k] for k in 'ab'}\nprint(sorted(d), f'{f(2):5}')"
#define CPP                                                                                        \
    "#include <vector>\nint main() { std::vector<int> v(2); for (int &x : v) if (x < 1) x++; printf(\"%d\", v[1]); }"
#define KUMIR "алг\nнач цел s = 0\nнц 2 раз s := s + 1 кц\nвывод s\nкон"
#define TURTLE                                                                                     \
    "import turtle as t\nt.begin_fill(); t.circle(2, 180, 2); t.end_fill(); t.dot(); t.write(t.pos())"
#define RECIPE "razbor-sheet:1 seed=1 variants=1 level=1 syntax=c task=addition end"

// Where `package` writes. It is made anew for each run.
static char folder[] = "/tmp/razbor-allocations-XXXXXX";

// A command, then names and values.
static const char *const JOBS[][12] = {
    {"hourglass", EXERCISE, "2", "explain", ""},
    {"chess", EXERCISE, "e5", "explain", "", "format", "latex"},
    {"portals", EXERCISE, "3\nrb\nr\n", "explain", "", "format", "html"},
    {"check", TOPIC, "hourglass", "test", "1", "output", "bqq"},
    {"validate", TOPIC, "hourglass", EXERCISE, "1\n"},
    {"describe"},
    {"gen", TOPIC, "portals", "size", "5"},
    {"base", EXERCISE, "189.8", "to", "16", "format", "markdown"},
    {"base", EXERCISE, "451_8 * A5_16", "to", "8"},
    {"base", EXERCISE, "-118.625", "to", "float32"},
    {"base", EXERCISE, "4^20 + 2^15 - 8", "to", "2", "count-digit", "1"},
    {"base", EXERCISE, "121_x + 1 = 101_7"},
    {"base", EXERCISE, "last(23, x) = 2"},
    {"base", EXERCISE, "x in (5, 11_2), maximal(count(x, 2, 1))"},
    {"base", EXERCISE, "1x_p + 1_p = 20_p", "find", "least"},
    {"base", EXERCISE, "4.3", "expanded", ""},
    {"base", EXERCISE, "Find the least base in which 9 ends in 1."},
    {"base", EXERCISE, "Write -5 in two's complement."},
    {"trace", EXERCISE, PASCAL, "format", "json"},
    {"trace", EXERCISE, PYTHON, "format", "json", "ticks", "3-9"},
    {"trace", EXERCISE, CPP, "view", "memory"},
    {"trace", EXERCISE, "a = [[input(1)], {2: 3}]", "input", "x", "echo", "", "view", "memory"},
    {"trace", EXERCISE, PASCAL, "view", "table", "format", "csv"},
    {"trace", EXERCISE,
     "## {$ifndef A} [Cache] function f(n: integer): integer := n; {$endif}\nvar h := HSet(f(1), 2); h.Select(x -> (x, 'ab')).Order.Where(\\(a, b) -> a > 1).Println",
     "answer", ""},
    {"trace", EXERCISE, "{$R+} var b: 1..9; begin b := 2; writeln(exp(b * 0.1)) end.", "syntax",
     "fpc"},
    {"trace", EXERCISE, PYTHON},
    {"trace", EXERCISE,
     "class A(Exception):\n def __init__(self, **k): self.k = k\n def __lt__(self, o): return eval('self.k != o.k')\n def __repr__(self): return 'a'\nmatch sorted([A(**{'x': 1}), A()]):\n case [a, *_]: print([a])"},
    {"trace", EXERCISE,
     "from dataclasses import dataclass\nfrom fractions import Fraction\n@dataclass(frozen=True)\nclass P: x: int\nprint({P(Fraction('1/2') + 1)})",
     "answer", ""},
    {"trace", EXERCISE,
     "type A = class x := 1; function F: integer; virtual := x; end;\nvar p: ^integer; begin New(p); Dispose(p); try raise new Exception('e') except Print((new A).F) end end."},
    {"trace", EXERCISE, "a = [1, 2]\nb = a\nb += [3]\nprint(f'{sum(x * 2 for x in a if x > 1)}')"},
    {"trace", EXERCISE,
     "unsigned u = 0; float f = 0.1; switch (u) { case 0: u--; case 1: u = f == 0.1; }", "syntax",
     "c"},
    {"trace", EXERCISE, PYTHON, "view", "calls", "format", "html"},
    {"trace", EXERCISE, CPP, "ask", "1+1"},
    {"trace", EXERCISE, CPP, "view", "flow", "format", "latex"},
    {"trace", EXERCISE, KUMIR, "view", "table", "rows", "pass"},
    {"trace", EXERCISE, "закрасить; вправо", "field", "2 1\n0 0\n1 0 0 0 0 0 A"},
    {"trace", EXERCISE, "закрасить; вправо", "format", "json"},
    {"trace", EXERCISE,
     "использовать Водолей\nиспользовать Кузнечик\nнаполни A; вперед 3; перекрасить"},
    {"trace", EXERCISE, TURTLE, "format", "svg"},
    {"trace", EXERCISE, TURTLE, "format", "json"},
    {"trace", EXERCISE, "print(int(input()) > 1)", "cases", "1; 2", "prints", "True"},
    {"solve", EXERCISE, "а) 101 (2) = ? (10) б) 5F (16) = ? (2)"},
    {"solve", EXERCISE, "Сколько единиц в двоичной записи числа 519?"},
    {"solve", EXERCISE, "F(1) = 1; F(n) = 2*F(n-1) при n > 1. Чему равно F(2)?"},
    {"solve", EXERCISE, "Что выведет программа?\n1. a = 2\n2. print(a)"},
    {"sheet", "kind", "mixed", "kind", "placement", "seed", "1", "format", "moodle"},
    {"sheet", "kind", "for-loop", "seed", "1", "answer", ""},
    {"mark", TOPIC, "base", "test", "173_8", "work", "1*64+7*7+3 = 116"},
    {"mark", TOPIC, "base", "test", "11_2+1_2", "work", " 11\n+ 1\n---\n100\n4 : 2 = 2 r 0\n4"},
    {"mark", TOPIC, "trace", "test", KUMIR, "work", "1+2 = 3\nanswer: 3"},
    {"hint", TOPIC, "base", "test", "173_8", "nth", "2"},
    {"mark", TOPIC, "trace", "test", KUMIR, "work", "s\n0\n1\n3"},
    {"graph", "edges", "AB AC BC", "from", "A", "to", "C"},
    {"graph", "table", "A B C\nA 1 5\nB 1 2\nC 5 2", "from", "A", "to", "C", "answer", ""},
    {"graph", "table", "1 2 3\n1 1\n2 1 2\n3 2", "edges", "AB BC", "ask", "A..C", "answer", ""},
    {"graph", "table", "1 2\n3 4", "moves", "right down", "walls", "right A1"},
    {"graph", "table", "1 2 0\n2 3 0\n3 1 1", "ask", "stretch most"},
    {"game", "move", "+1; *2", "end", ">=12", "ask", "least second in 2"},
    {"recurrence", "rule", "F(1) = 1", "rule", "F(n) = F(n-1) + n", "ask", "F(90) - F(88)"},
    {"recurrence", "rule", "F(n) = 1 if n < 2", "rule", "F(n) = 2*F(n-1)", "find", "count", "where",
     "F(n) < 5"},
    {"logic", "formula", "(a -> b) and c", "versus", "not a"},
    {"logic", "form", "simplify", "formula", "(a xor b) or a and c or b and c"},
    {"logic", "form", "normal-form", "formula", "a -> b"},
    {"logic", "formula", "x -> y", "table", "_ 1 0; 1 1 1"},
    {"logic", "table", "a b F; 0 1 0", "choice", "a and b"},
    {"logic", "equation", "x1 or x2", "equation", "x2 or x3", "equation", "...", "equation",
     "x5 or x6"},
    {"logic", "statement", "not (x < 8) and second digit is odd", "ask", "least"},
    {"logic", "query", "a = 3", "query", "a & b = 1", "query", "b = 2", "wanted", "a | b"},
    {"logic", "rank", "a", "rank", "a & b"},
    {"logic", "condition", "DEL(x, 6) -> DEL(x, A)", "ask", "greatest"},
    {"logic", "condition", "x in P -> x in A", "define", "P=[1;5]", "ask", "least", "measure",
     "length"},
    {"logic", "condition", "x in {1, 2} -> x in A", "ask", "least", "elements", "sum"},
    {"info", "amount", "3*2^25 bit", "unit", "MB"},
    {"info", "form", "image", "size", "8x8", "volume", "1 KB", "ask", "colours", "extreme", "max"},
    {"info", "form", "rescale", "size", "8 MB", "rate", "/2", "ask", "size"},
    {"info", "text", "Oak, birch and lime.", "depth", "16 bit", "change", "10 byte"},
    {"info", "length", "7", "alphabet", "26", "records", "30", "ask", "volume"},
    {"info", "code", "A=0 B=10 C=11", "chain", "01011"},
    {"info", "code", "A=00 B=011", "letters", "ABCDE", "word", "DECADE"},
    {"info", "base", "5", "length", "3", "rule", "count 4 = 1", "rule", "apart 4 [odd]"},
    {"info", "letters", "ABC", "length", "3", "number", "7"},
    {"info", "letters", "ABCA", "anagram", "", "listed", "AABC AACB", "number", "7"},
    {"info", "piece", ".33", "piece", "3.232", "piece", "3.20", "piece", "23"},
    {"info", "network", "10.0.0.0", "mask", "/28", "rule", "ones even", "ask", "addresses"},
    {"performer", "command", "+4", "command", "*b", "run", "121", "start", "5", "goal", "31"},
    {"performer", "command", "+1", "command", "*2", "start", "1", "goal", "6", "within", "3"},
    {"performer", "command", "+1", "command", "*2", "start", "1", "goal", "6", "never", "22"},
    {"performer", "step", "base 2", "step", "append (sum)", "where", "R > 9", "find", "min N"},
    {"performer", "turtle", "Repeat 3 [Forward 3 Right 120]", "format", "html"},
    {"performer", "editor", "WHILE found (11) replace (11, 2) END WHILE", "string", "1^5"},
    {"performer", "machine", "λ 1\nq0 λ,L,q1\nq1 λ,S,q1 0,L,q1", "string", "1^3"},
    {"performer", "mask", "1*2", "where", "n < 200", "where", "count(d) = 4"},
    {"judge", "tests", "2", "reference", "print(int(input()))", "program", "print(1 // 0)"},
    {"grade", "recipe", RECIPE, "answers", "A;1;101\nB;x"},
    {"package", TOPIC, "chess", "for", "testlib", "folder", folder},
    {"stress", TOPIC, "hourglass", "time-limit", "100", "command", "echo", "command", "b"},
};

enum { MOST_TRIES = 100 };

static bool discard(void *context, const char *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return true;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    return remove(path);
}

// Returns how many allocations were asked for.
static uint64_t run(const char *const *words, uint64_t doomed, Status *status) {
    Job job = {.memory.fail_at = doomed};
    Command command;
    Request request = {0};
    Output output = output_to(&job, discard, NULL);
    for (const char *const *word = words + 1; *word; word += 2)
        request_set(&job, &request, word[0], word[1]);
    if (command_find(&job, words[0], &command)) {
        // Only the command line can run these two.
        if (strcmp(words[0], "package") == 0)
            command.run = package_into_folder;
        if (strcmp(words[0], "stress") == 0)
            command.run = stress_run;
        command_run(&job, &command, &request, &output);
    }
    if (strcmp(words[0], "package") == 0)
        nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
    *status = job.failure.status;
    uint64_t allocations = job.memory.allocations;
    job_finish(&job);
    return allocations;
}

static void every_allocation_may_fail(void **state) {
    (void)state;
    assert_non_null(mkdtemp(folder));
    for (size_t i = 0; i < COUNT_OF(JOBS); i++) {
        Status usual, status;
        uint64_t allocations = run(JOBS[i], 0, &usual);
        if (usual > STATUS_WRONG)
            fail_msg("job %zu ends with %d", i, usual);
        // Each try runs the job again, so a long job's are spread over it, unless ALL is set.
        uint64_t stride = getenv("ALL") ? 1 : 1 + allocations / MOST_TRIES;
        for (uint64_t doomed = 1; doomed <= allocations; doomed += stride) {
            run(JOBS[i], doomed, &status);
            if (status != STATUS_SYSTEM && (status != usual || usual == STATUS_OK))
                fail_msg("job %zu, allocation %d: status %d", i, (int)doomed, status);
        }
    }
}

static void every_command_has_a_job(void **state) {
    (void)state;
    Command command;
    for (size_t i = 0; command_at(i, &command); i++) {
        const char *name = command.usage.name;
        bool has_job = false;
        for (size_t j = 0; j < COUNT_OF(JOBS); j++)
            has_job |= strcmp(JOBS[j][0], name) == 0;
        if (!has_job)
            fail_msg("%s has no job", name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_allocation_may_fail),
                                       cmocka_unit_test(every_command_has_a_job)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
