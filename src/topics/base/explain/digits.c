#include "topics/base/explain/digits.h"

#include <stdlib.h>

#include "topics/base/explain/convert.h"
#include "topics/base/explain/words.h"

enum { MOST_SUMMANDS = 24, MOST_STRETCHES = 48, LONGEST_SPELT = 24 };

// factor·base^exponent, where the factor does not end in 0.
typedef struct {
    int64_t factor;
    size_t exponent;
} Summand;

typedef struct {
    Blackboard *board;
    uint32_t base;
    Summand summands[MOST_SUMMANDS];
    size_t count;
    bool has_power;
} Sum;

// A run of one digit.
typedef struct {
    Digit digit;
    size_t length;
} Stretch;

typedef struct {
    Stretch items[MOST_STRETCHES + 1];
    size_t count; // 0 if there are too many
} Stretches;

static bool gather(Sum *sum, const BaseTerm *term, int sign) {
    if (term->kind == TERM_ADD || term->kind == TERM_SUBTRACT)
        return gather(sum, term->operands[0], sign) &&
               gather(sum, term->operands[1], term->kind == TERM_ADD ? sign : -sign);
    mpq_srcptr value = evaluate(&sum->board->outcome->evaluator, term);
    if (!value || !rational_is_whole(value) || mpq_sgn(value) == 0 || sum->count == MOST_SUMMANDS)
        return false;
    mpz_t factor;
    mpz_init_set_ui(factor, sum->base);
    size_t exponent = mpz_remove(factor, mpq_numref(value), factor);
    sum->summands[sum->count++] = (Summand){sign * get_int64(factor), exponent};
    sum->has_power |= term->kind != TERM_NUMBER && exponent > 1;
    bool is_small = mpz_sizeinbase(factor, 2) < 40;
    mpz_clear(factor);
    return is_small;
}

static int by_falling_exponent(const void *first, const void *second) {
    const Summand *one = first, *other = second;
    if (one->exponent != other->exponent)
        return one->exponent > other->exponent ? -1 : 1;
    return (one->factor < other->factor) - (one->factor > other->factor);
}

static const char *show_summands(const Sum *sum, size_t first, size_t end) {
    Text text = {.job = sum->board->job};
    for (size_t i = first; i < end; i++) {
        Summand summand = sum->summands[i];
        long long size = llabs(summand.factor);
        if (summand.factor < 0)
            text_add(&text, "-");
        else if (i > first)
            text_add(&text, "+");
        if (size != 1 || summand.exponent == 0)
            text_format(&text, summand.exponent ? "%lld·" : "%lld", size);
        if (summand.exponent)
            text_add(&text, show_power(sum->board, sum->base, (int64_t)summand.exponent));
    }
    return board_keep(sum->board, &text);
}

static Stretches stretches_of(const Numeral *numeral, size_t zeros) {
    Stretches all = {0};
    for (size_t i = 0; i < numeral->whole + (zeros > 0); i++) {
        Stretch next = i < numeral->whole ? (Stretch){numeral->digits[i], 1} : (Stretch){0, zeros};
        if (all.count > 0 && all.items[all.count - 1].digit == next.digit)
            all.items[all.count - 1].length += next.length;
        else if (all.count == MOST_STRETCHES)
            return (Stretches){0};
        else
            all.items[all.count++] = next;
    }
    return all;
}

// 1 0…0 1…1 000₂ — единица, 25 нулей, 12 единиц, 3 нуля
static const char *show_stretches(Blackboard *board, const Stretches *all, uint32_t base) {
    Job *job = board->job;
    Text picture = {.job = job}, words = {.job = job};
    for (size_t i = 0; i < all->count; i++) {
        size_t length = all->items[i].length;
        const char *digit = show_digit(board, all->items[i].digit);
        text_add(&picture, i > 0 ? " " : "");
        if (length > 3)
            text_format(&picture, "%s…%s", digit, digit);
        else
            text_repeat(&picture, digit, length);
        text_add(&words, i > 0 ? ", " : "");
        if (all->items[i].digit == 0)
            text_format(&words, tr_plural(job, length, "%zu zero", "%zu zeros"), length);
        else if (all->items[i].digit == 1)
            text_format(&words, tr_plural(job, length, "%zu one", "%zu ones"), length);
        else
            text_format(&words, tr_plural(job, length, "%zu digit %s", "%zu digits %s"), length,
                        digit);
    }
    return working_phrase(board->working, "%s%s (%s)", board_keep(board, &picture),
                          working_subscript(board->working, base), board_keep(board, &words));
}

// The digits of the summands first…end-1 alone, down to the lowest one's place. False unless
// their sum is positive.
static bool digits_of_block(const Sum *sum, size_t first, size_t end, Numeral *numeral) {
    mpz_t total, part, factor;
    mpz_inits(total, part, factor, NULL);
    for (size_t i = first; i < end; i++) {
        mpz_ui_pow_ui(part, sum->base, sum->summands[i].exponent - sum->summands[end - 1].exponent);
        big_set(factor, sum->summands[i].factor);
        mpz_addmul(total, part, factor);
    }
    bool is_sound =
        mpz_sgn(total) > 0 && numeral_of_integer(sum->board->job, total, sum->base, numeral);
    mpz_clears(total, part, factor, NULL);
    return is_sound;
}

// A block is as few summands as make a positive number that ends below the next summand's place,
// so no carry or borrow leaves it. Returns how many there are.
static size_t tell_blocks(const Sum *sum) {
    Blackboard *board = sum->board;
    size_t blocks = 0;
    for (size_t end = sum->count, first = end; first-- > 0;) {
        Numeral numeral;
        size_t zeros = sum->summands[end - 1].exponent;
        if (!digits_of_block(sum, first, end, &numeral))
            continue;
        Stretches all = stretches_of(&numeral, zeros);
        bool is_apart = first == 0 || sum->summands[first - 1].exponent >= zeros + numeral.whole;
        numeral_free(board->job, &numeral);
        if (!is_apart || (first == 0 && end == sum->count))
            continue;
        if (all.count > 0)
            working_say(board->working, "%s = %s", show_summands(sum, first, end),
                        show_stretches(board, &all, sum->base));
        end = first;
        blocks++;
    }
    return blocks;
}

static void reason_by_runs(Sum *sum, const BaseTerm *subject, const Stretches *all) {
    Blackboard *board = sum->board;
    Job *job = board->job;
    Working *working = board->working;
    working_say(working, tr(job, "Write each term with a power of %u, the greatest first:"),
                sum->base);
    qsort(sum->summands, sum->count, sizeof(Summand), by_falling_exponent);
    const char *written = show_term(board, subject, AS_WRITTEN),
               *powers = show_summands(sum, 0, sum->count);
    working_stage(working, LINK_NONE, "%s", written);
    if (strcmp(written, powers) != 0)
        working_stage(working, LINK_EQUALS, "%s", powers);
    working_chain(working);
    working_say(
        working,
        tr(job, "In this base %uⁿ is a one and n zeros, and %uⁿ-%uᵏ is n-k %s and k zeros."),
        sum->base, sum->base, sum->base, say_test(board, (DigitTest){TERM_EQUAL, sum->base - 1}));
    if (tell_blocks(sum) > 1)
        working_say(working, "%s",
                    tr(job, "These parts take different places, so adding them carries nothing."));
    working_say(working, tr(job, "The whole number: %s."), show_stretches(board, all, sum->base));
}

static void tell_tally(Blackboard *board, const BaseTerm *function, const Stretches *all) {
    Text terms = {.job = board->job};
    for (size_t i = 0; i < all->count; i++) {
        Stretch stretch = all->items[i];
        uint32_t score = digit_score(function, stretch.digit);
        if (score > 0 && terms.length > 0)
            text_add(&terms, "+");
        if (score > 1 && stretch.length > 1)
            text_format(&terms, "%u·%zu", score, stretch.length);
        else if (score > 0)
            text_format(&terms, "%zu", score * stretch.length);
    }
    const char *phrase = board_keep(board, &terms),
               *total = board_value(board, evaluate(&board->outcome->evaluator, function));
    working_stage(board->working, LINK_NONE, "%s",
                  board_capital(board, say_measure(board, function)));
    bool shows_terms = *phrase && strcmp(phrase, total) != 0;
    if (shows_terms)
        working_stage(board->working, LINK_COLON, "%s", phrase);
    working_stage(board->working, shows_terms ? LINK_EQUALS : LINK_COLON, "%s", total);
    working_chain(board->working);
}

// The digits in rising order, each with how often it comes; none if there are too many kinds.
static Stretches count_digits(const Numeral *numeral) {
    Stretches counts = {0};
    for (size_t i = 0; i < numeral->whole; i++) {
        size_t at = 0;
        while (at < counts.count && counts.items[at].digit < numeral->digits[i])
            at++;
        if (at == counts.count || counts.items[at].digit != numeral->digits[i]) {
            if (counts.count == MOST_STRETCHES)
                return (Stretches){0};
            memmove(counts.items + at + 1, counts.items + at,
                    (counts.count - at) * sizeof(Stretch));
            counts.count++;
            counts.items[at] = (Stretch){numeral->digits[i], 0};
        }
        counts.items[at].length++;
    }
    return counts;
}

static void tell_counts(Blackboard *board, const Stretches *counts) {
    Job *job = board->job;
    if (counts->count > 0)
        working_table(
            board->working,
            (Column[]){{tr(job, "digit"), ALIGN_RIGHT}, {tr(job, "how many"), ALIGN_RIGHT}}, 2);
    for (size_t i = 0; i < counts->count; i++)
        working_row(board->working, (const char *[]){show_digit(board, counts->items[i].digit),
                                                     working_phrase(board->working, "%zu",
                                                                    counts->items[i].length)});
}

static void tell_measure(Blackboard *board, const BaseTerm *function) {
    mpq_srcptr value = evaluate(&board->outcome->evaluator, function);
    working_say(board->working, "%s: %s.", board_capital(board, say_measure(board, function)),
                value ? board_value(board, value) : "?");
}

static void convert_outright(Blackboard *board, const BaseTerm *subject, mpq_srcptr value,
                             const Numeral *numeral) {
    const BaseTerm *number = term_lone_number(subject);
    if (number && number->varies)
        number = NULL;
    if (!number) {
        explain_numbers(board, subject);
        stage_reduction(board, subject, AS_WRITTEN);
        working_chain(board->working);
    }
    bool is_there = number && number->literal.numeral.base == numeral->base;
    if (numeral->whole <= SHOWN_LINES && !is_there)
        explain_conversion(board, number ? &number->literal.numeral : NULL, value, numeral);
    working_say(board->working, tr(board->job, "We get %s."), show_numeral(board, numeral));
}

void explain_digits(Blackboard *board, const BaseTerm *function) {
    Evaluator *evaluator = &board->outcome->evaluator;
    const BaseTerm *subject = function->operands[0];
    mpq_srcptr value = evaluate(evaluator, subject),
               base = evaluate(evaluator, function->operands[1]);
    Numeral numeral;
    if (!value || !base ||
        !numeral_of(board->job, value, (uint32_t)mpz_get_ui(mpq_numref(base)), &numeral))
        return;
    Sum sum = {board, numeral.base};
    Stretches all = stretches_of(&numeral, 0);
    bool by_runs = all.count > 0 && mpq_sgn(value) > 0 && gather(&sum, subject, 1) && sum.has_power;
    if (by_runs)
        reason_by_runs(&sum, subject, &all);
    else
        convert_outright(board, subject, value, &numeral);
    if (function->kind == TERM_DISTINCT || function->kind == TERM_MOST_OFTEN ||
        (function->kind < TERM_DISTINCT && !by_runs && numeral.whole > LONGEST_SPELT)) {
        all = count_digits(&numeral);
        tell_counts(board, &all);
    }
    if (!by_runs && numeral.whole <= LONGEST_SPELT) {
        all.count = numeral.whole;
        for (size_t i = 0; i < numeral.whole; i++)
            all.items[i] = (Stretch){numeral.digits[i], 1};
    }
    if (function->kind == TERM_LENGTH && !by_runs)
        all.count = 0;
    if (function->kind < TERM_DISTINCT)
        tell_tally(board, function, &all);
    else if (function->kind != TERM_ENDING || function != board->task->root)
        tell_measure(board, function);
    numeral_free(board->job, &numeral);
}

const char *show_runs(Blackboard *board, const Numeral *numeral) {
    Stretches all = stretches_of(numeral, 0);
    if (numeral->whole <= LONGEST_SPELT || all.count == 0)
        return show_numeral(board, numeral);
    return show_stretches(board, &all, numeral->base);
}
