// Variables: declared by the program, given by --set, or brought in by a fragment's assignment.
#include <string.h>

#include "lang/front/setting.h"
#include "lang/kumir/checker.h"

static const Type preset_table = {.kind = TYPE_ARRAY, .name = "таб", .low = 1};

static const SettingTypes preset_types = {
    .integer = &kumir_integer,
    .wide_integer = &kumir_real,
    .real = &kumir_real,
    .boolean = &kumir_bool,
    .string = &kumir_string,
    .array = &preset_table,
};

static const Preset *take_preset(Checker *checker, const char *name) {
    for (size_t i = checker->extras->setting_count; i-- > 0;) {
        if (strcmp(checker->extras->settings[i].name, name) == 0) {
            checker->is_applied[i] = true;
            return &checker->extras->settings[i];
        }
    }
    return NULL;
}

Symbol *kumir_add_symbol(Checker *checker, Scope *scope, const Token *name) {
    const Symbol *earlier = scope_find_here(scope, name->key);
    if (!earlier)
        return scope_add(checker->program, scope, name->key, name->span);
    parser_error(&checker->parser, name->span,
                 tr(checker->job, "the name %s is already taken, in line %zu"), name->key,
                 source_position(checker->program->source, earlier->span.start).line);
    return NULL;
}

Variable *kumir_declare_implicitly(Checker *checker, const char *name, Span span,
                                   const Type *type) {
    Symbol *symbol = scope_add(checker->program, checker->globals, name, span);
    if (!symbol)
        return NULL;
    symbol->variable = variable_new(checker->program, checker->program->main, name, span, type);
    return symbol->variable;
}

const Symbol *kumir_lookup(Checker *checker, const char *name) {
    const Symbol *symbol = scope_find(checker->scope, name);
    const Preset *preset = symbol ? NULL : take_preset(checker, name);
    if (!preset)
        return symbol;
    Program *program = checker->program;
    Node *value = setting_value(program, preset, &preset_types, NULL);
    if (!value)
        return NULL;
    Variable *variable = kumir_declare_implicitly(checker, preset->name, preset->span, value->type);
    if (!variable ||
        !node_append(program, &checker->presets->items,
                     node_declare(program, preset->span, variable, node_copy(program, value))))
        return NULL;
    return scope_find(checker->scope, name);
}

bool kumir_at_undeclared(Checker *checker) {
    const Token *name = parser_peek(&checker->parser);
    if (!checker->is_bare || name->kind != TOKEN_NAME)
        return false;
    return !kumir_lookup(checker, name->key);
}

const Type *kumir_type_at(const Checker *checker, bool *is_table) {
    const Token *token = parser_peek(&checker->parser);
    return token->kind == TOKEN_KEYWORD ? kumir_type_named(token->key, is_table) : NULL;
}

const Token *kumir_new_name(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *name = parser_peek(parser)->kind == TOKEN_NAME ? parser_advance(parser) : NULL;
    const Token *keyword = parser_peek(parser);
    if (keyword->kind == TOKEN_KEYWORD &&
        !(name &&
          (word_in(keyword->key, "нач дано надо кон кц все иначе") || kumir_at_command(checker)))) {
        parser_error(parser, keyword->span,
                     tr(checker->job, "%s is a keyword, so it cannot be in a name"), keyword->text);
        advise(checker->job, tr(checker->job, "Choose another name, or join its words with _."));
        return NULL;
    }
    if (!name)
        kumir_expected(checker, tr_in(checker->job, "expected", "a name"));
    return name;
}

// pair = expression ':' expression
static bool parse_bound_pair(Checker *checker, NodeList *bounds) {
    Job *job = checker->job;
    if (!node_append(checker->program, bounds, kumir_expression_of(checker, &kumir_integer)))
        return false;
    if (!kumir_expect(checker, ":"))
        return advise(job, tr(job, "A table is declared with both bounds: целтаб A[1:10]."));
    return node_append(checker->program, bounds, kumir_expression_of(checker, &kumir_integer));
}

// bounds = '[' pair {',' pair} ']'
bool kumir_bounds(Checker *checker, NodeList *bounds) {
    Parser *parser = &checker->parser;
    Job *job = checker->job;
    const Token *opener = parser_peek(parser);
    if (!kumir_expect(checker, "["))
        return false;
    do {
        if (!parse_bound_pair(checker, bounds))
            return false;
    } while (parser_accept(parser, ","));
    if (!kumir_close_bracket(checker, "]", opener))
        return false;
    if (bounds->count <= 2 * KUMIR_MAX_DIMENSIONS)
        return true;
    return parser_error(parser, parser_since(parser, opener),
                        tr(job, "a table has three dimensions at most"));
}

// value = expression | '{' value {',' value} '}'
static Node *parse_initial(Checker *checker, const Type *type) {
    Parser *parser = &checker->parser;
    if (type->kind != TYPE_ARRAY)
        return node_copy(checker->program, kumir_expression_of(checker, type));
    const Token *opener = parser_peek(parser);
    Node *list = node_new(checker->program, NODE_LIST, opener->span, type);
    if (!list || !kumir_expect(checker, "{"))
        return NULL;
    do {
        kumir_skip_breaks(checker);
        if (!node_append(checker->program, &list->items, parse_initial(checker, type->element)))
            return NULL;
    } while (parser_accept(parser, ","));
    kumir_skip_breaks(checker);
    if (!kumir_close_bracket(checker, "}", opener))
        return NULL;
    list->span = parser_since(parser, opener);
    return list;
}

static Node *new_table(Checker *checker, Span span, const Type *type, NodeList bounds,
                       Node *values) {
    Node *arguments[] = {
        node_flag(node_new(checker->program, NODE_NEW, span, type), NODE_SYNTHETIC), values};
    if (arguments[0])
        arguments[0]->items = bounds;
    return kumir_hidden_call(checker, span, type, &kumir_new_table, arguments, values ? 2 : 1);
}

// declarator = name [bounds] ['=' value]
Node *kumir_declarator(Checker *checker, const Type *element, bool is_table, bool *has_value) {
    Parser *parser = &checker->parser;
    Program *program = checker->program;
    Job *job = checker->job;
    const Token *name = kumir_new_name(checker);
    NodeList bounds = {0};
    if (!name || (is_table && !kumir_bounds(checker, &bounds)))
        return NULL;
    if (!is_table && parser_at(parser, "[")) {
        parser_error(parser, name->span, tr(job, "a table is declared with the word таб"));
        advise(job, tr(job, "Write %s таб %s[1:10]."), element->name, name->key);
        return NULL;
    }
    if (parser_at(parser, ":=")) {
        parser_error(parser, parser_peek(parser)->span,
                     tr(job, "a declaration gives the first value with =, not :="));
        return NULL;
    }
    const Type *type = kumir_table_type(program, element, (int)bounds.count / 2);
    if (!type)
        return NULL;
    Node *value = parser_accept(parser, "=") ? parse_initial(checker, type) : NULL;
    const Preset *preset =
        checker->function == program->main ? take_preset(checker, name->key) : NULL;
    if (preset)
        value = node_flag(node_copy(program, setting_value(program, preset, &preset_types, type)),
                          NODE_SYNTHETIC);
    Symbol *symbol = job_failed(job) ? NULL : kumir_add_symbol(checker, checker->scope, name);
    if (!symbol)
        return NULL;
    *has_value = value != NULL;
    Span span = parser_since(parser, name);
    if (is_table && !(preset && preset->has_bounds))
        value = new_table(checker, span, type, bounds, value);
    symbol->variable = variable_new(program, checker->function, name->key, name->span, type);
    return job_failed(job) ? NULL : node_declare(program, span, symbol->variable, value);
}

// declarations = type declarator {',' [type] declarator}
bool kumir_declarations(Checker *checker, Node *block) {
    Parser *parser = &checker->parser;
    const Type *element = NULL;
    bool is_table = false, names_table, has_value;
    do {
        const Token *first = parser_peek(parser);
        const Type *named = kumir_type_at(checker, &names_table);
        if (named) {
            element = named;
            is_table = names_table;
            parser_advance(parser);
        }
        Node *declaration = kumir_declarator(checker, element, is_table, &has_value);
        if (!node_append(checker->program, &block->items, declaration))
            return false;
        declaration->span.start = first->span.start;
    } while (parser_accept(parser, ","));
    return true;
}
