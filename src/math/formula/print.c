#include "math/formula/print.h"

#include <string.h>

#include "math/formula/priority.h"
#include "working/phrase.h"

// In a template, @ is the next operand, # is it with no brackets, and … is all that are left.
// `words` is translated, and is used where there is no `signs` or the style asks for it.
typedef struct {
    const char *signs, *words, *python;
} Templates;

static const Templates TEMPLATES[FORMULA_KINDS] = {
    [FORMULA_NEGATE] = {"−@", NULL, "-@"},
    [FORMULA_ADD] = {"@ + @", NULL, "@ + @"},
    [FORMULA_SUBTRACT] = {"@ − @", NULL, "@ - @"},
    [FORMULA_MULTIPLY] = {"@·@", NULL, "@ * @"},
    [FORMULA_DIVIDE] = {"@/@", NULL, "@ / @"},
    [FORMULA_QUOTIENT] = {"@ div @", NULL, "@ // @"},
    [FORMULA_REMAINDER] = {"@ mod @", NULL, "@ % @"},
    [FORMULA_POWER] = {"@^@", NULL, "@ ** @"},
    [FORMULA_FACTORIAL] = {"@!", NULL, "factorial(#)"},
    [FORMULA_BIT_AND] = {"@ & @", NULL, "@ & @"},
    [FORMULA_ABS] = {"|#|", NULL, "abs(#)"},
    [FORMULA_FLOOR] = {"[#]", NULL, "floor(#)"},
    [FORMULA_MIN] = {"min(…)", NULL, "min(…)"},
    [FORMULA_MAX] = {"max(…)", NULL, "max(…)"},
    [FORMULA_GCD] = {NULL, TRANSLATABLE("gcd(…)"), "gcd(…)"},
    [FORMULA_LCM] = {NULL, TRANSLATABLE("lcm(…)"), "lcm(…)"},
    [FORMULA_DIVISOR_COUNT] = {NULL, TRANSLATABLE("number of divisors of @")},
    [FORMULA_DIGIT_SUM] = {NULL, TRANSLATABLE("digit sum of @"), "sum(map(int, str(abs(#))))"},
    [FORMULA_DIGIT_PRODUCT] = {NULL, TRANSLATABLE("digit product of @"),
                               "prod(map(int, str(abs(#))))"},
    [FORMULA_DIGIT_COUNT] = {NULL, TRANSLATABLE("number of digits of @"), "len(str(abs(#)))"},
    [FORMULA_FIRST_DIGIT] = {NULL, TRANSLATABLE("first digit of @"), "int(str(abs(#))[0])"},
    [FORMULA_LAST_DIGIT] = {NULL, TRANSLATABLE("last digit of @"), "(abs(#) % 10)"},
    [FORMULA_LEAST_DIGIT] = {NULL, TRANSLATABLE("least digit of @"), "int(min(str(abs(#))))"},
    [FORMULA_GREATEST_DIGIT] = {NULL, TRANSLATABLE("greatest digit of @"), "int(max(str(abs(#))))"},
    [FORMULA_OCCURRENCES] = {"count(…)", NULL, "str(#).count(str(#))"},
    [FORMULA_PALINDROME] = {NULL, TRANSLATABLE("@ is a palindrome"),
                            "str(abs(#)) == str(abs(#))[::-1]"},
    [FORMULA_EQUAL] = {"@ = @", NULL, "@ == @"},
    [FORMULA_UNEQUAL] = {"@ ≠ @", NULL, "@ != @"},
    [FORMULA_LESS] = {"@ < @", NULL, "@ < @"},
    [FORMULA_AT_LEAST] = {"@ ≥ @", NULL, "@ >= @"},
    [FORMULA_GREATER] = {"@ > @", NULL, "@ > @"},
    [FORMULA_AT_MOST] = {"@ ≤ @", NULL, "@ <= @"},
    [FORMULA_DIVISIBLE] = {NULL, TRANSLATABLE("@ is divisible by @"), "@ % @ == 0"},
    [FORMULA_ENDS_WITH] = {NULL, TRANSLATABLE("@ ends in @"), "str(#).endswith(str(#))"},
    [FORMULA_EVEN] = {NULL, TRANSLATABLE("@ is even"), "@ % 2 == 0"},
    [FORMULA_ODD] = {NULL, TRANSLATABLE("@ is odd"), "@ % 2 != 0"},
    [FORMULA_PRIME] = {NULL, TRANSLATABLE("@ is prime"),
                       "(@ > 1 and all(@ % d for d in range(2, isqrt(#) + 1)))"},
    [FORMULA_SQUARE] = {NULL, TRANSLATABLE("@ is a perfect square"), "isqrt(abs(#)) ** 2 == @"},
    [FORMULA_AMONG] = {"@ ∈ {…}", NULL, "@ in {…}"},
    [FORMULA_NOT] = {"¬@", TRANSLATABLE("NOT @"), "not @"},
    [FORMULA_AND] = {"@ ∧ @", TRANSLATABLE("@ AND @"), "@ and @"},
    [FORMULA_OR] = {"@ ∨ @", TRANSLATABLE("@ OR @"), "@ or @"},
    [FORMULA_XOR] = {"@ ⊕ @", NULL, "@ != @"},
    [FORMULA_NAND] = {"@ ↑ @", NULL, "(not (@ and @))"},
    [FORMULA_NOR] = {"@ ↓ @", NULL, "(not (@ or @))"},
    [FORMULA_IMPLIES] = {"@ → @", NULL, "@ <= @"},
    [FORMULA_EQUIVALENT] = {"@ ≡ @", NULL, "@ == @"},
};

typedef struct {
    Text *text;
    const Printing *printing;
    bool python;
} Printer;

static void print_node(const Printer *printer, const Formula *formula);

static bool is_of_digits(FormulaKind kind) {
    return kind >= FORMULA_DIVISOR_COUNT && kind <= FORMULA_GREATEST_DIGIT;
}

static bool has_base(const Formula *formula) {
    if (formula->kind < FORMULA_DIGIT_SUM || formula->kind > FORMULA_PALINDROME)
        return false;
    return formula->count > (formula->kind == FORMULA_OCCURRENCES ? 2 : 1);
}

// «x не делится на 3» and x ∉ P are written as one relation.
static bool is_denied_relation(const Printer *printer, const Formula *formula) {
    if (formula->kind != FORMULA_NOT || printer->python)
        return false;
    const Formula *relation = formula->operands[0];
    if (relation->bracketed || relation->is_call)
        return false;
    return relation->kind == FORMULA_DIVISIBLE || relation->kind == FORMULA_MEMBER;
}

static Priority priority_of(const Printer *printer, const Formula *formula) {
    if (formula->kind == FORMULA_NUMBER && formula->value < 0)
        return PRIORITY_SIGN;
    if (formula->is_chain || is_denied_relation(printer, formula))
        return PRIORITY_RELATION;
    if (formula->is_call && !printer->python)
        return PRIORITY_ATOM;
    return formula_priority(formula->kind);
}

// The least priority that an operand may have and go without brackets.
static Priority priority_needed(const Printer *printer, const Formula *parent, size_t place) {
    FormulaKind kind = parent->kind;
    Priority own = formula_priority(kind);
    if (is_of_digits(kind) || kind == FORMULA_FACTORIAL || kind == FORMULA_POWER)
        return PRIORITY_ATOM;
    if (printer->python && kind > FORMULA_OR)
        return PRIORITY_ATOM; // these are written as comparisons
    if (printer->python && kind >= FORMULA_DIVISIBLE && kind <= FORMULA_PRIME)
        return PRIORITY_SIGN; // and these with %
    if (kind == FORMULA_EQUIVALENT || kind == FORMULA_IMPLIES)
        return PRIORITY_OR; // textbooks group their chains differently
    return place == 0 && kind != FORMULA_NEGATE ? own : (Priority)(own + 1);
}

static bool needs_brackets(const Printer *printer, const Formula *parent, size_t place) {
    const Formula *operand = parent->operands[place];
    Priority priority = priority_of(printer, operand);
    if (is_of_digits(parent->kind))
        return operand->count > 0 || priority != PRIORITY_ATOM;
    if (is_of_digits(operand->kind) && !printer->python && !formula_is_truth(parent))
        return priority_needed(printer, parent, place) == PRIORITY_ATOM;
    if (priority == PRIORITY_ATOM)
        return operand->name && strchr(operand->name, ' ') && formula_is_connective(parent);
    bool keeps_brackets = operand->bracketed && operand->kind != FORMULA_NOT;
    if (keeps_brackets || priority < priority_needed(printer, parent, place))
        return true;
    if (priority == PRIORITY_RELATION || (priority == PRIORITY_SIGN && place > 0))
        return formula_is_connective(parent) || !formula_is_truth(parent);
    return formula_is_connective(parent) && operand->kind != parent->kind &&
           priority == formula_priority(parent->kind);
}

static const char *replacement(const Printer *printer, const Formula *formula) {
    const Printing *printing = printer->printing;
    return printing->replace ? printing->replace(printing->context, formula) : NULL;
}

static void print_operand(const Printer *printer, const Formula *parent, size_t place, bool bare) {
    const char *value = replacement(printer, parent->operands[place]);
    bool brackets = false;
    if (!bare && value) {
        bool is_signed = *value == '-' || strncmp(value, "−", strlen("−")) == 0;
        bool is_tight = priority_needed(printer, parent, place) > PRIORITY_PRODUCT;
        bool may_be_misread = is_signed ? is_tight || place > 0 : is_tight && strchr(value, '/');
        brackets = may_be_misread && !formula_is_truth(parent);
    } else if (!bare) {
        brackets = needs_brackets(printer, parent, place);
    }
    text_add(printer->text, brackets ? "(" : "");
    if (value)
        text_add(printer->text, value);
    else
        print_node(printer, parent->operands[place]);
    text_add(printer->text, brackets ? ")" : "");
}

static void print_list(const Printer *printer, const Formula *formula, size_t first) {
    const char *comma = ", ";
    for (size_t i = first; i < formula->count; i++)
        if (formula->operands[i]->digits && !printer->python)
            comma = "; ";
    for (size_t i = first; i < formula->count; i++) {
        text_add(printer->text, i > first ? comma : "");
        print_operand(printer, formula, i, true);
    }
}

static void fill(const Printer *printer, const Formula *formula, const char *template) {
    size_t place = 0;
    for (const char *next = template; *next; next++) {
        if (strncmp(next, "…", strlen("…")) == 0) {
            print_list(printer, formula, place);
            next += strlen("…") - 1;
        } else if (*next == '@' && is_of_digits(formula->kind) && has_base(formula)) {
            fill(printer, formula, "(…)");
        } else if (*next == '@' || *next == '#') {
            print_operand(printer, formula, place % formula->count, *next == '#');
            bool is_joined = formula->kind == FORMULA_AND || formula->kind == FORMULA_OR;
            place++;
            if (place < formula->count && is_joined)
                next = template; // the sign again, and one more operand
        } else {
            text_add_bytes(printer->text, next, 1);
        }
    }
}

static void print_number(const Printer *printer, const Formula *number) {
    Text *text = printer->text;
    if (!number->digits) {
        if (number->value < 0 && !printer->python)
            text_format(text, "−%llu", 0ULL - (unsigned long long)number->value);
        else
            text_add_integer(text, number->value);
        return;
    }
    bool has_comma = !printer->python && text->job->locale == LOCALE_RUSSIAN;
    for (const char *digit = number->digits; *digit; digit++)
        text_add_bytes(text, *digit == '.' && has_comma ? "," : digit, 1);
}

static bool print_raised(const Printer *printer, const Formula *power) {
    const Formula *exponent = power->operands[1];
    if (printer->python || !formula_is_integer(exponent) || exponent->value < 0)
        return false;
    Text digits = {.job = printer->text->job};
    text_add_integer(&digits, exponent->value);
    print_operand(printer, power, 0, false);
    phrase_add_superscript(printer->text, text_string(&digits));
    text_free(&digits);
    return true;
}

static void print_chain(const Printer *printer, const Formula *chain) {
    const Formula *second = chain->operands[1];
    const Templates *templates = &TEMPLATES[second->kind];
    const char *template = printer->python ? templates->python : templates->signs;
    print_node(printer, chain->operands[0]);
    text_add_bytes(printer->text, template + 1, strlen(template) - 2);
    print_operand(printer, second, 1, false);
}

// Russian agrees with «цифра» and «сумма».
static bool is_feminine(const Formula *formula) {
    if (formula->kind == FORMULA_VARIABLE)
        return strstr(formula->name, "цифра") != NULL;
    return formula->kind == FORMULA_DIGIT_SUM ||
           (formula->kind >= FORMULA_FIRST_DIGIT && formula->kind <= FORMULA_GREATEST_DIGIT);
}

static const char *template_of(const Printer *printer, const Formula *formula) {
    const Job *job = printer->text->job;
    const Templates *templates = &TEMPLATES[formula->kind];
    if (printer->python)
        return templates->python;
    if (formula->is_call)
        return tr(job, "DEL(…)");
    if (formula->kind == FORMULA_PALINDROME && has_base(formula))
        return "palindrome(…)";
    if (formula->kind == FORMULA_EVEN && is_feminine(formula->operands[0]))
        return tr_in(job, "feminine", "@ is even");
    if (formula->kind == FORMULA_ODD && is_feminine(formula->operands[0]))
        return tr_in(job, "feminine", "@ is odd");
    bool wants_words = printer->printing->style == PRINT_WORDS || !templates->signs;
    return wants_words && templates->words ? tr(job, templates->words) : templates->signs;
}

static void print_node(const Printer *printer, const Formula *formula) {
    if (formula->kind == FORMULA_NUMBER) {
        print_number(printer, formula);
    } else if (is_denied_relation(printer, formula)) {
        const Formula *relation = formula->operands[0];
        fill(printer, relation,
             relation->name ? "@ ∉ " : tr(printer->text->job, "@ is not divisible by @"));
        text_add(printer->text, relation->name ? relation->name : "");
    } else if (formula->kind == FORMULA_MEMBER) {
        fill(printer, formula, printer->python ? "@ in " : "@ ∈ ");
        text_add(printer->text, formula->name);
    } else if (formula->name) {
        text_add(printer->text, formula->name);
        fill(printer, formula, formula->count ? "(…)" : "");
    } else if (formula->is_chain) {
        print_chain(printer, formula);
    } else if (formula->kind != FORMULA_POWER || !print_raised(printer, formula)) {
        fill(printer, formula, template_of(printer, formula));
    }
}

void formula_print(Text *text, const Formula *formula, const Printing *printing) {
    Printer printer = {text, printing, printing->style == PRINT_PYTHON};
    const char *value = replacement(&printer, formula);
    if (value)
        text_add(text, value);
    else
        print_node(&printer, formula);
}

const char *formula_phrase(Arena *arena, const Formula *formula, PrintStyle style) {
    if (!formula)
        return "";
    Text text = {.job = arena->job};
    formula_print(&text, formula, &(Printing){.style = style});
    return arena_keep(arena, &text);
}

bool formula_fits_python(const Formula *formula) {
    for (size_t i = 0; i < formula->count; i++)
        if (!formula_fits_python(formula->operands[i]))
            return false;
    bool is_padded = formula->digits && *formula->digits == '0' && !strchr(formula->digits, '.');
    return formula->kind != FORMULA_DIVISOR_COUNT && !has_base(formula) && !is_padded;
}

bool formula_is_exact_in_python(const Formula *formula) {
    return !formula || (formula_fits_python(formula) && !formula_first(formula, FORMULA_DIVIDE));
}
