// A run's standard streams and files, as the machine keeps them.
#pragma once

#include "lang/runtime/stream.h"

typedef struct {
    Stream *input, *output;
    HashTable *files;     // the texts of those opened so far, by name; none for one that is erased
    Array *written;       // the names of those opened for writing
    Array *buffering;     // the streams that may be holding text back: see stream_buffer
    Text heard;           // what has been read, until the observer is told
    Text name;            // of the file that an event is about
    const Stream *source; // where that was read from
    bool has_printed;
} Console;

bool console_open(Machine *machine);
// Tells the observer what the native that has just returned has read.
bool console_report_input(Machine *machine);
void console_trace(Machine *machine, const Console *console);
void console_free(Console *console);

// What stream.c and files.c share.

struct Stream {
    Object object;
    String *text; // NULL for the standard streams
    String *name; // NULL for those, and for a stream over a string
    size_t position;
    int64_t settings[STREAM_SETTINGS];
    size_t held_from; // where the text that is held back starts
    bool reads, writes;
    bool is_buffered, holds_back;
};

Stream *stream_new(Machine *machine, String *text, bool reads, bool writes);
const char *console_name_as_text(Machine *machine, const String *name); // lasts until the next
bool stream_hold_back(Machine *machine, Stream *stream); // what is written from now on
// Whether a real system is sure to have this character at that place in the reader's file.
bool stream_check_visible(Machine *machine, const Stream *reader, size_t position);
