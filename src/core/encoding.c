#include "core/encoding.h"

#include <string.h>

#include "core/unicode.h"

// The upper half of each code page.
static const uint_least16_t CP1251[] = u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ"
                                       u"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї"
                                       u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
                                       u"абвгдежзийклмнопрстуфхцчшщъыьэюя";
static const uint_least16_t CP866[] = u"АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
                                      u"абвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                                      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                      u"рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00A0";
static const uint_least16_t KOI8_R[] = u"─│┌┐└┘├┤┬┴┼▀▄█▌▐░▒▓⌠■∙√≈≤≥\u00A0⌡°²·÷"
                                       u"═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©"
                                       u"юабцдефгхийклмнопярстужвьызшэщчъ"
                                       u"ЮАБЦДЕФГХИЙКЛМНОПЯРСТУЖВЬЫЗШЭЩЧЪ";

static const uint_least16_t *const CODE_PAGES[] = {
    [ENCODING_CP1251] = CP1251,
    [ENCODING_CP866] = CP866,
    [ENCODING_KOI8_R] = KOI8_R,
};

Encoding encoding_from_start(const char *bytes, size_t length, size_t *mark_length) {
    static const struct {
        const char *mark;
        Encoding encoding;
    } MARKS[] = {
        {"\xEF\xBB\xBF", ENCODING_UTF8},
        {"\xFF\xFE", ENCODING_UTF16_LE},
        {"\xFE\xFF", ENCODING_UTF16_BE},
    };
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        *mark_length = strlen(MARKS[i].mark);
        if (length >= *mark_length && memcmp(bytes, MARKS[i].mark, *mark_length) == 0)
            return MARKS[i].encoding;
    }
    *mark_length = 0;

    // Without a mark, UTF-16 shows in its high bytes: 0 for Latin text and 4 for Cyrillic.
    size_t units = (length < 256 ? length : 256) / 2;
    size_t high[2] = {0, 0};
    for (size_t i = 0; i < units * 2; i++)
        high[i % 2] += bytes[i] == 0 || bytes[i] == 4;
    if (high[1] * 4 > units * 3 && high[0] * 4 <= units)
        return ENCODING_UTF16_LE;
    if (high[0] * 4 > units * 3 && high[1] * 4 <= units)
        return ENCODING_UTF16_BE;
    return ENCODING_UNKNOWN;
}

// A stray bad byte in otherwise good UTF-8 is damage, not another encoding.
static bool is_mostly_utf8(const char *bytes, size_t length) {
    size_t good = 0, bad = 0;
    for (const char *next = bytes, *end = bytes + length; next < end;) {
        const char *start = next;
        if (utf8_next(&next, end) < 0x80)
            continue;
        if (next - start > 1)
            good++;
        else
            bad++;
    }
    return good >= bad * 4;
}

// How much a character counts towards a text being Russian.
static int plausibility(uint32_t character, uint32_t previous) {
    static const uint_least16_t COMMON_LETTERS[] = u"оеаинтсрвл";
    static const uint_least16_t PUNCTUATION[] = u"\u00A0«»–—‘’“”„…№·";
    uint32_t lower = unicode_lower(character);
    if (lower != U'ё' && (lower < U'а' || lower > U'я')) {
        // These share codes with another page's letters, but seldom follow a Russian letter.
        for (size_t i = 0; PUNCTUATION[i]; i++)
            if (character == PUNCTUATION[i])
                return unicode_is_cyrillic(previous) ? 1 : 4;
        return -4;
    }
    bool capital_inside_word = character != lower && unicode_is_cyrillic(previous);
    if (capital_inside_word && previous == unicode_lower(previous))
        return -2;
    int score = capital_inside_word ? 1 : 2;
    for (size_t i = 0; COMMON_LETTERS[i]; i++)
        score += 2 * (lower == COMMON_LETTERS[i]);
    return score;
}

Encoding encoding_guess(const char *bytes, size_t length) {
    if (is_mostly_utf8(bytes, length))
        return ENCODING_UTF8;
    Encoding best = ENCODING_CP1251;
    int64_t best_score = INT64_MIN;
    for (Encoding page = ENCODING_CP1251; page <= ENCODING_KOI8_R; page++) {
        int64_t score = page == ENCODING_CP1251 ? 2 : 0; // by far the most common
        uint32_t previous = 0;
        for (const char *next = bytes, *end = bytes + length; next < end;) {
            uint32_t character = encoding_next(page, &next, end);
            if (character >= 0x80)
                score += plausibility(character, previous);
            previous = character;
        }
        if (score > best_score) {
            best = page;
            best_score = score;
        }
    }
    return best;
}

static uint32_t utf16_unit(Encoding encoding, const char *bytes) {
    size_t high = encoding == ENCODING_UTF16_LE;
    return (uint32_t)(unsigned char)bytes[high] << 8 | (unsigned char)bytes[1 - high];
}

static uint32_t utf16_next(Encoding encoding, const char **next, const char *end) {
    if (end - *next < 2) {
        *next = end;
        return REPLACEMENT_CHARACTER;
    }
    uint32_t first = utf16_unit(encoding, *next);
    *next += 2;
    if (first < 0xD800 || first > 0xDFFF)
        return first;
    uint32_t second = end - *next >= 2 ? utf16_unit(encoding, *next) : 0;
    if (first > 0xDBFF || second < 0xDC00 || second > 0xDFFF)
        return REPLACEMENT_CHARACTER;
    *next += 2;
    return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

uint32_t encoding_next(Encoding encoding, const char **next, const char *end) {
    if (encoding_is_utf16(encoding))
        return utf16_next(encoding, next, end);
    if (encoding < ENCODING_CP1251)
        return utf8_next(next, end);
    unsigned char byte = (unsigned char)*(*next)++;
    return byte < 0x80 ? byte : CODE_PAGES[encoding][byte - 0x80];
}

int encoding_byte(Encoding code_page, uint32_t character) {
    if (character < 0x80)
        return (int)character;
    for (int i = 0; i < 0x80 && character != REPLACEMENT_CHARACTER; i++)
        if (CODE_PAGES[code_page][i] == character)
            return 0x80 + i;
    return -1;
}
