// csv.reader, in the default dialect with any delimiter.
#include "lang/python/library/exception.h"

typedef enum { AT_FIELD, IN_FIELD, IN_QUOTES, AFTER_QUOTE } Place;
enum { LINES, ROW, FIELD, PLACE, DELIMITER, LOCALS };
enum { GOT_LINE = 1, YIELDED };

static bool end_field(Machine *machine, Value *locals) {
    locals[PLACE] = value_integer(AT_FIELD);
    if (!array_push(machine, as_array(locals[ROW]), locals[FIELD]))
        return false;
    return python_give(string_new(machine, 0), &locals[FIELD]);
}

static bool read_line(Machine *machine, const String *line, Value *locals) {
    for (size_t i = 0; i < line->count; i++) {
        uint32_t code = line->chars[i];
        Place place = (Place)locals[PLACE].integer;
        if (place != IN_QUOTES && (code == '\n' || code == '\r'))
            continue;
        if (place != IN_QUOTES && code == as_string(locals[DELIMITER])->chars[0]) {
            if (!end_field(machine, locals))
                return false;
        } else if (code == '"' && (place == AT_FIELD || place == IN_QUOTES)) {
            locals[PLACE].integer = place == AT_FIELD ? IN_QUOTES : AFTER_QUOTE;
        } else {
            bool is_quoted = place == IN_QUOTES || (place == AFTER_QUOTE && code == '"');
            locals[PLACE].integer = is_quoted ? IN_QUOTES : IN_FIELD;
            if (!string_push(machine, as_string(locals[FIELD]), code))
                return false;
        }
    }
    return python_scanned(machine, line->count);
}

static bool start(Call *call) {
    Value *locals = call->locals, delimiter = python_argument(call, ANY, "delimiter");
    if (delimiter.tag == VALUE_UNSET &&
        !python_give(string_of_char(call->machine, ','), &delimiter))
        return false;
    if (!value_is_string(delimiter) || as_string(delimiter)->count != 1)
        return python_error(call->machine, ERROR_TYPE,
                            "\"delimiter\" must be a 1-character string");
    locals[DELIMITER] = delimiter;
    locals[PLACE] = value_integer(AT_FIELD);
    if (!iterator_new(call->machine, call->arguments[0], &locals[LINES]))
        return false;
    return python_give(string_new(call->machine, 0), &locals[FIELD]);
}

static bool reader(Call *call) {
    Machine *machine = call->machine;
    Value *locals = call->locals;
    if (call->state != GOT_LINE) {
        if (call->state != YIELDED && !start(call))
            return false;
        if (!python_give(array_new(machine, &array_class, 0), &locals[ROW]))
            return false;
        return native_next(call, GOT_LINE, locals[LINES]);
    }
    if (call->received.tag != VALUE_UNSET) {
        const String *line = python_text(machine, call->received);
        if (!line || !read_line(machine, line, locals))
            return false;
        if (locals[PLACE].integer == IN_QUOTES)
            return native_next(call, GOT_LINE, locals[LINES]);
    } else if (locals[PLACE].integer != IN_QUOTES) {
        return true;
    }
    bool is_blank = locals[PLACE].integer == AT_FIELD && as_array(locals[ROW])->count == 0;
    if (!is_blank && !end_field(machine, locals))
        return false;
    return native_yield(call, YIELDED, locals[ROW]);
}

static const Native MEMBERS[] = {
    BUILTIN("reader", reader, 1, 1, NATIVE_GENERATOR, .locals = LOCALS, .keywords = "delimiter"),
    {0},
};

const Module python_csv = {MEMBERS, "writer DictReader DictWriter"};
