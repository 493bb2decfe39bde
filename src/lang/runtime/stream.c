#include "lang/runtime/stream.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/machine/state.h"
#include "lang/runtime/real.h"
#include "lang/runtime/wording.h"

static void trace_stream(Machine *machine, Object *self) {
    heap_mark(machine, value_object(((Stream *)self)->text));
    heap_mark(machine, value_object(((Stream *)self)->name));
}

static bool next_line(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    (void)cursor;
    if (!stream_read_line(machine, (Stream *)self, true, item))
        return false;
    *item = item->tag == VALUE_NONE ? value_unset() : *item;
    return true;
}

const ObjectClass stream_class = {
    .name = "file", .flags = CLASS_HIDDEN, .trace = trace_stream, .next = next_line};

Stream *stream_new(Machine *machine, String *text, bool reads, bool writes) {
    Stream *stream = heap_new(machine, &stream_class, sizeof *stream);
    if (stream) {
        stream->text = text;
        stream->reads = reads;
        stream->writes = writes;
    }
    return stream;
}

bool console_open(Machine *machine) {
    Console *console = &machine->run.console;
    console->heard.job = console->name.job = machine->job;
    console->input = stream_new(machine, NULL, true, false);
    console->output = stream_new(machine, NULL, false, true);
    console->files = table_new(machine, &table_class);
    console->written = array_new(machine, &array_class, 0);
    console->buffering = array_new(machine, &array_class, 0);
    return console->input && console->output && console->files && console->written &&
           console->buffering;
}

void console_trace(Machine *machine, const Console *console) {
    void *objects[] = {console->input, console->output, console->files, console->written,
                       console->buffering};
    for (size_t i = 0; i < COUNT_OF(objects); i++)
        heap_mark(machine, value_object(objects[i]));
}

void console_free(Console *console) {
    text_free(&console->heard);
    text_free(&console->name);
}

Stream *stream_input(Machine *machine) {
    return machine->run.console.input;
}

Stream *stream_output(Machine *machine) {
    return machine->run.console.output;
}

void stream_adopt(Stream *stream, const Stream *source) {
    stream->text = source->text;
    stream->name = source->name;
    stream->position = source->position;
    stream->reads = source->reads;
    stream->writes = source->writes;
    stream->is_buffered = source->is_buffered;
    stream_flush(stream);
}

void stream_redirect(Machine *machine, Stream *stream) {
    stream_adopt(stream->writes ? stream_output(machine) : stream_input(machine), stream);
}

bool stream_is_readable(const Stream *stream) {
    return stream->reads;
}

bool stream_is_file(const Stream *stream) {
    return stream->name && (stream->reads || stream->writes);
}

const String *stream_text(const Stream *stream) {
    return stream->text;
}

Stream *stream_over(Machine *machine, String *text) {
    return stream_new(machine, text, true, true);
}

void stream_close(Stream *stream) {
    stream_flush(stream);
    if (stream->text)
        stream->reads = stream->writes = false;
}

void stream_rewind(Stream *stream) {
    stream->position = 0;
}

int64_t *stream_settings(Stream *stream) {
    return stream->settings;
}

// Reading.

static bool check_open(Machine *machine, bool is_allowed) {
    return is_allowed || fault(machine, FAULT_FILE,
                               tr(machine->job, "the file is closed, or was not opened for this"));
}

// Also gives how far the stream moves when the character is taken.
static int32_t peek(Machine *machine, const Stream *stream, size_t *width) {
    const RunSetup *setup = &machine->run.setup;
    *width = 1;
    if (!check_open(machine, stream->reads))
        return STREAM_END;
    if (stream->name && !stream_check_visible(machine, stream, stream->position))
        return STREAM_END;
    if (stream->text)
        return stream->position < stream->text->count
                   ? (int32_t)stream->text->chars[stream->position]
                   : STREAM_END;
    if (setup->reader)
        return reader_peek(setup->reader);
    if (stream->position >= setup->input_length)
        return STREAM_END;
    const char *start = setup->input + stream->position, *next = start;
    uint32_t character = utf8_next(&next, setup->input + setup->input_length);
    *width = (size_t)(next - start);
    return (int32_t)character;
}

int32_t stream_peek(Machine *machine, Stream *stream) {
    size_t width;
    return peek(machine, stream, &width);
}

int32_t stream_get(Machine *machine, Stream *stream) {
    Run *run = &machine->run;
    size_t width;
    int32_t character = peek(machine, stream, &width);
    // An endless input ends at the step limit.
    if (character == STREAM_END || (stream->position % 16 == 15 && !machine_charge(machine, 1)))
        return STREAM_END;
    stream->position += width;
    if (!stream->text && run->setup.reader)
        reader_next(run->setup.reader);
    if (!stream->text && run->setup.take && character > ' ')
        run->setup.take(run->setup.context);
    if (run->setup.observer && (stream->name || !stream->text)) {
        text_add_character(&run->console.heard, (uint32_t)character);
        run->console.source = stream;
    }
    return character;
}

bool console_report_input(Machine *machine) {
    Console *console = &machine->run.console;
    const String *name = console->source->name;
    Event event = {EVENT_INPUT, machine_site(machine), .text = console->heard.bytes,
                   .length = console->heard.length,
                   .file = name ? console_name_as_text(machine, name) : NULL};
    bool goes_on = machine_notify(machine, &event);
    text_truncate(&console->heard, 0);
    return goes_on;
}

static bool is_blank(int32_t character) {
    return character == '\n' || (character != STREAM_END && unicode_is_blank((uint32_t)character));
}

void stream_skip_blanks(Machine *machine, Stream *stream) {
    while (is_blank(stream_peek(machine, stream)) && stream_get(machine, stream) != STREAM_END)
        continue;
}

static bool is_sound(const Machine *machine) {
    return machine->run.state == GOING && !job_failed(machine->job);
}

// Reads up to a line break, or to any blank. Gives none at the end of the input.
static bool read_until(Machine *machine, Stream *stream, bool stops_at_blanks, Value *result) {
    *result = value_none();
    int32_t next = stream_peek(machine, stream);
    String *string = next == STREAM_END ? NULL : string_new(machine, 12);
    while (string && next != STREAM_END && (stops_at_blanks ? !is_blank(next) : next != '\n')) {
        if (stream_get(machine, stream) == STREAM_END ||
            !string_push(machine, string, (uint32_t)next))
            return false;
        next = stream_peek(machine, stream);
    }
    if (string)
        *result = value_object(string);
    return is_sound(machine);
}

bool stream_read_word(Machine *machine, Stream *stream, Value *word) {
    stream_skip_blanks(machine, stream);
    return read_until(machine, stream, true, word);
}

bool stream_read_line(Machine *machine, Stream *stream, bool keep_break, Value *line) {
    if (!read_until(machine, stream, false, line))
        return false;
    bool has_break = line->tag != VALUE_NONE && stream_get(machine, stream) == '\n';
    return !(has_break && keep_break) || string_push(machine, as_string(*line), '\n');
}

static bool is_integer(const char *word) {
    word += *word == '-' || *word == '+';
    return *word && !word[strspn(word, "0123456789")];
}

static bool read_number(Machine *machine, Stream *stream, ValueTag tag, Value *number) {
    bool is_whole = tag == VALUE_INTEGER;
    Job *job = machine->job;
    Value word;
    if (!stream_read_word(machine, stream, &word))
        return false;
    if (word.tag == VALUE_NONE)
        return fault_input_ended(machine);
    Text text = {.job = job};
    string_to_text(as_string(word), &text);
    const char *digits = text_string(&text);
    *number = value_real(0);
    bool is_read = true;
    if (is_whole && is_integer(digits) && strlen(digits) == text.length)
        is_read = number_parse(machine, digits, 10, number);
    else if (is_whole)
        is_read = fault_input_format(machine, tr(job, "a whole number"), word);
    else if (number_parse_real(digits, tag == VALUE_EXTENDED, number) != text.length)
        is_read = fault_input_format(machine, tr(job, "a number"), word);
    text_free(&text);
    return is_read;
}

bool stream_read_integer(Machine *machine, Stream *stream, Value *number) {
    return read_number(machine, stream, VALUE_INTEGER, number);
}

bool stream_read_real(Machine *machine, Stream *stream, bool is_extended, Value *number) {
    return read_number(machine, stream, is_extended ? VALUE_EXTENDED : VALUE_REAL, number);
}

// Writing.

bool stream_write(Machine *machine, Stream *stream, const char *text, size_t length) {
    Run *run = &machine->run;
    if (!check_open(machine, stream->writes) || !machine_charge(machine, length / 16))
        return false;
    if (length == 0)
        return true;
    if (stream->is_buffered && !stream->holds_back && !stream_hold_back(machine, stream))
        return false;
    if (stream->text && !string_append_utf8(machine, stream->text, text, length))
        return false;
    if (!stream->text && run->setup.write && !run->setup.write(run->setup.context, text, length))
        return false;
    if (stream->text && !stream->name)
        return true;
    run->console.has_printed |= !stream->name;
    if (!run->setup.observer)
        return true;
    const char *file = stream->name ? console_name_as_text(machine, stream->name) : NULL;
    return machine_notify(machine, &(Event){EVENT_OUTPUT, machine_site(machine), .text = text,
                                            .length = length, .file = file});
}

bool stream_write_text(Machine *machine, Stream *stream, Text *text) {
    bool is_written =
        !job_failed(machine->job) && stream_write(machine, stream, text_string(text), text->length);
    text_free(text);
    return is_written;
}

bool stream_write_string(Machine *machine, Stream *stream, const String *string) {
    Text text = {.job = machine->job};
    string_to_text(string, &text);
    return stream_write_text(machine, stream, &text);
}
