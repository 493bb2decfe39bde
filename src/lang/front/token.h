// One table-driven tokeniser for all the languages. It reads a whole span into an array, so a
// parser can look ahead and back up freely, and a front end can rework the tokens first (macros,
// indentation, names with spaces).
//
// Typographic quotes, dashes, ≤ ≥ ≠ × and no-break spaces are read as their ASCII forms, with a
// note.
#pragma once

#include "core/spelling.h"
#include "lang/tree/program.h"

typedef enum {
    TOKEN_END,
    TOKEN_NAME,    // letters of any alphabet, digits and _
    TOKEN_KEYWORD, // a name listed in SourceLexicon.keywords
    TOKEN_SYMBOL,
    TOKEN_INTEGER,
    TOKEN_REAL,
    TOKEN_STRING,
    TOKEN_OTHER, // this kind and those above it are the front end's own
} TokenKind;

typedef struct {
    int kind; // a TokenKind
    Span span;
    // NUL-terminated. A name as written; a symbol in ASCII; a string's contents with its escapes
    // decoded; an integer's digits without prefix, separators or suffix.
    const char *text;
    size_t length;
    // What to match and look up: `text`, in lower case if the language ignores case.
    const char *key;

    uint64_t integer;
    bool is_huge; // does not fit in `integer`
    int base;
    double real;
    const char *suffix; // the letters straight after a number, if the lexicon allows them; or ""
    char quote;         // the one that opened a string

    bool starts_line; // nothing but blanks and comments is before it on its line
    bool after_blank; // a blank, a comment or a line break is straight before it
    size_t indent;    // if it starts a line: its column from 0, a tab going to a multiple of 8
} Token;

typedef struct {
    Token *tokens; // ends with a TOKEN_END
    size_t count, capacity;
} TokenList;

typedef struct SourceLexicon SourceLexicon;

// What a SourceLexicon.scan hook works with.
typedef struct {
    Program *program;
    const SourceLexicon *lexicon;
    const char *text; // program->source's
    size_t position, end;
} SourceScanner;

typedef enum { SCAN_DECLINED, SCAN_TOKEN, SCAN_SKIPPED, SCAN_FAILED } ScanResult;

typedef enum {
    ESCAPES_NONE,
    ESCAPES_DOUBLED,   // 'it''s'
    ESCAPES_BACKSLASH, // \n \t \\ \' \x41 \101 \u0410 and the rest of C's; others stay as written
    ESCAPES_GCC,       // the same and \e; others lose their backslash
} Escapes;

// Lists are words separated by single spaces.
struct SourceLexicon {
    const char *keywords;       // in lower case if the language ignores case
    const char *symbols;        // the longest match wins
    const char *line_comments;  // "//"
    const char *block_comments; // openers and closers in turn: "{ } (* *)"
    const char *quotes;         // the characters that open a string: "'\""
    Escapes escapes;
    bool ignores_case;
    bool joins_lines; // a backslash at the end of a line joins the next to it

    const char *hex_prefixes;    // "0x 0X" or "$"
    const char *binary_prefixes; // likewise
    const char *octal_prefixes;  // "0" makes a leading zero octal
    char digit_separator;        // _ or ', or 0
    bool bare_point;             // 1. and .5 are reals (never before another point: 1..5)
    bool number_suffixes;        // 10LL, 1.5f

    // Optional: gets the first look at each token. It advances the position and fills in `kind`,
    // `text` and `length`; the tokeniser does the span, the key and the line fields.
    ScanResult (*scan)(SourceScanner *scanner, Token *token);
};

// Tokenises part of program->source. Returns false after failing the job.
bool tokenise(Program *program, const SourceLexicon *lexicon, Span span, TokenList *list);
bool token_append(Program *program, TokenList *list, Token token);

// For hooks: reads the string whose opening quote is at the position. With `triple`, it is opened
// and closed by three quotes and may span lines.
bool scan_string(SourceScanner *scanner, Escapes escapes, bool triple, Token *token);
