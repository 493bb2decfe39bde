// A program's input, output and files. Files live in memory: those handed over with --file, and
// those that the program writes. Nothing here can reach the disk.
#pragma once

#include "lang/runtime/string.h"

typedef struct Stream Stream; // an object: value_object(stream) can be stored

typedef enum { STREAM_READ, STREAM_WRITE, STREAM_APPEND } StreamMode;

enum { STREAM_END = -1 };

extern const ObjectClass stream_class; // iterating gives lines, with their line breaks

static inline Stream *as_stream(Value value) {
    return (Stream *)value.object;
}

Stream *stream_input(Machine *machine);
Stream *stream_output(Machine *machine);

// Makes a file the standard input or output, by its mode: freopen, assign(input, …).
void stream_redirect(Machine *machine, Stream *stream);

// Makes `stream` read or write what `source` does. Its settings stay.
void stream_adopt(Stream *stream, const Stream *source);

bool stream_is_readable(const Stream *stream);
bool stream_is_file(const Stream *stream);
const String *stream_text(const Stream *stream); // NULL for the standard streams

// Each returns NULL or false after a fault. A missing file is FAULT_FILE, with advice on --file.
bool stream_exists(Machine *machine, const String *name);
Stream *stream_open(Machine *machine, const String *name, StreamMode mode);
Stream *stream_over(Machine *machine, String *text); // reads it, and appends to it: stringstream
bool stream_erase(Machine *machine, const String *name);
bool stream_rename(Machine *machine, const String *name, const String *new_name);
void stream_close(Stream *stream);
void stream_rewind(Stream *stream); // of a file

// A real system keeps what is written in a buffer until the file is flushed or closed, and when it
// passes some on unasked cannot be foreseen. To read what a buffered stream holds back is refused.
void stream_buffer(Stream *stream);
void stream_flush(Stream *stream);
void stream_flush_all(Machine *machine);
// For a reader that takes all of stream_text at once.
bool stream_check_flushed(Machine *machine, const Stream *reader);
// The name of a file that has text held back, other than the standard output; or NULL.
const String *stream_find_unflushed(Machine *machine);

// The next character, or STREAM_END. Every line break is '\n'. A failure to read looks like the end
// and stops the run when the native returns.
int32_t stream_peek(Machine *machine, Stream *stream);
int32_t stream_get(Machine *machine, Stream *stream);
void stream_skip_blanks(Machine *machine, Stream *stream); // line breaks too

// These give VALUE_NONE at the end of the input. A word is what follows any blanks, up to a blank.
bool stream_read_word(Machine *machine, Stream *stream, Value *word);
bool stream_read_line(Machine *machine, Stream *stream, bool keep_break, Value *line);

// A word as an unbounded integer or a real; else FAULT_INPUT_ENDED or FAULT_INPUT_FORMAT.
bool stream_read_integer(Machine *machine, Stream *stream, Value *number);
bool stream_read_real(Machine *machine, Stream *stream, bool is_extended, Value *number);

bool stream_write(Machine *machine, Stream *stream, const char *text, size_t length); // UTF-8
bool stream_write_string(Machine *machine, Stream *stream, const String *string);
bool stream_write_text(Machine *machine, Stream *stream, Text *text); // and frees the text

// The language's own state for a stream, such as cout's precision and cin's failure; zero at first.
enum { STREAM_SETTINGS = 8 };
int64_t *stream_settings(Stream *stream);
