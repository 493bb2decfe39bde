// Tuples, lists, sets, dictionaries and comprehensions.
#include "lang/python/library/containers.h"
#include "lang/python/syntax.h"

const char *python_closer_of(const Token *opener) {
    if (token_is(opener, "("))
        return ")";
    return token_is(opener, "[") ? "]" : "}";
}

// What a comprehension's clauses come to: nested loops and tests around an empty place.
typedef struct {
    Node *outermost;
    Node **innermost;
} Clauses;

// The first iterable is evaluated outside the comprehension, so `[x for x in x]` works.
static bool for_clause(Python *python, Node *loop, bool is_first) {
    loop->left = python_targets(python);
    if (!loop->left || !python_expect(python, "in"))
        return false;
    Namespace *inside = python->space;
    if (is_first)
        python->space = inside->parent;
    loop->right = python_iterated(python, python_disjunction(python));
    python->space = inside;
    return loop->right != NULL;
}

// clauses = "for" targets "in" disjunction ("for" targets "in" disjunction | "if" disjunction)*
static bool read_clauses(Python *python, Clauses *clauses) {
    Parser *parser = &python->parser;
    if (!parser_at(parser, "for"))
        return python_unexpected(python, "for");
    clauses->innermost = &clauses->outermost;
    while (parser_at_any(parser, "for if")) {
        const Token *keyword = parser_advance(parser);
        bool is_loop = token_is(keyword, "for");
        Node *clause = python_node(python, is_loop ? NODE_FOR_EACH : NODE_IF, keyword->span);
        if (!clause)
            return false;
        if (is_loop) {
            if (!for_clause(python, clause, !clauses->outermost))
                return false;
        } else {
            clause->condition = python_disjunction(python);
            if (!clause->condition)
                return false;
        }
        clause->head = parser_since(parser, keyword);
        clause->flags |= NODE_GLIMPSED;
        *clauses->innermost = clause;
        clauses->innermost = &clause->body;
    }
    return true;
}

// A generator expression is a call of a hidden function that takes the first iterable.
static Node *generator(Python *python, Function *function, Span span, const Clauses *clauses,
                       Node *item) {
    Program *program = python->program;
    Node *call = python_node(python, NODE_CALL, span);
    Node *yield = python_node(python, NODE_YIELD, span);
    Node *loop = clauses->outermost;
    if (!call || !yield || !node_append(program, &call->items, loop->right))
        return NULL;
    yield->left = item;
    *clauses->innermost = node_flag(yield, NODE_GLIMPSED);
    loop->right = node_variable(program, node_extent(loop->right), function->variables[0]);
    function->span = span;
    function->body = loop;
    call->left = node_flag(node_function(program, span, function), NODE_SYNTHETIC);
    return job_failed(python->job) ? NULL : node_flag(call, NODE_OPAQUE | NODE_LAZY);
}

// The other comprehensions run in place, and fill a hidden variable.
static Node *collection(Python *python, const Token *opener, Span span, const Clauses *clauses,
                        Node *item, Node *value) {
    Program *program = python->program;
    Variable *result = python_temporary(python, span);
    Node *sequence = python_node(python, NODE_SEQUENCE, span);
    if (!result || !sequence)
        return NULL;
    bool is_list = token_is(opener, "[");
    const Native *make = value ? &python_dict_display : &python_set_display;
    const Native *add = &python_set_add;
    if (is_list)
        add = &python_list_add;
    else if (value)
        add = &python_dict_add;
    Node *empty =
        is_list ? python_node(python, NODE_LIST, span) : python_helper(python, span, make, NULL, 0);
    Node *operands[] = {node_variable(program, span, result), item, value};
    *clauses->innermost =
        node_flag(python_helper(python, span, add, operands, value ? 3 : 2), NODE_GLIMPSED);
    sequence->right = node_variable(program, span, result);
    Node *declaration = node_flag(node_declare(program, span, result, empty), NODE_SYNTHETIC);
    if (!node_append(program, &sequence->items, declaration))
        return NULL;
    if (!node_append(program, &sequence->items, clauses->outermost))
        return NULL;
    return job_failed(python->job) ? NULL : node_flag(sequence, NODE_OPAQUE);
}

static Function *generator_function(Python *python, Span span) {
    Function *function = function_new(python->program, python->space->function, NULL, span);
    if (!function)
        return NULL;
    Variable *source = parameter_new(python->program, function, "", span, &type_dynamic);
    if (!source)
        return NULL;
    source->flags |= VARIABLE_HIDDEN;
    function->is_generator = function->is_hidden = true;
    return function;
}

// A lambda keeps the variables of one run of its comprehension, so each run gets new ones.
static bool renew_variables(Python *python, const Namespace *space, Node *sequence) {
    NodeList steps = {0};
    for (size_t i = 0; i < space->function->variable_count; i++) {
        Variable *variable = space->function->variables[i];
        const Symbol *symbol = scope_find_here(space->names, variable->name);
        if (!symbol || symbol->variable != variable)
            continue;
        variable->flags |= VARIABLE_RENEWED;
        node_append(python->program, &steps,
                    node_flag(node_declare(python->program, sequence->span, variable, NULL),
                              NODE_SYNTHETIC));
    }
    Node *start = node_new(python->program, NODE_BLOCK, sequence->span, &type_void);
    if (!start || !node_append(python->program, &steps, sequence->items.nodes[0]))
        return false;
    start->items = steps;
    sequence->items.nodes[0] = start;
    return !job_failed(python->job);
}

// comprehension = named [":" expression] clauses
Node *python_comprehension(Python *python, const Token *opener) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    bool is_lazy = token_is(opener, "(");
    Function *function =
        is_lazy ? generator_function(python, first->span) : python->space->function;
    if (!function || !python_open_space(python, function, true))
        return NULL;
    Node *item = python_tuple_after(python, python_named(python), python_named);
    Node *value = NULL;
    if (item && item->kind == NODE_TUPLE && !token_is(first, "(")) {
        parser_error(parser, item->span,
                     tr(python->job, "a tuple before for needs its own brackets"));
        return NULL;
    }
    if (item && token_is(opener, "{") && parser_accept(parser, ":"))
        value = python_expression(python);
    Clauses clauses = {0};
    if (job_failed(python->job) || !read_clauses(python, &clauses))
        return NULL;
    const Namespace *space = python->space;
    python->space = space->parent;
    Span span = parser_since(parser, first);
    for (Node *clause = clauses.outermost; clause; clause = clause->body)
        clause->span = clause->outer = span;
    if (is_lazy)
        return generator(python, function, span, &clauses, item);
    Node *sequence = collection(python, opener, span, &clauses, item, value);
    bool has_lambda = false;
    for (const Token *token = first; token < parser_peek(parser); token++)
        has_lambda |= token_is(token, "lambda");
    if (!sequence || (has_lambda && !renew_variables(python, space, sequence)))
        return NULL;
    return sequence;
}

// group = "(" [yield | named ("," named)* [","]] ")"
static Node *group(Python *python, const Token *opener) {
    Parser *parser = &python->parser;
    Node *first;
    if (parser_at(parser, ")"))
        first = python_node(python, NODE_TUPLE, opener->span);
    else if (parser_at(parser, "yield"))
        first = python_yield(python);
    else
        first = python_named(python);
    bool is_tuple = parser_at(parser, ",") || parser_previous(parser) == opener;
    Node *node = python_tuple_after(python, first, python_named);
    if (!node || !python_expect(python, ")"))
        return NULL;
    if (!is_tuple)
        return node_bracket(node, parser_since(parser, opener));
    node->span = node->outer = parser_since(parser, opener);
    return node;
}

// items = [named [":" expression] ("," named [":" expression])* [","]]
static Node *items(Python *python, const Token *opener) {
    Parser *parser = &python->parser;
    bool is_list = token_is(opener, "["), is_dict = !is_list;
    Node *node = python_node(python, is_list ? NODE_LIST : NODE_NATIVE, opener->span);
    while (node && !parser_at(parser, python_closer_of(opener))) {
        const Token *first = parser_peek(parser);
        bool spreads = is_dict && parser_accept(parser, "**");
        Node *key = spreads
                        ? python_implied(python, first->span, value_native(&python_dict_display))
                        : python_named(python);
        if (!node_append(python->program, &node->items, key))
            return NULL;
        is_dict = is_dict && (spreads || node->items.count > 1 || parser_at(parser, ":"));
        if (is_dict) {
            if (!spreads && !python_expect(python, ":"))
                return NULL;
            if (!node_append(python->program, &node->items, python_expression(python)))
                return NULL;
        }
        if (!parser_accept(parser, ","))
            break;
    }
    if (node && !is_list)
        node->native = is_dict ? &python_dict_display : &python_set_display;
    return node;
}

Node *python_display(Python *python, const Token *opener) {
    bool is_comprehension = python_opens_comprehension(opener);
    if (!is_comprehension && token_is(opener, "("))
        return group(python, opener);
    Node *node = is_comprehension ? python_comprehension(python, opener) : items(python, opener);
    if (!node || !python_expect(python, python_closer_of(opener)))
        return NULL;
    node->span = node->outer = parser_since(&python->parser, opener);
    return python_fold_set(python, node);
}
