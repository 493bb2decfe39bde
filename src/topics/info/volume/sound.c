// ЕГЭ 7, sound: I = k·f·i·t, for k channels, a sampling rate f, i bits a sample and t seconds.
#include "topics/info/info.h"
#include "topics/info/volume/store.h"

static const struct {
    const char *slot, *letter;
    Dimension dimension;
} FACTORS[] = {
    {"channels", "k", DIMENSION_NONE},
    {"rate", "f", DIMENSION_FREQUENCY},
    {"depth", "i", DIMENSION_DATA},
    {"duration", "t", DIMENSION_TIME},
};

static Exact use_factor(Calc *calc, const char *slot) {
    Exact levels = amount_of(calc, "levels").value;
    if (strcmp(slot, "depth") != 0 || !levels)
        return calc_needs(calc, slot) ? amount_use(calc, slot) : NULL;
    const char *why;
    Exact depth = least_exponent(calc, 2, levels, &why);
    calc_say(calc, tr(calc->job, "Bits for a sample: %s, so i = %s"), why,
             calc_number(calc, depth));
    return depth;
}

static bool find_factor(Calc *calc, size_t unknown, Exact known) {
    Bound room = store_backward(calc);
    if (!room.value)
        return false;
    const char *letter = FACTORS[unknown].letter;
    Dimension dimension = FACTORS[unknown].dimension;

    Bound bound = bound_divide(calc, letter, room, known);
    bool is_whole = dimension == DIMENSION_NONE || dimension == DIMENSION_DATA;
    Exact value = is_whole ? bound_whole(calc, letter, bound) : bound.value;
    if (!value)
        return false;
    if (calc_asks(calc, "levels"))
        return answer_with_palette(calc, value);
    return amount_answer(calc, value, dimension);
}

static bool solve_sound(Calc *calc) {
    Job *job = calc->job;
    const char *asked = calc_asks(calc, "levels") ? "depth" : given_text(calc->given, "ask", "");
    bool has_levels = given_has(calc->given, "levels");
    if (has_levels && given_has(calc->given, "depth"))
        return fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"), "levels");
    size_t unknown = COUNT_OF(FACTORS);
    Exact product = exact_of(calc->arena, 1);
    const char *letters = "", *numbers = "";
    for (size_t i = 0; i < COUNT_OF(FACTORS); i++) {
        if (strcmp(FACTORS[i].slot, asked) == 0) {
            bool is_depth = FACTORS[i].dimension == DIMENSION_DATA;
            if (given_has(calc->given, asked) || (is_depth && has_levels))
                return fail(job, STATUS_BAD_INPUT, tr(job, "this question makes no use of --%s"),
                            asked);
            unknown = i;
            continue;
        }
        Exact factor = use_factor(calc, FACTORS[i].slot);
        if (!factor)
            return false;
        product = exact_multiply(calc->arena, product, factor);
        letters = calc_join(calc, letters, "·", FACTORS[i].letter);
        numbers = calc_join(calc, numbers, "·", calc_number(calc, factor));
    }
    calc_say(
        calc, "%s",
        tr(job,
           "A sound takes I = k·f·i·t bits: channels, sampling rate, bits of a sample, seconds."));
    if (unknown < COUNT_OF(FACTORS)) {
        calc_say(calc, "%s = %s = %s", letters, numbers, calc_number(calc, product));
        return find_factor(calc, unknown, product);
    }
    calc_say(calc, "I = %s = %s", numbers, bits_phrase(calc, product));
    return store_forward(calc, product);
}

static const VolumeQuestion QUESTIONS[] = {
    {TRANSLATABLE("Find the number of channels."), NULL,
     TRANSLATABLE("Find the greatest number of channels.")},
    {TRANSLATABLE("Find the sampling rate."), NULL,
     TRANSLATABLE("Find the greatest sampling rate.")},
    {TRANSLATABLE("Find the bit depth."), TRANSLATABLE("Find the least bit depth."),
     TRANSLATABLE("Find the greatest bit depth.")},
    {TRANSLATABLE("Find the duration of the recording."), NULL,
     TRANSLATABLE("Find the greatest duration of the recording.")},
    {TRANSLATABLE("Find the number of levels."), TRANSLATABLE("Find the least number of levels."),
     TRANSLATABLE("Find the greatest number of levels.")},
};

static bool state_sound(Calc *calc) {
    Job *job = calc->job;
    if (calc_chooses(calc, "channels", "1"))
        calc_say(calc, "%s", tr(job, "A sound is recorded in mono."));
    else if (calc_chooses(calc, "channels", "2"))
        calc_say(calc, "%s", tr(job, "A sound is recorded in stereo."));
    else
        amount_state(calc, "channels",
                     TRANSLATABLE("The number of channels in a sound recording is %s."));
    amount_state(calc, "rate", TRANSLATABLE("The sampling rate is %s."));
    amount_state(calc, "depth", TRANSLATABLE("The bit depth is %s."));
    amount_state(calc, "levels", TRANSLATABLE("The number of levels is %s."));
    amount_state(calc, "duration", TRANSLATABLE("The recording lasts %s."));
    amount_state(calc, "tracks", TRANSLATABLE("The number of tracks in it is %s."));
    store_state(calc, QUESTIONS);
    return true;
}

CALC_FORM(sound)

static const Slot SLOTS[] = {
    {"channels", OPTION_TEXT, "N", TRANSLATABLE("1 for mono, 2 for stereo, 4 for quadro"),
     .notation = &COUNT_NOTATION},
    {"rate", OPTION_TEXT, "RATE", TRANSLATABLE("the sampling rate: 44.1 kHz"),
     .notation = &FREQUENCY_NOTATION},
    {"depth", OPTION_TEXT, "SIZE", TRANSLATABLE("what a pixel, a sample or a symbol takes: 16 bit"),
     .notation = &DATA_NOTATION},
    {"levels", OPTION_TEXT, "N", TRANSLATABLE("the number of levels of the signal"),
     .notation = &COUNT_NOTATION},
    {"duration", OPTION_TEXT, "TIME", TRANSLATABLE("how long the sound lasts: 3 min 20 s"),
     .notation = &TIME_NOTATION},
    {"tracks", OPTION_TEXT, "N",
     TRANSLATABLE("into how many tracks, each with a header, it is cut"),
     .notation = &COUNT_NOTATION},
    STORE_SLOTS,
    ASK_SLOT(STORE_CHOICES, "channels", "rate", "depth", "duration", "levels"),
    {0},
};

const Form SOUND_FORM = {
    .name = "sound",
    .title = TRANSLATABLE("The size of a sound recording"),
    .exams = "ege7",
    .method = TRANSLATABLE(
        "Multiply the channels, the sampling rate in hertz, the bits of a sample and the seconds. A kilohertz is 1000 Hz, but a kilobyte is 1024 bytes."),
    .slots = SLOTS,
    .state = sound_state,
    .solve = sound_solve,
    .accepts = amount_accepts,
    .has_one_answer = true,
};
