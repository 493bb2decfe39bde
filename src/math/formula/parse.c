// Precedence climbing. Every operator but the power groups from the left, → included, as at school.
#include "math/formula/parse.h"

#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "math/formula/parser.h"

bool notation_add_variable(FormulaNotation *notation, const char *name) {
    return LIST_PUSH(notation->arena->job, &notation->variables, name);
}

bool notation_add_function(FormulaNotation *notation, const char *name) {
    return LIST_PUSH(notation->arena->job, &notation->functions, name);
}

static Formula *unary(FormulaParser *parser, uint32_t start, FormulaKind kind,
                      const Formula *operand) {
    return formula_node(parser, start, kind, &operand, 1);
}

static Formula *binary(FormulaParser *parser, FormulaKind kind, const Formula *left,
                       const Formula *right) {
    return formula_node(parser, left->span.start, kind, (const Formula *[]){left, right}, 2);
}

static Formula *fail_as_ambiguous(FormulaParser *parser, Span span) {
    return formula_fail(
        parser, span,
        tr(parser->job, "Python and school notation group this differently, so it needs brackets"));
}

// As in Python, `not a <= b` denies the whole comparison.
static Formula *python_denial(FormulaParser *parser, uint32_t start) {
    const Formula *operand = formula_read(parser, PRIORITY_NOT);
    if (operand && operand->kind > FORMULA_OR && !operand->bracketed) {
        // `not a <= not b` is no Python, so the first `not` may be meant for a alone.
        const Formula *right = operand->operands[1];
        if (right->kind == FORMULA_NOT && !right->bracketed)
            return fail_as_ambiguous(parser, operand->span);
    }
    return unary(parser, start, FORMULA_NOT, operand);
}

// prefixed = ("¬" | "−" | "not") formula | operand
// ¬x < 5 denies a comparison of numbers, but ¬a <= b only the first of two truths.
static Formula *prefixed(FormulaParser *parser) {
    FormulaSymbol sign = parser->symbol;
    bool is_minus = symbol_is_operator(sign, FORMULA_SUBTRACT);
    bool is_boolean = parser->role == FORMULA_AS_BOOLEAN;
    if (symbol_is_operator(sign, FORMULA_NOT) || (is_minus && is_boolean)) {
        formula_advance(parser);
        if (sign.first == 'n')
            return python_denial(parser, sign.span.start);
        const Formula *operand =
            formula_read(parser, is_boolean ? PRIORITY_SIGN : PRIORITY_RELATION);
        return unary(parser, sign.span.start, FORMULA_NOT, operand);
    }
    if (is_minus) {
        formula_advance(parser);
        return unary(parser, sign.span.start, FORMULA_NEGATE, formula_read(parser, PRIORITY_SIGN));
    }
    return formula_read_operand(parser);
}

// What follows an operand and continues the formula.
typedef struct {
    FormulaKind kind;
    Priority priority;
    bool is_unwritten; // a product such as 2x or AB
    bool is_reversed;  // Python's a >= b between truths
} Joint;

static Joint joint_of(FormulaKind kind) {
    return (Joint){kind, formula_priority(kind)};
}

// Between truths the signs of arithmetic are connectives.
static Joint logical_joint(const FormulaParser *parser) {
    FormulaSymbol sign = parser->symbol;
    bool is_python = sign.first < 0x80 && sign.span.end - sign.span.start == 2;
    Priority equality = is_python ? PRIORITY_TRUTH_COMPARISON : PRIORITY_EQUATION;
    switch (sign.operation) {
    case FORMULA_ADD: return joint_of(FORMULA_OR);
    case FORMULA_MULTIPLY:
    case FORMULA_POWER:
    case FORMULA_BIT_AND: return joint_of(FORMULA_AND);
    case FORMULA_EQUAL: return (Joint){FORMULA_EQUIVALENT, equality};
    case FORMULA_UNEQUAL: return (Joint){FORMULA_XOR, equality};
    case FORMULA_AT_MOST: return (Joint){FORMULA_IMPLIES, PRIORITY_TRUTH_COMPARISON};
    case FORMULA_AT_LEAST:
        return (Joint){FORMULA_IMPLIES, PRIORITY_TRUTH_COMPARISON, .is_reversed = true};
    default: return joint_of(sign.operation);
    }
}

static bool starts_operand(FormulaSymbol symbol) {
    return symbol.kind == SYMBOL_NAME || symbol.first == '(' ||
           symbol_is_operator(symbol, FORMULA_NOT);
}

// An operand right after another: a product, or v typed for ∨.
static bool find_unwritten_joint(const FormulaParser *parser, const Formula *left, bool is_logical,
                                 Joint *joint) {
    FormulaSymbol next = parser->symbol;
    bool is_vee = next.kind == SYMBOL_NAME && symbol_names_alike(next.text, "v");
    if (is_logical && is_vee && starts_operand(formula_lookahead(parser))) {
        *joint = joint_of(FORMULA_OR);
        return true;
    }
    *joint = joint_of(is_logical ? FORMULA_AND : FORMULA_MULTIPLY);
    joint->is_unwritten = true;
    bool touches = next.span.start == parser->consumed;
    if (parser->role == FORMULA_AS_BOOLEAN)
        return starts_operand(next) && touches;
    if (is_logical || !(next.kind == SYMBOL_NAME || next.first == '('))
        return false;
    bool is_latin_factor = next.kind == SYMBOL_NAME && next.first < 0x80 && !parser->in_prose;
    return touches || (left->kind == FORMULA_NUMBER && is_latin_factor);
}

static bool find_joint(const FormulaParser *parser, const Formula *left, Joint *joint) {
    FormulaSymbol next = parser->symbol;
    bool is_logical = parser->role == FORMULA_AS_BOOLEAN || formula_is_truth(left);
    if (parser->in_bars && next.first == '|')
        return false;
    if (is_logical && next.first == '~') {
        *joint = joint_of(FORMULA_EQUIVALENT);
        return true;
    }
    if (next.kind != SYMBOL_OPERATOR || next.operation == FORMULA_NOT)
        return find_unwritten_joint(parser, left, is_logical, joint);
    *joint = is_logical ? logical_joint(parser) : joint_of(next.operation);
    return true;
}

static Formula *join(FormulaParser *parser, const Formula *left, Joint joint) {
    if (!joint.is_unwritten)
        formula_advance(parser);
    const Formula *right = formula_read(
        parser, joint.kind == FORMULA_POWER ? PRIORITY_SIGN : (Priority)(joint.priority + 1));
    // Python reads a <= b <= c as a <= b and b <= c, and school as (a → b) → c.
    if (right && joint.priority == PRIORITY_TRUTH_COMPARISON &&
        parser->symbol.kind == SYMBOL_OPERATOR && logical_joint(parser).priority == joint.priority)
        return fail_as_ambiguous(parser, (Span){left->span.start, parser->symbol.span.end});
    if (right && joint.is_reversed)
        return formula_node(parser, left->span.start, joint.kind, (const Formula *[]){right, left},
                            2);
    return binary(parser, joint.kind, left, right);
}

static int direction_of(FormulaKind comparison) {
    if (comparison == FORMULA_LESS || comparison == FORMULA_AT_MOST)
        return 1;
    if (comparison == FORMULA_GREATER || comparison == FORMULA_AT_LEAST)
        return -1;
    return 0;
}

// chain = comparison ("<" | "≤" | ">" | "≥") formula
static Formula *chained(FormulaParser *parser, Formula *first) {
    FormulaSymbol sign = parser->symbol;
    if (!first || !formula_is_comparison(first) || sign.kind != SYMBOL_OPERATOR)
        return first;
    const Formula *middle = first->operands[1];
    // In x > 3 & x < 5 the & is surely not the bitwise one.
    if (middle->kind == FORMULA_BIT_AND && !middle->bracketed && symbol_is_predicate(sign))
        return formula_fail(parser, middle->span,
                            tr(parser->job, "comparisons that & joins need brackets"));
    if (direction_of(sign.operation) == 0)
        return first;
    if (direction_of(sign.operation) != direction_of(first->kind))
        return formula_fail_at_symbol(parser);
    Formula *chain =
        binary(parser, FORMULA_AND, first, join(parser, middle, joint_of(sign.operation)));
    if (chain)
        chain->is_chain = true;
    return chain;
}

static Formula *denied(FormulaParser *parser, const Formula *relation) {
    if (relation && formula_is_comparison(relation))
        return binary(parser, formula_opposite(relation->kind), relation->operands[0],
                      relation->operands[1]);
    return relation ? unary(parser, relation->span.start, FORMULA_NOT, relation) : NULL;
}

static bool starts_relation(const FormulaParser *parser) {
    FormulaSymbol next = parser->symbol;
    if (symbol_is_operator(next, FORMULA_NOT) && unicode_is_letter(next.first))
        next = formula_lookahead(parser);
    return symbol_is_predicate(next) || next.kind == SYMBOL_COPULA || next.kind == SYMBOL_NOT_IN;
}

// relation = number ("не" | "является")* (property | "∈" set | comparison number)
static Formula *relation(FormulaParser *parser, const Formula *left) {
    bool is_denied = false;
    while (parser->symbol.kind == SYMBOL_COPULA ||
           symbol_is_operator(parser->symbol, FORMULA_NOT)) {
        is_denied ^= parser->symbol.kind != SYMBOL_COPULA;
        formula_advance(parser);
    }
    FormulaSymbol symbol = parser->symbol;
    Formula *formula;
    if (symbol.kind == SYMBOL_NOT_IN || symbol_is_operator(symbol, FORMULA_MEMBER)) {
        is_denied ^= symbol.kind == SYMBOL_NOT_IN;
        formula_advance(parser);
        formula = formula_read_set(parser, left);
    } else if (!symbol_is_predicate(symbol)) {
        return formula_fail_at_symbol(parser);
    } else if (symbol.kind == SYMBOL_OPERATOR) {
        formula = chained(parser, join(parser, left, joint_of(symbol.operation)));
    } else {
        formula_advance(parser);
        if (parser->symbol.kind == SYMBOL_SUBJECT) // «x — простое число»
            formula_advance(parser);
        uint32_t start = left->span.start;
        if (symbol.kind == SYMBOL_PROPERTY) {
            formula = unary(parser, start, symbol.operation, left);
        } else {
            const Formula *sides[] = {unary(parser, start, FORMULA_DIGIT_COUNT, left),
                                      formula_number(parser->arena, symbol.value)};
            formula = formula_node(parser, start, FORMULA_EQUAL, sides, 2);
        }
    }
    return is_denied ? denied(parser, formula) : formula;
}

// In «x — чётное» the dash is no minus.
static bool is_copula_dash(const FormulaParser *parser) {
    if (!symbol_is_operator(parser->symbol, FORMULA_SUBTRACT))
        return false;
    SymbolKind next = formula_lookahead(parser).kind;
    return next == SYMBOL_PROPERTY || next == SYMBOL_LENGTH;
}

// Takes one more operation into the formula; gives `left` itself if none binds tightly enough.
static Formula *continued(FormulaParser *parser, Formula *left, Priority lowest) {
    uint32_t start = left->span.start;
    bool is_number = parser->role != FORMULA_AS_BOOLEAN && !formula_is_truth(left);
    if (parser->symbol.kind == SYMBOL_OVERLINE && !is_number) {
        formula_advance(parser);
        return unary(parser, start, FORMULA_NOT, left);
    }
    if (is_number && parser->symbol.kind == SYMBOL_EXPONENT)
        return binary(parser, FORMULA_POWER, left, formula_read_exponent(parser));
    if (is_number && parser->symbol.first == '!' && parser->symbol.operation == FORMULA_NOT) {
        formula_advance(parser);
        return unary(parser, start, FORMULA_FACTORIAL, left);
    }
    if (is_number && is_copula_dash(parser))
        parser->symbol.kind = SYMBOL_COPULA;
    if (is_number && starts_relation(parser))
        return lowest <= PRIORITY_RELATION ? relation(parser, left) : left;
    Joint joint;
    if (find_joint(parser, left, &joint) && joint.priority >= lowest)
        return join(parser, left, joint);
    return left;
}

static bool fits_role(const FormulaParser *parser, const Formula *formula) {
    if (parser->role == FORMULA_AS_NUMBER)
        return !formula_is_truth(formula);
    return parser->role == FORMULA_AS_EITHER || formula_may_be_truth(parser, formula);
}

// What seemed to continue the formula is prose: «x > 3 и найдите».
static void end_before_prose(FormulaParser *parser, const FormulaParser *before) {
    *parser = *before;
    parser->reader.end = parser->consumed;
    parser->symbol = symbol_at(&parser->reader, parser->consumed);
    if (parser->job->failure.status == STATUS_BAD_INPUT)
        job_recover(parser->job);
}

Formula *formula_read(FormulaParser *parser, Priority lowest) {
    parser->nesting++;
    if (parser->nesting > LIMIT_NESTING)
        return formula_fail_too_deep(parser);
    Formula *formula = prefixed(parser), *shorter = NULL;
    while (formula && formula != shorter) {
        if (parser->nesting == 1 && fits_role(parser, formula))
            parser->complete = parser->consumed;
        shorter = formula;
        FormulaParser before = *parser;
        formula = continued(parser, formula, lowest);
        if (!formula && parser->in_prose && before.brackets == 0) {
            end_before_prose(parser, &before);
            formula = shorter;
        }
    }
    parser->nesting--;
    return formula;
}

static FormulaParser parser_on(FormulaNotation *notation, const Source *source, Span span,
                               FormulaRole role) {
    bool letters = notation->letters || role == FORMULA_AS_BOOLEAN;
    FormulaParser parser = {.job = notation->arena->job,
                            .arena = notation->arena,
                            .notation = notation,
                            .source = source,
                            .role = role,
                            .reader = {notation, source->text, span.end, letters},
                            .symbol.span = {span.start, span.start},
                            .complete = span.start};
    formula_advance(&parser);
    return parser;
}

const Formula *formula_parse(FormulaNotation *notation, const Source *source, Span span,
                             FormulaRole role) {
    FormulaParser parser = parser_on(notation, source, span, role);
    const Formula *formula = formula_read(&parser, PRIORITY_EQUATION);
    if (!formula || job_failed(parser.job))
        return NULL;
    if (parser.symbol.kind != SYMBOL_END)
        return formula_fail_at_symbol(&parser);
    if (role != FORMULA_AS_EITHER &&
        !formula_check_type(&parser, formula, role != FORMULA_AS_NUMBER))
        return NULL;
    return formula;
}

const Formula *formula_parse_text(FormulaNotation *notation, const char *text, FormulaRole role) {
    Source source = source_from_string(NULL, text);
    return formula_parse(notation, &source, (Span){0, (uint32_t)source.length}, role);
}

const Formula *formula_parse_of_x(Arena *arena, const char *text, FormulaRole role) {
    FormulaNotation notation = {.arena = arena, .closed = true};
    if (!notation_add_variable(&notation, "x"))
        return NULL;
    return formula_parse_text(&notation, text, role);
}

uint32_t formula_extent_in(const FormulaNotation *notation, const Source *source, Span span,
                           FormulaRole role) {
    // A job of its own takes the failure at the prose, and all that the attempt allocates.
    Job trial = {0};
    Arena arena = {.job = &trial};
    FormulaNotation own = *notation;
    own.arena = &arena;
    FormulaParser parser = parser_on(&own, source, span, role);
    parser.in_prose = true;
    formula_read(&parser, PRIORITY_EQUATION);
    if (trial.failure.status == STATUS_SYSTEM)
        fail_with(notation->arena->job, &trial.failure);
    job_finish(&trial);
    return parser.complete;
}

uint32_t formula_extent(Job *job, const Source *source, Span span, FormulaRole role) {
    return formula_extent_in(&(FormulaNotation){&(Arena){.job = job}}, source, span, role);
}
