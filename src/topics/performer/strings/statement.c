// A string task's input and question in razbor's own words.
#include "topics/performer/strings/telling.h"

static const char *spell_part(StringTask *task, const InputPart *part) {
    Arena *arena = &task->arena;
    Job *job = arena->job;
    const char *times = spell_times(task, part);
    uint64_t count = part->unknown == NO_UNKNOWN ? (uint64_t)part->times : 5;
    if (!part->text)
        return arena_format(arena, tr(job, "the number %s in binary"), times);
    const char *text = arena_format(arena, tr(job, "“%s”"), part->text);
    if (!times)
        return arena_format(arena, tr(job, "any number of symbols %s"), text);
    if (count == 1 && !part->text[1] && !part->is_mixed)
        return arena_format(arena, tr(job, "the symbol %s"), text);
    if (part->text[1])
        return count == 1
                   ? text
                   : arena_format(arena, tr_plural(job, count, "%s group %s", "%s groups %s"),
                                  times, text);
    return arena_format(arena, tr_plural(job, count, "%s symbol %s", "%s symbols %s"), times, text);
}

// «800 символов «0» и «1»», for a mixture of a given length that fixes no count; else NULL.
static const char *spell_free_mixture(StringTask *task) {
    Arena *arena = &task->arena;
    const InputPattern *pattern = &task->pattern;
    const char *list = "";
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        if (pattern->mixture_length < 0 || spell_times(task, part))
            return NULL;
        list = list_more(arena, list, i + 1 < pattern->count ? ", " : tr(arena->job, " and "),
                         arena_format(arena, tr(arena->job, "“%s”"), part->text));
    }
    const char *format =
        tr_plural(arena->job, (uint64_t)pattern->mixture_length, "%s symbol %s", "%s symbols %s");
    return arena_format(
        arena, tr(arena->job, "%s in any order"),
        arena_format(arena, format, spell_integer(arena, pattern->mixture_length), list));
}

static const char *spell_pattern(StringTask *task) {
    Arena *arena = &task->arena;
    Job *job = arena->job;
    const InputPattern *pattern = &task->pattern;
    const char *whole = "";
    for (int i = 0; i < pattern->count; i++) {
        const char *text = spell_part(task, &pattern->parts[i]);
        bool is_mixed = pattern->parts[i].is_mixed;
        for (; is_mixed && i + 1 < pattern->count && pattern->parts[i + 1].is_mixed; i++)
            text = list_more(arena, text, ", ", spell_part(task, &pattern->parts[i + 1]));
        if (is_mixed)
            text = arena_format(arena, tr(job, "%s in any order"), text);
        if (is_mixed && pattern->mixture_length >= 0)
            text = arena_format(arena, tr(job, "%s, %lld in all"), text,
                                (long long)pattern->mixture_length);
        whole = list_more(arena, whole, tr(job, ", then "), text);
    }
    return whole;
}

void string_task_state(StringTask *task, Working *working) {
    Job *job = working->job;
    const char *input = spell_free_mixture(task);
    const Inquiry *inquiry = &task->inquiry;
    working_say(working, tr(job, "The input string is %s."), input ? input : spell_pattern(task));
    bool is_plain = inquiry->aim == AIM_ONLY && inquiry->conditions.count == 0 && !inquiry->rank;
    if (is_plain && asks_for_string(task))
        working_say(working, tr(job, "What string results?"));
    else if (is_plain && formula_is_term(inquiry->value, terms_find(&task->terms, STRING_VALUE)))
        working_say(working, tr(job, "What binary number results? Give the answer in decimal."));
    else
        working_say(working, "%s", inquiry_spell(&task->inquiry));
}
