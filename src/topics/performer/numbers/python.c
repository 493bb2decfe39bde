// A hunt as a program in Python. Each choice of divisors is a list of its own: a, b, c.
#include "math/formula/print.h"
#include "topics/performer/numbers/hunt.h"

enum { MOST_PASSES = 10000000 };

static const Formula *filter_of(const Hunt *hunt, size_t term) {
    return hunt->terms.items[term].arguments[hunt->terms.items[term].quantity == DIVISOR_NTH];
}

static bool is_of_divisors(const Hunt *hunt, size_t term) {
    return hunt->terms.items[term].quantity >= DIVISOR_COUNT && !term_is_letter(&hunt->terms, term);
}

// The first term that is about the same list.
static size_t list_owner(const Hunt *hunt, size_t term) {
    bool repeats = hunt->terms.items[term].quantity == DIVISOR_FACTORS;
    size_t owner = 0;
    while (!is_of_divisors(hunt, owner) ||
           (hunt->terms.items[owner].quantity == DIVISOR_FACTORS) != repeats ||
           !formula_same(filter_of(hunt, owner), filter_of(hunt, term)))
        owner++;
    return owner;
}

static const char *list_name(const Hunt *hunt, size_t term) {
    int earlier = 0;
    for (size_t i = 0; i < list_owner(hunt, term); i++)
        earlier += is_of_divisors(hunt, i) && list_owner(hunt, i) == i;
    return arena_format(hunt->terms.arena, earlier < 3 ? "%c" : "c%d",
                        earlier < 3 ? 'a' + earlier : earlier);
}

const char *hunt_describe_python(const Hunt *hunt, size_t index) {
    static const char *const FORMATS[] = {"len(%s)",
                                          "sum(%s)",
                                          "(prod(%s) if %s else 0)",
                                          "(sum(%s) // max(len(%s), 1))",
                                          "min(%s, default=0)",
                                          "max(%s, default=0)",
                                          NULL,
                                          "len(%s)",
                                          "*%s"};
    Arena *arena = hunt->terms.arena;
    const Term *term = &hunt->terms.items[index];
    if (term->quantity == HUNT_FITS)
        return arena_format(arena, "fnmatch(str(%s), '%s')",
                            terms_spell(&hunt->terms, term->arguments[0], VOICE_PYTHON),
                            mask_python(arena, &hunt->mask));
    const char *name = list_name(hunt, index);
    if (term->quantity != DIVISOR_NTH)
        return arena_format(arena, FORMATS[term->quantity - DIVISOR_COUNT], name, name);
    long long place = terms_value(&hunt->terms, term->arguments[0]);
    return arena_format(arena, "(%s[%lld] if len(%s) >= %lld else 0)", name, place - (place > 0),
                        name, place < 0 ? -place : place);
}

// A column's quotient is known to be whole.
static const Formula *with_whole_quotient(Hunt *hunt, const Formula *column) {
    return column->kind == FORMULA_DIVIDE
               ? formula_of(&hunt->arena, FORMULA_QUOTIENT, column->operands, 2)
               : column;
}

static bool suits_python(Hunt *hunt) {
    bool suits = hunt->summary_count == 0 && hunt->walk != WALK_POWERS &&
                 inquiry_fits_python(&hunt->inquiry) &&
                 hunt->order == (hunt->descends ? ORDER_FALLING : ORDER_RISING) &&
                 mask_python(&hunt->arena, &hunt->mask);
    for (size_t i = 0; i < hunt->terms.count; i++)
        suits &= formula_is_exact_in_python(hunt->terms.items[i].arguments[0]) &&
                 formula_is_exact_in_python(hunt->terms.items[i].arguments[1]) &&
                 formula_is_exact_in_python(hunt->definitions[i]);
    for (int i = 0; i < hunt->column_count; i++)
        suits &= formula_is_exact_in_python(with_whole_quotient(hunt, hunt->columns[i]));
    int64_t last = hunt->catches.items[hunt->catches.count - 1].number;
    int64_t span = hunt->descends ? hunt->range.high - last : last - hunt->range.low;
    if ((int64_t)hunt->catches.count != hunt->wanted)
        span = hunt->range.high - hunt->range.low;
    if (hunt->walk >= WALK_SQUARES)
        return suits && hunt->range.high < INT64_MAX && !hunt->descends;
    return suits && span / hunt->step <= MOST_PASSES;
}

static void add_loop(const Hunt *hunt, Text *text) {
    long long low = hunt->range.low, high = hunt->range.high, step = hunt->step;
    if (hunt->walk == WALK_SQUARES)
        text_format(text, "for n in [x * x for x in range(isqrt(%lld), isqrt(%lld) + 1)]:\n", low,
                    high);
    else if (hunt->walk == WALK_ODD_SQUARES)
        text_format(
            text,
            "for n in sorted(k * x * x for k in (1, 2) for x in range(isqrt(%lld // k), isqrt(%lld // k) + 1)):\n",
            low, high);
    else if (hunt->descends)
        text_format(text, "for n in range(%lld, %lld, -%lld):\n", high / step * step, low - 1,
                    step);
    else
        text_format(text, "for n in range(%lld, %s%s):\n", (low + step - 1) / step * step,
                    high == INT64_MAX ? "10 ** 16" : spell_integer(hunt->terms.arena, high + 1),
                    step > 1 ? arena_format(hunt->terms.arena, ", %lld", step) : "");
}

static void add_list(const Hunt *hunt, size_t term, Text *text) {
    static const char *const CLASSES[] = {"", "d % 2 == 1", "d % 2 == 0", ""};
    Arena *arena = hunt->terms.arena;
    const DivisorFilter *filter = &hunt->filters[term];
    const char *test = CLASSES[filter->kind],
               *source = filter->kind == PRIME_DIVISOR ? "sorted(set(factors(n)))" : "divisors(n)";
    if (hunt->terms.items[term].quantity == DIVISOR_FACTORS)
        source = "factors(n)";
    if (filter->omits_one || filter->omits_itself)
        test = list_more(arena, test, " and ",
                         arena_format(arena, "%sd%s", filter->omits_one ? "1 < " : "",
                                      filter->omits_itself ? " < n" : ""));
    if (filter->rest)
        test =
            list_more(arena, test, " and ",
                      arena_format(arena, *test && filter->rest->kind > FORMULA_AND ? "(%s)" : "%s",
                                   terms_spell(&hunt->terms, filter->rest, VOICE_PYTHON)));
    if (*test)
        source = arena_format(arena, "[d for d in %s if %s]", source, test);
    text_format(text, "    %s = %s\n", list_name(hunt, term), source);
}

static void add_definition(const Hunt *hunt, size_t letter, Text *text) {
    Arena *arena = hunt->terms.arena;
    const char *guard = "";
    for (size_t i = 0; i < letter; i++) {
        const Term *term = &hunt->terms.items[i];
        if (term->quantity < DIVISOR_LEAST || term->quantity > DIVISOR_NTH ||
            !formula_uses(hunt->definitions[letter], i))
            continue;
        const char *test =
            term->quantity == DIVISOR_NTH ? hunt_describe_python(hunt, i) : list_name(hunt, i);
        if (strcmp(guard, test) != 0)
            guard = list_more(arena, guard, " and ", test);
    }
    text_format(text, *guard ? "    %s = %s if %s else 0\n" : "    %s = %s\n",
                hunt->terms.items[letter].name,
                terms_spell(&hunt->terms, hunt->definitions[letter], VOICE_PYTHON), guard);
}

static void add_body(Hunt *hunt, Text *text) {
    Arena *arena = &hunt->arena;
    bool counts = hunt->wanted > 0 || terms_find(&hunt->terms, HUNT_PLACE) != NO_TERM;
    text_add(text, counts ? "found = 0\n" : "");
    add_loop(hunt, text);
    if (hunt_masks_number(hunt))
        text_format(text, "    if not fnmatch(str(n), '%s'):\n        continue\n",
                    mask_python(arena, &hunt->mask));
    for (size_t i = 0; i < hunt->terms.count; i++) {
        if (hunt->definitions[i])
            add_definition(hunt, i, text);
        else if (is_of_divisors(hunt, i) && list_owner(hunt, i) == i)
            add_list(hunt, i, text);
    }
    // The loop keeps to the range by itself, unless it goes by squares.
    const char *test = "", *columns = "";
    for (size_t i = 0; i < hunt->inquiry.parts.count; i++) {
        const Formula *part = hunt->inquiry.parts.items[i];
        if (hunt->walk >= WALK_SQUARES ||
            !condition_narrows(&hunt->terms, part, hunt->number, &(IntegerRange){0}))
            test = list_more(arena, test, " and ",
                             arena_format(arena, part->kind > FORMULA_AND ? "(%s)" : "%s",
                                          terms_spell(&hunt->terms, part, VOICE_PYTHON)));
    }
    for (int i = 0; i < hunt->column_count; i++)
        columns = list_more(
            arena, columns, ", ",
            terms_spell(&hunt->terms, with_whole_quotient(hunt, hunt->columns[i]), VOICE_PYTHON));
    text_format(text, "    if %s:\n%s        print(%s)\n", *test ? test : "True",
                counts ? "        found += 1\n" : "", columns);
    if (hunt->wanted > 0)
        text_format(text, "        if found == %lld:\n            break\n",
                    (long long)hunt->wanted);
}

void hunt_show_python(Hunt *hunt, Working *working) {
    if (!suits_python(hunt))
        return;
    Text program = {.job = working->job}, body = {.job = working->job};
    add_body(hunt, &body);
    if (strstr(text_string(&body), "divisors("))
        text_add(&program,
                 "def divisors(n):\n    small = [d for d in range(1, isqrt(n) + 1) if n % d == 0]\n"
                 "    return sorted(set(small + [n // d for d in small]))\n\n");
    if (strstr(text_string(&body), "factors("))
        text_add(&program,
                 "def factors(n):\n    for d in range(2, isqrt(n) + 1):\n        if n % d == 0:\n"
                 "            return [d] + factors(n // d)\n    return [n] if n > 1 else []\n\n");
    text_add(&program, text_string(&body));
    text_free(&body);
    show_python(working, &program);
}
