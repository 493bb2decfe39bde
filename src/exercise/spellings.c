// The spellings of an answer that a quiz must be told of, since it only compares text.
#include <string.h>

#include "core/affixes.h"
#include "exercise/answer.h"

static void add_spelling(Job *job, Spellings *spellings, const char *spelling) {
    for (size_t i = 0; i < spellings->count; i++)
        if (strcmp(spellings->items[i], spelling) == 0)
            return;
    (void)LIST_PUSH(job, spellings, spelling);
}

// Adds each spelling from `first` on again, with the first of each pair replaced by the second.
static void add_replaced(Arena *arena, Spellings *spellings, size_t first,
                         const char *const *pairs) {
    for (size_t i = first, count = spellings->count; i < count; i++) {
        Text text = {.job = arena->job};
        for (const char *next = spellings->items[i]; *next;) {
            const char *const *pair = pairs;
            while (*pair && !string_starts(next, *pair))
                pair += 2;
            if (*pair) {
                text_add(&text, pair[1]);
                next += strlen(*pair);
            } else {
                text_add_bytes(&text, next++, 1);
            }
        }
        add_spelling(arena->job, spellings, arena_keep(arena, &text));
    }
}

static void add_with_base(Arena *arena, const char *digits, uint32_t base, Spellings *spellings) {
    Text lowered = {.job = arena->job};
    phrase_add_subscript(&lowered, arena_format(arena, "%u", base));
    add_spelling(arena->job, spellings,
                 arena_format(arena, "%s%s", digits, arena_keep(arena, &lowered)));
    add_spelling(arena->job, spellings, arena_format(arena, "%s_%u", digits, base));
    add_spelling(arena->job, spellings, arena_format(arena, "%s(%u)", digits, base));
}

static bool has_decimal_point(const char *text) {
    for (const char *point = strchr(text, '.'); point; point = strchr(point + 1, '.'))
        if (point > text && point[1] && strchr("0123456789(", point[1]))
            return true;
    return false;
}

static void add_lone(Arena *arena, const AnswerPart *part, size_t first, Spellings *spellings) {
    if (part->tag == ANSWER_VERDICT) {
        static const char *const WORDS[] = {"yes", "да", "no", "нет"};
        for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
            AnswerPart verdict = {ANSWER_VERDICT, part->text};
            if (answer_judge(&(Answer){arena, &verdict, 1}, WORDS[i]) == AGREES)
                add_spelling(arena->job, spellings, WORDS[i]);
        }
    }
    if (part->tag == ANSWER_NUMBER || part->tag == ANSWER_NUMERAL) {
        add_with_base(arena, part->text, part->tag == ANSWER_NUMBER ? 10 : part->base, spellings);
        add_replaced(arena, spellings, first,
                     (const char *[]){"A", "А", "B", "В", "C", "С", "E", "Е", NULL});
    }
}

static void add_alternative(Arena *arena, const Answer *answer, size_t alternative,
                            Spellings *spellings) {
    const AnswerPart *lone = NULL;
    size_t asked = 0, first = spellings->count;
    for (size_t i = 0; i < answer->count; i++) {
        if (answer->parts[i].alternative == alternative && !answer->parts[i].is_aside) {
            lone = &answer->parts[i];
            asked++;
        }
    }
    const char *key = answer_spell(arena, answer, SPELL_FOR_KEY, alternative);
    add_spelling(arena->job, spellings, key);
    if (strstr(key, ", ")) {
        add_replaced(arena, spellings, first, (const char *[]){", ", ",", NULL});
        add_replaced(arena, spellings, first, (const char *[]){", ", " ", NULL});
        add_replaced(arena, spellings, first, (const char *[]){", ", "; ", NULL});
    } else if (strchr(key, ' ')) {
        add_replaced(arena, spellings, first, (const char *[]){" ", ", ", NULL});
    } else if (asked == 1) {
        add_lone(arena, lone, first, spellings);
    }
    if (has_decimal_point(key))
        add_replaced(arena, spellings, first, (const char *[]){".", ",", NULL});
}

void answer_list_spellings(Arena *arena, const Answer *answer, Spellings *spellings) {
    for (size_t i = 0; i < answer_alternatives(answer); i++)
        add_alternative(arena, answer, i, spellings);
}

bool answer_minds_case(const Answer *answer) {
    for (size_t i = 0; i < answer->count; i++)
        if (answer->parts[i].tag == ANSWER_OUTPUT || answer->parts[i].tag == ANSWER_VALUE)
            return true;
    return false;
}
