// ЕГЭ 7, a picture or a sound made anew. Its size is a product, so it changes as its factors do:
//
//     size after : size before = the product of the factors' ratios
//                              = the ratio of times · the ratio of speeds
//
// A quantity is given as two values, before and after, or as one ratio: *3, /2. One value alone
// has not changed, unless the quantity is the one asked for.
#include "core/unicode.h"
#include "topics/info/info.h"
#include "topics/info/volume/bits.h"

typedef struct {
    const char *slot;
    const char *name; // TRANSLATABLE; starts a sentence
    int power;        // with which it enters the size
    Dimension dimension;
} Quantity;

enum { SIZE, TIME, SPEED, DEPTH, FIRST_FACTOR = DEPTH, PIXELS };

static const Quantity QUANTITIES[] = {
    [SIZE] = {"size", TRANSLATABLE("File size"), 1, DIMENSION_DATA},
    [TIME] = {"time", TRANSLATABLE("Transfer time"), 1, DIMENSION_TIME},
    [SPEED] = {"speed", TRANSLATABLE("Channel speed"), 1, DIMENSION_SPEED},
    [DEPTH] = {"depth", TRANSLATABLE("Bit depth"), 1, DIMENSION_DATA},
    [PIXELS] = {"pixels", TRANSLATABLE("Number of pixels"), 1, DIMENSION_NONE},
    {"dpi", TRANSLATABLE("Resolution in dpi"), 2, DIMENSION_NONE},
    {"across", TRANSLATABLE("Picture's width"), 1, DIMENSION_NONE},
    {"down", TRANSLATABLE("Picture's height"), 1, DIMENSION_NONE},
    {"channels", TRANSLATABLE("Number of channels"), 1, DIMENSION_NONE},
    {"rate", TRANSLATABLE("Sampling rate"), 1, DIMENSION_FREQUENCY},
    {"duration", TRANSLATABLE("Duration of the recording"), 1, DIMENSION_TIME},
    {"compressed", TRANSLATABLE("Share left by compression"), 1, DIMENSION_NONE},
};

enum { QUANTITY_COUNT = COUNT_OF(QUANTITIES) };

typedef struct {
    Amount values[2]; // in the order given
    size_t count;
    Exact ratio;         // after : before; NULL if it is not known
    const char *written; // the ratio as a factor: 3, 1/2, 16/24
    char sign;           // * or /, if the ratio was given
    const char *times;   // the number after that sign
} Shift;

static bool read_value(Calc *calc, const Quantity *quantity, const char *text, Amount *value) {
    if (!amount_parse(calc, text, value))
        return false;
    if (quantity != &QUANTITIES[DEPTH] || value->unit->dimension != DIMENSION_COLOURS)
        return amount_expect(calc, text, quantity->dimension, value);
    return true;
}

// In the base unit; for colours, their bits.
static Exact use_value(Calc *calc, const Amount *value) {
    if (value->unit->dimension != DIMENSION_COLOURS)
        return value->value;
    const char *why;
    Exact bits = least_exponent(calc, 2, value->value, &why);
    calc_say(calc, tr(calc->job, "Bits for a colour: %s, so i = %s"), why, calc_number(calc, bits));
    return bits;
}

static bool read_shift(Calc *calc, const Quantity *quantity, Shift *shift) {
    *shift = (Shift){0};
    FOR_EACH_VALUE(value, calc->given, quantity->slot) {
        bool is_ratio = value->text[0] == '*' || value->text[0] == '/';
        if (shift->count + (shift->sign != 0) == 2 || (is_ratio && shift->sign))
            return fail(
                calc->job, STATUS_BAD_INPUT,
                tr(calc->job, "--%s takes two values, before and after, or a ratio such as *3"),
                quantity->slot);
        if (!is_ratio) {
            Amount *next = &shift->values[shift->count++];
            if (!read_value(calc, quantity, value->text, next))
                return false;
            continue;
        }
        Amount times;
        if (!amount_expect(calc, value->text + 1, DIMENSION_NONE, &times))
            return false;
        shift->sign = value->text[0];
        shift->times = times.in_base;
        shift->ratio = shift->sign == '*'
                           ? times.value
                           : exact_divide(calc->arena, exact_of(calc->arena, 1), times.value);
        shift->written =
            shift->sign == '*' ? times.in_base : calc_phrase(calc, "1/%s", times.in_base);
    }
    return true;
}

static void find_ratio(Calc *calc, const Quantity *quantity, Shift *shift) {
    if (shift->count == 2) {
        Exact before = use_value(calc, &shift->values[0]),
              after = use_value(calc, &shift->values[1]);
        shift->ratio = exact_divide(calc->arena, after, before);
        shift->written = rational_text(calc->arena, shift->ratio);
        const char *was = shift->values[0].written, *is = shift->values[1].written;
        if (quantity == &QUANTITIES[DEPTH]) {
            was = bits_phrase(calc, before);
            is = bits_phrase(calc, after);
        }
        calc_say(calc, tr(calc->job, "%s: %s → %s, a factor of %s"), tr(calc->job, quantity->name),
                 was, is, shift->written);
    } else if (shift->ratio) {
        calc_say(calc, tr(calc->job, "%s: a factor of %s"), tr(calc->job, quantity->name),
                 shift->written);
    }
}

static bool is_in_play(const Shift *shifts, size_t quantity, size_t unknown) {
    return quantity == unknown || shifts[quantity].sign || shifts[quantity].count == 2;
}

// Against a channel, the size itself stands on the side of the factors.
static bool is_factor(size_t quantity, bool has_channel) {
    return quantity >= FIRST_FACTOR || (quantity == SIZE && has_channel);
}

// The ratio of the unknown quantity.
static Exact balance(Calc *calc, Shift *shifts, size_t unknown) {
    Arena *arena = calc->arena;
    Exact ratio = exact_of(arena, 1);
    const char *formula = "", *divisors = "";
    bool has_channel = is_in_play(shifts, TIME, unknown) || is_in_play(shifts, SPEED, unknown);
    for (size_t i = 0; i < QUANTITY_COUNT; i++) {
        if (i != unknown)
            find_ratio(calc, &QUANTITIES[i], &shifts[i]);
        if (i == unknown || !shifts[i].ratio)
            continue;
        bool divides = is_factor(i, has_channel) == is_factor(unknown, has_channel);
        bool is_squared = QUANTITIES[i].power == 2;
        Exact factor =
            is_squared ? exact_multiply(arena, shifts[i].ratio, shifts[i].ratio) : shifts[i].ratio;
        ratio = divides ? exact_divide(arena, ratio, factor) : exact_multiply(arena, ratio, factor);
        const char *written = strchr(shifts[i].written, '/')
                                  ? calc_phrase(calc, "(%s)", shifts[i].written)
                                  : shifts[i].written;
        written = calc_phrase(calc, "%s%s", written, is_squared ? "²" : "");
        if (divides)
            divisors = calc_phrase(calc, "%s : %s", divisors, written);
        else
            formula = calc_join(calc, formula, "·", written);
    }
    if (*divisors)
        formula = calc_phrase(calc, "%s%s", *formula ? formula : "1", divisors);
    if (!*formula) {
        fail(calc->job, STATUS_BAD_INPUT, "%s",
             tr(calc->job, "the task does not say what has changed"));
        return NULL;
    }
    calc_say(calc, tr(calc->job, "%s: a factor of %s"), tr(calc->job, QUANTITIES[unknown].name),
             calc_join(calc, formula, " = ", rational_text(arena, ratio)));
    return ratio;
}

// The whole size of each picture is known, so the two are simply subtracted.
static bool find_saving(Calc *calc, const Shift *shifts) {
    Job *job = calc->job;
    if (!calc_uses_only(calc, "pixels depth files unit round") || !calc_needs(calc, "pixels") ||
        !calc_needs(calc, "depth"))
        return false;
    if (shifts[PIXELS].sign || shifts[DEPTH].sign)
        return fail(
            job, STATUS_UNSUPPORTED, "%s",
            tr(job,
               "a saving is found only from the pixels and the depth themselves, not from ratios"));
    Exact sizes[2];
    for (size_t i = 0; i < 2; i++) {
        const Amount *pixels = &shifts[PIXELS].values[i % shifts[PIXELS].count];
        Exact depth = use_value(calc, &shifts[DEPTH].values[i % shifts[DEPTH].count]);
        sizes[i] = exact_multiply(calc->arena, pixels->value, depth);
        calc_say(calc, i == 0 ? tr(job, "Before: %s·%s = %s") : tr(job, "After: %s·%s = %s"),
                 pixels->in_base, calc_number(calc, depth), bits_phrase(calc, sizes[i]));
    }
    Exact saving = exact_subtract(calc->arena, sizes[0], sizes[1]),
          files = amount_of(calc, "files").value;
    const char *formula =
        calc_phrase(calc, "%s-%s", calc_number(calc, sizes[0]), calc_number(calc, sizes[1]));
    if (mpq_sgn(saving) <= 0)
        return fail(job, STATUS_WRONG, "%s",
                    tr(job, "nothing is saved: the picture has not become smaller"));
    if (files) {
        saving = exact_multiply(calc->arena, saving, files);
        formula = calc_phrase(calc, "(%s)·%s", formula, calc_number(calc, files));
    }
    calc_say(calc, tr(job, "Saved: %s = %s"), formula, bits_phrase(calc, saving));
    return amount_answer(calc, saving, DIMENSION_DATA);
}

static size_t find_unknown(const Calc *calc) {
    if (calc_asks(calc, "colours"))
        return DEPTH;
    for (size_t i = 0; i < QUANTITY_COUNT; i++)
        if (calc_asks(calc, QUANTITIES[i].slot))
            return i;
    return SIZE;
}

// A size stands for a time and a speed, so only one of the two ways may have changed.
static bool check_sides(Calc *calc, const Shift *shifts, size_t unknown) {
    Job *job = calc->job;
    bool has_size = is_in_play(shifts, SIZE, unknown), has_factor = false;
    bool has_channel = is_in_play(shifts, TIME, unknown) || is_in_play(shifts, SPEED, unknown);
    for (size_t i = FIRST_FACTOR; i < QUANTITY_COUNT; i++)
        has_factor |= is_in_play(shifts, i, unknown);
    if (has_factor && has_size == has_channel)
        return fail(
            job, STATUS_BAD_INPUT, "%s",
            tr(job,
               "either the change of the size or that of the transfer is needed, and not both"));
    if (!has_factor && !has_channel)
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "the task does not say what has changed"));
    bool has_change = given_has(calc->given, "change");
    bool wants_ratio = calc_chooses(calc, "of", "ratio") || calc_chooses(calc, "of", "inverse");
    if (has_change && (unknown != SIZE || wants_ratio || shifts[SIZE].count > 0))
        return fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"), "change");
    size_t known = wants_ratio || has_change ? 0 : 1;
    if (shifts[unknown].sign || shifts[unknown].count > 1 || shifts[unknown].count < known)
        return fail(job, STATUS_BAD_INPUT,
                    tr(job, "--%s is asked for, so it takes the one value that is known"),
                    QUANTITIES[unknown].slot);
    return true;
}

static bool answer_value(Calc *calc, size_t unknown, const Amount *known, Exact ratio) {
    Arena *arena = calc->arena;
    bool is_before = calc_chooses(calc, "of", "before");
    Exact old = use_value(calc, known);
    Exact value = is_before ? exact_divide(arena, old, ratio) : exact_multiply(arena, old, ratio);
    const char *factor = rational_text(arena, ratio), *name = given_text(calc->given, "unit", NULL);
    if (!rational_is_whole(ratio))
        factor = calc_phrase(calc, "(%s)", factor);
    const char *sign = is_before ? " : " : "·";
    if (unknown == DEPTH) {
        calc_say(calc, "i = %s%s%s = %s", calc_number(calc, old), sign, factor,
                 calc_number(calc, value));
        Exact bits = bound_whole(calc, "i", (Bound){value, EQUAL});
        if (!bits)
            return false;
        if (calc_asks(calc, "colours"))
            return answer_with_palette(calc, bits);
        return amount_answer(calc, bits, DIMENSION_DATA);
    }
    // The sum is done in the unit of the answer, where the numbers are small.
    const VolumeUnit *unit = name ? unit_named(name, strlen(name)) : known->unit;
    if (unit->dimension != known->unit->dimension)
        return fail(calc->job, STATUS_BAD_INPUT, tr(calc->job, "the answer is not measured in %s"),
                    name);
    old = exact_divide(arena, old, unit_size(calc, unit));
    value = exact_divide(arena, value, unit_size(calc, unit));
    const char *converted = unit_attach(calc, unit, calc_number(calc, old), old);
    if (strcmp(converted, known->written) != 0)
        calc_say(calc, "%s = %s", known->written, converted);
    calc_say(calc, "%s%s%s = %s", calc_number(calc, old), sign, factor,
             unit_attach(calc, unit, calc_number(calc, value), value));
    return amount_answer_rounded(calc, value);
}

// The two sizes are as 1 to the ratio, and their difference is known.
static bool answer_by_change(Calc *calc, Exact ratio) {
    Arena *arena = calc->arena;
    Amount change = amount_of(calc, "change");
    Exact share = exact_subtract(arena, exact_of(arena, 1), ratio);
    share = exact_times(arena, share, mpq_sgn(share));
    if (mpq_sgn(share) == 0)
        return fail(calc->job, STATUS_WRONG, "%s",
                    tr(calc->job, "the size cannot have changed: its factors cancel out"));
    Exact before = exact_divide(arena, change.value, share),
          in_units = exact_divide(arena, before, unit_size(calc, change.unit));
    const char *written = unit_attach(calc, change.unit, calc_number(calc, in_units), in_units);
    calc_say(calc, tr(calc->job, "The change, %s, is %s of the original size, so that was %s."),
             change.written, rational_text(arena, share), written);
    if (calc_chooses(calc, "of", "before") && !given_has(calc->given, "unit"))
        return amount_answer_rounded(calc, in_units);
    if (calc_chooses(calc, "of", "before"))
        return amount_answer(calc, before, DIMENSION_DATA);
    return answer_value(calc, SIZE, &(Amount){before, EQUAL, change.unit, written}, ratio);
}

static bool solve_rescale(Calc *calc) {
    Shift shifts[QUANTITY_COUNT];
    for (size_t i = 0; i < QUANTITY_COUNT; i++)
        if (!read_shift(calc, &QUANTITIES[i], &shifts[i]))
            return false;
    if (calc_asks(calc, "saving"))
        return find_saving(calc, shifts);
    if (given_has(calc->given, "files"))
        return fail(calc->job, STATUS_BAD_INPUT,
                    tr(calc->job, "this question makes no use of --%s"), "files");
    size_t unknown = find_unknown(calc);
    if (!check_sides(calc, shifts, unknown))
        return false;
    calc_say(
        calc, "%s",
        tr(calc->job,
           "The size of the file is a product, so it changes by as many times as its factors do."));
    Exact ratio = balance(calc, shifts, unknown);
    if (!ratio)
        return false;
    if (calc_chooses(calc, "of", "ratio"))
        return amount_answer(calc, ratio, DIMENSION_NONE);
    if (calc_chooses(calc, "of", "inverse"))
        return amount_answer(calc, exact_divide(calc->arena, exact_of(calc->arena, 1), ratio),
                             DIMENSION_NONE);
    if (given_has(calc->given, "change"))
        return answer_by_change(calc, ratio);
    return answer_value(calc, unknown, &shifts[unknown].values[0], ratio);
}

static void state_shift(Calc *calc, const Quantity *quantity, const Shift *shift, bool is_after) {
    Job *job = calc->job;
    const char *name = tr(job, quantity->name);
    if (shift->count == 2)
        calc_say(calc, tr(job, "%s: %s before, %s after."), name, shift->values[0].written,
                 shift->values[1].written);
    else if (shift->count == 1)
        calc_say(calc, is_after ? tr(job, "%s: %s after.") : tr(job, "%s: %s before."), name,
                 shift->values[0].written);
    if (!shift->sign)
        return;
    if (strcmp(quantity->slot, "compressed") == 0 && shift->sign == '*') {
        calc_say(calc, tr(job, "Compression brings the data to %s of their size."), shift->times);
        return;
    }
    int64_t times = 2; // a fraction takes the same form of the noun
    parse_integer(shift->times, &times);
    if (shift->sign == '*')
        calc_say(calc,
                 tr_plural(job, (uint64_t)times, "%s: %s time greater.", "%s: %s times greater."),
                 name, shift->times);
    else
        calc_say(calc, tr_plural(job, (uint64_t)times, "%s: %s time less.", "%s: %s times less."),
                 name, shift->times);
}

static bool state_rescale(Calc *calc) {
    static const char *const QUESTIONS[] = {
        TRANSLATABLE("Find the new value: %s."),
        TRANSLATABLE("Find the original value: %s."),
        TRANSLATABLE("Find how many times greater it became: %s."),
        TRANSLATABLE("Find how many times less it became: %s."),
    };
    Job *job = calc->job;
    size_t unknown = find_unknown(calc);
    calc_say(calc, "%s", tr(job, "A file was made anew with other parameters."));
    for (size_t i = 0; i < QUANTITY_COUNT; i++) {
        Shift shift;
        if (!read_shift(calc, &QUANTITIES[i], &shift))
            return false;
        state_shift(calc, &QUANTITIES[i], &shift,
                    i == unknown && calc_chooses(calc, "of", "before"));
    }
    amount_state(calc, "change", TRANSLATABLE("Its size changed by %s."));
    amount_state(calc, "files", TRANSLATABLE("The number of such files is %s."));
    const char *name = calc_asks(calc, "colours") ? tr(job, "Number of colours")
                                                  : tr(job, QUANTITIES[unknown].name);
    const char *rest = name;
    Text lowered = {.job = job};
    text_add_character(&lowered, unicode_lower(utf8_next(&rest, name + strlen(name))));
    text_add(&lowered, rest);
    if (calc_asks(calc, "saving"))
        calc_say(calc, "%s", tr(job, "How much memory is saved?"));
    else
        calc_say(calc, tr(job, QUESTIONS[given_choice(calc->given, "of", 0)]),
                 text_string(&lowered));
    text_free(&lowered);
    amount_state_answer(calc);
    return true;
}

CALC_FORM(rescale)

#define SHIFT_SLOT(name, help)                                                                     \
    { name, OPTION_TEXT, "CHANGE", help, .repeats = true }

static const Slot SLOTS[] = {
    SHIFT_SLOT("size",
               TRANSLATABLE("the file's size; like those below, two values or a ratio: *3, /2")),
    SHIFT_SLOT("time", TRANSLATABLE("the time of the transfer")),
    SHIFT_SLOT("speed", TRANSLATABLE("the speed of the channel")),
    SHIFT_SLOT("depth", TRANSLATABLE("the bit depth or the palette: 16 bit, 256 colours")),
    SHIFT_SLOT("pixels", TRANSLATABLE("the number of pixels")),
    SHIFT_SLOT("dpi", TRANSLATABLE("pixels to an inch")),
    SHIFT_SLOT("across", TRANSLATABLE("the picture's width")),
    SHIFT_SLOT("down", TRANSLATABLE("the picture's height")),
    SHIFT_SLOT("channels", TRANSLATABLE("1 for mono, 2 for stereo, 4 for quadro")),
    SHIFT_SLOT("rate", TRANSLATABLE("the sampling rate: 44.1 kHz")),
    SHIFT_SLOT("duration", TRANSLATABLE("how long the sound lasts: 3 min 20 s")),
    SHIFT_SLOT("compressed", TRANSLATABLE("the share left by a new compression: *40%")),
    {"change", OPTION_TEXT, "SIZE", TRANSLATABLE("by how much the file's size changed"),
     .notation = &DATA_NOTATION},
    {"files", OPTION_TEXT, "N", TRANSLATABLE("how many such files, pages or shots there are"),
     .notation = &COUNT_NOTATION},
    ASK_SLOT("size", "time", "speed", "depth", "colours", "channels", "rate", "duration", "saving"),
    {"of", OPTION_CHOICE, "WHICH",
     TRANSLATABLE("its value after or before, after : before, or before : after"),
     CHOICES("after", "before", "ratio", "inverse")},
    EXTREME_SLOT,
    UNIT_SLOT,
    ROUND_SLOT,
    {0},
};

const Form RESCALE_FORM = {
    .name = "rescale",
    .title = TRANSLATABLE("A picture or a sound made anew"),
    .exams = "ege7",
    .method = TRANSLATABLE(
        "Find by how many times each factor of the size changes, and multiply. Compare bits, not colours, and take the change of dpi squared."),
    .slots = SLOTS,
    .state = rescale_state,
    .solve = rescale_solve,
};
