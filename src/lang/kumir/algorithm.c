// An algorithm: its header, its parameters and its body.
#include "lang/kumir/checker.h"

// What a parameter takes over from those before it.
typedef struct {
    unsigned mode;
    const Type *element;
    bool is_table;
} ParameterStyle;

// Passes a table's bounds and counts them. They are read with the body, as they may use any name.
static int skip_bounds(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *opener = parser_peek(parser);
    if (!kumir_expect(checker, "["))
        return 0;
    int dimensions = 1;
    for (int depth = 0; depth > 0 || !parser_at_any(parser, "] )"); parser_advance(parser)) {
        if (parser_at(parser, ";") || parser_peek(parser)->kind == TOKEN_END)
            break;
        depth += parser_at_any(parser, "[ (") - parser_at_any(parser, "] )");
        if (depth == 0 && parser_at(parser, ",") && dimensions <= KUMIR_MAX_DIMENSIONS)
            dimensions++;
    }
    if (kumir_close_bracket(checker, "]", opener))
        return dimensions;
    return 0;
}

// parameter = ['арг' | 'рез' | 'аргрез'] [type] name [bounds]
static bool parse_parameter(Checker *checker, KumirAlgorithm *algorithm, ParameterStyle *style,
                            size_t *capacity) {
    Parser *parser = &checker->parser;
    Function *function = algorithm->function;
    if (parser_at_any(parser, "арг рез аргрез")) {
        style->mode = (parser_at(parser, "рез") ? 0U : VARIABLE_ARGUMENT) |
                      (parser_at(parser, "арг") ? 0U : VARIABLE_RESULT);
        parser_advance(parser);
    }
    bool is_table;
    const Type *element = kumir_type_at(checker, &is_table);
    if (element) {
        *style = (ParameterStyle){style->mode, element, is_table};
        parser_advance(parser);
    } else if (!style->element) {
        return kumir_expected(checker, tr(checker->job, "the parameter's type, such as цел"));
    }
    algorithm->parameters = program_grow(checker->program, algorithm->parameters,
                                         function->parameter_count, capacity, sizeof(size_t));
    if (!algorithm->parameters)
        return false;
    algorithm->parameters[function->parameter_count] = parser->position;
    const Token *name = kumir_new_name(checker);
    int dimensions = name && style->is_table ? skip_bounds(checker) : 0;
    const Type *type = kumir_table_type(checker->program, style->element, dimensions);
    if (!name || job_failed(checker->job))
        return false;
    Variable *parameter = parameter_new(checker->program, function, name->key, name->span, type);
    if (!parameter)
        return false;
    parameter->flags |= style->mode;
    if (style->mode & VARIABLE_RESULT && !style->is_table)
        parameter->flags |= VARIABLE_BY_REFERENCE;
    return true;
}

static bool parse_parameters(Checker *checker, KumirAlgorithm *algorithm) {
    Parser *parser = &checker->parser;
    const Token *opener = parser_peek(parser);
    if (!parser_accept(parser, "(") || parser_accept(parser, ")"))
        return true;
    ParameterStyle style = {.mode = VARIABLE_ARGUMENT};
    size_t capacity = 0;
    do {
        kumir_skip_breaks(checker);
        if (!parse_parameter(checker, algorithm, &style, &capacity))
            return false;
    } while (parser_accept(parser, ","));
    return kumir_close_bracket(checker, ")", opener);
}

static bool declare_algorithm(Checker *checker, KumirAlgorithm *algorithm, const Type *result) {
    Program *program = checker->program;
    const Token *name = algorithm->name;
    Function *function = function_new(program, program->main, name->key, algorithm->opener->span);
    Symbol *symbol = kumir_add_symbol(checker, checker->globals, name);
    if (!function || !symbol)
        return false;
    algorithm->function = symbol->function = function;
    function->type = type_new(program->arena, (Type){.kind = TYPE_FUNCTION, .element = result});
    if (!function->type || !parse_parameters(checker, algorithm))
        return false;
    function->head = parser_since(&checker->parser, algorithm->opener);
    if (result->kind != TYPE_VOID)
        function->result = variable_new(program, function, "знач", name->span, result);
    return !job_failed(checker->job);
}

// header = 'алг' [type] name ['(' parameter {',' parameter} ')']
KumirAlgorithm *kumir_header(Checker *checker, bool is_program) {
    Parser *parser = &checker->parser;
    KumirAlgorithm *algorithm = program_alloc(checker->program, sizeof *algorithm);
    if (!algorithm)
        return NULL;
    algorithm->opener = parser_advance(parser);
    algorithm->function = checker->program->main;
    bool is_table = false;
    const Type *result = kumir_type_at(checker, &is_table);
    if (result && is_table) {
        parser_error(parser, parser_peek(parser)->span,
                     tr(checker->job, "an algorithm's value cannot be a table"));
        advise(checker->job, tr(checker->job, "Pass the table back as a рез parameter."));
        return NULL;
    }
    if (result)
        parser_advance(parser);
    if (!is_program || !parser_at_any(parser, "; нач дано надо")) {
        algorithm->name = kumir_new_name(checker);
        if (!algorithm->name)
            return NULL;
        if (!is_program && !declare_algorithm(checker, algorithm, result ? result : &type_void))
            return NULL;
    }
    algorithm->body = parser->position;
    return algorithm;
}

// Keeps the bounds that the header gives a table, as they are on entry.
static bool enter_table(Checker *checker, Symbol *symbol, Node *block) {
    Program *program = checker->program;
    Variable *table = symbol->variable;
    TableView *view = program_alloc(program, sizeof *view);
    NodeList bounds = {0};
    if (!view || !kumir_bounds(checker, &bounds))
        return false;
    bool is_result = !(table->flags & VARIABLE_ARGUMENT);
    Node *arguments[2 + 2 * KUMIR_MAX_DIMENSIONS] = {
        kumir_hidden_variable(checker, table->span, table),
        kumir_hidden_constant(checker, table->span, &kumir_bool, value_bool(is_result))};
    for (size_t i = 0; i < bounds.count; i++) {
        Node *bound = node_flag(bounds.nodes[i], NODE_SYNTHETIC | NODE_OPAQUE);
        Variable *kept =
            variable_new(program, table->owner, table->name, bound->span, &kumir_integer);
        if (!kept || !node_append(program, &block->items,
                                  node_flag(node_declare(program, bound->span, kept, bound),
                                            NODE_SYNTHETIC)))
            return false;
        kept->flags |= VARIABLE_HIDDEN;
        view->bounds[i] = kept;
        arguments[2 + i] = kumir_hidden_variable(checker, table->span, kept);
    }
    symbol->detail = view;
    return node_append(program, &block->items,
                       kumir_hidden_call(checker, table->span, &type_void, &kumir_enter_table,
                                         arguments, 2 + bounds.count));
}

static bool enter_parameter(Checker *checker, Variable *parameter, Node *block) {
    Symbol *symbol = kumir_add_symbol(checker, checker->scope, parser_advance(&checker->parser));
    if (!symbol)
        return false;
    symbol->variable = parameter;
    if (parameter->type->kind == TYPE_ARRAY)
        return enter_table(checker, symbol, block);
    if (parameter->flags & VARIABLE_ARGUMENT)
        return true;
    Node *address = node_wrap(checker->program, NODE_ADDRESS, parameter->type,
                              kumir_hidden_variable(checker, parameter->span, parameter));
    return node_append(
        checker->program, &block->items,
        kumir_hidden_call(checker, parameter->span, &type_void, &kumir_forget, &address, 1));
}

// body = ['дано' conditions] ['надо' conditions] 'нач' series 'кон'
bool kumir_body(Checker *checker, const KumirAlgorithm *algorithm, Node *block) {
    Parser *parser = &checker->parser;
    Function *function = checker->function = algorithm->function;
    checker->result = function->result;
    checker->scope = scope_new(checker->program, checker->globals);
    Node *promises = node_new(checker->program, NODE_BLOCK, algorithm->opener->span, &type_void);
    if (!block || !checker->scope || !promises)
        return false;
    for (size_t i = 0; i < function->parameter_count; i++) {
        parser->position = algorithm->parameters[i];
        if (!enter_parameter(checker, function->variables[i], block))
            return false;
    }
    parser->position = algorithm->body;
    kumir_skip_breaks(checker);
    while (parser_at_any(parser, "дано надо")) {
        if (!kumir_assertions(checker, parser_at(parser, "дано") ? block : promises))
            return false;
        kumir_skip_breaks(checker);
    }
    const Token *opener = parser_peek(parser);
    if (!kumir_expect(checker, "нач") || !kumir_commands(checker, block))
        return false;
    if (!parser_accept(parser, "кон"))
        return kumir_unclosed(checker, opener);
    for (size_t i = 0; i < promises->items.count; i++)
        if (!node_append(checker->program, &block->items, promises->items.nodes[i]))
            return false;
    if (function != checker->program->main)
        function->span = block->span = parser_since(parser, algorithm->opener);
    checker->suspect = NULL;
    return true;
}
