// print, input and text files.
#include <string.h>

#include "lang/front/token.h"
#include "lang/machine/observer.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/objects/class.h"

// A stream's settings.
enum {
    OTHER_USE,  // the use that a + allows and razbor lacks
    FLUSHED,    // how much of the text has been flushed
    WAS_OPENED, // by `open`, with a name
};

static Stream *stream_of(Machine *machine, Value file) {
    if (value_is(file, &stream_class))
        return as_stream(file);
    if (python_instance(file))
        python_refuse(machine, "file=%s", python_type_name(file));
    else
        python_wrong_type(machine, file, "file");
    return NULL;
}

static bool write_mark(Printer *printer, Value given, const char *usual) {
    if (python_is_given(given)) {
        if (!python_text(printer->machine, given))
            return false;
        return python_write_str(printer, given);
    }
    text_add(printer->text, usual);
    return true;
}

static bool print_values(const Call *call, Printer *printer, Stream *stream) {
    Machine *machine = call->machine;
    Value separator = python_argument(call, ANY, "sep");
    for (size_t i = 0; i < call->count; i++) {
        if (i > 0 && !write_mark(printer, separator, " "))
            return false;
        // A __str__ may print or fail, after what stands before it.
        bool runs_program = python_instance(call->arguments[i]) != NULL;
        if (runs_program && printer->text->length > 0 &&
            !stream_write_text(machine, stream, printer->text))
            return false;
        if (!python_write_str(printer, call->arguments[i]))
            return false;
        if (!heap_expect(machine, printer->text->length, 2))
            return false;
    }
    if (!write_mark(printer, python_argument(call, ANY, "end"), "\n"))
        return false;
    return stream_write_text(machine, stream, printer->text);
}

static void flush_stream(Stream *stream) {
    stream_flush(stream);
    if (stream_text(stream))
        stream_settings(stream)[FLUSHED] = (int64_t)stream_text(stream)->count;
}

static bool print(Call *call) {
    Machine *machine = call->machine;
    Value file = python_argument(call, ANY, "file");
    Stream *stream = python_is_given(file) ? stream_of(machine, file) : stream_output(machine);
    if (!stream)
        return false;
    Text text = {.job = machine_job(machine)};
    bool is_printed = print_values(call, &(Printer){machine, &text}, stream);
    text_free(&text);
    if (python_flag(python_argument(call, ANY, "flush")))
        flush_stream(stream);
    return is_printed;
}

static bool input(Call *call) {
    Machine *machine = call->machine;
    Value prompt;
    if (call->count > 0) {
        if (!python_to_string(machine, call->arguments[0], false, &prompt))
            return false;
        if (!stream_write_string(machine, stream_output(machine), as_string(prompt)))
            return false;
    }
    if (!stream_read_line(machine, stream_input(machine), false, &call->result))
        return false;
    if (call->result.tag != VALUE_NONE)
        return true;
    return fault_input_ended(machine);
}

static bool read_mode(Machine *machine, Value given, StreamMode *mode) {
    static const char *const MODES[] = {[STREAM_READ] = "r rt tr r+",
                                        [STREAM_WRITE] = "w wt tw w+",
                                        [STREAM_APPEND] = "a at ta a+"};
    *mode = STREAM_READ;
    if (given.tag == VALUE_UNSET)
        return true;
    if (!python_text(machine, given))
        return false;
    Text text = {.job = machine_job(machine)};
    string_to_text(as_string(given), &text);
    size_t found = 0;
    while (found < COUNT_OF(MODES) && !word_in(text_string(&text), MODES[found]))
        found++;
    text_free(&text);
    *mode = (StreamMode)found;
    if (found < COUNT_OF(MODES))
        return true;
    return python_refuse(machine, "open(…, %s)", python_show(machine, given).text);
}

// If the value is a file open for writing what the reader reads, it holds back any further text.
// Returns whether it holds some back already.
static bool hold_back(Value value, const Stream *reader) {
    Stream *writer = value_is(value, &stream_class) ? as_stream(value) : NULL;
    if (!writer || !stream_is_file(writer) || stream_is_readable(writer) ||
        stream_text(writer) != stream_text(reader))
        return false;
    stream_buffer(writer);
    return (size_t)stream_settings(writer)[FLUSHED] < stream_text(writer)->count;
}

// The same for the items of a list, the values of a dictionary or the attributes of an object.
static bool hold_back_within(Value value, const Stream *reader) {
    enum { MOST_ITEMS = 100 };
    const Array *parts = value_is_array(value) ? as_array(value) : NULL;
    if (python_instance(value))
        parts = python_instance(value)->attributes;
    for (size_t i = 0; parts && i < parts->count && i < MOST_ITEMS; i++)
        if (hold_back(parts->items[i], reader))
            return true;
    const HashTable *table = value_has_layout(value, LAYOUT_TABLE) ? as_table(value) : NULL;
    for (size_t i = 0; table && i < table->used && i < MOST_ITEMS; i++)
        if (table->entries[i].key.tag != VALUE_UNSET && hold_back(table->entries[i].value, reader))
            return true;
    return false;
}

static bool check_frame(const Call *call, size_t depth, const Stream *reader) {
    Machine *machine = call->machine;
    Job *job = machine_job(machine);
    const Function *function = machine_function(machine, depth);
    for (size_t i = 0; function && i < function->variable_count; i++) {
        const Variable *variable = function->variables[i];
        if (!*variable->name)
            continue;
        Value value = machine_read(machine, depth, variable);
        if (variable == call->site->variable) { // the new file replaces its value
            if (value_is(value, &stream_class))
                stream_flush(as_stream(value));
            continue;
        }
        bool is_the_file = hold_back(value, reader);
        if (!is_the_file && !hold_back_within(value, reader))
            continue;
        python_refuse(machine, tr(job, "reading a file that is still open for writing"));
        if (is_the_file)
            return fault_advise(
                machine,
                tr(job, "Python may not have written the text yet. Call %s.close() first."),
                variable->name);
        return fault_advise(
            machine,
            tr(job, "The text may not have reached the file yet. Close it after writing."));
    }
    return true;
}

// CPython holds back what is written until the file is closed, or nothing refers to it any more.
static bool check_flushed(const Call *call, const Stream *reader) {
    for (size_t depth = 0; depth <= machine_depth(call->machine); depth++)
        if (!check_frame(call, depth, reader))
            return false;
    return true;
}

static bool flush(Call *call) {
    flush_stream(as_stream(call->arguments[0]));
    return true;
}

// Files are text already, so the encoding changes nothing.
static bool open_file(Call *call) {
    Machine *machine = call->machine;
    Value name = python_or(python_argument(call, 0, "file"), value_none());
    Value given = python_argument(call, 1, "mode");
    StreamMode mode;
    if (name.tag == VALUE_INTEGER && (name.integer == 0 || name.integer == 1))
        return native_return_object(call,
                                    name.integer ? stream_output(machine) : stream_input(machine));
    if (!python_text(machine, name) || !read_mode(machine, given, &mode))
        return false;
    Stream *stream = stream_open(machine, as_string(name), mode);
    if (!stream)
        return python_wording(machine, ERROR_NO_FILE, "[Errno 2] No such file or directory: %s",
                              python_show(machine, name).text);
    bool is_for_both =
        python_is_given(given) && as_string(given)->chars[as_string(given)->count - 1] == '+';
    if (!is_for_both)
        stream_settings(stream)[OTHER_USE] = 0;
    else if (mode == STREAM_READ)
        stream_settings(stream)[OTHER_USE] = NATIVE_WRITES;
    else
        stream_settings(stream)[OTHER_USE] = NATIVE_READS;
    stream_settings(stream)[FLUSHED] = (int64_t)stream_text(stream)->count;
    stream_settings(stream)[WAS_OPENED] = true;
    if (mode == STREAM_READ && !check_flushed(call, stream))
        return false;
    return native_return_object(call, stream);
}

// The file must be open, and one opened with + serves its main purpose only.
static Stream *self_of(const Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    if (stream_settings(stream)[WAS_OPENED] && !stream_is_file(stream)) {
        fault(call->machine, FAULT_FILE,
              tr(machine_job(call->machine), "the file is closed, or was not opened for this"));
        python_wording(call->machine, ERROR_VALUE, "I/O operation on closed file.");
        return NULL;
    }
    if (!(stream_settings(stream)[OTHER_USE] & call->native->flags))
        return stream;
    python_refuse(call->machine,
                  tr(machine_job(call->machine), "reading and writing one open file"));
    return NULL;
}

// Reads up to `most` characters, or up to and including `last`.
static bool read_characters(Call *call, Stream *stream, int64_t most, int32_t last) {
    String *text = string_new(call->machine, 0);
    while (text && (int64_t)text->count < most) {
        int32_t code = stream_get(call->machine, stream);
        if (code == STREAM_END)
            break;
        if (!string_push(call->machine, text, (uint32_t)code))
            return false;
        if (code == last)
            break;
    }
    return native_return_object(call, text);
}

static bool read_rest(Call *call, Stream *stream) {
    String *text = string_new(call->machine, 0);
    if (!text)
        return false;
    for (;;) {
        Value line;
        if (!stream_read_line(call->machine, stream, true, &line))
            return false;
        if (line.tag == VALUE_NONE)
            return native_return_object(call, text);
        if (!string_append(call->machine, text, as_string(line)->chars, as_string(line)->count))
            return false;
    }
}

// read and readline. The variant is the character that ends the reading.
static bool read_text(Call *call) {
    Stream *stream = self_of(call);
    if (!stream)
        return false;
    int64_t most = -1;
    if (!python_optional_integer(call->machine, python_argument(call, 1, NULL), &most))
        return false;
    // Reading a line also reports a file that is not for reading.
    if (most >= 0 && stream_is_readable(stream))
        return read_characters(call, stream, most, call->native->variant);
    if (call->native->variant == STREAM_END)
        return read_rest(call, stream);
    if (!stream_read_line(call->machine, stream, true, &call->result))
        return false;
    if (call->result.tag == VALUE_NONE)
        return python_return_ascii(call, "");
    return true;
}

static bool read_lines(Call *call) {
    if (call->count > 1)
        return python_refuse(call->machine, "readlines(hint)");
    if (!self_of(call))
        return false;
    return native_return_object(call, python_list(call->machine, call->arguments[0]));
}

static bool write_text(Call *call) {
    if (!self_of(call))
        return false;
    const String *text = python_text(call->machine, call->arguments[1]);
    if (!text)
        return false;
    if (!stream_write_string(call->machine, self_of(call), text))
        return false;
    return native_return(call, value_integer((int64_t)text->count));
}

static bool write_lines(Call *call) {
    const Array *lines = self_of(call) ? python_items(call->machine, call->arguments[1]) : NULL;
    for (size_t i = 0; lines && i < lines->count; i++) {
        const String *text = python_text(call->machine, lines->items[i]);
        if (!text || !stream_write_string(call->machine, self_of(call), text))
            return false;
    }
    return lines != NULL;
}

static bool close_file(Call *call) {
    stream_close(as_stream(call->arguments[0]));
    return true;
}

static bool redirect(Call *call) {
    Stream *stream = stream_of(call->machine, call->arguments[0]);
    if (stream)
        stream_redirect(call->machine, stream);
    return stream != NULL;
}

const Native python_redirect = {.name = "sys", .run = redirect};

static const Native FILE_METHODS[] = {
    BUILTIN("read", read_text, 1, 2, NATIVE_READS, .variant = STREAM_END),
    BUILTIN("readline", read_text, 1, 2, NATIVE_READS, .variant = '\n'),
    BUILTIN("readlines", read_lines, 1, 2, NATIVE_READS),
    BUILTIN("write", write_text, 2, 2, NATIVE_WRITES),
    BUILTIN("writelines", write_lines, 2, 2, NATIVE_WRITES | NATIVE_DRAINS),
    BUILTIN("flush", flush, 1, 1, NATIVE_PLAIN),
    BUILTIN("close", close_file, 1, 1, NATIVE_PLAIN),
    {0},
};

const Kind python_file_kind = {{.name = "file"}, FILE_METHODS, .is_partial = true};

const Native python_file_builtins[] = {
    BUILTIN("print", print, 0, ANY, NATIVE_WRITES, .keywords = "sep end file flush"),
    BUILTIN("input", input, 0, 1, NATIVE_READS),
    BUILTIN("open", open_file, 0, 6, NATIVE_PLAIN,
            .keywords = "file mode buffering encoding errors newline"),
    {0},
};
