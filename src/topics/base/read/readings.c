#include "topics/base/read/readings.h"

#include <string.h>

#include "topics/base/read/literal.h"
#include "topics/base/read/unknowns.h"
#include "working/phrase.h"

enum {
    QUOTED_DIGITS = 40,
    MAX_READINGS = 4,
    DIGIT_B = 11,
    DIGIT_E = 14,
    DIGIT_H = 17,
    DIGIT_O = 24
};

typedef struct {
    Literal items[MAX_READINGS];
    size_t count;
} Readings;

static Digit largest_digit(const Numeral *numeral) {
    Digit largest = 0;
    for (size_t i = 0, count = numeral_length(numeral); i < count; i++)
        if (numeral->digits[i] > largest && numeral->digits[i] < UNKNOWN_DIGIT)
            largest = numeral->digits[i];
    return largest;
}

// The literal in `base`, without its last `dropped` digits. Its base is 0 if that cannot be.
static Literal reading_in(Literal literal, uint32_t base, size_t dropped) {
    Numeral *numeral = &literal.numeral;
    size_t *part = &numeral->whole; // the last that it has
    if (numeral->period)
        part = &numeral->period;
    else if (numeral->fraction)
        part = &numeral->fraction;
    bool whole_period = part == &numeral->period && dropped == *part;
    numeral->base = 0;
    if (dropped < *part || whole_period) {
        *part -= dropped;
        numeral->base = largest_digit(numeral) < base ? base : 0;
    }
    return literal;
}

static void offer(Readings *readings, Literal literal) {
    if (literal.numeral.base >= 2 && readings->count < MAX_READINGS)
        readings->items[readings->count++] = literal;
}

// The decimal number that the last `count` digits spell, or 0.
static uint32_t tail_number(const Numeral *numeral, size_t count) {
    size_t length = numeral_length(numeral);
    uint32_t number = 0;
    if (count >= length || count > 7 || numeral->digits[length - count] == 0)
        return 0;
    for (size_t i = length - count; i < length; i++) {
        if (numeral->digits[i] > 9)
            return 0;
        number = number * 10 + numeral->digits[i];
    }
    return number;
}

static Literal without_subscript(Literal literal, uint32_t base) {
    size_t count = base < 10 ? 1 : 2;
    bool ends_so = literal.numeral.period == 0 && tail_number(&literal.numeral, count) == base;
    return reading_in(literal, ends_so ? base : 0, count);
}

static void offer_subscripts(Readings *readings, Literal literal, bool any_base) {
    static const uint32_t LIKELY_BASES[] = {2, 8, 16};
    size_t before = readings->count;
    for (size_t i = 0; i < COUNT_OF(LIKELY_BASES); i++)
        offer(readings, without_subscript(literal, LIKELY_BASES[i]));
    if (readings->count > before || !any_base)
        return;
    for (uint32_t base = 3; base <= LETTER_BASES; base++)
        offer(readings, without_subscript(literal, base));
}

static const char *spelt(BaseTask *task, const Literal *literal, bool typed) {
    Text text = {.job = task_job(task)};
    bool comma = !typed && text.job->locale == LOCALE_RUSSIAN;
    text_add_numeral(&text, &literal->numeral, comma ? "," : ".", QUOTED_DIGITS);
    if (literal->exponent)
        text_format(&text, "e%+d", literal->exponent);
    else if (typed)
        text_format(&text, "_%u", literal->numeral.base);
    else
        phrase_add_subscript(&text, arena_format(&task->forest.arena, "%u", literal->numeral.base));
    return text_string(&text);
}

static const char *as_typed(BaseTask *task, const BaseTerm *term) {
    size_t length = term->span.end - term->span.start;
    if (length > 2 * QUOTED_DIGITS)
        return tr(task_job(task), "the number");
    return arena_string(&task->forest.arena, term->source->text + term->span.start, length);
}

static bool is_lone(const BaseTask *task, const BaseTerm *term) {
    return task->kind == TASK_VALUE && term_lone_number(task->root) == term;
}

// Converting a lone number to the base that it is already in.
static bool is_pointless(const BaseTask *task, const BaseTerm *term, uint32_t base) {
    return is_lone(task, term) && task->target_count == 1 && task->targets[0].base == base;
}

static bool choose(BaseTask *task, BaseTerm *term, const Readings *readings) {
    Job *job = task_job(task);
    Readings sensible = {0};
    for (size_t i = 0; i < readings->count; i++)
        if (readings->items[i].exponent ||
            !is_pointless(task, term, readings->items[i].numeral.base))
            offer(&sensible, readings->items[i]);
    if (sensible.count == 0)
        sensible = *readings;
    if (sensible.count == 1) {
        term->literal = sensible.items[0];
        return task_note(task, tr(job, "Reading %s as %s."), as_typed(task, term),
                         spelt(task, &term->literal, false));
    }
    Text shown = {.job = job}, typed = {.job = job};
    for (size_t i = 0; i < sensible.count; i++) {
        const char *separator = i > 0 ? tr(job, " or ") : "";
        text_format(&shown, "%s%s", separator, spelt(task, &sensible.items[i], false));
        text_format(&typed, "%s%s", separator, spelt(task, &sensible.items[i], true));
    }
    fail_at(job, STATUS_BAD_INPUT, term->source, term->span, tr(job, "this can be read as %s"),
            text_string(&shown));
    return advise(job, tr(job, "Type the one that you mean: %s."), text_string(&typed));
}

// 1E16 as 1·10¹⁶; the base is 0 if the literal is not of that form.
static Literal scientific(Literal literal) {
    size_t length = numeral_length(&literal.numeral), count = 0;
    int32_t exponent = 0;
    for (int32_t weight = 1; count < length && count < 8; weight *= 10, count++) {
        Digit digit = literal.numeral.digits[length - count - 1];
        if (digit > 9)
            break;
        exponent += weight * (int32_t)digit;
    }
    bool has_form =
        count > 0 && count < length && literal.numeral.digits[length - count - 1] == DIGIT_E;
    literal.exponent = exponent;
    return reading_in(literal, has_form && !literal.numeral.period ? 10 : 0, count + 1);
}

static bool wants_float(const BaseTask *task) {
    return task->target_count > 0 && task->targets[0].kind >= SYSTEM_IEEE;
}

// The base that the last letter of 1Fh, 17o or 101b names; or 0.
static uint32_t suffix_base(Digit last) {
    switch (last) {
    case DIGIT_B: return 2;
    case DIGIT_O: return 8;
    case DIGIT_H: return 16;
    default: return 0;
    }
}

// A number with letters in it and no base.
static bool settle_lettered(BaseTask *task, BaseTerm *term, bool *lost_subscripts) {
    Job *job = task_job(task);
    Literal literal = term->literal;
    Digit last = literal.numeral.digits[numeral_length(&literal.numeral) - 1];
    Literal suffixed = reading_in(literal, suffix_base(last), 1);
    Literal power = scientific(literal);
    if (suffixed.numeral.base && (last != DIGIT_B || literal.grouped)) {
        term->literal = suffixed;
        return true;
    }
    if (power.numeral.base && (wants_float(task) || literal.numeral.fraction > 0)) {
        term->literal = power;
        return true;
    }
    Readings readings = {0};
    offer(&readings, suffixed);
    offer(&readings, power);
    size_t before = readings.count;
    offer_subscripts(&readings, literal, largest_digit(&literal.numeral) >= 16);
    *lost_subscripts |= readings.count > before;
    if (readings.count == before || before > 0)
        offer(&readings, reading_in(literal, 16, 0));
    if (readings.count > 0)
        return choose(task, term, &readings);
    term_fail(job, term, STATUS_BAD_INPUT, tr(job, "this has letters in it, but no base"));
    return advise(
        job,
        tr(job,
           "Write the base after the number, as in 2AF_16, or give --from, as in --from roman."));
}

// 0,1(2) ends in a period or in a base.
static bool settle_period(BaseTask *task, BaseTerm *term) {
    Literal literal = term->literal;
    uint32_t base = tail_number(&literal.numeral, literal.numeral.period);
    Readings readings = {0};
    offer(&readings, reading_in(literal, base <= LETTER_BASES ? base : 0, literal.numeral.period));
    if (readings.count == 0)
        return true;
    offer(&readings, reading_in(literal, 10, 0));
    return choose(task, term, &readings);
}

// 1,000 but not 0,125 or 1,25.
static bool may_be_thousands(const BaseTerm *term) {
    const Numeral *numeral = &term->literal.numeral;
    return numeral->whole <= 3 && numeral->fraction == 3 && numeral->period == 0 &&
           numeral->digits[0] != 0 && term->source->text[term->span.start + numeral->whole] == ',';
}

static bool settle_thousands(BaseTask *task, BaseTerm *term) {
    Readings readings = {{term->literal, term->literal}, 2};
    readings.items->numeral.whole += 3;
    readings.items->numeral.fraction = 0;
    return choose(task, term, &readings);
}

static bool settle_stated(BaseTask *task, BaseTerm *term) {
    Job *job = task_job(task);
    uint32_t base = task->from.base;
    Literal *literal = &term->literal;
    Digit last = literal->numeral.digits[numeral_length(&literal->numeral) - 1];
    bool suffixed = suffix_base(last) == base;
    Readings readings = {0};
    offer(&readings, suffixed ? reading_in(*literal, base, 1) : without_subscript(*literal, base));
    if (base == 10)
        offer(&readings, scientific(*literal));
    literal->numeral.base = base;
    if (base == 10 && job->locale == LOCALE_ENGLISH && may_be_thousands(term))
        return settle_thousands(task, term);
    if (readings.count == 0)
        return true;
    if (largest_digit(&literal->numeral) >= base)
        return choose(task, term, &readings);
    if (!is_lone(task, term))
        return true;
    return task_note(task, tr(job, "Reading %s literally. If its end is the base, type %s."),
                     as_typed(task, term), spelt(task, &readings.items[0], true));
}

// With --from 16, 0b11 is binary by its prefix, or else the hexadecimal B11.
static bool settle_prefixed(BaseTask *task, BaseTerm *term) {
    const char *typed = term->source->text + term->span.start;
    const Numeral *bits = &term->literal.numeral;
    if (bits->base != 2 || task->from.base <= DIGIT_B || typed[0] != '0' || (typed[1] | ' ') != 'b')
        return true;
    Digit *digits =
        arena_alloc_array(&task->forest.arena, numeral_length(bits) + 1, sizeof *digits);
    if (!digits)
        return false;
    digits[0] = DIGIT_B;
    memcpy(digits + 1, bits->digits, numeral_length(bits) * sizeof *digits);
    Readings readings = {{term->literal, term->literal}, 2};
    readings.items[1].numeral =
        (Numeral){false, task->from.base, digits, bits->whole + 1, bits->fraction, bits->period};
    return choose(task, term, &readings);
}

static bool settle_decimal(BaseTask *task, BaseTerm *term, bool lost_subscripts) {
    Literal *literal = &term->literal;
    literal->numeral.base = 10;
    if (literal->plain)
        return true;
    if (task_job(task)->locale == LOCALE_ENGLISH && may_be_thousands(term))
        return settle_thousands(task, term);
    if (literal->numeral.period > 0)
        return literal->numeral.fraction > 0 ? settle_period(task, term) : true;
    bool pointless = is_pointless(task, term, 10);
    Readings readings = {0};
    if (pointless && !lost_subscripts && largest_digit(&literal->numeral) == 1 &&
        literal->numeral.whole > 1)
        offer(&readings, reading_in(*literal, 2, 0)); // bits, rather than base 10 or 11
    else if (lost_subscripts || pointless)
        offer_subscripts(&readings, *literal, pointless);
    if (lost_subscripts && readings.count == 0)
        offer(&readings, without_subscript(*literal, 10));
    if (readings.count == 0)
        return true;
    return choose(task, term, &readings);
}

// Where the digit stands in the text, if it can be found there; else the whole number.
static Span digit_span(Job *job, const BaseTerm *term, Digit wanted) {
    Cursor cursor = cursor_on(job, term->source, term->span);
    while (cursor_peek(&cursor)) {
        uint32_t start = cursor.at;
        Digit digit;
        if (!literal_read_digit(&cursor, &digit))
            cursor_advance(&cursor);
        else if ((digit & ~SMALL_LETTER) == wanted)
            return (Span){start, cursor.at};
    }
    return term->span;
}

static bool check_digits(Job *job, const BaseTerm *term) {
    const Numeral *numeral = &term->literal.numeral;
    if (term->literal.paired && numeral->base != 16) {
        term_fail(job, term, STATUS_BAD_INPUT, tr(job, "this may be one number or several"));
        return advise(job, tr(job, "Give one number or one expression at a time."));
    }
    if (term->literal.unknown_base)
        return true;
    for (size_t i = 0, count = numeral_length(numeral); i < count; i++) {
        Digit digit = numeral->digits[i];
        if (digit < numeral->base || digit >= UNKNOWN_DIGIT)
            continue;
        Text wrong = {.job = job}, last = {.job = job};
        text_add_digit(&wrong, digit);
        text_add_digit(&last, numeral->base - 1);
        fail_at(job, STATUS_BAD_INPUT, term->source, digit_span(job, term, digit),
                tr(job, "base %u has no digit %s"), numeral->base, text_string(&wrong));
        return advise(job, tr(job, "Its digits are 0 to %s. Check the number and its base."),
                      text_string(&last));
    }
    return true;
}

static bool lacks_base(const BaseTerm *term) {
    return term->kind == TERM_NUMBER && !term->literal.numeral.base && !term->literal.unknown_base;
}

// In a register, numbers without a base are bits, unless one of them has another digit.
static bool all_are_bits(const BaseTask *task) {
    for (size_t i = 0; i < task->forest.terms.count; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        if (lacks_base(term) && !term->literal.plain && largest_digit(&term->literal.numeral) > 1)
            return false;
    }
    return task->kind == TASK_REGISTER;
}

bool readings_settle(BaseTask *task) {
    if (!unknowns_collect(task))
        return false;
    BaseTerm **terms = task->forest.terms.items;
    size_t count = task->forest.terms.count;
    bool bits = task->kind == TASK_REGISTER &&
                (system_is_code(task->from) || (!task->from.kind && all_are_bits(task)));
    bool lost_subscripts = false; // decided once, for the whole exercise
    for (size_t i = 0; i < count; i++) {
        Literal *literal = &terms[i]->literal;
        if (terms[i]->kind == TERM_NUMBER && literal->marked && !literal->plain)
            settle_prefixed(task, terms[i]);
        if (!lacks_base(terms[i]) || literal->plain)
            continue;
        if (bits)
            literal->numeral.base = 2;
        else if (task->from.base)
            settle_stated(task, terms[i]);
        else if (largest_digit(&literal->numeral) > 9)
            settle_lettered(task, terms[i], &lost_subscripts);
    }
    for (size_t i = 0; i < count; i++) {
        if (lacks_base(terms[i]))
            settle_decimal(task, terms[i], lost_subscripts);
        if (terms[i]->kind == TERM_NUMBER && !check_digits(task_job(task), terms[i]))
            return false;
    }
    return !job_failed(task_job(task));
}

bool readings_check_exponents(BaseTask *task, const BaseTerm *sum, uint32_t base) {
    Job *job = task_job(task);
    uint32_t copied = sum->span.start;
    Text repaired = {.job = job};
    size_t evidence = 0;
    for (size_t i = 0; i <= sum->index; i++) {
        const BaseTerm *term = task->forest.terms.items[i];
        if (term->span.start < sum->span.start)
            continue;
        if (term->kind == TERM_POWER || term->literal.marked || task->from.kind || sum->count == 0)
            return true;
        const Numeral *numeral = &term->literal.numeral;
        size_t prefix =
            term->kind == TERM_NUMBER ? power_prefix(numeral->digits, numeral->whole, base) : 0;
        if (prefix == 0 || term->literal.grouped)
            continue;
        evidence += term->literal.numeral.whole - 2;
        uint32_t split = term->span.start + (uint32_t)prefix;
        text_format(&repaired, "%.*s^", (int)(split - copied), sum->source->text + copied);
        copied = split;
    }
    if (evidence < 2)
        return true;
    text_add_bytes(&repaired, sum->source->text + copied, sum->span.end - copied);
    term_fail(job, sum, STATUS_BAD_INPUT,
              tr(job, "these may be plain numbers, or powers that have lost their exponents"));
    return advise(job, tr(job, "For powers, type '%s'. For plain numbers, add --from 10."),
                  text_string(&repaired));
}
