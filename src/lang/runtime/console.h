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
