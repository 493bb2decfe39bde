// ввод and вывод, and the module Файлы.
#include "lang/kumir/library.h"
#include "lang/kumir/numerals.h"

// The machine's statics hold the assigned files, by their mode, and then all that were opened.
enum { STATIC_OPENED = STREAM_APPEND + 1 };

// The stream that a command means: its own file, the one that НАЗНАЧИТЬ has set, or the console.
static Stream *stream_of(Machine *machine, Value file, StreamMode mode) {
    if (file.tag == VALUE_NONE)
        file = machine_statics(machine)[mode];
    if (file.tag == VALUE_OBJECT)
        return as_stream(file);
    return mode == STREAM_READ ? stream_input(machine) : stream_output(machine);
}

static Stream *source_of(const Call *call) {
    return stream_of(call->machine, call->arguments[0], STREAM_READ);
}

static bool read_word(Call *call, Stream *stream) {
    Machine *machine = call->machine;
    const Type *type = call->site->type;
    Value word;
    if (!stream_read_word(machine, stream, &word))
        return false;
    if (word.tag == VALUE_NONE)
        return fault_input_ended(machine);
    if (kumir_parse(as_string(word), type, &call->result))
        return true;
    Job *job = machine_job(machine);
    const char *expected;
    if (type->kind == TYPE_INTEGER)
        expected = tr(job, "an integer that fits цел");
    else if (type->kind == TYPE_REAL)
        expected = tr(job, "a real number such as 2.5");
    else
        expected = tr(job, "да or нет");
    return fault_input_format(machine, expected, word);
}

// In КуМир's window each ввод waits for a new line, so the Enter that ends it is never data.
static void pass_enter(Machine *machine, Stream *stream, bool after_blanks) {
    while (after_blanks &&
           (stream_peek(machine, stream) == ' ' || stream_peek(machine, stream) == '\t'))
        stream_get(machine, stream);
    if (stream_peek(machine, stream) == '\n')
        stream_get(machine, stream);
}

static bool run_read(Call *call) {
    Machine *machine = call->machine;
    Stream *stream = source_of(call);
    TypeKind kind = call->site->type->kind;
    bool is_console = stream == stream_input(machine);
    if (kind == TYPE_STRING) {
        if (!stream_read_line(machine, stream, false, &call->result))
            return false;
        if (call->result.tag != VALUE_NONE)
            return true;
        if (is_console)
            return fault_input_ended(machine);
        return native_return_object(call, string_new(machine, 0));
    }
    if (kind == TYPE_CHAR) {
        int32_t character = stream_get(machine, stream);
        if (character == STREAM_END)
            return fault_input_ended(machine);
        call->result = value_char((uint32_t)character);
    } else if (!read_word(call, stream)) {
        return false;
    }
    // In a file, the blank or the line break that ends a word is taken with it.
    if (!is_console && kind != TYPE_CHAR)
        stream_get(machine, stream);
    if (is_console && call->arguments[1].integer)
        pass_enter(machine, stream, kind != TYPE_CHAR);
    return true;
}

static bool run_skip_line(Call *call) {
    Value line;
    return stream_read_line(call->machine, source_of(call), false, &line);
}

static void add_value(Text *text, Value value, int decimals) {
    if (value.tag == VALUE_INTEGER)
        text_add_integer(text, value.integer);
    else if (value.tag == VALUE_REAL)
        kumir_write_real(text, value.real, decimals);
    else if (value.tag == VALUE_BOOL)
        text_add(text, value.integer ? "да" : "нет");
    else if (value.tag == VALUE_CHAR)
        text_add_character(text, (uint32_t)value.integer);
    else if (value_is_string(value))
        string_to_text(as_string(value), text);
}

// КуМир pads only numbers.
static bool add_item(Machine *machine, Text *text, const Value item[3]) {
    int64_t width = item[1].integer, decimals = item[2].integer;
    int64_t size = (width > 0 ? width : 0) + (decimals > 0 ? decimals : 0);
    if (!heap_expect(machine, (uint64_t)size, 2) || !machine_charge(machine, (uint64_t)size))
        return false;
    Text written = {.job = text->job};
    add_value(&written, item[0], (int)decimals);
    bool is_number = item[0].tag == VALUE_INTEGER || item[0].tag == VALUE_REAL;
    if (is_number && width > (int64_t)written.length)
        text_repeat(text, " ", (size_t)width - written.length);
    text_add_bytes(text, text_string(&written), written.length);
    text_free(&written);
    return true;
}

static bool run_write(Call *call) {
    Value file = call->arguments[0];
    Text text = {.job = machine_job(call->machine)};
    for (size_t i = 1; i < call->count; i += 3) {
        if (!add_item(call->machine, &text, &call->arguments[i])) {
            text_free(&text);
            return false;
        }
    }
    return stream_write_text(call->machine, stream_of(call->machine, file, STREAM_WRITE), &text);
}

// Recurses once for each of a table's dimensions.
static void add_result(Text *text, Value value) {
    if (value_is_array(value)) {
        for (size_t i = 0; i < as_array(value)->count; i++) {
            text_add(text, i == 0 ? "{ " : ", ");
            add_result(text, as_array(value)->items[i]);
        }
        text_add(text, " }");
        return;
    }
    const char *quote = "";
    if (value_is_string(value))
        quote = "\"";
    else if (value.tag == VALUE_CHAR)
        quote = "'";
    text_add(text, quote);
    add_value(text, value, -1);
    text_add(text, quote);
}

static bool run_report(Call *call) {
    Text text = {.job = machine_job(call->machine)};
    add_value(&text, call->arguments[0], -1);
    text_add(&text, " = ");
    add_result(&text, call->arguments[1]);
    text_add(&text, "\n");
    return stream_write_text(call->machine, stream_output(call->machine), &text);
}

const Native kumir_read = {.name = "ввод", .run = run_read, .flags = NATIVE_READS};
const Native kumir_skip_line = {.name = "нс", .run = run_skip_line, .flags = NATIVE_READS};
const Native kumir_write = {.name = "вывод", .run = run_write, .flags = NATIVE_WRITES};
const Native kumir_report = {.name = "рез", .run = run_report, .flags = NATIVE_WRITES};

// The latest stream of each file, by its name. NULL when memory runs out.
static HashTable *opened_files(Machine *machine) {
    Value *files = &machine_statics(machine)[STATIC_OPENED];
    if (files->tag == VALUE_UNSET) {
        HashTable *table = table_new(machine, &table_class);
        if (!table)
            return NULL;
        *files = value_object(table);
    }
    return as_table(*files);
}

static bool run_open(Call *call) {
    Machine *machine = call->machine;
    const String *given = as_string(call->arguments[0]);
    String *name = string_from_chars(machine, given->chars, given->count);
    HashTable *files = opened_files(machine);
    Entry *earlier = NULL;
    if (!name || !files || !table_find(machine, files, value_object(name), &earlier))
        return false;
    if (earlier && stream_is_file(as_stream(earlier->value))) {
        Job *job = machine_job(machine);
        fault(machine, FAULT_FILE, tr(job, "this file is open already"));
        return fault_advise(machine, tr(job, "Close it first, with закрыть."));
    }
    if (!native_return_object(call, stream_open(machine, name, (StreamMode)call->native->variant)))
        return false;
    return table_set(machine, files, value_object(name), call->result);
}

static bool run_close(Call *call) {
    stream_close(as_stream(call->arguments[0]));
    return true;
}

static bool run_rewind(Call *call) {
    Stream *stream = as_stream(call->arguments[0]);
    if (!stream_is_readable(stream))
        return machine_stop(call->machine, STATUS_UNSUPPORTED,
                            tr(machine_job(call->machine),
                               "not supported: %s on a file that is not open for reading"),
                            call->native->name);
    stream_rewind(stream);
    return true;
}

// An empty name means the console again.
static bool run_assign(Call *call) {
    Value *assigned = &machine_statics(call->machine)[call->native->variant];
    if (assigned->tag == VALUE_OBJECT)
        stream_close(as_stream(*assigned));
    *assigned = value_none();
    if (as_string(call->arguments[0])->count == 0)
        return true;
    if (!run_open(call))
        return false;
    *assigned = call->result;
    return true;
}

// Any file can be written, and each has been decoded already.
static bool run_agree(Call *call) {
    return native_return(call, value_bool(true));
}

static bool run_at_end(Call *call) {
    return native_return(call,
                         value_bool(stream_peek(call->machine, source_of(call)) == STREAM_END));
}

static bool run_has_data(Call *call) {
    stream_skip_blanks(call->machine, source_of(call));
    return native_return(call,
                         value_bool(stream_peek(call->machine, source_of(call)) != STREAM_END));
}

static bool run_exists(Call *call) {
    return native_return(call,
                         value_bool(stream_exists(call->machine, as_string(call->arguments[0]))));
}

const Native kumir_file_library[] = {
    {"открыть на чтение", run_open, .variant = STREAM_READ, .detail = "(лит) -> файл"},
    {"открыть на запись", run_open, .variant = STREAM_WRITE, .detail = "(лит) -> файл"},
    {"открыть на добавление", run_open, .variant = STREAM_APPEND, .detail = "(лит) -> файл"},
    {"закрыть", run_close, .detail = "(файл)"},
    {"начать чтение", run_rewind, .detail = "(файл)"},
    {"НАЗНАЧИТЬ ВВОД", run_assign, .variant = STREAM_READ, .detail = "(лит)"},
    {"НАЗНАЧИТЬ ВЫВОД", run_assign, .variant = STREAM_WRITE, .detail = "(лит)"},
    {"установить кодировку", run_agree, .detail = "(лит)"},
    {"можно открыть на запись", run_agree, .detail = "(лит) -> лог"},
    {"конец файла", run_at_end, .detail = "(файл) -> лог"},
    {"есть данные", run_has_data, .detail = "(файл) -> лог"},
    {"существует", run_exists, .detail = "(лит) -> лог"},
    {"можно открыть на чтение", run_exists, .detail = "(лит) -> лог"},
    {0},
};
