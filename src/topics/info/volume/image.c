// ЕГЭ 7, pictures: I = K·i, where K is the number of pixels.
#include "core/limits.h"
#include "topics/info/info.h"
#include "topics/info/volume/store.h"

// The sides are in pixels, or in inches or centimetres with --dpi.
static Exact count_pixels(Calc *calc) {
    Job *job = calc->job;
    Amount size;
    if (!amount_parse(calc, given_text(calc->given, "size", ""), &size))
        return NULL;
    Exact dpi = amount_of(calc, "dpi").value;
    Dimension dimension = size.unit->dimension;
    if (dimension == DIMENSION_LENGTH && calc_needs(calc, "dpi")) {
        // Both sides are in the unit, and the amount has counted it once.
        Exact area = exact_multiply(calc->arena, size.value, unit_size(calc, size.unit));
        Exact pixels = exact_multiply(calc->arena, area, exact_multiply(calc->arena, dpi, dpi));
        calc_say(calc, tr(job, "Pixels, from the area in square inches: K = %s·%s² = %s"),
                 calc_number(calc, area), calc_number(calc, dpi), calc_number(calc, pixels));
        return pixels;
    }
    if (dpi || (dimension != DIMENSION_NONE && dimension != DIMENSION_PIXELS)) {
        fail(job, STATUS_BAD_INPUT, "%s",
             tr(job,
                "a picture's size is given in pixels, or in inches or centimetres with its dpi"));
        return NULL;
    }
    const char *number = calc_number(calc, size.value);
    if (strcmp(number, size.in_base) != 0)
        number = calc_phrase(calc, "%s = %s", size.in_base, number);
    calc_say(calc, tr(job, "Pixels: K = %s"), number);
    return size.value;
}

static Exact add_parity(Calc *calc, Exact depth) {
    int64_t group = given_number(calc->given, "parity", 0);
    if (!group)
        return depth;
    Exact checks = exact_floor(calc->arena, exact_over(calc->arena, depth, group)),
          all = exact_add(calc->arena, depth, checks);
    calc_say(calc, tr(calc->job, "With the parity bits: i = %s+%s = %s"), calc_number(calc, depth),
             calc_number(calc, checks), calc_number(calc, all));
    return all;
}

// Of every group and its parity bit, one bit is not the colour's.
static Exact drop_parity(Calc *calc, Exact all, Relation relation) {
    int64_t group = given_number(calc->given, "parity", 0);
    if (!group)
        return all;
    if (relation_bounds_below(relation) || calc_chooses(calc, "extreme", "min")) {
        fail(calc->job, STATUS_UNSUPPORTED, "%s",
             tr(calc->job, "with parity bits, razbor finds only the greatest palette"));
        return NULL;
    }
    Arena *arena = calc->arena;
    // A group with no room for its parity bit loses its last bit.
    Exact padded = exact_add(arena, all, exact_of(arena, 1));
    Exact lost = exact_floor(arena, exact_over(arena, padded, group + 1));
    Exact depth = exact_subtract(arena, all, lost);
    calc_say(
        calc,
        tr(calc->job, "With their parity bits, the most bits of colour that fit in %s are %s."),
        calc_number(calc, all), calc_number(calc, depth));
    return depth;
}

static Exact find_depth(Calc *calc) {
    Job *job = calc->job;
    Exact depth = amount_use(calc, "depth"), colours = amount_of(calc, "colours").value;
    if (colours) {
        const char *why;
        Exact least = least_exponent(calc, 2, colours, &why);
        if (depth && mpq_cmp(depth, least) != 0) {
            fail(job, STATUS_BAD_INPUT, "%s",
                 tr(job, "the number of colours and the bits of a pixel disagree"));
            return NULL;
        }
        depth = least;
        calc_say(calc, tr(job, "Bits for a colour: %s, so i = %s"), why, calc_number(calc, depth));
    }
    if (!depth) {
        calc_needs(calc, "colours");
        return NULL;
    }
    depth = add_parity(calc, depth);
    Exact extra = amount_use(calc, "extra");
    if (!extra)
        return depth;
    Exact all = exact_add(calc->arena, depth, extra);
    calc_say(calc, tr(job, "With the extra bits: i = %s+%s = %s"), calc_number(calc, depth),
             calc_number(calc, extra), calc_number(calc, all));
    return all;
}

static bool find_colours(Calc *calc, Exact pixels) {
    if (!calc_uses_only(
            calc,
            "size dpi extra parity compressed header files every period volume speed time extreme round unit"))
        return false;
    Bound room = store_backward(calc);
    if (!room.value)
        return false;
    Bound depth = bound_divide(calc, "i", room, pixels);
    Exact extra = amount_use(calc, "extra");
    if (extra) {
        Exact rest = exact_subtract(calc->arena, depth.value, extra);
        calc_say(calc, tr(calc->job, "Left for the colour: i %s %s-%s = %s"),
                 relation_sign(depth.relation), calc_number(calc, depth.value),
                 calc_number(calc, extra), calc_number(calc, rest));
        depth.value = rest;
    }
    Exact whole = bound_whole(calc, "i", depth);
    if (whole)
        whole = drop_parity(calc, whole, depth.relation);
    if (!whole)
        return false;
    if (calc_asks(calc, "colours"))
        return answer_with_palette(calc, whole);
    return amount_answer(calc, whole, DIMENSION_DATA);
}

// Cards of one volume are filled in turn, and a shot is never split between two.
static bool fill_cards(Calc *calc, Exact data) {
    Job *job = calc->job;
    Arena *arena = calc->arena;
    bool counts_shots = calc_asks(calc, "files");
    const char *used = calc_phrase(
        calc, "size dpi colours depth extra parity compressed header volume round extreme %s",
        counts_shots ? "cards last" : "files");
    if (!calc_uses_only(calc, used) || !calc_needs(calc, "volume") ||
        !calc_needs(calc, counts_shots ? "cards" : "files"))
        return false;
    Exact file = store_file(calc, data);
    Bound room = {amount_use(calc, "volume"), AT_MOST};
    Exact each = exact_floor(arena, bound_divide(calc, "n", room, file).value),
          one = exact_of(arena, 1);
    Exact last = amount_of(calc, "last").value;
    if (mpq_sgn(each) == 0 || (last && mpq_cmp(last, each) > 0))
        return fail(job, STATUS_WRONG, tr(job, "a card holds only %s of these shots"),
                    calc_number(calc, each));
    calc_say(calc, tr(job, "Shots on a full card: %s."), calc_number(calc, each));
    if (counts_shots) {
        Exact full = amount_of(calc, "cards").value;
        if (last)
            full = exact_subtract(arena, full, one);
        Exact shots = exact_multiply(arena, full, each);
        const char *sum =
            calc_phrase(calc, "%s·%s", calc_number(calc, full), calc_number(calc, each));
        if (last) {
            shots = exact_add(arena, shots, last);
            sum = calc_join(calc, sum, "+", calc_number(calc, last));
        }
        calc_say(calc, tr(job, "Shots on all the cards: %s = %s"), sum, calc_number(calc, shots));
        answer_rational(calc->answer, shots);
        return true;
    }
    Exact shots = amount_of(calc, "files").value;
    Exact cards = exact_ceiling(arena, exact_divide(arena, shots, each));
    Exact full = exact_subtract(arena, cards, one);
    last = exact_subtract(arena, shots, exact_multiply(arena, full, each));
    calc_say(calc, tr(job, "%s = %s·%s+%s, so the cards are %s, and the last holds %s."),
             calc_number(calc, shots), calc_number(calc, full), calc_number(calc, each),
             calc_number(calc, last), calc_number(calc, cards), calc_number(calc, last));
    answer_rational(calc->answer, calc_asks(calc, "cards") ? cards : last);
    return true;
}

static bool solve_image(Calc *calc) {
    const Given *given = calc->given;
    if (given_has(given, "every") || given_has(given, "period")) {
        if (!calc_needs(calc, "every") || !calc_needs(calc, "period"))
            return false;
        if (!calc_uses_only(
                calc,
                "size dpi colours depth extra parity compressed header every period volume speed time extreme round unit"))
            return false;
    }
    bool has_cards = given_has(given, "cards") || given_has(given, "last") ||
                     calc_asks(calc, "cards") || calc_asks(calc, "last");
    Exact pixels = count_pixels(calc);
    if (!pixels)
        return false;
    if (calc_asks(calc, "colours") || calc_asks(calc, "depth"))
        return find_colours(calc, pixels);
    Exact depth = find_depth(calc);
    if (!depth)
        return false;
    Exact data = exact_multiply(calc->arena, pixels, depth);
    calc_say(calc, "I = K·i = %s·%s = %s", calc_number(calc, pixels), calc_number(calc, depth),
             bits_phrase(calc, data));
    return has_cards ? fill_cards(calc, data) : store_forward(calc, data);
}

static const VolumeQuestion QUESTIONS[] = {
    {TRANSLATABLE("Find the number of colours in the palette."),
     TRANSLATABLE("Find the least possible number of colours in the palette."),
     TRANSLATABLE("Find the greatest possible number of colours in the palette.")},
    {TRANSLATABLE("Find the colour depth."), TRANSLATABLE("Find the least possible colour depth."),
     TRANSLATABLE("Find the greatest possible colour depth.")},
    {TRANSLATABLE("How many cards are needed?")},
    {TRANSLATABLE("How many shots are on the last card?")},
};

static const char *size_words(Calc *calc) {
    Amount size;
    if (!amount_parse(calc, given_text(calc->given, "size", ""), &size))
        return "";
    const char *words = size.written, *dot = strstr(words, "·");
    if (size.unit->dimension == DIMENSION_NONE)
        words = unit_attach(calc, unit_base(DIMENSION_PIXELS), words, size.value);
    if (!dot || job_failed(calc->job))
        return words;
    int width = (int)(dot - size.written);
    return calc_phrase(calc, "%.*s × %s", width, words, words + width + strlen("·"));
}

static bool state_image(Calc *calc) {
    Job *job = calc->job;
    calc_say(calc, tr(job, "A picture measures %s."), size_words(calc));
    amount_state(calc, "dpi", TRANSLATABLE("It is scanned at %s dpi."));
    Amount colours = amount_of(calc, "colours");
    if (colours.value)
        calc_say(calc, tr(job, "Its palette has %s."),
                 unit_attach(calc, unit_base(DIMENSION_COLOURS), colours.written, colours.value));
    amount_state(calc, "depth", TRANSLATABLE("The colour of a pixel takes %s."));
    amount_state(calc, "extra", TRANSLATABLE("Besides its colour, each pixel holds %s."));
    if (given_has(calc->given, "parity"))
        calc_say(
            calc,
            tr(job, "A parity bit follows each group of bits of colour; the group's length is %s."),
            given_text(calc->given, "parity", ""));
    amount_state(calc, "every", TRANSLATABLE("A shot is taken every %s."));
    amount_state(calc, "period", TRANSLATABLE("The shots are kept for %s."));
    amount_state(calc, "cards", TRANSLATABLE("The number of cards used is %s."));
    amount_state(calc, "last", TRANSLATABLE("The number of shots on the last card is %s."));
    store_state(calc, QUESTIONS);
    return true;
}

CALC_FORM(image)

static const Slot SLOTS[] = {
    {"size", OPTION_TEXT, "WxH",
     TRANSLATABLE("the picture's size: 640x480, or 3x4 inch with --dpi"), .required = true},
    {"dpi", OPTION_TEXT, "N", TRANSLATABLE("pixels to an inch"), .notation = &COUNT_NOTATION},
    {"colours", OPTION_TEXT, "N", TRANSLATABLE("the number of colours"),
     .notation = &COUNT_NOTATION},
    {"depth", OPTION_TEXT, "SIZE", TRANSLATABLE("what a pixel, a sample or a symbol takes: 16 bit"),
     .notation = &DATA_NOTATION},
    {"extra", OPTION_TEXT, "SIZE", TRANSLATABLE("what else each pixel or record holds: 8 bit"),
     .notation = &DATA_NOTATION},
    {"parity", OPTION_NUMBER, "N", TRANSLATABLE("a parity bit follows every N bits of colour"),
     .least = 1, .most = LIMIT_AMOUNT_BITS},
    {"every", OPTION_TEXT, "TIME", TRANSLATABLE("the time between shots"),
     .notation = &TIME_NOTATION},
    {"period", OPTION_TEXT, "TIME", TRANSLATABLE("for how long shots are taken"),
     .notation = &TIME_NOTATION},
    {"cards", OPTION_TEXT, "N", TRANSLATABLE("how many cards of that volume were used"),
     .notation = &COUNT_NOTATION},
    {"last", OPTION_TEXT, "N", TRANSLATABLE("the shots on the last card"),
     .notation = &COUNT_NOTATION},
    STORE_SLOTS,
    ASK_SLOT(STORE_CHOICES, "colours", "depth", "cards", "last"),
    {0},
};

const Form IMAGE_FORM = {
    .name = "image",
    .title = TRANSLATABLE("The size of a picture"),
    .exams = "ege7",
    .method = TRANSLATABLE(
        "Bring everything to bits. A picture takes K·i bits, where K is the number of pixels and 2ⁱ colours fit in i bits. Round i up when you find it from the colours, and down when from the memory."),
    .slots = SLOTS,
    .state = image_state,
    .solve = image_solve,
    .accepts = amount_accepts,
    .has_one_answer = true,
};
