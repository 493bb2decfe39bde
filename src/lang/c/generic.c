// Templates, lambdas and the standard algorithms. A generic routine is kept as tokens, and parsed
// again for each list of types.
#include "lang/c/grammar.h"
#include "lang/c/library/algorithms.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"

enum { INSTANCE_LIMIT = 5000 };

// generic: specifiers declarator heading block?
static Routine *generic_heading(Unit *unit, Declarators placeholders, const Type *const *types) {
    const Token *first = c_peek(unit);
    Declarator result = c_declarator(unit, c_specifiers(unit));
    if (!result.name || result.owner || !c_at(unit, "("))
        c_refuse(unit, first->span, tr(unit->job, "a template of anything but a function"));
    Routine *routine = c_routine_new(unit, result);
    routine->placeholders = placeholders;
    routine->types = types;
    c_routine_heading(unit, first, routine);
    return routine;
}

static void declare_generic(Unit *unit, Scope *scope, Declarators placeholders) {
    Routine *routine = generic_heading(unit, placeholders, NULL);
    if (!c_ok(unit))
        return;
    if (!c_skip_body(unit, routine))
        c_refuse(unit, routine->head, tr(unit->job, "a template declared before its definition"));
    c_register_routine(unit, scope, routine);
}

// template: "template" "<" ("class" | "typename") NAME ("," …)* ">" generic
void c_template(Unit *unit) {
    const Token *keyword = c_advance(unit);
    Scope *outer = c_open_scope(unit, unit->scope);
    Declarators placeholders = {0};
    c_expect(unit, "<");
    do {
        bool is_type = c_accept(unit, "class") || c_accept(unit, "typename");
        const Token *name = c_advance(unit);
        if (!is_type || name->kind != TOKEN_NAME || c_at(unit, "="))
            c_refuse(unit, c_since(unit, keyword),
                     tr(unit->job, "a template with a parameter that is not a plain type"));
        Type model = c_auto;
        model.name = name->key;
        Declarator placeholder = {
            .name = name->key, .span = name->span, .type = c_type_new(unit->program, model)};
        c_add_declarator(unit, &placeholders, placeholder);
        c_define_type(unit, &placeholder);
    } while (c_accept(unit, ","));
    c_expect(unit, ">");
    if (parser_at_any(&unit->parser, "class struct using"))
        c_refuse(unit, keyword->span, tr(unit->job, "a template of anything but a function"));
    declare_generic(unit, outer, placeholders);
    unit->scope = outer;
}

static Routine *lambda_heading(Unit *unit, const Type *const *types) {
    const Token *first = c_peek(unit);
    Routine *routine = c_routine_new(unit, (Declarator){.span = first->span, .type = &c_auto});
    routine->is_lambda = true;
    routine->types = types;
    c_routine_heading(unit, first, routine);
    return routine;
}

// Two lambdas may have one signature, and are still different types.
static bool is_instance_for(const Routine *instance, const Type *const *types) {
    for (size_t i = 0; i < instance->placeholders.count; i++)
        if (!c_same_type(instance->types[i], types[i]) ||
            (types[i]->variety == C_FUNCTION && instance->types[i]->detail != types[i]->detail))
            return false;
    return true;
}

Routine *c_instantiate(Unit *unit, Routine *generic, const Type *const *types) {
    for (Routine *instance = generic->instances; instance; instance = instance->next_instance)
        if (is_instance_for(instance, types))
            return instance;
    if (++unit->instance_count > INSTANCE_LIMIT)
        program_fail(unit->program, STATUS_LIMIT, generic->head,
                     tr(unit->job, "templates are used with more than %d lists of types"),
                     INSTANCE_LIMIT);
    if (!c_ok(unit))
        return NULL;
    Bookmark bookmark = c_visit(unit, generic, generic->heading);
    Declarators named = {0};
    for (size_t i = 0; i < generic->placeholders.count && generic->placeholders.items[i].name;
         i++) {
        Declarator placeholder = generic->placeholders.items[i];
        c_define(unit, unit->scope, placeholder.name, placeholder.span, SYMBOL_TYPE)->type =
            types[i];
        c_add_declarator(unit, &named, placeholder);
    }
    Routine *instance =
        generic->is_lambda ? lambda_heading(unit, types) : generic_heading(unit, named, types);
    c_return_to(unit, bookmark);
    instance->body = generic->body;
    instance->next_instance = generic->instances;
    generic->instances = instance;
    c_give_function(unit, instance, generic->home);
    return c_ok(unit) ? instance : NULL;
}

// A variable captured by value is copied into a hidden one, which takes over its name.
static void capture(Unit *unit, const Token *name, NodeList *steps) {
    const Symbol *symbol = c_lookup(unit, name);
    if (!symbol || symbol->kind != SYMBOL_VARIABLE ||
        symbol == scope_find_here(unit->scope, name->key))
        return;
    Variable *variable = symbol->variable;
    if ((variable->flags & C_GLOBAL) || variable->constant || variable->type->variety == C_STREAM)
        return;
    Node *value = node_flag(c_read(unit, name->span, variable), NODE_SYNTHETIC);
    Variable *copy = c_hold(unit, steps, c_owned(unit, value, variable->type))->variable;
    c_define(unit, unit->scope, name->key, name->span, SYMBOL_VARIABLE)->variable = copy;
    if (copy) {
        copy->name = name->key;
        copy->flags |= C_CAPTURED;
    }
}

static bool is_captured_by_reference(const Token *opener, const Token *name) {
    for (const Token *token = opener; !token_is(token, "]"); token++)
        if (token_is(token, "&") && token_is(token + 1, name->key))
            return true;
    return false;
}

// lambda: "[" (("&" | "=" | "this" | "&"? NAME) ","?)* "]" heading? block
Node *c_lambda(Unit *unit) {
    const Token *opener = c_advance(unit);
    Scope *outer = c_open_scope(unit, unit->scope);
    NodeList steps = {0};
    while (c_until(unit, "]", opener)) {
        const Token *token = c_advance(unit);
        if (token->kind == TOKEN_NAME && c_at(unit, "="))
            c_refuse(unit, token->span, tr(unit->job, "a capture with an initialiser"));
        if (!token_is(token - 1, "&"))
            capture(unit, token, &steps);
    }
    Routine *routine = lambda_heading(unit, NULL);
    const Token *token = c_peek(unit);
    if (!c_skip_body(unit, routine))
        c_expect(unit, "{");
    for (; c_ok(unit) && token_is(opener + 1, "=") && token < c_peek(unit); token++)
        if (token->kind == TOKEN_NAME && !is_captured_by_reference(opener, token))
            capture(unit, token, &steps);
    unit->scope = outer;
    if (!routine->is_generic)
        c_give_function(unit, routine, unit->body.function);
    if (!c_ok(unit))
        return c_broken_node(unit);
    routine->head.start = opener->span.start;
    return c_after(unit, steps, c_routine_value(unit, c_since(unit, opener), routine));
}

static void load_library(Unit *unit, Span span, const char *text, Scope *scope) {
    TokenList tokens = {0};
    if (!c_ok(unit) || !c_tokenise_library(unit->program, text, span, &tokens))
        return;
    Routine source = {.tokens = tokens.tokens, .token_count = tokens.count, .is_library = true};
    Bookmark bookmark = c_visit(unit, &source, 0);
    while (c_ok(unit) && c_peek(unit)->kind != TOKEN_END)
        declare_generic(unit, scope, (Declarators){0});
    c_return_to(unit, bookmark);
}

// Each call gets its own copy, so that a fault inside points at that call. No algorithm recurses.
Node *c_call_algorithm(Unit *unit, Span span, const char *name, const Type *receiver,
                       NodeList arguments) {
    Scope *overloads = scope_new(unit->program, NULL);
    bool mutates = false;
    for (const Algorithm *algorithm = C_ALGORITHMS; algorithm->name; algorithm++) {
        if (c_belongs_to(algorithm->receivers, receiver) && word_in(name, algorithm->name)) {
            load_library(unit, span, algorithm->text, overloads);
            mutates = algorithm->mutates;
        }
    }
    Routine *routine =
        c_ok(unit) ? c_resolve(unit, scope_find_here(overloads, name), arguments) : NULL;
    if (!routine)
        return NULL;
    Node *node = c_call(unit, span, routine, NULL, arguments);
    if (mutates)
        node_flag(node->kind == NODE_CALL ? node : node->left, NODE_MUTATES);
    return node;
}

Node *c_algorithm_value(Unit *unit, const Token *name) {
    Scope *scope = scope_new(unit->program, NULL);
    load_library(
        unit, name->span,
        arena_format(unit->program->arena, "int wrapper(int x) { return %s(x); }", name->key),
        scope);
    if (c_ok(unit))
        return c_routine_value(unit, name->span,
                               (Routine *)scope_find_here(scope, "wrapper")->detail);
    return c_broken_node(unit);
}
