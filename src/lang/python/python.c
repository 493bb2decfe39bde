#include "lang/python/python.h"

#include "lang/front/detect.h"
#include "lang/front/setting.h"
#include "lang/python/library/containers.h"
#include "lang/python/library/exception.h"
#include "lang/python/library/format.h"
#include "lang/python/library/operators.h"
#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

static const Sign SIGNS[] = {
    {"^def ~:", 12},
    {"^for ~ in ~:", 12},
    {"^if ~:$", 10},
    {"^while ~:$", 10},
    {"^elif", 10},
    {"^else :", 8},
    {"^import ~", 6},
    {"^from ~ import", 12},
    {"^class ~:$", 10},
    {"^try :", 10},
    {"^with ~:", 10},
    {"print (", 6},
    {"input (", 8},
    {"in range", 10},
    {"len (", 4},
    {"lambda", 4},
    {".append (", 6},
    {".split (", 4},
    {"^if ~: ~ = ", 4},
    {"^while ~: ~ = ", 4},
    {"^# ", 1},
    {"= [", 3},
    {"**", 2},
    {"//=", 6},
    {"True", 1},
    {"False", 1},
    {";$", -4},
    {"^begin", -12},
    {"^end.", -12},
    {"^var", -12},
    {"^##$", -12},
    {"^#include", -30},
    {"^int main", -20},
    {"^алг", -20},
    {"^кон$", -12},
    {"^public", -20},
    {0},
};

static int score(const Language *language, const char *text, size_t length) {
    (void)language;
    return detect_score(SIGNS, false, text, length);
}

static bool apply_setting(Python *python, const Preset *setting) {
    static const SettingTypes TYPES = {&type_dynamic, &type_dynamic, &type_dynamic, &type_dynamic,
                                       &type_dynamic, &type_dynamic, false};
    Program *program = python->program;
    if (setting->has_bounds && setting->low != 0) {
        program_fail(program, STATUS_BAD_INPUT, setting->span,
                     tr(python->job, "a Python list always starts at index 0"));
        return advise(python->job, tr(python->job, "Leave the bounds out: %s=[…]."), setting->name);
    }
    const Symbol *symbol = python_bind(python, python->globals, setting->name, setting->span, 0);
    if (!symbol)
        return false;
    Node *value = setting_value(program, setting, &TYPES, NULL);
    if (!value)
        return false;
    return node_append(program, &python->prelude,
                       node_declare(program, setting->span, symbol->variable, value));
}

static bool open_span(Python *python, Span span, bool has_layout) {
    TokenList tokens = {0};
    if (!python_tokenise(python->program, span, has_layout, &tokens))
        return false;
    parser_start(&python->parser, python->program, &tokens);
    return true;
}

static bool read_ask(Python *python, Span span) {
    if (!open_span(python, span, false))
        return false;
    if (!node_append(python->program, &python->program->asks, python_expressions(python)))
        return false;
    if (parser_peek(&python->parser)->kind == TOKEN_END)
        return true;
    return python_unexpected(python, tr(python->job, "the end of the line"));
}

// program = statement* END
static bool check(Program *program, const Extras *extras) {
    Python python = {.program = program, .job = program->job};
    Node *body = node_new(program, NODE_BLOCK, program->text, &type_void);
    Node *whole = node_new(program, NODE_BLOCK, program->text, &type_void);
    if (!body || !whole || !python_open_space(&python, program->main, false))
        return false;
    python.globals = python.space;
    for (size_t i = 0; i < extras->setting_count; i++)
        if (!apply_setting(&python, &extras->settings[i]))
            return false;
    if (!open_span(&python, program->text, true))
        return false;
    while (parser_peek(&python.parser)->kind != TOKEN_END)
        if (!python_statement(&python, &body->items))
            return false;
    for (size_t i = 0; i < extras->ask_count; i++)
        if (!read_ask(&python, extras->asks[i]))
            return false;
    if (!python_resolve(&python))
        return false;
    program->is_fragment = !python.prints;
    program->main->body = whole;
    whole->items = python.prelude;
    // exit() raises SystemExit, which only some programs can tell from simply stopping. Those get a
    // handler round the whole of their text.
    if (python.exits && python.catches_exit) {
        body = python_watched(&python, body, &python_halt_on_exit);
        program->detail = body;
    }
    return node_append(program, &whole->items, body);
}

const Language language_python = {
    .name = "python",
    .title = "Python",
    .extensions = "py pyw py3",
    .score = score,
    .check = check,
    .notation = {.assign = "=",
                 .equal = "==",
                 .truth = {"False", "True"},
                 .none = "None",
                 .string_quote = '\'',
                 .char_quote = '\'',
                 .marks_whole_reals = true},
    .hooks = {.binary = python_binary,
              .unary = python_unary,
              .index = python_index,
              .store_index = python_store_index,
              .slice = python_slice,
              .store_slice = python_store_slice,
              .find_method = python_find_method,
              .attribute = python_get_attribute,
              .store_attribute = python_store_attribute,
              .method = python_method,
              .named_rest = &python_dict_kind.class,
              .truth = python_truth,
              .iterate = python_iterate,
              .exception_of = python_exception_of,
              .describe_exception = python_describe_exception,
              .spell = python_spell},
    .depth_limit = 1000,
};
