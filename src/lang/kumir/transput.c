// The commands ввод and вывод.
#include "lang/kumir/checker.h"

// Passes a file variable that comes first in the command, if there is one.
static Variable *parse_file(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *name = parser_peek(parser);
    const Symbol *symbol = name->kind == TOKEN_NAME ? scope_find(checker->scope, name->key) : NULL;
    Variable *file = NULL;
    if (symbol)
        file = symbol->variable;
    else if (token_is(name, "знач"))
        file = checker->result;
    if (!file || file->type != &kumir_file || !token_is(parser_ahead(parser, 1), ","))
        return NULL;
    parser_advance(parser);
    parser_advance(parser);
    return file;
}

static Node *channel(Checker *checker, Span span, Variable *file) {
    if (file)
        return kumir_hidden_variable(checker, span, file);
    return kumir_hidden_constant(checker, span, &kumir_file, value_none());
}

static bool check_simple(Checker *checker, const Node *item) {
    Job *job = checker->job;
    if (item->type->kind == TYPE_OBJECT)
        return parser_error(&checker->parser, item->span,
                            tr(job, "a file goes first in the command, and a comma after it"));
    if (item->type->kind != TYPE_ARRAY)
        return true;
    parser_error(&checker->parser, item->span,
                 tr(job, "a table cannot be read or printed as a whole"));
    return advise(job, tr(job, "Go through its elements in a loop."));
}

Node *kumir_read_into(Checker *checker, Node *place, Variable *file, bool is_last) {
    if (!place)
        return NULL;
    Node *arguments[] = {
        channel(checker, place->span, file),
        kumir_hidden_constant(checker, place->span, &kumir_bool, value_bool(is_last))};
    Node *value = kumir_hidden_call(checker, place->span, place->type, &kumir_read, arguments, 2);
    return node_assign(checker->program, place, value);
}

// Whether an index in the place is a variable that the same command reads earlier.
static bool is_indexed_by_input(const Node *place, const NodeList *earlier) {
    for (; place->kind == NODE_INDEX; place = place->left) {
        const Node *index = place->right;
        if (index->native == &kumir_within)
            index = index->items.nodes[0];
        for (size_t i = 0; index->kind == NODE_VARIABLE && i < earlier->count; i++)
            if (earlier->nodes[i]->left && earlier->nodes[i]->left->variable == index->variable)
                return true;
    }
    return false;
}

static Node *parse_input_item(Checker *checker, Variable *file, const NodeList *earlier) {
    Parser *parser = &checker->parser;
    const Token *first = parser_peek(parser);
    if (parser_accept(parser, "нс")) {
        Node *source = channel(checker, first->span, file);
        return kumir_hidden_call(checker, first->span, &type_void, &kumir_skip_line, &source, 1);
    }
    if (first->kind != TOKEN_NAME && !token_is(first, "знач")) {
        kumir_expected(checker, tr(checker->job, "the name of a variable"));
        return NULL;
    }
    if (kumir_at_undeclared(checker) && !token_is(parser_ahead(parser, 1), "[") &&
        !kumir_declare_implicitly(checker, first->key, first->span, &kumir_integer))
        return NULL;
    Node *place = kumir_named(checker);
    if (!place || !kumir_check_writable(checker, place) || !check_simple(checker, place))
        return NULL;
    // КуМир works the indexes out before it reads anything, which is never what was meant.
    if (is_indexed_by_input(place, earlier)) {
        parser_refuse(parser, place->span,
                      tr(checker->job, "an index that is read by the same ввод"));
        return NULL;
    }
    return kumir_read_into(checker, place, file, !parser_at(parser, ","));
}

// input = 'ввод' [file ','] (element | 'нс') {',' (element | 'нс')}
Node *kumir_input(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *first = parser_advance(parser);
    Node *input = node_new(checker->program, NODE_INPUT, first->span, &type_void);
    Variable *file = parse_file(checker);
    do {
        if (!input || !node_append(checker->program, &input->items,
                                   parse_input_item(checker, file, &input->items)))
            return NULL;
    } while (parser_accept(parser, ","));
    input->span = parser_since(parser, first);
    return input;
}

// item = expression [':' width [':' decimals]]
static bool parse_output_item(Checker *checker, NodeList *arguments) {
    static const int64_t defaults[] = {0, -1};
    Node *value = kumir_expression(checker);
    if (!node_append(checker->program, arguments, value) || !check_simple(checker, value))
        return false;
    for (size_t i = 0; i < 2; i++) {
        uint32_t end = parser_previous(&checker->parser)->span.end;
        Node *format = parser_accept(&checker->parser, ":")
                           ? kumir_expression_of(checker, &kumir_integer)
                           : kumir_hidden_constant(checker, (Span){end, end}, &kumir_integer,
                                                   value_integer(defaults[i]));
        if (!node_append(checker->program, arguments, format))
            return false;
    }
    return true;
}

// output = 'вывод' [file ','] item {',' item}
// One native writes all the items, because КуМир evaluates them all before it prints the first.
Node *kumir_output(Checker *checker) {
    Parser *parser = &checker->parser;
    Program *program = checker->program;
    const Token *first = parser_advance(parser);
    NodeList arguments = {0};
    if (!node_append(program, &arguments, channel(checker, first->span, parse_file(checker))))
        return NULL;
    do {
        if (!parse_output_item(checker, &arguments))
            return NULL;
    } while (parser_accept(parser, ","));
    Span span = parser_since(parser, first);
    Node *output = node_new(program, NODE_OUTPUT, span, &type_void);
    Node *write = kumir_hidden_call(checker, span, &type_void, &kumir_write, arguments.nodes,
                                    arguments.count);
    if (!output || !node_append(program, &output->items, write))
        return NULL;
    return output;
}
