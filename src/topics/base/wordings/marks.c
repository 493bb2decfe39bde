// Small scanners: letters, digits by name, blanks to fill in, and the names of rarer bases.
#include <ctype.h>

#include "core/affixes.h"
#include "core/unicode.h"
#include "topics/base/wordings/figures.h"
#include "topics/base/wordings/numeral.h"

// The Latin letter that a token of one letter stands for; else 0.
static char lone_letter(const Scan *scan) {
    const TextToken *token = scan->token;
    const char *next = scan->text;
    if (token->kind != ATOM_WORD || (token->is_glued && token[-1].kind == ATOM_DIGITS) ||
        (token[1].is_glued && token[1].kind != ATOM_SIGN))
        return 0;
    uint32_t letter = utf8_next(&next, next + token_size(token));
    return next == scan->text + token_size(token) ? figure_character(letter) : 0;
}

static bool is_lone(const TextToken *token) {
    return token->kind == ATOM_WORD &&
           utf8_count(token->lexeme->folded, strlen(token->lexeme->folded)) == 1;
}

// The dash of "x-y" is a minus, which must not be passed over between two names.
static bool is_in_difference(const Scan *scan) {
    const TextToken *token = scan->token, *end = tokens_end(scan->tokens);
    return token + 2 < end && token_is_sign(token + 1, "-:") && is_lone(token + 2) &&
           (token[2].is_weighty || token[2].is_glued || token_is_among(token + 2, " у "));
}

// A letter that names a number. Its value is small.
SCANNER(base_name) {
    enum { COST_OF_WORD = 2 }; // «у», «с» and "a" are words sooner than names
    char letter = lone_letter(scan);
    bool may_be_word = !scan->token->is_weighty;
    bool is_preposition = may_be_word && strchr("bBoOkK", letter);
    bool is_called = letter && scan->token[1].is_glued && token_is_sign(scan->token + 1, "(");
    if (letter && !is_preposition && !is_called && !is_in_difference(scan) &&
        !token_is_sign(scan->token + 1, "_"))
        scan_offer_with(scan, (Offer){token_size(scan->token),
                                      arena_format(scan->arena, "%c", tolower(letter)),
                                      may_be_word ? COST_OF_WORD : 0});
}

// A digit of any base, as count() takes it: 7, 12 or F.
SCANNER(base_digit) {
    char letter = lone_letter(scan);
    if (letter && scan->token->is_weighty && (isupper((unsigned char)letter) || letter <= 'f'))
        scan_offer(scan, token_size(scan->token), arena_format(scan->arena, "%c", toupper(letter)));
    if (scan->token->kind == ATOM_DIGITS && token_size(scan->token) <= 3 &&
        (*scan->text != '0' || token_size(scan->token) == 1))
        scan_offer(scan, token_size(scan->token), NULL);
}

// A whole number that may be a base where no word says so: «из 8 в 10».
SCANNER(base_small) {
    Source source;
    Cursor cursor = scribe_on(scan, &source).cursor;
    uint32_t number;
    if (cursor_number(&cursor, &number) && number >= 2 && number <= 36 && *scan->text != '0' &&
        (!figure_character(cursor_peek(&cursor)) ||
         strcmp(scan->token[1].lexeme->folded, "сс") == 0) &&
        !unicode_from_subscript(cursor_peek(&cursor)))
        scan_offer(scan, cursor.at, NULL);
}

// The place for an answer, with its base: ?₂, X₁₆, …8, (?)10. The value is the base, after a ! if
// its subscript is lost.
SCANNER(base_blank) {
    Source source;
    Scribe scribe = scribe_on(scan, &source);
    Cursor *cursor = &scribe.cursor;
    bool is_bracketed = cursor_take(cursor, "(");
    uint32_t start = cursor->at + (uint32_t)take_spaces(cursor), number;
    char letter = figure_character(cursor_peek(cursor));
    if (letter && strchr("xXyYzZnNA", letter))
        cursor_advance(cursor);
    else
        while (cursor_take(cursor, "?") || cursor_take(cursor, ".") || cursor_take(cursor, "…") ||
               cursor_take(cursor, "__"))
            continue;
    bool is_blank = cursor->at > start + (*scan->text == '.') || is_bracketed;
    take_spaces(cursor);
    if (!is_blank || (is_bracketed && !cursor_take(cursor, ")")))
        return;
    bool is_glued = scan->text[cursor->at - 1] != ' ';
    if (take_subscript(cursor, &scribe.text) && isdigit((unsigned char)*text_string(&scribe.text)))
        scan_offer(scan, cursor->at, arena_keep(scan->arena, &scribe.text));
    else if (cursor_number(cursor, &number) && number >= 2 && number <= 36 &&
             cursor_peek(cursor) != ')')
        scan_offer(scan, cursor->at,
                   arena_format(scan->arena, is_glued && !is_bracketed ? "!%u" : "%u", number));
    text_free(&scribe.text);
}

// The letter of an item that has no bracket: «а 101+11 б 110+111».
SCANNER(base_bare_label) {
    const TextToken *token = scan->token;
    if (token_size(token) == 2 && !token->is_glued && !token[1].is_glued &&
        token[1].kind == ATOM_DIGITS &&
        strstr("а б в г д е ж з", arena_string(scan->arena, scan->text, 2)))
        scan_offer(scan, 2, NULL);
}

static bool take_prefix(const char **word, const char *prefix) {
    bool is_there = strncmp(*word, prefix, strlen(prefix)) == 0;
    *word += is_there ? strlen(prefix) : 0;
    return is_there;
}

// «Двадцатипятеричная», «семнадцатиричная», «тридцатидвоичная».
SCANNER(base_adjective) {
    static const struct {
        const char *start;
        int value;
    } PARTS[] = {{"двадцат", 20},    {"тридцат", 30},   {"сорок", 40},       {"пятидесят", 50},
                 {"шестидесят", 60}, {"семнадцат", 17}, {"восемнадцат", 18}, {"девятнадцат", 19},
                 {"одн", 1},         {"двух", 2},       {"дво", 2},          {"трех", 3},
                 {"тро", 3},         {"четырех", 4},    {"четв", 4},         {"пят", 5},
                 {"шест", 6},        {"сем", 7},        {"восьм", 8},        {"девят", 9}};
    const char *word = scan->token->lexeme->folded;
    int base = 0;
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if ((base > 0 && PARTS[i].value > 9) || !take_prefix(&word, PARTS[i].start))
            continue;
        base += PARTS[i].value;
        if (take_prefix(&word, "ичн") || strstr(word, "ричн") == word ||
            strstr(word, "ричн") == word + strlen("е")) {
            if (base > 16)
                scan_offer(scan, token_size(scan->token), arena_format(scan->arena, "%d", base));
            return;
        }
        word += *word ? strlen("и") : 0;
    }
}

// Matches nothing, before words in the case that says "where to": «в двоичную», «в 16-ую систему».
SCANNER(base_accusative) {
    static const char *const ENDINGS[] = {"ую", "ый", "ые", "систему", "системы"};
    const TextToken *token = scan->token, *end = tokens_end(scan->tokens);
    while (token + 1 < end && token - scan->token < 3 &&
           (token->kind == ATOM_DIGITS || token_is_sign(token, "-")))
        token++;
    const char *word = token->lexeme->folded;
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (string_ends(word, ENDINGS[i]))
            scan_offer(scan, 0, NULL);
}

SCANNER(base_roman) {
    Text letters = {.job = scan->arena->job};
    const char *next = scan->text, *end = next + token_size(scan->token);
    while (next < end && scan->token->kind == ATOM_WORD)
        text_add_character(&letters, unicode_latin_twin(utf8_next(&next, end)));
    if (letters.length > 0 && strspn(text_string(&letters), "IVXLCDM") == letters.length)
        scan_offer(scan, token_size(scan->token), arena_keep(scan->arena, &letters));
    text_free(&letters);
}

// Matches nothing, before an adjective that can only be about the one number after it: it is not in
// the plural, and no preposition governs it.
SCANNER(base_singular) {
    static const char *const PLURALS[] = {"ые", "ых", "ыми"};
    const char *word = scan->token->lexeme->folded;
    for (size_t i = 0; i < COUNT_OF(PLURALS); i++)
        if (string_ends(word, PLURALS[i]))
            return;
    if (scan->token->starts_line || !token_is_among(scan->token - 1, " в во to into in as "))
        scan_offer(scan, 0, NULL);
}

static bool is_prose(const TextToken *token) {
    return token->kind == ATOM_WORD && !token->is_weighty && !token->is_capitals &&
           !token->is_glued;
}

// The bracket of (1110)_2.
static bool opens_numeral(const TextToken *token) {
    return token_is_sign(token, "(") && token[1].kind == ATOM_DIGITS &&
           token_is_sign(token + 2, ")") && token_size(token + 1) > 2;
}

// Matches nothing, where only blanks stand between two numbers of one line.
SCANNER(base_adjacent) {
    const TextToken *token = scan->token;
    if (scan->length > 0 && !token->starts_line && !token->is_glued && !is_prose(token - 1) &&
        (token[-1].kind != ATOM_SIGN || token_is_sign(token - 1, ")")) &&
        (!token_is_punctuation(token) || opens_numeral(token)) && !token_is_sign(token + 1, "/"))
        scan_offer(scan, 0, NULL);
}

// Matches nothing, after a noun in the plural.
SCANNER(base_after_plural) {
    const TextToken *before = scan->token;
    while (before > scan->tokens->items) {
        before--;
        if (!token_is_punctuation(before))
            break;
    }
    if (token_is_among(before, " числа чисел числам numbers values integers "))
        scan_offer(scan, 0, NULL);
}

// Matches nothing, unless a number and a comma stand right before: no list starts there.
SCANNER(base_list_start) {
    const TextToken *token = scan->token;
    if (token - scan->tokens->items < 2 || !token->is_glued || !token_is_sign(token - 1, ",") ||
        token[-2].kind != ATOM_DIGITS)
        scan_offer(scan, 0, NULL);
}

static bool is_number_next(const Scan *scan) {
    const TextToken *token = scan->token, *end = tokens_end(scan->tokens);
    while (token < end && token_is_punctuation(token) && token - scan->token < 4)
        token++;
    bool is_figures = token->is_weighty || token->is_capitals ||
                      (token < end && token[1].is_glued && token[1].kind != ATOM_SIGN);
    return token->kind != ATOM_WORD || is_figures;
}

// These match nothing: where no word stands before the next number, and where one does. A pattern
// would pass over a light word.
SCANNER(base_number_next) {
    if (is_number_next(scan))
        scan_offer(scan, 0, NULL);
}

SCANNER(base_word_next) {
    if (!is_number_next(scan))
        scan_offer(scan, 0, NULL);
}

// Matches nothing, anywhere.
SCANNER(base_here) {
    scan_offer(scan, 0, NULL);
}

// Matches nothing, at the start of a line that does not go on with the list of the line above.
SCANNER(base_new_row) {
    const TextToken *token = scan->token;
    if (token > scan->tokens->items && token->starts_line && !token_is_sign(token - 1, ",;"))
        scan_offer(scan, 0, NULL);
}

SCANNER(base_bullet) {
    const TextToken *token = scan->token;
    if (token->starts_line &&
        (token_is_sign(token, "-*") || strcmp(token->lexeme->folded, "•") == 0) &&
        !token[1].is_glued && strncmp(scan->text, "−", strlen("−")) != 0)
        scan_offer(scan, token_size(token), NULL);
}

// Matches nothing, where no more numbers follow.
SCANNER(base_no_more) {
    const TextToken *token = scan->token, *end = tokens_end(scan->tokens);
    while (token < end && token->kind != ATOM_DIGITS &&
           !(token->kind == ATOM_WORD && token->is_weighty && token_size(token) == 1))
        token++;
    if (token == end)
        scan_offer(scan, 0, NULL);
}

// Matches nothing, in a sentence that asks nothing.
SCANNER(base_in_statement) {
    if (!scan->token->asks)
        scan_offer(scan, 0, NULL);
}

// Matches nothing, unless «какое» stands before: «какое двоичное число» is sought, and not given.
SCANNER(base_not_asked) {
    if (scan->token == scan->tokens->items ||
        !token_is_among(
            scan->token - 1,
            " какое какого какому каким какой какая какую which what его ее их its their "))
        scan_offer(scan, 0, NULL);
}

// Matches nothing, unless «как» or «будет» comes earlier in the sentence: «как число 101 будет
// записано в двоичной системе» says where to, and not what it is in.
SCANNER(base_is_so) {
    enum { FURTHEST = 12 };
    for (const TextToken *token = scan->token;
         !token->starts_sentence && scan->token - token < FURTHEST; token--)
        if (token_is_among(token - 1, " как будет будут быть "))
            return;
    scan_offer(scan, 0, NULL);
}

// Matches nothing, but dearly right after "binary number" or «двоичное число»: those words are
// about the number that follows, however else they could be read.
SCANNER(base_unclaimed) {
    enum { COST_OF_CLAIMED = 5 };
    const TextToken *token = scan->token;
    bool is_claimed = token - scan->tokens->items >= 2 &&
                      token_is_among(token - 1, " число числа числу number value numeral integer ");
    if (is_claimed) {
        const char *word = token[-2].lexeme->folded;
        is_claimed = token_is_among(token - 2, " binary octal hexadecimal hex ") ||
                     string_ends(word, "ичное") || string_ends(word, "ичного") ||
                     string_ends(word, "ичному");
    }
    scan_offer_with(scan, (Offer){.cost = is_claimed ? COST_OF_CLAIMED : 0});
}

// A word with a capital inside a sentence, which is somebody's name.
SCANNER(base_person) {
    const TextToken *token = scan->token;
    const char *next = scan->text;
    if (token->kind != ATOM_WORD || token->starts_sentence || token->starts_line ||
        token->is_weighty || token->is_capitals)
        return;
    // It must have begun an earlier sentence: «код Грея» and "to Gray" name nobody in the story.
    uint32_t first = utf8_next(&next, next + token_size(token));
    for (const TextToken *earlier = scan->tokens->items;
         unicode_lower(first) != first && earlier < token; earlier++)
        if (!earlier->asks && earlier->lexeme == token->lexeme && earlier->starts_sentence) {
            scan_offer(scan, token_size(token), NULL);
            return;
        }
}

static bool names_a_base(const TextToken *token) {
    const char *word = token->lexeme->folded;
    return strstr(word, "ичн") || strstr(word, "основани");
}

// A line above the task that names an exam or a site's page, and holds nothing of a task.
SCANNER(base_heading) {
    enum { MOST_TOKENS = 40, LONGEST_DIGITS = 7 };
    const TextToken *token = scan->token, *end = tokens_end(scan->tokens);
    bool is_heading = false;
    if (!token->starts_line || token - scan->tokens->items > MOST_TOKENS)
        return;
    do {
        bool is_script = token->kind == ATOM_SCRIPT || token_is_sign(token, "^_+*=<>");
        if (is_script || token - scan->token > MOST_TOKENS || names_a_base(token) ||
            (token->kind == ATOM_DIGITS && token_size(token) > LONGEST_DIGITS))
            return;
        is_heading |= token_is_among(token, " егэ огэ кегэ гиа фипи № ");
        token++;
    } while (token < end && !token->starts_line);
    if (is_heading && token < end && !token[-1].asks)
        scan_offer(scan, token[-1].span.end - scan->token->span.start, NULL);
}
