// Operands: constants, variables, elements of tables, characters and slices of strings.
#include <math.h>

#include "core/unicode.h"
#include "lang/kumir/checker.h"
#include "lang/kumir/numerals.h"

Node *kumir_hidden_constant(Checker *checker, Span span, const Type *type, Value value) {
    return node_flag(node_constant(checker->program, span, type, value), NODE_SYNTHETIC);
}

Node *kumir_hidden_variable(Checker *checker, Span span, Variable *variable) {
    if (!variable)
        return NULL;
    return node_flag(node_variable(checker->program, span, variable), NODE_SYNTHETIC);
}

Node *kumir_hidden_call(Checker *checker, Span span, const Type *type, const Native *native,
                        Node *const *arguments, size_t count) {
    return node_flag(node_native(checker->program, span, type, native, arguments, count),
                     NODE_SYNTHETIC);
}

const Variable *kumir_root_variable(const Node *place) {
    while (place->kind == NODE_INDEX || place->kind == NODE_SLICE)
        place = place->left;
    return place->kind == NODE_VARIABLE ? place->variable : NULL;
}

bool kumir_check_writable(Checker *checker, const Node *place) {
    Job *job = checker->job;
    const Variable *variable = place->flags & NODE_BRACKETED ? NULL : kumir_root_variable(place);
    if (!variable)
        return parser_error(&checker->parser, node_extent(place),
                            tr(job, "only a variable or an element can take a value"));
    if ((variable->flags & (VARIABLE_ARGUMENT | VARIABLE_RESULT)) != VARIABLE_ARGUMENT)
        return true;
    parser_error(&checker->parser, place->span,
                 tr(job, "%s is an argument (арг), so it cannot be changed"), variable->name);
    return advise(job, tr(job, "Copy it to another variable, or declare it as аргрез."));
}

// A table parameter has the bounds that its header says, even if the table given is larger.
static Node *limit_index(Checker *checker, Node *index, Variable *const bounds[2]) {
    if (!index)
        return NULL;
    Span span = node_extent(index);
    Node *arguments[] = {index, kumir_hidden_variable(checker, span, bounds[0]),
                         kumir_hidden_variable(checker, span, bounds[1])};
    return kumir_hidden_call(checker, span, &kumir_integer, &kumir_within, arguments, 3);
}

// index = expression [':' expression]
static Node *parse_index(Checker *checker, Node *container, Variable *const *bounds) {
    Parser *parser = &checker->parser;
    const Type *type = container->type;
    if (type->kind != TYPE_ARRAY && type->kind != TYPE_STRING) {
        parser_error(parser, parser_previous(parser)->span,
                     tr(checker->job, "a value of type %s takes no index"), type->name);
        advise(checker->job,
               tr(checker->job, "Only tables and strings do. Check how %s is declared."),
               kumir_root_variable(container)->name);
        return NULL;
    }
    Node *index = kumir_expression_of(checker, &kumir_integer);
    if (index && type->kind == TYPE_STRING && parser_accept(parser, ":")) {
        Node *slice = node_new(checker->program, NODE_SLICE, container->span, &kumir_string);
        if (!slice)
            return NULL;
        slice->left = container;
        slice->start = index;
        slice->limit = kumir_expression_of(checker, &kumir_integer);
        return slice->limit ? slice : NULL;
    }
    if (bounds && type->kind == TYPE_ARRAY)
        index = limit_index(checker, index, bounds);
    return node_pair(checker->program, NODE_INDEX, type->element, container, index);
}

// element = name {'[' index {',' index} ']'}
static Node *parse_element(Checker *checker, const Token *name, Variable *variable,
                           const TableView *view) {
    Parser *parser = &checker->parser;
    Node *node = node_variable(checker->program, name->span, variable);
    int dimensions = kumir_dimensions(variable->type), indexes = 0;
    while (node && node->kind != NODE_SLICE && parser_accept(parser, "[")) {
        const Token *opener = parser_previous(parser);
        do {
            if (node->kind == NODE_INDEX && node->type->kind == TYPE_ARRAY)
                node->flags |= NODE_SYNTHETIC;
            bool is_limited = view && indexes < dimensions;
            node = parse_index(checker, node, is_limited ? &view->bounds[2 * indexes] : NULL);
            indexes++;
        } while (node && node->kind != NODE_SLICE && parser_accept(parser, ","));
        if (!node || !kumir_close_bracket(checker, "]", opener))
            return NULL;
        node->span = parser_since(parser, name);
    }
    if (node && indexes > 0 && indexes < dimensions) {
        parser_error(parser, node->span, tr(checker->job, "the table %s needs %d indexes"),
                     variable->name, dimensions);
        return NULL;
    }
    return node;
}

Node *kumir_named(Checker *checker) {
    const Token *name = parser_advance(&checker->parser);
    if (name->kind == TOKEN_KEYWORD) {
        if (checker->result)
            return parse_element(checker, name, checker->result, NULL);
        parser_error(&checker->parser, name->span,
                     tr(checker->job, "знач is only for an algorithm that has a type"));
        advise(checker->job,
               tr(checker->job, "Put the result's type after алг: алг цел F(цел n)."));
        return NULL;
    }
    const Symbol *symbol = kumir_lookup(checker, name->key);
    if (symbol && symbol->variable)
        return parse_element(checker, name, symbol->variable, symbol->detail);
    if (symbol)
        return kumir_call(checker, name, symbol->function);
    const Native *native = kumir_standard(name->key);
    if (native)
        return kumir_standard_call(checker, name, native);
    Node *command = kumir_performer_name(checker, name);
    if (!command && !job_failed(checker->job))
        kumir_unknown(checker, name);
    return command;
}

static Node *parse_named_value(Checker *checker) {
    const Token *name = parser_peek(&checker->parser);
    Node *value = kumir_named(checker);
    if (value && value->type->kind == TYPE_VOID) {
        parser_error(&checker->parser, value->span,
                     tr(checker->job, "the algorithm %s gives no value"), name->key);
        advise(checker->job, tr(checker->job, "Call it as a command of its own."));
        return NULL;
    }
    if (!value || name->kind != TOKEN_NEGATED_NAME)
        return value;
    Span span = value->span;
    value = node_flag(kumir_coerce(checker, value, &kumir_bool), NODE_SYNTHETIC);
    return node_unary(checker->program, span, &kumir_bool, OPERATOR_NOT, value);
}

// Decimal digits that do not fit цел make a вещ.
static Node *number_constant(Checker *checker, const Token *token) {
    Program *program = checker->program;
    if (token->kind == TOKEN_INTEGER && !token->is_huge && token->integer <= INT32_MAX)
        return node_constant(program, token->span, &kumir_integer,
                             value_integer((int64_t)token->integer));
    double real = token->real;
    bool is_hexadecimal = token->kind == TOKEN_INTEGER && token->base != 10;
    if (token->kind == TOKEN_INTEGER)
        kumir_real_literal(token->text, token->length, &real);
    if (!is_hexadecimal && isfinite(real))
        return node_constant(program, token->span, &kumir_real, value_real(real));
    parser_error(&checker->parser, token->span, tr(checker->job, "the number is too large for %s"),
                 is_hexadecimal ? kumir_integer.name : kumir_real.name);
    return NULL;
}

// One character, in either kind of quotes, is a сим.
static Node *text_constant(Checker *checker, const Token *token) {
    if (utf8_count(token->text, token->length) != 1)
        return node_string(checker->program, token->span, &kumir_string, token->text,
                           token->length);
    const char *next = token->text;
    return node_constant(checker->program, token->span, &kumir_char,
                         value_char(utf8_next(&next, next + token->length)));
}

// operand = number | text | 'да' | 'нет' | 'нс' | element | call | '(' expression ')'
Node *kumir_operand(Checker *checker) {
    Parser *parser = &checker->parser;
    const Token *token = parser_peek(parser);
    if (token->kind == TOKEN_NAME || token->kind == TOKEN_NEGATED_NAME || token_is(token, "знач"))
        return parse_named_value(checker);
    if (token->kind == TOKEN_INTEGER || token->kind == TOKEN_REAL)
        return number_constant(checker, parser_advance(parser));
    if (token->kind == TOKEN_STRING)
        return text_constant(checker, parser_advance(parser));
    if (parser_accept(parser, "да") || parser_accept(parser, "нет"))
        return node_constant(checker->program, token->span, &kumir_bool,
                             value_bool(token_is(token, "да")));
    if (parser_accept(parser, "нс"))
        return kumir_hidden_constant(checker, token->span, &kumir_char, value_char('\n'));
    if (!parser_accept(parser, "(")) {
        kumir_expected(checker, tr_in(checker->job, "expected", "a value"));
        return NULL;
    }
    Node *inner = kumir_expression(checker);
    if (!inner || !kumir_close_bracket(checker, ")", token))
        return NULL;
    return node_bracket(inner, parser_since(parser, token));
}
