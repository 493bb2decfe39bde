// Reads a command line by a command's description, with GNU habits.
#pragma once

#include "topics/command.h"

typedef struct {
    Request request;         // a file's value is still its name
    const char *output_file; // -o
    bool wants_help;
    bool ignores_extras; // set beforehand: a judge may add words that mean nothing to razbor
} CommandArguments;

// `words` are those after the command's name, and end with NULL.
bool arguments_parse(Job *job, const Usage *usage, char *const *words, CommandArguments *arguments);

// The last value of an option such as "--lang", before the words have been parsed.
const char *arguments_peek(char *const *words, const char *flag, const char *otherwise);

// From the environment, or from --lang wherever it stands, so that any message can use it.
Locale arguments_locale(char *const *words);
