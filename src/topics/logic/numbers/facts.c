#include "topics/logic/numbers/facts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/unicode.h"

typedef enum {
    FACT_DIGIT,
    FACT_REPEATS,      // `value` says whether it has repeated digits or has none
    FACT_ONLY_FIRST,   // digit has the parity `value`
    FACT_LETTER,       // is of the class `value`
    FACT_LETTER_COUNT, // of the class `value`
} FactKind;

enum { ANY_LETTER, VOWEL, CONSONANT };

typedef struct {
    const char *name; // TRANSLATABLE
    const char *wordings;
    FactKind kind;
    int place; // from 1, or from −1 at the end
    int value;
} Fact;

// In a wording of digits, @ is the subject's name.
#define DIGIT(name, russian, english, place)                                                       \
    {                                                                                              \
        name,                                                                                      \
            russian " цифр*," russian " цифр* @," russian " цифр* числа," russian                  \
                    " цифр* числа @," english " digit," english " digit of @",                     \
            FACT_DIGIT, place                                                                      \
    }
#define VOWEL_AT(name, russian, english, place)                                                    \
    {                                                                                              \
        name,                                                                                      \
            russian " букв* гласн*," russian " букв* имени гласн*," russian                        \
                    " букв* слова гласн*," english " letter is a vowel",                           \
            FACT_LETTER, place, VOWEL                                                              \
    }
#define CONSONANT_AT(name, russian, english, place)                                                \
    {                                                                                              \
        name,                                                                                      \
            russian " букв* согласн*," russian " букв* имени согласн*," russian                    \
                    " букв* слова согласн*," english " letter is a consonant",                     \
            FACT_LETTER, place, CONSONANT                                                          \
    }

static const Fact OF_NUMBERS[] = {
    DIGIT(TRANSLATABLE("second digit"), "втор*", "second", 2),
    DIGIT(TRANSLATABLE("third digit"), "трет*", "third", 3),
    DIGIT(TRANSLATABLE("fourth digit"), "четверт*", "fourth", 4),
    DIGIT(TRANSLATABLE("penultimate digit"), "предпоследн*", "penultimate", -2),
    {TRANSLATABLE("all digits differ"),
     "все цифры различн*,все цифры разные,все цифры числа различн*,все цифры числа @ различн*,"
     "в числе нет одинаковых цифр,в числе @ нет одинаковых цифр,нет одинаковых цифр,all digits differ",
     FACT_REPEATS, .value = false},
    {TRANSLATABLE("some digits are equal"),
     "есть одинаковые цифры,в числе есть одинаковые цифры,в числе @ есть одинаковые цифры,some digits are equal",
     FACT_REPEATS, .value = true},
    {TRANSLATABLE("only the first digit is even"),
     "только первая цифра четн*,only the first digit is even", FACT_ONLY_FIRST, .value = 0},
    {TRANSLATABLE("only the first digit is odd"),
     "только первая цифра нечетн*,only the first digit is odd", FACT_ONLY_FIRST, .value = 1},
};

static const Fact OF_WORDS[] = {
    VOWEL_AT(TRANSLATABLE("first letter is a vowel"), "перв*", "first", 1),
    VOWEL_AT(TRANSLATABLE("second letter is a vowel"), "втор*", "second", 2),
    VOWEL_AT(TRANSLATABLE("third letter is a vowel"), "трет*", "third", 3),
    VOWEL_AT(TRANSLATABLE("fourth letter is a vowel"), "четверт*", "fourth", 4),
    VOWEL_AT(TRANSLATABLE("fifth letter is a vowel"), "пят*", "fifth", 5),
    VOWEL_AT(TRANSLATABLE("last letter is a vowel"), "последн*", "last", -1),
    VOWEL_AT(TRANSLATABLE("penultimate letter is a vowel"), "предпоследн*", "penultimate", -2),
    CONSONANT_AT(TRANSLATABLE("first letter is a consonant"), "перв*", "first", 1),
    CONSONANT_AT(TRANSLATABLE("second letter is a consonant"), "втор*", "second", 2),
    CONSONANT_AT(TRANSLATABLE("third letter is a consonant"), "трет*", "third", 3),
    CONSONANT_AT(TRANSLATABLE("fourth letter is a consonant"), "четверт*", "fourth", 4),
    CONSONANT_AT(TRANSLATABLE("fifth letter is a consonant"), "пят*", "fifth", 5),
    CONSONANT_AT(TRANSLATABLE("last letter is a consonant"), "последн*", "last", -1),
    CONSONANT_AT(TRANSLATABLE("penultimate letter is a consonant"), "предпоследн*", "penultimate",
                 -2),
    {TRANSLATABLE("number of letters"),
     "количеств* букв,количеств* букв в слове,число букв,длина слова,number of letters",
     FACT_LETTER_COUNT, .value = ANY_LETTER},
    {TRANSLATABLE("number of vowels"),
     "количеств* гласных,количеств* гласных букв,число гласных,number of vowels", FACT_LETTER_COUNT,
     .value = VOWEL},
    {TRANSLATABLE("number of consonants"),
     "количеств* согласных,количеств* согласных букв,число согласных,number of consonants",
     FACT_LETTER_COUNT, .value = CONSONANT},
};

bool facts_declare(FormulaNotation *notation, const char *subject, bool of_words) {
    Arena *arena = notation->arena;
    const Fact *facts = of_words ? OF_WORDS : OF_NUMBERS;
    size_t count = of_words ? COUNT_OF(OF_WORDS) : COUNT_OF(OF_NUMBERS);
    const char **wordings = arena_alloc_array(arena, MOST_FACTS, sizeof *wordings);
    if (!wordings || !notation_add_variable(notation, subject))
        return false;
    for (size_t i = 0; i < count; i++) {
        char *own = arena_copy(arena, facts[i].wordings, strlen(facts[i].wordings) + 1);
        if (!own || !notation_add_variable(notation, tr(arena->job, facts[i].name)))
            return false;
        for (char *mark = strchr(own, '@'); mark; mark = strchr(mark, '@'))
            *mark = *subject;
        wordings[i + 1] = own;
    }
    notation->wordings = wordings;
    notation->closed = true;
    return true;
}

// The index of the fact's place among so many, or −1.
static int index_of(const Fact *fact, int count) {
    int index = fact->place > 0 ? fact->place - 1 : count + fact->place;
    return index >= 0 && index < count ? index : -1;
}

static int64_t digits_fact(const Fact *fact, const char *digits) {
    int index = index_of(fact, (int)strlen(digits));
    if (fact->kind == FACT_DIGIT)
        return index < 0 ? -1 : digits[index] - '0';
    bool repeats = false, is_only = (*digits - '0') % 2 == fact->value;
    for (const char *digit = digits + 1; *digit; digit++) {
        repeats |= strchr(digit, digit[-1]) != NULL;
        is_only &= (*digit - '0') % 2 != fact->value;
    }
    return fact->kind == FACT_REPEATS ? repeats == fact->value : is_only;
}

bool facts_of_number(int64_t number, unsigned used, int64_t values[MOST_FACTS]) {
    char digits[24];
    values[0] = number;
    if (used > 1)
        snprintf(digits, sizeof digits, "%" PRId64, number);
    for (size_t i = 1; used >> i; i++) {
        values[i] = used >> i & 1 ? digits_fact(&OF_NUMBERS[i - 1], digits + (number < 0)) : 0;
        if (values[i] < 0)
            return false;
    }
    return true;
}

// The hard and the soft sign are neither vowels nor consonants.
static int letter_class(uint32_t letter) {
    for (const uint_least32_t *vowel = U"аеёиоуыэюяaeiou"; *vowel; vowel++)
        if (letter == *vowel)
            return VOWEL;
    return letter == U'ь' || letter == U'ъ' ? ANY_LETTER : CONSONANT;
}

bool facts_of_word(const char *word, unsigned used, int64_t values[MOST_FACTS]) {
    enum { LONGEST = 64 };
    int classes[LONGEST], counts[CONSONANT + 1] = {0}, length = 0;
    for (const char *next = word, *end = word + strlen(word); next < end;) {
        uint32_t character = unicode_lower(utf8_next(&next, end));
        if (!unicode_is_letter(character) || length == LONGEST)
            return false;
        classes[length] = letter_class(character);
        counts[classes[length]]++;
        length++;
    }
    counts[ANY_LETTER] = length;
    for (size_t i = 1; used >> i; i++) {
        const Fact *fact = &OF_WORDS[i - 1];
        int index = index_of(fact, length);
        if (fact->kind == FACT_LETTER_COUNT)
            values[i] = counts[fact->value];
        else if (index >= 0)
            values[i] = classes[index] == fact->value;
        else if (used >> i & 1)
            return false;
    }
    return true;
}
