#include "core/reader.h"

#include <string.h>

#include "core/job.h"
#include "core/unicode.h"

// The window stays within a core's cache. UTF-16 grows by at most half when converted.
enum { WINDOW_SIZE = 128 * 1024, UNDECODED_SIZE = WINDOW_SIZE / 2, LONGEST_MARK = 3 };

Reader reader_on(Job *job, Input *input) {
    return (Reader){.job = job, .input = input};
}

void reader_free(Reader *reader) {
    job_free(reader->job, reader->buffer);
    job_free(reader->job, reader->undecoded);
    *reader = (Reader){.job = reader->job, .started = true, .exhausted = true};
}

static size_t read_bytes(Reader *reader, char *buffer, size_t size) {
    size_t count = reader->exhausted ? 0 : input_read(reader->job, reader->input, buffer, size);
    reader->exhausted = count == 0;
    return count;
}

// Converts the UTF-16 at hand, except for a last character that may not have arrived whole.
static void convert_utf16(Reader *reader) {
    const char *next = reader->undecoded;
    const char *end = next + reader->undecoded_length;
    char *converted = reader->buffer + (reader->end - reader->buffer);
    while (next < end) {
        const char *start = next;
        uint32_t character = encoding_next(reader->encoding, &next, end);
        if (character == REPLACEMENT_CHARACTER && end - start < 4 && !reader->exhausted) {
            next = start;
            break;
        }
        converted += utf8_encode(character, converted);
    }
    reader->end = converted;
    reader->undecoded_length = (size_t)(end - next);
    memmove(reader->undecoded, next, reader->undecoded_length);
}

static bool start(Reader *reader) {
    reader->started = true;
    reader->buffer = job_resize(reader->job, NULL, WINDOW_SIZE);
    reader->exhausted = !reader->buffer;
    if (!reader->buffer)
        return false;
    size_t length = 0, mark_length;
    // A short line from a terminal is not the start of a mark, and must not be waited on.
    while (length < LONGEST_MARK && !reader->exhausted && !memchr(reader->buffer, '\n', length))
        length += read_bytes(reader, reader->buffer + length, UNDECODED_SIZE - length);
    reader->encoding = encoding_from_start(reader->buffer, length, &mark_length);

    reader->next = reader->buffer + mark_length;
    reader->end = reader->buffer + length;
    if (!encoding_is_utf16(reader->encoding))
        return true;

    reader->end = reader->next;
    reader->undecoded = job_resize(reader->job, NULL, UNDECODED_SIZE);
    if (!reader->undecoded) {
        reader->exhausted = true;
        return false;
    }
    reader->undecoded_length = length - mark_length;
    memcpy(reader->undecoded, reader->next, reader->undecoded_length);
    convert_utf16(reader);
    return true;
}

// Reads until the window holds `wanted` bytes, which is a few at most, or the input ends.
static bool ensure(Reader *reader, size_t wanted) {
    if (!reader->started && !start(reader))
        return false;
    while ((size_t)(reader->end - reader->next) < wanted) {
        if (reader->exhausted)
            return false;
        size_t kept = (size_t)(reader->end - reader->next);
        reader->next = memmove(reader->buffer, reader->next, kept);
        reader->end = reader->buffer + kept;
        if (reader->undecoded) {
            reader->undecoded_length +=
                read_bytes(reader, reader->undecoded + reader->undecoded_length,
                           UNDECODED_SIZE - reader->undecoded_length);
            convert_utf16(reader);
        } else {
            reader->end += read_bytes(reader, reader->buffer + kept, WINDOW_SIZE - kept);
        }
    }
    return true;
}

bool reader_fill(Reader *reader) {
    return reader->next != reader->end || ensure(reader, 1);
}

// Decodes the next character and says how many bytes of the window it takes.
static int32_t decode(Reader *reader, size_t *length) {
    *length = 0;
    if (!reader_fill(reader))
        return READER_END;
    *length = 1;
    if (*reader->next == '\r') {
        if (ensure(reader, 2) && reader->next[1] == '\n')
            *length = 2;
        return '\n';
    }
    if ((unsigned char)*reader->next < 0x80)
        return *reader->next;

    size_t size = (size_t)(reader->end - reader->next);
    while (utf8_whole_length(reader->next, size) == 0 && ensure(reader, size + 1))
        size = (size_t)(reader->end - reader->next);
    if (reader->encoding == ENCODING_UNKNOWN) {
        size_t whole = reader->exhausted ? size : utf8_whole_length(reader->next, size);
        reader->encoding = encoding_guess(reader->next, whole);
    }
    const char *after = reader->next;
    Encoding window = reader->undecoded ? ENCODING_UTF8 : reader->encoding;
    uint32_t character = encoding_next(window, &after, reader->end);
    *length = (size_t)(after - reader->next);
    return (int32_t)character;
}

int32_t reader_peek(Reader *reader) {
    size_t length;
    return decode(reader, &length);
}

int32_t reader_next(Reader *reader) {
    size_t length;
    int32_t character = decode(reader, &length);
    if (length > 0)
        reader->next += length;
    return character;
}
