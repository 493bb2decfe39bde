#include "core/unicode.h"

#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

static size_t sequence_length(unsigned char lead) {
    if (lead < 0xC2 || lead >= 0xF5)
        return 1;
    if (lead < 0xE0)
        return 2;
    return lead < 0xF0 ? 3 : 4;
}

uint32_t utf8_next(const char **next, const char *end) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *start = (*next)++;
    unsigned char lead = (unsigned char)*start;
    if (lead < 0x80)
        return lead;
    size_t length = sequence_length(lead);
    if (length == 1 || length > (size_t)(end - start))
        return REPLACEMENT_CHARACTER;
    uint32_t character = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(start[i]))
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (start[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < SMALLEST[length] || character > 0x10FFFF || surrogate)
        return REPLACEMENT_CHARACTER;
    *next = start + length;
    return character;
}

static size_t encoded_length(uint32_t character) {
    if (character < 0x80)
        return 1;
    if (character < 0x800)
        return 2;
    return character < 0x10000 ? 3 : 4;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX]) {
    static const unsigned char LEAD[] = {0, 0, 0xC0, 0xE0, 0xF0};
    if (character > 0x10FFFF || (character >= 0xD800 && character <= 0xDFFF))
        character = REPLACEMENT_CHARACTER;
    size_t length = encoded_length(character);
    for (size_t i = length - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(LEAD[length] | character);
    return length;
}

size_t utf8_count(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++)
        count += !is_continuation(text[i]);
    return count;
}

size_t utf8_whole_length(const char *text, size_t length) {
    for (size_t back = 1; back < UTF8_MAX && back <= length; back++) {
        char byte = text[length - back];
        if (!is_continuation(byte))
            return sequence_length((unsigned char)byte) > back ? length - back : length;
    }
    return length;
}

void utf8_copy(char *buffer, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size)
        length = utf8_whole_length(text, size - 1);
    memcpy(buffer, text, length);
    buffer[length] = '\0';
}

void utf8_vformat(char *buffer, size_t size, const char *format, va_list values) {
    int length = vsnprintf(buffer, size, format, values);
    if (length < 0)
        buffer[0] = '\0';
    else if ((size_t)length >= size)
        buffer[utf8_whole_length(buffer, size - 1)] = '\0';
}

bool unicode_is_blank(uint32_t character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r' && character != '\n');
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200F) ||
           character == 0x202F || character == 0x205F || character == 0x2060 ||
           character == 0x3000 || character == 0xFEFF;
}

bool unicode_is_cyrillic(uint32_t character) {
    return character >= U'Ѐ' && character <= U'џ';
}

bool unicode_is_letter(uint32_t character) {
    uint32_t lower = character | 0x20;
    return (lower >= 'a' && lower <= 'z') || unicode_is_cyrillic(character);
}

uint32_t unicode_lower(uint32_t character) {
    if ((character >= 'A' && character <= 'Z') || (character >= U'А' && character <= U'Я'))
        return character + 0x20;
    return character >= U'Ѐ' && character <= U'Џ' ? character + 0x50 : character;
}

uint32_t unicode_upper(uint32_t character) {
    if ((character >= 'a' && character <= 'z') || (character >= U'а' && character <= U'я'))
        return character - 0x20;
    return character >= U'ѐ' && character <= U'џ' ? character - 0x50 : character;
}

// The character of `to` that stands where `character` does in `from`, or 0.
static uint32_t counterpart(uint32_t character, const uint_least32_t *from,
                            const uint_least32_t *to) {
    for (size_t i = 0; from[i]; i++)
        if (from[i] == character)
            return to[i];
    return 0;
}

uint32_t unicode_latin_twin(uint32_t character) {
    uint32_t twin = counterpart(character, U"АВСЕНКМОРТХУІасеорхуі", U"ABCEHKMOPTXYIaceopxyi");
    return twin ? twin : character;
}

uint32_t unicode_visible(uint32_t character) {
    if (character < ' ')
        return U'␀' + character;
    if (character == 0x7F)
        return U'␡';
    return character >= 0x80 && character < 0xA0 ? REPLACEMENT_CHARACTER : character;
}

static const uint_least32_t LOWERABLE[] = U"0123456789+-=()aehijklmnoprstuvx";
static const uint_least32_t LOWERED[] = U"₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ";
static const uint_least32_t RAISABLE[] = U"0123456789+-=()abikmnpxy";
static const uint_least32_t RAISED[] = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇⁱᵏᵐⁿᵖˣʸ";

uint32_t unicode_to_subscript(uint32_t plain) {
    return counterpart(plain, LOWERABLE, LOWERED);
}

uint32_t unicode_to_superscript(uint32_t plain) {
    return counterpart(plain, RAISABLE, RAISED);
}

uint32_t unicode_from_subscript(uint32_t character) {
    return character < U'ᵢ' ? 0 : counterpart(character, LOWERED, LOWERABLE);
}

uint32_t unicode_from_superscript(uint32_t character) {
    return character < U'²' ? 0 : counterpart(character, RAISED, RAISABLE);
}
