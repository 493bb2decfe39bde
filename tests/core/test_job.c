#include "support/testing.h"

#include "core/arena.h"
#include "core/random.h"
#include "core/spelling.h"

static void the_first_failure_keeps_its_own_remedy(void **state) {
    Job *job = *state;
    Source source = source_from_string("prog.pas", "begin\n  ёж := икс;\nend.");
    fail_at(job, STATUS_BAD_INPUT, &source, (Span){16, 22}, "unknown name");
    advise(job, "Declare it.");
    fail(job, STATUS_LIMIT, "a later failure");
    advise(job, "Its remedy.");

    char text[DIAGNOSTIC_TEXT_SIZE];
    job->locale = LOCALE_RUSSIAN;
    diagnostic_describe(job, &job->failure, text);
    assert_string_equal(text, "prog.pas:2:9: ошибка: unknown name\n"
                              "2 │   ёж := икс;\n"
                              "  │         ^~~\n"
                              "Declare it.\n");
}

static void memory_is_counted_against_the_limit(void **state) {
    Job *job = *state;
    job->memory.limit = 1000;
    void *block = job_alloc(job, 600);
    assert_null(job_alloc(job, 401));
    assert_int_equal(job_recover(job).status, STATUS_LIMIT);
    job_free(job, job_resize(job, block, 1000));
    assert_false(job_failed(job));
    assert_int_equal(job->memory.used, 0);
}

static void impossible_sizes_fail_cleanly(void **state) {
    Job *job = *state;
    Arena arena = {.job = job};
    assert_null(job_alloc_array(job, SIZE_MAX / 2, 4));
    assert_null(arena_alloc_array(&arena, SIZE_MAX / 2, 4));
    assert_int_equal(job->failure.status, STATUS_SYSTEM);
}

// The published first outputs of SplitMix64 for this seed.
static void random_numbers_never_change(void **state) {
    (void)state;
    Random random = {1234567};
    assert_true(random_next(&random) == 6457827717110365317U);
    assert_true(random_next(&random) == 3203168211198807973U);
}

static void near_words_are_suggested(void **state) {
    (void)state;
    Spelling swapped = spelling_of("wirte", 5), unrelated = spelling_of("x", 1);
    spelling_consider(&swapped, "while");
    spelling_consider(&swapped, "write");
    spelling_consider(&unrelated, "y");
    assert_string_equal(swapped.best, "write");
    assert_null(unrelated.best);
}

static void integers_are_spelt_as_printf_spells_them(void **state) {
    static const int64_t LARGE[] = {1000000, 1000001000, 999999999999, INT64_MAX, INT64_MIN};
    Text spelt = {.job = *state}, printed = {.job = *state};
    for (int64_t number = -1100; number <= 11000; number++) {
        text_add_integer(&spelt, number);
        text_format(&printed, "%lld", (long long)number);
    }
    for (size_t i = 0; i < COUNT_OF(LARGE); i++) {
        text_add_integer(&spelt, LARGE[i]);
        text_format(&printed, "%lld", (long long)LARGE[i]);
    }
    assert_string_equal(spelt.bytes, printed.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        JOB_TEST(the_first_failure_keeps_its_own_remedy),
        JOB_TEST(memory_is_counted_against_the_limit),
        JOB_TEST(impossible_sizes_fail_cleanly),
        JOB_TEST(integers_are_spelt_as_printf_spells_them),
        cmocka_unit_test(random_numbers_never_change),
        cmocka_unit_test(near_words_are_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
