// Finds a recurrence's formulas in the words of a task.
#include <ctype.h>
#include <string.h>

#include "exercise/option.h"
#include "math/formula/parse.h"
#include "reading/hooks.h"

enum { LONGEST_FORMULA = 400 };

static bool is_latin(char character) {
    return isalpha((unsigned char)character);
}

// The length of a call with plain arguments, as F(n) or G(a, 0); or 0.
static size_t head_length(const char *text) {
    size_t name = is_latin(text[0]) ? 1 + (text[1] == ' ') : 0;
    if (!name || text[name] != '(')
        return 0;
    size_t closer = name + 1 + strspn(text + name + 1, "abcdefghijklmnopqrstuvwxyzNKX0123456789, ");
    return text[closer] == ')' ? closer + 1 : 0;
}

static bool starts_rule(const char *text) {
    size_t length = head_length(text);
    return length > 0 && text[length + strspn(text + length, " \n")] == '=';
}

static void overwrite(char *text, const char *from, const char *to) {
    for (char *at = strstr(text, from); at; at = strstr(at + 1, from)) {
        memset(at, ' ', strlen(from));
        memcpy(at, to, strlen(to)); // NOLINT(bugprone-not-null-terminated-result)
    }
}

// The text ahead as one line, each byte in its place.
static char *mended(const Scan *scan, size_t length) {
    char *text = arena_alloc(scan->arena, length + 1);
    if (!text)
        return NULL;
    memcpy(text, scan->text, length);
    overwrite(text, "\n", " ");
    overwrite(text, "> =", ">=");
    overwrite(text, "< =", "<=");
    overwrite(text, " при этом ", "");
    if (!strstr(text, "(x")) {
        overwrite(text, " x ", " *");
        overwrite(text, " х ", " *");
    }
    return text;
}

// n2 is n² that has lost its exponent: no task has a name with a digit.
static const char *with_exponents(Arena *arena, const char *text, size_t length) {
    const char *value = "";
    size_t start = 0;
    for (size_t i = 1; i < length; i++) {
        if (text[i - 1] == 'n' && isdigit((unsigned char)text[i]) &&
            (i == 1 || !is_latin(text[i - 2]))) {
            value = arena_format(arena, "%s%.*s^", value, (int)(i - start), text + start);
            start = i;
        }
    }
    return arena_format(arena, "%s%.*s", value, (int)(length - start), text + start);
}

typedef struct {
    FormulaRole role;
    bool is_of_question; // and so calls a function; else it is of a rule, and ends at the next
} Sought;

// The parser takes F(n) alone for a condition too, as it would a predicate.
static bool is_sought(const Formula *formula, Sought sought) {
    if (formula_is_connective(formula)) {
        for (size_t i = 0; i < formula->count; i++)
            if (!is_sought(formula->operands[i], sought))
                return false;
        return true;
    }
    if (sought.role == FORMULA_AS_CONDITION && !formula_is_truth(formula))
        return false;
    return !sought.is_of_question || formula_first(formula, FORMULA_CALL);
}

// A job of its own takes the failure, for prose may only look like a formula.
static bool reads_as_sought(Job *job, const Source *source, Span span, Sought sought) {
    Job trial = {0};
    Arena arena = {.job = &trial};
    FormulaNotation notation = {&arena};
    notation_add_variable(&notation, "n");
    const Formula *formula = formula_parse(&notation, source, span, sought.role);
    bool reads = formula && is_sought(formula, sought);
    if (trial.failure.status == STATUS_SYSTEM)
        fail_with(job, &trial.failure);
    job_finish(&trial);
    return reads;
}

// A dash before a formula is its sign, and may not be passed over as punctuation.
static bool follows_dash(const Scan *scan) {
    static const char *const DASHES[] = {"-", "−", "–"};
    const char *end = scan->text, *start = scan->tokens->text;
    while (end > start && end[-1] == ' ')
        end--;
    for (size_t i = 0; i < COUNT_OF(DASHES); i++) {
        size_t length = strlen(DASHES[i]);
        if ((size_t)(end - start) >= length && memcmp(end - length, DASHES[i], length) == 0)
            return true;
    }
    return false;
}

static void offer_formula(Scan *scan, Sought sought) {
    if (sought.role == FORMULA_AS_NUMBER && follows_dash(scan))
        return;
    size_t length = 0;
    while (length < scan->length && length < LONGEST_FORMULA &&
           (sought.is_of_question || !starts_rule(scan->text + length)))
        length++;
    const char *text = mended(scan, length);
    if (!text)
        return;
    Source source = source_from_string(NULL, text);
    // A line may end the formula, or only be where it was wrapped.
    const size_t ends[] = {length, strcspn(scan->text, "\n")};
    for (size_t i = 0, longest = SIZE_MAX; i < COUNT_OF(ends) && ends[i] < longest; i++) {
        longest =
            formula_extent(scan->arena->job, &source, (Span){0, (uint32_t)ends[i]}, sought.role);
        if (longest == 0)
            return;
        if (reads_as_sought(scan->arena->job, &source, (Span){0, (uint32_t)longest}, sought))
            scan_offer_with(
                scan, (Offer){longest, with_exponents(scan->arena, text, longest), (uint32_t)i});
    }
}

SCANNER(recurrence_head) {
    if (starts_rule(scan->text))
        scan_offer(scan, head_length(scan->text), NULL);
}

// A function named with its variables, and no value of it.
SCANNER(recurrence_call) {
    size_t length = head_length(scan->text);
    if (length > 0 && strcspn(scan->text, "0123456789") >= length)
        scan_offer(scan, length, NULL);
}

// A function at plain arguments, with or without an equals sign after it.
SCANNER(recurrence_term) {
    size_t length = head_length(scan->text);
    if (length > 0)
        scan_offer(scan, length, NULL);
}

// Matches nothing. Its value is the name of the task's function, if it defines only one.
SCANNER(recurrence_sole) {
    const char *name = NULL;
    for (const char *next = scan->tokens->text; *next; next++) {
        if (!starts_rule(next))
            continue;
        if (name && *name != *next)
            return;
        name = next;
    }
    if (name)
        scan_offer(scan, 0, arena_string(scan->arena, name, 1));
}

SCANNER(recurrence_value) {
    offer_formula(scan, (Sought){FORMULA_AS_NUMBER});
}

SCANNER(recurrence_guard) {
    offer_formula(scan, (Sought){FORMULA_AS_CONDITION});
}

SCANNER(recurrence_asked) {
    offer_formula(scan, (Sought){FORMULA_AS_NUMBER, .is_of_question = true});
}

SCANNER(recurrence_condition) {
    offer_formula(scan, (Sought){FORMULA_AS_CONDITION, .is_of_question = true});
}

FUNCTION(recurrence_low) {
    return arena_string(arguments->arena, arguments->texts[0], strcspn(arguments->texts[0], "."));
}

FUNCTION(recurrence_high) {
    return strstr(arguments->texts[0], "..") + 2;
}

FUNCTION(recurrence_within) {
    const char *range = arguments->texts[1];
    return arena_format(arguments->arena, "%.*s <= %s <= %s", (int)strcspn(range, "."), range,
                        arguments->texts[0], strstr(range, "..") + 2);
}

// The last argument that a comparison lets through.
FUNCTION(recurrence_top) {
    int64_t bound;
    if (*arguments->texts[0] != '<' || !parse_integer(arguments->texts[1], &bound))
        return NULL;
    return arena_format(arguments->arena, "%lld", (long long)bound - !arguments->texts[0][1]);
}

// A value of so many digits, with one more property or none.
FUNCTION(recurrence_digits) {
    const char *const *texts = arguments->texts;
    const char *test =
        arena_format(arguments->arena, "10^(%s - 1) <= %s < 10^%s", texts[1], texts[0], texts[1]);
    return *texts[2] ? arena_format(arguments->arena, "%s and %s %s", test, texts[0], texts[2])
                     : test;
}
