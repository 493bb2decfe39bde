#include "lang/c/unit.h"

#include <string.h>

#include "core/unicode.h"
#include "lang/c/preprocessor.h"
#include "lang/front/record.h"

Node *c_error(Unit *unit, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    parser_error(&unit->parser, span, "%s", arena_vformat(unit->program->arena, format, arguments));
    va_end(arguments);
    return c_broken_node(unit);
}

Node *c_refuse(Unit *unit, Span span, const char *what) {
    parser_refuse(&unit->parser, span, what);
    return c_broken_node(unit);
}

void c_warn(Unit *unit, Span span, const char *cause, const char *remedy) {
    if (!c_ok(unit) || unit->in_library)
        return;
    Diagnostic warning = {0};
    diagnostic_locate(&warning, unit->program->source, span);
    utf8_copy(warning.cause, sizeof warning.cause, cause);
    utf8_copy(warning.remedy, sizeof warning.remedy, remedy);
    job_warn_with(unit->job, &warning);
}

const Token *c_expect(Unit *unit, const char *word) {
    const Token *token = c_peek(unit);
    parser_expect(&unit->parser, word);
    return token;
}

void c_end_statement(Unit *unit) {
    if (c_accept(unit, ";") || !c_ok(unit))
        return;
    const Token *next = c_peek(unit);
    Span last = parser_previous(&unit->parser)->span;
    if (next->kind == TOKEN_END && unit->program->is_fragment)
        return;
    if (token_is(next, ")") || token_is(next, "]")) {
        c_error(unit, next->span, tr(unit->job, "this %s closes nothing"), next->text);
        advise(unit->job, tr(unit->job, "Remove it, or add the opening bracket."));
    } else if (token_is(next, ":") && token_is(c_ahead(unit, 1), "=")) {
        c_error(unit, next->span, tr(unit->job, "in C and C++, assignment is written =, not :="));
    } else if (next->starts_line || next->kind == TOKEN_END || next->kind == TOKEN_KEYWORD ||
               token_is(next, "}")) {
        c_error(unit, (Span){last.end, last.end}, tr(unit->job, "a semicolon is missing"));
        advise(unit->job,
               tr(unit->job, "Every statement and declaration ends with one: put ; here."));
    } else {
        c_error(unit, next->span,
                tr(unit->job, "a semicolon or an operator is missing before this"));
        advise(
            unit->job,
            tr(unit->job,
               "Put ; between statements, * between factors, and << between the things to print."));
    }
}

void c_close(Unit *unit, const char *closer, const Token *opener) {
    parser_close(&unit->parser, closer, opener);
}

bool c_until(Unit *unit, const char *closer, const Token *opener) {
    if (c_ok(unit) && !c_at(unit, closer) && c_peek(unit)->kind != TOKEN_END)
        return true;
    c_close(unit, closer, opener);
    return false;
}

void c_skip_brackets(Unit *unit) {
    const Token *opener = c_advance(unit);
    const char *closer = "}";
    if (token_is(opener, "("))
        closer = ")";
    else if (token_is(opener, "["))
        closer = "]";
    for (size_t depth = 0; depth > 0 || c_until(unit, closer, opener);) {
        const Token *token = c_advance(unit);
        if (token->kind == TOKEN_END)
            depth = 0;
        else if (token_is(token, opener->key))
            depth++;
        else if (token_is(token, closer))
            depth--;
    }
}

bool c_enter(Unit *unit) {
    if (!c_ok(unit))
        return false;
    return parser_enter(&unit->parser);
}

Scope *c_open_scope(Unit *unit, Scope *parent) {
    Scope *previous = unit->scope;
    Scope *scope = scope_new(unit->program, parent);
    if (scope)
        unit->scope = scope;
    return previous;
}

Symbol *c_define(Unit *unit, Scope *scope, const char *name, Span span, int kind) {
    const Symbol *earlier = scope_find_here(scope, name);
    bool may_repeat = earlier && (earlier->kind == SYMBOL_TYPE ||
                                  (earlier->kind == SYMBOL_ROUTINE && kind == SYMBOL_ROUTINE));
    if (earlier && !may_repeat && c_ok(unit)) {
        c_error(unit, span, tr(unit->job, "the name %s is already declared in line %zu"), name,
                source_position(unit->program->source, earlier->span.start).line);
        advise(unit->job,
               tr(unit->job,
                  "To assign to it, leave the type out; for a new variable, pick another name."));
    }
    Symbol *symbol = c_ok(unit) ? scope_add(unit->program, scope, name, span) : NULL;
    if (!symbol)
        return &unit->spare_symbol;
    symbol->kind = kind;
    return symbol;
}

Symbol *c_lookup(const Unit *unit, const Token *name) {
    if (name->kind != TOKEN_NAME || c_token_is_standard(name))
        return NULL;
    return scope_find(unit->scope, name->key);
}

void c_add_declarator(Unit *unit, Declarators *list, Declarator declarator) {
    Declarator *items =
        program_grow(unit->program, list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = declarator;
    }
}

Bookmark c_visit(Unit *unit, const Routine *routine, size_t position) {
    Bookmark bookmark = {unit->parser,        unit->scope,       unit->body,  unit->in_library,
                         unit->at_file_level, unit->half_closed, unit->is_cpp};
    unit->parser.tokens = routine->tokens;
    unit->parser.count = routine->token_count;
    unit->parser.position = position;
    unit->in_library = routine->is_library;
    unit->is_cpp |= routine->is_library;
    unit->at_file_level = unit->half_closed = false;
    c_open_scope(unit, routine->scope);
    return bookmark;
}

void c_return_to(Unit *unit, Bookmark bookmark) {
    unit->parser = bookmark.parser;
    unit->scope = bookmark.scope;
    unit->body = bookmark.body;
    unit->in_library = bookmark.in_library;
    unit->at_file_level = bookmark.at_file_level;
    unit->half_closed = bookmark.half_closed;
    unit->is_cpp = bookmark.is_cpp;
}

Node *c_nothing(Unit *unit) {
    return node_flag(c_node(unit, NODE_BLOCK, parser_previous(&unit->parser)->span, &c_void),
                     NODE_SYNTHETIC);
}

void c_retype(Variable *variable, const Type *type) {
    variable->type = type;
    if (type->kind == TYPE_FUNCTION || type->variety == C_STREAM || type->variety == C_FILE)
        variable->flags |= VARIABLE_HIDDEN;
}

Node *c_broken_node(Unit *unit) {
    return c_node(unit, NODE_CONSTANT, (Span){0}, &c_broken);
}

Node *c_sure(Unit *unit, Node *node) {
    if (node)
        return node;
    unit->spare_node = (Node){.kind = NODE_CONSTANT, .type = &c_broken};
    return &unit->spare_node;
}

Node *c_node(Unit *unit, NodeKind kind, Span span, const Type *type) {
    return c_sure(unit, node_new(unit->program, kind, span, type));
}

Node *c_wrap(Unit *unit, NodeKind kind, const Type *type, Node *operand) {
    return c_sure(unit, node_wrap(unit->program, kind, type, operand));
}

Node *c_pair(Unit *unit, NodeKind kind, const Type *type, Node *left, Node *right) {
    return c_sure(unit, node_pair(unit->program, kind, type, left, right));
}

Node *c_group(Unit *unit, NodeKind kind, Span span, const Type *type, NodeList items) {
    Node *node = c_node(unit, kind, span, type);
    for (size_t i = 0; i < items.count; i++)
        c_append(unit, &node->items, items.nodes[i]);
    return node;
}

Node *c_implied(Unit *unit, Span span, const Type *type, Value constant) {
    return node_flag(c_sure(unit, node_constant(unit->program, span, type, constant)),
                     NODE_SYNTHETIC);
}

Node *c_shown(Node *node, Span span) {
    node->flags &= ~(unsigned)(NODE_SYNTHETIC | NODE_BRACKETED);
    node->span = span;
    return node;
}

Node *c_named_value(Unit *unit, Span span, Node *value) {
    return node_flag(c_shown(c_wrap(unit, NODE_CONVERT, value->type, value), span), NODE_OPAQUE);
}

Node *c_read(Unit *unit, Span span, Variable *variable) {
    Node *node = c_sure(unit, node_variable(unit->program, span, variable));
    return node_flag(node, (variable->flags & VARIABLE_HIDDEN ? NODE_SYNTHETIC : 0) |
                               (variable->flags & C_CONST ? C_READ_ONLY : 0));
}

Node *c_field(Unit *unit, Span span, Node *record, size_t index) {
    Node *node = c_ok(unit) ? record_select(unit->program, span, record, index) : NULL;
    return node ? node_flag(node, record->flags & C_READ_ONLY) : c_broken_node(unit);
}

void c_append(Unit *unit, NodeList *list, Node *node) {
    node_append(unit->program, list, node);
}

Variable *c_variable(Unit *unit, Function *owner, const char *name, Span span, const Type *type) {
    Variable *variable = variable_new(unit->program, owner, name ? name : "", span, type);
    if (!variable) {
        unit->spare_variable = (Variable){.name = "", .type = &c_broken};
        return &unit->spare_variable;
    }
    if (!name || unit->in_library)
        variable->flags |= VARIABLE_HIDDEN;
    c_retype(variable, type);
    return variable;
}

Node *c_declare(Unit *unit, Span span, Variable *variable, Node *value) {
    Node *node = c_sure(unit, node_declare(unit->program, span, variable, value));
    return node_flag(node, variable->flags & VARIABLE_HIDDEN ? NODE_SYNTHETIC : 0);
}

Node *c_hold(Unit *unit, NodeList *steps, Node *value) {
    Span span = node_extent(value);
    Variable *variable = c_variable(unit, unit->body.function, NULL, span, value->type);
    c_append(unit, steps, c_declare(unit, span, variable, value));
    return c_read(unit, span, variable);
}

Node *c_hold_place(Unit *unit, NodeList *steps, Node *place) {
    Span span = node_extent(place);
    Variable *variable = c_variable(unit, unit->body.function, NULL, span, place->type);
    variable->flags |= VARIABLE_BY_REFERENCE;
    Node *address = c_wrap(unit, NODE_ADDRESS, c_pointer_to(unit->program, place->type), place);
    c_append(unit, steps, c_declare(unit, span, variable, address));
    return c_read(unit, span, variable);
}

Node *c_after(Unit *unit, NodeList steps, Node *value) {
    if (steps.count == 0)
        return value;
    Node *node = c_group(unit, NODE_SEQUENCE, node_extent(value), value->type, steps);
    node->right = value;
    return node_flag(node, NODE_SYNTHETIC);
}

void c_note_effect(Unit *unit, bool is_local) {
    unit->effects++;
    if (!is_local && unit->body.routine)
        unit->body.routine->has_effects = true;
}
