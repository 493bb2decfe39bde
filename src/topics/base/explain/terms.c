#include "topics/base/explain/terms.h"

#include "topics/base/explain/convert.h"
#include "topics/base/explain/digits.h"
#include "topics/base/explain/words.h"

typedef struct {
    Blackboard *board;
    Reduction form;
    Text text;
} Writer;

static void write_term(Writer *writer, const BaseTerm *term, BaseBinding around);

static void write_value(Writer *writer, const BaseTerm *term, BaseBinding around) {
    mpq_srcptr value = evaluate(&writer->board->outcome->evaluator, term);
    const char *phrase = value ? board_value(writer->board, value) : "?";
    bool is_bracketed =
        (*phrase == '-' && around >= BINDS_SUM) || (strchr(phrase, '/') && around >= BINDS_PRODUCT);
    text_format(&writer->text, is_bracketed ? "(%s)" : "%s", phrase);
}

static const char *show_unknown_base(Blackboard *board, const Literal *literal) {
    return working_phrase(board->working, literal->base_offset ? "%c%+d" : "%c",
                          literal->unknown_base, literal->base_offset);
}

static void write_polynomial(Writer *writer, const Literal *literal, BaseBinding around) {
    const Numeral *numeral = &literal->numeral;
    Text *text = &writer->text;
    size_t count = numeral_length(numeral);
    bool is_bracketed = count > 1 && around > BINDS_RELATION + 1;
    const char *base = working_phrase(writer->board->working, "%u", numeral->base);
    if (literal->unknown_base)
        base = working_phrase(writer->board->working, literal->base_offset ? "(%s)" : "%s",
                              show_unknown_base(writer->board, literal));
    text_add(text, is_bracketed ? "(" : "");
    for (size_t i = 0; i < count; i++) {
        Digit digit = numeral->digits[i];
        int64_t place = (int64_t)numeral->whole - 1 - (int64_t)i;
        text_add(text, i > 0 ? "+" : "");
        text_format(text, digit >= UNKNOWN_DIGIT ? "%c" : "%u", digit % UNKNOWN_DIGIT);
        if (place != 0)
            text_format(text, "·%s%s", base,
                        place == 1 ? "" : working_superscript(writer->board->working, place));
    }
    text_add(text, is_bracketed ? ")" : "");
}

static void write_number(Writer *writer, const BaseTerm *term, BaseBinding around) {
    Blackboard *board = writer->board;
    const Literal *literal = &term->literal;
    Numeral numeral = literal->numeral;
    if (writer->form == AS_EXPANDED && term->varies && numeral.period == 0) {
        write_polynomial(writer, literal, around);
    } else if (writer->form > AS_CHOSEN || (writer->form == AS_EXPANDED && !term->varies)) {
        write_value(writer, term, around);
    } else if (writer->form == AS_CHOSEN && term->varies) {
        if (substitute_digits(&board->outcome->evaluator, term, &numeral))
            text_add(&writer->text, show_numeral(board, &numeral));
    } else if (literal->unknown_base) {
        text_add(&writer->text, show_digits(board, &numeral));
        phrase_add_subscript(&writer->text, show_unknown_base(board, literal));
    } else if (literal->exponent) {
        text_format(&writer->text, around > BINDS_SUM ? "(%s·%s)" : "%s·%s",
                    show_digits(board, &numeral), show_power(board, 10, literal->exponent));
    } else if (numeral.base == 10 && !literal->marked) {
        text_add(&writer->text, show_digits(board, &numeral));
    } else {
        text_add(&writer->text, show_numeral(board, &numeral));
    }
}

static void write_power(Writer *writer, const BaseTerm *term) {
    Writer raised = {writer->board, writer->form, {.job = writer->text.job}};
    const BaseTerm *base = term->operands[0];
    bool has_script = base->kind == TERM_NUMBER && writer->form <= AS_CHOSEN &&
                      (base->literal.marked || base->literal.numeral.base != 10);
    text_add(&writer->text, has_script ? "(" : "");
    write_term(writer, base, BINDS_OPERAND);
    text_add(&writer->text, has_script ? ")" : "");
    write_term(&raised, term->operands[1], 0);
    const char *exponent = text_string(&raised.text);
    if (strspn(exponent, "0123456789-+") == raised.text.length || raised.text.length == 1)
        phrase_add_superscript(&writer->text, exponent);
    else
        text_format(&writer->text, "^(%s)", exponent);
    text_free(&raised.text);
}

static void write_call(Writer *writer, const BaseTerm *term) {
    const char *separator = writer->text.job->locale == LOCALE_RUSSIAN ? "; " : ", ";
    bool is_abs = term->kind == TERM_ABS;
    text_format(&writer->text, is_abs ? "|" : "%s(", TERM_FORMS[term->kind].symbol);
    for (size_t i = 0; i < term->count; i++) {
        text_add(&writer->text, i > 0 ? separator : "");
        write_term(writer, term->operands[i], 0);
    }
    text_add(&writer->text, is_abs ? "|" : ")");
}

static bool is_told_in_words(const BaseTerm *term) {
    return term->kind >= TERM_BASE_OF;
}

static void write_operation(Writer *writer, const BaseTerm *term) {
    const TermForm *form = &TERM_FORMS[term->kind];
    if (term->kind == TERM_NEGATE) {
        text_add(&writer->text, "-");
        write_term(writer, term->operands[0], BINDS_POWER);
    } else if (term->kind == TERM_POWER) {
        write_power(writer, term);
    } else if (is_told_in_words(term)) {
        text_add(&writer->text, say_function(writer->board, term, writer->form));
    } else if (term->kind >= TERM_AMONG && term->kind <= TERM_NOT) {
        text_add(&writer->text, say_condition(writer->board, term));
    } else if (form->binding == BINDS_OPERAND) {
        write_call(writer, term);
    } else {
        const BaseTerm *link = term->chained ? term->operands[1] : term;
        write_term(writer, term->operands[0], form->binding);
        text_add(&writer->text, link->kind == TERM_AND || link->kind == TERM_OR
                                    ? tr(writer->text.job, form->symbol)
                                    : TERM_FORMS[link->kind].symbol);
        write_term(writer, link->operands[1], TERM_FORMS[link->kind].binding + 1);
    }
}

static bool gives_way(const BaseTerm *term, Reduction form) {
    if (term_is_condition(term))
        return false;
    if (is_told_in_words(term))
        return form >= AS_DECIMAL;
    if (form == AS_POWERS)
        return term->kind == TERM_POWER;
    return form == AS_OPERANDS ||
           (form == AS_PRODUCTS && TERM_FORMS[term->kind].binding >= BINDS_PRODUCT);
}

static void write_term(Writer *writer, const BaseTerm *term, BaseBinding around) {
    if (term->kind == TERM_NUMBER) {
        write_number(writer, term, around);
    } else if (term->kind == TERM_UNKNOWN && writer->form < AS_CHOSEN) {
        text_add_bytes(&writer->text, &term->letter, 1);
    } else if (term->kind == TERM_UNKNOWN || gives_way(term, writer->form)) {
        write_value(writer, term, around);
    } else {
        bool is_bracketed = TERM_FORMS[term->kind].binding < around ||
                            (is_told_in_words(term) && around > BINDS_RELATION + 1) ||
                            (term->kind == TERM_NEGATE && around > BINDS_SUM);
        text_add(&writer->text, is_bracketed ? "(" : "");
        write_operation(writer, term);
        text_add(&writer->text, is_bracketed ? ")" : "");
    }
}

const char *show_term(Blackboard *board, const BaseTerm *term, Reduction form) {
    Writer writer = {board, form, {.job = board->job}};
    if (term->count > 0 && !(is_told_in_words(term) && form >= AS_DECIMAL))
        write_operation(&writer, term);
    else
        write_term(&writer, term, 0);
    return board_keep(board, &writer.text);
}

void stage_reduction(Blackboard *board, const BaseTerm *term, Reduction first) {
    Link link = term_is_condition(term) ? LINK_IMPLIES : LINK_EQUALS;
    const char *last = NULL;
    for (Reduction form = first; form <= AS_OPERANDS + 1; form++) {
        mpq_srcptr value = form > AS_OPERANDS && link == LINK_EQUALS
                               ? evaluate(&board->outcome->evaluator, term)
                               : NULL;
        if (form == AS_EXPANDED || (form > AS_OPERANDS && !value))
            continue;
        const char *phrase = value ? board_value(board, value) : show_term(board, term, form);
        if (!last || strcmp(phrase, last) != 0)
            working_stage(board->working, last ? link : LINK_NONE, "%s", phrase);
        last = phrase;
    }
}

static void explain_number(Blackboard *board, const BaseTerm *term, bool *has_begun) {
    enum { LONGEST_EXPANDED = 16 };
    const Numeral *numeral = &term->literal.numeral;
    if (term_reads_digits(term) && !term->varies) {
        working_say(board->working, tr(board->job, "First, what is %s?"),
                    show_term(board, term, AS_WRITTEN));
        explain_digits(board, term);
        *has_begun = false;
        return;
    }
    for (size_t i = 0; i < term->count && !term->chained; i++)
        explain_number(board, term->operands[i], has_begun);
    if (term->chained) { // its links share their middle
        explain_number(board, term->operands[0], has_begun);
        explain_number(board, term->operands[1]->operands[1], has_begun);
    }
    if (term->kind != TERM_NUMBER || term->varies || (numeral->base == 10 && numeral->period == 0))
        return;
    mpq_srcptr value = evaluate(&board->outcome->evaluator, term);
    if (!*has_begun)
        working_say(board->working, "%s", tr(board->job, "Convert the numbers to decimal:"));
    *has_begun = true;
    working_stage(board->working, LINK_NONE, "%s", show_numeral(board, numeral));
    if (numeral->period == 0 && numeral_length(numeral) > 1 &&
        numeral_length(numeral) <= LONGEST_EXPANDED)
        stage_expansion(board, numeral, LINK_EQUALS);
    working_stage(board->working, LINK_EQUALS, "%s", value ? board_value(board, value) : "?");
    working_chain(board->working);
}

void explain_numbers(Blackboard *board, const BaseTerm *term) {
    explain_number(board, term, &(bool){false});
}
