// How a string starts and ends.
#pragma once

#include <stdbool.h>
#include <string.h>

static inline bool string_starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static inline bool string_ends(const char *text, const char *end) {
    size_t length = strlen(text), end_length = strlen(end);
    return length >= end_length && strcmp(text + length - end_length, end) == 0;
}
