// A request: the named options and inputs given to a command. It is checked against the command's
// options before anything runs, so reading a value from it cannot fail.
#pragma once

#include "core/input.h"
#include "core/job.h"
#include "core/output.h"
#include "exercise/option.h"

typedef struct {
    const char *name;
    const char *value; // "" for a flag or a stream
    Input *input;
    Output *output;
} Setting;

// A zeroed Request is empty. It borrows its strings and streams.
typedef struct {
    LIST(Setting) settings;
} Request;

bool request_set(Job *job, Request *request, const char *name, const char *value);
bool request_attach(Job *job, Request *request, const char *name, Input *input);

// Refuses, with a suggestion, what is in none of the lists of options or does not fit its option.
bool request_check(Job *job, const Request *request, const OptionLists *lists);

// The setting of that name after `previous`, or the first for NULL: for options that repeat.
const Setting *request_next(const Request *request, const char *name, const Setting *previous);

#define FOR_EACH_SETTING(setting, request, name)                                                   \
    for (const Setting *(setting) = request_next(request, name, NULL); (setting);                  \
         (setting) = request_next(request, name, setting))
size_t request_count(const Request *request, const char *name);
bool request_has(const Request *request, const char *name);
const char *request_text(const Request *request, const char *name, const char *otherwise);
int64_t request_number(const Request *request, const char *name, int64_t otherwise);
// The value's index among the NULL-terminated choices.
int request_choice(const Request *request, const char *name, const char *const *choices,
                   int otherwise);
// NULL if it was not given.
Input *request_input(const Request *request, const char *name);
Output *request_output(const Request *request, const char *name);
