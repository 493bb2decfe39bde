#include "topics/base/number/system.h"

#include <ctype.h>
#include <string.h>

#include "core/limits.h"
#include "core/spelling.h"
#include "core/unicode.h"

static const struct {
    const char *name;
    System system;
    unsigned widths; // how many follow the colon
} NAMES[] = {
    {"bin", {SYSTEM_POSITIONAL, 2}},
    {"binary", {SYSTEM_POSITIONAL, 2}},
    {"oct", {SYSTEM_POSITIONAL, 8}},
    {"octal", {SYSTEM_POSITIONAL, 8}},
    {"dec", {SYSTEM_POSITIONAL, 10}},
    {"decimal", {SYSTEM_POSITIONAL, 10}},
    {"denary", {SYSTEM_POSITIONAL, 10}},
    {"hex", {SYSTEM_POSITIONAL, 16}},
    {"hexadecimal", {SYSTEM_POSITIONAL, 16}},
    {"roman", {SYSTEM_ROMAN}},
    {"balanced", {SYSTEM_BALANCED}},
    {"fibonacci", {SYSTEM_FIBONACCI}},
    {"bcd", {SYSTEM_BCD}},
    {"unsigned", {SYSTEM_UNSIGNED}, 1},
    {"sign", {SYSTEM_SIGN}, 1},
    {"ones", {SYSTEM_ONES}, 1},
    {"twos", {SYSTEM_TWOS}, 1},
    {"float16", {SYSTEM_IEEE, 0, 16, 5}},
    {"float32", {SYSTEM_IEEE, 0, 32, 8}},
    {"float64", {SYSTEM_IEEE, 0, 64, 11}},
    {"float", {SYSTEM_FLOAT}, 2},
};

// Saturates just past the greatest base.
static bool read_number(const char **next, uint32_t *number) {
    const char *start = *next;
    for (*number = 0; isdigit((unsigned char)**next); ++*next)
        if (*number <= LIMIT_BASE)
            *number = *number * 10 + (uint32_t)(**next - '0');
    return *next > start;
}

static bool read_width(Job *job, const char **next, char separator, uint32_t most, uint32_t *bits) {
    *bits = 0;
    if (**next == separator) {
        ++*next;
        read_number(next, bits);
    }
    if (*bits > most)
        return fail(job, STATUS_LIMIT, tr(job, "the code is wider than the limit of %u bits"),
                    most);
    if (*bits >= 2)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "this code needs a width of 2 bits or more"));
    return advise(
        job,
        tr(job, "Write twos:8 for 8 bits, or float:8,4 for a mantissa of 8 and an exponent of 4."));
}

static bool is_name(const char *name, const char *word, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (unicode_lower((unsigned char)word[i]) != (unsigned char)name[i])
            return false;
    return name[length] == '\0';
}

static bool read_named(Job *job, const char **next, System *system) {
    const char *word = *next;
    size_t length = strcspn(word, ":,");
    *next += length;
    Spelling spelling = spelling_of(word, length);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        spelling_consider(&spelling, NAMES[i].name);
        if (!is_name(NAMES[i].name, word, length))
            continue;
        *system = NAMES[i].system;
        if (NAMES[i].widths >= 1 && !read_width(job, next, ':', LIMIT_CODE_BITS, &system->bits))
            return false;
        if (NAMES[i].widths < 2)
            return true;
        read_width(job, next, ',', LIMIT_EXPONENT_BITS, &system->exponent_bits);
        system->bits += system->exponent_bits;
        return !job_failed(job);
    }
    fail(job, STATUS_BAD_INPUT, tr(job, "'%.*s' is neither a base nor a code"), (int)length, word);
    if (spelling.best)
        return advise(job, tr(job, "The nearest name is %s."), spelling.best);
    return advise(
        job, tr(job, "Give a base from 2 up, or one of: %s."),
        "roman, balanced, fibonacci, bcd, unsigned:N, sign:N, ones:N, twos:N, float16, float32, float64, float:M,E");
}

static bool read_base(Job *job, const char **next, System *system) {
    *system = system_of_base(0);
    read_number(next, &system->base);
    if (system->base > LIMIT_BASE)
        return fail(job, STATUS_LIMIT, tr(job, "the base is greater than the limit of %d"),
                    LIMIT_BASE);
    if (system->base < 2)
        return fail(job, STATUS_BAD_INPUT, tr(job, "a base is a whole number from 2 up"));
    return true;
}

bool system_parse(Job *job, const char **next, System *system) {
    *next += strspn(*next, " ");
    const char *start = *next;
    bool is_read = isdigit((unsigned char)*start) ? read_base(job, next, system)
                                                  : read_named(job, next, system);
    if (!is_read)
        return false;
    if (**next != ',' && **next != '\0')
        return fail(job, STATUS_BAD_INPUT, tr(job, "'%.*s' is neither a base nor a code"),
                    (int)strcspn(start, ","), start);
    *next += **next == ',';
    return true;
}
