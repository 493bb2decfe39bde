#include "topics/info/volume/store.h"

// Fails the job if the slot is filled.
static bool lacks(Calc *calc, const char *slot) {
    Job *job = calc->job;
    if (!given_has(calc->given, slot))
        return true;
    fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"), slot);
    return advise(job, "%s", tr(job, "Leave this option out."));
}

// An album is one sound with a header for each track. NULL if there is no header.
static Exact all_headers(Calc *calc) {
    Exact header = amount_use(calc, "header"), tracks = amount_of(calc, "tracks").value;
    if (!header || !tracks)
        return header;
    Exact all = exact_multiply(calc->arena, header, tracks);
    calc_say(calc, tr(calc->job, "The headers of all the tracks: %s·%s = %s"),
             calc_number(calc, tracks), calc_number(calc, header), bits_phrase(calc, all));
    return all;
}

Exact store_file(Calc *calc, Exact data) {
    Job *job = calc->job;
    Amount share = amount_of(calc, "compressed");
    if (share.value) {
        Exact compressed = exact_multiply(calc->arena, data, share.value);
        calc_say(calc, tr(job, "After compression: %s·%s = %s"), calc_number(calc, data),
                 share.in_base, bits_phrase(calc, compressed));
        data = compressed;
    }
    Exact header = all_headers(calc);
    if (!header)
        return data;
    Exact file = exact_add(calc->arena, data, header);
    calc_say(calc, tr(job, "With the header: %s+%s = %s"), calc_number(calc, data),
             calc_number(calc, header), bits_phrase(calc, file));
    return file;
}

// NULL if there is one file.
static Exact count_files(Calc *calc) {
    if (!given_has(calc->given, "every"))
        return amount_of(calc, "files").value;
    Exact period = amount_use(calc, "period"), every = amount_use(calc, "every");
    Exact count = exact_floor(calc->arena, exact_divide(calc->arena, period, every));
    calc_say(calc, tr(calc->job, "Shots: %s : %s = %s"), calc_number(calc, period),
             amount_of(calc, "every").in_base,
             calc_number(calc, exact_divide(calc->arena, period, every)));
    return count;
}

static Bound total_room(Calc *calc) {
    if (given_has(calc->given, "volume")) {
        if (!lacks(calc, "speed") || !lacks(calc, "time"))
            return (Bound){0};
        return (Bound){amount_use(calc, "volume"), amount_of(calc, "volume").relation};
    }
    if (!given_has(calc->given, "speed") && !calc_needs(calc, "volume"))
        return (Bound){0};
    if (!calc_needs(calc, "time"))
        return (Bound){0};
    Exact speed = amount_use(calc, "speed"), time = amount_use(calc, "time");
    Exact passed = exact_multiply(calc->arena, speed, time);
    calc_say(calc, tr(calc->job, "In that time the channel carries %s·%s = %s."),
             calc_number(calc, speed), calc_number(calc, time), bits_phrase(calc, passed));
    return (Bound){passed, amount_of(calc, "time").relation};
}

static Bound file_room(Calc *calc) {
    Bound room = total_room(calc);
    if (!room.value)
        return room;
    Exact count = count_files(calc);
    if (count) {
        Exact each = exact_divide(calc->arena, room.value, count);
        calc_say(calc, tr(calc->job, "For each of them: %s : %s = %s"),
                 calc_number(calc, room.value), calc_number(calc, count), bits_phrase(calc, each));
        room.value = each;
    }
    return room;
}

// NULL, with the job failed, if nothing is left.
static Exact take_away(Calc *calc, Exact room, Exact taken, const char *wording) {
    Exact rest = exact_subtract(calc->arena, room, taken);
    calc_say(calc, "%s: %s-%s = %s", wording, calc_number(calc, room), calc_number(calc, taken),
             bits_phrase(calc, rest));
    if (mpq_sgn(rest) > 0)
        return rest;
    fail(calc->job, STATUS_WRONG, tr(calc->job, "there is room for %s, and %s are taken already"),
         bits_phrase(calc, room), bits_phrase(calc, taken));
    return NULL;
}

Bound store_backward(Calc *calc) {
    Job *job = calc->job;
    Bound room = file_room(calc);
    if (!room.value)
        return room;
    Exact header = all_headers(calc);
    if (header)
        room.value = take_away(calc, room.value, header, tr(job, "Without the header"));
    Amount share = amount_of(calc, "compressed");
    if (room.value && share.value) {
        Exact data = exact_divide(calc->arena, room.value, share.value);
        const char *divisor =
            strchr(share.in_base, '/') ? calc_phrase(calc, "(%s)", share.in_base) : share.in_base;
        calc_say(calc, tr(job, "Before compression: %s : %s = %s"), calc_number(calc, room.value),
                 divisor, bits_phrase(calc, data));
        room.value = data;
    }
    return room;
}

static bool find_files(Calc *calc, Exact file) {
    if (!lacks(calc, "files") || !lacks(calc, "every") || !lacks(calc, "unit"))
        return false;
    Bound room = total_room(calc);
    if (!room.value)
        return false;
    Bound count = bound_divide(calc, "n", room, file);
    // As many as fit.
    if (count.relation == EQUAL && !rational_is_whole(count.value))
        count.relation = AT_MOST;
    Exact whole = bound_whole(calc, "n", count);
    if (!whole)
        return false;
    answer_rational(calc->answer, whole);
    return true;
}

static bool find_header(Calc *calc, Exact data) {
    Job *job = calc->job;
    if (!lacks(calc, "header"))
        return false;
    Bound room = file_room(calc);
    if (!room.value)
        return false;
    Exact header = take_away(calc, room.value, data, tr(job, "Left for the header"));
    if (!header)
        return false;
    Exact tracks = amount_of(calc, "tracks").value;
    if (tracks) {
        Exact each = exact_divide(calc->arena, header, tracks);
        calc_say(calc, tr(job, "For each track: %s : %s = %s"), calc_number(calc, header),
                 calc_number(calc, tracks), bits_phrase(calc, each));
        header = each;
    }
    return amount_answer(calc, header, DIMENSION_DATA);
}

// Time from speed, or speed from time.
static bool find_by_channel(Calc *calc, Exact total, const char *known, const char *letter,
                            Dimension dimension) {
    if (!calc_needs(calc, known) || !lacks(calc, "volume") ||
        !lacks(calc, given_text(calc->given, "ask", "")))
        return false;
    Exact divisor = amount_use(calc, known), quotient = exact_divide(calc->arena, total, divisor);
    calc_say(calc, "%s = %s : %s = %s", letter, calc_number(calc, total),
             calc_number(calc, divisor), amount_in_base(calc, quotient, dimension));
    return amount_answer(calc, quotient, dimension);
}

bool store_forward(Calc *calc, Exact data) {
    Exact total = store_file(calc, data);
    if (calc_asks(calc, "files"))
        return find_files(calc, total);
    if (calc_asks(calc, "header"))
        return find_header(calc, total);
    Exact count = count_files(calc);
    if (count) {
        Exact all = exact_multiply(calc->arena, total, count);
        calc_say(calc, tr(calc->job, "All together: %s·%s = %s"), calc_number(calc, count),
                 calc_number(calc, total), bits_phrase(calc, all));
        total = all;
    }
    if (calc_asks(calc, "time"))
        return find_by_channel(calc, total, "speed", "t", DIMENSION_TIME);
    if (calc_asks(calc, "speed"))
        return find_by_channel(calc, total, "time", "v", DIMENSION_SPEED);
    if (!lacks(calc, "volume") || !lacks(calc, "speed") || !lacks(calc, "time"))
        return false;
    return amount_answer(calc, total, DIMENSION_DATA);
}

static const VolumeQuestion QUESTIONS[STORE_QUESTION_COUNT] = {
    {TRANSLATABLE("How much memory does all of it take?"),
     TRANSLATABLE("What is the least memory that will hold all of it?")},
    {TRANSLATABLE("How long does the transfer take?"),
     TRANSLATABLE("What is the least time that the transfer takes?")},
    {TRANSLATABLE("Find the speed of the channel."),
     TRANSLATABLE("Find the least speed of the channel.")},
    {TRANSLATABLE("Find the number of such files."),
     TRANSLATABLE("Find the least number of such files."),
     TRANSLATABLE("Find the greatest number of such files.")},
    {TRANSLATABLE("Find the size of the header."),
     TRANSLATABLE("Find the least size of the header."),
     TRANSLATABLE("Find the greatest size of the header.")},
};

void store_state(Calc *calc, const VolumeQuestion *questions) {
    amount_state(calc, "compressed",
                 TRANSLATABLE("Compression brings the data to %s of their size."));
    amount_state(calc, "header", TRANSLATABLE("The header of each file takes %s."));
    amount_state(calc, "files", TRANSLATABLE("The number of such files is %s."));
    amount_state(calc, "volume", TRANSLATABLE("The memory for all of it is %s."));
    amount_state(calc, "speed", TRANSLATABLE("The speed of the channel is %s."));
    amount_state(calc, "time", TRANSLATABLE("The transfer takes %s."));
    int asked = given_choice(calc->given, "ask", 0);
    question_state(calc, asked < STORE_QUESTION_COUNT ? &QUESTIONS[asked]
                                                      : &questions[asked - STORE_QUESTION_COUNT]);
}
