#include <string.h>

#include "core/random.h"
#include "math/big.h"
#include "math/formula/evaluate.h"
#include "math/formula/parse.h"
#include "math/formula/print.h"
#include "support/testing.h"

static const Formula *parsed(Arena *arena, const char *text, FormulaRole role) {
    FormulaNotation notation = {.arena = arena};
    if (role != FORMULA_AS_BOOLEAN)
        notation_add_variable(&notation, "x");
    const Formula *formula = formula_parse_text(&notation, text, role);
    if (!formula)
        fail_msg("%s: %s", text, arena->job->failure.cause);
    return formula;
}

static void reads_and_writes_school_notation(void **state) {
    static const struct {
        FormulaRole role;
        const char *typed, *printed;
    } CASES[] = {
        {FORMULA_AS_NUMBER, "2х+F(x–1,2)//3", "2·x + F(x − 1, 2) div 3"},
        {FORMULA_AS_NUMBER, "-x**2 + x(x+1)! - 2ˣ⁺¹", "−x² + x·(x + 1)! − 2^(x + 1)"},
        {FORMULA_AS_NUMBER, "41 307 * 2,5 + |x-3| + [x/2]", "41307·2,5 + |x − 3| + [x/2]"},
        {FORMULA_AS_NUMBER, "mod(x, 7) + digitsum(x, 2)", "x mod 7 + сумма цифр (x, 2)"},
        {FORMULA_AS_CONDITION, "HE (X<8) и x нечетно", "¬(x < 8) ∧ (x нечётное)"},
        {FORMULA_AS_CONDITION, "первая цифра чётная ИЛИ число не кратно 5",
         "(первая цифра x чётная) ∨ (x не делится на 5)"},
        {FORMULA_AS_CONDITION, "сумма цифр числа x не больше 9", "сумма цифр x ≤ 9"},
        {FORMULA_AS_CONDITION, "x - двузначное число", "количество цифр x = 2"},
        {FORMULA_AS_CONDITION, "the digit sum of x is not prime",
         "¬(сумма цифр x — простое число)"},
        {FORMULA_AS_CONDITION, "¬ДЕЛ(x,А) -> x&25≠0 \\/ 1<x<=5",
         "¬ДЕЛ(x, A) → (x & 25 ≠ 0) ∨ (1 < x ≤ 5)"},
        {FORMULA_AS_CONDITION, "(x∉P) * (x ∈ {1,2}) + x∈[2,5; 7)",
         "(x ∉ P) ∧ (x ∈ {1, 2}) ∨ (2,5 ≤ x < 7)"},
        {FORMULA_AS_CONDITION, "(x > 1) → (x > 2) = 0", "((x > 1) → (x > 2)) ≡ 0"},
        {FORMULA_AS_BOOLEAN, "A!B + c·d v ¬¬x₁", "A ∧ ¬B ∨ c ∧ d ∨ ¬¬x1"},
        {FORMULA_AS_BOOLEAN, "a->b->c ~ a xor b or c", "((a → b) → c) ≡ (a ⊕ b) ∨ c"},
        {FORMULA_AS_BOOLEAN, "not x <= y or x == z", "¬(x → y) ∨ (x ≡ z)"},
        {FORMULA_AS_BOOLEAN, "НЕ x <= y", "¬x → y"},
        {FORMULA_AS_CONDITION, "¬ДЕЛ(x, 2) <= ¬ДЕЛ(x, 3)", "¬ДЕЛ(x, 2) → ¬ДЕЛ(x, 3)"},
        {FORMULA_AS_CONDITION, "НЕ (x < 2) == (x > 3)", "¬(x < 2) ≡ (x > 3)"},
        {FORMULA_AS_CONDITION, "!(x < 2) >= (x > 3)", "(x > 3) → ¬(x < 2)"},
        {FORMULA_AS_CONDITION, "¬x <= 2", "¬(x ≤ 2)"},
        {FORMULA_AS_CONDITION, "not (x < 2) <= (x > 3)", "¬((x < 2) → (x > 3))"},
    };
    Job *job = *state;
    Arena arena = {.job = job};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Formula *formula = parsed(&arena, CASES[i].typed, CASES[i].role);
        job->locale = LOCALE_RUSSIAN;
        assert_string_equal(formula_phrase(&arena, formula, PRINT_SIGNS), CASES[i].printed);
        for (int style = 0; style < 4; style++) {
            job->locale = style & 1 ? LOCALE_RUSSIAN : LOCALE_ENGLISH;
            const char *text =
                formula_phrase(&arena, formula, style & 2 ? PRINT_WORDS : PRINT_SIGNS);
            if (!formula_same(formula, parsed(&arena, text, CASES[i].role)))
                fail_msg("%s reads back differently", text);
        }
    }
}

static void refuses_with_a_cause(void **state) {
    static const char *const CASES[][2] = {
        {"(x > 1", "never closed"},
        {"x > 1)", "never opened"},
        {"x >", "ends too soon"},
        {"x > 1 and 7", "is a number"},
        {"x > 3 & x > 1", "need brackets"},
        {"(x > 1) <= (x > 2) <= (x > 3)", "needs brackets"},
        {"not (x > 1) <= not (x > 2)", "needs brackets"},
        {"1 < x > 2", "cannot have “>”"},
        {"y > 1", "name y"},
        {"x примерно 5", "“примерно”"},
        {"ДЕЛ(x)", "arguments"},
        {"x + 1", "is a number"},
    };
    Job *job = *state;
    Arena arena = {.job = job};
    FormulaNotation notation = {.arena = &arena, .closed = true};
    notation_add_variable(&notation, "x");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(formula_parse_text(&notation, CASES[i][0], FORMULA_AS_CONDITION));
        Diagnostic failure = job_recover(job);
        assert_contains(failure.cause, CASES[i][1]);
    }
    char deep[2000] = "";
    memset(deep, '(', sizeof deep - 1);
    assert_null(formula_parse_text(&notation, deep, FORMULA_AS_CONDITION));
    assert_int_equal(job_recover(job).status, STATUS_LIMIT);
}

static bool doubled(void *context, const Formula *call, mpq_srcptr arguments, mpq_ptr value) {
    (void)context;
    mpq_add(value, arguments, arguments + call->count - 1);
    return true;
}

static void computes_exactly(void **state) {
    static const char *const CASES[][2] = {
        {"x/8 + 0,25", "7/4"},
        {"2^70 div 3", "393530540239137101141"},
        {"-x div 5 + (-x) mod 5", "0"},
        {"2^-2 + (-1)^(10^30)", "5/4"},
        {"25!/24! + F(F(x), 1)", "50"},
        {"НОД(x, 18, 30) + lcm(x, 10) + divisors(x)", "72"},
        {"digitsum(255, 16) + count(x, 1, 2) + digit product of 234", "56"},
        {"x is even and not prime(x) and square(x + 4) and palindrome(x - 3, 2)", "1"},
        {"x оканчивается на 12 и x не оканчивается на 1", "1"},
        {"x ends in 012 or not (1000x + 5 ends in 05) or 10x ends in 00", "0"},
        {"x = 12 or 1/(x - 12) > 0", "1"},
        {"1/(x - 12)", "divides by zero"},
        {"(x/5) mod 2", "gets a fraction"},
        {"9^9^9", "too large"},
    };
    Job *job = *state;
    Arena arena = {.job = job};
    Bindings bindings = {job, .integers = (int64_t[]){12}, .call = doubled};
    mpq_t value;
    mpq_init(value);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        if (formula_evaluate(&bindings, parsed(&arena, CASES[i][0], FORMULA_AS_EITHER), value)) {
            assert_string_equal(rational_text(&arena, value), CASES[i][1]);
        } else {
            Diagnostic failure = job_recover(job);
            assert_contains(failure.cause, CASES[i][1]);
        }
    }
    mpq_clear(value);
}

static const Formula *random_number(Arena *arena, Random *random, int depth) {
    static const FormulaKind BINARY[] = {FORMULA_ADD,      FORMULA_SUBTRACT,  FORMULA_MULTIPLY,
                                         FORMULA_QUOTIENT, FORMULA_REMAINDER, FORMULA_BIT_AND,
                                         FORMULA_MIN,      FORMULA_DIVIDE};
    static const FormulaKind UNARY[] = {FORMULA_NEGATE,     FORMULA_ABS,
                                        FORMULA_DIGIT_SUM,  FORMULA_FIRST_DIGIT,
                                        FORMULA_LAST_DIGIT, FORMULA_LEAST_DIGIT};
    if (depth == 0 && random_below(random, 2))
        return formula_variable(arena, "x", 0);
    if (depth == 0)
        return formula_number(arena, random_between(random, 1, 99));
    const Formula *left = random_number(arena, random, depth - 1);
    if (random_below(random, 4) == 0)
        return formula_unary(arena, UNARY[random_below(random, COUNT_OF(UNARY))], left);
    const Formula *right = random_number(arena, random, depth - 1);
    return formula_binary(arena, BINARY[random_below(random, COUNT_OF(BINARY))], left, right);
}

static void machine_words_and_printing_agree_with_the_tree(void **state) {
    Job *job = *state;
    Arena arena = {.job = job};
    Random random = {1};
    mpq_t exact;
    mpq_init(exact);
    for (int i = 0; i < 600; i++) {
        const Formula *formula = random_number(&arena, &random, 3);
        const char *text = formula_phrase(&arena, formula, PRINT_SIGNS);
        if (!formula_same(formula, parsed(&arena, text, FORMULA_AS_NUMBER)))
            fail_msg("%s reads back differently", text);
        int64_t x = random_between(&random, -999, 999) * (i % 4 ? 1 : 5000000), quick, wanted;
        Bindings bindings = {job, .integers = &x};
        bool fits = formula_evaluate(&bindings, formula, exact) && rational_get(exact, &wanted);
        job_recover(job);
        assert_int_equal(formula_integer(&bindings, formula, &quick), fits);
        if (fits)
            assert_int_equal(quick, wanted);
        job_recover(job);
    }
    mpq_clear(exact);
}

static const char *minus_three(void *context, const Formula *node) {
    (void)context;
    return node->kind == FORMULA_VARIABLE ? "−3" : NULL;
}

static void puts_values_in_and_writes_python(void **state) {
    Arena arena = {.job = *state};
    Text text = {.job = *state};
    formula_print(&text, parsed(&arena, "x + x^2 - F(x)", FORMULA_AS_NUMBER),
                  &(Printing){.replace = minus_three});
    assert_string_equal(text_string(&text), "−3 + (−3)² − F(−3)");
    const Formula *formula =
        parsed(&arena, "¬ДЕЛ(x + 1, 3) → x odd ∨ 1 < x < 5", FORMULA_AS_CONDITION);
    assert_string_equal(formula_phrase(&arena, formula, PRINT_PYTHON),
                        "(not ((x + 1) % 3 == 0)) <= ((x % 2 != 0) or (1 < x < 5))");
}

static void finds_its_end_in_prose(void **state) {
    Source source = source_from_string(NULL, "(x > 3) ∨ (2y < A) и найдите A");
    Span all = {0, (uint32_t)source.length};
    assert_string_equal(source.text + formula_extent(*state, &source, all, FORMULA_AS_CONDITION),
                        " и найдите A");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(reads_and_writes_school_notation),
        JOB_TEST(refuses_with_a_cause),
        JOB_TEST(computes_exactly),
        JOB_TEST(machine_words_and_printing_agree_with_the_tree),
        JOB_TEST(puts_values_in_and_writes_python),
        JOB_TEST(finds_its_end_in_prose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
