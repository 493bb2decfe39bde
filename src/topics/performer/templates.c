// The grammars' functions, which put the forms' notations together. A part that the text lacks
// comes as "".
#include <stdlib.h>

#include "core/affixes.h"
#include "reading/hooks.h"
#include "topics/performer/common.h"

static const char *replaced(Arena *arena, const char *text, const char *sought,
                            const char *replacement) {
    const char *found = strstr(text, sought);
    if (!found)
        return text;
    return arena_format(arena, "%.*s%s%s", (int)(found - text), text, replacement,
                        replaced(arena, found + strlen(sought), sought, replacement));
}

// A count that a template repeats something by; 0 if it is out of reason.
static int small_count(const char *text) {
    enum { LARGEST = 15 };
    int64_t count = strtoll(text, NULL, 10);
    return count > 0 && count <= LARGEST ? (int)count : 0;
}

// Conditions

// Of a number with so many digits.
FUNCTION(performer_length) {
    int count = small_count(arguments->texts[0]);
    return count ? arena_format(arguments->arena, "1%.*s <= @ <= %.*s", count - 1, "00000000000000",
                                count, "999999999999999")
                 : NULL;
}

// A zero in front of an ending would be lost in a number.
FUNCTION(performer_ending) {
    const char *digits = arguments->texts[0];
    bool is_denied = *arguments->texts[1];
    if (*digits != '0' || !digits[1])
        return arena_format(arguments->arena, is_denied ? "@ not ends in %s" : "@ ends in %s",
                            digits);
    return arena_format(arguments->arena, "@ mod 10^%zu %s %s", strlen(digits),
                        is_denied ? "!=" : "=", digits);
}

FUNCTION(performer_within) {
    return replaced(arguments->arena, arguments->texts[0], "..", " <= @ <= ");
}

// The second, once the first is known to be filled.
FUNCTION(performer_if) {
    return *arguments->texts[0] ? arguments->texts[1] : NULL;
}

// "=3" tells only a command's number.
static bool describes(const char *told, const char *command) {
    if (*told == '=')
        return strcmp(told + 1, command + strspn(command, "+-*/")) == 0;
    return strcmp(told + (*told == '~'), command) == 0;
}

// A command as it is listed, as it is described, and its restriction. They must agree.
FUNCTION(performer_command) {
    const char *listed = arguments->texts[0],
               *told = *arguments->texts[1] ? arguments->texts[1] : listed;
    bool is_named = *listed == '~', divides = *listed == '/' && listed[1] != '/';
    const char *command = is_named && *told != '~' && *told != '=' ? told : listed + is_named;
    if (strcmp(told, "//") == 0 && strncmp(listed, told, 2) == 0)
        told = listed;
    if (divides && (strcmp(told, "//") == 0 || (*told == '/' && strcmp(told + 1, listed) == 0)))
        command = arena_format(arguments->arena, "/%s", listed);
    else if (divides && strcmp(told, arena_format(arguments->arena, "%s up", listed)) == 0)
        command = told;
    else if (!describes(told, command))
        return NULL;
    if (!*command)
        return NULL;
    if (!*arguments->texts[2])
        return command;
    return arena_format(arguments->arena, "%s if %s", command, arguments->texts[2]);
}

// The number of commands that the text gives, and those that were read: none may be missing.
// Tasks do say «две команды» of three.
FUNCTION(performer_listed) {
    size_t count = 0;
    while (count + 1 < arguments->count && *arguments->texts[count + 1])
        count++;
    for (size_t i = count + 1; i < arguments->count; i++) {
        if (*arguments->texts[i])
            return NULL;
    }
    return (int64_t)count >= strtoll(arguments->texts[0], NULL, 10) ? "yes" : NULL;
}

// The pattern of a command twice in a row, for one that the text names by its action.
FUNCTION(performer_twice) {
    for (size_t i = 1; *arguments->texts[0] && i < arguments->count; i++) {
        if (strcmp(arguments->texts[0], arguments->texts[i]) == 0)
            return arena_format(arguments->arena, "%zu%zu", i, i);
    }
    return *arguments->texts[0] ? NULL : "";
}

// ЕГЭ 5

FUNCTION(performer_repeat) {
    int count = small_count(arguments->texts[1]);
    const char *digits = "";
    for (int i = 0; i < count; i++)
        digits = list_more(arguments->arena, digits, "", arguments->texts[0]);
    return count ? digits : NULL;
}

// That the record ends with these digits.
FUNCTION(performer_tail) {
    const char *digits = arguments->texts[0];
    size_t length = strlen(digits);
    const char *test = length > 1 ? arena_format(arguments->arena, "length >= %zu", length) : "";
    for (size_t i = 0; i < length; i++)
        test = list_more(arguments->arena, test, " and ",
                         arena_format(arguments->arena, "digit(-%zu) = %c", length - i, digits[i]));
    return test;
}

// A step from a condition ("" for else, "-" for none) and its edits. In those, # is the number that
// the condition divides and ## the divisor.
FUNCTION(performer_branch) {
    Arena *arena = arguments->arena;
    const char *test = arguments->texts[0], *edits = arguments->texts[1],
               *divisor = strstr(test, " divisible by ");
    bool is_division = divisor && !strstr(test, " and ");
    if (strstr(edits, "##") && !is_division)
        return NULL;
    if (is_division)
        edits = replaced(arena, edits, "##", divisor + strlen(" divisible by "));
    edits = replaced(arena, edits, "#",
                     is_division ? arena_string(arena, test, strcspn(test, " ")) : "N");
    if (*test == '-')
        return edits;
    if (!*test)
        return arena_format(arena, "else: %s", edits);
    return arena_format(arena, "if %s: %s", test, edits);
}

// ЕГЭ 6

// A question may quote the program's two loops. They must be its first and its last, and all.
FUNCTION(performer_two_loops) {
    const char *program = arguments->texts[0], *first = arguments->texts[1],
               *second = arguments->texts[2];
    if (!*first)
        return "";
    if (!string_starts(program, first))
        return NULL;
    const char *rest = program + strlen(first), *last = strstr(rest, second);
    return last && strcmp(last, second) == 0 && strchr(rest, '[') > last ? "yes" : NULL;
}

// ЕГЭ 12

FUNCTION(performer_run) {
    bool is_once = strcmp(arguments->texts[1], "1") == 0;
    return arena_format(arguments->arena, is_once ? "%s" : "%s^%s", arguments->texts[0],
                        arguments->texts[1]);
}

// The number by which count(…) knows a symbol.
FUNCTION(performer_digit) {
    const char *symbol = arguments->texts[0];
    if (digit_value(*symbol) < 0 || symbol[1])
        return NULL;
    return spell_integer(arguments->arena, digit_value(*symbol));
}

// That the result is this string.
FUNCTION(performer_string) {
    const char *digits = arguments->texts[0];
    const char *test = arena_format(arguments->arena, "length = %zu", strlen(digits));
    for (size_t i = 0; digits[i]; i++)
        test = arena_format(arguments->arena, "%s and digit(%zu) = %c", test, i + 1, digits[i]);
    return test;
}

// Any number of each digit that the Editor's program has, but for the one at the ends.
FUNCTION(performer_others) {
    const char *others = "", *program = arguments->texts[1];
    if (!*arguments->texts[0])
        return NULL;
    for (int digit = '0'; digit <= '9'; digit++) {
        if (digit != *arguments->texts[0] && strchr(program, digit))
            others = list_more(arguments->arena, others, " ",
                               arena_format(arguments->arena, "?%c", digit));
    }
    return others;
}

// In braces, a symbol without a count may come any number of times; so "1 symbol" needs its ^1
// there.
FUNCTION(performer_input) {
    Arena *arena = arguments->arena;
    const char *head = arguments->texts[0], *body = arguments->texts[1],
               *tail = arguments->texts[2], *total = arguments->texts[4];
    bool is_mixed = strcmp(arguments->texts[3], "any") == 0, is_open = false;
    int64_t length = 0;
    const char *parts = "";
    for (const char *next = body; *next; next += strspn(next, " ")) {
        size_t size = strcspn(next, " "), symbols = strcspn(next, " ^");
        bool is_free = *next == '?', has_count = symbols < size;
        is_open |= is_free || (has_count && digit_value(next[symbols + 1]) < 0);
        length +=
            (int64_t)symbols * (has_count ? strtoll(next + symbols + 1, NULL, 10) % INT32_MAX : 1);
        parts = list_more(arena, parts, " ",
                          arena_format(arena, "%.*s%s", (int)size - is_free, next + is_free,
                                       is_mixed && !is_free && !has_count ? "^1" : ""));
        next += size;
    }
    bool fits_total = is_open ? is_mixed : length == strtoll(total, NULL, 10);
    if (*total && (*head || *tail || !fits_total))
        return NULL;
    if (is_mixed)
        parts = arena_format(arena, is_open && *total ? "{%s}^%s" : "{%s}", parts, total);
    parts = list_more(arena, head, " ", parts);
    return *tail ? list_more(arena, parts, " ", tail) : parts;
}

// ЕГЭ 25

// Conditions on a divisor, parted by semicolons, in one order however the text has them.
FUNCTION(performer_filter) {
    Arena *arena = arguments->arena;
    const char *filter = "";
    bool omits_one = false, omits_itself = false;
    for (const char *next = arena_format(arena, "%s; %s", arguments->texts[0], arguments->texts[1]);
         *next; next += strspn(next, "; ")) {
        const char *part = arena_string(arena, next, strcspn(next, ";"));
        next += strcspn(next, ";");
        bool is_one = strcmp(part, "d > 1") == 0, is_itself = strcmp(part, "d < n") == 0;
        omits_one |= is_one;
        omits_itself |= is_itself;
        if (*part && !is_one && !is_itself)
            filter = list_more(arena, filter, " and ", part);
    }
    const char *const ends[] = {"d", "d > 1", "d < n", "1 < d < n"};
    if (*filter && !omits_one && !omits_itself)
        return filter;
    return list_more(arena, filter, " and ", ends[omits_one + 2 * omits_itself]);
}

// The sum or product of the few least divisors, or with "-" of the greatest.
FUNCTION(performer_ranked) {
    Arena *arena = arguments->arena;
    int count = small_count(arguments->texts[2]);
    const char *formula = "";
    for (int i = 1; i <= count; i++)
        formula = list_more(
            arena, formula, arena_format(arena, " %s ", arguments->texts[0]),
            arena_format(arena, "nth(%s%d, %s)", arguments->texts[1], i, arguments->texts[3]));
    return count ? formula : NULL;
}

// A column that refers to the quantity or the divisors that a condition named.
FUNCTION(performer_column) {
    const char *column = arguments->texts[0], *named = arguments->texts[1],
               *listed = arguments->texts[2];
    if (strcmp(column, "named") == 0)
        return *named ? named : NULL;
    if (strcmp(column, "prime") == 0)
        return *arguments->texts[3] ? arguments->texts[3] : NULL;
    if (strcmp(column, "spread") == 0)
        return *listed ? arena_format(arguments->arena, "max(%s) - min(%s)", listed, listed) : NULL;
    if (strcmp(column, "list") == 0)
        return *listed ? arena_format(arguments->arena, "list(%s)", listed) : NULL;
    // «Наименьший делитель» by itself would be 1, and «наибольший» the number, which no task means.
    if (strcmp(column, "min(d)") == 0 || strcmp(column, "max(d)") == 0)
        return NULL;
    return column;
}
