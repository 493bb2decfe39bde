#include "topics/performer/numbers/mask.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/performer/script.h"

static const struct {
    const char *name;
    uint64_t digits;
    const char *one, *run; // TRANSLATABLE
} CLASSES[] = {
    {"any", UINT64_MAX, TRANSLATABLE("exactly one digit"),
     TRANSLATABLE("any sequence of digits, perhaps empty")},
    {"even", UINT64_C(0x5555555555555555), TRANSLATABLE("exactly one even digit"),
     TRANSLATABLE("any sequence of even digits, perhaps empty")},
    {"odd", UINT64_C(0xAAAAAAAAAAAAAAAA), TRANSLATABLE("exactly one odd digit"),
     TRANSLATABLE("any sequence of odd digits, perhaps empty")},
    {"nonzero", UINT64_MAX - 1, TRANSLATABLE("exactly one nonzero digit"),
     TRANSLATABLE("any sequence of nonzero digits, perhaps empty")},
};

static uint32_t folded_sign(uint32_t character) {
    return character == U'∗' ? '*' : unicode_latin_twin(unicode_upper(character));
}

bool mask_define(Arena *arena, Mask *mask, const char *text) {
    Job *job = arena->job;
    PerformerScript script = script_on(arena, source_from_string(NULL, text));
    MaskItem item = {0};
    if (script_peek(&script))
        item.sign = folded_sign(utf8_next(&script.next, script.end));
    size_t row = 0;
    while (row < COUNT_OF(CLASSES) && !script_take(&script, CLASSES[row].name))
        row++;
    if (row == COUNT_OF(CLASSES))
        return script_expected(&script, tr(job, "“any”, “even”, “odd” or “nonzero”"));
    item.digits = CLASSES[row].digits;
    item.is_run = script_take(&script, "run");
    if (script_peek(&script))
        return script_require(&script, "run", "run");
    return LIST_PUSH(job, &mask->signs, item);
}

static bool read_item(const Mask *mask, uint32_t sign, MaskItem *item) {
    for (size_t i = 0; i < mask->signs.count; i++) {
        *item = mask->signs.items[i];
        if (item->sign == sign)
            return true;
    }
    int digit = sign < 0x80 ? digit_value((char)sign) : -1;
    *item = (MaskItem){sign, digit < 0 ? UINT64_MAX : (uint64_t)1 << digit, sign == '*'};
    return sign == '?' || sign == '*' || (digit >= 0 && digit < mask->base);
}

bool mask_read(Arena *arena, Mask *mask, const char *text) {
    Job *job = arena->job;
    PerformerScript script = script_on(arena, source_from_string(NULL, text));
    do {
        if (mask->count == LONGEST_MASK)
            return fail(job, STATUS_LIMIT, tr(job, "the mask is longer than the limit of %d signs"),
                        LONGEST_MASK);
        if (!read_item(mask, folded_sign(script_peek(&script)), &mask->items[mask->count++]))
            return script_expected(&script, tr(job, "a digit, ? or *"));
        utf8_next(&script.next, script.end);
    } while (script_peek(&script));
    return true;
}

// The digits are taken from the right; bit i says that the last i items can have matched them.
bool mask_fits(const Mask *mask, int64_t number) {
    uint32_t reached = 1;
    for (bool has_digits = number >= 0; reached; has_digits = number > 0) {
        uint32_t next = 0;
        int digit = (int)(number % mask->base);
        for (int i = 0; i < mask->count && reached >> i; i++) {
            const MaskItem *item = &mask->items[mask->count - 1 - i];
            if (!(reached >> i & 1))
                continue;
            reached |= (uint32_t)item->is_run << (i + 1);
            if (has_digits && item->digits >> digit & 1)
                next |= (uint32_t)1 << (i + !item->is_run);
        }
        if (!has_digits)
            return reached >> mask->count & 1;
        reached = next;
        number /= mask->base;
    }
    return false;
}

double mask_count_fillings(const Mask *mask, int length) {
    double ways[65] = {1};
    for (int i = 0; i < mask->count; i++) {
        int choices = 0;
        for (int digit = 0; digit < mask->base; digit++)
            choices += (int)(mask->items[i].digits >> digit & 1);
        if (mask->items[i].is_run) {
            for (int filled = 1; filled <= length; filled++)
                ways[filled] += ways[filled - 1] * choices;
        } else {
            for (int filled = length; filled >= 0; filled--)
                ways[filled] = filled ? ways[filled - 1] * choices : 0;
        }
    }
    return ways[length];
}

typedef struct {
    Job *job;
    const Mask *mask;
    int64_t step;
    Integers *numbers;
    int singles[LONGEST_MASK + 1]; // the digits that the items from each on must have
    int last_run;
} Filler;

static bool fill(Filler *filler, int place, int left, int64_t number) {
    const Mask *mask = filler->mask;
    if (left < filler->singles[place] ||
        (place > filler->last_run && left > filler->singles[place]))
        return true;
    if (place == mask->count) {
        if (filler->numbers->count == LIMIT_PERFORMER_STATES)
            return fail(filler->job, STATUS_LIMIT,
                        tr(filler->job, "more numbers fit the mask than the limit of %d"),
                        LIMIT_PERFORMER_STATES);
        if (number % filler->step != 0)
            return true;
        return LIST_PUSH(filler->job, filler->numbers, number);
    }
    const MaskItem *item = &mask->items[place];
    if (item->is_run && !fill(filler, place + 1, left, number))
        return false;
    for (int digit = number == 0; left > 0 && digit < mask->base; digit++) {
        if (item->digits >> digit & 1 &&
            !fill(filler, place + !item->is_run, left - 1, number * mask->base + digit))
            return false;
    }
    return true;
}

bool mask_fill(Job *job, const Mask *mask, int length, int64_t step, Integers *numbers) {
    Filler filler = {job, mask, step, numbers, .last_run = -1};
    for (int i = mask->count; i-- > 0;) {
        filler.singles[i] = filler.singles[i + 1] + !mask->items[i].is_run;
        if (mask->items[i].is_run && filler.last_run < 0)
            filler.last_run = i;
    }
    return fill(&filler, 0, length, 0);
}

static const char *spell_sign(Arena *arena, uint32_t sign) {
    char bytes[UTF8_MAX];
    return arena_string(arena, bytes, utf8_encode(sign, bytes));
}

const char *mask_text(Arena *arena, const Mask *mask) {
    const char *text = "";
    for (int i = 0; i < mask->count; i++)
        text = list_more(arena, text, "", spell_sign(arena, mask->items[i].sign));
    return text;
}

const char *mask_legend(Arena *arena, const Mask *mask) {
    Job *job = arena->job;
    const char *list = "";
    for (int i = 0; i < mask->count; i++) {
        const MaskItem *item = &mask->items[i];
        int first = 0;
        while (mask->items[first].sign != item->sign)
            first++;
        for (size_t row = 0; first == i && row < COUNT_OF(CLASSES); row++) {
            if (CLASSES[row].digits == item->digits)
                list = list_more(
                    arena, list, "; ",
                    arena_format(arena, tr(job, "the sign “%s” stands for %s"),
                                 spell_sign(arena, item->sign),
                                 tr(job, item->is_run ? CLASSES[row].run : CLASSES[row].one)));
        }
    }
    return *list ? arena_format(arena, tr(job, "In a number's mask, %s."), list) : "";
}

const char *mask_python(Arena *arena, const Mask *mask) {
    const char *text = "";
    for (int i = 0; i < mask->count; i++) {
        const MaskItem *item = &mask->items[i];
        const char *digits = "";
        for (int digit = 0; digit < mask->base; digit++)
            if (item->digits >> digit & 1)
                digits = arena_format(arena, "%s%d", digits, digit);
        if (item->digits == UINT64_MAX)
            digits = item->is_run ? "*" : "?";
        else if (item->is_run)
            return NULL;
        text = arena_format(arena, strlen(digits) > 1 ? "%s[%s]" : "%s%s", text, digits);
    }
    return mask->base == 10 ? text : NULL;
}
