// The scanners of addresses, and of the lists of their pieces.
#include "reading/hooks.h"

#include "core/limits.h"
#include "core/unicode.h"
#include "topics/info/network/address.h"

enum { MOST_WORDS = 2 * LIMIT_PIECES, LONGEST_PIECE = 40 };

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./"

// A name in Latin letters: plan.pdf, wait_for_mail, docs/old.
SCANNER(info_name) {
    size_t length = strspn(scan->text, NAME_CHARACTERS);
    while (length > 0 && strchr("./-", scan->text[length - 1]))
        length--;
    if (length > strspn(scan->text, "0123456789_-./") && !strchr("./-", *scan->text))
        scan_offer(scan, length, NULL);
}

// An address in which a letter may stand for a byte. Stray spaces after its dots are dropped.
SCANNER(info_ip) {
    const char *next = scan->text, *end = next + scan->length, *text = "";
    for (int byte = 0; byte < 4; byte++) {
        const char *start = next;
        next += strspn(next, "0123456789");
        if (next == start && (next == end || !unicode_is_letter(utf8_next(&next, end))))
            return;
        text = arena_format(scan->arena, "%s%.*s%s", text, (int)(next - start), start,
                            byte < 3 ? "." : "");
        // A formula that was copied from a page comes twice: AA.
        if (*start > '9' && *next == *start)
            next++;
        if (byte == 3)
            break;
        if (*next != '.')
            return;
        next += next[1] == ' ' ? 2 : 1;
    }
    Address address;
    if (address_parse(text, &address))
        scan_offer(scan, (size_t)(next - scan->text), text);
}

typedef struct {
    const char *text, *end;
} Word;

static size_t split_words(const Scan *scan, Word *words) {
    const char *end = scan->text + scan->length;
    size_t count = 0;
    for (const char *next = scan->text, *start = next; count < MOST_WORDS;) {
        const char *at = next;
        uint32_t character = next < end ? utf8_next(&next, end) : 0;
        bool is_gap = character <= ' ' || character == '|' || character == ';' ||
                      character == ',' || unicode_is_blank(character);
        if (!is_gap && character != ')')
            continue;
        at = character == ')' ? next : at;
        if (at - start > LONGEST_PIECE)
            break;
        if (at > start)
            words[count++] = (Word){arena_string(scan->arena, start, (size_t)(at - start)), at};
        if (character == 0)
            break;
        start = next;
    }
    return count;
}

// The word without its bracket or dot, if it is the label that is due in that place.
static const char *label_of(Arena *arena, const char *word, size_t index) {
    static const uint_least32_t *const SERIES[] = {U"123456789", U"АБВГДЕЖЗИКЛМ", U"ABCDEFGHIJKL"};
    const char *next = word;
    uint32_t label = unicode_latin_twin(unicode_upper(utf8_next(&next, word + strlen(word))));
    if (next[strspn(next, ").")] != '\0')
        return NULL;
    for (size_t i = 0; i < COUNT_OF(SERIES); i++)
        for (size_t j = 0; SERIES[i][j]; j++)
            if (j == index && unicode_latin_twin(SERIES[i][j]) == label)
                return arena_string(arena, word, (size_t)(next - word));
    return NULL;
}

// Offers `count` pieces, if the labels and the pieces stand in those places.
static void offer_pieces(Scan *scan, const Word *labels, const Word *pieces, size_t count,
                         size_t step) {
    const char *lines = "";
    for (size_t i = 0; i < count; i++) {
        const char *label = label_of(scan->arena, labels[i * step].text, i);
        const char *piece = pieces[i * step].text;
        if (!label || piece[strspn(piece, NAME_CHARACTERS ":@")])
            return;
        lines = arena_format(scan->arena, "%s%s%s) %s", lines, i ? "\n" : "", label, piece);
    }
    const Word *last = (labels > pieces ? labels : pieces) + (count - 1) * step;
    scan_offer(scan, (size_t)(last->end - scan->text), lines);
}

// "1) ftp 2) ://…", or a row of labels above or below a row of pieces. The value has a line for
// each.
SCANNER(info_pieces) {
    // The dot that ends a sentence is no piece.
    if (scan->token->is_glued && *scan->text == '.')
        return;
    Word words[MOST_WORDS];
    size_t total = split_words(scan, words);
    for (size_t count = 3; 2 * count <= total; count++) {
        offer_pieces(scan, words, words + 1, count, 2);
        offer_pieces(scan, words + 1, words, count, 2);
        offer_pieces(scan, words, words + count, count, 1);
        offer_pieces(scan, words + count, words, count, 1);
    }
}

// info_lines(pieces) is how many there are.
FUNCTION(info_lines) {
    size_t count = 1;
    for (const char *next = arguments->texts[0]; *next; next++)
        count += *next == '\n';
    return arena_format(arguments->arena, "%zu", count);
}
