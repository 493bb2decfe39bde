#include "math/formula/symbol.h"

#include <string.h>

#include "core/text.h"
#include "core/unicode.h"

// In `spellings`, a comma parts the alternatives, a space stands for blanks, and a letter's * for
// an ending. The longest match wins, and the earlier of two as long.
typedef struct {
    const char *spellings;
    SymbolKind kind;
    FormulaKind operation;
    int value;
} Meaning;

#define OPERATOR(spellings, operation)                                                             \
    { spellings, SYMBOL_OPERATOR, FORMULA_##operation }
#define FUNCTION(spellings, operation)                                                             \
    { spellings, SYMBOL_FUNCTION, FORMULA_##operation }
#define PROPERTY(spellings, operation)                                                             \
    { spellings, SYMBOL_PROPERTY, FORMULA_##operation }

static const Meaning MEANINGS[] = {
    OPERATOR("+", ADD),
    OPERATOR("-,−,–,—,‐,‑,‒", SUBTRACT),
    OPERATOR("*,·,×,⋅,∙,•,∗", MULTIPLY),
    OPERATOR("/,÷,∕", DIVIDE),
    OPERATOR("//,div", QUOTIENT),
    OPERATOR("%,mod", REMAINDER),
    OPERATOR("^,**", POWER),
    OPERATOR("&,＆", BIT_AND),
    OPERATOR("=,==,равен,равна,равно,равны,equals,equal to", EQUAL),
    OPERATOR("≠,!=,<>,=\u0338", UNEQUAL),
    OPERATOR("<,меньше,меньше чем,менее,less than", LESS),
    OPERATOR(">,больше,больше чем,более,превышает,превосходит,greater than,more than", GREATER),
    OPERATOR("≤,⩽,≦,<=,< =,=<,меньше или равн*,at most", AT_MOST),
    OPERATOR("≥,⩾,≧,>=,> =,больше или равн*,at least", AT_LEAST),
    OPERATOR("⋮,кратен,кратн*,делится на,делится без остатка на,делится нацело на,"
             "нацело делится на,без остатка делится на,divisible by,a multiple of",
             DIVISIBLE),
    OPERATOR("оканчива* на,оканчива* цифрой,оканчива* на цифру,заканчива* на,заканчива* цифрой,"
             "заканчива* на цифру,ends in,ends with",
             ENDS_WITH),
    OPERATOR("∈,∊,ϵ,є,\\in,in,принадлежит", MEMBER),
    OPERATOR("¬,￢,⌐,┐,\\overline,\\neg,\\lnot,!,~,не,not", NOT),
    OPERATOR("∧,⋀,˄,ᴧ,ʌ,λ,\\wedge,\\land,/\\,&&,и,and", AND),
    OPERATOR("∨,⋁,˅,\\vee,\\lor,\\/,|,||,или,or", OR),
    OPERATOR("⊕,⨁,⊻,≢,xor", XOR),
    OPERATOR("↑,⊼,nand", NAND),
    OPERATOR("↓,⊽,nor", NOR),
    OPERATOR("→,⟶,⇒,⟹,➔,⊃,\\to,\\rightarrow,->,-->,–>,—>,−>,=>", IMPLIES),
    OPERATOR("≡,↔,⟷,⇔,⟺,∼,\\equiv,<->,<=>,===", EQUIVALENT),
    {"∉,∈\u0338", SYMBOL_NOT_IN},
    {"\u0304,\u0305,'", SYMBOL_OVERLINE},
    {"истина,true", SYMBOL_TRUTH, .value = 1},
    {"ложь,false", SYMBOL_TRUTH, .value = 0},
    {"число,числа,числе,числом,the number,number", SYMBOL_SUBJECT},
    {"является,is,is a,is an,does", SYMBOL_COPULA},

    PROPERTY("четен,четн*,even", EVEN),
    PROPERTY("нечетен,нечетн*,odd", ODD),
    PROPERTY("прост*,prime", PRIME),
    PROPERTY("полн* квадрат*,точн* квадрат*,square,perfect square", SQUARE),
    PROPERTY("палиндром*,palindrome", PALINDROME),
    {"однозначн*,one-digit", SYMBOL_LENGTH, .value = 1},
    {"двузначн*,двухзначн*,two-digit", SYMBOL_LENGTH, .value = 2},
    {"трехзначн*,three-digit", SYMBOL_LENGTH, .value = 3},
    {"четырехзначн*,four-digit", SYMBOL_LENGTH, .value = 4},
    {"пятизначн*,five-digit", SYMBOL_LENGTH, .value = 5},

    FUNCTION("дел,del,divisible", DIVISIBLE),
    FUNCTION("ост,мод", REMAINDER),
    FUNCTION("abs", ABS),
    FUNCTION("floor", FLOOR),
    FUNCTION("min,мин", MIN),
    FUNCTION("max,макс", MAX),
    FUNCTION("нод,gcd", GCD),
    FUNCTION("нок,lcm", LCM),
    FUNCTION("count,occurrences", OCCURRENCES),
    FUNCTION("количеств* делителей,число делителей,number of divisors,divisors", DIVISOR_COUNT),
    FUNCTION("сумм* цифр,сумм* его цифр,сумм* всех цифр,digit sum,sum of digits,"
             "sum of the digits,digitsum",
             DIGIT_SUM),
    FUNCTION("произведени* цифр,произведени* его цифр,digit product,product of digits,"
             "product of the digits",
             DIGIT_PRODUCT),
    FUNCTION("количеств* цифр,число цифр,number of digits,digits", DIGIT_COUNT),
    FUNCTION("перв* цифр*,старш* цифр*,first digit", FIRST_DIGIT),
    FUNCTION("последн* цифр*,младш* цифр*,last digit", LAST_DIGIT),
    FUNCTION("наименьш* цифр*,минимальн* цифр*,least digit", LEAST_DIGIT),
    FUNCTION("наибольш* цифр*,максимальн* цифр*,greatest digit", GREATEST_DIGIT),
};

enum { LONGEST_ENDING = 4 };

// 0 at the end.
static uint32_t take(const SymbolReader *reader, uint32_t *offset) {
    if (*offset >= reader->end)
        return 0;
    const char *next = reader->text + *offset;
    uint32_t character = utf8_next(&next, reader->text + reader->end);
    *offset = (uint32_t)(next - reader->text);
    return character;
}

static uint32_t peek(const SymbolReader *reader, uint32_t offset) {
    return take(reader, &offset);
}

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static uint32_t after_blanks(const SymbolReader *reader, uint32_t offset) {
    // Formula editors leave invisible operators, U+2061 to U+2064, between the signs.
    for (uint32_t next = offset;; offset = next) {
        uint32_t character = take(reader, &next);
        bool is_invisible = character >= 0x2061 && character <= 0x2064;
        if (character != '\n' && !unicode_is_blank(character) && !is_invisible)
            return offset;
    }
}

static uint32_t folded(uint32_t character) {
    if (character == U'Λ')
        return U'λ';
    uint32_t lower = unicode_lower(character);
    return lower == U'ё' ? U'е' : lower;
}

// Look-alikes are compared as capitals, of which there are more: HE is typed for НЕ.
static bool letters_alike(uint32_t one, uint32_t other) {
    return unicode_latin_twin(unicode_upper(one)) == unicode_latin_twin(unicode_upper(other));
}

// Where the spelling ends in the text, or 0 if it does not stand at `offset`.
static uint32_t match(const SymbolReader *reader, uint32_t offset, const char *spelling,
                      const char *end) {
    uint32_t last = 0;
    while (spelling < end) {
        uint32_t wanted = folded(utf8_next(&spelling, end));
        if (wanted == ' ') {
            uint32_t after = after_blanks(reader, offset);
            if (after == offset)
                return 0;
            offset = after;
        } else if (wanted == '*' && unicode_is_letter(last)) {
            for (int i = 0; i < LONGEST_ENDING && unicode_is_letter(peek(reader, offset)); i++)
                take(reader, &offset);
        } else {
            last = folded(take(reader, &offset));
            if (last != wanted && !letters_alike(last, wanted))
                return 0;
        }
    }
    bool splits_word = unicode_is_letter(last) && unicode_is_letter(peek(reader, offset));
    return splits_word ? 0 : offset;
}

// Most symbols are a sign or a lone letter, which rules out most spellings at a glance.
typedef struct {
    uint32_t first;
    bool is_letter, is_word;
} Glance;

static bool may_match(Glance glance, const char *spelling, const char *end) {
    uint32_t first = utf8_next(&spelling, end);
    if (!glance.is_letter)
        return first == glance.first;
    if (!unicode_is_letter(first))
        return false;
    return glance.is_word || spelling == end || !unicode_is_letter(utf8_next(&spelling, end));
}

static void try_meaning(const SymbolReader *reader, Glance glance, const Meaning *meaning,
                        FormulaSymbol *symbol) {
    for (const char *spelling = meaning->spellings; spelling && *spelling;) {
        const char *after = spelling + strcspn(spelling, ",");
        uint32_t end = may_match(glance, spelling, after)
                           ? match(reader, symbol->span.start, spelling, after)
                           : 0;
        if (end > symbol->span.end) {
            symbol->kind = meaning->kind;
            symbol->operation = meaning->operation;
            symbol->value = meaning->value;
            symbol->span.end = end;
        }
        spelling = after + (*after == ',');
    }
}

// A function of the user's hides a built-in one.
static bool starts_own_function(const SymbolReader *reader, uint32_t offset) {
    const FormulaNames *functions = &reader->notation->functions;
    for (size_t i = 0; i < functions->count; i++) {
        const char *name = functions->items[i];
        uint32_t end = match(reader, offset, name, name + strlen(name));
        if (end && peek(reader, after_blanks(reader, end)) == '(')
            return true;
    }
    return false;
}

static bool read_meaning(const SymbolReader *reader, FormulaSymbol *symbol) {
    const FormulaNotation *notation = reader->notation;
    uint32_t after = symbol->span.start;
    Glance glance = {folded(take(reader, &after)), unicode_is_letter(symbol->first),
                     unicode_is_letter(peek(reader, after))};
    for (size_t i = 0; notation->wordings && i < notation->variables.count; i++)
        try_meaning(reader, glance,
                    &(Meaning){notation->wordings[i], SYMBOL_WORDED, .value = (int)i}, symbol);
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++)
        try_meaning(reader, glance, &MEANINGS[i], symbol);
    return symbol->span.end > symbol->span.start;
}

static size_t digits_at(const SymbolReader *reader, uint32_t offset) {
    size_t count = 0;
    while (is_digit(take(reader, &offset)))
        count++;
    return count;
}

// number = digits (blank three-digits)* (("." | ",") digits)?
static void read_number(const SymbolReader *reader, uint32_t *offset, Text *text) {
    bool has_point = false;
    bool is_grouped = digits_at(reader, *offset) <= 3;
    for (;;) {
        size_t count = digits_at(reader, *offset);
        text_add_bytes(text, reader->text + *offset, count);
        *offset += (uint32_t)count;
        uint32_t next = *offset;
        uint32_t mark = take(reader, &next);
        size_t following = digits_at(reader, next);
        if (has_point || following == 0)
            return;
        has_point = mark == '.' || (mark == ',' && !reader->in_list);
        if (has_point)
            text_add(text, ".");
        else if (!is_grouped || following != 3 || mark == '\t' || !unicode_is_blank(mark))
            return;
        *offset = next;
    }
}

static void read_exponent(const SymbolReader *reader, uint32_t *offset, Text *text) {
    while (unicode_from_superscript(peek(reader, *offset)))
        text_add_character(text, unicode_from_superscript(take(reader, offset)));
}

// name = letter+ "_"? (digit | lowered digit)*
static void read_name(const SymbolReader *reader, uint32_t *offset, Text *text, bool is_letter) {
    uint32_t first = take(reader, offset);
    bool is_word = unicode_is_letter(peek(reader, *offset));
    if (unicode_is_cyrillic(first) && is_word) {
        text_add_character(text, first);
    } else {
        text_add_character(text, unicode_latin_twin(first));
        is_word = is_word && !is_letter;
    }
    while (is_word && unicode_is_letter(peek(reader, *offset)))
        text_add_character(text, take(reader, offset));
    if (peek(reader, *offset) == '_' && is_digit(peek(reader, *offset + 1)))
        take(reader, offset);
    for (;;) {
        uint32_t character = peek(reader, *offset);
        uint32_t digit = is_digit(character) ? character : unicode_from_subscript(character);
        if (!is_digit(digit))
            return;
        text_add_character(text, digit);
        take(reader, offset);
    }
}

FormulaSymbol symbol_at(const SymbolReader *reader, uint32_t offset) {
    offset = after_blanks(reader, offset);
    FormulaSymbol symbol = {.first = peek(reader, offset), .span = {offset, offset}};
    if (offset >= reader->end)
        return symbol;
    if (symbol.first < 0x80 && strchr("()[]{},;", (int)symbol.first)) {
        symbol.kind = SYMBOL_PUNCTUATION;
        symbol.span.end++;
        return symbol;
    }
    bool is_own = starts_own_function(reader, offset);
    if (!is_own && read_meaning(reader, &symbol))
        return symbol;

    Arena *arena = reader->notation->arena;
    Text text = {.job = arena->job};
    if (is_digit(symbol.first)) {
        symbol.kind = SYMBOL_NUMBER;
        read_number(reader, &symbol.span.end, &text);
    } else if (unicode_from_superscript(symbol.first)) {
        symbol.kind = SYMBOL_EXPONENT;
        read_exponent(reader, &symbol.span.end, &text);
    } else if (unicode_is_letter(symbol.first)) {
        symbol.kind = SYMBOL_NAME;
        read_name(reader, &symbol.span.end, &text, reader->letters && !is_own);
    } else {
        symbol.kind = SYMBOL_UNKNOWN;
        take(reader, &symbol.span.end);
    }
    symbol.text = arena_keep(arena, &text);
    return symbol;
}

bool symbol_names_alike(const char *one, const char *other) {
    const char *one_end = one + strlen(one), *other_end = other + strlen(other);
    while (one < one_end && other < other_end)
        if (!letters_alike(utf8_next(&one, one_end), utf8_next(&other, other_end)))
            return false;
    return one == one_end && other == other_end;
}
