// ЕГЭ 25: the form and its working.
#include <stdlib.h>

#include "core/limits.h"
#include "math/formula/print.h"
#include "topics/performer/numbers/hunt.h"
#include "topics/performer/performer.h"

enum { MOST_ROWS = 20 };

static void consider_catch(Hunt *hunt, const Catch *catch) {
    size_t place = terms_find(&hunt->terms, HUNT_PLACE);
    hunt_consider(hunt, catch->number);
    if (place != NO_TERM)
        hunt->terms.values[place] = catch->place;
}

// Leaves the column's one value, or its list, in `chosen`.
static void compute_column(Hunt *hunt, const Formula *column) {
    if (hunt_lists(hunt, column)) {
        hunt_choose_divisors(hunt, column->index);
        return;
    }
    int64_t value = hunt_value(hunt, column);
    if (hunt->is_saturated)
        fail_past_64_bits(hunt->arena.job);
    hunt->chosen.count = 0;
    (void)LIST_PUSH(hunt->arena.job, &hunt->chosen, value);
}

static int by_key(const void *left, const void *right) {
    const Catch *one = left, *other = right;
    if (one->key != other->key)
        return compare_integers(&one->key, &other->key);
    return compare_integers(&one->number, &other->number);
}

static void answer_rows(Hunt *hunt, Answer *answer) {
    for (size_t i = 0; i < hunt->catches.count; i++) {
        Catch *catch = &hunt->catches.items[i];
        consider_catch(hunt, catch);
        catch->key = hunt->order == ORDER_FALLING ? -catch->number : 0;
        if (hunt->order == ORDER_BY_LAST)
            catch->key = hunt_value(hunt, hunt->columns[hunt->column_count - 1]);
    }
    qsort(hunt->catches.items, hunt->catches.count, sizeof(Catch), by_key);
    for (size_t i = 0; i < hunt->catches.count; i++) {
        consider_catch(hunt, &hunt->catches.items[i]);
        for (int column = 0; column < hunt->column_count; column++) {
            compute_column(hunt, hunt->columns[column]);
            for (size_t j = 0; j < hunt->chosen.count; j++)
                answer_integer(answer, hunt->chosen.items[j]);
        }
        answer_end_line(answer);
    }
}

static void say_walk(const Hunt *hunt, Working *working) {
    Job *job = working->job;
    long long step = hunt->step;
    if (hunt->walk == WALK_POWERS)
        working_say(
            working,
            tr(job,
               "There are few such products of powers, so we go through the exponents, not through the numbers."));
    else if (hunt->walk == WALK_SQUARES)
        working_say(
            working,
            tr(job,
               "Divisors come in pairs d and n/d, and only a square root has no other in its pair. With 1 and n, the number of divisors here is odd, so n is a square: we try only squares."));
    else if (hunt->walk == WALK_ODD_SQUARES)
        working_say(
            working,
            tr(job,
               "Write n = 2ᵏ·m with an odd m. The odd divisors of n are those of m, and the even ones are k times as many. Their number can be odd only if m is a square, so we try only squares and doubled squares."));
    else if (hunt->walk == WALK_MASK && step > 1)
        working_say(
            working,
            tr(job,
               "We need not try every number: one can go through the multiples of %lld and test the mask, or fill the mask in and test the division. For each length we take the shorter way."),
            step);
    else if (hunt->walk == WALK_MASK)
        working_say(working,
                    tr(job, "We go through the numbers that fit the mask, shortest first."));
    else if (step > 1)
        working_say(working, tr(job, "We go through the multiples of %lld in order."), step);
    else
        working_say(working, tr(job, "We go through the numbers in order, from %lld."),
                    (long long)(hunt->descends ? hunt->range.high : hunt->range.low));
}

static bool needs_divisors(const Hunt *hunt) {
    for (size_t i = 0; i < hunt->terms.count; i++) {
        if (hunt->terms.items[i].quantity >= DIVISOR_COUNT)
            return true;
    }
    return false;
}

static const char *spell_factors(Hunt *hunt, Working *working) {
    const char *product = "";
    hunt_factor(hunt);
    for (int i = 0; i < hunt->factor_count; i++) {
        PrimePower factor = hunt->factors[i];
        product = list_more(
            &working->scratch, product, "·",
            working_phrase(working, "%lld%s", (long long)factor.prime,
                           factor.times > 1 ? working_superscript(working, factor.times) : ""));
    }
    return product;
}

typedef struct {
    Hunt *hunt;
    Working *working;
} Substitution;

static const char *put_value(void *context, const Formula *node) {
    const Substitution *substitution = context;
    if (node->kind != FORMULA_VARIABLE)
        return NULL;
    return spell_integer(&substitution->working->scratch,
                         substitution->hunt->terms.values[node->index]);
}

// A defined letter is shown with its parts: 2 + 10 = 12.
static const char *spell_cell(Hunt *hunt, const Formula *column, Working *working) {
    const char *cell = "";
    compute_column(hunt, column);
    for (size_t i = 0; i < hunt->chosen.count; i++)
        cell = list_more(&working->scratch, cell, " ",
                         spell_integer(&working->scratch, hunt->chosen.items[i]));
    const Formula *definition =
        column->kind == FORMULA_VARIABLE ? hunt->definitions[column->index] : NULL;
    if (!definition || definition->count == 0 || hunt->lacks_divisor)
        return cell;
    Text parts = {.job = working->job};
    formula_print(&parts, definition,
                  &(Printing){PRINT_SIGNS, put_value, &(Substitution){hunt, working}});
    cell = working_phrase(working, "%s = %s", text_string(&parts), cell);
    text_free(&parts);
    return cell;
}

static void show_catches(Hunt *hunt, bool unfolds, Working *working) {
    Job *job = working->job;
    bool shows_factors = needs_divisors(hunt);
    Column columns[MOST_COLUMNS + 2] = {{"n", ALIGN_RIGHT}, {tr(job, "prime factors")}};
    const Formula *shown[MOST_COLUMNS];
    size_t first = 1 + shows_factors, count = 0;
    for (int i = 0; i < hunt->column_count; i++) {
        if (formula_is_term(hunt->columns[i], hunt->number))
            continue;
        shown[count] = hunt->columns[i];
        columns[first + count++] =
            (Column){terms_spell(&hunt->terms, hunt->columns[i], VOICE_SUBJECT), ALIGN_RIGHT};
    }
    working_table(working, columns, first + count);
    for (size_t row = 0; row < hunt->catches.count; row++) {
        if (row == MOST_ROWS && !unfolds) {
            working_fold(working, tr(job, "rows left out: %zu; --all shows them"),
                         hunt->catches.count - row);
            break;
        }
        consider_catch(hunt, &hunt->catches.items[row]);
        const char *cells[MOST_COLUMNS + 2] = {
            spell_integer(&working->scratch, hunt->catches.items[row].number),
            shows_factors ? spell_factors(hunt, working) : NULL};
        for (size_t i = 0; i < count; i++)
            cells[first + i] = spell_cell(hunt, shown[i], working);
        working_row(working, cells);
    }
}

static void explain(Hunt *hunt, bool unfolds, Working *working) {
    Job *job = working->job;
    say_walk(hunt, working);
    if (needs_divisors(hunt))
        working_say(working,
                    tr(job, "To find the divisors of n, it is enough to try those up to √n."));
    working_say(working,
                tr(job, "Numbers tested against all the conditions: %lld. Numbers that fit: %zu."),
                (long long)hunt->tested, hunt->catches.count);
    if (hunt->catches.count == 0)
        return;
    show_catches(hunt, unfolds, working);
    hunt_show_python(hunt, working);
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Hunt *hunt = job_alloc(job, sizeof *hunt);
    if (!hunt || !hunt_read(job, given, hunt) || !hunt_search(hunt))
        return false;
    hunt->spent = 0;
    for (int i = 0; i < hunt->summary_count; i++) {
        int64_t result;
        if (!tally_result(&hunt->tallies[i], &result))
            return false;
        answer_integer(answer, result);
    }
    if (hunt->summary_count == 0) {
        if (hunt->catches.count == 0)
            return fail(job, STATUS_WRONG, tr(job, "no number meets the conditions"));
        answer_rows(hunt, answer);
    }
    if (working && !job_failed(job))
        explain(hunt, given->unfolds, working);
    return !job_failed(job);
}

static const char *const ORDERS[] = {"rising", "falling", "by-last", NULL};

static const Slot SLOTS[] = {
    {"mask", OPTION_TEXT, "MASK",
     TRANSLATABLE("n must fit this mask, in which ? is a digit and * any digits")},
    {"sign", OPTION_TEXT, "RULE",
     TRANSLATABLE("what a sign of the mask stands for: ? odd, * even run"), .repeats = true},
    {"radix", OPTION_NUMBER, "B", TRANSLATABLE("the base in which numbers are written"), .least = 2,
     .most = 16},
    {"powers", OPTION_TEXT, "POWERS",
     TRANSLATABLE("n must be a product of such powers: 2^even 3^odd")},
    {"let", OPTION_TEXT, "'M = …'",
     TRANSLATABLE("names a quantity, such as M = min(d > 1) + max(d < n)"), .repeats = true},
    {"where", OPTION_TEXT, "CONDITION", TRANSLATABLE("a condition that must hold"), .repeats = true,
     .required = true},
    {"first", OPTION_NUMBER, "N", TRANSLATABLE("stop after so many numbers"), .least = 1,
     .most = LIMIT_PERFORMER_ROWS},
    {"downwards", OPTION_FLAG, NULL, TRANSLATABLE("search from the greatest number")},
    {"show", OPTION_TEXT, "FORMULA", TRANSLATABLE("the answer's next column; n alone if not given"),
     .repeats = true},
    {"order", OPTION_CHOICE, "ORDER",
     TRANSLATABLE("the order of the answer's rows; as they are found if not given"),
     .choices = ORDERS},
    {"find", OPTION_TEXT, "WHAT",
     TRANSLATABLE("what is asked: a formula, perhaps after min, max, count or total"),
     .repeats = true},
    {0},
};

const Form NUMBER_SEARCH_FORM = {
    .name = "number-search",
    .title = TRANSLATABLE("Numbers by a mask or by their divisors"),
    .exams = "ege25",
    .method = TRANSLATABLE(
        "Write a loop over as few numbers as you can: step by the divisor that is asked for, and look for a number's divisors only up to its square root, taking d and n/d together."),
    .slots = SLOTS,
    .state = hunt_state,
    .solve = solve,
};
