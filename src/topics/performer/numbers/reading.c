// Reads a hunt's slots.
#include "topics/performer/numbers/hunt.h"
#include "topics/performer/script.h"

static const Quantity QUANTITIES[] = {
    {"n"},
    {"d"},
    {"place", 0, TRANSLATABLE("its place among those found"),
     TRANSLATABLE("of its place among those found"), "found"},
    {"fits", 1},
    {"count", 1},
    {"sum", 1},
    {"product", 1},
    {"mean", 1},
    {"min", 1},
    {"max", 1},
    {"nth", 2},
    {"factors", 1},
    {"list", 1},
    {0},
};

// Whether it says that d is not `end`, which is the least or the greatest that d can be.
static bool excludes(const Hunt *hunt, const Formula *condition, bool is_least) {
    if (!formula_is_comparison(condition))
        return false;
    bool is_left = formula_is_term(condition->operands[0], hunt->divisor);
    const Formula *end = condition->operands[is_left];
    bool is_end =
        is_least ? formula_is_integer(end) && end->value == 1 : formula_is_term(end, hunt->number);
    if (!formula_is_term(condition->operands[!is_left], hunt->divisor) || !is_end)
        return false;
    return condition->kind == FORMULA_UNEQUAL ||
           condition->kind == (is_least == is_left ? FORMULA_GREATER : FORMULA_LESS);
}

static void add_to_filter(Hunt *hunt, const Formula *condition, DivisorFilter *filter) {
    bool is_of_divisor = condition->count == 1 &&
                         formula_is_term(condition->operands[0], hunt->divisor) &&
                         filter->kind == ANY_DIVISOR;
    if (condition->kind == FORMULA_AND) {
        for (size_t i = 0; i < condition->count; i++)
            add_to_filter(hunt, condition->operands[i], filter);
    } else if (is_of_divisor && condition->kind >= FORMULA_EVEN &&
               condition->kind <= FORMULA_PRIME) {
        static const DivisorClass CLASSES[] = {EVEN_DIVISOR, ODD_DIVISOR, PRIME_DIVISOR};
        filter->kind = CLASSES[condition->kind - FORMULA_EVEN];
    } else if (excludes(hunt, condition, true)) {
        filter->omits_one = true;
    } else if (excludes(hunt, condition, false)) {
        filter->omits_itself = true;
    } else if (!formula_is_term(condition, hunt->divisor)) {
        filter->rest = filter->rest
                           ? formula_binary(&hunt->arena, FORMULA_AND, filter->rest, condition)
                           : condition;
    }
}

// Whether the formula has a term of a quantity from `least` to `most`, if only inside `fits`.
static bool mentions(const Hunt *hunt, const Formula *formula, int least, int most) {
    for (size_t i = 0; formula && i < hunt->terms.count; i++) {
        const Term *term = &hunt->terms.items[i];
        if (!formula_uses(formula, i))
            continue;
        if ((term->quantity >= least && term->quantity <= most) ||
            (term->quantity == HUNT_FITS && mentions(hunt, term->arguments[0], least, most)))
            return true;
    }
    return false;
}

static bool check_formula(const Hunt *hunt, const Formula *formula, bool is_column) {
    Job *job = hunt->arena.job;
    if (mentions(hunt, formula, HUNT_DIVISOR, HUNT_DIVISOR))
        return fail(job, STATUS_BAD_INPUT,
                    tr(job, "d may stand only inside a function of divisors, as in count(d > 1)"));
    bool has_list = mentions(hunt, formula, DIVISOR_LIST, DIVISOR_LIST);
    bool has_place = mentions(hunt, formula, HUNT_PLACE, HUNT_PLACE);
    bool is_listed_whole = is_column && has_list && hunt_lists(hunt, formula);
    if ((has_list && !is_listed_whole) || (has_place && !is_column))
        return fail(job, STATUS_BAD_INPUT, tr(job, "list and place can only be shown"));
    return true;
}

static bool read_filters(Job *job, Hunt *hunt) {
    for (size_t i = 0; i < hunt->terms.count; i++) {
        const Term *term = &hunt->terms.items[i];
        if (term->quantity == HUNT_FITS && hunt->mask.count == 0)
            return fail(job, STATUS_BAD_INPUT, tr(job, "fits needs a mask"));
        if (term->quantity < DIVISOR_COUNT || term_is_letter(&hunt->terms, i))
            continue;
        bool is_ranked = term->quantity == DIVISOR_NTH;
        const Formula *filter = term->arguments[is_ranked];
        if (mentions(hunt, filter, DIVISOR_COUNT, MOST_TERMS) ||
            (is_ranked && formula_first(term->arguments[0], FORMULA_VARIABLE)))
            return fail(job, STATUS_UNSUPPORTED,
                        tr(job, "a function of divisors inside another is not supported"));
        add_to_filter(hunt, filter, &hunt->filters[i]);
    }
    for (size_t i = 0; i < hunt->inquiry.parts.count; i++)
        check_formula(hunt, hunt->inquiry.parts.items[i], false);
    return !job_failed(job);
}

// definition = letter "=" formula
static bool read_definition(Job *job, Hunt *hunt, const char *text) {
    PerformerScript script = script_on(&hunt->arena, source_from_string(NULL, text));
    uint32_t letter = script_peek(&script);
    if (letter < 'A' || letter > 'Z' || letter == 'N' || letter == 'D')
        return script_expected(&script, tr(job, "a capital Latin letter other than N and D"));
    script.next++;
    if (!script_require(&script, "=", "="))
        return false;
    const Formula *formula = terms_parse(&hunt->terms, script.next, FORMULA_AS_NUMBER);
    if (!formula)
        return false;
    size_t known = hunt->terms.count;
    size_t term = terms_add_letter(&hunt->terms, arena_format(&hunt->arena, "%c", (char)letter));
    if (term < known)
        return fail(job, STATUS_BAD_INPUT, tr(job, "%c is defined twice"), (char)letter);
    if (term == NO_TERM || !check_formula(hunt, formula, false))
        return false;
    hunt->definitions[term] = formula;
    return true;
}

// powers = (integer "^" ("even" | "odd" | "any"))+
static bool read_powers(Job *job, Hunt *hunt, Source source) {
    PerformerScript script = script_on(&hunt->arena, source);
    while (script_peek(&script)) {
        PowerRule rule;
        if (hunt->power_count == MOST_POWERS || !script_integer(&script, &rule.prime) ||
            rule.prime < 2 || !script_take(&script, "^") || !script_sees(&script, "even|odd|any"))
            return script_expected(
                &script, tr(job, "one of up to four powers, such as 2^even, 3^odd or 5^any"));
        rule.parity = script_sees(&script, "any") ? -1 : script_sees(&script, "odd");
        script_take(&script, "even|odd|any");
        hunt->powers[hunt->power_count++] = rule;
    }
    return true;
}

static bool read_mask(const Given *given, Hunt *hunt) {
    hunt->mask.base = (int)given_number(given, "radix", 10);
    FOR_EACH_VALUE(value, given, "sign") {
        if (!mask_define(&hunt->arena, &hunt->mask, value->text))
            return false;
    }
    if (!given_has(given, "mask"))
        return true;
    return mask_read(&hunt->arena, &hunt->mask, given_text(given, "mask", ""));
}

static bool read_questions(Job *job, const Given *given, Hunt *hunt) {
    if (given_count(given, "show") > MOST_COLUMNS || given_count(given, "find") > MOST_COLUMNS)
        return fail(job, STATUS_LIMIT, tr(job, "the answer has more columns than the limit of %d"),
                    MOST_COLUMNS);
    if (given_has(given, "show") && given_has(given, "find"))
        return fail(job, STATUS_BAD_INPUT, tr(job, "these options ask different questions"));
    FOR_EACH_VALUE(value, given, "show") {
        const Formula *column = terms_parse(&hunt->terms, value->text, FORMULA_AS_NUMBER);
        if (!column || !check_formula(hunt, column, true))
            return false;
        hunt->columns[hunt->column_count++] = column;
    }
    FOR_EACH_VALUE(value, given, "find") {
        Inquiry *summary = &hunt->summaries[hunt->summary_count];
        *summary = (Inquiry){&hunt->terms};
        hunt->tallies[hunt->summary_count++].inquiry = summary;
        if (!inquiry_read_find(summary, value->text) ||
            !check_formula(hunt, summary->value, false) ||
            !check_formula(hunt, summary->rank, false))
            return false;
    }
    if (hunt->column_count == 0)
        hunt->columns[hunt->column_count++] = formula_variable(&hunt->arena, "n", hunt->number);
    return !job_failed(job);
}

bool hunt_read(Job *job, const Given *given, Hunt *hunt) {
    *hunt = (Hunt){.arena = {.job = job},
                   .wanted = given_number(given, "first", 0),
                   .descends = given_has(given, "downwards")};
    hunt->order = given_choice(given, "order", hunt->descends ? ORDER_FALLING : ORDER_RISING);
    if (!terms_open(&hunt->terms, &hunt->arena, QUANTITIES))
        return false;
    hunt->terms.describe = hunt_describe;
    hunt->number = terms_require(&hunt->terms, HUNT_NUMBER);
    hunt->divisor = terms_require(&hunt->terms, HUNT_DIVISOR);
    FOR_EACH_VALUE(value, given, "let") {
        if (!read_definition(job, hunt, value->text))
            return false;
    }
    if (!read_mask(given, hunt))
        return false;
    if (!read_powers(job, hunt, given_source(given, "powers")))
        return false;
    if (!inquiry_read_conditions(&hunt->inquiry, &hunt->terms, given))
        return false;
    if (!read_questions(job, given, hunt))
        return false;
    return read_filters(job, hunt);
}
