// A job is one request being served: its language, its memory, its host and its first failure.
//
// A function that can fail returns false or NULL and leaves the cause in the job. Only the first
// failure is kept, so callers pass it up untouched and errors never cascade:
//
//     if (digit >= base) {
//         fail_at(job, STATUS_BAD_INPUT, source, span, tr(job, "base %d has no digit %c"), …);
//         return advise(job, tr(job, "Its digits are 0 to %d."), base - 1);
//     }
//
// A cause starts in lower case and has no full stop; a remedy is whole sentences.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/compiler.h"
#include "core/diagnostic.h"
#include "core/memory.h"
#include "core/message.h"

// How a job reaches whoever asked for it. Any callback may be NULL.
typedef struct {
    void (*warn)(void *context, const Diagnostic *warning);
    bool (*progress)(void *context, uint64_t done, uint64_t total); // false cancels the job
    void *context;
} Host;

struct Job {
    Locale locale;
    Host host;
    Memory memory;
    Diagnostic failure;
    bool awaits_remedy;  // the latest fail() was the one kept
    uint64_t arithmetic; // the work that formulas have done on long numbers
};

// A zeroed Job is ready for use. Finishing frees whatever it still holds.
void job_finish(Job *job);

static inline bool job_failed(const Job *job) {
    return job->failure.status != STATUS_OK;
}

// Each returns false, so that `return fail(…)` reads well.
PRINTF_LIKE(3, 4) bool fail(Job *job, Status status, const char *format, ...);
PRINTF_LIKE(5, 6)
bool fail_at(Job *job, Status status, const Source *source, Span span, const char *format, ...);
// For streamed input, which has a place but no text to quote.
PRINTF_LIKE(5, 6)
bool fail_in(Job *job, Status status, const char *file, Position position, const char *format, ...);
bool fail_with(Job *job, const Diagnostic *diagnostic);
// Gives the failure just recorded its remedy.
PRINTF_LIKE(2, 3) bool advise(Job *job, const char *format, ...);

// Takes the failure out of the job, which can then go on: to the next item of a list, say.
Diagnostic job_recover(Job *job);

// Tells the user something outside the result; the command prints it on standard error.
PRINTF_LIKE(2, 3) void job_warn(Job *job, const char *format, ...);
void job_warn_with(Job *job, const Diagnostic *warning);

// Long work calls this a few times a second, and stops when it returns false.
// `total` is 0 when it is not known.
bool job_progress(Job *job, uint64_t done, uint64_t total);
