#include "core/output.h"

#include <stdio.h>

#include "core/unicode.h"

// A pipe's default capacity. A write of half as much or more bypasses the buffer.
enum { BUFFER_SIZE = 64 * 1024 };

Output output_to(Job *job, Sink sink, void *context) {
    return (Output){.job = job, .sink = sink, .context = context};
}

static bool append_to_text(void *context, const char *bytes, size_t size) {
    char *room = text_extend(context, size);
    if (room)
        memcpy(room, bytes, size);
    return room != NULL;
}

Output output_to_text(Text *text) {
    return output_to(text->job, append_to_text, text);
}

static void deliver(Output *output, const char *bytes, size_t size) {
    if (output->broken || size == 0 || output->sink(output->context, bytes, size))
        return;
    output->broken = true;
    fail(output->job, STATUS_SYSTEM, tr(output->job, "writing failed"));
}

bool output_flush(Output *output) {
    deliver(output, output->buffer, output->length);
    output->length = 0;
    return !output->broken;
}

void output_show(Output *output) {
    for (; output; output = output->onward)
        output_flush(output);
}

bool output_make_room(Output *output, size_t most) {
    if (!output_flush(output))
        return false;
    if (most < output->capacity)
        return true;
    size_t capacity = most < BUFFER_SIZE ? BUFFER_SIZE : most + 1;
    char *buffer = job_resize(output->job, output->buffer, capacity);
    if (!buffer) {
        output->broken = true;
        return false;
    }
    output->buffer = buffer;
    output->capacity = capacity;
    return true;
}

void output_overflow(Output *output, const char *bytes, size_t size) {
    if (size >= BUFFER_SIZE / 2) {
        output_flush(output);
        deliver(output, bytes, size);
    } else if (size > 0 && output_make_room(output, size)) {
        memcpy(output->buffer, bytes, size);
        output->length = size;
    }
}

void output_character(Output *output, uint32_t character) {
    char bytes[UTF8_MAX];
    output_bytes(output, bytes, utf8_encode(character, bytes));
}

void output_repeat(Output *output, const char *string, size_t times) {
    size_t length = strlen(string);
    for (size_t i = 0; i < times; i++)
        output_bytes(output, string, length);
}

void output_format(Output *output, const char *format, ...) {
    char small[256];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(small, sizeof small, format, arguments);
    va_end(arguments);
    if (length >= 0 && (size_t)length < sizeof small) {
        output_bytes(output, small, (size_t)length);
        return;
    }
    Text large = {.job = output->job};
    va_start(arguments, format);
    text_vformat(&large, format, arguments);
    va_end(arguments);
    output_bytes(output, text_string(&large), large.length);
    text_free(&large);
}

bool output_close(Output *output) {
    bool delivered = output_flush(output);
    job_free(output->job, output->buffer);
    output->buffer = NULL;
    output->capacity = 0;
    return delivered;
}
