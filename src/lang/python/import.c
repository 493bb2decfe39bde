// import. A name that razbor lacks is refused where it is used, so an unused import does no harm.
#include <string.h>

#include "lang/python/syntax.h"

// Importing these has no effect of its own.
static const char QUIET_MODULES[] =
    "__future__ array calendar cmath datetime decimal enum io json "
    "numbers operator os pathlib pickle pprint queue statistics struct textwrap threading time "
    "timeit traceback typing unittest";

typedef struct {
    Python *python;
    Node *block;
    const char *module_name;
    const Native *module; // NULL if razbor lacks it
} Import;

static bool bind_missing(const Import *import, const char *name, Span span, const char *what) {
    Python *python = import->python;
    if (scope_find_here(python->space->names, name))
        return true;
    Symbol *symbol = scope_add(python->program, python->space->names, name, span);
    if (symbol) {
        symbol->kind = SYMBOL_MISSING;
        symbol->detail = what;
    }
    return symbol != NULL;
}

// The variable is really assigned, in case the program gives the name other meanings too.
static bool bind_member(const Import *import, const char *name, Span span, const Native *member) {
    Python *python = import->python;
    const Symbol *earlier = scope_find_here(python->space->names, name);
    bool is_sole = !earlier || (earlier->kind == SYMBOL_IMPORTED && earlier->detail == member);
    Symbol *symbol = python_bind(python, python->space, name, span, VARIABLE_HIDDEN);
    Node *value = python_node(python, NODE_CONSTANT, span);
    if (!symbol || !value)
        return false;
    if (!symbol->variable)
        return parser_refuse(&python->parser, span, "nonlocal, import");
    if (is_sole) {
        symbol->kind = SYMBOL_IMPORTED;
        symbol->detail = member;
    }
    python_become(value, member);
    Node *assignment =
        node_assign(python->program, node_variable(python->program, span, symbol->variable),
                    node_flag(value, NODE_SYNTHETIC));
    return node_append(python->program, &import->block->items,
                       node_flag(assignment, NODE_SYNTHETIC));
}

static const char *qualified(const Import *import, const char *name) {
    return arena_format(import->python->program->arena, "%s.%s", import->module_name, name);
}

static bool refuse_module(const Import *import, Span span) {
    Python *python = import->python;
    return parser_refuse(&python->parser, span,
                         arena_format(python->program->arena, tr(python->job, "the module %s"),
                                      import->module_name));
}

// module = NAME ("." NAME)*
static bool read_module(Import *import) {
    Python *python = import->python;
    const Token *first = python_expect_name(python);
    if (!first)
        return false;
    import->module_name = first->key;
    bool is_plain = true;
    for (; parser_accept(&python->parser, "."); is_plain = false) {
        const Token *part = python_expect_name(python);
        if (!part)
            return false;
        import->module_name = qualified(import, part->key);
    }
    import->module = python_module(import->module_name);
    python->program->overloads |= word_in(import->module_name, "fractions");
    if (import->module || (is_plain && word_in(first->key, QUIET_MODULES)))
        return true;
    return refuse_module(import, parser_since(&python->parser, first));
}

static const Token *read_alias(Python *python, const Token *name) {
    return parser_accept(&python->parser, "as") ? python_expect_name(python) : name;
}

static bool import_all(const Import *import, Span span) {
    if (!import->module) {
        if (word_in(import->module_name, "typing"))
            return true;
        return refuse_module(import, span);
    }
    const Module *module = import->module->detail;
    for (const Native *member = module->members; member->name; member++)
        if (!bind_member(import, member->name, span, member))
            return false;
    for (const char *next = module->missing; *next; next += *next == ' ') {
        size_t length = strcspn(next, " ");
        const char *name = program_text(import->python->program, next, length);
        if (!name || !bind_missing(import, name, span, qualified(import, name)))
            return false;
        next += length;
    }
    return true;
}

// names = "*" | ["("] NAME ["as" NAME] ("," NAME ["as" NAME])* [","] [")"]
static bool import_names(const Import *import) {
    Python *python = import->python;
    Parser *parser = &python->parser;
    if (parser_at(parser, "*"))
        return import_all(import, parser_advance(parser)->span);
    bool is_bracketed = parser_accept(parser, "(");
    do {
        const Token *name = python_expect_name(python);
        if (!name)
            return false;
        const Token *alias = read_alias(python, name);
        if (!alias)
            return false;
        const Native *member = import->module ? python_member(import->module, name->key) : NULL;
        const Module *module = import->module ? import->module->detail : NULL;
        if (module && !member && !word_in(name->key, module->missing))
            return parser_refuse(parser, name->span, qualified(import, name->key));
        bool is_bound;
        if (member)
            is_bound = bind_member(import, alias->key, alias->span, member);
        else
            is_bound = bind_missing(import, alias->key, alias->span, qualified(import, name->key));
        if (!is_bound)
            return false;
    } while (parser_accept(parser, ",") && !parser_at(parser, ")"));
    if (!is_bracketed)
        return true;
    return python_expect(python, ")");
}

// modules = module ["as" NAME] ("," module ["as" NAME])*
static bool import_modules(Import *import) {
    Python *python = import->python;
    do {
        const Token *name = parser_peek(&python->parser);
        if (!read_module(import))
            return false;
        const Token *alias = read_alias(python, name);
        if (!alias)
            return false;
        const char *what = arena_format(python->program->arena, tr(python->job, "the module %s"),
                                        import->module_name);
        bool is_bound;
        if (import->module)
            is_bound = bind_member(import, alias->key, alias->span, import->module);
        else
            is_bound = bind_missing(import, alias->key, alias->span, what);
        if (!is_bound)
            return false;
    } while (parser_accept(&python->parser, ","));
    return true;
}

static bool import_from(Import *import) {
    if (!read_module(import))
        return false;
    if (!python_expect(import->python, "import"))
        return false;
    return import_names(import);
}

// import = "import" modules | "from" module "import" names
Node *python_import(Python *python) {
    const Token *keyword = parser_advance(&python->parser);
    Import import = {python, node_new(python->program, NODE_BLOCK, keyword->span, &type_void), "",
                     NULL};
    if (!import.block)
        return NULL;
    bool is_read = token_is(keyword, "import") ? import_modules(&import) : import_from(&import);
    import.block->span = import.block->outer = parser_since(&python->parser, keyword);
    return is_read ? import.block : NULL;
}
