// What the grammars of logic take from a text whole: a formula, a set, a fragment of a table.
#include <string.h>

#include "core/unicode.h"
#include "math/formula/symbol.h"
#include "reading/hooks.h"
#include "topics/logic/boolean/fragment.h"
#include "topics/logic/boolean/system.h"
#include "topics/logic/numbers/facts.h"

// A formula's end is found from its outline alone, operands and operators in turn, with anything
// inside brackets. So one with a slip in it is still taken, and the parser then points at the slip.
typedef struct {
    SymbolReader reader;
    uint32_t end;      // of what has been passed
    bool has_operator; // so it is more than a letter or a remark in brackets
} Outline;

static FormulaSymbol next_symbol(const Outline *outline) {
    return symbol_at(&outline->reader, outline->end);
}

static bool is_on_same_line(const Outline *outline, FormulaSymbol symbol) {
    return !memchr(outline->reader.text + outline->end, '\n', symbol.span.start - outline->end);
}

static bool is_operation(FormulaSymbol symbol) {
    bool is_word = unicode_is_letter(symbol.first);
    if (symbol.kind == SYMBOL_OPERATOR)
        return !is_word || symbol.operation >= FORMULA_EQUAL;
    return symbol.kind == SYMBOL_PROPERTY || symbol.kind == SYMBOL_NOT_IN;
}

static bool is_opening(FormulaSymbol symbol) {
    return symbol.first == '(' || symbol.first == '[' || symbol.first == '{';
}

static bool pass_brackets(Outline *outline) {
    enum { MOST_SYMBOLS = 1000 };
    for (int depth = 0, count = 0; count < MOST_SYMBOLS; count++) {
        FormulaSymbol symbol = next_symbol(outline);
        if (symbol.kind == SYMBOL_END)
            return false;
        outline->end = symbol.span.end;
        outline->has_operator |= is_operation(symbol);
        depth += is_opening(symbol) -
                 (symbol.first == ')' || symbol.first == ']' || symbol.first == '}');
        if (depth == 0)
            return true;
    }
    return false;
}

static bool is_single_letter(const char *name) {
    return utf8_count(name, strcspn(name, "0123456789")) == 1;
}

static bool pass_operand(Outline *outline) {
    FormulaSymbol symbol = next_symbol(outline);
    while (symbol.kind == SYMBOL_OPERATOR &&
           (symbol.operation == FORMULA_NOT || symbol.operation == FORMULA_SUBTRACT)) {
        outline->has_operator |= symbol.operation == FORMULA_NOT;
        outline->end = symbol.span.end;
        symbol = next_symbol(outline);
    }
    if (is_opening(symbol))
        return pass_brackets(outline);
    outline->end = symbol.span.end;
    FormulaSymbol after = next_symbol(outline);
    if (symbol.kind == SYMBOL_NUMBER ||
        (symbol.kind == SYMBOL_NAME && is_single_letter(symbol.text)))
        return true;
    bool is_glued = after.span.start == symbol.span.end;
    if (after.first == '(' && unicode_is_letter(symbol.first) &&
        (is_glued || symbol.kind == SYMBOL_FUNCTION)) {
        outline->has_operator = true;
        return pass_brackets(outline);
    }
    // AB is a product, but "is" and "OR" are words.
    return symbol.kind == SYMBOL_NAME && strlen(symbol.text) <= 4 &&
           strspn(symbol.text, "ABCDXYZxyz") == strlen(symbol.text);
}

// Passes one more operation. `may_be_prose` is set for «и», at which the formula may end.
static bool pass_operation(Outline *outline, bool *may_be_prose) {
    FormulaSymbol symbol = next_symbol(outline);
    bool is_word = unicode_is_letter(symbol.first), is_glued = symbol.span.start == outline->end;
    bool is_vee = symbol.kind == SYMBOL_NAME && symbol_names_alike(symbol.text, "v");
    *may_be_prose =
        is_word && symbol.first == unicode_lower(symbol.first) && symbol.operation == FORMULA_AND;
    if (is_glued && !is_vee &&
        (symbol.kind == SYMBOL_NAME || symbol.first == '(' || symbol.first == U'¬'))
        return pass_operand(outline);
    bool starts_item = !is_on_same_line(outline, symbol) && symbol.operation < FORMULA_AND;
    outline->end = symbol.span.end;
    if (symbol.kind == SYMBOL_EXPONENT || symbol.kind == SYMBOL_OVERLINE ||
        symbol.kind == SYMBOL_PROPERTY) {
        outline->has_operator = true;
        return !starts_item;
    }
    bool is_verb = is_word && symbol.operation == FORMULA_EQUAL; // «выражение равно 1»
    bool is_joint = symbol.kind == SYMBOL_NOT_IN || is_vee ||
                    (symbol.kind == SYMBOL_OPERATOR &&
                     (symbol.operation != FORMULA_NOT || symbol.first == '~'));
    if (!is_joint || starts_item || is_verb || (symbol.operation == FORMULA_MEMBER && is_word))
        return false;
    outline->has_operator = true;
    return pass_operand(outline);
}

// Whether two operands stand side by side. In the exam's texts that is a sign lost in copying.
static bool has_unwritten_product(const Formula *formula) {
    if (formula->kind == FORMULA_AND &&
        formula->operands[0]->span.end == formula->operands[1]->span.start)
        return true;
    for (size_t i = 0; i < formula->count; i++)
        if (has_unwritten_product(formula->operands[i]))
            return true;
    return false;
}

// The formula in the usual signs, so that two spellings of it fill a slot alike; or NULL.
static const char *as_boolean(Arena *arena, const char *text, bool *has_product) {
    Job trial = {arena->job->locale};
    Arena scratch = {.job = &trial};
    FormulaNotation notation = {.arena = &scratch};
    const Formula *formula =
        formula_parse_text(&notation, text + after_function_name(text), FORMULA_AS_BOOLEAN);
    const char *phrase = NULL;
    if (formula && notation.variables.count) {
        phrase = arena_format(arena, "%s", in_signs(&scratch, formula));
        *has_product = has_unwritten_product(formula);
    }
    job_finish(&trial);
    return phrase;
}

typedef enum { ANY_FORMULA, CONDITION, TIDY_BOOLEAN, SPELT_BOOLEAN, SURE_BOOLEAN } Sought;

static bool has_connective(const char *text) {
    static const char *const SIGNS[] = {"¬",   "∧",     "∨",   "→",     "≡",     "⊕",
                                        "↔",   "->",    "/\\", "\\/",   " and ", " or ",
                                        " и ", " или ", " И ", " ИЛИ ", " AND ", " OR "};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (strstr(text, SIGNS[i]))
            return true;
    return false;
}

// A condition's variables have no numbers, so x2 is x² that has lost its height in copying.
static void offer_condition(Scan *scan, uint32_t length, const char *text) {
    Text mended = {.job = scan->arena->job};
    uint32_t earlier = 0, last = 0;
    for (const char *next = text, *end = text + strlen(text); next < end;) {
        uint32_t character = utf8_next(&next, end);
        bool is_power = (character == '2' || character == '3') && !(*next >= '0' && *next <= '9');
        bool is_lost = is_power && unicode_is_letter(last) && !unicode_is_letter(earlier);
        text_add_character(&mended, is_lost ? unicode_to_superscript(character) : character);
        earlier = last;
        last = character;
    }
    Offer offer = {length, arena_keep(scan->arena, &mended)};
    if (strcmp(offer.value, text) != 0)
        offer.remark = tr(scan->arena->job,
                          "A digit straight after a variable is read as its exponent: x2 is x².");
    scan_offer_with(scan, offer);
}

static void offer_formula(Scan *scan, uint32_t length, Sought sought) {
    char *text = arena_copy(scan->arena, scan->text, length + 1);
    if (!text)
        return;
    text[length] = '\0';
    for (char *blank = strpbrk(text, "\n\t"); blank; blank = strpbrk(blank, "\n\t"))
        *blank = ' ';
    if (sought == CONDITION) {
        offer_condition(scan, length, text);
        return;
    }
    bool has_product = false;
    const char *tidy = sought == ANY_FORMULA ? NULL : as_boolean(scan->arena, text, &has_product);
    if (has_product && (sought == SPELT_BOOLEAN || strstr(text, "∧") || strstr(text, "/\\")))
        return;
    if (sought != SURE_BOOLEAN || (tidy && has_connective(text)))
        scan_offer(scan, length, tidy ? tidy : text);
}

// Returns the length of the longest that it offers.
static uint32_t scan_formula(Scan *scan, Sought sought) {
    FormulaNotation notation = {.arena = scan->arena};
    Outline outline = {{&notation, scan->text, (uint32_t)scan->length, .in_list = true}};
    FormulaSymbol first = next_symbol(&outline);
    if ((first.kind == SYMBOL_OPERATOR && first.operation == FORMULA_SUBTRACT) ||
        !pass_operand(&outline))
        return 0;
    for (;;) {
        Outline longer = outline;
        bool may_be_prose;
        bool goes_on = pass_operation(&longer, &may_be_prose);
        if (outline.has_operator && (!goes_on || (may_be_prose && sought != CONDITION)))
            offer_formula(scan, outline.end, sought);
        if (!goes_on)
            return outline.has_operator ? outline.end : 0;
        outline = longer;
    }
}

SCANNER(logic_formula) {
    scan_formula(scan, ANY_FORMULA);
}

SCANNER(logic_condition) {
    scan_formula(scan, CONDITION);
}

SCANNER(logic_boolean) {
    scan_formula(scan, TIDY_BOOLEAN);
}

// One that has all its signs.
SCANNER(logic_spelt_boolean) {
    scan_formula(scan, SPELT_BOOLEAN);
}

// One that is Boolean by its own signs, whatever the words around it.
SCANNER(logic_sure_boolean) {
    scan_formula(scan, SURE_BOOLEAN);
}

// A statement, whose parts need not have brackets: x > 3 И первая цифра чётная.
SCANNER(logic_statement) {
    Source source = {NULL, scan->text, scan->length};
    Span line = {0, (uint32_t)strcspn(scan->text, "\n")};
    uint32_t outlined = scan_formula(scan, CONDITION);
    for (int of_words = 0; of_words <= 1; of_words++) {
        FormulaNotation notation = {.arena = scan->arena};
        if (!facts_declare(&notation, "x", of_words))
            return;
        uint32_t length = formula_extent_in(&notation, &source, line, FORMULA_AS_CONDITION);
        if (length > outlined && length > 2)
            offer_formula(scan, length, CONDITION);
    }
}

// [3; 8], (2,5; 7] or {1, 2}.
SCANNER(logic_set) {
    size_t length = strcspn(scan->text, ")]}");
    const char *digit = strpbrk(scan->text, "0123456789");
    if (*scan->text && strchr("([{", *scan->text) && scan->text[length] && digit &&
        digit < scan->text + length)
        offer_formula(scan, (uint32_t)length + 1, ANY_FORMULA);
}

// A line of nothing but dots.
SCANNER(logic_ellipsis) {
    const char *line = arena_string(scan->arena, scan->text, strcspn(scan->text, "\n"));
    if (is_ellipsis(line) && strcmp(line, ".") != 0)
        scan_offer(scan, strlen(line), "…");
}

// The worked example of ЕГЭ 2, from here to its answer, which is always yx.
SCANNER(logic_example) {
    enum { LONGEST = 1200 };
    for (const char *answer = strstr(scan->text, "yx"); answer && answer < scan->text + LONGEST;
         answer = strstr(answer + 1, "yx")) {
        if (!unicode_is_letter((unsigned char)answer[2]) && answer > scan->text &&
            !unicode_is_letter((unsigned char)answer[-1])) {
            scan_offer(scan, (size_t)(answer - scan->text) + 2, "");
            return;
        }
    }
}

typedef enum { LINE_OTHER, LINE_EMPTY, LINE_HEADINGS, LINE_VALUES } TableLine;

static TableLine table_line(Arena *arena, const char *line, const char *end) {
    static const char *const HEADINGS[] = {"переменная", "перем",    "пер",      "функция",
                                           "столбец",    "variable", "function", "column"};
    TableLine kind = LINE_EMPTY;
    bool has_value = false;
    for (const char *next = line; next < end;) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        for (const char *after = next; unicode_is_letter(character) && after < end &&
                                       unicode_is_letter(utf8_next(&after, end));)
            next = after;
        const char *word = arena_string(arena, start, (size_t)(next - start));
        bool is_heading = unicode_is_letter(character) && is_single_letter(word);
        for (size_t i = 0; i < COUNT_OF(HEADINGS); i++)
            is_heading |= symbol_names_alike(word, HEADINGS[i]);
        if (is_heading || (character >= '2' && character <= '9') ||
            unicode_from_subscript(character))
            kind = LINE_HEADINGS;
        else if (character == '0' || character == '1')
            has_value = true;
        else if (!unicode_is_blank(character) && !strstr("_?*-.:…–—|+│─┼", word))
            return LINE_OTHER;
    }
    return kind == LINE_EMPTY && has_value ? LINE_VALUES : kind;
}

// The table as fragment_text writes it, if its headings show that no cell is lost or extra.
static const char *tidy_table(Arena *arena, const char *text) {
    Job trial = {0};
    Arena scratch = {.job = &trial};
    Fragment fragment;
    bool is_regular = fragment_read(&scratch, text, FRAGMENT_COLUMNS, &fragment);
    for (size_t i = 0; is_regular && i < fragment.count; i++)
        is_regular = strlen(fragment.rows[i]) == fragment.heading_count;
    if (is_regular)
        text = fragment_text(arena, &fragment);
    job_finish(&trial);
    return text;
}

// Lines of headings, then lines of zeros, ones and blanks.
SCANNER(logic_fragment) {
    const char *line = scan->text, *end = NULL;
    while (line > scan->tokens->text && line[-1] != '\n' && strchr(" \t|_?*.-", line[-1]))
        line--;
    if (line > scan->tokens->text && line[-1] != '\n')
        return;
    const char *start = line;
    for (; *line; line += *line == '\n') {
        const char *line_end = line + strcspn(line, "\n");
        TableLine kind = table_line(scan->arena, line, line_end);
        if (kind == LINE_OTHER || (kind == LINE_HEADINGS && end))
            break;
        end = kind == LINE_VALUES ? line_end : end;
        line = line_end;
    }
    if (!end || end <= scan->text)
        return;
    Text table = {.job = scan->arena->job};
    for (const char *next = start; next < end;) {
        uint32_t character = utf8_next(&next, end);
        if (character != U'─' && character != U'┼')
            text_add_character(&table, character == U'│' ? '|' : character);
    }
    scan_offer(scan, (size_t)(end - scan->text),
               tidy_table(scan->arena, arena_keep(scan->arena, &table)));
}
