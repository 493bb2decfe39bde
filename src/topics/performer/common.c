#include "topics/performer/common.h"

#include <stdlib.h>

#include "core/effort.h"
#include "core/limits.h"

int compare_integers(const void *left, const void *right) {
    int64_t first = *(const int64_t *)left, second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

size_t sort_distinct(int64_t *numbers, size_t count) {
    if (count < 2)
        return count;
    qsort(numbers, count, sizeof *numbers, compare_integers);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (numbers[i] != numbers[kept - 1])
            numbers[kept++] = numbers[i];
    }
    return kept;
}

const char *spell_integer(Arena *arena, int64_t number) {
    const char *text = arena_format(arena, "%lld", (long long)number);
    return *text == '-' ? arena_format(arena, "−%s", text + 1) : text;
}

const char *spell_digits(Arena *arena, int64_t number, int base) {
    char digits[64];
    size_t start = sizeof digits;
    do {
        digits[--start] = digit_character(number % base);
        number /= base;
    } while (number > 0);
    return arena_string(arena, digits + start, sizeof digits - start);
}

const char *spell_numeral(Arena *arena, const char *digits, int base) {
    if (base == 10)
        return digits;
    Text text = {.job = arena->job};
    text_add(&text, digits);
    phrase_add_subscript(&text, spell_integer(arena, base));
    return arena_keep(arena, &text);
}

bool fail_past_64_bits(Job *job) {
    return fail(job, STATUS_LIMIT, tr(job, "a number here has over 18 digits, which is the limit"));
}

bool spend(Job *job, uint64_t *spent, uint64_t work) {
    if (effort_add(job, spent, work, LIMIT_PERFORMER_WORK))
        return true;
    fail(job, STATUS_LIMIT, tr(job, "the search is over the limit of %d steps"),
         LIMIT_PERFORMER_WORK);
    return advise(job, tr(job, "Narrow the range in which to search."));
}

void show_python(Working *working, Text *program) {
    static const char *const IMPORTS[][2] = {
        {"functools", "lru_cache"},
        {"fnmatch", "fnmatch"},
        {"math", "factorial"},
        {"math", "floor"},
        {"math", "gcd"},
        {"math", "isqrt"},
        {"math", "lcm"},
        {"math", "prod"},
    };
    Text whole = {.job = working->job};
    for (size_t i = 0; i < COUNT_OF(IMPORTS); i++) {
        if (strstr(text_string(program), working_phrase(working, "%s(", IMPORTS[i][1])))
            text_format(&whole, "from %s import %s\n", IMPORTS[i][0], IMPORTS[i][1]);
    }
    text_add(&whole, whole.length ? "\n" : "");
    text_add(&whole, text_string(program));
    working_say(working, tr(working->job, "The same by a program in Python:"));
    working_listing(working, text_string(&whole));
    text_free(&whole);
    text_free(program);
}
