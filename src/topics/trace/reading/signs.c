#include <string.h>

#include "core/unicode.h"
#include "topics/trace/reading/listings.h"

#define KUMIR_WORDS                                                                                                                                                        \
    " алг нач кон цел вещ лит лог сим таб целтаб вещтаб литтаб ввод вывод если то иначе все нц кц" \
    " выбор при знач утв пока для от до шаг раз или не да нет нс арг рез аргрез выход "

static const struct {
    const char *names;
    Family family;
} CAPTIONS[] = {
    {" паскаль паскале pascal pascalabc ", FAMILY_PASCAL},
    {" python питон питоне py ", FAMILY_PYTHON},
    {" си c cpp ", FAMILY_C},
    {" алгоритмический алгоритмическом кумир ", FAMILY_KUMIR},
    {" бейсик бэйсик бейсике basic qbasic java ", FAMILY_FOREIGN},
};

static const char *spelling(const Tokens *tokens, const TextToken *token) {
    return tokens->text + token->span.start;
}

static bool is_russian(const TextToken *token) {
    return token->kind == ATOM_WORD && (unsigned char)*token->lexeme->folded >= 0x80;
}

static size_t letters(const TextToken *token) {
    const char *folded = token->lexeme->folded;
    return token->kind == ATOM_WORD ? utf8_count(folded, strlen(folded)) : 0;
}

static bool is_capitalised(const Tokens *tokens, const TextToken *token) {
    const char *next = spelling(tokens, token);
    uint32_t first = letters(token) ? utf8_next(&next, tokens->text + token->span.end) : 0;
    return unicode_lower(first) != first;
}

static bool is_shouted(const Tokens *tokens, const TextToken *token) {
    return strspn(spelling(tokens, token), "ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= letters(token);
}

static bool continues_line(const TextToken *token, AtomKind kind) {
    return !token->starts_line && token->kind == kind;
}

static bool is_part_of_name(const TextToken *token) {
    return (token->is_glued && token_is_sign(token - 1, "._")) ||
           (token[1].is_glued && (token_is_sign(token + 1, "_") || token[1].kind == ATOM_DIGITS));
}

static bool ends_line_with_colon(const TextToken *token) {
    enum { FURTHEST = 80 };
    const TextToken *last = token;
    while (!last[1].starts_line && last - token < FURTHEST)
        last++;
    return token_is_sign(last, ":");
}

static bool is_assigned_on_line(const TextToken *token) {
    enum { FURTHEST = 12 };
    const TextToken *next = token + 1;
    while (!next->starts_line && next - token < FURTHEST && !token_is_sign(next, "=("))
        next++;
    return !next->starts_line && token_is_sign(next, "=(");
}

static Family sign_in_word(const Tokens *tokens, const TextToken *token, Family so_far) {
    bool calls = token_is_sign(token + 1, "("), names = continues_line(token + 1, ATOM_WORD);
    if (is_shouted(tokens, token) && !calls &&
        token_is_among(token, " dim wend endif next sub input print "))
        return so_far == FAMILY_PASCAL ? FAMILY_UNKNOWN : FAMILY_FOREIGN;
    if (so_far == FAMILY_FOREIGN && is_shouted(tokens, token))
        return FAMILY_FOREIGN;
    if (so_far == FAMILY_UNKNOWN && token_is_among(token, " then do ") && names &&
        !is_shouted(tokens, token) && token_is_sign(token + 2, ":"))
        return FAMILY_PASCAL;
    if (token_is_among(token, " begin writeln readln downto ") && so_far != FAMILY_C &&
        !token_is_sign(token + 1, "=,"))
        return FAMILY_PASCAL;
    if (token_is_among(token, " var program procedure function ") && token[1].kind == ATOM_WORD &&
        (token_is_sign(token + 2, ",:;(_[") || token[2].kind == ATOM_DIGITS))
        return FAMILY_PASCAL;
    if (token_is_among(token, " cout cin printf scanf namespace ") ||
        (token_is_among(token, " include ") && !token->starts_line &&
         token_is_sign(token - 1, "#")) ||
        (token_is_among(token, " int void float double char ") && names &&
         token_is_sign(token + 2, "(,;=[)") && so_far != FAMILY_PYTHON))
        return FAMILY_C;
    if (is_capitalised(tokens, token) || so_far == FAMILY_PASCAL || so_far == FAMILY_C)
        return FAMILY_UNKNOWN;
    if ((token_is_among(token, " def ") && names) || token_is_among(token, " elif ") ||
        (token_is_among(token, " print ") && token->starts_line) ||
        (token_is_among(token, " range input print ") && calls) ||
        (token_is_among(token, " if while for else ") && token->starts_line &&
         ends_line_with_colon(token)))
        return FAMILY_PYTHON;
    return FAMILY_UNKNOWN;
}

Family sign_of_language(const Tokens *tokens, const TextToken *token, Family so_far) {
    if (token->kind != ATOM_WORD || is_part_of_name(token))
        return FAMILY_UNKNOWN;
    if (!is_russian(token))
        return sign_in_word(tokens, token, so_far);
    bool is_command = token_is_among(token, " если ввод вывод использовать ") &&
                      token->starts_line && !is_russian(token + 1) &&
                      !is_capitalised(tokens, token);
    return is_command || token_is_among(token, " алг нач нц кц цел вещ лит целтаб ")
               ? FAMILY_KUMIR
               : FAMILY_UNKNOWN;
}

static Family family_named(const TextToken *token) {
    // The cells of a table's heading may have run together: BasicPascal.
    if (strncmp(token->lexeme->folded, "basicpascal", strlen("basicpascal")) == 0)
        return FAMILY_FOREIGN;
    for (size_t i = 0; i < COUNT_OF(CAPTIONS); i++)
        if (token_is_among(token, CAPTIONS[i].names))
            return CAPTIONS[i].family;
    return FAMILY_UNKNOWN;
}

const TextToken *sign_of_caption(const Tokens *tokens, const TextToken *token, Family *family) {
    const TextToken *next = token;
    size_t names = 0;
    bool is_sure = false; // a lone c may be a variable
    for (; next == token || !next->starts_line; next++) {
        bool is_suffix = next > token && (token_is_sign(next, "+:.,/|") ||
                                          (next->is_glued && next->kind == ATOM_DIGITS));
        if (family_named(next) && (letters(next) > 1 || !token_is_sign(next + 1, ":=,"))) {
            names++;
            *family = names == 1 ? family_named(next) : FAMILY_UNKNOWN;
            is_sure |= letters(next) > 2 || is_capitalised(tokens, next);
        } else if (!is_suffix && !token_is_among(next, " на язык языке программа net ")) {
            break;
        }
    }
    if (!is_sure || (!token->starts_line && letters(token) < 2 && !token_is_sign(token + 1, "+")))
        return NULL;
    if (next->starts_line)
        return next;
    bool is_code = sign_of_language(tokens, next, FAMILY_UNKNOWN) || token_is_sign(next, "#") ||
                   (letters(token) > 2 && letters(next) && token_is_sign(next + 1, "=:"));
    return is_code ? next : NULL;
}

// No statement starts with a capitalised word and a blank, but for a declaration or one of
// Pascal's.
static bool opens_sentence(const TextToken *token) {
    enum { FURTHEST = 200 };
    const TextToken *last = token;
    while (!last[1].starts_line && last - token < FURTHEST)
        last++;
    return token->starts_line && last > token && letters(token) > 2 && !token_is_sign(last, ";{") &&
           !token[1].is_glued && (token[1].kind == ATOM_WORD || token_is_sign(token + 1, "("));
}

static bool is_english_prose(const Tokens *tokens, const TextToken *token, Family so_far) {
    enum { SHORTEST_SENTENCE = 5 };
    bool has_words = continues_line(token + 1, ATOM_WORD) || token_is_sign(token + 1, "'");
    if (token->is_glued && !token_is_sign(token - 1, ";.}`"))
        return false;
    if (token_is_among(token, " what which how "))
        return has_words;
    if (!is_capitalised(tokens, token) || is_shouted(tokens, token))
        return false;
    if ((so_far == FAMILY_PYTHON || so_far == FAMILY_C) && opens_sentence(token))
        return true;
    if (token_is_among(token, " the this it determine find assume suppose consider given when after"
                              " select choose predict give state explain "))
        return has_words;
    if (token_is_among(token, " output answer options question input choices "))
        return token->starts_line &&
               (token_is_among(token + 1, " of is ") || token[1].starts_line ||
                token[2].starts_line ||
                (token_is_sign(token + 1, ":") && !token_is_sign(token + 2, "=")));
    const TextToken *last = token;
    while (continues_line(last + 1, ATOM_WORD) && last - token < SHORTEST_SENTENCE)
        last++;
    bool is_whole = last - token > 1 && token_is_sign(last + 1, ":.?") && last[2].starts_line;
    return (token->starts_line || token->starts_sentence) &&
           (is_whole || last - token == SHORTEST_SENTENCE) &&
           !token_is_among(token, " if while for var begin until ");
}

bool sign_of_prose(const Tokens *tokens, const TextToken *token, Family so_far) {
    if (token->kind != ATOM_WORD || is_part_of_name(token))
        return false;
    const TextToken *word = token + (letters(token) == 1 && continues_line(token + 1, ATOM_WORD));
    bool is_assigned = token_is_sign(word + 1, "=[") ||
                       (word[1].is_glued && token_is_sign(word + 1, "(")) ||
                       (token_is_sign(word + 1, ":") && token_is_sign(word + 2, "="));
    if (!is_russian(word) || letters(word) < 2)
        return !is_russian(token) && is_english_prose(tokens, token, so_far);
    if (word > token && (unsigned char)*spelling(tokens, token) < 0x80)
        return false;
    if (so_far == FAMILY_KUMIR) {
        // Names are Russian here, so only a sentence is prose.
        bool is_named = !token->starts_line && token_is_among(token - 1, " алг использовать ");
        if (token->starts_line &&
            !token_is_among(
                token, " алг нач цел вещ лит лог сим ввод вывод если то иначе нц использовать ") &&
            is_russian(token + 1) && is_russian(token + 2) && !token[1].starts_line &&
            !token[2].starts_line && !is_assigned_on_line(token))
            return true;
        return is_capitalised(tokens, token) && !is_named && !is_assigned &&
               !token_is_among(token, " алг нач кон цел нц кц ввод вывод то иначе все ") &&
               (is_russian(word + 1) || token_is_sign(word + 1, ",:")) &&
               !(token->starts_line && word[1].starts_line);
    }
    if (sign_of_language(tokens, word, so_far) || is_assigned)
        return false;
    return so_far != FAMILY_UNKNOWN || is_capitalised(tokens, token) || word > token ||
           !token_is_among(word, KUMIR_WORDS) || token_is_among(word, " для от до при не или ");
}
