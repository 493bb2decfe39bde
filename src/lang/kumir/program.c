// The whole text: an introduction, then algorithms, of which the first is run.
//
// A first algorithm that is plain (no parameters, no value, never called) becomes the body of the
// main program, so that --set and --ask reach its variables. Any other is called from there.
#include <string.h>

#include "lang/kumir/checker.h"

static size_t count_mentions(const Parser *parser, const Token *name) {
    size_t count = 0;
    for (size_t i = 0; i < parser->count; i++) {
        const Token *token = &parser->tokens[i];
        count += token != name &&
                 (token->kind == TOKEN_NAME || token->kind == TOKEN_NEGATED_NAME) &&
                 strcmp(token->key, name->key) == 0;
    }
    return count;
}

static bool at_plain_algorithm(const Parser *parser) {
    const Token *name = parser_ahead(parser, 1);
    bool is_table;
    if (name->kind != TOKEN_NAME) {
        if (name->kind != TOKEN_KEYWORD)
            return true;
        return !kumir_type_named(name->key, &is_table);
    }
    return !token_is(parser_ahead(parser, 2), "(") && count_mentions(parser, name) == 0;
}

static bool read_headers(Checker *checker, KumirAlgorithm **first) {
    Parser *parser = &checker->parser;
    KumirAlgorithm **link = first;
    while (parser_peek(parser)->kind != TOKEN_END) {
        if (!parser_at(parser, "алг")) {
            parser_advance(parser);
            continue;
        }
        *link = kumir_header(checker, link == first && at_plain_algorithm(parser));
        if (!*link)
            return false;
        link = &(*link)->next;
    }
    parser->position = 0;
    return true;
}

// A task of a course ends with the teacher's check, which only КуМир's window for courses runs.
static bool is_course_test(const KumirAlgorithm *algorithm) {
    return algorithm->name && token_is(algorithm->name, "@тестирование");
}

static void skip_algorithm(Parser *parser) {
    while (parser_peek(parser)->kind != TOKEN_END && !parser_accept(parser, "кон"))
        parser_advance(parser);
}

static bool read_bodies(Checker *checker, const KumirAlgorithm *algorithm, Scope **main_scope) {
    Parser *parser = &checker->parser;
    for (; algorithm; algorithm = algorithm->next) {
        Function *function = algorithm->function;
        if (parser_peek(parser) != algorithm->opener)
            break;
        if (!function->body)
            function->body = node_new(checker->program, NODE_BLOCK, function->span, &type_void);
        if (is_course_test(algorithm))
            skip_algorithm(parser);
        else if (!kumir_body(checker, algorithm, function->body))
            return false;
        if (function == checker->program->main)
            *main_scope = checker->scope;
        kumir_skip_breaks(checker);
    }
    if (parser_peek(parser)->kind == TOKEN_END)
        return true;
    if (parser_at_any(parser, "кон кц кц_при все иначе при"))
        return kumir_stray(checker);
    parser_error(parser, parser_peek(parser)->span,
                 tr(checker->job, "this command is outside every algorithm"));
    return advise(checker->job, tr(checker->job, "Move it above кон, or above the first алг."));
}

// Reads a variable, or each element of a table in turn, as КуМир asks for the main arguments.
static Node *read_argument(Checker *checker, Node *place, Node *const *bounds) {
    Program *program = checker->program;
    if (!place || place->type->kind != TYPE_ARRAY)
        return node_flag(kumir_read_into(checker, place, NULL, true), NODE_SYNTHETIC);
    Variable *index = variable_new(program, program->main, "i", place->span, &kumir_integer);
    Node *loop = node_new(program, NODE_FOR_RANGE, place->span, &type_void);
    if (!index || !loop)
        return NULL;
    index->flags |= VARIABLE_HIDDEN;
    loop->left = kumir_hidden_variable(checker, place->span, index);
    loop->start = bounds[0];
    loop->limit = bounds[1];
    Node *element = node_pair(program, NODE_INDEX, place->type->element, place,
                              kumir_hidden_variable(checker, place->span, index));
    loop->body = read_argument(checker, node_flag(element, NODE_SYNTHETIC), bounds + 2);
    return loop->body ? node_flag(loop, NODE_SYNTHETIC) : NULL;
}

// Declares a variable of the main program like the parameter whose name is next, and passes it.
static Node *supply_argument(Checker *checker, const Variable *parameter) {
    Program *program = checker->program;
    NodeList *commands = &program->main->body->items;
    bool is_table = parameter->type->kind == TYPE_ARRAY, has_value;
    size_t bounds_position = checker->parser.position + 1;
    Node *declaration =
        kumir_declarator(checker, kumir_element_type(parameter->type), is_table, &has_value);
    if (!node_append(program, commands, node_flag(declaration, NODE_SYNTHETIC)))
        return NULL;
    Variable *variable = declaration->variable;
    if (parameter->flags & VARIABLE_ARGUMENT && !has_value) {
        NodeList bounds = {0};
        checker->parser.position = bounds_position;
        if (is_table && !kumir_bounds(checker, &bounds))
            return NULL;
        Node *place = kumir_hidden_variable(checker, variable->span, variable);
        if (!node_append(program, commands, read_argument(checker, place, bounds.nodes)))
            return NULL;
    }
    Node *argument = kumir_hidden_variable(checker, variable->span, variable);
    if (parameter->flags & VARIABLE_BY_REFERENCE)
        return node_wrap(program, NODE_ADDRESS, variable->type, argument);
    return argument;
}

static bool report(Checker *checker, const Variable *variable, Node *value) {
    Program *program = checker->program;
    const char *title = variable == variable->owner->result ? "Значение функции" : variable->name;
    Node *name = node_string(program, variable->span, &kumir_string, title, strlen(title));
    Node *arguments[] = {node_flag(name, NODE_SYNTHETIC), value};
    return node_append(
        program, &program->main->body->items,
        kumir_hidden_call(checker, variable->span, &type_void, &kumir_report, arguments, 2));
}

// Takes the first algorithm's arguments from --set or the input, and prints its results.
static bool call_first(Checker *checker, const KumirAlgorithm *algorithm) {
    Program *program = checker->program;
    Function *function = algorithm->function;
    Span span = algorithm->name->span;
    Node *call =
        node_flag(node_new(program, NODE_CALL, span, function->type->element), NODE_SYNTHETIC);
    if (!call)
        return false;
    call->left = node_function(program, span, function);
    for (size_t i = 0; i < function->parameter_count; i++) {
        checker->parser.position = algorithm->parameters[i];
        if (!node_append(program, &call->items, supply_argument(checker, function->variables[i])))
            return false;
    }
    if (!call->left)
        return false;
    bool is_added = function->result ? report(checker, function->result, call)
                                     : node_append(program, &program->main->body->items, call);
    if (!is_added)
        return false;
    for (size_t i = 0; i < function->parameter_count; i++) {
        const Variable *parameter = function->variables[i];
        Variable *supplied = scope_find(checker->scope, parameter->name)->variable;
        if (parameter->flags & VARIABLE_RESULT &&
            !report(checker, parameter, kumir_hidden_variable(checker, parameter->span, supplied)))
            return false;
    }
    return true;
}

// An exam paper gives an algorithm and asks about a call of it: in an --ask, or in commands before
// it. Then the algorithm is not also run by itself.
static bool is_only_called(const Checker *checker, const KumirAlgorithm *algorithm) {
    const Parser *parser = &checker->parser;
    if (algorithm->function->parameter_count == 0)
        return false;
    Parser introduction = *parser;
    introduction.count = (size_t)(algorithm->opener - parser->tokens);
    if (count_mentions(&introduction, algorithm->name) > 0)
        return true;
    for (size_t i = 0; i < checker->extras->ask_count; i++) {
        Parser ask;
        if (!kumir_open(&ask, checker->program, checker->extras->asks[i]))
            return true;
        for (const KumirAlgorithm *other = algorithm; other; other = other->next)
            if (count_mentions(&ask, other->name) > 0)
                return true;
    }
    return false;
}

static bool read_asks(Checker *checker) {
    Program *program = checker->program;
    for (size_t i = 0; i < checker->extras->ask_count; i++) {
        if (!kumir_open(&checker->parser, program, checker->extras->asks[i]))
            return false;
        if (!node_append(program, &program->asks, kumir_expression(checker)))
            return false;
        if (parser_peek(&checker->parser)->kind != TOKEN_END)
            return kumir_stray(checker);
    }
    return true;
}

// The variables that only --set declares get their values before anything else happens.
static bool prepend_presets(Checker *checker) {
    Node *body = checker->program->main->body;
    for (size_t i = 0; i < checker->extras->setting_count; i++)
        if (!checker->is_applied[i])
            kumir_lookup(checker, checker->extras->settings[i].name);
    for (size_t i = 0; i < body->items.count; i++)
        if (!node_append(checker->program, &checker->presets->items, body->items.nodes[i]))
            return false;
    body->items = checker->presets->items;
    return !job_failed(checker->job);
}

// program = series {algorithm}
bool kumir_check(Program *program, const Extras *extras) {
    Checker checker = {
        .job = program->job,
        .program = program,
        .extras = extras,
        .globals = scope_new(program, NULL),
        .function = program->main,
        .presets = node_new(program, NODE_BLOCK, program->text, &type_void),
        .is_applied = program_alloc(program, extras->setting_count + 1),
    };
    Scope *main_scope = scope_new(program, checker.globals);
    KumirAlgorithm *first = NULL;
    checker.scope = checker.globals;
    program->main->body = node_new(program, NODE_BLOCK, program->text, &type_void);
    if (job_failed(program->job))
        return false;
    if (!kumir_open(&checker.parser, program, program->text))
        return false;
    if (!kumir_screen(&checker))
        return false;
    if (!read_headers(&checker, &first))
        return false;
    program->is_fragment = checker.is_bare = !first;
    if (!kumir_commands(&checker, program->main->body))
        return false;
    if (!read_bodies(&checker, first, &main_scope))
        return false;

    checker.scope = main_scope;
    checker.function = program->main;
    checker.result = NULL;
    if (first && first->function != program->main && !is_only_called(&checker, first) &&
        !call_first(&checker, first))
        return false;
    if (job_failed(program->job))
        return false;
    if (!read_asks(&checker))
        return false;
    return prepend_presets(&checker);
}
