// The whole text: a program, a ## script or a fragment.
#include <string.h>

#include "core/unicode.h"
#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"
#include "lang/world/scenery.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

enum { TOKEN_ESCAPED = TOKEN_OTHER };

// → is ->, &begin is a name, and a $ before a quote opens an interpolated string, not a hexadecimal
// number.
static ScanResult scan_sign(SourceScanner *scanner, Token *token) {
    const char *text = scanner->text + scanner->position;
    if (scanner->end - scanner->position >= strlen("→") && strncmp(text, "→", strlen("→")) == 0) {
        scanner->position += strlen("→");
        *token = (Token){.kind = TOKEN_SYMBOL, .text = "->", .length = 2};
        return SCAN_TOKEN;
    }
    size_t length = *text == '&' ? strspn(text + 1, LETTERS) : 0;
    if (length > 0 && length < scanner->end - scanner->position) {
        length = strspn(text + 1, LETTERS "0123456789");
        scanner->position += 1 + length;
        *token = (Token){.kind = TOKEN_ESCAPED,
                         .text = program_text(scanner->program, text + 1, length),
                         .length = length};
        return token->text ? SCAN_TOKEN : SCAN_FAILED;
    }
    if (scanner->position + 1 >= scanner->end || text[0] != '$' || text[1] != '\'')
        return SCAN_DECLINED;
    scanner->position++;
    *token = (Token){.kind = TOKEN_SYMBOL, .text = "$", .length = 1};
    return SCAN_TOKEN;
}

static const SourceLexicon LEXICON = {
    .keywords =
        "and array begin case const div do downto else end file for function goto if in label mod nil not of or "
        "packed procedure program record repeat set shl shr then to type until uses var while with xor",
    .symbols = ":= += -= *= /= <> <= >= .. ** -> + - * / = < > ( ) [ ] , : ; . ^ @ # ? & | \\",
    .line_comments = "//",
    .block_comments = "{ } (* *)",
    .quotes = "'\"",
    .escapes = ESCAPES_DOUBLED,
    .ignores_case = true,
    .hex_prefixes = "$",
    .number_suffixes = true,
    .scan = scan_sign,
};

typedef struct {
    Pascal *pascal;
    TokenList tokens;
    Token end;
} Gathering;

// `1to 5do` is two numbers and two words; only `bi` belongs to its number.
static void add_token(Gathering *gathering, Token token) {
    Program *program = gathering->pascal->program;
    bool is_number = token.kind == TOKEN_INTEGER || token.kind == TOKEN_REAL;
    Span word = {token.span.end, token.span.end};
    if (is_number && !word_in(token.suffix, "bi"))
        word.start -= (uint32_t)strlen(token.suffix);
    token.span.end = word.start;
    if (token.kind == TOKEN_ESCAPED) {
        token.kind = TOKEN_NAME;
        token.key = pascal_lower(gathering->pascal, token.text);
        if (word_in(token.key, LEXICON.keywords))
            token.key = arena_format(program->arena, "&%s", token.key);
    }
    token_append(program, &gathering->tokens, token);
    TokenList rest = {0};
    if (word.start < word.end && tokenise(program, &LEXICON, word, &rest))
        token_append(program, &gathering->tokens, rest.tokens[0]);
}

static void add_code(void *context, Span code) {
    Gathering *gathering = context;
    TokenList read = {0};
    if (!pascal_ok(gathering->pascal) ||
        !tokenise(gathering->pascal->program, &LEXICON, code, &read))
        return;
    for (size_t i = 0; i + 1 < read.count; i++)
        add_token(gathering, read.tokens[i]);
    gathering->end = read.tokens[read.count - 1];
}

bool pascal_open(Pascal *pascal, Span span) {
    Gathering gathering = {pascal};
    pascal_read_directives(pascal, span, add_code, &gathering);
    if (!pascal_ok(pascal) || !token_append(pascal->program, &gathering.tokens, gathering.end))
        return false;
    parser_start(&pascal->parser, pascal->program, &gathering.tokens);
    return true;
}

const char *pascal_lower(Pascal *pascal, const char *name) {
    Text text = {.job = pascal->job};
    for (const char *end = name + strlen(name); name < end;)
        text_add_character(&text, unicode_lower(utf8_next(&name, end)));
    const char *key = arena_string(pascal->program->arena, text_string(&text), text.length);
    text_free(&text);
    return key;
}

static bool lists_turtle(const Token *module) {
    while (module->kind == TOKEN_NAME && token_is(module + 1, ",") && !token_is(module, "turtle"))
        module += 2;
    return token_is(module, "turtle");
}

// module: NAME ("." NAME)*
static void module(Pascal *pascal) {
    Arena *arena = pascal->program->arena;
    const Token *first = pascal_name(pascal);
    const char *name = first->text;
    while (pascal_accept(pascal, "."))
        name = arena_format(arena, "%s.%s", name, pascal_name(pascal)->text);
    const char *key = pascal_lower(pascal, name);
    pascal->uses_sysutils |= word_in(key, "sysutils math classes strutils");
    if (pascal->is_abc && word_in(key, "school"))
        pascal->uses_school = true;
    else if (pascal->is_abc && word_in(key, "turtle graphwpf") && // the latter for its colours
             (pascal->program->performers || lists_turtle(first)))
        pascal->program->performers = PERFORMER_TURTLE;
    else if (pascal->is_abc &&
             word_in(key,
                     "system system.collections.generic system.linq system.numerics system.text"))
        pascal->uses_net = true;
    else if (!word_in(key, "crt wincrt math sysutils strutils system classes dos pabcsystem"))
        pascal_refuse(pascal, pascal_since(pascal, first),
                      arena_format(arena, tr(pascal->job, "the module %s"), name));
}

// heading: ("program" NAME ("(" … ")")? ";")? "#"* ("uses" module ("," module)* ";")?
static bool heading(Pascal *pascal) {
    if (pascal_at(pascal, "unit library") && pascal_peek(pascal, 1)->kind == TOKEN_NAME)
        pascal_refuse(pascal, pascal_peek(pascal, 0)->span, pascal_peek(pascal, 0)->key);
    if (pascal_accept(pascal, "program")) {
        pascal_name(pascal);
        while (pascal_at(pascal, "( , ) input output"))
            pascal_advance(pascal);
        pascal_expect(pascal, ";");
    }
    bool is_script = pascal_at(pascal, "#") && token_is(pascal_peek(pascal, 1), "#");
    while (is_script && pascal_accept(pascal, "#"))
        pascal_need_abc(pascal, parser_previous(&pascal->parser)->span);
    if (pascal_accept(pascal, "uses")) {
        do
            module(pascal);
        while (pascal_accept(pascal, ","));
        pascal_expect(pascal, ";");
    }
    return is_script;
}

// program: heading (section | statement ";")* "."?
static Node *whole_text(Pascal *pascal) {
    NodeList steps = {0};
    bool is_script = heading(pascal);
    bool declares = false;
    pascal_declare_standard_classes(pascal);
    for (const Token *token = pascal->parser.tokens; token->kind != TOKEN_END; token++) {
        pascal->has_frame |= !is_script && token_is(token, "end") && token_is(token + 1, ".");
        declares |= token_is(token, "var");
    }
    pascal->program->is_fragment = !is_script && !(pascal->has_frame && declares);
    while (pascal_ok(pascal) && pascal_peek(pascal, 0)->kind != TOKEN_END &&
           !pascal_accept(pascal, ".")) {
        pascal_reject_else(pascal);
        if (pascal_at(pascal, "end until") || pascal_at_handlers(pascal)) {
            pascal_error(pascal, pascal_peek(pascal, 0)->span,
                         tr(pascal->job, "this %s closes nothing"), pascal_peek(pascal, 0)->text);
            advise(pascal->job,
                   tr(pascal->job, "Remove it, or add the begin or repeat that is missing above."));
        }
        if (!pascal_section(pascal, &steps)) {
            pascal_append(pascal, &steps, pascal_statement(pascal));
            pascal_end_statement(pascal);
        }
    }
    return pascal_node(pascal, NODE_BLOCK, pascal->program->text, &pascal_void, steps);
}

// What warns of a file that is left open; NULL if the program writes none.
static Node *check_of_files(Pascal *pascal) {
    for (const Token *token = pascal->parser.tokens; token->kind != TOKEN_END; token++)
        if (token->kind == TOKEN_NAME && word_in(token->key, "rewrite append openwrite"))
            return pascal_helper(pascal, parser_previous(&pascal->parser)->span, "#check closed",
                                 &pascal_void, NO_NODES);
    return NULL;
}

static void check_forwards(Pascal *pascal) {
    for (size_t i = 0; i < pascal->program->function_count; i++) {
        const Function *function = pascal->program->functions[i];
        if (!function->name || function->body)
            continue;
        const Symbol *symbol = scope_find(pascal->globals, pascal_lower(pascal, function->name));
        if (symbol && symbol->function == function)
            pascal_error(pascal, function->head,
                         tr(pascal->job, "the function %s is declared, but has no body"),
                         function->name);
    }
}

bool pascal_check(Program *program, const Extras *extras) {
    int dialect = program->language->dialect;
    Pascal pascal = {
        .parser = {program->job, program},
        .program = program,
        .job = program->job,
        .extras = extras,
        .settings_used = program_alloc(program, extras->setting_count + 1),
        .dialect = dialect,
        .is_abc = dialect == DIALECT_ABC,
        .integer = dialect == DIALECT_TURBO ? &pascal_smallint : &pascal_longint,
        .real = dialect == DIALECT_ABC ? &pascal_net_real : &pascal_double,
        .function = program->main,
    };
    pascal.scope = pascal.main_scope = pascal.globals = scope_new(program, NULL);
    if (!pascal_open(&pascal, program->text))
        return false;
    Node *body = whole_text(&pascal);
    pascal_reconsider(&pascal);
    Node *closing_check = check_of_files(&pascal);
    pascal.scope = pascal.main_scope;
    for (size_t i = 0; i < extras->ask_count && pascal_open(&pascal, extras->asks[i]); i++) {
        pascal_append(&pascal, &program->asks,
                      pascal_printable(&pascal, pascal_expression(&pascal)));
        if (pascal_peek(&pascal, 0)->kind != TOKEN_END)
            parser_expected(&pascal.parser, tr(pascal.job, "the end of the expression"));
    }
    pascal_finish_settings(&pascal);
    check_forwards(&pascal);
    pascal_check_methods(&pascal);
    pascal_append(&pascal, &pascal.prologue, body);
    if (closing_check)
        pascal_append(&pascal, &pascal.prologue, closing_check);
    program->main->body =
        pascal_node(&pascal, NODE_BLOCK, program->text, &pascal_void, pascal.prologue);
    if (!pascal.is_abc && pascal_ok(&pascal))
        pascal_check_order(&pascal);
    return pascal_ok(&pascal);
}
