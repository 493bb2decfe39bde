// The conditions of #if and its kin, which are worked out in 64 bits.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/macro.h"

typedef struct {
    uint64_t bits;
    bool is_unsigned;
} Whole;

typedef struct {
    Parser parser;
    Preprocessor *preprocessor;
    int idle; // how many operands round this point && || or ?: passes over
} Condition;

static Whole choice(Condition *condition);

static Whole refuse(Condition *condition, const Token *token) {
    Job *job = condition->parser.job;
    parser_refuse(&condition->parser, token->span,
                  arena_format(condition->parser.program->arena,
                               tr(job, "%s in a condition of #if"), token->text));
    return (Whole){0};
}

// A name that is left after the expansion counts as 0, unless a header gives it a value.
static Whole name_value(Condition *condition, const Token *name) {
    Preprocessor *preprocessor = condition->preprocessor;
    if (preprocessor->is_cpp && word_in(name->key, "true false"))
        return (Whole){token_is(name, "true")};
    bool is_defined = false;
    if (!c_find_macro(preprocessor, name))
        c_is_defined(preprocessor, name, &is_defined);
    return is_defined ? refuse(condition, name) : (Whole){0};
}

// operand: ("!" | "~" | "-" | "+") operand | "(" choice ")" | NUMBER | CHARACTER | NAME
static Whole operand(Condition *condition) {
    Parser *parser = &condition->parser;
    const Token *token = parser_peek(parser);
    Whole value = {0};
    if (job_failed(parser->job) || !parser_enter(parser))
        return value;
    if (parser_at_any(parser, "! ~ - +")) {
        parser_advance(parser);
        value = operand(condition);
        if (token_is(token, "!"))
            value = (Whole){value.bits == 0};
        else if (!token_is(token, "+"))
            value.bits = ~value.bits + token_is(token, "-");
    } else if (parser_accept(parser, "(")) {
        value = choice(condition);
        parser_close(parser, ")", token);
    } else if (token->kind == TOKEN_INTEGER) {
        parser_advance(parser);
        value = (Whole){token->integer, strpbrk(token->suffix, "uU") || token->integer > INT64_MAX};
    } else if (token->quote == '\'' && token->length == 1) {
        value.bits = (uint8_t)parser_advance(parser)->text[0];
    } else if (token->kind == TOKEN_NAME || token->kind == TOKEN_KEYWORD) {
        value = name_value(condition, parser_advance(parser));
    } else {
        parser_expected(parser, tr(parser->job, "an expression"));
    }
    parser_leave(parser);
    return value;
}

static bool is_negative(Whole value) {
    return !value.is_unsigned && value.bits > INT64_MAX;
}

static bool is_less(Whole left, Whole right) {
    return left.is_unsigned || right.is_unsigned ? left.bits < right.bits
                                                 : (int64_t)left.bits < (int64_t)right.bits;
}

static uint64_t quotient(Whole left, Whole right) {
    if (left.is_unsigned || right.is_unsigned)
        return left.bits / right.bits;
    if (right.bits == UINT64_MAX)
        return 0 - left.bits;
    return (uint64_t)((int64_t)left.bits / (int64_t)right.bits);
}

static Whole apply(Operator op, Whole left, Whole right) {
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    uint64_t sign = is_negative(left) ? UINT64_MAX : 0;
    switch (op) {
    case OPERATOR_ADD: return (Whole){left.bits + right.bits, is_unsigned};
    case OPERATOR_SUBTRACT: return (Whole){left.bits - right.bits, is_unsigned};
    case OPERATOR_MULTIPLY: return (Whole){left.bits * right.bits, is_unsigned};
    case OPERATOR_QUOTIENT: return (Whole){quotient(left, right), is_unsigned};
    case OPERATOR_REMAINDER:
        return (Whole){left.bits - quotient(left, right) * right.bits, is_unsigned};
    case OPERATOR_SHIFT_LEFT: return (Whole){left.bits << right.bits, left.is_unsigned};
    case OPERATOR_SHIFT_RIGHT:
        return (Whole){((left.bits ^ sign) >> right.bits) ^ sign, left.is_unsigned};
    case OPERATOR_BIT_AND: return (Whole){left.bits & right.bits, is_unsigned};
    case OPERATOR_BIT_OR: return (Whole){left.bits | right.bits, is_unsigned};
    case OPERATOR_BIT_XOR: return (Whole){left.bits ^ right.bits, is_unsigned};
    case OPERATOR_EQUAL: return (Whole){left.bits == right.bits};
    case OPERATOR_NOT_EQUAL: return (Whole){left.bits != right.bits};
    case OPERATOR_LESS: return (Whole){is_less(left, right)};
    case OPERATOR_LESS_EQUAL: return (Whole){!is_less(right, left)};
    case OPERATOR_GREATER: return (Whole){is_less(right, left)};
    default: return (Whole){!is_less(left, right)};
    }
}

static bool has_result(Operator op, Whole right) {
    if (op == OPERATOR_QUOTIENT || op == OPERATOR_REMAINDER)
        return right.bits != 0;
    return (op != OPERATOR_SHIFT_LEFT && op != OPERATOR_SHIFT_RIGHT) || right.bits < 64;
}

// operations: operand (operator operand)*, by precedence
static Whole operations(Condition *condition, int precedence) {
    Parser *parser = &condition->parser;
    Whole left = operand(condition);
    while (!job_failed(parser->job)) {
        const Infix *infix = infix_find(C_INFIXES, parser_peek(parser));
        if (!infix || infix->precedence < precedence)
            break;
        const Token *token = parser_advance(parser);
        bool is_settled = infix->kind == (left.bits ? NODE_OR : NODE_AND);
        condition->idle += is_settled;
        Whole right = operations(condition, infix->precedence + 1);
        condition->idle -= is_settled;
        if (infix->kind != NODE_BINARY)
            left = (Whole){(is_settled ? left : right).bits != 0};
        else if (has_result(infix->op, right))
            left = apply(infix->op, left, right);
        else if (!condition->idle)
            return refuse(condition, token);
    }
    return left;
}

static Whole branch(Condition *condition, bool is_taken) {
    condition->idle += !is_taken;
    Whole value = choice(condition);
    condition->idle -= !is_taken;
    return value;
}

// choice: operations ("?" choice ":" choice)?
static Whole choice(Condition *condition) {
    Parser *parser = &condition->parser;
    Whole test = operations(condition, 1);
    if (!parser_accept(parser, "?") || !parser_enter(parser))
        return test;
    Whole first = branch(condition, test.bits != 0);
    parser_expect(parser, ":");
    Whole second = branch(condition, test.bits == 0);
    parser_leave(parser);
    return (Whole){test.bits ? first.bits : second.bits, first.is_unsigned || second.is_unsigned};
}

// Puts 0 or 1 for each `defined NAME` and `defined(NAME)`, before the name can be expanded.
static bool settle_defined(Preprocessor *preprocessor, TokenRun line, TokenList *output) {
    for (const Token *token = line.first; token < line.end; token++) {
        Token settled = *token;
        if (token_is(token, "defined") && token + 1 < line.end) {
            bool is_bracketed = token + 3 < line.end && token_is(token + 1, "("), truth;
            if (!c_is_defined(preprocessor, token + 1 + is_bracketed, &truth))
                return false;
            settled.kind = TOKEN_INTEGER;
            settled.integer = truth;
            settled.suffix = "";
            token += is_bracketed ? 3 : 1;
        }
        if (!token_append(preprocessor->program, output, settled))
            return false;
    }
    return true;
}

bool c_evaluate_condition(Preprocessor *preprocessor, const Token *word, TokenRun line,
                          bool *truth) {
    Program *program = preprocessor->program;
    if (line.first == line.end)
        return program_fail(program, STATUS_BAD_INPUT, word->span,
                            tr(program->job, "#%s is not a complete directive"), word->text);
    if (word_in(word->key, "ifdef ifndef")) {
        if (!c_is_defined(preprocessor, line.first, truth))
            return false;
        *truth = *truth == token_is(word, "ifdef");
        return true;
    }
    TokenList settled = {0}, tokens = {0};
    uint32_t end = line.end[-1].span.end;
    Token last = {.kind = TOKEN_END, .span = {end, end}, .text = "", .key = ""};
    if (!settle_defined(preprocessor, line, &settled))
        return false;
    if (!c_expand(preprocessor, (TokenRun){settled.tokens, settled.tokens + settled.count},
                  &tokens))
        return false;
    if (!token_append(program, &tokens, last))
        return false;
    Condition condition = {.preprocessor = preprocessor};
    parser_start(&condition.parser, program, &tokens);
    *truth = choice(&condition).bits != 0;
    if (parser_peek(&condition.parser)->kind != TOKEN_END)
        refuse(&condition, parser_peek(&condition.parser));
    return !job_failed(program->job);
}
