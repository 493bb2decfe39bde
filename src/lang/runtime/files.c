// The files of a run, which live in its memory, and what their buffers hold back.
#include <string.h>

#include "lang/machine/state.h"

static const char *last_part(const char *path) {
    const char *start = path;
    for (; *path; path++)
        start = *path == '/' || *path == '\\' ? path + 1 : start;
    return start;
}

const char *console_name_as_text(Machine *machine, const String *name) {
    Text *text = &machine->run.console.name;
    text_truncate(text, 0);
    string_to_text(name, text);
    return text_string(text);
}

static const Entry *find_entry(Machine *machine, const String *name) {
    Entry *entry = NULL;
    table_find(machine, machine->run.console.files, value_object((String *)name), &entry);
    return entry;
}

// A program names its file as it lay on its author's disk, so the folders need not match.
static const MemoryFile *find_given(Machine *machine, const String *name) {
    const RunSetup *setup = &machine->run.setup;
    const char *wanted = console_name_as_text(machine, name);
    const MemoryFile *found = NULL;
    if (find_entry(machine, name)) // the program has taken it over, or erased it
        return NULL;
    for (size_t i = 0; i < setup->file_count; i++) {
        const MemoryFile *file = &setup->files[i];
        if (strcmp(file->name, wanted) == 0)
            return file;
        if (!found && strcmp(last_part(file->name), last_part(wanted)) == 0)
            found = file;
    }
    return found;
}

static String *find_opened(Machine *machine, const String *name) {
    const Entry *entry = find_entry(machine, name);
    return entry && value_is_string(entry->value) ? as_string(entry->value) : NULL;
}

bool stream_exists(Machine *machine, const String *name) {
    return find_opened(machine, name) || find_given(machine, name);
}

static String *contents_of(Machine *machine, const String *name, StreamMode mode) {
    String *opened = find_opened(machine, name);
    const MemoryFile *given = find_given(machine, name);
    if (mode == STREAM_WRITE || (mode == STREAM_APPEND && !opened && !given))
        return string_new(machine, 0);
    if (opened || given)
        return opened ? opened : string_from_utf8(machine, given->text, given->length);
    const char *path = console_name_as_text(machine, name);
    fault(machine, FAULT_FILE,
          tr(machine->job, "the program opens the file %s, which it was not given"), path);
    fault_advise(machine, tr(machine->job, "Hand it over with --file %s, or with --file %s=PATH."),
                 last_part(path), last_part(path));
    return NULL;
}

// The place of a name among those of the written files; their number if it is not there.
static size_t find_written(const Console *console, const String *name) {
    size_t place = 0;
    while (place < console->written->count &&
           string_compare(as_string(console->written->items[place]), name) != 0)
        place++;
    return place;
}

Stream *stream_open(Machine *machine, const String *name, StreamMode mode) {
    Console *console = &machine->run.console;
    String *text = contents_of(machine, name, mode);
    if (!text)
        return NULL;
    Stream *stream = stream_new(machine, text, mode == STREAM_READ, mode != STREAM_READ);
    if (!stream)
        return NULL;
    stream->name = string_from_chars(machine, name->chars, name->count);
    Value key = value_object(stream->name);
    if (!stream->name || !table_set(machine, console->files, key, value_object(text)))
        return NULL;
    if (mode == STREAM_READ || find_written(console, name) < console->written->count)
        return stream;
    return array_push(machine, console->written, key) ? stream : NULL;
}

bool stream_erase(Machine *machine, const String *name) {
    Console *console = &machine->run.console;
    if (!contents_of(machine, name, STREAM_READ))
        return false;
    size_t place = find_written(console, name);
    if (place < console->written->count &&
        !array_splice(machine, console->written, place, 1, NULL, 0))
        return false;
    String *key = string_from_chars(machine, name->chars, name->count);
    return key && table_set(machine, console->files, value_object(key), value_none());
}

bool stream_rename(Machine *machine, const String *name, const String *new_name) {
    const String *text = contents_of(machine, name, STREAM_READ);
    if (!text || !stream_erase(machine, name))
        return false;
    Stream *moved = stream_open(machine, new_name, STREAM_WRITE);
    return moved && string_append(machine, moved->text, text->chars, text->count);
}

bool machine_written_file(Machine *machine, size_t index, Value *name, Value *text) {
    const Array *written = machine->run.console.written;
    if (!written || index >= written->count)
        return false;
    *name = written->items[index];
    *text = value_object(find_opened(machine, as_string(*name)));
    return true;
}

// Buffers.

void stream_buffer(Stream *stream) {
    stream->is_buffered = true;
}

void stream_flush(Stream *stream) {
    stream->holds_back = false;
}

void stream_flush_all(Machine *machine) {
    const Array *streams = machine->run.console.buffering;
    for (size_t i = 0; i < streams->count; i++)
        stream_flush(as_stream(streams->items[i]));
}

const String *stream_find_unflushed(Machine *machine) {
    const Array *streams = machine->run.console.buffering;
    for (size_t i = 0; i < streams->count; i++) {
        const Stream *writer = as_stream(streams->items[i]);
        if (writer->holds_back && writer != stream_output(machine))
            return writer->name;
    }
    return NULL;
}

bool stream_hold_back(Machine *machine, Stream *stream) {
    Array *streams = machine->run.console.buffering;
    size_t kept = 0;
    for (size_t i = 0; i < streams->count; i++)
        if (as_stream(streams->items[i])->holds_back)
            streams->items[kept++] = streams->items[i];
    streams->count = kept;
    stream->holds_back = true;
    stream->held_from = stream->text->count;
    return array_push(machine, streams, value_object(stream));
}

static bool refuse_reading(Machine *machine, const char *what, const char *remedy) {
    machine_stop(machine, STATUS_UNSUPPORTED, tr(machine->job, "razbor does not support %s"), what);
    return fault_advise(machine, "%s", remedy);
}

bool stream_check_visible(Machine *machine, const Stream *reader, size_t position) {
    Job *job = machine->job;
    const Array *streams = machine->run.console.buffering;
    for (size_t i = 0; i < streams->count; i++) {
        const Stream *writer = as_stream(streams->items[i]);
        if (writer->holds_back && writer->text == reader->text && writer->held_from <= position)
            return refuse_reading(
                machine, tr(job, "reading a file that is still open for writing"),
                tr(job, "The text may not have reached the file yet. Close it after writing."));
    }
    const String *present = position == 0 ? find_opened(machine, reader->name) : NULL;
    if (present && present != reader->text)
        return refuse_reading(
            machine, tr(job, "reading a file that has since been opened for writing"),
            tr(job, "Opening a file for writing empties it. Read it first, or write to another."));
    return true;
}

bool stream_check_flushed(Machine *machine, const Stream *reader) {
    return stream_check_visible(machine, reader, reader->text->count);
}
