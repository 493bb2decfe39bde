// ЕГЭ 7, channels: size = speed · time; whether an archiver saves time; a file passed on as it
// arrives.
#include "topics/info/info.h"
#include "topics/info/volume/store.h"

static const char *seconds(Calc *calc, Exact time) {
    return amount_in_base(calc, time, DIMENSION_TIME);
}

static Exact say_time(Calc *calc, const char *what, Exact size, Exact speed) {
    Exact time = exact_divide(calc->arena, size, speed);
    calc_say(calc, "%s: %s : %s = %s", what, calc_number(calc, size), calc_number(calc, speed),
             seconds(calc, time));
    return time;
}

// The second leg starts once the buffer is full, and is the slower, so it is never starved.
static bool relay(Calc *calc) {
    Job *job = calc->job;
    if (!calc_uses_only(calc, "size speed onward buffer unit round extreme") ||
        !calc_needs(calc, "size") || !calc_needs(calc, "speed") || !calc_needs(calc, "onward") ||
        !calc_needs(calc, "buffer"))
        return false;
    Exact size = amount_use(calc, "size"), buffer = amount_use(calc, "buffer");
    Exact speed = amount_use(calc, "speed"), onward = amount_use(calc, "onward");
    if (!calc_asks(calc, "time") || mpq_cmp(onward, speed) > 0 || mpq_cmp(buffer, size) > 0)
        return fail(
            job, STATUS_UNSUPPORTED, "%s",
            tr(job,
               "of a relay razbor finds only the time, and only if the second channel is the slower"));
    Exact wait = say_time(calc, tr(job, "Waiting for the first part"), buffer, speed);
    Exact pass = say_time(calc, tr(job, "The whole file on the second channel"), size, onward);
    Exact total = exact_add(calc->arena, wait, pass);
    calc_say(calc, "%s+%s = %s", calc_number(calc, wait), calc_number(calc, pass),
             seconds(calc, total));
    return amount_answer(calc, total, DIMENSION_TIME);
}

static bool solve_transfer(Calc *calc) {
    if (given_has(calc->given, "onward") || given_has(calc->given, "buffer"))
        return relay(calc);
    if (!calc_asks(calc, "size")) {
        if (!calc_needs(calc, "size"))
            return false;
        return store_forward(calc, amount_use(calc, "size"));
    }
    if (!calc_uses_only(calc, "compressed header files volume speed time extreme unit round"))
        return false;
    Bound room = store_backward(calc);
    if (!room.value)
        return false;
    return amount_answer(calc, room.value, DIMENSION_DATA);
}

static bool state_transfer(Calc *calc) {
    static const VolumeQuestion QUESTIONS[] = {
        {TRANSLATABLE("Find the size of the file."), NULL,
         TRANSLATABLE("Find the greatest size of the file.")},
    };
    amount_state(calc, "size", TRANSLATABLE("The size of a file is %s."));
    amount_state(calc, "buffer", TRANSLATABLE("It can be relayed once its first %s have arrived."));
    amount_state(calc, "onward", TRANSLATABLE("It is relayed at %s."));
    store_state(calc, QUESTIONS);
    return true;
}

CALC_FORM(transfer)

#define FILE_SIZE_SLOT(...)                                                                        \
    {                                                                                              \
        "size", OPTION_TEXT, "SIZE", TRANSLATABLE("the size of the file"),                         \
            .notation = &DATA_NOTATION, __VA_ARGS__                                                \
    }

static const Slot TRANSFER_SLOTS[] = {
    FILE_SIZE_SLOT(.required = false),
    {"onward", OPTION_TEXT, "SPEED", TRANSLATABLE("the speed at which the file is relayed"),
     .notation = &SPEED_NOTATION},
    {"buffer", OPTION_TEXT, "SIZE", TRANSLATABLE("how much must arrive before the relay starts"),
     .notation = &DATA_NOTATION},
    STORE_SLOTS,
    ASK_SLOT(STORE_CHOICES, "size"),
    {0},
};

const Form TRANSFER_FORM = {
    .name = "transfer",
    .title = TRANSLATABLE("Sending a file"),
    .exams = "ege7",
    .method = TRANSLATABLE(
        "Size is speed times time. Bring the size to bits and the time to seconds first."),
    .slots = TRANSFER_SLOTS,
    .state = transfer_state,
    .solve = transfer_solve,
    .accepts = amount_accepts,
    .has_one_answer = true,
};

static bool solve_archive(Calc *calc) {
    Job *job = calc->job;
    Arena *arena = calc->arena;
    if (!calc_needs(calc, "speed"))
        return false;
    Exact size = amount_use(calc, "size"), speed = amount_use(calc, "speed");
    Exact pack = amount_use(calc, "pack"), unpack = amount_use(calc, "unpack");
    Amount share = amount_of(calc, "compressed");
    Exact plain = say_time(calc, tr(job, "Way B, as it is"), size, speed);
    Exact packed =
        exact_add(arena, exact_add(arena, pack, unpack), exact_multiply(arena, plain, share.value));
    calc_say(calc, tr(job, "Way A, with the archiver: %s+%s·%s+%s = %s"), calc_number(calc, pack),
             calc_number(calc, plain), share.in_base, calc_number(calc, unpack),
             seconds(calc, packed));
    int order = mpq_cmp(packed, plain);
    if (order == 0)
        return fail(job, STATUS_WRONG, tr(job, "neither way is faster: each takes %s"),
                    seconds(calc, plain));
    Exact gain =
        order < 0 ? exact_subtract(arena, plain, packed) : exact_subtract(arena, packed, plain);
    calc_say(calc,
             order < 0 ? tr(job, "Way A is faster by %s.") : tr(job, "Way B is faster by %s."),
             seconds(calc, gain));
    answer_word(calc->answer,
                calc_phrase(calc, "%s%s", order < 0 ? "А" : "Б", calc_number(calc, gain)));
    return true;
}

// The answer has the exam's letters in every language, but an English statement calls the ways A
// and B.
static bool accepts_latin(Job *job, const Given *given, const char *written) {
    Answer answer = {.arena = given->arena};
    if ((*written != 'B' && *written != 'b') || !form_solve(job, given, &answer, NULL))
        return false;
    return answer_judge(&answer, arena_format(given->arena, "Б%s", written + 1)) == AGREES;
}

static bool state_archive(Calc *calc) {
    amount_state(calc, "size", TRANSLATABLE("The size of a file is %s."));
    amount_state(calc, "speed", TRANSLATABLE("The speed of the channel is %s."));
    calc_say(calc, "%s",
             tr(calc->job,
                "Way A: compress it, send the archive and unpack it. Way B: send it as it is."));
    amount_state(calc, "compressed",
                 TRANSLATABLE("Compression brings the data to %s of their size."));
    amount_state(calc, "pack", TRANSLATABLE("Compression takes %s."));
    amount_state(calc, "unpack", TRANSLATABLE("Unpacking takes %s."));
    calc_say(calc, "%s",
             tr(calc->job,
                "Write the letter of the faster way, and right after it the gain in seconds."));
    return true;
}

CALC_FORM(archive)

static const Slot ARCHIVE_SLOTS[] = {
    FILE_SIZE_SLOT(.required = true),
    SPEED_SLOT,
    {"compressed", OPTION_TEXT, "SHARE",
     TRANSLATABLE("the share of the size that is left after compression: 65%, 1/4"),
     .required = true, .notation = &SHARE_NOTATION},
    {"pack", OPTION_TEXT, "TIME", TRANSLATABLE("the time to compress it"), .required = true,
     .notation = &TIME_NOTATION},
    {"unpack", OPTION_TEXT, "TIME", TRANSLATABLE("the time to unpack it"), .required = true,
     .notation = &TIME_NOTATION},
    {0},
};

const Form ARCHIVE_FORM = {
    .name = "archive",
    .title = TRANSLATABLE("With an archiver or without"),
    .exams = "ege7",
    .method = TRANSLATABLE(
        "Find the time to send the file as it is. The archive takes its share of that time, plus the time to pack and to unpack."),
    .slots = ARCHIVE_SLOTS,
    .state = archive_state,
    .solve = archive_solve,
    .accepts = accepts_latin,
    .has_one_answer = true,
};
