#include "exercise/marking.h"

#include <string.h>

#include "exercise/work/arithmetic.h"

void marking_say(Marking *marking, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (marking->explains)
        working_say(marking->working, "%s", arena_vformat(&marking->arena, format, arguments));
    va_end(arguments);
}

const char *marking_quote(Marking *marking, const char *text) {
    return arena_format(&marking->arena, "%s", working_quote(marking->working, text));
}

void marking_pass_over(Marking *marking, size_t line) {
    size_t count = marking->unchecked.count;
    if (count == 0 || marking->unchecked.items[count - 1] < line)
        (void)LIST_PUSH(marking->job, &marking->unchecked, line);
}

const char *marking_inequality(Marking *marking, const char *left, const char *value,
                               const char *right) {
    const Job *job = marking->job;
    left = marking_quote(marking, left);
    right = marking_quote(marking, right);
    if (value)
        return arena_format(&marking->arena, tr(job, "%s makes %s, not %s"), left, value, right);
    return arena_format(&marking->arena, tr(job, "%s is not equal to %s"), right, left);
}

// Lists those before `end`, as "1–3, 7". Returns whether there are any.
static bool tell_unchecked(Marking *marking, size_t end) {
    const size_t *lines = marking->unchecked.items;
    size_t count = marking->unchecked.count;
    while (count > 0 && lines[count - 1] >= end)
        count--;
    Text list = {.job = marking->job};
    for (size_t i = 0; i < count; i++) {
        bool follows = i > 0 && lines[i - 1] + 1 == lines[i];
        bool is_followed = i + 1 < count && lines[i] + 1 == lines[i + 1];
        if (!follows)
            text_format(&list, "%s%zu", i > 0 ? ", " : "", lines[i]);
        else if (!is_followed)
            text_format(&list, "–%zu", lines[i]);
    }
    if (count > 0)
        marking_say(marking,
                    count == 1 ? tr(marking->job, "Line %s was not checked, or not all of it.")
                               : tr(marking->job, "Lines %s were not checked, or not all of them."),
                    text_string(&list));
    text_free(&list);
    return count > 0;
}

static void conclude(Marking *marking, const char *verdict, const char *words) {
    if (marking->explains) {
        working_answer(marking->working, verdict, "%s", words);
    } else {
        output_format(&marking->working->bare, "%s\n", verdict);
        output_flush(&marking->working->bare);
    }
}

bool marking_accept(Marking *marking) {
    const Job *job = marking->job;
    bool has_gaps = tell_unchecked(marking, SIZE_MAX);
    conclude(marking, "accepted",
             has_gaps ? tr(job, "the work is right, as far as it was checked")
                      : tr(job, "the work is right"));
    return !job_failed(marking->job);
}

bool marking_reject(Marking *marking, size_t line) {
    Job *job = marking->job;
    const char *words =
        arena_format(&marking->arena, tr(job, "the first mistake is in line %zu"), line);
    tell_unchecked(marking, line);
    conclude(marking, arena_format(&marking->arena, "wrong: line %zu", line), words);
    return fail_in(job, STATUS_WRONG, marking->work.name, (Position){line, 1}, "%s", words);
}

bool marking_fault(Marking *marking, size_t line, const char *fault, const char *advice) {
    marking_say(marking, tr(marking->job, "Mistake in line %zu: %s."), line, fault);
    if (advice)
        marking_say(marking, "%s", advice);
    return marking_reject(marking, line);
}

bool mark_bare_answer(Marking *marking) {
    if (form_judge(marking->given, marking->answer, marking->work.text) == AGREES)
        return marking_accept(marking);
    marking_say(marking, "%s", tr(marking->job, "This is not the right answer."));
    return marking_reject(
        marking, source_position(&marking->work, source_trimmed(&marking->work).start).line);
}

bool marking_run(Marking *marking) {
    const Form *form = marking->given->form;
    return form->mark ? form->mark(marking) : mark_arithmetic(marking, ARITHMETIC_OF_SCHOOL);
}
