// Operations, from the loosest to the tightest: или; и; не; comparisons; + and -; * and /; **.
// All of them group to the left, ** too.
#include "lang/kumir/checker.h"

enum { SUM = 1, PRODUCT, POWER };

static const Infix logical_operators[] = {
    {"или", 1, OPERATOR_NONE, NODE_OR, false},
    {"и", 2, OPERATOR_NONE, NODE_AND, false},
    {0},
};

static const Infix comparisons[] = {
    {"=", 1, OPERATOR_EQUAL, NODE_BINARY, false},
    {"<>", 1, OPERATOR_NOT_EQUAL, NODE_BINARY, false},
    {"<", 1, OPERATOR_LESS, NODE_BINARY, false},
    {"<=", 1, OPERATOR_LESS_EQUAL, NODE_BINARY, false},
    {">", 1, OPERATOR_GREATER, NODE_BINARY, false},
    {">=", 1, OPERATOR_GREATER_EQUAL, NODE_BINARY, false},
    {0},
};

static const Infix arithmetic_operators[] = {
    {"+", SUM, OPERATOR_ADD, NODE_BINARY, false},
    {"-", SUM, OPERATOR_SUBTRACT, NODE_BINARY, false},
    {"*", PRODUCT, OPERATOR_MULTIPLY, NODE_BINARY, false},
    {"/", PRODUCT, OPERATOR_DIVIDE, NODE_BINARY, false},
    {"**", POWER, OPERATOR_POWER, NODE_BINARY, false},
    {0},
};

Node *kumir_coerce(Checker *checker, Node *value, const Type *type) {
    if (!value)
        return NULL;
    if (!kumir_fits(value->type, type)) {
        kumir_mismatch(checker, value, type);
        return NULL;
    }
    if (value->type->kind == type->kind)
        return value;
    return node_convert(checker->program, type, value);
}

// The type that both fit, or NULL.
static const Type *common_type(const Type *left, const Type *right) {
    if (kumir_fits(left, right))
        return right;
    return kumir_fits(right, left) ? left : NULL;
}

static Node *inapplicable(Checker *checker, const Token *token, const Type *left,
                          const Type *right) {
    Job *job = checker->job;
    parser_error(&checker->parser, token->span, tr(job, "%s cannot be applied to %s and %s"),
                 token->key, left->name, right->name);
    if (kumir_is_text(left) != kumir_is_text(right) &&
        kumir_is_number(left) != kumir_is_number(right))
        advise(job, tr(job, "Turn the number into text with цел_в_лит, or the text into a number "
                            "with лит_в_цел."));
    return NULL;
}

static Node *combine_arithmetic(void *context, const Infix *infix, const Token *token, Node *left,
                                Node *right) {
    Checker *checker = context;
    const Type *type = common_type(left->type, right->type);
    if (type && kumir_is_text(type) && infix->op == OPERATOR_ADD)
        type = &kumir_string;
    else if (!type || !kumir_is_number(type))
        return inapplicable(checker, token, left->type, right->type);
    if (infix->op == OPERATOR_DIVIDE)
        type = &kumir_real;
    Node *node = node_binary(checker->program, type, infix->op, kumir_coerce(checker, left, type),
                             kumir_coerce(checker, right, type));
    if (node && infix->op == OPERATOR_POWER)
        node->native = &kumir_power;
    return node;
}

static Node *parse_signed(void *context);

static const InfixGrammar arithmetic = {arithmetic_operators, parse_signed, combine_arithmetic};

// signed = ('-' | '+') power | operand
static Node *parse_signed(void *context) {
    Checker *checker = context;
    Parser *parser = &checker->parser;
    if (!parser_at_any(parser, "- +"))
        return kumir_operand(checker);
    const Token *sign = parser_advance(parser);
    const Token *digits = parser_peek(parser);
    if (token_is(sign, "-") && digits->kind == TOKEN_INTEGER && digits->base == 10 &&
        !digits->is_huge && digits->integer == (uint64_t)INT32_MAX + 1 &&
        !token_is(digits + 1, "**")) {
        parser_advance(parser);
        return node_constant(checker->program, parser_since(parser, sign), &kumir_integer,
                             value_integer(INT32_MIN));
    }
    if (!parser_enter(parser))
        return NULL;
    Node *operand = parser_infix(parser, &arithmetic, checker, POWER);
    parser_leave(parser);
    if (!operand)
        return NULL;
    if (!kumir_is_number(operand->type) && !kumir_coerce(checker, operand, &kumir_real))
        return NULL;
    Operator op = token_is(sign, "-") ? OPERATOR_NEGATE : OPERATOR_PLUS;
    Node *node =
        node_unary(checker->program, parser_since(parser, sign), operand->type, op, operand);
    if (node && op == OPERATOR_NEGATE && operand->type->kind == TYPE_REAL)
        node->native = &kumir_negate_real;
    return node;
}

// Comparisons in a row, such as 1 <= x < 10, while they are being read.
typedef struct {
    Node *first;
    NodeList links; // each has only its `op` and `right` so far
    const Type *type;
} Row;

static Node *finish_row(Checker *checker, Row *row) {
    if (row->links.count == 0)
        return row->first;
    Node *left = kumir_coerce(checker, row->first, row->type);
    Node *link = NULL;
    for (size_t i = 0; i < row->links.count; i++) {
        Node *right = kumir_coerce(checker, row->links.nodes[i]->right, row->type);
        link = node_binary(checker->program, &kumir_bool, row->links.nodes[i]->op, left, right);
        if (!link)
            return NULL;
        row->links.nodes[i] = link;
        left = right;
    }
    if (row->links.count == 1)
        return link;
    Node *chain =
        node_new(checker->program, NODE_CHAIN, node_between(row->first, left), &kumir_bool);
    if (chain)
        chain->items = row->links;
    return chain;
}

static bool extend_row(Checker *checker, Row *row, const Token *token, Node *operand) {
    Operator op = infix_find(comparisons, token)->op;
    // In `a < b = да`, it is the truth of all before it that is compared.
    if (operand->type->kind == TYPE_BOOL && row->type->kind != TYPE_BOOL && row->links.count > 0)
        *row = (Row){.first = finish_row(checker, row), .type = &kumir_bool};
    const Type *type = common_type(row->type, operand->type);
    bool is_equality = op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
    bool is_long = row->links.count > 0 || infix_find(comparisons, parser_peek(&checker->parser));
    if (!type && is_equality && row->type->kind == TYPE_BOOL && is_long)
        return parser_refuse(
            &checker->parser, token->span,
            tr(checker->job, "a row of comparisons that goes on from лог to another type"));
    if (!type || !(kumir_is_number(type) || kumir_is_text(type) ||
                   (is_equality && type->kind != TYPE_ARRAY))) {
        inapplicable(checker, token, row->type, operand->type);
        return false;
    }
    row->type = type;
    return node_append(checker->program, &row->links,
                       node_binary(checker->program, &kumir_bool, op, row->first, operand));
}

static Node *parse_negation(void *context);

// comparison = sum {('=' | '<>' | '<' | '<=' | '>' | '>=') (sum | 'не' negation)}
static Node *parse_comparison(Checker *checker) {
    Parser *parser = &checker->parser;
    Row row = {.first = parser_infix(parser, &arithmetic, checker, SUM)};
    if (!row.first)
        return NULL;
    row.type = row.first->type;
    while (infix_find(comparisons, parser_peek(parser))) {
        const Token *token = parser_advance(parser);
        Node *operand = parser_at(parser, "не") ? parse_negation(checker)
                                                : parser_infix(parser, &arithmetic, checker, SUM);
        if (!operand || !extend_row(checker, &row, token, operand))
            return NULL;
    }
    return finish_row(checker, &row);
}

// negation = 'не' negation | comparison
static Node *parse_negation(void *context) {
    Checker *checker = context;
    Parser *parser = &checker->parser;
    const Token *first = parser_peek(parser);
    if (!parser_accept(parser, "не"))
        return parse_comparison(checker);
    if (!parser_enter(parser))
        return NULL;
    Node *operand = kumir_coerce(checker, parse_negation(checker), &kumir_bool);
    parser_leave(parser);
    return node_unary(checker->program, parser_since(parser, first), &kumir_bool, OPERATOR_NOT,
                      operand);
}

static Node *combine_logical(void *context, const Infix *infix, const Token *token, Node *left,
                             Node *right) {
    Checker *checker = context;
    (void)token;
    left = kumir_coerce(checker, left, &kumir_bool);
    right = kumir_coerce(checker, right, &kumir_bool);
    return node_pair(checker->program, infix->kind, &kumir_bool, left, right);
}

// expression = negation {('и' | 'или') negation}
Node *kumir_expression(Checker *checker) {
    static const InfixGrammar logic = {logical_operators, parse_negation, combine_logical};
    if (!parser_enter(&checker->parser))
        return NULL;
    Node *expression = parser_infix(&checker->parser, &logic, checker, 1);
    parser_leave(&checker->parser);
    // These belong to other languages; say so before the types are blamed.
    if (expression && parser_at_any(&checker->parser, "== != ^ % &")) {
        kumir_stray(checker);
        return NULL;
    }
    return expression;
}

Node *kumir_expression_of(Checker *checker, const Type *type) {
    return kumir_coerce(checker, kumir_expression(checker), type);
}

Node *kumir_condition(Checker *checker) {
    Node *condition = kumir_expression(checker);
    if (condition && parser_at(&checker->parser, ":=")) {
        kumir_stray(checker);
        return NULL;
    }
    return kumir_coerce(checker, condition, &kumir_bool);
}
