// Scanners of a number or a formula in running text. Each offers only the longest one, since the
// grammar would pass over a bracket or a colon that a shorter one left behind.
#include <stdlib.h>

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/base/wordings/figures.h"
#include "topics/base/wordings/numeral.h"

enum { LONGEST_FORMULA = 4 * LONGEST_FIGURE };

typedef struct {
    Scribe scribe;
    size_t operations, relations, depth;
    bool has_bullets; // so • is no sign of multiplication
} Formulas;

// A spelling comes before those that it begins with.
static const char *const OPERATIONS[][2] = {
    {"<<", "<<"},
    {">>", ">>"},
    {"+", "+"},
    {"-", "-"},
    {"*", "*"},
    {"//", "div"},
    {"/", "/"},
    {":", "/"},
    {"x", "*"},
    {"х", "*"},
    {"mod", "mod"},
    {"div", "div"},
    {"xor", "xor"},
    {"&", "&"},
    {"плюс", "+"},
    {"минус", "-"},
    {"plus", "+"},
    {"minus", "-"},
    {"times", "*"},
    {"умножить на", "*"},
    {"разделить на", "/"},
    {"divided by", "/"},
    {"multiplied by", "*"},
};
static const char *const RELATIONS[][2] = {
    {"<=", "<="}, {">=", ">="}, {"≤", "<="}, {"≥", ">="}, {"<>", "!="}, {"!=", "!="},
    {"≠", "!="},  {"==", "="},  {"=", "="},  {"<", "<"},  {">", ">"},
};

static bool take_sum(Formulas *formula);

// Goes back to `mark`, keeping the text's memory.
static bool retreat(Formulas *formula, Formulas mark) {
    text_truncate(&formula->scribe.text, mark.scribe.text.length);
    mark.scribe.text = formula->scribe.text;
    *formula = mark;
    return false;
}

static bool take_bracket(Formulas *formula, const char *opening, const char *closing) {
    Formulas mark = *formula;
    Cursor *cursor = &formula->scribe.cursor;
    if (formula->depth >= LIMIT_NESTING / 4 || !cursor_take(cursor, opening))
        return false;
    formula->depth++;
    take_spaces(cursor);
    text_add(&formula->scribe.text, "(");
    bool is_whole = take_sum(formula);
    take_spaces(cursor);
    if (!is_whole || !cursor_take(cursor, closing))
        return retreat(formula, mark);
    text_add(&formula->scribe.text, ")");
    formula->depth--;
    return true;
}

static bool unbrace_digits(void *context, const PastedNumber *figure, Text *result) {
    (void)context;
    if (figure->base[0] || figure_is_letter(figure))
        figure_copy(result, figure);
    else
        text_add(result, figure->digits);
    return true;
}

// The numbers from `start` on are decimal, whatever the text says of the others.
static void make_plain(Text *text, size_t start) {
    Arena arena = {.job = text->job};
    const char *plain = figures_rewrite(&arena, text_string(text) + start, unbrace_digits, NULL);
    text_truncate(text, start);
    text_add(text, plain);
    arena_free(&arena);
}

static bool take_raised(Formulas *formula) {
    Cursor *cursor = &formula->scribe.cursor;
    Text *text = &formula->scribe.text, raised = {.job = cursor->job};
    for (; unicode_from_superscript(cursor_peek(cursor)); cursor_advance(cursor)) {
        uint32_t plain = unicode_from_superscript(cursor_peek(cursor));
        text_format(&raised, unicode_is_letter(plain) ? "{%c}" : "%c",
                    plain < 0x80 ? (char)plain : '-');
    }
    bool is_found = raised.length > 0;
    if (is_found)
        text_format(text, strpbrk(text_string(&raised), "+-") ? "^(%s)" : "^%s",
                    text_string(&raised));
    text_free(&raised);
    return is_found;
}

static bool take_exponent(Formulas *formula) {
    Scribe *scribe = &formula->scribe;
    Formulas mark = *formula;
    if (take_raised(formula))
        return true;
    size_t spaces = take_spaces(&scribe->cursor);
    bool has_sign = cursor_take(&scribe->cursor, "^") || cursor_take(&scribe->cursor, "**") ||
                    cursor_take(&scribe->cursor, "в степени") ||
                    cursor_take(&scribe->cursor, "to the power of");
    if (!has_sign &&
        (scribe->gap != GAP_EXPONENT || spaces != 1 || cursor_peek(&scribe->cursor) - '1' > 8))
        return retreat(formula, mark);
    scribe->used_gap |= !has_sign;
    take_spaces(&scribe->cursor);
    text_add(&scribe->text, cursor_take(&scribe->cursor, "-") ? "^-" : "^");
    size_t start = scribe->text.length;
    uint32_t number;
    Cursor ahead = scribe->cursor;
    if (cursor_number(&ahead, &number) && cursor_peek(&ahead) != '_') {
        text_add_bytes(&scribe->text, ahead.source->text + scribe->cursor.at,
                       ahead.at - scribe->cursor.at);
        scribe->cursor = ahead;
    } else if (!take_bracket(formula, "(", ")") && !take_bracket(formula, "{", "}") &&
               !scribe_numeral(scribe)) {
        return retreat(formula, mark);
    }
    make_plain(&scribe->text, start);
    return true;
}

static bool take_power(Formulas *formula) {
    Formulas mark = *formula;
    Scribe *scribe = &formula->scribe;
    if (cursor_take(&scribe->cursor, "-"))
        text_add(&scribe->text, "-");
    else
        cursor_take(&scribe->cursor, "+");
    if (!scribe_numeral(scribe) && !take_bracket(formula, "(", ")"))
        return retreat(formula, mark);
    while (scribe->text.length < LONGEST_FORMULA && take_exponent(formula))
        formula->operations++;
    return true;
}

// A formula goes on to the next line only if a sign ends this one or, set off, starts that.
static const char *take_sign(Formulas *formula, const char *const (*signs)[2], size_t count) {
    Cursor *cursor = &formula->scribe.cursor;
    bool is_spaced = take_spaces(cursor) > 0, is_below = cursor_take(cursor, "\n");
    take_spaces(cursor);
    bool is_bullet =
        formula->has_bullets && strncmp(cursor->source->text + cursor->at, "•", strlen("•")) == 0;
    for (size_t i = 0; i < count && !is_bullet; i++) {
        const char *sign = signs[i][0];
        if (!cursor_take(cursor, sign))
            continue;
        bool has_space_after = take_spaces(cursor) > 0, ends_line = cursor_take(cursor, "\n");
        take_spaces(cursor);
        bool is_letter = strcmp(sign, "x") == 0 || strcmp(sign, "х") == 0;
        bool is_before_y = cursor_peek(cursor) == 'y' || cursor_peek(cursor) == U'у';
        if (*sign == ':' && ((is_spaced != has_space_after && !is_before_y) || ends_line))
            return NULL;
        if (is_letter && !(is_spaced && has_space_after))
            return NULL;
        // "5 -7" is two numbers, and so are the lines of a list with bullets.
        bool may_be_next = *sign == '-' || *sign == '*';
        if (may_be_next && formula->operations + formula->relations == 0 &&
            (is_below || (*sign == '-' && is_spaced && !has_space_after)))
            return NULL;
        return is_below && *sign == '-' && !has_space_after ? NULL : signs[i][1];
    }
    return NULL;
}

// A lone small letter after a dash is more likely a word: «x — в …», "5 - a number".
static bool ends_in_word(const Formulas *formula) {
    const Cursor *cursor = &formula->scribe.cursor;
    const char *text = text_string(&formula->scribe.text);
    size_t length = formula->scribe.text.length;
    Cursor ahead = *cursor;
    take_spaces(&ahead);
    bool is_last_letter =
        length >= 3 && text[length - 3] == '{' && strchr("abco", text[length - 2]);
    bool has_letter_before = is_last_letter && strcspn(text, "abcxyzABCXYZ") < length - 3;
    return is_last_letter && !has_letter_before &&
           (unicode_is_letter(cursor_peek(&ahead)) ||
            (formula->depth == 0 && cursor_peek(cursor) == ')'));
}

static bool take_sum(Formulas *formula) {
    if (!take_power(formula))
        return false;
    while (formula->scribe.text.length < LONGEST_FORMULA) {
        Formulas mark = *formula;
        const char *sign = take_sign(formula, OPERATIONS, COUNT_OF(OPERATIONS));
        if (sign)
            text_format(&formula->scribe.text, " %s ", sign);
        if (!sign || !take_power(formula) || ends_in_word(formula)) {
            retreat(formula, mark);
            return true;
        }
        formula->operations++;
    }
    return false;
}

static void take_relations(Formulas *formula) {
    while (formula->scribe.text.length < LONGEST_FORMULA) {
        Formulas mark = *formula;
        const char *sign = take_sign(formula, RELATIONS, COUNT_OF(RELATIONS));
        if (sign)
            text_format(&formula->scribe.text, " %s ", sign);
        formula->relations++;
        if (!sign || !take_sum(formula) ||
            (formula->depth == 0 && cursor_peek(&formula->scribe.cursor) == ')' &&
             ends_in_word(formula))) {
            retreat(formula, mark);
            return;
        }
    }
}

// Whether a number can start at the token, and not go on from the one before.
static bool is_fresh(const Scan *scan) {
    const TextToken *token = scan->token;
    if (token->kind == ATOM_SCRIPT || token->kind == ATOM_COUNT)
        return false;
    if (!token->is_glued)
        return true;
    const TextToken *before = token - 1;
    if (before->kind == ATOM_WORD)
        return utf8_count(before->lexeme->folded, strlen(before->lexeme->folded)) > 3;
    bool is_base = token_is_sign(before, ")") && token->kind == ATOM_DIGITS &&
                   token->span.end - token->span.start <= 2 && before - scan->tokens->items >= 2 &&
                   token_is_sign(before - 2, "(") &&
                   before[-1].span.end - before[-1].span.start > 1;
    return !is_base && before->kind == ATOM_SIGN && !token_is_sign(before, "_^");
}

// «0,5,0,25» is fractions or a list, and nothing tells which.
static bool is_tangle(const Scan *scan) {
    return strncmp(scan->text, "0,", 2) == 0 && scan->token[2].kind == ATOM_DIGITS &&
           scan->token[2].is_glued && token_is_sign(scan->token + 3, ",") &&
           scan->token[4].is_glued && scan->token[4].kind == ATOM_DIGITS;
}

// 10110² is 10110₂, and 101² may be.
static bool offer_lowered(Scan *scan, const char *value, size_t length) {
    PastedNumber figure;
    const char *rest = value;
    if (!figure_next(&rest, NULL, &figure) || figure.start != value || figure.base[0] ||
        *rest != '^' || memchr(scan->text, '^', length) || memchr(scan->text, '*', length))
        return false;
    char *end;
    uint32_t base = (uint32_t)strtoul(rest + 1, &end, 10);
    size_t count = strlen(figure.digits);
    if (*end || (base != 2 && base != 8 && base != 16) || count < 3 ||
        !digits_fit(figure.digits, count, base))
        return false;
    scan_offer_with(
        scan, (Offer){length, arena_format(scan->arena, "{%s_%u}", figure.digits, base),
                      .remark = tr(scan->arena->job,
                                   "A raised number is read as a base, not as an exponent.")});
    return count >= 5 || strpbrk(figure.digits, "ABCDEF");
}

// Without an operation, a small letter is a word or a name, and so is a capital from G on.
static bool is_lone_word(const Scan *scan, const char *value) {
    return strlen(value) == 3 && (value[1] > 'F' || !scan->token->is_weighty);
}

// A short number that is no operand: «в 16 системе», "8 bits", or the marks of "[2]".
static bool is_small_print(const Scan *scan, const char *value) {
    static const char *const NEXT[] = {"систем", "сс", "байт", "бит", "разряд", "bit", "byte"};
    const TextToken *token = scan->token,
                    *next =
                        token + 1 + (token->kind == ATOM_DIGITS && token_is_sign(token + 1, "-"));
    if (token->kind != ATOM_DIGITS || strlen(value) > strlen("{16}"))
        return token_is_sign(token, "(") && strlen(value) <= strlen("({16})") &&
               !strchr(value, '_');
    for (size_t i = 0; i < COUNT_OF(NEXT); i++)
        if (!next->starts_line && strstr(next->lexeme->folded, NEXT[i]) == next->lexeme->folded)
            return true;
    return token->is_glued && token_is_sign(token - 1, "[(") && token_is_sign(token + 1, "])");
}

// 10-15 is a range sooner than a difference.
static bool is_range(const Scan *scan, size_t length) {
    char *end;
    double low = strtod(scan->text, &end);
    return scan->token->kind == ATOM_DIGITS && *end == '-' &&
           strspn(scan->text, "0123456789-") >= length && strtod(end + 1, &end) > low &&
           end == scan->text + length;
}

static void offer(Scan *scan, Formulas *formula) {
    enum { COST_OF_SPACED_EXPONENTS = 3 };
    Scribe *scribe = &formula->scribe;
    const char *value = arena_string(scan->arena, text_string(&scribe->text), scribe->text.length);
    bool is_raised = scribe->gap == GAP_EXPONENT;
    if ((scribe->gap != GAP_ENDS && !scribe->used_gap) || is_lone_word(scan, value) ||
        is_small_print(scan, value) || is_range(scan, scribe->cursor.at) ||
        (is_raised && !strpbrk(value, "+-*")))
        return;
    if (offer_lowered(scan, value, scribe->cursor.at))
        return;
    const TextToken *before = scan->token > scan->tokens->items ? scan->token - 1 : NULL;
    if (before && token_is_sign(before, "-") && *value == '{')
        value = arena_format(scan->arena, "{~%s", value + 1);
    Offer offer = {scribe->cursor.at, value, scribe->cost};
    if (is_raised) {
        offer.cost += COST_OF_SPACED_EXPONENTS;
        offer.remark =
            tr(scan->arena->job, "A number that stands after a blank is read as an exponent.");
    }
    scan_offer_with(scan, offer);
}

static void scan_formula(Scan *scan, bool wants_relation) {
    if (!is_fresh(scan) || is_tangle(scan))
        return;
    Source source;
    static const NumeralGap GAPS[] = {GAP_BASE, GAP_ENDS, GAP_GROUPS, GAP_EXPONENT};
    bool may_have_gaps = true, has_sure_base = false;
    for (size_t i = 0; i < COUNT_OF(GAPS) && may_have_gaps; i++) {
        Formulas formula = {scribe_on(scan, &source)};
        formula.scribe.gap = GAPS[i];
        formula.scribe.cost = has_sure_base;
        formula.has_bullets =
            scan->token > scan->tokens->items && strcmp(scan->token[-1].lexeme->folded, "•") == 0;
        // A true minus sign may be set off by a blank.
        if (strncmp(scan->text, "− ", strlen("− ")) == 0 &&
            cursor_take(&formula.scribe.cursor, "- "))
            text_add(&formula.scribe.text, "-");
        if (strncmp(scan->text, "+ ", 2) == 0 && !scan->token->starts_line &&
            scan->token[-1].kind == ATOM_WORD && !scan->token[-1].is_weighty)
            cursor_take(&formula.scribe.cursor, "+ ");
        may_have_gaps = take_sum(&formula) || cursor_peek(&formula.scribe.cursor) == '(';
        if (formula.scribe.cursor.at > 0 && strchr(text_string(&formula.scribe.text), '{')) {
            if (wants_relation)
                take_relations(&formula);
            if (!wants_relation || formula.relations > 0)
                offer(scan, &formula);
        }
        has_sure_base |= formula.scribe.is_sure;
        text_free(&formula.scribe.text);
    }
}

// A number, or arithmetic on numbers and letters.
SCANNER(base_sum) {
    scan_formula(scan, false);
}

// Such sums with signs of comparison between them.
SCANNER(base_relation) {
    scan_formula(scan, true);
}
