#include "lang/kumir/lexer.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/kumir/numerals.h"
#include "lang/kumir/types.h"

const char kumir_keywords[] =
    "алг нач кон дано надо утв арг рез аргрез знач цел вещ лог сим лит целтаб вещтаб логтаб "
    "симтаб литтаб ввод вывод нс если то иначе все всё выбор при нц кц кц_при раз раза пока для от "
    "до шаг выход и или не да нет пауза стоп использовать исп кон_исп ВКЛЮЧИТЬ";

// Other spellings of keywords. `second` is NULL for a single word.
static const struct {
    const char *first, *second, *keyword;
} spellings[] = {
    {"всё", NULL, "все"},     {"раза", NULL, "раз"},     {"кц", "при", "кц_при"},
    {"арг", "рез", "аргрез"}, {"кон", "исп", "кон_исп"}, {"цел", "таб", "целтаб"},
    {"вещ", "таб", "вещтаб"}, {"лог", "таб", "логтаб"},  {"сим", "таб", "симтаб"},
    {"лит", "таб", "литтаб"},
};

static bool is_digit(uint32_t character) {
    return character >= '0' && character <= '9';
}

static size_t word_length(const char *start, const char *end) {
    const char *passed = start;
    for (const char *next = start; next < end; passed = next) {
        uint32_t character = utf8_next(&next, end);
        if (!unicode_is_letter(character) && !is_digit(character) && character != '_' &&
            character != '@')
            break;
    }
    return (size_t)(passed - start);
}

static bool starts_line(const SourceScanner *scanner) {
    size_t position = scanner->position;
    while (position > 0 && strchr(". \t", scanner->text[position - 1]))
        position--;
    return position == 0 || scanner->text[position - 1] == '\n';
}

static ScanResult take(SourceScanner *scanner, Token *token, int kind, size_t length) {
    token->kind = kind;
    token->length = length;
    token->text = program_text(scanner->program, scanner->text + scanner->position, length);
    scanner->position += length;
    return token->text ? SCAN_TOKEN : SCAN_FAILED;
}

// Plain integers are left to the shared tokeniser; an exponent may be marked by a Cyrillic е.
static ScanResult scan_number(SourceScanner *scanner, Token *token) {
    const char *start = scanner->text + scanner->position, *end = scanner->text + scanner->end;
    size_t length = kumir_real_literal(start, (size_t)(end - start), &token->real);
    size_t word = word_length(start, end);
    if (word > length)
        return take(scanner, token, TOKEN_DIGIT_WORD, word);
    if (strspn(start, "0123456789") >= length)
        return SCAN_DECLINED;
    return take(scanner, token, TOKEN_REAL, length);
}

static ScanResult scan(SourceScanner *scanner, Token *token) {
    const char *start = scanner->text + scanner->position, *end = scanner->text + scanner->end;
    // КуМир's editor draws indentation as dots, and they come along when a program is copied.
    if (start[0] == '.' && !is_digit((unsigned char)start[1]) && starts_line(scanner)) {
        scanner->position++;
        return SCAN_SKIPPED;
    }
    // `!` starts a comment, but nobody who writes `a != b` means one.
    if (start[0] == '!' && start[1] == '=' && !starts_line(scanner))
        return take(scanner, token, TOKEN_SYMBOL, 2);
    if (start[0] == '!') {
        size_t length = strcspn(start, "\n");
        scanner->position += length < (size_t)(end - start) ? length : (size_t)(end - start);
        return SCAN_SKIPPED;
    }
    const char *digits = start[0] == '.' ? start + 1 : start;
    if (is_digit((unsigned char)*digits))
        return scan_number(scanner, token);
    size_t length = word_length(start, end);
    // Refused at once, since what follows may use signs that nothing else does.
    if (length == strlen("исп") && strncmp(start, "исп", length) == 0) {
        Parser parser = {.job = scanner->program->job, .program = scanner->program};
        uint32_t offset = (uint32_t)scanner->position;
        parser_refuse(&parser, (Span){offset, offset + (uint32_t)length},
                      tr(parser.job, "a performer defined in the program (исп)"));
        return SCAN_FAILED;
    }
    return length > 0 ? take(scanner, token, TOKEN_NAME, length) : SCAN_DECLINED;
}

static const SourceLexicon lexicon = {
    .keywords = "",
    .symbols = ":= ** <= >= <> == + - * / = < > ( ) [ ] { } , : ; ^ % & .",
    .line_comments = "| #",
    .block_comments = "",
    .quotes = "\"'",
    .escapes = ESCAPES_NONE,
    .hex_prefixes = "$",
    .binary_prefixes = "",
    .octal_prefixes = "",
    .scan = scan,
};

static bool is_word(const Token *token) {
    return token->kind == TOKEN_NAME && !word_in(token->text, kumir_keywords);
}

static bool continues_name(const Token *token) {
    return !token->starts_line && (is_word(token) || token->kind == TOKEN_DIGIT_WORD ||
                                   (token->kind == TOKEN_INTEGER && token->base == 10));
}

bool kumir_is_assigned(const Token *name) {
    const Token *token = name + 1;
    for (int depth = 0; depth > 0 || token_is(token, "["); token++) {
        if (token->kind == TOKEN_END || token->starts_line)
            return false;
        depth += token_is(token, "[") - token_is(token, "]");
    }
    return token_is(token, ":=") && !token->starts_line;
}

// Each of these makes one token of those from *next on, and moves past them.

static Token read_keyword(const Token **next) {
    Token keyword = *(*next)++;
    keyword.kind = TOKEN_KEYWORD;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *second = spellings[i].second;
        if (strcmp(keyword.text, spellings[i].first) != 0 ||
            (second && ((*next)->starts_line || !token_is(*next, second))))
            continue;
        if (second)
            keyword.span.end = (*next)++->span.end;
        keyword.key = spellings[i].keyword;
        break;
    }
    return keyword;
}

// name = word {['не'] word}
// Inside a command, the word that := follows starts the next one: `s := a b := 0` on one line.
static Token read_name(Program *program, const Token **next, bool is_inside_command) {
    Token name = *(*next)++;
    Text words = {.job = program->job};
    text_add(&words, name.text);
    for (;;) {
        if (name.kind == TOKEN_NAME && token_is(*next, "не") && !(*next)->starts_line &&
            continues_name(*next + 1)) {
            name.kind = TOKEN_NEGATED_NAME;
            ++*next;
        }
        if (!continues_name(*next) || (is_inside_command && kumir_is_assigned(*next)))
            break;
        Span span = (*next)++->span;
        text_add(&words, " ");
        text_add_bytes(&words, program->source->text + span.start, span.end - span.start);
        name.span.end = span.end;
    }
    name.key = name.text = arena_string(program->arena, text_string(&words), words.length);
    name.length = strlen(name.text);
    text_free(&words);
    return name;
}

static bool leaves_command_open(const Token *token) {
    if (token->kind == TOKEN_SYMBOL)
        return !word_in(token->key, "; : ) ] }");
    return token->kind == TOKEN_KEYWORD &&
           !word_in(token->key, "нач то иначе все нц кц раз выход стоп пауза да нет нс знач");
}

static Token read_token(Program *program, const Token **next, const TokenList *earlier) {
    const Token *first = *next;
    if (first->kind != TOKEN_NAME)
        return *(*next)++;
    // `файл` is a type that the module Файлы brings, not a reserved word.
    bool is_file_type =
        token_is(first, kumir_file.name) && !first[1].starts_line && is_word(first + 1);
    if (!is_word(first) || is_file_type)
        return read_keyword(next);
    return read_name(program, next,
                     earlier->count > 0 &&
                         leaves_command_open(&earlier->tokens[earlier->count - 1]));
}

bool kumir_open(Parser *parser, Program *program, Span span) {
    TokenList words = {0}, tokens = {0};
    if (!tokenise(program, &lexicon, span, &words))
        return false;
    for (const Token *next = words.tokens; next < words.tokens + words.count;) {
        if (next > words.tokens && next->starts_line && next->kind != TOKEN_END) {
            uint32_t end = next[-1].span.end;
            Token line_break = {
                .kind = TOKEN_SYMBOL, .span = {end, end}, .text = "\n", .length = 1, .key = ";"};
            if (!token_append(program, &tokens, line_break))
                return false;
        }
        if (!token_append(program, &tokens, read_token(program, &next, &tokens)))
            return false;
    }
    parser_start(parser, program, &tokens);
    return !job_failed(program->job);
}
