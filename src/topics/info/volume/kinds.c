// Worksheet tasks on volumes. The numbers are drawn so that the sums come out as on the exam.
#include "core/unicode.h"
#include "topics/info/info.h"

static int bits_for(int count) {
    int bits = 0;
    while (1 << bits < count)
        bits++;
    return bits;
}

// A count that needs exactly so many bits, and is no power of two.
static int draw_needing(Draw *draw, int bits) {
    return draw_between(draw, (1 << (bits - 1)) + 1, (1 << bits) - 1);
}

static bool draw_units(Draw *draw) {
    static const struct {
        const char *name;
        int shift;
    } UNITS[] = {{"bit", 0}, {"byte", 3}, {"KB", 13}, {"MB", 23}, {"GB", 33}};
    Given *given = draw_form(draw, &UNITS_FORM);
    int small = DRAW_SHAPE(draw, 0, 1), large = small + draw->level;
    int64_t count = draw_between(draw, 3, 40);
    if (draw->level == 1 && DRAW_SHAPE(draw, 0, 1)) {
        given_format(given, "amount", "%d %s", (int)count, UNITS[large].name);
        large = small;
    } else {
        int shift = UNITS[large].shift - UNITS[small].shift;
        if (draw->level < 3)
            given_format(given, "amount", "%lld %s", (long long)count << shift, UNITS[small].name);
        else
            given_format(given, "amount", "%d*2^%d %s", (int)count | 1,
                         shift + draw_between(draw, 1, 4), UNITS[small].name);
    }
    given_set(given, "unit", UNITS[large].name);
    return given_set(given, "ask", "sum");
}

static bool draw_signals(Draw *draw) {
    Given *given = draw_form(draw, &SIGNALS_FORM);
    given_format(given, "states", "%d", draw->level == 1 ? 2 : DRAW_SHAPE(draw, 3, 4, 5));
    if (draw->level == 3) {
        int shortest = draw_between(draw, 1, 5);
        given_format(given, "length", "%d..%d", shortest, shortest + draw_between(draw, 1, 3));
        return given_set(given, "ask", "signals");
    }
    given_format(given, "signals", "%d", draw_between(draw, 20, by_level(draw, 500, 900, 900)));
    return given_set(given, "ask", "length");
}

static bool draw_message(Draw *draw) {
    Given *given = draw_form(draw, &MESSAGE_FORM);
    int bits = draw_between(draw, 3, 7);
    if (draw->level == 1) {
        given_format(given, "symbols", "%d", 8 * draw_between(draw, 5, 60));
        given_format(given, "alphabet", "%d", draw_needing(draw, bits));
        given_set(given, "ask", "volume");
        return given_set(given, "unit", "byte");
    }
    int pages = 2 * draw_between(draw, 2, 16), lines = 8 * draw_between(draw, 3, 6);
    int width = DRAW_DATUM(draw, 32, 48, 64), symbols = pages * lines * width;
    given_format(given, "symbols", "%d", pages);
    given_format(given, "symbols", "%d", lines);
    given_format(given, "symbols", "%d", width);
    if (draw->level == 3) {
        given_format(given, "volume", "%d KB", symbols * bits / 8192);
        given_set(given, "ask", "alphabet");
        given_set(given, "extreme", "max");
        return symbols * bits % 8192 == 0;
    }
    bits = DRAW_SHAPE(draw, 8, 16);
    given_format(given, "depth", "%d bit", bits);
    given_set(given, "ask", "volume");
    given_set(given, "unit", "KB");
    return symbols * bits % 8192 == 0;
}

static bool draw_struck(Draw *draw) {
    // A heading, and then names of 3, 4, … 10 letters.
    static const char *const LISTS[] = {
        TRANSLATABLE("Trees elm pine birch willow juniper chestnut persimmon eucalyptus"),
        TRANSLATABLE("Birds owl crow robin magpie sparrow starling albatross woodpecker"),
        TRANSLATABLE("Animals fox wolf tiger badger giraffe elephant crocodile rhinoceros"),
        TRANSLATABLE("Cities Ufa Oslo Paris London Beijing Helsinki Amsterdam Copenhagen"),
        TRANSLATABLE("Vegetables pea leek onion carrot cabbage cucumber artichoke watercress"),
    };
    enum { NAMES = 8 };
    Given *given = draw_form(draw, &STRUCK_FORM);
    const char *list = tr(&(Job){draw->words}, LISTS[random_below(draw->data, COUNT_OF(LISTS))]),
               *names[NAMES];
    const char *text = draw_format(draw, "%.*s:", (int)strcspn(list, " "), list);
    for (size_t i = 0; i < NAMES; i++) {
        list += strcspn(list, " ") + 1;
        names[i] = arena_string(draw->arena, list, strcspn(list, " "));
    }
    random_shuffle(draw->data, names, NAMES, sizeof *names);
    int count = by_level(draw, 5, 7, 6), struck = by_level(draw, 1, 1, 2), symbols = 0;
    int bits = draw->level == 1 ? 8 : DRAW_SHAPE(draw, 16, 32);
    for (int i = 0; i < struck; i++)
        symbols += (int)utf8_count(names[i], strlen(names[i])) + 2;
    random_shuffle(draw->data, names, (size_t)count, sizeof *names);
    for (int i = 0; i < count; i++)
        text = draw_format(draw, "%s%s %s", text, i ? "," : "", names[i]);
    given_set(given, "text", text);
    given_format(given, "depth", "%d bit", bits);
    given_format(given, "change", "%d byte", symbols * bits / 8);
    if (struck == 2)
        given_set(given, "names", "2");
    given_set(given, "parted", "comma");
    Answer answer = {.arena = draw->arena};
    given_set(given, "ask", "name");
    return form_try(given, &answer, NULL) && answer_alternatives(&answer) == 1;
}

static bool draw_image(Draw *draw) {
    Given *given = draw_form(draw, &IMAGE_FORM);
    int width = 64 * draw_between(draw, 4, 30), height = 128 * draw_between(draw, 2, 9);
    int bits = draw_between(draw, 4, 13), kilobytes = width * height / 8192 * bits;
    given_format(given, "size", "%dx%d", width, height);
    if (draw->level == 1) {
        given_format(given, "colours", "%d", 1 << bits);
        given_set(given, "ask", "volume");
        return given_set(given, "unit", "KB");
    }
    given_set(given, "extreme", "max");
    if (DRAW_SHAPE(draw, 0, 1)) {
        given_format(given, "colours", "%d", draw_needing(draw, bits));
        if (draw->level == 3)
            given_format(given, "header", "%d KB", draw_between(draw, 2, 40));
        given_format(given, "speed", "%d bit/s", 100000 * draw_between(draw, 12, 96));
        given_format(given, "time", "<= %d s", 20 * draw_between(draw, 5, 18));
        return given_set(given, "ask", "files");
    }
    int percent = draw->level == 3 ? 5 * draw_between(draw, 11, 18) : 100;
    if (draw->level == 3)
        given_format(given, "compressed", "%d%%", percent);
    given_format(given, "volume", "<= %d KB",
                 (kilobytes + kilobytes / bits / 2) * percent / 100 + 1);
    return given_set(given, "ask", "colours");
}

static bool draw_sound(Draw *draw) {
    Given *given = draw_form(draw, &SOUND_FORM);
    given_format(given, "channels", "%d", draw->level == 1 ? 1 : DRAW_SHAPE(draw, 2, 4));
    given_format(given, "rate", "%d kHz", DRAW_DATUM(draw, 16, 24, 32, 48, 64, 96));
    if (draw->level < 3)
        given_format(given, "depth", "%d bit", DRAW_DATUM(draw, 16, 24, 32));
    int minutes = draw_between(draw, 2, 9);
    if (draw->level == 1)
        given_format(given, "duration", "%d min", minutes);
    else
        given_format(given, "duration", "%d min %d s", minutes, 5 * draw_between(draw, 1, 11));
    if (draw->level < 3) {
        given_set(given, "ask", "volume");
        given_set(given, "unit", "MB");
        return given_set(given, "round", "nearest");
    }
    given_format(given, "volume", "<= %d MB", draw_between(draw, 40, 200));
    given_set(given, "ask", "depth");
    given_set(given, "extreme", "max");
    const char *depth = draw_try(draw, given);
    return depth && strlen(depth) == 2 && strcmp(depth, "33") < 0;
}

// «в 3 раза», for a factor from 2 to 9.
static const char *times_phrase(Draw *draw, int factor) {
    return draw_format(draw, tr_plural(draw->job, (uint64_t)factor, "%d time", "%d times"), factor);
}

static bool draw_rescale(Draw *draw) {
    Job *job = draw->job;
    Given *given = draw_form(draw, &RESCALE_FORM);
    int finer = draw_between(draw, 2, 5), rarer = draw_between(draw, 2, 6);
    int before = draw->level * rarer * draw_between(draw, 3, 15);
    bool is_sent = draw->level == 3, turns_stereo = draw->level > 1;
    const char *asked = is_sent ? "time" : "size", *unit = is_sent ? "s" : "MB";
    given_format(given, asked, "%d %s", before, unit);
    given_format(given, "depth", "*%d", finer);
    given_format(given, "rate", "/%d", rarer);
    given_set(given, "channels", "1");
    given_set(given, "channels", turns_stereo ? "2" : "1");
    given_set(given, "ask", asked);
    given_set(given, "of", "after");
    given_set(given, "unit", unit);
    if (is_sent)
        given_set(given, "speed", "*3");
    const char *first = draw_format(
        draw,
        is_sent
            ? tr(job,
                 "A piece of music was recorded in mono, and the transfer of its file took %d s.")
            : tr(job, "A piece of music was recorded in mono, and its file took %d MB."),
        before);
    const char *second = draw_format(
        draw,
        tr(job,
           "Then it was recorded anew in %s, with a bit depth %s greater and a sampling rate %s lower."),
        turns_stereo ? tr(job, "stereo") : tr(job, "mono"), times_phrase(draw, finer),
        times_phrase(draw, rarer));
    const char *question =
        is_sent
            ? tr(job,
                 "The speed of the channel is now 3 times greater. How many seconds does the transfer of the new file take?")
            : tr(job, "Find the size of the new file in MB.");
    return draw_state(draw, "%s %s %s", first, second, question) && finer != rarer;
}

static bool draw_transfer(Draw *draw) {
    int exponent = draw_between(draw, 18, 22), megabytes = 5 * draw_between(draw, 1, 16);
    Given *given = draw_form(draw, draw->level == 3 ? &ARCHIVE_FORM : &TRANSFER_FORM);
    if (draw->level == 1) {
        given_format(given, "speed", "%d bit/s", 128000 * draw_between(draw, 1, 8));
        given_format(given, "time", "%d s", 8 * draw_between(draw, 2, 15));
        given_set(given, "ask", "size");
        return given_set(given, "unit", "KB");
    }
    given_format(given, "size", "%d MB", megabytes);
    given_format(given, "speed", "%d bit/s", 1 << exponent);
    given_format(given, "compressed", "%d%%", 10 * draw_between(draw, 2, 8));
    if (draw->level == 2) {
        given_set(given, "ask", "time");
        return given_set(given, "unit", "s");
    }
    given_format(given, "pack", "%d s", draw_between(draw, 5, 30));
    return given_format(given, "unpack", "%d s", draw_between(draw, 1, 5));
}

static bool draw_records(Draw *draw) {
    Given *given = draw_form(draw, &RECORDS_FORM);
    int length = draw_between(draw, by_level(draw, 7, 15, 100), by_level(draw, 20, 60, 400));
    int alphabet =
        draw_needing(draw, draw_between(draw, by_level(draw, 4, 6, 7), by_level(draw, 6, 9, 11)));
    int bytes = (length * bits_for(alphabet) + 7) / 8,
        records = 10 * draw_between(draw, 2, by_level(draw, 9, 40, 900));
    const char *ask = draw->level == 1 ? "volume" : "extra";
    if (draw->level == 3)
        ask = DRAW_SHAPE(draw, 0, 1) ? "length" : "alphabet";
    if (strcmp(ask, "length") != 0)
        given_format(given, "length", "%d", length);
    if (strcmp(ask, "alphabet") != 0)
        given_format(given, "alphabet", "%d", alphabet);
    given_set(given, "packing", "record");
    given_format(given, "records", "%d", records);
    given_set(given, "ask", ask);
    if (draw->level == 2)
        given_format(given, "volume", "%d byte", records * (bytes + draw_between(draw, 4, 40)));
    if (draw->level < 3) {
        given_set(given, "unit", "byte");
        return length * bits_for(alphabet) % 8 != 0;
    }
    bool wants_greatest = strcmp(ask, "length") == 0;
    given_format(given, "volume", "%s %d KB", wants_greatest ? "<=" : ">", records * bytes / 1024);
    given_set(given, "extreme", wants_greatest ? "max" : "min");
    return records >= 1000;
}

const DrawKind INFO_VOLUME_KINDS[] = {
    {"units", TRANSLATABLE("Units of information"), 1, draw_units},
    {"signals", TRANSLATABLE("The number of signals: N = kⁿ"), 1, draw_signals},
    {"text-size", TRANSLATABLE("The size of a text: I = K·i"), 1, draw_message},
    {"struck-word", TRANSLATABLE("The word that was struck out"), 1, draw_struck, "oge1"},
    {"image", TRANSLATABLE("The size of a picture"), 1, draw_image, "ege7"},
    {"sound", TRANSLATABLE("The size of a sound recording"), 1, draw_sound, "ege7"},
    {"rescale", TRANSLATABLE("A picture or a sound made anew"), 2, draw_rescale, "ege7"},
    {"transfer", TRANSLATABLE("Sending a file"), 1, draw_transfer},
    {"records", TRANSLATABLE("Memory for identifiers"), 1, draw_records, "ege11"},
    {0},
};
