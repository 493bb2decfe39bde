// The parser's steps: taking symbols, failing, and making nodes whose types agree.
#include "math/formula/parser.h"

#include "core/limits.h"

FormulaSymbol formula_lookahead(const FormulaParser *parser) {
    return symbol_at(&parser->reader, parser->symbol.span.end);
}

void formula_advance(FormulaParser *parser) {
    parser->consumed = parser->symbol.span.end;
    parser->symbol = formula_lookahead(parser);
}

bool formula_take(FormulaParser *parser, char sign) {
    if (parser->symbol.first != (uint32_t)sign)
        return false;
    parser->symbol.span.end = parser->symbol.span.start + 1; // || may be two bars
    formula_advance(parser);
    return true;
}

Formula *formula_fail(FormulaParser *parser, Span span, const char *cause) {
    fail_at(parser->job, STATUS_BAD_INPUT, parser->source, span, "%s", cause);
    return NULL;
}

Formula *formula_fail_at_symbol(FormulaParser *parser) {
    Job *job = parser->job;
    Span span = parser->symbol.span;
    if (parser->symbol.kind == SYMBOL_END)
        formula_fail(parser, span, tr(job, "the formula ends too soon"));
    else if (parser->symbol.first == ')' && parser->brackets == 0)
        formula_fail(parser, span, tr(job, "this bracket was never opened"));
    else
        fail_at(job, STATUS_BAD_INPUT, parser->source, span,
                tr(job, "a formula cannot have “%.*s” here"), (int)(span.end - span.start),
                parser->source->text + span.start);
    if (parser->role == FORMULA_AS_BOOLEAN)
        advise(job, "%s", tr(job, "Write it like ¬A ∧ (B → C), or like not A and (B -> C)."));
    else if (parser->role == FORMULA_AS_NUMBER)
        advise(job, "%s", tr(job, "Write it like 2*n + n^2 div 3."));
    else
        advise(job, "%s", tr(job, "Write it like NOT (x < 8) AND (x is divisible by 3)."));
    return NULL;
}

Formula *formula_fail_too_deep(FormulaParser *parser) {
    fail_at(parser->job, STATUS_LIMIT, parser->source, parser->symbol.span,
            tr(parser->job, "the formula is deeper than the limit of %d operations"),
            LIMIT_NESTING);
    return NULL;
}

bool formula_may_be_truth(const FormulaParser *parser, const Formula *formula) {
    if (formula->kind == FORMULA_NUMBER)
        return !formula->digits && formula->value <= 1;
    if (parser->role == FORMULA_AS_BOOLEAN)
        return formula->kind == FORMULA_VARIABLE || formula_is_connective(formula);
    const char *const *wordings = parser->notation->wordings;
    if (formula->kind == FORMULA_VARIABLE)
        return wordings && wordings[formula->index];
    return formula->kind == FORMULA_CALL || formula_is_truth(formula);
}

bool formula_check_type(FormulaParser *parser, const Formula *formula, bool wants_truth) {
    if (wants_truth && !formula_may_be_truth(parser, formula))
        return formula_fail(
            parser, formula->span,
            tr(parser->job, "this is a number, but something true or false is needed here"));
    if (!wants_truth && formula_is_truth(formula))
        return formula_fail(parser, formula->span,
                            tr(parser->job, "this is a condition, but a number is needed here"));
    return true;
}

Formula *formula_node(FormulaParser *parser, uint32_t start, FormulaKind kind,
                      const Formula *const *operands, size_t count) {
    Formula *formula = formula_of(parser->arena, kind, operands, count);
    if (!formula)
        return NULL;
    formula->span = (Span){start, parser->consumed};
    bool takes_any = kind == FORMULA_CALL && parser->notation->filters;
    for (size_t i = 0; i < count && !takes_any; i++)
        if (!formula_check_type(parser, operands[i], formula_is_connective(formula)))
            return NULL;
    return formula->depth > LIMIT_NESTING ? formula_fail_too_deep(parser) : formula;
}
