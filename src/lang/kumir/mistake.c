// Beginners' mistakes in words, and the refusal of what razbor does not run.
#include <string.h>

#include "core/spelling.h"
#include "core/unicode.h"
#include "lang/kumir/checker.h"

enum { WORD_SIZE = 128 };

// What other languages write, and what КуМир has in its place.
static const struct {
    const char *foreign, *native;
} borrowings[] = {
    {"==", "a = b"},   {"!=", "a <> b"},          {"^", "a ** b"},       {"%", "mod(a, b)"},
    {"&", "a и b"},    {"mod", "mod(a, b)"},      {"div", "div(a, b)"},  {"and", "a и b"},
    {"or", "a или b"}, {"not", "не a"},           {"true", "да"},        {"false", "нет"},
    {"истина", "да"},  {"ложь", "нет"},           {"length", "длин(s)"}, {"len", "длин(s)"},
    {"sqr", "x ** 2"}, {"round", "int(x + 0.5)"}, {"trunc", "int(x)"},   {"random", "irand(a, b)"},
};

static const char *const absent_algorithms[] = {
    "время",           "является каталогом", "полный путь",       "удалить_файл",
    "удалить_каталог", "РАБОЧИЙ КАТАЛОГ",    "КАТАЛОГ ПРОГРАММЫ", "консоль",
};

static size_t line_of(const Checker *checker, const Token *token) {
    return source_position(checker->program->source, token->span.start).line;
}

static const char *native_form(const char *foreign) {
    for (size_t i = 0; i < COUNT_OF(borrowings); i++)
        if (strcmp(borrowings[i].foreign, foreign) == 0)
            return borrowings[i].native;
    return NULL;
}

static bool borrowed(Checker *checker, Span span, const char *foreign) {
    parser_error(&checker->parser, span, tr(checker->job, "КуМир does not write %s this way"),
                 foreign);
    return advise(checker->job, tr(checker->job, "Write it as %s."), native_form(foreign));
}

bool kumir_screen(Checker *checker) {
    Parser *parser = &checker->parser;
    for (const Token *token = parser->tokens; token->kind != TOKEN_END; token++) {
        if (token_is(token, "ВКЛЮЧИТЬ") ||
            (token_is(token, "использовать") && token[1].kind == TOKEN_STRING))
            return parser_refuse(parser, token->span, tr(checker->job, "a module in another file"));
        if (!token_is(token, "использовать") || token_is(token + 1, "Строки") ||
            token_is(token + 1, "Файлы"))
            continue;
        if (token[1].kind == TOKEN_NAME) {
            if (!kumir_use_performer(checker, token + 1))
                return false;
            continue;
        }
        parser->position = (size_t)(token + 1 - parser->tokens);
        return kumir_expected(checker, tr_in(checker->job, "expected", "a name"));
    }
    return true;
}

bool kumir_expected(Checker *checker, const char *what) {
    Parser *parser = &checker->parser;
    const Token *token = parser_peek(parser);
    if (token->kind == TOKEN_DIGIT_WORD)
        return kumir_stray(checker);
    if (!kumir_is_line_break(token))
        return parser_expected(parser, what);
    return parser_error(parser, token->span,
                        tr(checker->job, "the line ends too early: %s should come next"), what);
}

bool kumir_expect(Checker *checker, const char *word) {
    if (parser_accept(&checker->parser, word))
        return true;
    return kumir_expected(checker, arena_format(checker->program->arena, "«%s»", word));
}

bool kumir_close_bracket(Checker *checker, const char *closer, const Token *opener) {
    Parser *parser = &checker->parser;
    if (parser_accept(parser, closer))
        return true;
    parser_error(parser, opener->span, tr(checker->job, "this %s is never closed"), opener->key);
    if (parser_at(parser, ",") && token_is(opener - 1, "вывод"))
        return advise(checker->job, tr(checker->job, "The list after вывод needs no brackets."));
    return advise(checker->job, tr(checker->job, "Add %s where it should end."), closer);
}

static const char *closer_of(const Token *opener) {
    if (token_is(opener, "нач"))
        return "кон";
    return token_is(opener, "нц") ? "кц" : "все";
}

// Whether the closing word that is next has something to close further out.
static bool closes_outer(const Parser *parser) {
    bool ends_loop = parser_at_any(parser, "кц кц_при");
    if (!ends_loop && !parser_at_any(parser, "все иначе при"))
        return true;
    size_t opened = 0, closed = 0;
    for (const Token *token = parser->tokens; token < parser_peek(parser); token++) {
        if (token->kind != TOKEN_KEYWORD)
            continue;
        opened += word_in(token->key, ends_loop ? "нц" : "если выбор");
        closed += word_in(token->key, ends_loop ? "кц кц_при" : "все");
    }
    return opened > closed;
}

bool kumir_unclosed(Checker *checker, const Token *opener) {
    Job *job = checker->job;
    if (!closes_outer(&checker->parser))
        return kumir_stray(checker);
    if (checker->suspect && checker->suspect > opener &&
        strcmp(closer_of(checker->suspect), closer_of(opener)) == 0)
        opener = checker->suspect;
    parser_error(&checker->parser, opener->span, tr(job, "this %s has no %s"), opener->key,
                 closer_of(opener));
    const Token *last = parser_previous(&checker->parser);
    return advise(job, tr(job, "Add %s after its last command, no later than line %zu."),
                  closer_of(opener), line_of(checker, last) + 1);
}

static bool stray_keyword(Checker *checker, const Token *token) {
    static const struct {
        const char *words, *opener;
    } pairs[] = {{"кц кц_при для пока раз", "нц"},
                 {"все иначе то", "если"},
                 {"при", "выбор"},
                 {"кон нач дано надо", "алг"}};
    Job *job = checker->job;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (!word_in(token->key, pairs[i].words))
            continue;
        parser_error(&checker->parser, token->span, tr(job, "%s has no %s before it"), token->text,
                     pairs[i].opener);
        return advise(job, tr(job, "Add the missing %s, or remove this word."), pairs[i].opener);
    }
    parser_error(&checker->parser, token->span, tr(job, "%s is out of place here"), token->text);
    return advise(job, tr(job, "Start each command on a new line, or after a semicolon."));
}

bool kumir_stray(Checker *checker) {
    Parser *parser = &checker->parser;
    Job *job = checker->job;
    const Token *token = parser_peek(parser);
    if (token->kind == TOKEN_KEYWORD && !word_in(token->key, "нс да нет знач"))
        return stray_keyword(checker, token);
    if (token->kind == TOKEN_SYMBOL && native_form(token->key))
        return borrowed(checker, token->span, token->key);
    if (token_is(token, ":=")) {
        parser_error(parser, token->span, tr(job, "an assignment cannot be part of an expression"));
        return advise(job, tr(job, "To compare two values, write =."));
    }
    if (token->kind == TOKEN_SYMBOL && word_in(token->key, ") ] }"))
        return parser_error(parser, token->span, tr(job, "this %s closes nothing"), token->key);
    if (token->kind == TOKEN_NAME &&
        (strncmp(token->key, "mod ", 4) == 0 || strncmp(token->key, "div ", 4) == 0))
        return borrowed(checker, token->span, token->key[0] == 'm' ? "mod" : "div");
    parser_error(parser, token->span, tr(job, "%.*s is out of place here"),
                 (int)(token->span.end - token->span.start),
                 checker->program->source->text + token->span.start);
    if (token->kind == TOKEN_DIGIT_WORD)
        return advise(job,
                      tr(job, "A name cannot start with a digit, and a product needs *: 2*x."));
    if (token_is(token, ",") && parser_previous(parser)->kind == TOKEN_INTEGER)
        return advise(job, tr(job, "A real number is written with a point: 2.5."));
    return advise(job, tr(job, "A comma or the sign of an operation may be missing before it."));
}

bool kumir_mismatch(Checker *checker, const Node *value, const Type *wanted) {
    Job *job = checker->job;
    const Type *given = value->type;
    if (given->kind == TYPE_ARRAY && wanted->kind == TYPE_ARRAY &&
        kumir_dimensions(given) != kumir_dimensions(wanted))
        return parser_error(&checker->parser, node_extent(value),
                            tr(job, "this table has the wrong number of dimensions"));
    if (wanted->kind == TYPE_INTEGER && value->kind == NODE_CONSTANT && given->kind == TYPE_REAL &&
        value->constant.real > INT32_MAX) {
        parser_error(&checker->parser, value->span, tr(job, "the number is too large for %s"),
                     wanted->name);
        return advise(job,
                      tr(job, "цел holds -2147483648 to 2147483647. Use вещ for larger numbers."));
    }
    parser_error(&checker->parser, node_extent(value),
                 tr(job, "a value of type %s is needed here, but this is %s"), wanted->name,
                 given->name);
    if (wanted->kind == TYPE_BOOL)
        return advise(job, tr(job, "A condition compares values in full: x = 1 или x = 2."));
    if (given->kind != TYPE_REAL || wanted->kind != TYPE_INTEGER)
        return false;
    if (value->kind == NODE_NATIVE && word_in(value->native->name, "abs min max rand rnd"))
        return advise(job, tr(job, "%s always gives вещ. For integers there is i%s."),
                      value->native->name, value->native->name);
    if (value->kind == NODE_BINARY && value->op == OPERATOR_DIVIDE)
        return advise(job, tr(job, "/ always gives вещ. To divide integers, write div(a, b)."));
    return advise(job, tr(job, "Take the whole part with int(x), or declare the variable as вещ."));
}

// Copies the first of the words and moves past it.
static void take_word(const char **words, char word[WORD_SIZE]) {
    size_t length = strcspn(*words, " ");
    size_t kept = utf8_whole_length(*words, length < WORD_SIZE ? length : WORD_SIZE - 1);
    memcpy(word, *words, kept);
    word[kept] = '\0';
    *words += length + ((*words)[length] == ' ');
}

static void consider(void *spelling, const char *name) {
    spelling_consider(spelling, name);
}

static const char *nearest_name(const Checker *checker, const char *name) {
    Spelling spelling = spelling_of(name, strlen(name));
    for (const Scope *scope = checker->scope; scope; scope = scope->parent)
        for (size_t i = 0; i < scope->capacity; i++)
            for (const Symbol *symbol = scope->buckets[i]; symbol; symbol = symbol->next)
                spelling_consider(&spelling, symbol->key);
    kumir_each_standard(consider, &spelling);
    kumir_each_command(checker, consider, &spelling);
    return spelling.best;
}

static const char *nearest_keyword(const Checker *checker, const char *word) {
    Spelling spelling = spelling_of(word, strlen(word));
    for (const char *rest = kumir_keywords; *rest;) {
        char keyword[WORD_SIZE];
        take_word(&rest, keyword);
        spelling_consider(&spelling,
                          arena_string(checker->program->arena, keyword, strlen(keyword)));
    }
    return spelling.best;
}

// Points out the letter, if the two words look the same but are typed in different alphabets.
static bool suggest(Checker *checker, const char *typed, const char *meant) {
    Job *job = checker->job;
    const char *left = typed, *left_end = typed + strlen(typed);
    const char *right = meant, *right_end = meant + strlen(meant);
    while (left < left_end && right < right_end) {
        const char *letter = left;
        uint32_t written = utf8_next(&left, left_end);
        uint32_t due = utf8_next(&right, right_end);
        if (unicode_latin_twin(written) != unicode_latin_twin(due))
            break;
        if (written != due)
            return advise(job,
                          unicode_is_cyrillic(written)
                              ? tr(job, "The letter %.*s here is Cyrillic, but in %s it is Latin. "
                                        "Switch the keyboard layout and type it again.")
                              : tr(job, "The letter %.*s here is Latin, but in %s it is Cyrillic. "
                                        "Switch the keyboard layout and type it again."),
                          (int)(left - letter), letter, meant);
    }
    return advise(job, tr(job, "Perhaps you meant %s. Capital and small letters differ in КуМир."),
                  meant);
}

// What КуМир has and razbor lacks, if the name is such; or NULL.
static const char *absent_part(const Checker *checker, const char *name, const char *first_word) {
    if (checker->program->performers && word_in(first_word, "цвет RGB RGBA CMYK HSL HSV"))
        return first_word;
    for (size_t i = 0; i < COUNT_OF(absent_algorithms); i++)
        if (strcmp(name, absent_algorithms[i]) == 0)
            return name;
    return name[0] == '@' ? name : NULL;
}

bool kumir_unknown(Checker *checker, const Token *name) {
    Job *job = checker->job;
    char first[WORD_SIZE], word[WORD_SIZE];
    const char *others = name->key;
    take_word(&others, first);
    const char *absent = absent_part(checker, name->key, first);
    if (absent)
        return parser_refuse(&checker->parser, name->span, absent);
    for (const char *rest = name->key; *rest;) {
        take_word(&rest, word);
        if (native_form(word))
            return borrowed(checker, name->span, word);
    }
    parser_error(&checker->parser, name->span, tr(job, "the name %s is unknown"), name->key);
    const char *nearest = nearest_name(checker, name->key);
    if (nearest)
        return suggest(checker, name->key, nearest);
    // A misspelt keyword runs together with the names round it.
    for (const char *rest = name->key; *rest;) {
        take_word(&rest, word);
        if (scope_find(checker->scope, word) || utf8_count(word, strlen(word)) < 2)
            continue;
        const char *keyword = nearest_keyword(checker, word);
        if (keyword)
            return suggest(checker, word, keyword);
    }
    if (*others && scope_find(checker->scope, first))
        return advise(
            job, tr(job, "Words in a row make one name. Is a comma or a sign missing after %s?"),
            first);
    if (checker->is_bare)
        return advise(job, tr(job, "Give it a value with --set, or declare it."));
    return advise(job, tr(job, "Declare it before it is used, for example: цел %s."), name->key);
}
