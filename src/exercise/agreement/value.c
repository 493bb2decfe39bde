// One value against one word, by the rule of the value's tag.
#include "core/unicode.h"
#include "exercise/agreement/comparison.h"
#include "exercise/given.h"

enum { GREATEST_LETTER_BASE = 36, LONGEST_COMPARED_FRACTION = 10000 };

static uint32_t capital_digit(uint32_t character) {
    if (character == ',')
        return '.';
    return unicode_upper(character) == U'Д' ? 'D' : capital_twin(character);
}

// Takes off the ending of 101₂, 101_2 or 101(2), if it names this base.
static const char *without_base(Arena *arena, const char *word, uint32_t base) {
    Text lowered = {.job = arena->job};
    phrase_add_subscript(&lowered, arena_format(arena, "%u", base));
    const char *endings[] = {arena_keep(arena, &lowered), arena_format(arena, "_%u", base),
                             arena_format(arena, "(%u)", base)};
    size_t length = strlen(word);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        size_t ending = strlen(endings[i]);
        if (length > ending && strcmp(word + length - ending, endings[i]) == 0)
            return arena_string(arena, word, length - ending);
    }
    return word;
}

// Without a plus, zeros in front, and zeros at the end of a fraction.
static const char *bare_numeral(Arena *arena, const char *word) {
    const char *sign = *word == '-' ? "-" : "";
    word += *word == '-' || *word == '+';
    while (word[0] == '0' && word[1] && word[1] != '.')
        word++;
    size_t length = strlen(word);
    if (strchr(word, '.')) {
        while (word[length - 1] == '0')
            length--;
        length -= word[length - 1] == '.';
    }
    return arena_format(arena, "%s%.*s", sign, (int)length, word);
}

bool is_in_thousands(const char *whole, const char *written) {
    size_t length = strlen(whole), first = (length + 2) % 3 + 1;
    if (length < 4 || strlen(written) != length + (length - 1) / 3 ||
        strncmp(whole, written, first) != 0)
        return false;
    for (whole += first, written += first; *whole; whole += 3, written += 4)
        if (!strchr(",.", *written) || strncmp(whole, written + 1, 3) != 0)
            return false;
    return true;
}

// Appends the digits at *next to the numerator. Each multiplies `scale` by the base.
static void take_digits(const char **next, uint32_t base, mpz_ptr numerator, mpz_ptr scale) {
    static const char DIGITS[] = DECIMAL_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (;; ++*next) {
        const char *digit = memchr(DIGITS, **next, base);
        if (!digit)
            return;
        mpz_mul_ui(numerator, numerator, base);
        mpz_add_ui(numerator, numerator, (unsigned)(digit - DIGITS));
        mpz_mul_ui(scale, scale, base);
    }
}

// fraction: ["-"] DIGITS "." DIGITS ["(" DIGITS ")"], or in decimal also 1/3
static bool read_fraction(const char *next, uint32_t base, mpq_ptr value) {
    if (base > GREATEST_LETTER_BASE || strlen(next) > LONGEST_COMPARED_FRACTION)
        return false;
    if (strchr(next, '/'))
        return base == 10 && parse_rational(next, value);
    mpz_ptr numerator = mpq_numref(value), denominator = mpq_denref(value);
    bool is_negative = *next == '-';
    next += is_negative;
    take_digits(&next, base, numerator, denominator);
    mpz_set_ui(denominator, 1);
    if (*next++ != '.')
        return false;
    take_digits(&next, base, numerator, denominator);
    if (*next == '(') {
        mpz_t fixed, scale;
        mpz_init_set(fixed, numerator);
        mpz_init_set(scale, denominator);
        next++;
        take_digits(&next, base, numerator, denominator);
        mpz_sub(numerator, numerator, fixed);
        mpz_sub(denominator, denominator, scale);
        mpz_clears(fixed, scale, NULL);
        if (*next++ != ')' || mpz_sgn(denominator) == 0)
            return false;
    }
    mpq_canonicalize(value);
    if (is_negative)
        mpq_neg(value, value);
    return !*next;
}

// 0.(6) is 2/3, and 0.6(66) too.
static bool is_same_fraction(const char *right, const char *written, uint32_t base) {
    mpq_t one, other;
    mpq_inits(one, other, NULL);
    bool is_same = read_fraction(right, base, one) && read_fraction(written, base, other) &&
                   mpq_equal(one, other);
    mpq_clears(one, other, NULL);
    return is_same;
}

static bool is_same_numeral(Arena *arena, const char *right, const char *written, uint32_t base) {
    if (strcmp(bare_numeral(arena, right), bare_numeral(arena, written)) == 0)
        return true;
    if (strpbrk(right, "./"))
        return is_same_fraction(right, written, base);
    bool is_negative = *right == '-' && *written == '-';
    return is_in_thousands(right + is_negative, written + is_negative);
}

// 0.1(2) may end in a period or in a base, so the word is first tried as it stands.
static bool numerals_agree(Arena *arena, const char *right, const char *written, uint32_t base) {
    return is_same_numeral(arena, right, written, base) ||
           is_same_numeral(arena, right, without_base(arena, written, base), base);
}

static Agreement codes_agree(const char *right, const char *written) {
    if (strcmp(right, written) == 0 || is_in_thousands(right, written))
        return AGREES;
    while (right[0] == '0' && right[1])
        right++;
    bool lacks_zeros = strcmp(right, written) == 0 || is_in_thousands(right, written);
    return lacks_zeros ? AGREES_BUT_FOR_ZEROS : DIFFERS;
}

typedef enum { SAYS_NEITHER, SAYS_YES, SAYS_NO } Saying;

static Saying saying_of(Arena *arena, const char *word) {
    const char *lower = written_mapped(arena, word, unicode_lower);
    if (written_is_among(lower, "yes да true истина истинно верно"))
        return SAYS_YES;
    return written_is_among(lower, "no нет false ложь ложно неверно") ? SAYS_NO : SAYS_NEITHER;
}

bool is_verdict(Arena *arena, const char *word) {
    return saying_of(arena, word) != SAYS_NEITHER;
}

Agreement value_agrees(Arena *arena, const AnswerPart *part, const char *word) {
    if (part->tag == ANSWER_VERDICT)
        return agreement_if(saying_of(arena, part->text) == saying_of(arena, word));
    uint32_t (*spell)(uint32_t) = part->tag == ANSWER_WORD ? capital_twin : capital_digit;
    const char *right = written_mapped(arena, part->text, spell);
    const char *written = written_mapped(arena, word, spell);
    switch (part->tag) {
    case ANSWER_NUMBER: return agreement_if(numerals_agree(arena, right, written, 10));
    case ANSWER_NUMERAL: return agreement_if(numerals_agree(arena, right, written, part->base));
    case ANSWER_CODE: return codes_agree(right, without_base(arena, written, 2));
    default: return agreement_if(strcmp(right, written) == 0);
    }
}
