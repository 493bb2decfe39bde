#include "school/sheet/task.h"

#include <stdio.h>
#include <string.h>

void task_write(const Posed *task, size_t number, Working *working) {
    char label[32];
    snprintf(label, sizeof label, "%zu. ", number);
    working->label = number ? label : NULL;
    if (task->statement)
        working_say(working, "%s", task->statement);
    else
        task->given.form->state(&task->given, working);
    working->label = NULL;
    if (task->listing)
        working_listing(working, task->listing);
    if (task->question)
        working_say(working, "%s", task->question);
}

// A working may end on something other than what the task asks for.
void task_explain(const Posed *task, Working *working) {
    Arena arena = {.job = working->job};
    Answer found = {&arena};
    if (form_explain(working->job, &task->given, &found, working)) {
        const char *key = answer_spell(&arena, &task->answer, SPELL_FOR_KEY, 0);
        if (strcmp(answer_spell(&arena, &found, SPELL_FOR_KEY, 0), key) != 0)
            working_say(working, tr(working->job, "So the task's answer is %s."),
                        working_quote(working, key));
    }
    arena_free(&arena);
}
