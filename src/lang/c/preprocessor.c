#include "lang/c/preprocessor.h"

#include <string.h>

#include "lang/c/macro.h"
#include "lang/front/parser.h"
#include "lang/front/scope.h"

#define SHARED_KEYWORDS                                                                            \
    "auto bool break case char const continue default do double else enum extern false float for " \
    "goto if inline int long register return short signed sizeof static struct switch true "       \
    "typedef union unsigned void volatile while _Bool __int64"

static const char C_KEYWORDS[] = SHARED_KEYWORDS;
static const char CPP_KEYWORDS[] = SHARED_KEYWORDS
    " catch class constexpr decltype delete explicit friend mutable namespace new noexcept nullptr "
    "operator private protected public static_cast template this throw try typename using virtual";

bool c_token_is_expanded(const Token *token) {
    return token->indent & MARK_EXPANDED;
}

bool c_token_is_standard(const Token *token) {
    return token->indent & MARK_STANDARD;
}

bool c_refuse_directive(Preprocessor *preprocessor, Span span, const char *what) {
    Parser parser = {.job = preprocessor->program->job, .program = preprocessor->program};
    return parser_refuse(&parser, span, what);
}

static ScanResult take(SourceScanner *scanner, Token *token, const char *text, size_t length,
                       const char *end) {
    token->text = program_text(scanner->program, text, length);
    token->length = length;
    scanner->position = (size_t)(end - scanner->text);
    return token->text ? SCAN_TOKEN : SCAN_FAILED;
}

// R"mark(text)mark"
static ScanResult scan_raw_string(SourceScanner *scanner, Token *token) {
    const char *mark = scanner->text + scanner->position + 2;
    size_t length = strcspn(mark, "(\" \n");
    if (mark[length] != '(')
        return SCAN_DECLINED;
    const char *text = mark + length + 1;
    const char *closer = arena_format(scanner->program->arena, ")%.*s\"", (int)length, mark);
    const char *end = strstr(text, closer);
    if (!end || end + strlen(closer) > scanner->text + scanner->end)
        return SCAN_DECLINED;
    token->kind = TOKEN_STRING;
    token->quote = '"';
    return take(scanner, token, text, (size_t)(end - text), end + strlen(closer));
}

static ScanResult scan(SourceScanner *scanner, Token *token) {
    const char *text = scanner->text + scanner->position;
    if (strncmp(text, "R\"", 2) == 0)
        return scan_raw_string(scanner, token);
    if (*text != '#')
        return SCAN_DECLINED;
    const char *word = text + 1 + strspn(text + 1, " \t");
    size_t length = strcspn(word, "\n");
    if (strncmp(word, "include", 7) == 0) {
        // A program that was pasted as one line goes on after the header's name.
        size_t opener = strcspn(word, "<\"\n");
        if (opener < length) {
            size_t closer = opener + 1 + strcspn(word + opener + 1, ">\"\n");
            if (closer < length)
                length = closer + 1;
        }
    } else if (strncmp(word, "pragma", 6) != 0 && strncmp(word, "error ", 6) != 0 &&
               strncmp(word, "warning ", 8) != 0) {
        return SCAN_DECLINED;
    }
    token->kind = TOKEN_DIRECTIVE;
    return take(scanner, token, word, length, word + length);
}

static SourceLexicon lexicon_for(bool is_cpp) {
    return (SourceLexicon){
        .keywords = is_cpp ? CPP_KEYWORDS : C_KEYWORDS,
        .symbols = "<<= >>= ... -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= :: ## "
                   "+ - * / % & | ^ ~ ! = < > ? : ; , . ( ) [ ] { } #",
        .line_comments = "//",
        .block_comments = "/* */",
        .quotes = "'\"",
        .escapes = ESCAPES_GCC,
        .joins_lines = true,
        .hex_prefixes = "0x 0X",
        .binary_prefixes = "0b 0B",
        .octal_prefixes = "0",
        .digit_separator = '\'',
        .bare_point = true,
        .number_suffixes = true,
        .scan = scan,
    };
}

// Where the text is among #if groups.
typedef struct {
    size_t depth;
    size_t skipped_at; // the depth of the group being skipped; 0 if none is
    bool is_settled;   // that group has had its true branch
} Groups;

static bool obey_condition(Preprocessor *preprocessor, const Token *word, TokenRun rest,
                           Groups *groups) {
    Program *program = preprocessor->program;
    bool opens = word->key[0] == 'i', truth = true;
    if (!opens && groups->depth == 0)
        return program_fail(program, STATUS_BAD_INPUT, word->span,
                            tr(program->job, "#%s has no #if before it"), word->key);
    if (opens)
        groups->depth++;
    bool awaits_branch = !opens && groups->skipped_at == groups->depth && !groups->is_settled;
    if (token_is(word, "endif")) {
        if (groups->skipped_at == groups->depth)
            groups->skipped_at = 0;
        groups->depth--;
    } else if (!opens && !groups->skipped_at) {
        *groups = (Groups){groups->depth, groups->depth, true};
    } else if (awaits_branch || !groups->skipped_at) {
        if (!token_is(word, "else") && !c_evaluate_condition(preprocessor, word, rest, &truth))
            return false;
        *groups = (Groups){groups->depth, truth ? 0 : groups->depth, false};
    }
    return true;
}

static bool obey(Preprocessor *preprocessor, TokenRun line, Groups *groups) {
    Program *program = preprocessor->program;
    const Token *word = line.first;
    if (word == line.end)
        return true;
    TokenRun rest = {word + 1, line.end};
    if (word_in(word->key, "if ifdef ifndef elif else endif"))
        return obey_condition(preprocessor, word, rest, groups);
    if (groups->skipped_at)
        return true;
    if (word_in(word->key, "define undef") && rest.first < rest.end)
        return c_define_macro(preprocessor, rest, token_is(word, "undef"));
    if (word_in(word->key, "error warning line ident assert"))
        return c_refuse_directive(preprocessor, word->span,
                                  arena_format(program->arena, "#%s", word->key));
    program_fail(program, STATUS_BAD_INPUT, word->span,
                 tr(program->job, "#%s is not a complete directive"), word->text);
    return advise(program->job,
                  tr(program->job, "The usual ones are #include <NAME> and #define NAME VALUE."));
}

static void respell_operator(Token *token) {
    static const char *const WORDS[][2] = {{"and", "&&"},   {"or", "||"},     {"not", "!"},
                                           {"xor", "^"},    {"not_eq", "!="}, {"bitand", "&"},
                                           {"bitor", "|"},  {"compl", "~"},   {"and_eq", "&="},
                                           {"or_eq", "|="}, {"xor_eq", "^="}};
    for (size_t i = 0; token->kind == TOKEN_NAME && i < COUNT_OF(WORDS); i++) {
        if (token_is(token, WORDS[i][0])) {
            token->kind = TOKEN_SYMBOL;
            token->key = WORDS[i][1];
        }
    }
}

// Makes one token of std::name, ios::name and string::npos.
static void join_qualified(Program *program, TokenList *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        Token token = list->tokens[i];
        respell_operator(&token);
        while (i + 2 < list->count && token_is(&list->tokens[i + 1], "::")) {
            Token name = list->tokens[i + 2];
            if (token.kind == TOKEN_NAME &&
                word_in(token.key,
                        "ios ios_base iostream istream ostream fstream ifstream ofstream"))
                name.key = arena_format(program->arena, "ios::%s", name.key);
            else if (!token_is(&token, "std") &&
                     !(token_is(&token, "string") && token_is(&name, "npos")))
                break;
            name.span.start = token.span.start;
            name.starts_line = token.starts_line;
            name.indent |= MARK_STANDARD;
            token = name;
            i += 2;
        }
        list->tokens[kept++] = token;
    }
    list->count = kept;
}

static bool starts_directive(const Token *token) {
    return token->kind == TOKEN_DIRECTIVE || (token->starts_line && token_is(token, "#"));
}

// Deals with the directive, or the text up to one, that starts the run, and moves the run past it.
static bool process_part(Preprocessor *preprocessor, TokenRun *run, Groups *groups,
                         TokenList *tokens) {
    const Token *first = run->first++;
    if (first->kind == TOKEN_DIRECTIVE) {
        if (groups->skipped_at)
            return true;
        return c_obey_text(preprocessor, first);
    }
    if (starts_directive(first)) {
        while (run->first < run->end && !run->first->starts_line)
            run->first++;
        return obey(preprocessor, (TokenRun){first + 1, run->first}, groups);
    }
    while (run->first < run->end && !starts_directive(run->first))
        run->first++;
    if (groups->skipped_at)
        return true;
    return c_expand(preprocessor, (TokenRun){first, run->first}, tokens);
}

bool c_preprocess(Preprocessor *preprocessor, Span span, TokenList *tokens) {
    Program *program = preprocessor->program;
    SourceLexicon lexicon = lexicon_for(preprocessor->is_cpp);
    TokenList raw = {0};
    if (!preprocessor->macros)
        preprocessor->macros = scope_new(program, NULL);
    if (!preprocessor->macros || !tokenise(program, &lexicon, span, &raw))
        return false;
    for (size_t i = 0; i < raw.count; i++)
        raw.tokens[i].indent = 0;
    Groups groups = {0};
    const Token *last = &raw.tokens[raw.count - 1];
    for (TokenRun rest = {raw.tokens, last}; rest.first < rest.end;)
        if (!process_part(preprocessor, &rest, &groups, tokens))
            return false;
    if (groups.depth)
        return program_fail(program, STATUS_BAD_INPUT, last->span,
                            tr(program->job, "an #endif is missing"));
    if (preprocessor->is_cpp)
        join_qualified(program, tokens);
    if (!c_check_pragmas(preprocessor, tokens))
        return false;
    return token_append(program, tokens, *last);
}

bool c_tokenise_library(Program *program, const char *text, Span site, TokenList *tokens) {
    Source source = source_from_string(NULL, text);
    Program library = *program;
    library.source = &source;
    library.text = (Span){0, (uint32_t)source.length};
    SourceLexicon lexicon = lexicon_for(true);
    if (!tokenise(&library, &lexicon, library.text, tokens))
        return false;
    join_qualified(program, tokens);
    for (size_t i = 0; i < tokens->count; i++) {
        tokens->tokens[i].span = site;
        tokens->tokens[i].indent = 0;
    }
    return true;
}
