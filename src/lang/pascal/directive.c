// Compiler directives. Each is obeyed, known to change nothing that a program prints, or refused.
#include <string.h>

#include "lang/pascal/checker.h"

// Messages, versions, the layout of code and data, and checks that razbor always makes.
static const char HARMLESS[] =
    "region endregion apptype version product company copyright trademark title description gendoc savepcu "
    "warnings warning warn hints hint notes note info optimization inline goto coperators smartlink "
    "m memory maxstacksize minstacksize iochecks debuginfo localsymbols stackframes extendedsyntax writeableconst";
static const char HARMLESS_SWITCHES[] = "adefgijlmnopstvwxy";

// Whether these are defined depends on where and how the program is built.
static const char *const UNKNOWABLE[] = {"debug", "release", "win",    "mswindows", "unix",
                                         "linux", "darwin",  "msdos",  "cpu",       "ver",
                                         "fpc_",  "endian",  "console"};

typedef struct {
    Pascal *pascal;
    Span span;        // of the directive being read
    Scope *defined;   // a symbol's kind is whether it is still defined
    int depth;        // of open conditions
    int skipped_from; // the depth of the condition that is false, or 0
    Span opener;      // the outermost open condition
} Reader;

static void refuse(const Reader *reader) {
    Pascal *pascal = reader->pascal;
    const char *written =
        arena_string(pascal->program->arena, pascal->program->source->text + reader->span.start,
                     reader->span.end - reader->span.start);
    pascal_refuse(
        pascal, reader->span,
        arena_format(pascal->program->arena, tr(pascal->job, "the directive %s"), written));
}

static bool is_defined(const Reader *reader, const char *name) {
    const Symbol *symbol = scope_find(reader->defined, name);
    if (symbol)
        return symbol->kind;
    for (size_t i = 0; i < COUNT_OF(UNKNOWABLE); i++)
        if (strncmp(name, UNKNOWABLE[i], strlen(UNKNOWABLE[i])) == 0)
            refuse(reader);
    return word_in(name, reader->pascal->is_abc ? "pascalabc" : "fpc");
}

static bool take_condition(Reader *reader, const char *name, const char *argument) {
    Pascal *pascal = reader->pascal;
    if (word_in(name, "ifdef ifndef if ifopt")) {
        if (reader->depth++ == 0)
            reader->opener = reader->span;
        if (reader->skipped_from)
            return true;
        if (word_in(name, "if ifopt"))
            refuse(reader);
        else if (is_defined(reader, argument) != word_in(name, "ifdef"))
            reader->skipped_from = reader->depth;
        return true;
    }
    if (!word_in(name, "else elseif endif ifend"))
        return false;
    bool is_own = !reader->skipped_from || reader->skipped_from == reader->depth;
    if (reader->depth == 0)
        pascal_error(pascal, reader->span, tr(pascal->job, "this %s closes nothing"), name);
    else if (is_own && word_in(name, "elseif"))
        refuse(reader);
    else if (is_own)
        reader->skipped_from = word_in(name, "else") && !reader->skipped_from ? reader->depth : 0;
    reader->depth -= word_in(name, "endif ifend");
    return true;
}

static void set_switch(const Reader *reader, char letter, bool is_on) {
    Pascal *pascal = reader->pascal;
    if (strchr(HARMLESS_SWITCHES, letter) || (letter == 'b' && !is_on))
        return;
    Switch *change = strchr("chqr", letter) ? program_alloc(pascal->program, sizeof *change) : NULL;
    if (!change) {
        refuse(reader);
        return;
    }
    *change = (Switch){reader->span.start, letter, is_on, pascal->switches};
    pascal->switches = change;
}

bool pascal_switch_is_on(const Pascal *pascal, char letter, bool otherwise) {
    uint32_t position = pascal_peek(pascal, 0)->span.start;
    for (const Switch *change = pascal->switches; change; change = change->earlier)
        if (change->letter == letter && change->position < position)
            return change->is_on;
    return otherwise;
}

// switches: LETTER ("+" | "-") ("," LETTER ("+" | "-"))*
static void take_switches(const Reader *reader, const char *text) {
    for (; *text; text += 2 + strspn(text + 2, ", ")) {
        if (text[1] != '+' && text[1] != '-') {
            refuse(reader);
            return;
        }
        set_switch(reader, text[0], text[1] == '+');
    }
}

// A mode also resets the kind of string. Only Delphi's has long ones.
static void take_mode(const Reader *reader, const char *mode) {
    Pascal *pascal = reader->pascal;
    if (pascal->is_abc || !word_in(mode, "objfpc delphi fpc tp")) {
        refuse(reader);
        return;
    }
    pascal->integer = word_in(mode, "fpc tp") ? &pascal_smallint : &pascal_longint;
    pascal->dialect = word_in(mode, "fpc objfpc") ? DIALECT_FREE : DIALECT_TURBO;
    set_switch(reader, 'h', word_in(mode, "delphi"));
}

static char letter_of(const char *name) {
    static const char *const NAMES[] = {"booleval", "assertions", "longstrings", "overflowchecks",
                                        "rangechecks"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (word_in(name, NAMES[i]))
            return "bchqr"[i];
    return 0;
}

// `text` is in lower case, without its braces and its $.
static void take(Reader *reader, const char *text) {
    static const char BLANKS[] = " \t\r\n";
    Program *program = reader->pascal->program;
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    const char *name = arena_string(program->arena, text, length);
    const char *rest = text + length + strspn(text + length, BLANKS);
    const char *argument = arena_string(program->arena, rest, strcspn(rest, BLANKS));
    if (take_condition(reader, name, argument) || reader->skipped_from)
        return;
    if (length == 1 && (text[1] == '+' || text[1] == '-')) {
        take_switches(reader, text);
    } else if (word_in(name, "define undef") && !strchr(rest, ':')) {
        Symbol *symbol = scope_add(program, reader->defined, argument, reader->span);
        if (symbol)
            symbol->kind = word_in(name, "define");
    } else if (word_in(name, "mode")) {
        take_mode(reader, argument);
    } else if (letter_of(name) && word_in(argument, "on off + -")) {
        set_switch(reader, letter_of(name), word_in(argument, "on +"));
    } else if (!word_in(name, HARMLESS) &&
               !(word_in(name, "codepage") && word_in(argument, "utf8 utf-8"))) {
        refuse(reader);
    }
}

// The comment or string that starts at `at`, if one does: gives what ends it.
static const char *closer_at(const char *text, uint32_t at) {
    static const char *const PAIRS[][2] = {{"{", "}"}, {"(*", "*)"}, {"//", "\n"}, {"'", "'"}};
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++)
        if (strncmp(text + at, PAIRS[i][0], strlen(PAIRS[i][0])) == 0)
            return PAIRS[i][1];
    return NULL;
}

void pascal_read_directives(Pascal *pascal, Span whole, void (*take_code)(void *context, Span code),
                            void *context) {
    const char *text = pascal->program->source->text;
    Reader reader = {pascal, .defined = scope_new(pascal->program, NULL)};
    uint32_t code_start = whole.start;
    for (uint32_t at = whole.start; at < whole.end && pascal_ok(pascal);) {
        const char *closer = closer_at(text, at);
        uint32_t start = at, inside = at + (closer && *closer == '*' ? 2 : 1);
        at = inside;
        if (!closer)
            continue;
        while (at < whole.end && strncmp(text + at, closer, strlen(closer)) != 0 &&
               !(*closer == '\'' && text[at] == '\n'))
            at++;
        if (at == whole.end)
            break;
        uint32_t end = at;
        at += (uint32_t)strlen(closer);
        if (text[inside] != '$' || !strchr("}*", *closer))
            continue;
        const char *content =
            arena_string(pascal->program->arena, text + inside + 1, end - inside - 1);
        if (!reader.skipped_from)
            take_code(context, (Span){code_start, start});
        reader.span = (Span){start, at};
        take(&reader, pascal_lower(pascal, content));
        code_start = at;
    }
    if (reader.depth > 0)
        pascal_error(pascal, reader.opener, tr(pascal->job, "this directive has no {$endif}"));
    take_code(context, (Span){code_start, whole.end});
}
