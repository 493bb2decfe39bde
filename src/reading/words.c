#include "reading/words.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "core/affixes.h"
#include "core/characters.h"
#include "core/unicode.h"

static const struct {
    const char *word;
    int value;
} COUNTS[] = {
    {"одно", 1},          {"двух", 2},
    {"дву", 2},           {"трех", 3},
    {"четырех", 4},       {"пяти", 5},
    {"шести", 6},         {"семи", 7},
    {"восьми", 8},        {"девяти", 9},
    {"десяти", 10},       {"одиннадцати", 11},
    {"двенадцати", 12},   {"тринадцати", 13},
    {"четырнадцати", 14}, {"пятнадцати", 15},
    {"шестнадцати", 16},  {"семнадцати", 17},
    {"восемнадцати", 18}, {"девятнадцати", 19},
    {"двадцати", 20},     {"двадцатичетырех", 24},
    {"тридцатидвух", 32}, {"one", 1},
    {"single", 1},        {"two", 2},
    {"three", 3},         {"four", 4},
    {"five", 5},          {"six", 6},
    {"seven", 7},         {"eight", 8},
    {"nine", 9},          {"ten", 10},
    {"twelve", 12},       {"sixteen", 16},
};

static const char *const COUNTED[] = {"значн",  "буквен",  "разрядн",  "битн",    "битов",
                                      "байтн",  "байтов",  "символьн", "канальн", "цветн",
                                      "минутн", "секундн", "элементн"};

static const char RUSSIAN_ENDINGS[] =
    " а я о е ы и у ю ь й ом ем ой ей ам ям ах ях ов ев ью ами ями ия ии ие ию ий ием иям иях иями"
    " ый ая яя ое ее ые ого его ому ему ым им ых их ую юю ыми ими ть ить ать ять еть ите ьте айте"
    " яйте йте ет ит ут ют ат ят ает ают яет яют ал ала али ало ил ила или ило ел ела ели аем ай"
    " ьи ья ье ";
static const char ENGLISH_ENDINGS[] = " s es ed ing y ies ied ";

enum { SHORTEST_STEM = 3, LONGEST_ENDING = 8 };

static bool ends_with(const char *text, size_t length, const char *end) {
    return length >= strlen(end) && memcmp(text + length - strlen(end), end, strlen(end)) == 0;
}

// Exam papers stress «бо́льшие», with this mark or with a Latin ó. A PDF may give ё and й as
// a letter and a mark.
enum { STRESS_MARK = 0x301, BREVE = 0x306, DIAERESIS = 0x308 };

static bool is_mark(uint32_t character) {
    return character == STRESS_MARK || character == BREVE || character == DIAERESIS;
}

static AtomKind kind_of(uint32_t character) {
    if (character >= '0' && character <= '9')
        return ATOM_DIGITS;
    if (unicode_is_cyrillic(character))
        return ATOM_WORD;
    if (character >= 0x80 &&
        (unicode_from_subscript(character) || unicode_from_superscript(character)))
        return ATOM_SCRIPT;
    return unicode_is_letter(character) ? ATOM_WORD : ATOM_SIGN;
}

// «Однозначно» is left whole: it is nearly always "unambiguously".
static size_t count_length(const char *text, size_t length) {
    enum { SHORTEST_COUNTED = 16 };
    char folded[WORD_SIZE];
    if (length < SHORTEST_COUNTED)
        return 0;
    word_fold(text, length, folded);
    for (size_t i = 0; i < COUNT_OF(COUNTS) && !string_starts(folded, "однозначн"); i++) {
        if (!string_starts(folded, COUNTS[i].word))
            continue;
        size_t size = strlen(COUNTS[i].word);
        for (size_t j = 0; j < COUNT_OF(COUNTED); j++)
            if (string_starts(folded + size, COUNTED[j]) && utf8_whole_length(text, size) == size)
                return size;
    }
    return 0;
}

// Copying may drop the space in «равноF», «еслиn» or «БейсикPython». A Latin look-alike inside a
// Russian word is only a slip of the keyboard.
static bool starts_another_word(uint32_t previous, uint32_t letter, size_t letters_before,
                                const char *rest, const char *end) {
    enum { SHORTEST_WORD = 3 };
    bool was_russian = unicode_is_cyrillic(previous), is_capital = unicode_lower(letter) != letter;
    bool was_capital = unicode_lower(previous) != previous;
    if (was_russian == unicode_is_cyrillic(letter))
        return was_russian && is_capital && !was_capital && letters_before > SHORTEST_WORD;
    uint32_t next = rest < end ? utf8_next(&rest, end) : 0;
    if (!was_russian)
        return unicode_is_cyrillic(next) && !character_in(previous, U"aceopxyABCEHKMOPTX");
    return letters_before >= SHORTEST_WORD && !unicode_is_cyrillic(next) && !was_capital &&
           !character_in(letter, U"aceopy");
}

size_t word_extent(const char *text, const char *end, AtomKind *kind) {
    const char *next = text;
    uint32_t first = utf8_next(&next, end);
    *kind = kind_of(first);
    if (end - text >= 3 && memcmp(text, "...", 3) == 0)
        return 3;
    uint32_t previous = first;
    for (size_t count = 1; *kind != ATOM_SIGN && next < end; count++) {
        const char *after = next;
        uint32_t character = utf8_next(&after, end);
        if (unicode_is_cyrillic(previous) && (is_mark(character) || character == U'ó')) {
            next = after;
            continue;
        }
        if (kind_of(character) != *kind ||
            (*kind == ATOM_SCRIPT &&
             !unicode_from_subscript(character) != !unicode_from_subscript(first)))
            break;
        if (*kind == ATOM_WORD && starts_another_word(previous, character, count, after, end))
            break;
        previous = character;
        next = after;
    }
    size_t counted = *kind == ATOM_WORD ? count_length(text, (size_t)(next - text)) : 0;
    if (!counted)
        return (size_t)(next - text);
    *kind = ATOM_COUNT;
    return counted;
}

static uint32_t cyrillic_twin(uint32_t character) {
    static const uint_least32_t LATIN[] = U"aceopxykABCEHKMOPTX",
                                CYRILLIC[] = U"асеорхукавсенкмортх";
    for (size_t i = 0; LATIN[i]; i++)
        if (LATIN[i] == character)
            return CYRILLIC[i];
    return character;
}

static uint32_t fold_character(uint32_t character) {
    character = unicode_lower(character);
    if (character < 0x80)
        return character;
    if (character == U'ё')
        return U'е';
    if (character_in(character, U"‐‑‒–—―−"))
        return '-';
    if (character_in(character, U"«»“”„‟″"))
        return '"';
    return character_in(character, U"’‘′") ? '\'' : character;
}

// A lone letter is ambiguous, so «х» and "x" get one spelling; only those alike in both cases do.
static uint32_t fold_letter(uint32_t letter) {
    letter = fold_character(letter);
    return character_in(letter, U"асеорху") ? unicode_latin_twin(letter) : letter;
}

// Scanned text has the Ukrainian І for I.
static uint32_t latin_twin(uint32_t character) {
    return character == U'І' || character == U'і' ? 'i' : unicode_latin_twin(character);
}

// Letters that only one alphabet has outweigh those that look alike in both.
static bool is_meant_as_russian(const char *text, const char *end) {
    enum { SURE = WORD_SIZE };
    int balance = 0;
    for (int letters = 0; text < end && letters < WORD_SIZE; letters++) {
        uint32_t letter = utf8_next(&text, end);
        if (latin_twin(letter) == 'i' || letter == 'I')
            balance -= SURE;
        else if (unicode_is_cyrillic(letter))
            balance += latin_twin(letter) == letter ? SURE : 1;
        else if (letter < 0x80)
            balance -= cyrillic_twin(letter) == letter ? SURE : 1;
    }
    return balance >= 0;
}

void word_fold(const char *text, size_t length, char folded[WORD_SIZE]) {
    const char *end = text + length;
    size_t used = 0;
    if (length == 3 && memcmp(text, "...", 3) == 0) {
        memcpy(folded, "…", sizeof "…");
        return;
    }
    size_t letters = utf8_count(text, length < WORD_SIZE ? length : WORD_SIZE);
    bool is_russian = is_meant_as_russian(text, end);
    while (text < end && used + UTF8_MAX < WORD_SIZE) {
        uint32_t character = utf8_next(&text, end);
        if (is_mark(character) && used > 0)
            continue;
        const char *after = text;
        if (unicode_lower(character) == U'и' && after < end && utf8_next(&after, end) == BREVE)
            character = U'й';
        if (character == U'ó' && is_russian)
            character = U'о';
        if (letters == 1)
            character = fold_letter(character);
        else if (is_russian)
            character = fold_character(cyrillic_twin(character));
        else
            character = fold_character(latin_twin(character));
        used += utf8_encode(character, folded + used);
    }
    folded[used] = '\0';
}

typedef struct {
    char (*stems)[WORD_SIZE];
    size_t count;
    const char *particle; // «ся» stays on every stem: «делится» is not «делит»
} Stems;

static void add_stem(Stems *stems, const char *start, size_t length, const char *rest) {
    if (stems->count < MOST_STEMS)
        snprintf(stems->stems[stems->count++], WORD_SIZE, "%.*s%s%s", (int)length, start, rest,
                 stems->particle);
}

// чисел → числ, отрезок → отрезк, камень → камн
static void add_without_fleeting_vowel(Stems *stems, const char *word, size_t length) {
    static const char *const TAILS[][2] = {{"ел", "л"}, {"ок", "к"}, {"ек", "к"},
                                           {"ен", "н"}, {"ец", "ц"}, {"ень", "н"}};
    for (size_t i = 0; i < COUNT_OF(TAILS); i++) {
        size_t rest = length - strlen(TAILS[i][0]);
        if (ends_with(word, length, TAILS[i][0]) && utf8_count(word, rest) >= SHORTEST_STEM)
            add_stem(stems, word, rest, TAILS[i][1]);
    }
}

size_t word_stems(const char *folded, char found[MOST_STEMS][WORD_SIZE]) {
    Stems stems = {found, 0, ""};
    size_t length = strlen(folded);
    bool is_english = (unsigned char)*folded < 0x80;
    add_stem(&stems, folded, length, "");
    if (length > strlen("мися") + 2 &&
        (ends_with(folded, length, "ся") || ends_with(folded, length, "сь"))) {
        // «Запись» only looks reflexive.
        add_stem(&stems, folded, length - strlen("ь"), "");
        length -= strlen("ся");
        stems.particle = "ся";
    }
    for (size_t cut = 1; cut <= LONGEST_ENDING && cut < length; cut++) {
        char ending[LONGEST_ENDING + 3];
        size_t rest = length - cut;
        snprintf(ending, sizeof ending, " %.*s ", (int)cut, folded + rest);
        bool is_ending = strstr(is_english ? ENGLISH_ENDINGS : RUSSIAN_ENDINGS, ending) != NULL;
        if (strcmp(ending, " e ") == 0 || (strcmp(ending, " d ") == 0 && folded[rest - 1] == 'e'))
            is_ending = rest > SHORTEST_STEM;
        if (is_ending && utf8_count(folded, rest) >= SHORTEST_STEM)
            add_stem(&stems, folded, rest - (ends_with(folded, rest, "нн") ? strlen("н") : 0), "");
    }
    add_without_fleeting_vowel(&stems, folded, length);
    return stems.count;
}

int word_count_value(const char *folded) {
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++)
        if (strcmp(folded, COUNTS[i].word) == 0)
            return COUNTS[i].value;
    return 0;
}
