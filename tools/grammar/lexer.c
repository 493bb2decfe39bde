#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "compiler.h"
#include "core/unicode.h"

void complain(Place place, const char *message, const char *subject) {
    fprintf(stderr, "%s:%d: error: %s%s\n", place.file, place.line, message, subject);
    exit(1);
}

char *copy_text(const char *text, size_t length) {
    char *copy = make_room(NULL, 0, length + 1);
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

char *unescaped(const char *text, size_t length) {
    char *plain = copy_text(text, length), *pen = plain;
    for (size_t i = 0; i < length; i++) {
        bool is_escape = text[i] == '\\';
        if (is_escape)
            i++;
        if (is_escape && text[i] == 'n')
            *pen++ = '\n';
        else if (is_escape && text[i] == 't')
            *pen++ = '\t';
        else
            *pen++ = text[i];
    }
    *pen = '\0';
    return plain;
}

static const char *end_of_name(const char *next, const char *end) {
    for (const char *start = next; next < end;) {
        const char *after = next;
        uint32_t character = utf8_next(&after, end);
        bool is_hyphen = character == '-' && next > start;
        if (!is_hyphen && !unicode_is_letter(character) && character != '_' &&
            !isdigit((unsigned char)*next))
            break;
        next = after;
    }
    return next;
}

static void skip_blanks(Lexer *lexer) {
    lexer->starts_line = false;
    lexer->is_glued = true;
    while (lexer->next < lexer->end && strchr(" \t\r\n#", *lexer->next)) {
        lexer->is_glued = false;
        if (*lexer->next == '\n') {
            lexer->place.line++;
            lexer->starts_line = true;
        }
        lexer->next += *lexer->next == '#' ? strcspn(lexer->next, "\n") : 1;
    }
}

static void read_string(Lexer *lexer) {
    const char *start = ++lexer->next;
    while (*lexer->next != '"') {
        if (*lexer->next == '\\')
            lexer->next++;
        if (!*lexer->next || *lexer->next == '\n')
            complain(lexer->place, "the string is not closed", "");
        lexer->next++;
    }
    lexer->kind = SYMBOL_STRING;
    lexer->text = copy_text(start, (size_t)(lexer->next++ - start));
}

void lexer_advance(Lexer *lexer) {
    int line = lexer->place.line;
    skip_blanks(lexer);
    const char *start = lexer->next;
    if (*start == '"' && start < lexer->end) {
        read_string(lexer);
        return;
    }
    lexer->next = end_of_name(start, lexer->end);
    lexer->kind = lexer->next > start ? SYMBOL_NAME : SYMBOL_SIGN;
    if (start >= lexer->end) {
        lexer->kind = SYMBOL_END;
        lexer->place.line = line;
    } else if (strncmp(start, "...", 3) == 0) {
        lexer->next += 3;
    } else if (strncmp(start, "=>", 2) == 0 || strncmp(start, "+=", 2) == 0) {
        lexer->next += 2;
    } else if (lexer->kind == SYMBOL_SIGN) {
        utf8_next(&lexer->next, lexer->end);
    }
    lexer->text = copy_text(start, (size_t)(lexer->next - start));
}

bool lexer_sees(const Lexer *lexer, const char *sign) {
    return lexer->kind == SYMBOL_SIGN && strcmp(lexer->text, sign) == 0;
}

bool lexer_take(Lexer *lexer, const char *sign) {
    if (!lexer_sees(lexer, sign))
        return false;
    lexer_advance(lexer);
    return true;
}

void lexer_expect(Lexer *lexer, const char *sign) {
    if (!lexer_take(lexer, sign))
        complain(lexer->place, "expected ", sign);
}

bool lexer_sees_name_and(const Lexer *lexer, const char *sign) {
    return lexer->kind == SYMBOL_NAME && strncmp(lexer->next, sign, strlen(sign)) == 0 &&
           strncmp(lexer->next, "=>", 2) != 0;
}

char *lexer_take_text(Lexer *lexer, SymbolKind kind, const char *wanted) {
    char *text = lexer->text;
    if (lexer->kind != kind)
        complain(lexer->place, "expected ", wanted);
    lexer_advance(lexer);
    return text;
}
