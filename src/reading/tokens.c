#include "reading/tokens.h"

#include <string.h>

#include "core/affixes.h"
#include "core/unicode.h"
#include "reading/grammar.h"
#include "reading/lexicon.h"

bool token_is_sign(const TextToken *token, const char *signs) {
    const char *folded = token->lexeme->folded;
    return token->kind == ATOM_SIGN && folded[0] && !folded[1] && strchr(signs, folded[0]);
}

bool token_is_among(const TextToken *token, const char *words) {
    const char *folded = token->lexeme->folded;
    size_t length = strlen(folded);
    if (length == 0)
        return false;
    for (const char *found = strstr(words + 1, folded); found; found = strstr(found + 1, folded))
        if (found[-1] == ' ' && found[length] == ' ')
            return true;
    return false;
}

bool token_ends_in(const TextToken *token, const char *const *endings, size_t count) {
    const char *word = token->lexeme->folded;
    if (utf8_count(word, strlen(word)) <= 4)
        return false;
    for (size_t i = 0; i < count; i++)
        if (string_ends(word, endings[i]))
            return true;
    return false;
}

Span tokens_span(const Tokens *tokens, uint32_t from, uint32_t to) {
    uint32_t start = tokens->items[from].span.start;
    return (Span){start, to > from ? tokens->items[to - 1].span.end : start};
}

const char *tokens_text(Arena *arena, const Tokens *tokens, uint32_t from, uint32_t to) {
    Span span = tokens_span(tokens, from, to);
    return arena_string(arena, tokens->text + span.start, span.end - span.start);
}

static uint32_t first_character(const Tokens *tokens, const TextToken *token) {
    const char *next = tokens->text + token->span.start;
    return token->span.start < token->span.end ? utf8_next(&next, tokens->text + token->span.end)
                                               : 0;
}

static size_t letter_count(const Tokens *tokens, const TextToken *token) {
    if (token->kind != ATOM_WORD && token->kind != ATOM_COUNT)
        return 0;
    return utf8_count(tokens->text + token->span.start, token->span.end - token->span.start);
}

static bool is_capitalised(const Tokens *tokens, const TextToken *token) {
    uint32_t first = first_character(tokens, token);
    return unicode_lower(first) != first;
}

static bool is_all_capitals(const Tokens *tokens, const TextToken *token) {
    const char *next = tokens->text + token->span.start, *end = tokens->text + token->span.end;
    while (next < end) {
        uint32_t character = utf8_next(&next, end);
        if (unicode_lower(character) == character)
            return false;
    }
    return true;
}

// What arithmetic may stand beside.
static bool is_operand(const Tokens *tokens, const TextToken *token, const char *brackets) {
    return token->kind == ATOM_DIGITS || token->kind == ATOM_SCRIPT ||
           token_is_sign(token, brackets) || (token->is_glued && letter_count(tokens, token) == 1);
}

static bool ends_sentence(const Tokens *tokens, const TextToken *token) {
    const TextToken *before = token - 1, *after = token + 1;
    if (!token_is_sign(token, ".?!") || token->starts_line)
        return false;
    if (after == tokens->items + tokens->count)
        return true;
    size_t letters = letter_count(tokens, before);
    bool is_label = before->starts_line && (before->kind == ATOM_DIGITS || letters == 1);
    if (is_label || after->starts_line)
        return after->starts_line;
    if (after->is_glued)
        return letters > 3 && letter_count(tokens, after) > 1 && is_capitalised(tokens, after) &&
               unicode_is_cyrillic(first_character(tokens, after));
    if (letters > 1 && !token_is_sign(token, "."))
        return true;
    if (letter_count(tokens, after))
        return is_capitalised(tokens, after);
    return letters > 3;
}

// A dash is a minus where it clings to an operand or stands between two. In «А – 01» it is neither.
static bool is_minus(const Tokens *tokens, const TextToken *dash, bool follows_operand) {
    const TextToken *after = dash + 1;
    if (after->starts_line)
        return false;
    bool is_name = letter_count(tokens, after) == 1 && first_character(tokens, after) < 0x80;
    bool is_call = is_name && after[1].is_glued && token_is_sign(after + 1, "(");
    if (after->kind == ATOM_DIGITS || token_is_sign(after, "(") || is_call) {
        if (follows_operand || after->is_glued || first_character(tokens, dash) == U'−')
            return true;
    } else if (!is_name) {
        return false;
    }
    return (after->is_glued && !dash->is_glued) ||
           (!dash->starts_line && token_is_sign(dash - 1, "=("));
}

static bool is_weighty_sign(const Tokens *tokens, const TextToken *token) {
    const TextToken *before = token->starts_line ? NULL : token - 1, *after = token + 1;
    uint32_t sign = first_character(tokens, token);
    bool follows_operand = before && is_operand(tokens, before, ")");
    bool follows_word = before && token->is_glued && letter_count(tokens, before) > 0;
    bool precedes_number = after->kind == ATOM_DIGITS && !after->starts_line;
    if (strcmp(token->lexeme->folded, "…") == 0)
        return !follows_word && after < tokens->items + tokens->count;
    if (token_is_sign(token, "-"))
        return (!follows_word || follows_operand) && is_minus(tokens, token, follows_operand);
    if (sign == ':')
        return follows_operand && precedes_number && token->is_glued == after->is_glued;
    if (sign == '!')
        return token->is_glued && follows_operand;
    if (sign == '/')
        return !before || letter_count(tokens, before) < 2 || !letter_count(tokens, after);
    if (sign == '.' || sign == ',')
        return sign == '.' && !token->is_glued && after->is_glued && precedes_number;
    bool is_ornament =
        (sign >= 0x2500 && sign <= 0x27BF) || (sign >= 0xE000 && sign <= 0xFE0F) || sign >= 0x1F000;
    return !is_ornament && !token_is_sign(token, ";?()[]{}\"'`_#") && sign != U'№' &&
           sign != U'•' && sign != U'°' && sign != U'©' && sign != U'®' && sign != 0x301;
}

static bool is_english_word(const Tokens *tokens, const TextToken *token) {
    return letter_count(tokens, token) > 1 && first_character(tokens, token) < 0x80;
}

// «В», «а» and "a" are words where a word can stand, and other lone letters name something.
static bool names_something(const Tokens *tokens, TextToken *token) {
    const TextToken *after = token + 1;
    uint32_t letter = unicode_lower(first_character(tokens, token));
    char spelling[UTF8_MAX + 1] = {0};
    utf8_encode(letter, spelling);
    token->may_be_word = strstr("а в и к о с у я a i", spelling) != NULL;
    bool is_in_english =
        !tokens->is_russian || (!token->starts_line && is_english_word(tokens, token - 1) &&
                                is_english_word(tokens, after));
    if (!strstr(is_in_english && letter < 0x80 ? "a i s" : "а в и к о с у я c", spelling))
        return true;
    if (letter == 's')
        return token->starts_line || !token_is_sign(token - 1, "'(") || !token[-1].is_glued;
    if (is_capitalised(tokens, token))
        return letter != 'i' && !(token->starts_sentence && !after->is_glued);
    return after->is_glued && after->kind == ATOM_SIGN && !token_is_sign(after, ",:");
}

static void weigh(Tokens *tokens) {
    size_t words = 0, russian = 0, capitals = 0;
    for (TextToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
        if (letter_count(tokens, token) < 2)
            continue;
        token->is_capitals = is_all_capitals(tokens, token);
        words++;
        russian += unicode_is_cyrillic(first_character(tokens, token));
        capitals += token->is_capitals;
    }
    tokens->is_russian = russian > 2 || 4 * russian > words; // listings may have most of the words
    for (TextToken *token = tokens->items; token < tokens->items + tokens->count; token++) {
        token->is_stop = ends_sentence(tokens, token);
        if (token->is_stop || (token[1].starts_line && is_capitalised(tokens, token + 1)))
            token[1].starts_sentence = true;
        token[1].may_start_story = token->kind != ATOM_WORD && is_capitalised(tokens, token + 1);
        if (token->kind == ATOM_SIGN) {
            token->is_weighty = is_weighty_sign(tokens, token);
        } else if (token->kind != ATOM_WORD) {
            token->is_weighty = true;
        } else if (letter_count(tokens, token) == 1) {
            bool touches_digits =
                (token->is_glued && token[-1].kind == ATOM_DIGITS) ||
                (token[1].is_glued && token[1].kind != ATOM_SIGN && is_capitalised(tokens, token));
            token->is_weighty = names_something(tokens, token) || touches_digits;
        }
        token->is_capitals &= words < 4 || 10 * capitals < 8 * words;
    }
}

static bool is_asking_word(const TextToken *token) {
    FOR_SIBLINGS(line, GRAMMAR_COMMON_LINES) {
        FOR_SIBLINGS(word, line->kind == LINE_ASKING ? line->child : 0) {
            if (token_spells(token, word->value))
                return true;
        }
    }
    return false;
}

// «Возведите», «увеличьте», «поменяйте»: an order that no list could hold every one of. A known
// word with such an ending is a verb only if it opens its sentence, as «в алфавите» does not.
static bool is_imperative(const Tokens *tokens, const TextToken *token) {
    static const char *const ENDINGS[] = {"ите", "ьте", "йте"};
    bool is_opening = is_capitalised(tokens, token) && !token->is_capitals;
    if (token_ends_in(token, ENDINGS, COUNT_OF(ENDINGS)))
        return is_opening || !token->lexeme->count;
    return is_opening &&
           token_is_among(token, " encode decode encrypt represent rewrite store reverse"
                                 " invert negate ");
}

static void mark_questions(Tokens *tokens) {
    bool asks = false;
    for (uint32_t start = 0, at = 0; at < tokens->count; at++) {
        TextToken *token = &tokens->items[at];
        token->is_order =
            is_imperative(tokens, token) || (token->lexeme->count && is_asking_word(token));
        asks |= token->is_order || token_is_sign(token, "?");
        if (!token[1].starts_sentence)
            continue;
        while (start <= at)
            tokens->items[start++].asks = asks;
        asks = false;
    }
}

// The length of the first of two long known words that have run together; or else of the whole.
static size_t first_word_length(Lexicon *lexicon, const char *folded, size_t length) {
    // In bytes. A shorter second word is too often a suffix: «победи|телями».
    enum { SHORTEST_FIRST = 10, SHORTEST_SECOND = 14 };
    if (strlen(folded) != length || (unsigned char)*folded < 0x80)
        return length;
    for (size_t at = SHORTEST_FIRST; at + SHORTEST_SECOND <= length; at += 2) {
        const Lexeme *second = lexicon_look_up(lexicon, folded + at);
        if (!second || !second->is_whole)
            continue;
        const Lexeme *first = lexicon_look_up(lexicon, arena_string(lexicon->arena, folded, at));
        if (first && first->is_whole)
            return at;
    }
    return length;
}

bool tokens_read(Arena *arena, const char *text, Tokens *tokens) {
    static const Lexeme NOTHING = {""};
    Job *job = arena->job;
    Lexicon lexicon = {.arena = arena};
    LIST(TextToken) found = {0};
    const char *end = text + strlen(text);
    bool *has_word = arena_alloc_array(arena, GRAMMAR_WORD_COUNT, sizeof(bool));
    TextToken token = {.starts_line = true, .starts_sentence = true};
    for (const char *next = text; next < end && !job_failed(job);) {
        const char *start = next;
        uint32_t character = utf8_next(&next, end);
        if (character == '\n' || unicode_is_blank(character)) {
            token.starts_sentence |= character == '\n' && token.starts_line;
            token.starts_line |= character == '\n';
            token.is_glued = false;
            continue;
        }
        char folded[WORD_SIZE];
        next = start + word_extent(start, end, &token.kind);
        word_fold(start, (size_t)(next - start), folded);
        token.lexeme = lexicon_look_up(&lexicon, folded);
        if (token.kind == ATOM_WORD && token.lexeme && !token.lexeme->is_whole) {
            size_t length = first_word_length(&lexicon, folded, (size_t)(next - start));
            if (start + length < next)
                folded[length] = '\0';
            next = start + length;
            token.lexeme = lexicon_look_up(&lexicon, folded);
        }
        token.span = (Span){(uint32_t)(start - text), (uint32_t)(next - text)};
        for (size_t i = 0; token.lexeme && i < token.lexeme->count; i++)
            has_word[token.lexeme->words[i]] = true;
        (void)LIST_PUSH(job, &found, token);
        token = (TextToken){.is_glued = true};
    }
    lexicon_free(&lexicon);
    uint32_t length = (uint32_t)(end - text);
    token = (TextToken){
        {length, length}, &NOTHING, ATOM_SIGN, .starts_line = true, .starts_sentence = true};
    if (job_failed(job) || !LIST_PUSH(job, &found, token))
        return false;
    *tokens = (Tokens){text, length, arena_copy(arena, found.items, found.count * sizeof token),
                       (uint32_t)found.count - 1, has_word};
    job_free(job, found.items);
    if (!tokens->items)
        return false;
    weigh(tokens);
    mark_questions(tokens);
    return true;
}
