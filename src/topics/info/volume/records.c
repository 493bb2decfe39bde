// ЕГЭ 11: records of whole bytes, made of symbols of whole bits.
//
//     volume = records · (⌈(length · ⌈log₂ alphabet⌉ + the other fields) / 8⌉ + extra)
//
// With --packing fields, each field is rounded up to bytes on its own; with bits, nothing is.
#include "topics/info/info.h"
#include "topics/info/volume/fields.h"
#include "topics/info/volume/store.h"

// What a record is a whole number of: a byte, or a bit.
static int grain(const Calc *calc) {
    return calc_chooses(calc, "packing", "bits") ? 1 : 8;
}

static const char *grains(Calc *calc, Exact count) {
    return grain(calc) == 8 ? bytes_phrase(calc, count) : bits_phrase(calc, count);
}

static bool answer_with_size(Calc *calc, Exact count) {
    const char *name = given_text(calc->given, "unit", grain(calc) == 8 ? "byte" : "bit");
    const VolumeUnit *unit = unit_named(name, strlen(name));
    if (unit->dimension != DIMENSION_DATA)
        return fail(calc->job, STATUS_BAD_INPUT, tr(calc->job, "the answer is not measured in %s"),
                    name);
    Exact size = exact_divide(calc->arena, exact_times(calc->arena, count, grain(calc)),
                              unit_size(calc, unit));
    if (mpq_cmp(size, count) != 0)
        calc_say(calc, "%s = %s", grains(calc, count),
                 unit_attach(calc, unit, calc_number(calc, size), size));
    return amount_answer_rounded(calc, size);
}

static Exact use_in_grains(Calc *calc, const char *slot) {
    Amount amount = amount_of(calc, slot);
    if (!amount.value)
        return NULL;
    Exact count = exact_over(calc->arena, amount.value, grain(calc));
    if (strcmp(amount.written, grains(calc, count)) != 0)
        calc_say(calc, "%s = %s", amount.written, grains(calc, count));
    return count;
}

static Bound use_volume(Calc *calc) {
    if (!calc_needs(calc, "volume"))
        return (Bound){0};
    return (Bound){use_in_grains(calc, "volume"), amount_of(calc, "volume").relation};
}

// The whole grains of one record, at the bound that the volume sets.
static Bound record_room(Calc *calc) {
    Bound room = use_volume(calc);
    Exact records = amount_of(calc, "records").value;
    if (!room.value)
        return room;
    if (room.relation == EQUAL && calc_chooses(calc, "extreme", "max"))
        room.relation = AT_MOST;
    calc_say(calc, "%s",
             grain(calc) == 8 ? tr(calc->job, "Let a record take x bytes.")
                              : tr(calc->job, "Let a record take x bits."));
    if (records)
        room = bound_divide(calc, "x", room, records);
    room.value = bound_whole(calc, "x", room);
    return room;
}

static Exact subtract(Calc *calc, const char *what, Exact from, Exact taken) {
    Exact rest = exact_subtract(calc->arena, from, taken);
    calc_say(calc, "%s: %s-%s = %s", what, calc_number(calc, from), calc_number(calc, taken),
             grains(calc, rest));
    if (mpq_sgn(rest) >= 0)
        return rest;
    fail(calc->job, STATUS_WRONG, tr(calc->job, "there is room for %s, and %s are taken already"),
         grains(calc, from), grains(calc, taken));
    return NULL;
}

static bool find_extra(Calc *calc) {
    if (!calc_uses_only(calc, "length alphabet field packing records volume extreme unit round"))
        return false;
    Exact code = fields_size(calc);
    if (!code)
        return false;
    Bound room = record_room(calc);
    if (!room.value)
        return false;
    Exact extra = subtract(calc, tr(calc->job, "The extra data"), room.value,
                           exact_over(calc->arena, code, grain(calc)));
    if (!extra)
        return false;
    return answer_with_size(calc, extra);
}

// Bounds the bits of the main field: from above for the greatest, and from below for the least.
static Bound main_field_room(Calc *calc) {
    Job *job = calc->job;
    Arena *arena = calc->arena;
    bool by_fields = calc_chooses(calc, "packing", "fields");
    Sum others = {0};
    if (!fields_add_others(calc, &others))
        return (Bound){0};
    Bound room = record_room(calc);
    if (!room.value)
        return room;
    Exact extra = use_in_grains(calc, "extra");
    if (extra)
        room.value = subtract(calc, tr(job, "Without the extra data"), room.value, extra);
    if (room.value && others.value && by_fields)
        room.value = subtract(calc, tr(job, "Without the other fields"), room.value,
                              exact_over(arena, others.value, 8));
    if (!room.value)
        return room;
    Bound size = {exact_times(arena, room.value, grain(calc)), AT_MOST};
    if (calc_chooses(calc, "extreme", "min") || relation_bounds_below(room.relation)) {
        size = (Bound){exact_subtract(arena, size.value, exact_of(arena, grain(calc))), GREATER};
        calc_say(calc, tr(job, "To need %s, it must not fit in %s."), grains(calc, room.value),
                 bits_phrase(calc, size.value));
    } else if (grain(calc) == 8) {
        calc_say(calc, "%s·8 = %s", calc_number(calc, room.value), bits_phrase(calc, size.value));
    }
    if (others.value && !by_fields) {
        Exact rest = exact_subtract(arena, size.value, others.value);
        calc_say(calc, "%s: %s-%s = %s", tr(job, "Without the other fields"),
                 calc_number(calc, size.value), calc_number(calc, others.value),
                 bits_phrase(calc, rest));
        size.value = rest;
    }
    return size;
}

// Finds the length, the bits of a symbol or the alphabet.
static bool find_main_field(Calc *calc) {
    Job *job = calc->job;
    bool asks_length = calc_asks(calc, "length");
    const char *used = calc_phrase(calc, "%s field extra packing records volume extreme round unit",
                                   asks_length ? "alphabet" : "length");
    if (!calc_uses_only(calc, used) || !calc_needs(calc, asks_length ? "alphabet" : "length"))
        return false;
    if (amount_of(calc, "volume").relation == EQUAL && !calc_needs(calc, "extreme"))
        return false;
    Exact known = amount_of(calc, "length").value;
    if (asks_length) {
        Amount alphabet = fields_alphabet(calc);
        if (!alphabet.value)
            return false;
        known = fields_symbol_bits(calc, &alphabet);
    }
    if (mpq_sgn(known) == 0)
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "an alphabet needs at least two symbols"));
    Bound room = main_field_room(calc);
    if (!room.value)
        return false;
    const char *letter = asks_length ? "K" : "i";
    Exact found = bound_whole(calc, letter, bound_divide(calc, letter, room, known));
    if (!found)
        return false;
    if (calc_asks(calc, "alphabet"))
        return answer_with_palette(calc, found);
    return amount_answer(calc, found, asks_length ? DIMENSION_NONE : DIMENSION_DATA);
}

static bool find_records(Calc *calc, Exact record) {
    Bound room = use_volume(calc);
    if (!room.value)
        return false;
    if (room.relation == EQUAL && !calc_chooses(calc, "extreme", "min"))
        room.relation = AT_MOST;
    Exact count = bound_whole(calc, "n", bound_divide(calc, "n", room, record));
    if (!count)
        return false;
    return amount_answer(calc, count, DIMENSION_NONE);
}

static bool solve_records(Calc *calc) {
    Job *job = calc->job;
    if (calc_asks(calc, "extra"))
        return find_extra(calc);
    if (calc_asks(calc, "length") || calc_asks(calc, "alphabet") || calc_asks(calc, "depth"))
        return find_main_field(calc);
    bool asks_records = calc_asks(calc, "records");
    if (!calc_uses_only(
            calc, asks_records ? "length alphabet field extra packing volume extreme round"
                               : "length alphabet field extra packing records extreme unit round"))
        return false;
    Exact code = fields_size(calc);
    if (!code)
        return false;
    Exact record = exact_over(calc->arena, code, grain(calc)), extra = use_in_grains(calc, "extra");
    if (extra) {
        Exact sum = exact_add(calc->arena, record, extra);
        calc_say(calc, tr(job, "With the extra data: %s+%s = %s"), calc_number(calc, record),
                 calc_number(calc, extra), grains(calc, sum));
        record = sum;
    }
    if (asks_records)
        return find_records(calc, record);
    Exact records = amount_of(calc, "records").value;
    if (!records)
        return answer_with_size(calc, record);
    Exact all = exact_multiply(calc->arena, records, record);
    calc_say(calc, tr(job, "All the records: %s·%s = %s"), calc_number(calc, records),
             calc_number(calc, record), grains(calc, all));
    return answer_with_size(calc, all);
}

static const VolumeQuestion QUESTIONS[] = {
    {TRANSLATABLE("How much memory does all of it take?"),
     TRANSLATABLE("What is the least memory that will hold all of it?")},
    {TRANSLATABLE("How much do the extra data of one record take?"),
     TRANSLATABLE("What is the least that the extra data of one record can take?"),
     TRANSLATABLE("What is the greatest that the extra data of one record can take?")},
    {TRANSLATABLE("Find the number of records."), TRANSLATABLE("Find the least number of records."),
     TRANSLATABLE("Find the greatest number of records.")},
    {TRANSLATABLE("Find the length of an identifier."),
     TRANSLATABLE("Find the least possible length of an identifier."),
     TRANSLATABLE("Find the greatest possible length of an identifier.")},
    {TRANSLATABLE("Find the size of the alphabet."),
     TRANSLATABLE("Find the least possible size of the alphabet."),
     TRANSLATABLE("Find the greatest possible size of the alphabet.")},
    {TRANSLATABLE("Find the weight of one symbol."),
     TRANSLATABLE("Find the least weight of one symbol."),
     TRANSLATABLE("Find the greatest weight of one symbol.")},
};

static bool state_records(Calc *calc) {
    static const char *const PACKINGS[] = {
        TRANSLATABLE(
            "Every symbol takes the same least number of bits, and each record the least whole number of bytes."),
        TRANSLATABLE(
            "Every symbol takes the same least number of bits, and each field the least whole number of bytes."),
        TRANSLATABLE("Every symbol takes the same least number of bits."),
    };
    Job *job = calc->job;
    amount_state(calc, "length", TRANSLATABLE("The length of an identifier is %s."));
    if (given_has(calc->given, "alphabet"))
        calc_say(calc, tr(job, "The size of the alphabet is %s."), fields_alphabet(calc).written);
    fields_state(calc);
    calc_say(calc, "%s", tr(job, PACKINGS[given_choice(calc->given, "packing", 0)]));
    amount_state(calc, "extra", TRANSLATABLE("Besides that, each record has %s of extra data."));
    amount_state(calc, "records", TRANSLATABLE("The number of records is %s."));
    amount_state(calc, "volume", TRANSLATABLE("The memory for all of it is %s."));
    question_state(calc, &QUESTIONS[given_choice(calc->given, "ask", 0)]);
    return true;
}

CALC_FORM(records)

static const Slot SLOTS[] = {
    {"length", OPTION_TEXT, "N", TRANSLATABLE("the number of symbols in an identifier"),
     .notation = &COUNT_NOTATION},
    {"alphabet", OPTION_TEXT, "N",
     TRANSLATABLE("the size of the alphabet, or of each of its parts: 10+2*26"), .repeats = true,
     .notation = &COUNT_NOTATION},
    {"field", OPTION_TEXT, "FIELD",
     TRANSLATABLE("another field: 3 of 26; a number from 1 to 60 is 1 of 60"), .repeats = true},
    {"packing", OPTION_CHOICE, "WHAT",
     TRANSLATABLE("what takes whole bytes: the record, each field, or nothing"),
     CHOICES("record", "fields", "bits")},
    {"extra", OPTION_TEXT, "SIZE", TRANSLATABLE("what else each pixel or record holds: 8 bit"),
     .notation = &DATA_NOTATION},
    {"records", OPTION_TEXT, "N", TRANSLATABLE("the number of records"),
     .notation = &COUNT_NOTATION},
    VOLUME_SLOT,
    ASK_SLOT("volume", "extra", "records", "length", "alphabet", "depth"),
    EXTREME_SLOT,
    UNIT_SLOT,
    ROUND_SLOT,
    {0},
};

const Form RECORDS_FORM = {
    .name = "records",
    .title = TRANSLATABLE("Memory for identifiers"),
    .exams = "ege11",
    .method = TRANSLATABLE(
        "Round up twice: a symbol to whole bits, then one record to whole bytes. Only then multiply by the number of records."),
    .slots = SLOTS,
    .state = records_state,
    .solve = records_solve,
    .accepts = amount_accepts,
    .has_one_answer = true,
};
