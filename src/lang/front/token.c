#include "lang/front/token.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/front/literal.h"

enum { TAB_WIDTH = 8 };

// What word processors and printed papers put in place of a program's symbols.
static const struct {
    uint32_t character;
    const char *plain, *otherwise;
} TYPOGRAPHY[] = {
    {U'–', "-"}, {U'—', "-"},        {U'−', "-"},         {U'‑', "-"}, {U'‐', "-"},
    {U'‒', "-"}, {U'≤', "<="},       {U'≥', ">="},        {U'×', "*"}, {U'·', "*"},
    {U'∗', "*"}, {U'≠', "!=", "<>"}, {U'…', "..", "..."},
};

// Steps through a list of words separated by spaces: returns the next word's length, 0 at the end.
static size_t next_word(const char **list) {
    size_t length = 0;
    while (**list == ' ')
        ++*list;
    while ((*list)[length] && (*list)[length] != ' ')
        length++;
    return length;
}

static bool scanner_sees(const SourceScanner *scanner, const char *word, size_t length) {
    return length <= scanner->end - scanner->position &&
           memcmp(scanner->text + scanner->position, word, length) == 0;
}

size_t scanner_match(const SourceScanner *scanner, const char *list) {
    size_t longest = 0;
    while (list && *list) {
        size_t length = next_word(&list);
        if (length > longest && scanner_sees(scanner, list, length))
            longest = length;
        list += length;
    }
    return longest;
}

uint32_t scanner_character(const SourceScanner *scanner, size_t *length) {
    const char *start = scanner->text + scanner->position, *next = start;
    uint32_t character = utf8_next(&next, scanner->text + scanner->end);
    *length = (size_t)(next - start);
    return character;
}

char scanner_quote(const SourceScanner *scanner, uint32_t character) {
    const char *quotes = scanner->lexicon->quotes;
    if (!quotes || character == 0)
        return 0;
    if (character < 0x80)
        return strchr(quotes, (int)character) ? (char)character : 0;
    bool single = character == U'‘' || character == U'’' || character == U'′';
    bool twin = character == U'“' || character == U'”' || character == U'„' || character == U'«' ||
                character == U'»';
    if (!single && !twin)
        return 0;
    char plain = single ? '\'' : '"';
    return strchr(quotes, plain) ? plain : quotes[0];
}

bool scanner_note_typography(SourceScanner *scanner, size_t length, const char *plain) {
    Span span = {scanner->position, scanner->position + length};
    return program_note(
        scanner->program, span,
        tr(scanner->program->job, "%.*s is read as %s; a compiler would not accept it"),
        (int)length, scanner->text + span.start, plain);
}

static ScanResult skip_to_closer(SourceScanner *scanner, Span opener, const char *closer,
                                 size_t length) {
    for (scanner->position = opener.end; scanner->position < scanner->end; scanner->position++) {
        if (scanner_sees(scanner, closer, length)) {
            scanner->position += length;
            return SCAN_SKIPPED;
        }
    }
    Job *job = scanner->program->job;
    program_fail(scanner->program, STATUS_BAD_INPUT, opener,
                 tr(job, "this comment is never closed"));
    advise(job, tr(job, "Put %.*s at its end."), (int)length, closer);
    return SCAN_FAILED;
}

static ScanResult skip_block_comment(SourceScanner *scanner) {
    const char *list = scanner->lexicon->block_comments;
    while (list && *list) {
        size_t opener_length = next_word(&list);
        bool opens = scanner_sees(scanner, list, opener_length);
        list += opener_length;
        size_t closer_length = next_word(&list);
        if (opens)
            return skip_to_closer(scanner,
                                  (Span){scanner->position, scanner->position + opener_length},
                                  list, closer_length);
        list += closer_length;
    }
    return SCAN_DECLINED;
}

static ScanResult skip_comment(SourceScanner *scanner) {
    if (!scanner_match(scanner, scanner->lexicon->line_comments))
        return skip_block_comment(scanner);
    while (scanner->position < scanner->end && scanner_byte(scanner, 0) != '\n')
        scanner->position++;
    return SCAN_SKIPPED;
}

static bool starts_name(uint32_t character) {
    bool is_other_letter =
        character >= 0xC0 && character < 0x530 && character != U'×' && character != U'÷';
    return character == '_' || unicode_is_letter(character) || is_other_letter;
}

static ScanResult take_text(SourceScanner *scanner, size_t start, int kind, Token *token) {
    token->kind = kind;
    token->length = scanner->position - start;
    token->text = program_text(scanner->program, scanner->text + start, token->length);
    return token->text ? SCAN_TOKEN : SCAN_FAILED;
}

static ScanResult scan_name(SourceScanner *scanner, Token *token) {
    size_t start = scanner->position, length;
    for (; scanner->position < scanner->end; scanner->position += length) {
        uint32_t character = scanner_character(scanner, &length);
        if (!starts_name(character) && (character < '0' || character > '9'))
            break;
    }
    return take_text(scanner, start, TOKEN_NAME, token);
}

static ScanResult scan_typography(SourceScanner *scanner, uint32_t character, size_t length,
                                  Token *token) {
    for (size_t i = 0; i < COUNT_OF(TYPOGRAPHY); i++) {
        const char *plain = TYPOGRAPHY[i].plain, *symbols = scanner->lexicon->symbols;
        if (TYPOGRAPHY[i].character != character)
            continue;
        if (!word_in(plain, symbols) && TYPOGRAPHY[i].otherwise)
            plain = TYPOGRAPHY[i].otherwise;
        if (!scanner_note_typography(scanner, length, plain))
            return SCAN_FAILED;
        scanner->position += length;
        if (*plain == '-' && scanner_byte(scanner, 0) == '=' && word_in("-=", symbols)) {
            plain = "-=";
            scanner->position++;
        }
        *token = (Token){.kind = TOKEN_SYMBOL, .text = plain, .length = strlen(plain)};
        return SCAN_TOKEN;
    }
    char shown[UTF8_MAX + 1] = {0};
    utf8_encode(unicode_visible(character), shown);
    program_fail(scanner->program, STATUS_BAD_INPUT,
                 (Span){scanner->position, scanner->position + length},
                 tr(scanner->program->job, "the character %s has no meaning here"), shown);
    return SCAN_FAILED;
}

static ScanResult scan_token(SourceScanner *scanner, Token *token) {
    ScanResult result =
        scanner->lexicon->scan ? scanner->lexicon->scan(scanner, token) : SCAN_DECLINED;
    if (result == SCAN_DECLINED)
        result = skip_comment(scanner);
    if (result == SCAN_DECLINED)
        result = scan_number(scanner, token);
    if (result != SCAN_DECLINED)
        return result;

    size_t start = scanner->position, length;
    uint32_t character = scanner_character(scanner, &length);
    if (starts_name(character))
        return scan_name(scanner, token);
    if (scanner_quote(scanner, character)) {
        if (scan_string(scanner, scanner->lexicon->escapes, false, token))
            return SCAN_TOKEN;
        return SCAN_FAILED;
    }
    scanner->position += scanner_match(scanner, scanner->lexicon->symbols);
    if (scanner->position > start)
        return take_text(scanner, start, TOKEN_SYMBOL, token);
    return scan_typography(scanner, character, length, token);
}

static const char *lower_case(Program *program, const Token *token) {
    char *key = program_alloc(program, 2 * token->length + 1);
    char *out = key;
    for (const char *next = token->text, *end = next + token->length; key && next < end;)
        out += utf8_encode(unicode_lower(utf8_next(&next, end)), out);
    return key;
}

static bool finish_token(SourceScanner *scanner, Token *token) {
    if (!token->text)
        token->text = "";
    if (!token->suffix)
        token->suffix = "";
    bool folds = token->kind == TOKEN_NAME && scanner->lexicon->ignores_case;
    token->key = folds ? lower_case(scanner->program, token) : token->text;
    if (token->key && token->kind == TOKEN_NAME && word_in(token->key, scanner->lexicon->keywords))
        token->kind = TOKEN_KEYWORD;
    return token->key != NULL;
}

// What lies between the last token and the next.
typedef struct {
    bool starts_line, has_blank;
    size_t indent;
} Gap;

static void skip_blanks(SourceScanner *scanner, Gap *gap) {
    for (size_t length; scanner->position < scanner->end; scanner->position += length) {
        uint32_t character = scanner_character(scanner, &length);
        if (character == '\n')
            *gap = (Gap){.starts_line = true};
        else if (character == '\t')
            gap->indent += TAB_WIDTH - gap->indent % TAB_WIDTH;
        else if (unicode_is_blank(character) || character == '\f' || character == 0x1A)
            gap->indent++;
        else if (scanner->lexicon->joins_lines && scanner_sees(scanner, "\\\n", 2))
            length = 2;
        else
            return;
        gap->has_blank = true;
    }
}

bool token_append(Program *program, TokenList *list, Token token) {
    Token *tokens = program_grow(program, list->tokens, list->count, &list->capacity, sizeof token);
    if (!tokens)
        return false;
    list->tokens = tokens;
    tokens[list->count++] = token;
    return true;
}

bool tokenise(Program *program, const SourceLexicon *lexicon, Span span, TokenList *list) {
    SourceScanner scanner = {program, lexicon, program->source->text, span.start, span.end};
    Gap gap = {.starts_line = true};
    uint32_t last_end = span.start;
    for (skip_blanks(&scanner, &gap); scanner.position < scanner.end; skip_blanks(&scanner, &gap)) {
        size_t start = scanner.position;
        Token token = {0};
        ScanResult result = scan_token(&scanner, &token);
        if (result == SCAN_SKIPPED) {
            gap.has_blank = true;
            continue;
        }
        if (result == SCAN_FAILED || !finish_token(&scanner, &token))
            return false;
        token.span = (Span){start, scanner.position};
        token.starts_line = gap.starts_line;
        token.after_blank = gap.has_blank;
        token.indent = gap.starts_line ? gap.indent : 0;
        if (!token_append(program, list, token))
            return false;
        gap = (Gap){0};
        last_end = token.span.end;
    }
    Token end = {
        .span = {last_end, last_end}, .text = "", .key = "", .suffix = "", .starts_line = true};
    return token_append(program, list, end);
}
