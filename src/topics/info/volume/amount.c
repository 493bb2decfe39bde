#include "topics/info/volume/amount.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "math/formula/evaluate.h"
#include "math/formula/parse.h"
#include "math/formula/print.h"

static bool is_times(uint32_t character) {
    return unicode_latin_twin(unicode_lower(character)) == 'x' || character == U'×';
}

// Copies the number that starts the text as a formula: 640x480 as 640*480, 52 000 as 52000.
static const char *take_number(Calc *calc, const char **text) {
    const char *end = *text + strlen(*text), *start = *text;
    Text number = {.job = calc->job};
    for (const char *next = *text; next < end; *text = next) {
        uint32_t character = utf8_next(&next, end);
        if (character == '%' || (unicode_is_letter(character) && !is_times(character)))
            break;
        bool follows_digit = *text > start && strchr("0123456789", (*text)[-1]);
        if (unicode_is_blank(character) && follows_digit && strspn(next, "0123456789") == 3)
            continue;
        text_add_character(&number, is_times(character) ? '*' : character);
    }
    return arena_keep(calc->arena, &number);
}

static Exact evaluate(Calc *calc, const Formula *formula) {
    mpq_t value;
    mpq_init(value);
    Exact kept = NULL;
    if (formula_evaluate(&(Bindings){calc->job}, formula, value))
        kept = exact_keep(calc->arena, value);
    mpq_clear(value);
    return kept;
}

static bool refuse(Calc *calc, const char *text) {
    Job *job = calc->job;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not a quantity"), text);
    return advise(
        job, "%s",
        tr(job, "Write a number above 0 and its unit: 450 KB, 3*2^25 bit, 44.1 kHz, 3 min 20 s."));
}

// Term = Number ("%" | Unit)?
static bool read_term(Calc *calc, const char **text, const char *whole, Amount *term) {
    Job *job = calc->job;
    const char *number = take_number(calc, text);
    if (!strpbrk(number, "0123456789"))
        return refuse(calc, whole);
    FormulaNotation notation = {.arena = calc->arena, .closed = true};
    const Formula *formula = formula_parse_text(&notation, number, FORMULA_AS_NUMBER);
    Exact value = formula ? evaluate(calc, formula) : NULL;
    if (!value)
        return false;
    if (mpz_sizeinbase(mpq_numref(value), 2) + mpz_sizeinbase(mpq_denref(value), 2) >
        LIMIT_AMOUNT_BITS)
        return fail(job, STATUS_LIMIT, tr(job, "a quantity may have at most %d binary digits"),
                    LIMIT_AMOUNT_BITS);
    number = formula_phrase(calc->arena, formula, PRINT_SIGNS);
    *term = (Amount){value, EQUAL, unit_base(DIMENSION_NONE), number, number};
    size_t length = strcspn(*text, " +0123456789");
    if (length == 1 && **text == '%') {
        term->value = exact_over(calc->arena, value, 100);
        term->written = calc_phrase(calc, tr(job, "%s%%"), number);
        term->in_base = calc_number(calc, term->value);
    } else if (length > 0) {
        term->unit = unit_named(*text, length);
        if (!term->unit)
            return refuse(calc, whole);
        term->value = exact_multiply(calc->arena, value, unit_size(calc, term->unit));
        term->written = unit_attach(calc, term->unit, number, value);
        if (strpbrk(number, "+-"))
            number = calc_phrase(calc, "(%s)", number);
        if (term->unit != unit_base(term->unit->dimension))
            term->in_base = calc_phrase(calc, "%s·%s", number, unit_factor(calc, term->unit));
    }
    *text += length + strspn(*text + length, " +");
    return true;
}

// Amount = Relation? Term ("+"? Term)*
bool amount_parse(Calc *calc, const char *text, Amount *amount) {
    const char *next = text;
    Relation relation = EQUAL;
    relation_read(&next, &relation);
    if (!read_term(calc, &next, text, amount))
        return false;
    while (*next) {
        Amount term;
        if (!read_term(calc, &next, text, &term))
            return false;
        if (term.unit->dimension != amount->unit->dimension)
            return refuse(calc, text);
        amount->value = exact_add(calc->arena, amount->value, term.value);
        amount->written = calc_join(calc, amount->written, " ", term.written);
        amount->in_base = calc_join(calc, amount->in_base, "+", term.in_base);
    }
    amount->relation = relation;
    if (mpq_sgn(amount->value) <= 0 || relation == UNEQUAL)
        return refuse(calc, text);
    return true;
}

static const char *const SAMPLES[] = {
    [DIMENSION_NONE] = "640*480",        [DIMENSION_DATA] = "450 KB",
    [DIMENSION_TIME] = "3 min 20 s",     [DIMENSION_SPEED] = "2^21 bit/s",
    [DIMENSION_FREQUENCY] = "44.1 kHz",  [DIMENSION_LENGTH] = "3 inch",
    [DIMENSION_COLOURS] = "256 colours", [DIMENSION_PIXELS] = "640x480 px",
};

static bool refuse_kind(Calc *calc, const char *text, const char *sample) {
    Job *job = calc->job;
    fail(job, STATUS_BAD_INPUT, tr(job, "“%s” is not the kind of quantity that is due here"), text);
    return advise(job, tr(job, "Write it like this: %s."), sample);
}

bool amount_expect(Calc *calc, const char *text, Dimension dimension, Amount *amount) {
    if (!amount_parse(calc, text, amount))
        return false;
    if (amount->unit->dimension != dimension)
        return refuse_kind(calc, text, SAMPLES[dimension]);
    return true;
}

typedef enum { ANY_VALUE, WHOLE_VALUE, VALUE_OR_BOUND } Demand;

static bool check(Job *job, const char *text, Dimension dimension, Demand demand) {
    Arena arena = {.job = job};
    Calc calc = {job, &arena};
    Amount amount;
    if (amount_expect(&calc, text, dimension, &amount)) {
        bool is_stray_bound = amount.relation != EQUAL && demand != VALUE_OR_BOUND;
        if (is_stray_bound || (demand == WHOLE_VALUE && !rational_is_whole(amount.value)))
            refuse_kind(&calc, text, SAMPLES[dimension]);
    }
    arena_free(&arena);
    return !job_failed(job);
}

#define AMOUNT_NOTATION(NAME, name, dimension, demand)                                             \
    static bool check_##name(Job *job, const char *text) {                                         \
        return check(job, text, dimension, demand);                                                \
    }                                                                                              \
    const Notation NAME##_NOTATION = {#name, check_##name}

AMOUNT_NOTATION(COUNT, count, DIMENSION_NONE, WHOLE_VALUE);
AMOUNT_NOTATION(SHARE, share, DIMENSION_NONE, ANY_VALUE);
AMOUNT_NOTATION(DATA, data, DIMENSION_DATA, ANY_VALUE);
AMOUNT_NOTATION(DATA_BOUND, data_bound, DIMENSION_DATA, VALUE_OR_BOUND);
AMOUNT_NOTATION(TIME, time, DIMENSION_TIME, ANY_VALUE);
AMOUNT_NOTATION(TIME_BOUND, time_bound, DIMENSION_TIME, VALUE_OR_BOUND);
AMOUNT_NOTATION(SPEED, speed, DIMENSION_SPEED, ANY_VALUE);
AMOUNT_NOTATION(FREQUENCY, frequency, DIMENSION_FREQUENCY, ANY_VALUE);

static bool check_unit(Job *job, const char *text) {
    const VolumeUnit *unit = unit_named(text, strlen(text));
    if (unit && unit->dimension < DIMENSION_LENGTH)
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "there is no unit “%s”"), text);
    return advise(job, tr(job, "Write it like this: %s."),
                  "bit, byte, KB, MB, Mbit, s, min, h, bit/s, kHz");
}

const Notation UNIT_NOTATION = {"unit", check_unit};

Amount amount_of(Calc *calc, const char *slot) {
    Amount amount = {NULL, EQUAL, unit_base(DIMENSION_NONE), "", ""};
    const char *text = given_text(calc->given, slot, NULL);
    // The slot's notation has passed it, so only memory can fail.
    if (text && !amount_parse(calc, text, &amount))
        amount = (Amount){exact_of(calc->arena, 1), EQUAL, unit_base(DIMENSION_NONE), "", ""};
    return amount;
}

const char *amount_in_base(Calc *calc, Exact value, Dimension dimension) {
    return unit_attach(calc, unit_base(dimension), calc_number(calc, value), value);
}

void amount_say_in_base(Calc *calc, const Amount *amount) {
    Dimension dimension = amount->unit->dimension;
    const char *plain = amount_in_base(calc, amount->value, dimension);
    const char *product = unit_attach(calc, unit_base(dimension), amount->in_base, amount->value);
    if (dimension == DIMENSION_NONE || strcmp(amount->written, plain) == 0)
        return;
    if (strcmp(amount->written, product) == 0)
        calc_say(calc, "%s = %s", amount->written, plain);
    else
        calc_say(calc, "%s = %s = %s", amount->written, product, plain);
}

Exact amount_use(Calc *calc, const char *slot) {
    Amount amount = amount_of(calc, slot);
    if (amount.value)
        amount_say_in_base(calc, &amount);
    return amount.value;
}

// «не более 450 Кбайт»
static const char *amount_words(Calc *calc, const Amount *amount) {
    if (amount->relation == EQUAL)
        return amount->written;
    return calc_phrase(calc, "%s %s", relation_words(calc->job, amount->relation), amount->written);
}

void amount_state(Calc *calc, const char *slot, const char *wording) {
    Amount amount = amount_of(calc, slot);
    if (amount.value)
        calc_say(calc, tr(calc->job, wording), amount_words(calc, &amount));
}

static Exact nearest_multiple(Arena *arena, Exact value, int step) {
    Exact half = exact_over(arena, exact_of(arena, 1), 2);
    return exact_times(
        arena, exact_floor(arena, exact_add(arena, exact_over(arena, value, step), half)), step);
}

typedef enum {
    ROUND_UP,
    ROUND_DOWN,
    ROUND_NEAREST,
    ROUND_FIVES,
    ROUND_TENS,
    ROUND_NONE,
    ROUND_NOT_ASKED
} Rounding;

static Exact round_as_asked(Calc *calc, Exact value) {
    Arena *arena = calc->arena;
    Job *job = calc->job;
    Rounding rounding = given_choice(calc->given, "round", ROUND_NOT_ASKED);
    // The least room that will do, or the longest time that fits.
    if (rounding == ROUND_NONE && given_has(calc->given, "extreme"))
        rounding = calc_chooses(calc, "extreme", "min") ? ROUND_UP : ROUND_DOWN;
    switch (rounding) {
    case ROUND_UP: return exact_ceiling(arena, value);
    case ROUND_DOWN: return exact_floor(arena, value);
    case ROUND_NEAREST: return nearest_multiple(arena, value, 1);
    case ROUND_FIVES: return nearest_multiple(arena, value, 5);
    case ROUND_TENS: return nearest_multiple(arena, value, 10);
    case ROUND_NOT_ASKED: return value;
    case ROUND_NONE: break;
    }
    if (rational_is_whole(value))
        return value;
    fail(job, STATUS_WRONG,
         tr(job, "the result, %s, is not whole, and the task does not say how to round it"),
         calc_number(calc, value));
    advise(job, "%s",
           tr(job, "Check the numbers, or say whether to round up, down or to the nearest."));
    return NULL;
}

// The largest unit in which a volume is whole, if the task leaves the unit open; else NULL.
static const char *choose_unit(Calc *calc, Exact bits) {
    static const char *const NAMES[] = {"GB", "MB", "KB", "byte", "bit"};
    bool is_volume = given_choice(calc->given, "ask", 0) == 0 || calc_asks(calc, "size");
    if (!is_volume || given_has(calc->given, "unit") || given_has(calc->given, "round"))
        return NULL;
    for (size_t i = 0; i + 1 < COUNT_OF(NAMES); i++)
        if (rational_is_whole(exact_divide(
                calc->arena, bits, unit_size(calc, unit_named(NAMES[i], strlen(NAMES[i]))))))
            return NAMES[i];
    return NAMES[COUNT_OF(NAMES) - 1];
}

bool amount_answer(Calc *calc, Exact value, Dimension dimension) {
    Job *job = calc->job;
    const char *chosen = dimension == DIMENSION_DATA ? choose_unit(calc, value) : NULL;
    const char *name = given_text(calc->given, "unit", chosen);
    const VolumeUnit *unit = name ? unit_named(name, strlen(name)) : unit_base(dimension);
    if (unit->dimension != dimension)
        return fail(job, STATUS_BAD_INPUT, tr(job, "the answer is not measured in %s"), name);
    Exact converted = exact_divide(calc->arena, value, unit_size(calc, unit));
    const char *result = unit_attach(calc, unit, calc_number(calc, converted), converted);
    if (unit != unit_base(dimension)) {
        const char *quotient =
            calc_phrase(calc, "%s : %s", calc_number(calc, value), unit_factor(calc, unit));
        calc_say(calc, "%s = %s = %s", amount_in_base(calc, value, dimension),
                 unit_attach(calc, unit, quotient, value), result);
    }
    if (!amount_answer_rounded(calc, converted))
        return false;
    if (!chosen)
        return true;
    answer_word(calc->answer, chosen);
    if (calc_flush(calc))
        working_answer(calc->working, answer_spell(calc->arena, calc->answer, SPELL_FOR_EXAM, 0),
                       "%s", result);
    return true;
}

bool amount_answer_rounded(Calc *calc, Exact value) {
    Job *job = calc->job;
    Exact rounded = round_as_asked(calc, value);
    if (!rounded)
        return false;
    if (mpq_cmp(rounded, value) > 0)
        calc_say(calc, tr(job, "Rounded up, this is %s."), calc_number(calc, rounded));
    if (mpq_cmp(rounded, value) < 0)
        calc_say(calc, tr(job, "Rounded down, this is %s."), calc_number(calc, rounded));
    answer_rational(calc->answer, rounded);
    return true;
}

void amount_state_answer(Calc *calc) {
    static const char *const ROUNDINGS[] = {
        TRANSLATABLE("Round the answer up."),
        TRANSLATABLE("Round the answer down."),
        TRANSLATABLE("Round the answer to the nearest whole number."),
        TRANSLATABLE("Round the answer to the nearest multiple of 5."),
        TRANSLATABLE("Round the answer to the nearest multiple of 10."),
        TRANSLATABLE("The answer is a whole number."),
    };
    const char *name = given_text(calc->given, "unit", NULL);
    if (name)
        calc_say(calc, tr(calc->job, "Give the answer %s."),
                 unit_locative(calc, unit_named(name, strlen(name))));
    if (given_has(calc->given, "round"))
        calc_say(calc, "%s", tr(calc->job, ROUNDINGS[given_choice(calc->given, "round", 0)]));
}

bool amount_accepts(Job *job, const Given *given, const char *written) {
    Calc calc = {job, given->arena, given};
    Answer answer = {.arena = given->arena};
    if (!form_solve(job, given, &answer, NULL))
        return false;
    // An answer whose unit was left open holds it.
    const char *number = answer_spell(given->arena, &answer, SPELL_FOR_EXAM, 0),
               *unit = given_text(given, "unit", "");
    Amount due, found;
    if (!amount_parse(&calc, calc_join(&calc, number, " ", unit), &due) ||
        !amount_expect(&calc, written, due.unit->dimension, &found))
        return false;
    return found.relation == EQUAL && mpq_cmp(found.value, due.value) == 0;
}
