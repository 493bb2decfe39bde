// What the statement, the working and the program of a string task share.
#pragma once

#include "topics/performer/strings/task.h"

// NULL for a count that the input leaves open, as for the next.
static inline const char *unknown_name(const StringTask *task, int unknown) {
    size_t term = task->pattern.unknowns[unknown].term;
    return term == NO_TERM ? NULL : task->terms.items[term].name;
}

static inline const char *spell_times(StringTask *task, const InputPart *part) {
    return part->unknown == NO_UNKNOWN ? spell_integer(&task->arena, part->times)
                                       : unknown_name(task, part->unknown);
}

static inline bool asks_for_string(const StringTask *task) {
    return task->inquiry.aim == AIM_ONLY && terms_find(&task->terms, STRING_RESULT) != NO_TERM;
}

// Whether the term is a number that is taken of the input or the result.
static inline bool is_measure(const StringTask *task, size_t term) {
    return !term_is_letter(&task->terms, term) && task->terms.items[term].quantity != STRING_RESULT;
}

void string_task_show_python(StringTask *task, Working *working);
