// A form is one kind of exercise: "to another base", "count the programs from a to b".
//
//     text or options → Given → Answer and steps → rendering
//
// The command line, the reader, a worksheet and the page all fill a form's slots, and none of
// them knows more of a topic than this.
#pragma once

#include "exercise/answer.h"
#include "exercise/given.h"
#include "working/working.h"

typedef struct Marking Marking;

struct Form {
    const char *name;    // unique among all topics
    const char *title;   // TRANSLATABLE
    const char *exams;   // the task numbers that it answers, as "oge3 ege15"; or NULL
    const char *method;  // TRANSLATABLE; a sentence or two on how to go about it, the first hint
    const Slot *operand; // the slot named EXERCISE, for a form that is typed whole; or NULL
    const Slot *slots;
    // Optional: the words of the operand's notation, each between spaces. Any others are prose.
    const char *keywords;

    // Writes the task in razbor's own words, which must read back to the same Given. NULL if the
    // working of `solve` opens with them anyway.
    void (*state)(const Given *given, Working *working);
    bool ends_task; // for a form with no `state`: `solve` calls working_end_task after those words
    // Optional, for a form with no `state`: shows a task that was picked out of a pasted text.
    void (*present)(const Given *given, Working *working);
    // One computation gives the answer and, unless `working` is NULL, the steps. The line of the
    // answer is added if they do not end with one. Find what is wrong before the first step.
    bool (*solve)(Job *job, const Given *given, Answer *answer, Working *working);

    // Optional: the method for this very task, translated; or NULL for the form's own.
    const char *(*word_method)(Arena *arena, const Given *given);
    // Optional: judges an answer by its meaning, where right ones are too many to list.
    bool (*accepts)(Job *job, const Given *given, const char *written);
    bool has_one_answer; // `accepts` takes only other spellings of it, such as another unit
    // Optional: goes through a pupil's working, and gives the verdict. Left NULL, its arithmetic
    // and its answer are checked.
    bool (*mark)(Marking *marking);
};

// States the task and solves it, or for a NULL working only solves it.
bool form_solve(Job *job, const Given *given, Answer *answer, Working *working);
// The same, for a caller that has stated the task in words of its own.
bool form_explain(Job *job, const Given *given, Answer *answer, Working *working);

// Solves it in a job of its own, so a failure leaves the answer's job sound. `failure`, if given,
// then says why.
bool form_try(const Given *given, Answer *answer, Diagnostic *failure);

// How well what someone wrote agrees with the answer to this task.
Agreement form_judge(const Given *given, const Answer *answer, const char *written);
