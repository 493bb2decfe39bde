#include <stdlib.h>
#include <string.h>

#include "core/unicode.h"
#include "math/formula/evaluate.h"
#include "math/formula/parser.h"

typedef LIST(const Formula *) Operands;

static bool is_next(const FormulaParser *parser, char sign) {
    return parser->symbol.first == (uint32_t)sign;
}

static Formula *spanning(const FormulaParser *parser, Formula *formula, uint32_t start) {
    if (formula)
        formula->span = (Span){start, parser->consumed};
    return formula;
}

// An exact match comes first. If there is none at all, `index` is where the name would be added.
static bool find_name(const FormulaNames *names, const char *name, size_t *index) {
    size_t at = 0;
    while (at < names->count && strcmp(names->items[at], name) != 0)
        at++;
    if (at == names->count) {
        at = 0;
        while (at < names->count && !symbol_names_alike(names->items[at], name))
            at++;
    }
    *index = at;
    return at < names->count;
}

// Makes `formula` stand for the name, which is added to `names` if that is allowed.
static Formula *named(FormulaParser *parser, Formula *formula, FormulaNames *names,
                      FormulaSymbol name) {
    if (!formula)
        return NULL;
    if (!find_name(names, name.text, &formula->index)) {
        if (parser->notation->closed) {
            fail_at(parser->job, STATUS_BAD_INPUT, parser->source, name.span,
                    tr(parser->job, "the name %s means nothing in this formula"), name.text);
            return NULL;
        }
        if (!LIST_PUSH(parser->job, names, name.text))
            return NULL;
    }
    formula->name = names->items[formula->index];
    return formula;
}

static Formula *variable(FormulaParser *parser, FormulaSymbol name) {
    Formula *formula = formula_variable(parser->arena, NULL, 0);
    return named(parser, spanning(parser, formula, name.span.start), &parser->notation->variables,
                 name);
}

// The variable that is meant where none is named.
static Formula *subject(FormulaParser *parser, uint32_t start) {
    const FormulaNames *variables = &parser->notation->variables;
    const char *name = variables->count ? variables->items[0] : "x";
    return variable(parser,
                    (FormulaSymbol){.text = name, .span = {start, parser->symbol.span.end}});
}

// Zeros in front are kept for «оканчивается на 05».
static bool is_plain_integer(const char *digits) {
    enum { SAFE_DIGITS = 18 };
    size_t length = strlen(digits);
    return length <= SAFE_DIGITS && !strchr(digits, '.') && (*digits != '0' || length == 1);
}

static Formula *number(FormulaParser *parser) {
    FormulaSymbol symbol = parser->symbol;
    Formula *formula = formula_number(parser->arena, symbol.value);
    if (!formula)
        return NULL;
    if (symbol.kind == SYMBOL_NUMBER && !is_plain_integer(symbol.text))
        formula->digits = symbol.text;
    else if (symbol.kind == SYMBOL_NUMBER)
        formula->value = strtoll(symbol.text, NULL, 10);
    formula_advance(parser);
    return spanning(parser, formula, symbol.span.start);
}

// brackets = opening formula (("," | ";") formula)* closing; several only if `is_list`.
// The closing bracket is left for the caller, as [1; 5) may end either way.
static bool read_inside(FormulaParser *parser, bool is_list, Operands *operands) {
    bool was_in_list = parser->reader.in_list, was_in_bars = parser->in_bars;
    parser->in_bars = is_next(parser, '|');
    if (is_list) {
        // With semicolons between the items, a comma is a decimal one: [2,5; 7].
        const char *inside = parser->reader.text + parser->symbol.span.end;
        parser->reader.in_list = inside[strcspn(inside, ";)]}")] != ';';
    }
    parser->brackets++;
    formula_take(parser, (char)parser->symbol.first);
    do {
        const Formula *operand = formula_read(parser, PRIORITY_EQUATION);
        if (!operand || !LIST_PUSH(parser->job, operands, operand))
            return false;
    } while (is_list && (formula_take(parser, ',') || formula_take(parser, ';')));
    parser->brackets--;
    parser->reader.in_list = was_in_list;
    parser->in_bars = was_in_bars;
    return true;
}

static bool read_brackets(FormulaParser *parser, char closing, bool is_list, Operands *operands) {
    Span opening = parser->symbol.span;
    if (!read_inside(parser, is_list, operands))
        return false;
    if (formula_take(parser, closing))
        return true;
    if (parser->symbol.kind == SYMBOL_END)
        return formula_fail(parser, opening, tr(parser->job, "this bracket is never closed"));
    return formula_fail_at_symbol(parser);
}

static Formula *group(FormulaParser *parser, char closing) {
    uint32_t start = parser->symbol.span.start;
    Operands inside = {0};
    if (!read_brackets(parser, closing, false, &inside))
        return NULL;
    const Formula *inner = inside.items[0];
    job_free(parser->job, inside.items);
    if (closing == '|')
        return formula_node(parser, start, FORMULA_ABS, &inner, 1);
    // In arithmetic, square brackets are the whole part.
    if (closing == ']' && parser->role != FORMULA_AS_BOOLEAN && !formula_is_truth(inner))
        return formula_node(parser, start, FORMULA_FLOOR, &inner, 1);
    Formula *formula = formula_with(parser->arena, inner, inner->operands);
    if (formula)
        formula->bracketed = true;
    return spanning(parser, formula, start);
}

static bool takes_arguments(FormulaKind kind, size_t count) {
    switch (kind) {
    case FORMULA_CALL: return count <= FORMULA_MOST_ARGUMENTS;
    case FORMULA_MIN:
    case FORMULA_MAX:
    case FORMULA_GCD:
    case FORMULA_LCM: return count >= 2;
    case FORMULA_DIVISIBLE:
    case FORMULA_QUOTIENT:
    case FORMULA_REMAINDER: return count == 2;
    case FORMULA_OCCURRENCES: return count == 2 || count == 3;
    default:
        return count == 1 ||
               (count == 2 && kind >= FORMULA_DIGIT_SUM && kind <= FORMULA_PALINDROME);
    }
}

// call = function "(" formula ("," formula)* ")"; the function has been taken.
static Formula *call(FormulaParser *parser, FormulaKind kind, Span function) {
    Operands arguments = {0};
    if (!read_brackets(parser, ')', true, &arguments))
        return NULL;
    if (!takes_arguments(kind, arguments.count))
        return formula_fail(parser, (Span){function.start, parser->consumed},
                            tr(parser->job, "this function has the wrong number of arguments"));
    Formula *formula = formula_node(parser, function.start, kind, arguments.items, arguments.count);
    job_free(parser->job, arguments.items);
    if (formula)
        formula->is_call = kind == FORMULA_DIVISIBLE;
    return formula;
}

static bool is_word(const FormulaParser *parser, const char *word) {
    return parser->symbol.kind == SYMBOL_NAME && symbol_names_alike(parser->symbol.text, word);
}

// Passes "of" or "the", which `letters` would cut into variables.
static void skip_english(FormulaParser *parser, const char *word) {
    const char *text = parser->reader.text + parser->symbol.span.start;
    size_t length = strlen(word);
    if (parser->symbol.span.start + length >= parser->reader.end)
        return;
    if (strncmp(text, word, length) == 0 && text[length] == ' ') {
        parser->symbol.span.end = parser->symbol.span.start + (uint32_t)length;
        formula_advance(parser);
    }
}

// subject = "число"? name?
static Formula *read_subject(FormulaParser *parser) {
    uint32_t start = parser->symbol.span.start;
    if (parser->symbol.kind == SYMBOL_SUBJECT)
        formula_advance(parser);
    if (parser->symbol.kind == SYMBOL_NAME || parser->symbol.kind == SYMBOL_NUMBER)
        return formula_read_operand(parser);
    return subject(parser, start);
}

// function = name arguments | words ("of" | "в")? subject
static Formula *function(FormulaParser *parser) {
    FormulaSymbol symbol = parser->symbol;
    formula_advance(parser);
    skip_english(parser, "of");
    if (is_next(parser, '('))
        return call(parser, symbol.operation, symbol.span);
    if (symbol.operation < FORMULA_DIVISOR_COUNT || !takes_arguments(symbol.operation, 1))
        return formula_fail(parser, symbol.span,
                            tr(parser->job, "this function needs its arguments in brackets"));
    if (is_word(parser, "в") && formula_lookahead(parser).kind == SYMBOL_SUBJECT)
        formula_advance(parser);
    const Formula *operand = read_subject(parser);
    return formula_node(parser, symbol.span.start, symbol.operation, &operand, 1);
}

static bool is_called(const FormulaParser *parser, FormulaSymbol name) {
    size_t index;
    if (!is_next(parser, '(') || parser->role == FORMULA_AS_BOOLEAN)
        return false;
    if (find_name(&parser->notation->functions, name.text, &index))
        return true;
    if (find_name(&parser->notation->variables, name.text, &index))
        return false; // n(n + 1)
    return !parser->notation->letters || unicode_is_cyrillic(name.first);
}

static Formula *name(FormulaParser *parser) {
    FormulaSymbol symbol = parser->symbol;
    const char *rest = symbol.text, *end = rest + strlen(rest);
    if (rest == end)
        return NULL; // memory ran out
    utf8_next(&rest, end);
    bool is_long = rest < end && unicode_is_letter(utf8_next(&rest, end));
    formula_advance(parser);
    if (is_called(parser, symbol))
        return named(parser, call(parser, FORMULA_CALL, symbol.span), &parser->notation->functions,
                     symbol);
    if (is_long && (parser->in_prose || parser->reader.letters)) {
        parser->symbol = symbol;
        return formula_fail_at_symbol(parser);
    }
    return variable(parser, symbol);
}

static Formula *worded(FormulaParser *parser) {
    FormulaSymbol symbol = parser->symbol;
    size_t index = (size_t)symbol.value;
    formula_advance(parser);
    const char *name = parser->notation->variables.items[index];
    return spanning(parser, formula_variable(parser->arena, name, index), symbol.span.start);
}

// A relation in words may lack its subject: «чётное И больше 10».
static Formula *relation_or_call(FormulaParser *parser) {
    FormulaSymbol symbol = parser->symbol;
    bool may_be_called = symbol.kind == SYMBOL_PROPERTY ||
                         symbol_is_operator(symbol, FORMULA_REMAINDER) ||
                         symbol_is_operator(symbol, FORMULA_QUOTIENT);
    if (may_be_called && formula_lookahead(parser).first == '(') {
        formula_advance(parser);
        return call(parser, symbol.operation, symbol.span);
    }
    bool is_worded = unicode_is_letter(symbol.first) && parser->role != FORMULA_AS_BOOLEAN;
    if (is_worded && symbol_is_predicate(symbol))
        return subject(parser, symbol.span.start);
    return formula_fail_at_symbol(parser);
}

Formula *formula_read_operand(FormulaParser *parser) {
    skip_english(parser, "the");
    switch (parser->symbol.kind) {
    case SYMBOL_NUMBER:
    case SYMBOL_TRUTH: return number(parser);
    case SYMBOL_NAME: return name(parser);
    case SYMBOL_WORDED: return worded(parser);
    case SYMBOL_SUBJECT: return read_subject(parser);
    case SYMBOL_FUNCTION: return function(parser);
    default: break;
    }
    if (is_next(parser, '('))
        return group(parser, ')');
    if (is_next(parser, '['))
        return group(parser, ']');
    if (is_next(parser, '|') && parser->role != FORMULA_AS_BOOLEAN)
        return group(parser, '|');
    return relation_or_call(parser);
}

// interval = ("[" | "(") formula ";" formula ("]" | ")"), which is read as a chain of comparisons.
static Formula *interval(FormulaParser *parser, const Formula *element) {
    FormulaKind above = is_next(parser, '[') ? FORMULA_AT_MOST : FORMULA_LESS;
    Operands ends = {0};
    if (!read_inside(parser, true, &ends))
        return NULL;
    FormulaKind below = is_next(parser, ']') ? FORMULA_AT_MOST : FORMULA_LESS;
    if (ends.count != 2 || !(formula_take(parser, ']') || formula_take(parser, ')')))
        return formula_fail_at_symbol(parser);
    uint32_t start = element->span.start;
    const Formula *terms[] = {ends.items[0], element, ends.items[1]};
    const Formula *halves[] = {formula_node(parser, start, above, terms, 2),
                               formula_node(parser, start, below, terms + 1, 2)};
    Formula *chain = formula_node(parser, start, FORMULA_AND, halves, 2);
    if (chain)
        chain->is_chain = true;
    return chain;
}

// set = name | "{" formula ("," formula)* "}" | interval
Formula *formula_read_set(FormulaParser *parser, const Formula *element) {
    FormulaSymbol symbol = parser->symbol;
    uint32_t start = element->span.start;
    if (is_next(parser, '[') || is_next(parser, '('))
        return interval(parser, element);
    if (symbol.kind == SYMBOL_NAME) {
        formula_advance(parser);
        return named(parser, formula_node(parser, start, FORMULA_MEMBER, &element, 1),
                     &parser->notation->functions, symbol);
    }
    if (!is_next(parser, '{'))
        return formula_fail_at_symbol(parser);
    Operands items = {0};
    if (!LIST_PUSH(parser->job, &items, element) || !read_brackets(parser, '}', true, &items))
        return NULL;
    return formula_node(parser, start, FORMULA_AMONG, items.items, items.count);
}

// Raised characters are a formula of their own: 2ⁿ⁺¹.
Formula *formula_read_exponent(FormulaParser *parser) {
    FormulaSymbol raised = parser->symbol;
    formula_advance(parser);
    const Formula *exponent = formula_parse_text(parser->notation, raised.text, FORMULA_AS_NUMBER);
    if (exponent)
        return spanning(parser, formula_with(parser->arena, exponent, exponent->operands),
                        raised.span.start);
    diagnostic_locate(&parser->job->failure, parser->source, raised.span);
    return NULL;
}
