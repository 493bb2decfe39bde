// The patterns of `match`. Each rule gives the test that its subject fits. What a name captures
// waits in a hidden variable, since the name gets it only if the whole pattern fits.
#include <string.h>

#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

typedef struct {
    Python *python;
    NodeList *captures;
} Matcher;

// A pattern inside another: the variable that is its subject, and its test.
typedef struct {
    Variable *subject;
    Node *test;
} Part;

static Node *pattern(Matcher *matcher, Variable *subject);

static Span here(const Matcher *matcher) {
    return parser_previous(&matcher->python->parser)->span;
}

static Node *use(const Matcher *matcher, Variable *variable) {
    return python_hidden_use(matcher->python, variable, here(matcher));
}

static Node *implied(const Matcher *matcher, Value constant) {
    return python_implied(matcher->python, here(matcher), constant);
}

static Node *helper(const Matcher *matcher, const Native *native, NodeList arguments) {
    return python_helper(matcher->python, here(matcher), native, arguments.nodes, arguments.count);
}

static Node *both(const Matcher *matcher, Node *left, Node *right) {
    return node_pair(matcher->python->program, NODE_AND, &type_dynamic, left, right);
}

static Node *item_of(const Matcher *matcher, Variable *container, Node *key) {
    return node_pair(matcher->python->program, NODE_INDEX, &type_dynamic, use(matcher, container),
                     key);
}

// Gives the part's subject its value, and tests it.
static Node *try_on(const Matcher *matcher, Part part, Node *value) {
    Program *program = matcher->python->program;
    Node *sequence = part.test ? python_node(matcher->python, NODE_SEQUENCE, here(matcher)) : NULL;
    if (!sequence || !node_append(program, &sequence->items,
                                  node_assign(program, use(matcher, part.subject), value)))
        return NULL;
    sequence->right = part.test;
    return sequence;
}

static Part read_part(Matcher *matcher, Node *(*rule)(Matcher *, Variable *)) {
    Variable *subject = python_temporary(matcher->python, here(matcher));
    return (Part){subject, subject ? rule(matcher, subject) : NULL};
}

// capture = NAME; the name _ captures nothing
static Node *capture(Matcher *matcher, Variable *subject) {
    Python *python = matcher->python;
    const Token *name = python_expect_name(python);
    if (!name || token_is(name, "_"))
        return name ? implied(matcher, value_bool(true)) : NULL;
    Variable *waiting = NULL;
    for (size_t i = 0; i < matcher->captures->count; i++) // alternatives capture the same names
        if (strcmp(matcher->captures->nodes[i]->left->text, name->key) == 0)
            waiting = matcher->captures->nodes[i]->right->variable;
    if (!waiting) {
        waiting = python_temporary(python, name->span);
        if (!waiting || !python_bind(python, python->space, name->key, name->span, 0))
            return NULL;
        Node *naming = node_assign(python->program, python_name(python, name->key, name->span),
                                   use(matcher, waiting));
        if (!node_append(python->program, matcher->captures, naming))
            return NULL;
    }
    return try_on(matcher, (Part){waiting, implied(matcher, value_bool(true))},
                  use(matcher, subject));
}

// value = ["-"] number | strings | "True" | "False" | "None" | NAME ("." NAME)*
static Node *value(Python *python) {
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    if (parser_accept(parser, "-"))
        return node_unary(python->program, first->span, &type_dynamic, OPERATOR_NEGATE,
                          python_primary(python));
    if (first->kind != TOKEN_NAME)
        return python_primary(python);
    Node *node = python_name(python, parser_advance(parser)->key, first->span);
    while (node && parser_accept(parser, ".")) {
        const Token *name = python_expect_name(python);
        if (!name)
            return NULL;
        Node *attribute = python_node(python, NODE_ATTRIBUTE, parser_since(parser, first));
        if (!attribute)
            return NULL;
        attribute->left = node;
        attribute->text = name->key;
        attribute->length = name->length;
        attribute->head = name->span;
        node = python_mention(python, attribute);
    }
    return node;
}

// The items from `start` on, but for the last `spared`, as a list.
static Node *middle_of(const Matcher *matcher, Variable *subject, size_t start, size_t spared) {
    Node *slice = python_node(matcher->python, NODE_SLICE, here(matcher));
    if (!slice)
        return NULL;
    slice->left = helper(matcher, python_builtin("list"), NODES(use(matcher, subject)));
    slice->start = implied(matcher, value_integer((int64_t)start));
    slice->limit = spared > 0 ? implied(matcher, value_integer(-(int64_t)spared)) : NULL;
    return slice;
}

// sequence = [item ("," item)* [","]]    item = "*" capture | pattern
// One pattern without a comma is just itself, unless it is in square brackets.
static Node *sequence(Matcher *matcher, Variable *subject, const char *closers) {
    Parser *parser = &matcher->python->parser;
    Part *parts = NULL;
    size_t count = 0, capacity = 0, star = SIZE_MAX;
    bool has_comma = true;
    while (has_comma && !parser_at_any(parser, closers)) {
        bool is_starred = star == SIZE_MAX && parser_accept(parser, "*");
        parts = program_grow(matcher->python->program, parts, count, &capacity, sizeof *parts);
        if (!parts)
            return NULL;
        if (is_starred)
            star = count;
        parts[count++] = read_part(matcher, is_starred ? capture : pattern);
        if (!parts[count - 1].test)
            return NULL;
        has_comma = parser_accept(parser, ",");
    }
    bool has_star = star != SIZE_MAX;
    if (count == 1 && !has_comma && !has_star && *closers != ']')
        return try_on(matcher, parts[0], use(matcher, subject));
    Node *test = helper(matcher, &python_match_sequence,
                        NODES(use(matcher, subject),
                              implied(matcher, value_integer((int64_t)(count - has_star))),
                              implied(matcher, value_bool(has_star))));
    for (size_t i = 0; i < count; i++) {
        int64_t index = (int64_t)i - (i > star ? (int64_t)count : 0);
        Node *item = i == star ? middle_of(matcher, subject, i, count - i - 1)
                               : item_of(matcher, subject, implied(matcher, value_integer(index)));
        test = both(matcher, test, try_on(matcher, parts[i], item));
    }
    return test;
}

// mapping = [entry ("," entry)* [","]]    entry = value ":" pattern | "**" capture
static Node *mapping(Matcher *matcher, Variable *subject) {
    Python *python = matcher->python;
    Node *tests = implied(matcher, value_bool(true));
    NodeList operands = {0};
    node_append(python->program, &operands, use(matcher, subject));
    for (bool has_comma = true; tests && has_comma && !parser_at(&python->parser, "}");) {
        bool is_rest = parser_accept(&python->parser, "**");
        Node *key = is_rest ? NULL : value(python);
        if (!is_rest) {
            if (!node_append(python->program, &operands, key) || !python_expect(python, ":"))
                return NULL;
        }
        Node *item = is_rest ? helper(matcher, &python_match_rest, operands)
                             : item_of(matcher, subject, key);
        tests = both(matcher, tests,
                     try_on(matcher, read_part(matcher, is_rest ? capture : pattern), item));
        has_comma = parser_accept(&python->parser, ",");
    }
    return both(matcher, helper(matcher, &python_match_mapping, operands), tests);
}

// attributes = [attribute ("," attribute)* [","]] ")"    attribute = [NAME "="] pattern
static Node *attributes(Matcher *matcher, Variable *subject, Node *class) {
    Python *python = matcher->python;
    Parser *parser = &python->parser;
    Variable *found = python_temporary(python, class->span);
    Node *tests = use(matcher, found);
    NodeList operands = {0};
    node_append(python->program, &operands, use(matcher, subject));
    node_append(python->program, &operands, class);
    for (int64_t i = 0;
         tests && !parser_at(parser, ")") && (i == 0 || token_is(parser_previous(parser), ","));
         i++) {
        const Token *name = parser_peek(parser);
        bool is_named = name->kind == TOKEN_NAME && token_is(name + 1, "=");
        if (is_named)
            parser->position += 2;
        node_append(python->program, &operands,
                    is_named ? node_string(python->program, name->span, &type_dynamic, name->key,
                                           name->length)
                             : implied(matcher, value_integer(i)));
        Node *item = item_of(matcher, found, implied(matcher, value_integer(i + 1)));
        tests = both(matcher, tests, try_on(matcher, read_part(matcher, pattern), item));
        parser_accept(parser, ",");
    }
    if (!tests || !python_expect(python, ")"))
        return NULL;
    return try_on(matcher, (Part){found, tests}, helper(matcher, &python_match_class, operands));
}

// closed = capture | value ["(" attributes] | "(" sequence ")" | "[" sequence "]" | "{" mapping "}"
static Node *closed(Matcher *matcher, Variable *subject) {
    Python *python = matcher->python;
    Parser *parser = &python->parser;
    const Token *first = parser_peek(parser);
    if (parser_at_any(parser, "( [ {")) {
        const char *closer = python_closer_of(parser_advance(parser));
        Node *test =
            *closer == '}' ? mapping(matcher, subject) : sequence(matcher, subject, closer);
        if (!test || !python_expect(python, closer))
            return NULL;
        return test;
    }
    if (first->kind == TOKEN_NAME && !token_is(first + 1, ".") && !token_is(first + 1, "("))
        return capture(matcher, subject);
    Node *wanted = value(python);
    if (wanted && parser_accept(parser, "("))
        return attributes(matcher, subject, wanted);
    return node_binary(python->program, &type_dynamic,
                       first->kind == TOKEN_KEYWORD ? OPERATOR_IS : OPERATOR_EQUAL,
                       use(matcher, subject), wanted);
}

// pattern = closed ("|" closed)* ["as" capture]
static Node *pattern(Matcher *matcher, Variable *subject) {
    Parser *parser = &matcher->python->parser;
    if (!parser_enter(parser))
        return NULL;
    Node *test = closed(matcher, subject);
    while (test && parser_accept(parser, "|"))
        test = node_pair(matcher->python->program, NODE_OR, &type_dynamic, test,
                         closed(matcher, subject));
    parser_leave(parser);
    if (test && parser_accept(parser, "as"))
        return both(matcher, test, capture(matcher, subject));
    return test;
}

Node *python_patterns(Python *python, Variable *subject, NodeList *captures) {
    return sequence(&(Matcher){python, captures}, subject, ": if");
}
