// Input, and text files.
#include "core/unicode.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/wording.h"

// A file variable holds its name and its stream. The standard two are the machine's first statics,
// and also remember what they were before any redirection.
enum { FILE_NAME, FILE_STREAM, FILE_CONSOLE, FILE_PARTS };
static const ObjectClass FILE_CLASS = {"text", LAYOUT_ARRAY, CLASS_HIDDEN, .copy = pascal_share};

Array *pascal_new_file(Machine *machine) {
    return array_new(machine, &FILE_CLASS, FILE_PARTS);
}

static bool standard_file(Call *call) {
    Machine *machine = call->machine;
    Value *standard = &machine_statics(machine)[call->native->variant];
    if (standard->tag != VALUE_UNSET)
        return native_return(call, *standard);
    Array *file = pascal_new_file(machine);
    if (!file)
        return false;
    String *nothing = string_new(machine, 0);
    if (!nothing)
        return false;
    Stream *console = stream_over(machine, nothing);
    if (!console)
        return false;
    Stream *stream = call->native->variant ? stream_output(machine) : stream_input(machine);
    stream_adopt(console, stream);
    file->items[FILE_STREAM] = value_object(stream);
    file->items[FILE_CONSOLE] = value_object(console);
    *standard = value_object(file);
    return native_return(call, *standard);
}

static bool is_standard(Value file) {
    return as_array(file)->items[FILE_CONSOLE].tag != VALUE_UNSET;
}

static bool fault_closed(Machine *machine) {
    fault(machine, FAULT_FILE,
          tr(machine_job(machine), "the file is closed, or was not opened for this"));
    return fault_advise(machine, tr(machine_job(machine),
                                    "Name it with assign, then open it with reset or rewrite."));
}

Stream *pascal_stream(Machine *machine, Value file, bool writes) {
    if (file.tag != VALUE_OBJECT)
        return writes ? stream_output(machine) : stream_input(machine);
    Value stream = as_array(file)->items[FILE_STREAM];
    if (stream.tag == VALUE_OBJECT)
        return as_stream(stream);
    fault_closed(machine);
    return NULL;
}

// Opening a file variable again closes what it had.
static bool open_named(Machine *machine, Value file, StreamMode mode) {
    Value *parts = as_array(file)->items;
    if (parts[FILE_NAME].tag != VALUE_OBJECT)
        return fault_closed(machine);
    if (parts[FILE_STREAM].tag == VALUE_OBJECT)
        stream_flush(as_stream(parts[FILE_STREAM]));
    Stream *stream = stream_open(machine, as_string(parts[FILE_NAME]), mode);
    if (!stream)
        return false;
    stream_buffer(stream);
    if (is_standard(file))
        stream_redirect(machine, stream);
    else
        parts[FILE_STREAM] = value_object(stream);
    return true;
}

// PascalABC.NET opens input and output as soon as they are named.
static bool assign(Call *call) {
    Machine *machine = call->machine;
    Value file = call->arguments[0];
    if (!value_copy(machine, call->arguments[1], &as_array(file)->items[FILE_NAME]))
        return false;
    if (!is_standard(file) || !pascal_runs_abc(machine))
        return true;
    return open_named(machine, file,
                      value_identical(file, machine_statics(machine)[0]) ? STREAM_READ
                                                                         : STREAM_WRITE);
}

// reset(f), reset(f, name), or OpenRead(name), which makes the file too.
static bool open_file(Call *call) {
    bool is_fresh = value_is_string(call->arguments[0]);
    if (is_fresh && !native_return_object(call, pascal_new_file(call->machine)))
        return false;
    Value file = is_fresh ? call->result : call->arguments[0];
    if (is_fresh || call->count > 1)
        as_array(file)->items[FILE_NAME] = call->arguments[call->count - 1];
    return open_named(call->machine, file, (StreamMode)call->native->variant);
}

// In PascalABC.NET, closing input or output brings the console back.
static bool close_file(Call *call) {
    Value file = call->arguments[0];
    Stream *stream = pascal_stream(call->machine, file, false);
    if (!stream)
        return false;
    stream_close(stream);
    if (is_standard(file) && pascal_runs_abc(call->machine))
        stream_adopt(stream, as_stream(as_array(file)->items[FILE_CONSOLE]));
    return true;
}

static bool flush_file(Call *call) {
    Stream *stream = pascal_stream(call->machine, call->arguments[0], true);
    if (stream)
        stream_flush(stream);
    return stream != NULL;
}

// At the program's end.
static bool check_closed(Call *call) {
    String *name = (String *)stream_find_unflushed(call->machine);
    if (!name)
        return true;
    return machine_warn(
        call->machine,
        tr(machine_job(call->machine),
           "the file %s is never closed, so a real run loses the last of what is written to it"),
        show_value(call->machine, value_object(name)).text);
}

// Erase, or with a second argument Rename.
static bool erase_file(Call *call) {
    Value name = as_array(call->arguments[0])->items[FILE_NAME];
    if (name.tag != VALUE_OBJECT)
        return fault_closed(call->machine);
    if (call->count == 1)
        return stream_erase(call->machine, as_string(name));
    if (!stream_rename(call->machine, as_string(name), as_string(call->arguments[1])))
        return false;
    return assign(call);
}

static bool file_exists(Call *call) {
    return native_return(call,
                         value_bool(stream_exists(call->machine, as_string(call->arguments[0]))));
}

static Stream *source_of(const Call *call) {
    return pascal_stream(call->machine,
                         call->count > 0 && value_is(call->arguments[0], &FILE_CLASS)
                             ? call->arguments[0]
                             : value_none(),
                         false);
}

enum { AT_END, AT_LINE_END, SEEKS = 2 };

static bool test_end(Call *call) {
    Stream *stream = source_of(call);
    if (!stream)
        return false;
    bool wants_line = call->native->variant & AT_LINE_END;
    int32_t next = stream_peek(call->machine, stream);
    while ((call->native->variant & SEEKS) &&
           (next == ' ' || next == '\t' || (next == '\n' && !wants_line))) {
        if (stream_get(call->machine, stream) == STREAM_END)
            return false;
        next = stream_peek(call->machine, stream);
    }
    return native_return(call, value_bool(next == STREAM_END || (wants_line && next == '\n')));
}

static bool read_string(Machine *machine, Stream *stream, Value *value) {
    String *line = string_new(machine, 0);
    while (line) {
        int32_t next = stream_peek(machine, stream);
        if (next == STREAM_END || next == '\n')
            break;
        if (stream_get(machine, stream) == STREAM_END)
            return false;
        if (!string_push(machine, line, (uint32_t)next))
            return false;
    }
    *value = value_object(line);
    return line != NULL;
}

static bool read_boolean(Machine *machine, Stream *stream, Value *value) {
    Value word;
    if (!stream_read_word(machine, stream, &word))
        return false;
    if (word.tag == VALUE_NONE)
        return fault_input_ended(machine);
    String *lower = as_string(word);
    for (size_t i = 0; i < lower->count; i++)
        lower->chars[i] = unicode_lower(lower->chars[i]);
    *value = value_bool(string_equals_ascii(lower, "true"));
    if (value->integer || string_equals_ascii(lower, "false"))
        return true;
    return fault_input_format(machine, tr(machine_job(machine), "True or False"), word);
}

// Free Pascal reads an integer as Val does, with any base.
static bool read_free_pascal_integer(Machine *machine, Stream *stream, const Type *type,
                                     Value *value) {
    Value word;
    size_t stray;
    if (!stream_read_word(machine, stream, &word))
        return false;
    if (word.tag == VALUE_NONE)
        return fault_input_ended(machine);
    if (!pascal_parse_number(machine, as_string(word), type, value, &stray))
        return false;
    if (stray)
        return fault_input_format(machine, tr(machine_job(machine), "a whole number"), word);
    return true;
}

static bool read_number(Machine *machine, Stream *stream, const Type *type, Value *value) {
    bool is_abc = pascal_runs_abc(machine), is_read;
    if (type->kind == TYPE_REAL)
        is_read = stream_read_real(machine, stream, !is_abc, value);
    else if (is_abc)
        is_read = stream_read_integer(machine, stream, value);
    else
        is_read = read_free_pascal_integer(machine, stream, type, value);
    if (!is_read)
        return false;
    return pascal_fit_parsed(machine, type, value);
}

// `sizes` are those of the arrays that `type` is made of.
static bool read_value(Machine *machine, Stream *stream, const Type *type, const Value *sizes,
                       Value *value) {
    if (type->kind == TYPE_STRING)
        return read_string(machine, stream, value);
    if (type->kind == TYPE_CHAR) {
        int32_t next = stream_get(machine, stream);
        *value = value_char((uint32_t)next);
        if (next != STREAM_END)
            return true;
        return fault_input_ended(machine);
    }
    if (type->kind == TYPE_BOOL)
        return read_boolean(machine, stream, value);
    if (pascal_is_number(type))
        return read_number(machine, stream, type, value);
    bool is_tuple = type->kind == TYPE_RECORD;
    Array *parts = is_tuple ? array_new(machine, &tuple_class, type->field_count)
                            : pascal_new_array(machine, type, sizes->integer);
    bool are_lines = !is_tuple && type->element->kind == TYPE_STRING;
    for (size_t i = 0; parts && i < parts->count; i++) {
        if (!read_value(machine, stream, is_tuple ? type->fields[i].type : type->element,
                        sizes + !is_tuple, &parts->items[i]))
            return false;
        if (are_lines && !stream_read_line(machine, stream, false, &(Value){0}))
            return false;
    }
    *value = value_object(parts);
    return parts != NULL;
}

static bool skip_line(Call *call) {
    Stream *stream = source_of(call);
    if (!stream)
        return false;
    return stream_read_line(call->machine, stream, false, &(Value){0});
}

// The first argument may be a file or a prompt. The variant goes on to the next line.
static bool read_result(Call *call) {
    Stream *stream = source_of(call);
    bool has_prompt = call->count > 0 && value_is_string(call->arguments[0]);
    if (has_prompt) {
        if (!stream_write_string(call->machine, stream_output(call->machine),
                                 as_string(call->arguments[0])))
            return false;
        if (!stream_write(call->machine, stream_output(call->machine), " ", 1))
            return false;
    }
    if (!stream)
        return false;
    if (!read_value(call->machine, stream, call->site->type, call->arguments + has_prompt,
                    &call->result))
        return false;
    if (!call->native->variant)
        return true;
    return skip_line(call);
}

// ReadSeqInteger and its kin.
static bool read_next(Call *call) {
    const Type *type = call->site->type->element;
    Value item;
    if (call->arguments[0].integer-- <= 0)
        return true;
    if (!read_value(call->machine, stream_input(call->machine), type, NULL, &item))
        return false;
    if (type->kind == TYPE_STRING && !skip_line(call))
        return false;
    return native_yield(call, 1, item);
}

static bool read_all_text(Call *call) {
    Stream *stream = stream_open(call->machine, as_string(call->arguments[0]), STREAM_READ);
    if (!stream || !stream_check_flushed(call->machine, stream))
        return false;
    return value_copy(call->machine, value_object((String *)stream_text(stream)), &call->result);
}

static bool read_all_lines(Call *call) {
    Stream *stream = stream_open(call->machine, as_string(call->arguments[0]), STREAM_READ);
    if (!stream)
        return false;
    Array *lines = pascal_new_array(call->machine, call->site->type, 0);
    if (!lines)
        return false;
    for (;;) {
        Value line;
        if (!stream_read_line(call->machine, stream, false, &line))
            return false;
        if (line.tag == VALUE_NONE)
            return native_return_object(call, lines);
        if (!array_push(call->machine, lines, line))
            return false;
    }
}

static bool read_key(Call *call) {
    return native_return(call, call->native->variant ? value_bool(true) : value_char('\r'));
}

#define READER(name, result)                                                                       \
    {{"read" name, read_result, NATIVE_READS}, "ABC (string?) -> " result},                        \
        {{"readln" name, read_result, NATIVE_READS, true}, "ABC (string?) -> " result},            \
        {{"read" name " .read" name, read_result, NATIVE_READS}, "ABC (text) -> " result}, {       \
        {"readln" name " .readln" name, read_result, NATIVE_READS, true}, "ABC (text) -> " result  \
    }
#define ARRAY_READER(names, result, sizes)                                                         \
    {{names, read_result, NATIVE_READS}, "ABC (" sizes ") -> " result}, {                          \
        {names, read_result, NATIVE_READS}, "ABC (string, " sizes ") -> " result                   \
    }

const Standard PASCAL_READERS[] = {
    {{"#read", read_result, NATIVE_READS}},
    {{"#skip line", skip_line, NATIVE_READS}},
    {{".readln", skip_line, NATIVE_READS}, "(text)"},
    {{"input", standard_file}, "() -> text"},
    {{"output", standard_file, 0, true}, "() -> text"},
    {{"assign assignfile", assign}, "(text, string)"},
    {{"reset .reset", open_file, 0, STREAM_READ}, "(text, string?)"},
    {{"rewrite .rewrite", open_file, 0, STREAM_WRITE}, "(text, string?)"},
    {{"append .append", open_file, 0, STREAM_APPEND}, "(text, string?)"},
    {{"openread", open_file, 0, STREAM_READ}, "ABC (string) -> text"},
    {{"openwrite", open_file, 0, STREAM_WRITE}, "ABC (string) -> text"},
    {{"close closefile .close", close_file}, "(text)"},
    {{"flush .flush", flush_file}, "(text)"},
    {{"#check closed", check_closed}},
    {{"erase .erase", erase_file}, "(text)"},
    {{"rename .rename", erase_file}, "(text, string)"},
    {{"fileexists", file_exists}, "(string) -> boolean"},
    {{"eof .eof", test_end, 0, AT_END}, "(text?) -> boolean"},
    {{"eoln .eoln", test_end, 0, AT_LINE_END}, "(text?) -> boolean"},
    {{"seekeof .seekeof", test_end, 0, AT_END | SEEKS}, "(text?) -> boolean"},
    {{"seekeoln .seekeoln", test_end, 0, AT_LINE_END | SEEKS}, "(text?) -> boolean"},
    {{"readalltext", read_all_text}, "ABC (string) -> string"},
    {{"readlines readalllines", read_all_lines}, "ABC (string) -> array of string"},
    {{"readkey", read_key}, "() -> char"},
    {{"keypressed", read_key, 0, true}, "() -> boolean"},
    {{"readstring readlnstring", read_result, NATIVE_READS, true}, "ABC (string?) -> string"},
    {{"readstring readlnstring .readstring .readlnstring", read_result, NATIVE_READS, true},
     "ABC (text) -> string"},
    READER("integer", "integer"),
    READER("integer2", "pair of integer"),
    READER("integer3", "triple of integer"),
    READER("integer4", "quadruple of integer"),
    READER("real", "real"),
    READER("real2", "pair of real"),
    READER("real3", "triple of real"),
    READER("real4", "quadruple of real"),
    READER("int64", "int64"),
    READER("biginteger", "biginteger"),
    READER("char", "char"),
    READER("boolean", "boolean"),
    ARRAY_READER("readarrinteger", "array of integer", "int64"),
    ARRAY_READER("readarrreal", "array of real", "int64"),
    ARRAY_READER("readarrstring", "array of string", "int64"),
    {{"readseqinteger", read_next, NATIVE_READS | NATIVE_GENERATOR, .locals = 1},
     "ABC (int64) -> lazy sequence of integer"},
    {{"readseqreal", read_next, NATIVE_READS | NATIVE_GENERATOR, .locals = 1},
     "ABC (int64) -> lazy sequence of real"},
    {{"readseqstring", read_next, NATIVE_READS | NATIVE_GENERATOR, .locals = 1},
     "ABC (int64) -> lazy sequence of string"},
    ARRAY_READER("readarrint64", "array of int64", "int64"),
    ARRAY_READER("readmatrinteger", "matrix of integer", "int64, int64"),
    ARRAY_READER("readmatrreal", "matrix of real", "int64, int64"),
    {{0}},
};
