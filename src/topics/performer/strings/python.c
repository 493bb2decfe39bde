// A string task as a program in Python.
#include "topics/performer/strings/telling.h"

enum { WIDEST_LOOP = 20000 };

static const char *python_input(StringTask *task) {
    Arena *arena = &task->arena;
    const char *whole = "";
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        const char *times = spell_times(task, part),
                   *text = arena_format(arena, "bin(%s)[2:]", times);
        if (part->text)
            text = arena_format(arena, strcmp(times, "1") == 0 ? "'%s'" : "'%s' * %s", part->text,
                                times);
        whole = list_more(arena, whole, " + ", text);
    }
    return whole;
}

// Python would hang or stop at an input that gives no result.
static bool suits_python(StringTask *task, IntegerRange loop) {
    const InputPattern *pattern = &task->pattern;
    if (task->method > BY_SYMBOLS || task->in_bulk || pattern->unknown_count > 1 ||
        loop.high - loop.low > WIDEST_LOOP || !inquiry_fits_python(&task->inquiry))
        return false;
    if (pattern->unknown_count == 1 &&
        (!unknown_name(task, 0) || *unknown_name(task, 0) == 's' || pattern->mixture_length >= 0))
        return false;
    task->spent = 0;
    for (task->counts[0] = loop.low; task->counts[0] <= loop.high; task->counts[0]++) {
        if (!string_task_compose(task, NULL) || strand_length(&task->input) > 2 * WIDEST_LOOP ||
            !string_task_run(task, false, NULL))
            return false;
    }
    return true;
}

void string_task_show_python(StringTask *task, Working *working) {
    Job *job = working->job;
    bool loops = task->pattern.unknown_count > 0;
    IntegerRange loop = {0, 0};
    if (loops)
        loop =
            (IntegerRange){task->pattern.unknowns[0].range.low,
                           task->last > task->best_counts[0] ? task->last : task->best_counts[0]};
    if ((loops && task->method == BY_SYMBOLS && task->inquiry.aim >= AIM_COUNT) ||
        !suits_python(task, loop))
        return;
    Text program = {.job = job}, body = {.job = job};
    if (loops)
        text_format(&body, "found = []\nfor %s in range(%lld, %lld):\n", unknown_name(task, 0),
                    (long long)loop.low, (long long)loop.high + 1);
    bool keeps_input = false;
    for (size_t i = 0; i < task->terms.count; i++)
        keeps_input |= is_measure(task, i) && task->terms.items[i].quantity >= STRING_INPUT_SUM;
    text_format(&body, "%*s%ss = %s\n", 4 * loops, "", keeps_input ? "start = " : "",
                python_input(task));
    task->machine->add_python(task, &program, &body, loops);
    if (loops)
        inquiry_add_python(&task->inquiry, &body, 1);
    else
        text_format(&body, "print(%s)\n",
                    task->inquiry.aim == AIM_COUNT
                        ? "1"
                        : terms_spell(&task->terms, task->inquiry.value, VOICE_PYTHON));
    if (strstr(text_string(&body), "digits("))
        text_add(&program, "def digits(s):\n    return [int(c, 36) for c in s if c.isalnum()]\n\n");
    text_add(&program, text_string(&body));
    text_free(&body);
    show_python(working, &program);
}
