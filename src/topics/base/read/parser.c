#include "topics/base/read/parser.h"

#include <string.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/base/read/literal.h"

typedef struct {
    Cursor cursor;
    Forest *forest;
    Job *job;
    size_t depth;
    bool in_call;    // where a comma parts arguments
    bool semicolons; // the text parts its arguments with these, so a comma is still a point
    bool plain;      // see Literal.plain
} Parser;

// A spelling comes before those that it begins with.
static const struct {
    const char *text;
    TermKind kind;
} SIGNS[] = {
    {"**", TERM_POWER},
    {"^", TERM_POWER},
    {"*", TERM_MULTIPLY},
    {"\\cdot", TERM_MULTIPLY},
    {"\\times", TERM_MULTIPLY},
    {"x ", TERM_MULTIPLY},
    {"х ", TERM_MULTIPLY},
    {"//", TERM_DIV},
    {"div", TERM_DIV},
    {"/", TERM_DIVIDE},
    {":", TERM_DIVIDE},
    {"\\div", TERM_DIVIDE},
    {"mod", TERM_MOD},
    {"%", TERM_MOD},
    {"+", TERM_ADD},
    {"-", TERM_SUBTRACT},
    {"<<", TERM_SHIFT_LEFT},
    {"shl", TERM_SHIFT_LEFT},
    {">>", TERM_SHIFT_RIGHT},
    {"shr", TERM_SHIFT_RIGHT},
    {"sar", TERM_SHIFT_SIGNED},
    {"rol", TERM_ROTATE_LEFT},
    {"ror", TERM_ROTATE_RIGHT},
    {"&", TERM_BIT_AND},
    {"xor", TERM_BIT_XOR},
    {"|", TERM_BIT_OR},
    {"==", TERM_EQUAL},
    {"=", TERM_EQUAL},
    {"!=", TERM_UNEQUAL},
    {"<>", TERM_UNEQUAL},
    {"≠", TERM_UNEQUAL},
    {"\\ne", TERM_UNEQUAL},
    {"\\neq", TERM_UNEQUAL},
    {"<=", TERM_AT_MOST},
    {"≤", TERM_AT_MOST},
    {"\\le", TERM_AT_MOST},
    {"\\leq", TERM_AT_MOST},
    {">=", TERM_AT_LEAST},
    {"≥", TERM_AT_LEAST},
    {"\\ge", TERM_AT_LEAST},
    {"\\geq", TERM_AT_LEAST},
    {"<", TERM_LESS},
    {">", TERM_GREATER},
    {"in", TERM_AMONG},
    {"∈", TERM_AMONG},
    {"and", TERM_AND},
    {"и", TERM_AND},
    {"or", TERM_OR},
    {"или", TERM_OR},
};

static BaseTerm *parse_binary(Parser *parser, BaseBinding loosest);
static BaseTerm *parse_signed(Parser *parser);

static bool take(Parser *parser, const char *text) {
    cursor_skip_blanks(&parser->cursor);
    return cursor_take(&parser->cursor, text);
}

// Passes the next sign if it binds within the given bounds; TERM_KINDS if it does not.
static TermKind take_sign(Cursor *cursor, BaseBinding loosest, BaseBinding tightest) {
    Cursor ahead = *cursor;
    cursor_skip_blanks(&ahead);
    if (cursor_take(&ahead, "</sup>"))
        return TERM_KINDS;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (!cursor_take(&ahead, SIGNS[i].text))
            continue;
        BaseBinding binding = TERM_FORMS[SIGNS[i].kind].binding;
        if (binding < loosest || binding > tightest)
            break;
        *cursor = ahead;
        return SIGNS[i].kind;
    }
    return TERM_KINDS;
}

static BaseTerm *refuse(Parser *parser, const char *cause) {
    cursor_fail(&parser->cursor, cause);
    return NULL;
}

static BaseTerm *spanning(Parser *parser, BaseTerm *term, uint32_t start) {
    if (term) {
        term->source = parser->cursor.source;
        term->span = (Span){start, parser->cursor.at};
    }
    return term;
}

static BaseTerm *closed_by(Parser *parser, BaseTerm *term, const char *closing) {
    if (!term || take(parser, closing))
        return term;
    const char *cause = tr(parser->job, "'%s' is missing here");
    return refuse(parser, arena_format(&parser->forest->arena, cause, closing));
}

// test = "even" | "odd" | [relation] (number | digit)
static bool read_digit_test(Cursor *cursor, DigitTest *test) {
    cursor_skip_blanks(cursor);
    bool odd = cursor_take(cursor, "odd");
    if (odd || cursor_take(cursor, "even")) {
        *test = (DigitTest){TERM_EQUAL, odd, true};
        return true;
    }
    TermKind relation = take_sign(cursor, BINDS_RELATION, BINDS_RELATION);
    *test = (DigitTest){relation > TERM_AT_LEAST ? TERM_EQUAL : relation};
    cursor_skip_blanks(cursor);
    if (cursor_number(cursor, &test->digit))
        return true;
    if (!literal_read_digit(cursor, &test->digit))
        return false;
    test->digit &= ~SMALL_LETTER;
    return true;
}

static bool bad_digit_test(const Cursor *cursor) {
    cursor_fail(cursor, tr(cursor->job, "this does not say which digits to count"));
    return advise(cursor->job,
                  tr(cursor->job, "Give a digit (7, F, 48), a comparison (>9), even or odd."));
}

bool parse_digit_test(Job *job, const Source *source, DigitTest *test) {
    Cursor cursor = cursor_on(job, source, source_trimmed(source));
    if (!read_digit_test(&cursor, test) || cursor_peek(&cursor))
        return bad_digit_test(&cursor);
    return true;
}

typedef struct {
    LIST(BaseTerm *) terms;
    bool tight, loose; // some comma stands between digits; some has a blank after it
} Arguments;

static bool take_separator(Parser *parser, Arguments *arguments) {
    if (take(parser, ";"))
        return true;
    if (!take(parser, ","))
        return false;
    const BaseTerm *before = arguments->terms.items[arguments->terms.count - 1];
    if (cursor_peek(&parser->cursor) == ' ')
        arguments->loose = true;
    else if (!before->literal.marked)
        arguments->tight = true;
    return true;
}

static bool check_arguments(Parser *parser, const BaseTerm *call, const Arguments *arguments) {
    Job *job = parser->job;
    const TermForm *function = &TERM_FORMS[call->kind];
    bool has_sought = call->test.relation != TERM_NUMBER || call->literal.numeral.whole > 0;
    size_t count = call->count + has_sought;
    bool is_list = function->most == SIZE_MAX || call->kind == TERM_AMONG;
    if (is_list && arguments->tight && arguments->loose) {
        term_fail(job, call, STATUS_BAD_INPUT,
                  tr(job, "a comma here may part two numbers or start a fraction"));
        return advise(
            job, tr(job, "Write fractions with a point, or part the numbers with semicolons."));
    }
    if (call->kind == TERM_AMONG || (count >= function->least && count <= function->most))
        return true;
    term_fail(job, call, STATUS_BAD_INPUT,
              tr(job, "the function has the wrong number of arguments"));
    return advise(
        job, tr(job, "With N for a number and B for a base, the functions are: %s."),
        "abs(N), max(N, N…), min(N, N…), sort(N, N…), sortdown(N, N…), compare(N, N), length(N, B), digitsum(N, B), count(N, B, 7), distinct(N, B), first(N, B), last(N, B), maxdigit(N, B), mindigit(N, B), digitproduct(N, B), longestrun(N, B), mostoften(N, B), ending(N, B, 3), pairs(N, B, <), reverse(N, B), starts(N, B, 21), ends(N, B, 21), contains(N, B, 21), prime(N)");
}

// The digits that starts(), ends() and contains() look for.
static bool read_sought(Parser *parser, Numeral *sought) {
    LIST(Digit) digits = {0};
    cursor_skip_blanks(&parser->cursor);
    for (Digit digit; literal_read_digit(&parser->cursor, &digit);)
        if (!LIST_PUSH(parser->job, &digits, digit & ~SMALL_LETTER))
            return false;
    *sought = (Numeral){.digits = digits.items, .whole = digits.count};
    return digits.count > 0;
}

// A third argument that is no expression: it says which digits are meant. False if `kind` has none.
static bool take_digits_meant(Parser *parser, TermKind kind, DigitTest *test, Numeral *sought) {
    bool is_sound;
    if (kind == TERM_COUNT || kind == TERM_DIGIT_SUM) {
        is_sound = read_digit_test(&parser->cursor, test);
    } else if (kind == TERM_PAIRS) {
        test->relation = take_sign(&parser->cursor, BINDS_RELATION, BINDS_RELATION);
        is_sound = test->relation <= TERM_AT_LEAST;
    } else if (kind >= TERM_STARTS && kind <= TERM_CONTAINS) {
        is_sound = read_sought(parser, sought);
    } else {
        return false;
    }
    if (!is_sound)
        bad_digit_test(&parser->cursor);
    return true;
}

// call = name "(" expression {("," | ";") expression} ")"
// `first` is the x of "x in (…)", and otherwise NULL.
static BaseTerm *parse_call(Parser *parser, TermKind kind, BaseTerm *first, uint32_t start) {
    Parser outer = *parser;
    Arguments arguments = {0};
    DigitTest test = {0};
    Numeral sought = {0};
    if (first && !LIST_PUSH(parser->job, &arguments.terms, first))
        return NULL;
    parser->in_call = true;
    do {
        if (arguments.terms.count == 2 && take_digits_meant(parser, kind, &test, &sought))
            break;
        parser->plain = outer.plain || (kind_has_base(kind) && arguments.terms.count > 0);
        BaseTerm *argument = parse_binary(parser, kind == TERM_NOT ? BINDS_OR : BINDS_BIT_OR);
        if (!argument || !LIST_PUSH(parser->job, &arguments.terms, argument))
            return NULL;
    } while (take_separator(parser, &arguments));
    parser->in_call = outer.in_call;
    parser->plain = outer.plain;
    BaseTerm *call = term_new(parser->forest, kind, arguments.terms.items, arguments.terms.count);
    if (!spanning(parser, closed_by(parser, call, ")"), start))
        return NULL;
    call->test = test;
    call->literal.numeral = sought;
    return check_arguments(parser, call, &arguments) ? call : NULL;
}

// operand = call | literal | "(" expression ")" | "{" expression "}"
static BaseTerm *parse_operand(Parser *parser) {
    Cursor *cursor = &parser->cursor;
    cursor_skip_blanks(cursor);
    uint32_t start = cursor->at;
    for (TermKind kind = TERM_PRIME; kind < TERM_KINDS; kind++) {
        Cursor ahead = *cursor;
        if (TERM_FORMS[kind].most > 0 && cursor_take(&ahead, TERM_FORMS[kind].symbol) &&
            (cursor_take(&ahead, "(") || cursor_take(&ahead, " ("))) {
            *cursor = ahead;
            return parse_call(parser, kind, NULL, start);
        }
    }
    if (literal_starts(cursor)) {
        BaseTerm *number = term_new(parser->forest, TERM_NUMBER, NULL, 0);
        if (!number ||
            !literal_read(cursor, !parser->in_call || parser->semicolons, &number->literal))
            return NULL;
        number->literal.plain = parser->plain;
        return spanning(parser, number, start);
    }
    if (take(parser, "("))
        return closed_by(parser, parse_binary(parser, BINDS_OR), ")");
    if (take(parser, "{"))
        return closed_by(parser, parse_binary(parser, BINDS_OR), "}");
    return refuse(parser, tr(parser->job, "a number is expected here"));
}

// exponent = superscript | "<sup>" expression "</sup>" | ("^" | "**") signed
// NULL if none follows.
static BaseTerm *parse_exponent(Parser *parser) {
    Cursor *cursor = &parser->cursor;
    if (!cursor->raised && unicode_from_superscript(cursor_peek(cursor))) {
        cursor->raised = true;
        BaseTerm *exponent = parse_binary(parser, BINDS_SUM);
        cursor->raised = false;
        return exponent;
    }
    if (cursor_take(cursor, "<sup>"))
        return closed_by(parser, parse_binary(parser, BINDS_SUM), "</sup>");
    return take_sign(cursor, BINDS_POWER, BINDS_POWER) == TERM_POWER ? parse_signed(parser) : NULL;
}

// power = operand [exponent]
static BaseTerm *parse_power(Parser *parser) {
    BaseTerm *operand = parse_operand(parser);
    if (!operand)
        return NULL;
    bool plain = parser->plain;
    parser->plain = true;
    BaseTerm *exponent = parse_exponent(parser);
    parser->plain = plain;
    if (job_failed(parser->job))
        return NULL;
    return exponent ? term_pair(parser->forest, TERM_POWER, operand, exponent) : operand;
}

// signed = ("-" | "+") signed | power
static BaseTerm *parse_signed(Parser *parser) {
    if (parser->depth > LIMIT_NESTING) {
        fail(parser->job, STATUS_LIMIT,
             tr(parser->job, "the exercise is nested deeper than the limit of %d"), LIMIT_NESTING);
        return NULL;
    }
    parser->depth++;
    cursor_skip_blanks(&parser->cursor);
    uint32_t start = parser->cursor.at;
    BaseTerm *term;
    if (take(parser, "-")) {
        term = parse_signed(parser);
        term = spanning(parser, term_new(parser->forest, TERM_NEGATE, &term, 1), start);
    } else {
        term = take(parser, "+") ? parse_signed(parser) : parse_power(parser);
    }
    parser->depth--;
    return term;
}

// expression = signed {sign signed}, grouped by how tightly each sign binds.
// x in (a, b…) is a condition too, and a < x < b stands for a < x and x < b.
static BaseTerm *parse_binary(Parser *parser, BaseBinding loosest) {
    BaseTerm *left = parse_signed(parser), *compared = NULL;
    while (left) {
        TermKind kind = take_sign(&parser->cursor, loosest, BINDS_PRODUCT);
        if (kind == TERM_KINDS)
            break;
        if (kind == TERM_AMONG) {
            left = closed_by(parser, left, "(");
            left = left ? parse_call(parser, kind, left, left->span.start) : NULL;
            continue;
        }
        BaseBinding binding = TERM_FORMS[kind].binding;
        bool plain = parser->plain;
        parser->plain |= binding == BINDS_SHIFT;
        BaseTerm *right = parse_binary(parser, binding + 1);
        parser->plain = plain;
        if (binding == BINDS_RELATION && compared) {
            left = term_pair(parser->forest, TERM_AND, left,
                             term_pair(parser->forest, kind, compared, right));
            if (left)
                left->chained = true;
        } else {
            left = term_pair(parser->forest, kind, left, right);
        }
        compared = binding == BINDS_RELATION ? right : NULL;
    }
    return left;
}

// exercise = expression {("," | ";") expression}, where a list is of conditions that all hold.
BaseTerm *expression_parse(Forest *forest, const Source *source, Span span) {
    Job *job = forest->arena.job;
    Parser parser = {cursor_on(job, source, span), forest, job};
    parser.semicolons = memchr(source->text + span.start, ';', span.end - span.start) != NULL;
    BaseTerm *root = parse_binary(&parser, BINDS_OR);
    while (root && term_is_condition(root) && (take(&parser, ",") || take(&parser, ";")))
        root = term_pair(forest, TERM_AND, root, parse_binary(&parser, BINDS_OR));
    cursor_skip_blanks(&parser.cursor);
    uint32_t next = cursor_peek(&parser.cursor);
    if (!root || !next)
        return root;
    if (next == ',' || next == ';' || literal_starts(&parser.cursor)) {
        refuse(&parser, tr(job, "an operation is expected here"));
        advise(job, tr(job, "Give one number or one expression at a time."));
        return NULL;
    }
    return refuse(&parser, tr(job, "this sign has no meaning here"));
}
