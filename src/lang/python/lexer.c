#include "lang/python/lexer.h"

#include <string.h>

#include "core/limits.h"
#include "lang/front/parser.h"

const char PYTHON_KEYWORDS[] =
    "False None True and as assert async await break class continue def del elif else except "
    "finally for from global if import in is lambda nonlocal not or pass raise return try while "
    "with yield";

static bool is_quote(char byte) {
    return byte == '\'' || byte == '"';
}

static bool has_letter(const char *prefix, size_t length, char lower) {
    return memchr(prefix, lower, length) || memchr(prefix, lower - 'a' + 'A', length);
}

static size_t quote_width(const char *quote) {
    return quote[1] == quote[0] && quote[2] == quote[0] ? 3 : 1;
}

Span python_string_body(const Program *program, const Token *token, bool *is_raw) {
    const char *start = program->source->text + token->span.start;
    size_t prefix = strcspn(start, "'\"");
    size_t width = quote_width(start + prefix);
    *is_raw = has_letter(start, prefix, 'r');
    return (Span){token->span.start + (uint32_t)(prefix + width),
                  token->span.end - (uint32_t)width};
}

// Reads up to `most` digits and returns how many there were.
static size_t read_code(const char *next, const char *end, unsigned base, size_t most,
                        uint32_t *code) {
    static const char DIGITS[] = "0123456789abcdef";
    size_t count = 0;
    for (*code = 0; count < most && next + count < end; count++) {
        char digit = next[count] >= 'A' ? (char)(next[count] | ' ') : next[count];
        const char *found = memchr(DIGITS, digit, base);
        if (!found)
            break;
        *code = *code * base + (uint32_t)(found - DIGITS);
    }
    return count;
}

// `next` is after the backslash. Returns where the escape ends, or NULL after failing the job.
static const char *decode_escape(Program *program, const char *next, const char *end, Text *text) {
    static const char LETTERS[] = "ntr\\'\"abfv", MEANINGS[] = "\n\t\r\\'\"\a\b\f\v";
    const char *letter = strchr(LETTERS, *next);
    if (letter)
        text_add_bytes(text, &MEANINGS[letter - LETTERS], 1);
    if (letter || *next == '\n')
        return next + 1;

    uint32_t code;
    size_t octal = read_code(next, end, 8, 3, &code);
    if (octal > 0) {
        text_add_character(text, code);
        return next + octal;
    }
    size_t wanted = 0;
    if (*next == 'x')
        wanted = 2;
    else if (*next == 'u')
        wanted = 4;
    else if (*next == 'U')
        wanted = 8;
    if (wanted > 0 && read_code(next + 1, end, 16, wanted, &code) == wanted && code <= 0x10FFFF) {
        text_add_character(text, code);
        return next + 1 + wanted;
    }
    if (wanted == 0 && *next != 'N') {
        text_add(text, "\\");
        return next;
    }
    Job *job = program->job;
    uint32_t offset = (uint32_t)(next - program->source->text);
    Span span = {offset - 1, offset + 1};
    if (*next == 'N' && next[1] == '{') {
        program_fail(program, STATUS_UNSUPPORTED, span, tr(job, "razbor does not support %s"),
                     "\\N{…}");
        return NULL;
    }
    program_fail(program, STATUS_BAD_INPUT, span, tr(job, "no character code follows \\%c"), *next);
    advise(job, tr(job, "For a backslash itself, write two of them, or put r before the string."));
    return NULL;
}

bool python_decode(Program *program, Span span, bool is_raw, Text *text) {
    const char *next = program->source->text + span.start;
    const char *end = program->source->text + span.end;
    while (next && next < end) {
        if (*next == '\\' && !is_raw && next + 1 < end)
            next = decode_escape(program, next + 1, end, text);
        else
            text_add_bytes(text, next++, 1);
    }
    return !job_failed(program->job);
}

// The offset after the string whose opening quote is at `start`, or 0 if it is never closed.
static size_t string_end(const SourceScanner *scanner, size_t start) {
    const char *text = scanner->text;
    size_t width = quote_width(text + start);
    for (size_t i = start + width; i + width <= scanner->end; i++) {
        if (text[i] == '\\')
            i++;
        else if (text[i] == '\n' && width == 1)
            break;
        else if (memcmp(text + i, text + start, width) == 0)
            return i + width;
    }
    return 0;
}

// string = [r | u | f | rf | fr] (quoted | triple-quoted)
static ScanResult scan_prefixed_string(SourceScanner *scanner, Token *token) {
    Program *program = scanner->program;
    const char *start = scanner->text + scanner->position;
    size_t prefix = strspn(start, "rRuUfFbB");
    if (prefix > 2 || !is_quote(start[prefix]))
        return SCAN_DECLINED;
    size_t end = string_end(scanner, scanner->position + prefix);
    if (end == 0) {
        // The shared scanner accepts a typographic closing quote, or else words the mistake.
        scanner->position += prefix;
        bool is_triple = quote_width(start + prefix) == 3;
        if (!scan_string(scanner, ESCAPES_BACKSLASH, is_triple, token))
            return SCAN_FAILED;
        if (prefix == 0)
            return SCAN_TOKEN;
        uint32_t offset = (uint32_t)(start - scanner->text);
        program_fail(program, STATUS_BAD_INPUT, (Span){offset, (uint32_t)scanner->position},
                     tr(program->job, "this string must end with the quote that opens it"));
        return SCAN_FAILED;
    }
    token->span = (Span){(uint32_t)scanner->position, (uint32_t)end};
    token->kind = has_letter(start, prefix, 'f') ? TOKEN_FORMAT : TOKEN_STRING;
    token->quote = start[prefix];
    scanner->position = end;
    if (has_letter(start, prefix, 'b')) {
        program_fail(program, STATUS_UNSUPPORTED, token->span,
                     tr(program->job, "razbor does not support %s"), "bytes");
        return SCAN_FAILED;
    }
    bool is_raw;
    Span body = python_string_body(program, token, &is_raw);
    Text text = {.job = program->job};
    if (token->kind == TOKEN_STRING)
        python_decode(program, body, is_raw, &text);
    token->text = program_text(program, text_string(&text), text.length);
    token->length = text.length;
    text_free(&text);
    return job_failed(program->job) ? SCAN_FAILED : SCAN_TOKEN;
}

// Symbols from other languages are tokens too, so that the parser can say what to write instead.
static const SourceLexicon LEXICON = {
    .keywords = PYTHON_KEYWORDS,
    .symbols = "+ - * / // % ** @ << >> & | ^ ~ < > <= >= == != ( ) [ ] { } , : . ; = -> := ... "
               "+= -= *= /= //= %= **= <<= >>= &= |= ^= <> => =< && || ! ===",
    .line_comments = "#",
    .block_comments = "",
    .quotes = "'\"",
    .escapes = ESCAPES_BACKSLASH,
    .joins_lines = true,
    .hex_prefixes = "0x 0X",
    .binary_prefixes = "0b 0B",
    .octal_prefixes = "0o 0O",
    .digit_separator = '_',
    .bare_point = true,
    .number_suffixes = true,
    .scan = scan_prefixed_string,
};

typedef struct {
    Program *program;
    TokenList *list;
    size_t openers[LIMIT_NESTING]; // places in the list
    size_t opener_count;
    size_t indents[LIMIT_NESTING + 1];
    size_t indent_count;
} Layouter;

bool python_opens_comprehension(const Token *opener) {
    return opener->integer != 0;
}

static bool add_marker(Layouter *layouter, int kind, Span span) {
    Token marker = {.kind = kind, .span = span, .text = "", .key = "", .suffix = ""};
    return token_append(layouter->program, layouter->list, marker);
}

static bool too_deep(const Layouter *layouter, const Token *token) {
    return program_fail(
        layouter->program, STATUS_LIMIT, token->span,
        tr(layouter->program->job, "brackets or blocks are nested more than %d deep"),
        LIMIT_NESTING);
}

static bool never_closed(const Layouter *layouter) {
    Job *job = layouter->program->job;
    const Token *opener = &layouter->list->tokens[layouter->openers[layouter->opener_count - 1]];
    program_fail(layouter->program, STATUS_BAD_INPUT, opener->span,
                 tr(job, "the bracket %s is never closed"), opener->text);
    char closer = '}';
    if (opener->text[0] == '(')
        closer = ')';
    else if (opener->text[0] == '[')
        closer = ']';
    return advise(job, tr(job, "Add %c where its contents end."), closer);
}

static bool track_brackets(Layouter *layouter, const Token *token) {
    static const char OPENERS[] = "([{", CLOSERS[] = ")]}";
    size_t depth = layouter->opener_count;
    Token *opener = depth > 0 ? &layouter->list->tokens[layouter->openers[depth - 1]] : NULL;
    if (opener && token_is(token, "for"))
        opener->integer = 1;
    if (token->kind != TOKEN_SYMBOL)
        return true;
    if (strchr(OPENERS, token->text[0])) {
        if (depth == LIMIT_NESTING)
            return too_deep(layouter, token);
        layouter->openers[layouter->opener_count++] = layouter->list->count;
    }
    const char *closer = strchr(CLOSERS, token->text[0]);
    if (!closer)
        return true;
    if (!opener) {
        Job *job = layouter->program->job;
        program_fail(layouter->program, STATUS_BAD_INPUT, token->span,
                     tr(job, "the bracket %s has nothing to close"), token->text);
        return advise(job, tr(job, "Remove it, or add the opening bracket that is missing."));
    }
    if (opener->text[0] != OPENERS[closer - CLOSERS])
        return never_closed(layouter);
    layouter->opener_count--;
    return true;
}

// Ends the line before `token`, and opens or closes blocks as its indentation says.
static bool start_line(Layouter *layouter, const Token *token) {
    uint32_t end = layouter->list->tokens[layouter->list->count - 1].span.end;
    size_t indent = token->kind == TOKEN_END ? layouter->indents[0] : token->indent;
    if (!add_marker(layouter, TOKEN_NEWLINE, (Span){end, end}))
        return false;
    if (indent > layouter->indents[layouter->indent_count - 1]) {
        if (layouter->indent_count > LIMIT_NESTING)
            return too_deep(layouter, token);
        layouter->indents[layouter->indent_count++] = indent;
        return add_marker(layouter, TOKEN_INDENT, token->span);
    }
    while (layouter->indent_count > 1 && indent < layouter->indents[layouter->indent_count - 1]) {
        layouter->indent_count--;
        if (!add_marker(layouter, TOKEN_DEDENT, (Span){end, end}))
            return false;
    }
    size_t expected = layouter->indents[layouter->indent_count - 1];
    if (indent == expected)
        return true;
    Job *job = layouter->program->job;
    program_fail(layouter->program, STATUS_BAD_INPUT, token->span,
                 tr(job, "the indentation of this line matches no block above it"));
    return advise(job,
                  tr(job,
                     "It is indented by %zu, and the nearest block by %zu. Line it up with the "
                     "other lines of its block, and do not mix tabs with spaces."),
                  indent, expected);
}

// `1if x else 2` is valid: the tokeniser took the keyword for the number's suffix.
static bool split_suffix(Layouter *layouter, const Token *number) {
    Token *kept = &layouter->list->tokens[layouter->list->count - 1];
    size_t length = strlen(number->suffix);
    kept->span.end -= (uint32_t)length;
    kept->suffix = "";
    Token word = {.kind = TOKEN_KEYWORD,
                  .span = {kept->span.end, number->span.end},
                  .text = number->suffix,
                  .length = length,
                  .key = number->suffix,
                  .suffix = ""};
    if (!track_brackets(layouter, &word))
        return false;
    return token_append(layouter->program, layouter->list, word);
}

bool python_tokenise(Program *program, Span span, bool has_layout, TokenList *list) {
    TokenList plain = {0};
    if (!tokenise(program, &LEXICON, span, &plain))
        return false;
    // A program copied from a page is often indented as a whole.
    Layouter layouter = {program, list, .indents = {plain.tokens[0].indent}, .indent_count = 1};
    for (size_t i = 0; i < plain.count; i++) {
        const Token *token = &plain.tokens[i];
        bool is_end = token->kind == TOKEN_END;
        if (is_end && layouter.opener_count > 0)
            return never_closed(&layouter);
        bool starts_line = (token->starts_line || is_end) && i > 0 && layouter.opener_count == 0;
        if (has_layout && starts_line && !start_line(&layouter, token))
            return false;
        if (!track_brackets(&layouter, token) || !token_append(program, list, *token))
            return false;
        bool is_number = token->kind == TOKEN_INTEGER || token->kind == TOKEN_REAL;
        if (is_number && *token->suffix && word_in(token->suffix, "and or if else for in is not") &&
            !split_suffix(&layouter, token))
            return false;
    }
    return true;
}
