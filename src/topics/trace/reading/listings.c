// Code goes on until prose begins. Within it, a listing ends at the name of a language, at a fence,
// at its own last word, or where a word of another language turns up.
#include "topics/trace/reading/listings.h"

#include "core/text.h"

enum { LONGEST_LITERAL = 400 }; // in tokens

typedef struct {
    Arena *arena;
    const Tokens *tokens;
    const TextToken *last; // the empty one
    FoundListings *listings;
    bool has_line_numbers;
    size_t columns; // that a caption with tabs announces

    // Of the listing being read.
    const TextToken *start, *line, *last_sign;
    Family family;
    bool is_captioned, has_row; // of several captions
    int style;
    int depth; // in round brackets
} Finder;

static bool is_pair(const TextToken *token, const char *first, const char *second) {
    return token_is_sign(token, first) && token[1].is_glued && token_is_sign(token + 1, second);
}

static bool is_triple(const TextToken *token, const char *sign) {
    return is_pair(token, sign, sign) && is_pair(token + 1, sign, sign);
}

static const TextToken *next_line(const TextToken *token) {
    do
        token++;
    while (!token->starts_line);
    return token;
}

static const TextToken *past_string(const Finder *finder, const TextToken *open) {
    const char *quote = open->lexeme->folded;
    bool is_long = is_triple(open, quote);
    for (const TextToken *token = open + (is_long ? 3 : 1); token < finder->last; token++) {
        if ((token->starts_line && !is_long) || token - open > LONGEST_LITERAL)
            break;
        if (is_long ? is_triple(token, quote) : token_is_sign(token, quote))
            return token + (is_long ? 3 : 1);
        token += is_pair(token, "\\", quote) && finder->family != FAMILY_PASCAL;
    }
    return open + 1;
}

// A brace opens a comment only if no code is inside.
static const TextToken *past_comment(const Finder *finder, const TextToken *open) {
    bool is_brace = token_is_sign(open, "{");
    for (const TextToken *token = open + 1; token < finder->last; token++) {
        if (token - open > LONGEST_LITERAL || (is_brace && token_is_sign(token, ";{")))
            break;
        if (is_brace ? token_is_sign(token, "}") : is_pair(token, "*", "/)"))
            return token + (is_brace ? 1 : 2);
    }
    return open + 1;
}

// The token after the string or the comment that starts here, or else the next one.
static const TextToken *past(const Finder *finder, const TextToken *token) {
    Family family = finder->family;
    if (token_is_sign(token, "\"'"))
        return past_string(finder, token);
    if (is_pair(token, "/", "*") || (family == FAMILY_PASCAL && is_pair(token, "(", "*")) ||
        (token_is_sign(token, "{") && family != FAMILY_C && family != FAMILY_PYTHON))
        return past_comment(finder, token);
    bool is_comment = (token_is_sign(token, "#") && family != FAMILY_PASCAL &&
                       !token_is_among(token + 1, " include define ")) ||
                      (is_pair(token, "/", "/") && family != FAMILY_PYTHON && family) ||
                      (is_pair(token, "/", "/") && token->starts_line) ||
                      (token_is_sign(token, "|") && family == FAMILY_KUMIR);
    return is_comment ? next_line(token) : token + 1;
}

static void add(Finder *finder, const char *text, Family family) {
    FoundListings *listings = finder->listings;
    if (listings->count < MOST_LISTINGS)
        listings->items[listings->count++] = (FoundListing){text, family};
}

// Listings that stand side by side have tabs between their lines. Each column is read by itself.
static bool add_columns(Finder *finder, const char *text) {
    size_t lines = 1, parted = 0;
    for (const char *next = text; *next; next++) {
        lines += *next == '\n';
        parted += *next == '\t' && next > text && !strchr(" \t\n", next[-1]);
    }
    if (finder->columns < 2 || lines < 3 || 3 * parted < lines)
        return false;
    for (size_t column = 0; column < finder->columns; column++) {
        Text cells = {.job = finder->arena->job};
        size_t at = 0;
        for (const char *next = text; *next; next++) {
            if (*next == '\t')
                at++;
            else if (*next == '\n' || at == column)
                text_add_bytes(&cells, next, 1);
            if (*next == '\n')
                at = 0;
        }
        Tokens tokens;
        FoundListings found = {0};
        if (tokens_read(finder->arena, text_string(&cells), &tokens))
            listings_find(finder->arena, &tokens, tokens.items, &found);
        if (found.count == 1 && found.end == tokens.items + tokens.count)
            add(finder, found.items[0].text, found.items[0].family);
        text_free(&cells);
    }
    return true;
}

static const char *text_between(const Finder *finder, const TextToken *first,
                                const TextToken *end) {
    const char *text = finder->tokens->text, *start = text + first->span.start;
    while (first->starts_line && start > text && start[-1] != '\n')
        start--;
    return arena_string(finder->arena, start, (size_t)(text + end[-1].span.end - start));
}

static void end_listing(Finder *finder, const TextToken *end, const TextToken *next_start) {
    if (end > finder->start) {
        const char *text = text_between(finder, finder->start, end);
        if (!add_columns(finder, text))
            add(finder, text, finder->family);
        finder->family = FAMILY_UNKNOWN;
        finder->is_captioned = false;
    }
    if (finder->listings->count)
        finder->listings->end = next_start;
    finder->start = finder->line = next_start;
    finder->last_sign = NULL;
    finder->depth = 0;
}

static bool follows_blank_line(const Finder *finder, const TextToken *token) {
    const char *gap = finder->tokens->text + token[-1].span.end;
    gap += strspn(gap, " \t");
    return *gap == '\n' && gap[1 + strspn(gap + 1, " \t")] == '\n';
}

// Where the language changes, between the last sign of the old one and `token`.
static const TextToken *border(const Finder *finder, const TextToken *token) {
    if (finder->last_sign >= finder->line)
        return token - token_is_sign(token - 1, "#");
    if (finder->family == FAMILY_PYTHON || finder->family == FAMILY_KUMIR)
        return finder->line;
    const TextToken *first = next_line(finder->last_sign);
    for (const TextToken *line = finder->line; line > first; line--)
        if (follows_blank_line(finder, line))
            return line;
    return first;
}

static void note_language(Finder *finder, const TextToken *token) {
    Family family = sign_of_language(finder->tokens, token, finder->family);
    bool is_semicoloned = finder->family == FAMILY_PASCAL || finder->family == FAMILY_C;
    if (is_semicoloned && (token_is_sign(token, ";}") || token_is_among(token, " end ")))
        finder->last_sign = token;
    // Only Pascal and КуМир assign so.
    bool assigns = is_pair(token, ":", "=") && finder->depth == 0 && token - 1 == finder->line &&
                   finder->family != FAMILY_PASCAL && finder->family != FAMILY_KUMIR;
    if (!family && !assigns)
        return;
    if (finder->family && family != finder->family && finder->last_sign && finder->columns < 2) {
        const TextToken *line = finder->line, *start = border(finder, token);
        int depth = finder->depth;
        end_listing(finder, start, start);
        finder->depth = depth;
        finder->line = line > start ? line : start;
    }
    finder->family = family;
    finder->last_sign = token;
}

// Bare assignments under a row of captions differ only in their := and their semicolons.
static void note_style(Finder *finder, const TextToken *line) {
    bool has_colon = is_pair(line + 1, ":", "=");
    if (!finder->has_row || finder->family || line->kind != ATOM_WORD ||
        (!has_colon && !token_is_sign(line + 1, "=")))
        return;
    int style = 1 + has_colon + 2 * token_is_sign(next_line(line) - 1, ";");
    if (finder->style && style != finder->style)
        end_listing(finder, line, line);
    finder->style = style;
}

// The token after the listing's last word, if this is that word; or NULL.
static const TextToken *past_last_word(const Finder *finder, const TextToken *token) {
    if (token->kind == ATOM_WORD && token_is_among(token, " end ") &&
        token_is_sign(token + 1, ".") && finder->family != FAMILY_PYTHON &&
        finder->family != FAMILY_C)
        return token + 2;
    if (finder->family == FAMILY_KUMIR && token_is_among(token, " кон ") &&
        !token_is_among(token + 1, " алг | "))
        return token + 1;
    bool closes_c =
        finder->family == FAMILY_C && token_is_sign(token, "}") && token[1].kind == ATOM_WORD;
    for (const TextToken *next = token + 1; closes_c && next < finder->last && next - token < 8;
         next++)
        if (token_is_among(next, " input ") && token_is_sign(next + 1, "(") && !next->starts_line)
            return token + 1;
    return NULL;
}

// An item's label, or the pairs of ОГЭ 6.
static bool is_data(const Finder *finder, const TextToken *token) {
    if (finder->depth > 0 || token->is_glued || (finder->has_line_numbers && token->starts_line))
        return false;
    if (token_is_among(token, " № ") ||
        (token->starts_line && token_is_sign(token, "-") &&
         (token_is_sign(token + 1, "[") || token_is_sign(token + 2, ".:)"))))
        return true;
    if (token->starts_line && token_is_sign(token + 1, "=") && token_is_sign(token + 2, "?"))
        return true;
    if (token_is_sign(token, "("))
        return token->starts_line &&
               (token[1].kind == ATOM_DIGITS || token_is_sign(token + 1, "-") ||
                token_is_sign(token + 2, ")"));
    bool is_name = token->kind == ATOM_DIGITS ||
                   (token->kind == ATOM_WORD && token->span.end - token->span.start <= 2);
    if (!is_name || !token[1].is_glued)
        return false;
    return token_is_sign(token + 1, ")") ||
           (token->starts_line && token_is_sign(token + 1, ".") && !token[2].is_glued);
}

// Prose that starts in the middle of a sentence takes its whole line.
static const TextToken *start_of_prose(const Finder *finder, const TextToken *token) {
    if (token == finder->line || token->may_start_story || token_is_sign(token - 1, ";}"))
        return token;
    return finder->family && token_is_sign(token - 1, ")") ? token : finder->line;
}

static const TextToken *read_caption(Finder *finder, const TextToken *token) {
    Family family = FAMILY_UNKNOWN;
    const TextToken *end = NULL;
    if (is_triple(token, "`")) {
        end = token + 3;
        if (end->is_glued && end->kind == ATOM_WORD && next_line(end) - end <= 3)
            end = next_line(end); // past the name of a language
    } else if (token_is_sign(token, "`") && !token_is_sign(token + 1, "`")) {
        end = token + 1;
    } else if (token->kind == ATOM_WORD && !token->is_glued) {
        end = sign_of_caption(finder->tokens, token, &family);
    }
    if (!end)
        return NULL;
    end_listing(finder, token, end);
    if (token->kind == ATOM_WORD) {
        // A row of captions stands over a row of listings.
        finder->family = finder->is_captioned ? FAMILY_UNKNOWN : family;
        finder->is_captioned = finder->listings->are_captioned = true;
        finder->has_row = !finder->family;
        finder->style = 0;
        finder->columns = 1;
        for (uint32_t at = token->span.start; at < end[-1].span.end; at++)
            finder->columns += finder->tokens->text[at] == '\t';
    }
    return end;
}

// Returns the token to read next.
static const TextToken *read_code(Finder *finder, const TextToken *token) {
    const TextToken *end = finder->columns < 2 ? past_last_word(finder, token) : NULL;
    if (end) {
        end_listing(finder, end, end);
        return end;
    }
    if (token->starts_line)
        note_style(finder, token);
    note_language(finder, token);
    finder->depth += token_is_sign(token, "(") - token_is_sign(token, ")");
    return past(finder, token);
}

void listings_find(Arena *arena, const Tokens *tokens, const TextToken *start,
                   FoundListings *listings) {
    Finder finder = {arena,    tokens,         tokens->items + tokens->count,
                     listings, .start = start, .line = start};
    const TextToken *token = start;
    *listings = (FoundListings){.end = start};
    if (start < finder.last)
        finder.has_line_numbers =
            token_is_among(start, " 1 01 ") && token_is_among(next_line(start), " 2 02 ");
    while (token < finder.last && listings->count < MOST_LISTINGS) {
        if (token->starts_line)
            finder.line = token;
        const TextToken *after_caption = read_caption(&finder, token);
        if (after_caption) {
            token = after_caption;
        } else if (is_data(&finder, token)) {
            break;
        } else if (sign_of_prose(tokens, token, finder.family)) {
            token = start_of_prose(&finder, token);
            break;
        } else {
            token = read_code(&finder, token);
        }
    }
    // A question may end after its code: What is printed by print(2)?
    if (token > finder.start && token_is_sign(token - 1, "?"))
        token--;
    bool has_code = finder.family != FAMILY_UNKNOWN && finder.last_sign;
    for (const TextToken *next = finder.start; next < token; next++)
        has_code |= token_is_sign(next, "=(");
    if (has_code)
        end_listing(&finder, token, token);
}
