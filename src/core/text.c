#include "core/text.h"

#include <stdio.h>
#include <string.h>

#include "core/pen.h"
#include "core/unicode.h"

bool text_make_room(Text *text, size_t length) {
    size_t wanted = length < SIZE_MAX - 64 - text->length ? text->length + length + 64 : SIZE_MAX;
    size_t size = text->bytes ? text->capacity + TEXT_SLACK : 0;
    if (!list_grow(text->job, &text->bytes, &size, wanted, 1))
        return false;
    text->capacity = size - TEXT_SLACK;
    return true;
}

void text_add_character(Text *text, uint32_t character) {
    char bytes[UTF8_MAX];
    text_add_bytes(text, bytes, utf8_encode(character, bytes));
}

void text_add_integer(Text *text, int64_t value) {
    char *pen = text_reserve(text, LONGEST_INTEGER);
    if (pen)
        text_settle(text, pen_integer(pen, value));
}

void text_repeat(Text *text, const char *string, size_t times) {
    size_t length = strlen(string);
    if (length == 0 || times == 0)
        return;
    char *room = text_extend(text, times > SIZE_MAX / length ? SIZE_MAX : length * times);
    for (size_t i = 0; room && i < times; i++)
        for (size_t j = 0; j < length; j++)
            *room++ = string[j];
}

// Most results fit a small buffer, and are formatted only once.
void text_vformat(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char attempt[128];
    int length = vsnprintf(attempt, sizeof attempt, format, arguments);
    char *room = length > 0 ? text_extend(text, (size_t)length) : NULL;
    if (room && (size_t)length < sizeof attempt)
        memcpy(room, attempt, (size_t)length);
    else if (room)
        vsnprintf(room, (size_t)length + 1, format, again);
    va_end(again);
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, format, arguments);
    va_end(arguments);
}

void text_free(Text *text) {
    job_free(text->job, text->bytes);
    *text = (Text){.job = text->job};
}
