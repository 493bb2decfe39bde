// The module re. A compiled pattern has the module's functions as its methods.
#include "lang/python/library/character.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/modules/regular_flags.h"
#include "lang/runtime/pattern.h"

// A match, an iterator over matches, or a compiled pattern, which has no text.
typedef struct {
    Object object;
    PatternSearch search;
} Search;

static const Kind MATCH_KIND, SCANNER_KIND, COMPILED_KIND;

static void trace_search(Machine *machine, Object *self) {
    const PatternSearch *search = &((Search *)self)->search;
    heap_mark(machine, value_object((Pattern *)search->pattern));
    if (search->text)
        heap_mark(machine, value_object((String *)search->text));
}

static bool give(Machine *machine, const Kind *kind, const PatternSearch *search, Value *result) {
    Search *object = heap_new(machine, &kind->class, sizeof *object);
    if (object)
        object->search = *search;
    return python_give(object, result);
}

static const PatternSearch *search_of(Value value) {
    return &((Search *)value.object)->search;
}

static bool read_pattern(const Call *call, size_t flags_index, PatternSearch *search) {
    Value given = python_flags_as_number(python_argument(call, flags_index, "flags"));
    int64_t flags = 0;
    if (value_is(call->arguments[0], &COMPILED_KIND.class)) {
        search->pattern = search_of(call->arguments[0])->pattern;
        if (given.tag == VALUE_UNSET)
            return true;
        return python_refuse(call->machine, "re.Pattern: pos, endpos");
    }
    const String *source = python_text(call->machine, call->arguments[0]);
    if (!source || !python_optional_integer(call->machine, given, &flags))
        return false;
    if (flags & ~(PATTERN_IGNORES_CASE | PATTERN_MULTILINE | PATTERN_DOT_ALL))
        return python_refuse(call->machine, "re: flags=%lld", (long long)flags);
    search->pattern = pattern_compile(call->machine, source, (unsigned)flags);
    return search->pattern != NULL;
}

static bool start(const Call *call, size_t text_index, size_t flags_index, PatternSearch *search) {
    if (!read_pattern(call, flags_index, search))
        return false;
    search->text = python_text(call->machine, call->arguments[text_index]);
    if (!search->text)
        return false;
    if (!search->pattern->asks_about_letters)
        return true;
    return python_check_characters(call->machine, search->text);
}

static bool compile(Call *call) {
    PatternSearch search = {0};
    if (!read_pattern(call, 1, &search))
        return false;
    return give(call->machine, &COMPILED_KIND, &search, &call->result);
}

static bool find_one(Call *call) {
    PatternSearch search = {.reach = (PatternReach)call->native->variant};
    if (!start(call, 1, 2, &search))
        return false;
    if (!pattern_next(call->machine, &search))
        return false;
    if (!search.is_found)
        return true;
    return give(call->machine, &MATCH_KIND, &search, &call->result);
}

static bool find_each(Call *call) {
    PatternSearch search = {0};
    if (!start(call, 1, 2, &search))
        return false;
    return give(call->machine, &SCANNER_KIND, &search, &call->result);
}

static bool next_match(Machine *machine, Object *self, int64_t *cursor, Value *item) {
    PatternSearch *search = &((Search *)self)->search;
    (void)cursor;
    *item = value_unset();
    if (!pattern_next(machine, search))
        return false;
    if (!search->is_found)
        return true;
    return give(machine, &MATCH_KIND, search, item);
}

static bool add_groups(Machine *machine, const PatternSearch *search, Value absent, Array *list) {
    for (size_t i = 1; list && i <= search->pattern->groups; i++) {
        Value text;
        if (!pattern_group(machine, search, i, &text))
            return false;
        if (!array_push(machine, list, text.tag == VALUE_NONE ? absent : text))
            return false;
    }
    return list != NULL;
}

static bool add_found(Machine *machine, const PatternSearch *search, Value empty, Array *list) {
    Value whole;
    if (search->pattern->groups == 0) {
        if (!pattern_group(machine, search, 0, &whole))
            return false;
        return array_push(machine, list, whole);
    }
    if (search->pattern->groups == 1)
        return add_groups(machine, search, empty, list);
    Array *tuple = array_new(machine, &tuple_class, 0);
    if (!add_groups(machine, search, empty, tuple))
        return false;
    return array_push(machine, list, value_object(tuple));
}

static bool find_all(Call *call) {
    Machine *machine = call->machine;
    PatternSearch search = {0};
    if (!start(call, 1, 2, &search))
        return false;
    String *empty = string_new(machine, 0);
    Array *list = array_new(machine, &array_class, 0);
    if (!empty || !list)
        return false;
    for (;;) {
        if (!pattern_next(machine, &search))
            return false;
        if (!search.is_found)
            return native_return_object(call, list);
        if (!add_found(machine, &search, value_object(empty), list))
            return false;
    }
}

static bool append_part(Machine *machine, String *to, const String *text, int64_t from,
                        int64_t end) {
    if (from < 0 || end <= from)
        return true;
    return string_append(machine, to, text->chars + from, (size_t)(end - from));
}

// Appends what the backslash before `model->chars[place]` stands for: \\, \n, or a group \1…\9.
static bool append_escape(Machine *machine, String *to, const String *model, size_t place,
                          const PatternSearch *search) {
    uint32_t code = place < model->count ? model->chars[place] : 0;
    if (code == '\\')
        return string_push(machine, to, '\\');
    if (code == 'n')
        return string_push(machine, to, '\n');
    size_t group = code >= '1' && code <= '9' ? code - '0' : 0;
    bool has_more_digits = place + 1 < model->count && model->chars[place + 1] - '0' < 10;
    if (group == 0 || group > search->pattern->groups || has_more_digits)
        return python_refuse(machine, "re.sub(…, %s)",
                             python_show(machine, value_object((String *)model)).text);
    const int32_t *ends = search->registers + 2 * group;
    return append_part(machine, to, search->text, ends[0], ends[1]);
}

static bool append_replacement(Machine *machine, String *to, const String *model,
                               const PatternSearch *search) {
    for (size_t i = 0; i < model->count; i++) {
        if (model->chars[i] == '\\') {
            i++;
            if (!append_escape(machine, to, model, i, search))
                return false;
        } else if (!string_push(machine, to, model->chars[i])) {
            return false;
        }
    }
    return python_scanned(machine, model->count);
}

// Finds the next match and appends the text before it. Without one, or when `may_match` is false,
// appends all the rest and clears `is_found`.
static bool append_gap(Machine *machine, PatternSearch *search, bool may_match, String *to) {
    int64_t from = (int64_t)search->from;
    if (!pattern_next(machine, search))
        return false;
    search->is_found = search->is_found && may_match;
    int64_t end = search->is_found ? search->registers[0] : (int64_t)search->text->count;
    return append_part(machine, to, search->text, from, end);
}

static bool split(Call *call) {
    Machine *machine = call->machine;
    PatternSearch search = {0};
    int64_t most = 0;
    if (!start(call, 1, 3, &search))
        return false;
    if (!python_optional_integer(machine, python_argument(call, 2, "maxsplit"), &most))
        return false;
    Array *parts = array_new(machine, &array_class, 0);
    if (!native_return_object(call, parts))
        return false;
    for (int64_t done = 0;; done++) {
        String *part = string_new(machine, 0);
        if (!part || !append_gap(machine, &search, most == 0 || done < most, part))
            return false;
        if (!array_push(machine, parts, value_object(part)))
            return false;
        if (!search.is_found)
            return true;
        if (!add_groups(machine, &search, value_none(), parts))
            return false;
    }
}

static bool substitute(Call *call) {
    Machine *machine = call->machine;
    if (python_is_callable(call->arguments[1]))
        return python_refuse(machine, "re.sub(…, lambda)");
    const String *model = python_text(machine, call->arguments[1]);
    PatternSearch search = {0};
    int64_t most = 0;
    if (!model || !start(call, 2, 4, &search))
        return false;
    if (!python_optional_integer(machine, python_argument(call, 3, "count"), &most))
        return false;
    String *out = string_new(machine, 0);
    if (!native_return_object(call, out))
        return false;
    for (int64_t done = 0;; done++) {
        if (!append_gap(machine, &search, most == 0 || done < most, out))
            return false;
        if (!search.is_found)
            return true;
        if (!append_replacement(machine, out, model, &search))
            return false;
    }
}

// Matches.

static bool group_number(Machine *machine, const PatternSearch *search, Value given,
                         size_t *group) {
    *group = given.tag == VALUE_UNSET ? 0 : (size_t)given.integer;
    if (given.tag == VALUE_UNSET ||
        (given.tag == VALUE_INTEGER && (uint64_t)given.integer <= search->pattern->groups))
        return true;
    return python_error(machine, ERROR_INDEX, "no such group");
}

static bool index_match(Machine *machine, Object *self, Value key, Value *result) {
    const PatternSearch *search = &((Search *)self)->search;
    size_t group;
    if (!group_number(machine, search, key, &group))
        return false;
    return pattern_group(machine, search, group, result);
}

static bool group(Call *call) {
    Object *self = call->arguments[0].object;
    if (call->count <= 2)
        return index_match(call->machine, self, python_argument(call, 1, NULL), &call->result);
    Array *tuple = array_new(call->machine, &tuple_class, call->count - 1);
    for (size_t i = 0; tuple && i < tuple->count; i++)
        if (!index_match(call->machine, self, call->arguments[i + 1], &tuple->items[i]))
            return false;
    return native_return_object(call, tuple);
}

static bool groups(Call *call) {
    Array *tuple = array_new(call->machine, &tuple_class, 0);
    if (!add_groups(call->machine, search_of(call->arguments[0]),
                    python_or(python_argument(call, 1, NULL), value_none()), tuple))
        return false;
    return native_return_object(call, tuple);
}

enum { START, END, SPAN };

static bool span(Call *call) {
    const PatternSearch *search = search_of(call->arguments[0]);
    size_t number;
    if (!group_number(call->machine, search, python_argument(call, 1, NULL), &number))
        return false;
    const int32_t *ends = search->registers + 2 * number;
    if (call->native->variant == SPAN)
        return python_pair(call->machine, value_integer(ends[START]), value_integer(ends[END]),
                           &call->result);
    return native_return(call, value_integer(ends[call->native->variant]));
}

// CPython cuts the text's repr off at 50 characters.
static bool repr_match(Printer *printer, Object *self) {
    const PatternSearch *search = &((Search *)self)->search;
    String part = {{&string_class, .layout = LAYOUT_STRING},
                   search->text->chars + search->registers[0],
                   (size_t)(search->registers[1] - search->registers[0])};
    text_format(printer->text, "<re.Match object; span=(%d, %d), match=", search->registers[0],
                search->registers[1]);
    size_t end = printer->text->length;
    bool is_written = python_write_repr(printer, value_object(&part));
    for (size_t kept = 0; end < printer->text->length; end++)
        if ((printer->text->bytes[end] & 0xC0) != 0x80 && ++kept > 50)
            break;
    text_truncate(printer->text, end);
    text_add(printer->text, ">");
    return is_written;
}

static const Native MATCH_METHODS[] = {
    BUILTIN("group", group, 1, ANY, NATIVE_PLAIN),
    BUILTIN("groups", groups, 1, 2, NATIVE_PLAIN),
    BUILTIN("start", span, 1, 2, NATIVE_PLAIN, .variant = START),
    BUILTIN("end", span, 1, 2, NATIVE_PLAIN, .variant = END),
    BUILTIN("span", span, 1, 2, NATIVE_PLAIN, .variant = SPAN),
    {0},
};

static bool flag(Call *call) {
    return python_pattern_flags(call->machine, call->native->variant, &call->result);
}

#define FLAG(NAME, VALUE) BUILTIN(NAME, flag, 0, 1, NATIVE_PROPERTY, .variant = (VALUE))
#define FINDER(NAME, RUN, REACH)                                                                   \
    BUILTIN(NAME, RUN, 2, 3, NATIVE_PLAIN, .variant = (REACH), .keywords = "flags")

static const Native MEMBERS[] = {
    BUILTIN("compile", compile, 1, 2, NATIVE_PLAIN, .keywords = "flags"),
    FINDER("search", find_one, PATTERN_ANYWHERE),
    FINDER("match", find_one, PATTERN_AT_START),
    FINDER("fullmatch", find_one, PATTERN_WHOLE),
    FINDER("findall", find_all, PATTERN_ANYWHERE),
    FINDER("finditer", find_each, PATTERN_ANYWHERE),
    BUILTIN("split", split, 2, 4, NATIVE_PLAIN, .keywords = "maxsplit flags"),
    BUILTIN("sub", substitute, 3, 5, NATIVE_PLAIN, .keywords = "count flags"),
    FLAG("I", PATTERN_IGNORES_CASE),
    FLAG("IGNORECASE", PATTERN_IGNORES_CASE),
    FLAG("M", PATTERN_MULTILINE),
    FLAG("MULTILINE", PATTERN_MULTILINE),
    FLAG("S", PATTERN_DOT_ALL),
    FLAG("DOTALL", PATTERN_DOT_ALL),
    {0},
};

static const Kind MATCH_KIND = {{"re.Match", .flags = CLASS_PYTHON, .trace = trace_search},
                                MATCH_METHODS,
                                .is_partial = true,
                                .repr = repr_match,
                                .index = index_match};
static const Kind SCANNER_KIND = ITERATOR_KIND("callable_iterator", trace_search, next_match);
static const Kind COMPILED_KIND = {
    {"re.Pattern", .flags = CLASS_PYTHON | CLASS_HIDDEN, .trace = trace_search},
    MEMBERS + 1,
    .is_partial = true};

const Module python_re = {MEMBERS, "subn escape purge error Match Pattern ASCII VERBOSE UNICODE"};
