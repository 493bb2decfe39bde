// The two descriptors, and the top level of a program.
#include "lang/c/c.h"

#include "lang/c/grammar.h"
#include "lang/c/library/builtin.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"
#include "lang/front/detect.h"

static const Sign SHARED_SIGNS[] = {
    {"^# include", 40},
    {"int main (", 30},
    {"void main (", 30},
    {"^# define", 20},
    {"printf (", 10},
    {"scanf (", 20},
    {"^int ~;", 12},
    {"^double ~;", 12},
    {"^float ~;", 12},
    {"^char ~;", 12},
    {"^long ~;", 12},
    {"^bool ~;", 12},
    {"^void ~(", 12},
    {"^int ~(~) {", 12},
    {"for (~;~;", 15},
    {"++;", 10},
    {"--;", 10},
    {") {", 6},
    {"} else", 8},
    {"^}$", 3},
    {"&&", 5},
    {"||", 5},
    {"^return ~;", 4},
    {"^while (~)~;", 3},
    {"^if (~)~;", 3},
    {"^~ = ~;$", 2},
    {"^unsigned ~;", 12},
    {"^const int", 12},
    {NULL},
};

static const Sign C_SIGNS[] = {{"stdio.h", 1}, {NULL}};

static const Sign CPP_SIGNS[] = {
    {"cout <<", 30},  {"cin >>", 30},     {"using namespace", 30}, {"std ::", 30}, {"iostream", 10},
    {"fstream", 10},  {"bits/stdc", 10},  {"cstdio", 10},          {"cmath>", 10}, {"cstdlib", 10},
    {"vector <", 20}, {"^string ~;", 12}, {"^auto ~;", 12},        {NULL},
};

// Plain C runs as C++ too, so only a sign of C itself decides for it.
static int score(const Language *language, const char *text, size_t length) {
    const Sign *own = language->dialect == DIALECT_CPP ? CPP_SIGNS : C_SIGNS;
    return detect_score(SHARED_SIGNS, false, text, length) + detect_score(own, false, text, length);
}

// Finds out whether there is a main(), and gives the position of the last function's body.
static size_t survey(Unit *unit) {
    const Token *tokens = unit->parser.tokens, *name = tokens;
    size_t last_body = 0, depth = 0;
    unit->program->is_fragment = true;
    for (const Token *token = tokens; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_NAME && word_in(token->key, "main _tmain") &&
            token_is(token + 1, "("))
            unit->program->is_fragment = false;
        if (depth == 0 && token_is(token + 1, "("))
            name = token;
        if (token_is(token, "(") || token_is(token, "{"))
            depth++;
        else if (depth > 0 && (token_is(token, ")") || token_is(token, "}")))
            depth--;
        if (depth == 0 && token_is(token, ")") && token_is(token + 1, "{") &&
            name->kind == TOKEN_NAME)
            last_body = (size_t)(token - tokens);
    }
    return last_body;
}

static Node *file_item(Unit *unit) {
    const Token *first = c_peek(unit);
    if (c_at(unit, "}")) {
        c_error(unit, first->span, tr(unit->job, "this %s closes nothing"), first->text);
        advise(unit->job, tr(unit->job, "Remove it, or add the opening bracket."));
    } else if (first->kind == TOKEN_KEYWORD && token_is(first, "template")) {
        c_template(unit);
    } else if (first->kind == TOKEN_NAME && token_is(first + 1, "(") &&
               (token_is(first, "main") || (!unit->program->is_fragment && !unit->is_cpp))) {
        // Old C leaves out a result of int.
        Declarator result = {.name = first->key, .span = c_advance(unit)->span, .type = &c_int};
        if (!c_function(unit, first, result))
            c_end_statement(unit);
    } else if (unit->program->is_fragment || c_starts_type(unit, first) ||
               parser_at_any(&unit->parser, "; using namespace")) {
        return c_statement(unit);
    } else if (first->kind == TOKEN_NAME && !c_lookup(unit, first) &&
               !c_is_library_name(first->key)) {
        c_unknown_name(unit, first);
    } else {
        c_error(unit, first->span, tr(unit->job, "this statement stands outside any function"));
        advise(unit->job, tr(unit->job, "Move it into main, or look for an extra } above it."));
    }
    return c_nothing(unit);
}

// In a fragment, what is declared below the last function is as if inside main.
static void file(Unit *unit) {
    size_t last_body = survey(unit);
    while (c_ok(unit) && c_peek(unit)->kind != TOKEN_END) {
        unit->at_file_level = c_starts_type(unit, c_peek(unit)) &&
                              (!unit->program->is_fragment || unit->parser.position < last_body);
        c_append(unit, &unit->prologue, file_item(unit));
    }
    unit->at_file_level = false;
}

static void ask(Unit *unit, Preprocessor *preprocessor, Span span) {
    TokenList tokens = {0};
    if (!c_ok(unit) || !c_preprocess(preprocessor, span, &tokens))
        return;
    parser_start(&unit->parser, unit->program, &tokens);
    unit->scope = unit->main_scope ? unit->main_scope : unit->globals;
    c_append(unit, &unit->program->asks, c_expression(unit));
    if (c_peek(unit)->kind != TOKEN_END)
        parser_expected(&unit->parser, tr(unit->job, "the end of the expression"));
}

static bool check(Program *program, const Extras *extras) {
    bool is_cpp = program->language->dialect == DIALECT_CPP;
    Preprocessor preprocessor = {.program = program, .is_cpp = is_cpp};
    TokenList tokens = {0};
    Unit *unit = program_alloc(program, sizeof *unit);
    if (!unit || !c_preprocess(&preprocessor, program->text, &tokens))
        return false;
    *unit = (Unit){.program = program,
                   .job = program->job,
                   .extras = extras,
                   .is_cpp = is_cpp,
                   .has_foreign_header = preprocessor.has_foreign_header,
                   .body.function = program->main};
    unit->settings_used = program_alloc(program, extras->setting_count + 1);
    unit->scope = unit->globals = scope_new(program, NULL);
    program->detail = &unit->tests_streams;
    parser_start(&unit->parser, program, &tokens);
    if (!c_ok(unit))
        return false;
    c_screen_syntax(unit);
    file(unit);
    c_check_stream_order(unit);
    for (size_t i = 0; i < extras->ask_count; i++)
        ask(unit, &preprocessor, extras->asks[i]);
    c_finish_settings(unit);
    c_finish_routines(unit);
    if (unit->main_body)
        c_append(unit, &unit->prologue, unit->main_body);
    else if (!program->is_fragment)
        c_error(unit, (Span){0}, tr(unit->job, "the function %s is declared, but has no body"),
                "main");
    program->main->body = c_group(unit, NODE_BLOCK, program->text, &c_void, unit->prologue);
    return c_ok(unit);
}

#define C_LANGUAGE(own_name, own_title, own_extensions, own_dialect, null)                         \
    {                                                                                              \
        .name = (own_name), .title = (own_title), .extensions = (own_extensions),                  \
        .dialect = (own_dialect), .score = score, .check = check, .hooks.spell = c_spell,          \
        .notation = {.assign = "=",                                                                \
                     .equal = "==",                                                                \
                     .truth = {"false", "true"},                                                   \
                     .none = (null),                                                               \
                     .string_quote = '"',                                                          \
                     .char_quote = '\'',                                                           \
                     .typing = TYPING_SUFFIX},                                                     \
    }

const Language language_cpp = C_LANGUAGE("cpp", "C++", "cpp cc cxx c++", DIALECT_CPP, "nullptr");
const Language language_c = C_LANGUAGE("c", "C", "c", DIALECT_C, "NULL");
