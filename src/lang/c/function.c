// Functions, methods and constructors: their headings and their bodies.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// After a declared name, whether a bracket opens parameters rather than a constructor's arguments.
bool c_at_function(const Unit *unit) {
    if (!c_at(unit, "("))
        return false;
    const Token *first = c_ahead(unit, 1), *token = first;
    bool has_call = false;
    for (size_t depth = 1; depth > 0 && token->kind != TOKEN_END && !token_is(token, ";");
         token++) {
        has_call = has_call || token_is(token, "{") ||
                   (token_is(token, "(") && !token_is(token + 1, "*") && !token_is(token + 1, "&"));
        depth += token_is(token, "(");
        depth -= token_is(token, ")");
    }
    return !unit->is_cpp || token_is(token, "{") || token_is(first, ")") ||
           (c_starts_type(unit, first) && (!has_call || token->kind == TOKEN_KEYWORD));
}

Routine *c_routine_new(Unit *unit, Declarator result) {
    Routine *routine = program_alloc(unit->program, sizeof *routine);
    if (!routine)
        routine = &unit->spare_routine;
    *routine = (Routine){.result = result,
                         .scope = unit->scope,
                         .head = result.span,
                         .tokens = unit->parser.tokens,
                         .token_count = unit->parser.count,
                         .is_library = unit->in_library,
                         .home = unit->body.function};
    return routine;
}

// heading: parameters ("const" | "noexcept" | "mutable")* ("->" type)?
void c_routine_heading(Unit *unit, const Token *first, Routine *routine) {
    routine->heading = (size_t)(first - unit->parser.tokens);
    if (!routine->is_lambda || c_at(unit, "("))
        c_parameters(unit, routine);
    while (c_accept(unit, "const") || c_accept_keyword(unit, "noexcept") ||
           c_accept_keyword(unit, "mutable"))
        continue;
    routine->is_generic = routine->placeholders.count > 0 && !routine->types;
    if (c_accept(unit, "->")) {
        Declarator result = c_declarator(unit, c_specifiers(unit));
        routine->result.type = result.type;
        routine->result.is_reference = result.is_reference;
    }
    routine->head = c_since(unit, first);
}

void c_give_function(Unit *unit, Routine *routine, Function *parent) {
    const char *name = routine->is_constructor ? routine->owner->type->name : routine->result.name;
    routine->function = function_new(unit->program, parent, name, routine->head);
    if (!c_ok(unit)) {
        routine->function = unit->program->main;
        return;
    }
    routine->function->is_hidden = routine->is_library;
    routine->next = unit->routines;
    unit->routines = routine;
}

static bool same_parameters(const Routine *left, const Routine *right) {
    if (left->parameters.count != right->parameters.count)
        return false;
    for (size_t i = 0; i < left->parameters.count; i++)
        if (!c_same_type(left->parameters.items[i].type, right->parameters.items[i].type) ||
            left->parameters.items[i].is_reference != right->parameters.items[i].is_reference)
            return false;
    return true;
}

// A definition gives a prototype its parameters' names, and keeps its defaults.
static Routine *merge(Unit *unit, Routine *earlier, const Routine *routine) {
    bool is_definition = c_at(unit, "{") || c_at(unit, ":");
    if (is_definition && earlier->body && !earlier->owner)
        c_error(unit, routine->result.span, tr(unit->job, "%s is defined twice"),
                routine->result.name);
    // Of a method and its const twin, the first serves for both.
    if (earlier->body)
        return c_routine_new(unit, routine->result);
    if (!is_definition)
        return earlier;
    for (size_t i = 0; i < routine->parameters.count && i < earlier->parameters.count; i++)
        if (!routine->parameters.items[i].fallback)
            routine->parameters.items[i].fallback = earlier->parameters.items[i].fallback;
    earlier->parameters = routine->parameters;
    earlier->head = routine->head;
    earlier->scope = routine->scope;
    return earlier;
}

Routine *c_register_routine(Unit *unit, Scope *scope, Routine *routine) {
    const Symbol *symbol = scope_find_here(scope, routine->result.name);
    for (; c_ok(unit) && symbol && symbol->kind == SYMBOL_ROUTINE; symbol = symbol->shadowed) {
        Routine *earlier = (Routine *)symbol->detail;
        // In C, the prototype f() says nothing about the parameters.
        bool is_open =
            !unit->is_cpp && !earlier->body && earlier->parameters.count == 0 && earlier->uses == 0;
        if (!earlier->is_generic && !routine->is_generic &&
            (is_open || same_parameters(earlier, routine)))
            return merge(unit, earlier, routine);
    }
    if (!routine->is_generic)
        c_give_function(unit, routine, unit->program->main);
    c_define(unit, scope, routine->result.name, routine->result.span, SYMBOL_ROUTINE)->detail =
        routine;
    return routine;
}

bool c_skip_body(Unit *unit, Routine *routine) {
    size_t start = unit->parser.position;
    if (routine->is_constructor && c_accept(unit, ":")) {
        do {
            parser_expect_name(&unit->parser);
            c_skip_brackets(unit);
        } while (c_accept(unit, ","));
    }
    if (!c_at(unit, "{"))
        return false;
    routine->body = start;
    c_skip_brackets(unit);
    return true;
}

static Variable *bind_parameter(Unit *unit, Function *function, const Declarator *declarator) {
    Variable *variable = c_bind(unit, function, declarator);
    function->parameter_count = function->variable_count;
    return variable;
}

// initialisers: (":" NAME (arguments | braces) ("," …)*)?
// The fields get their values in the order of their declaration.
static void initialise_fields(Unit *unit, Routine *routine, Variable *self, NodeList *steps) {
    const Declarators *fields = &routine->owner->fields;
    Node **stores = arena_alloc_array(unit->program->arena, fields->count + 1, sizeof *stores);
    for (bool more = routine->body && c_accept(unit, ":"); more; more = c_accept(unit, ",")) {
        const Token *name = c_advance(unit);
        size_t i = 0;
        while (i < fields->count && strcmp(fields->items[i].name, name->key) != 0)
            i++;
        if (i == fields->count) {
            c_refuse(unit, name->span, tr(unit->job, "a constructor that calls another"));
            return;
        }
        Declarator field = fields->items[i];
        Node *value = c_initialiser(unit, &field);
        if (!value)
            value = c_default(unit, name->span, field.type, true);
        stores[i] = c_pair(unit, NODE_ASSIGN, field.type,
                           c_field(unit, name->span, c_read(unit, name->span, self), i), value);
        stores[i]->span = c_since(unit, name);
    }
    for (size_t i = 0; c_ok(unit) && i < fields->count; i++) {
        const Declarator *field = &fields->items[i];
        if (!stores[i] && field->fallback)
            stores[i] = c_pair(unit, NODE_ASSIGN, field->type,
                               c_field(unit, field->span, c_read(unit, field->span, self), i),
                               field->fallback);
        if (stores[i])
            c_append(unit, steps, stores[i]);
    }
}

// A constructor makes its object, and returns it.
static Node *constructor_body(Unit *unit, Routine *routine) {
    Function *function = routine->function;
    NodeList steps = {0};
    Variable *self =
        c_bind(unit, function,
               &(Declarator){.name = "this", .span = routine->head, .type = routine->result.type});
    Node *blank = node_flag(c_node(unit, NODE_NEW, routine->head, routine->owner->blank),
                            NODE_SYNTHETIC | NODE_ZEROED);
    function->result = self;
    function->is_hidden = routine->is_implicit;
    c_append(unit, &steps, c_declare(unit, routine->head, self, blank));
    initialise_fields(unit, routine, self, &steps);
    if (routine->body)
        c_append(unit, &steps, c_block(unit));
    if (routine->has_effects && routine->parameters.count == 0)
        routine->owner->counts_instances = true;
    return c_group(unit, NODE_BLOCK, routine->head, &c_void, steps);
}

void c_routine_body(Unit *unit, Routine *routine) {
    if (routine->is_defined || !c_enter(unit))
        return;
    Function *function = routine->function;
    Bookmark bookmark = c_visit(unit, routine, routine->body);
    unit->body = (Body){.routine = routine, .function = function};
    routine->is_defined = true;
    if (routine->owner && !routine->is_constructor)
        bind_parameter(unit, function,
                       &(Declarator){.name = "this",
                                     .span = routine->head,
                                     .type = routine->owner->type,
                                     .is_reference = true});
    for (size_t i = 0; i < routine->parameters.count; i++)
        bind_parameter(unit, function, &routine->parameters.items[i]);
    function->body = routine->is_constructor ? constructor_body(unit, routine) : c_block(unit);
    function->head = routine->head;
    function->span =
        (Span){routine->head.start,
               routine->body ? parser_previous(&unit->parser)->span.end : routine->head.end};
    if (routine->result.type == &c_auto)
        routine->result.type = &c_void;
    function->type = c_function_type(unit, routine, true);
    routine->is_finished = true;
    c_return_to(unit, bookmark);
    parser_leave(&unit->parser);
}

// main's body is the program's top level. It gets no command line: argc is 1.
static void main_function(Unit *unit, const Routine *routine) {
    if (unit->main_body)
        c_error(unit, routine->result.span, tr(unit->job, "%s is defined twice"), "main");
    Scope *outer = c_open_scope(unit, unit->globals);
    unit->main_scope = unit->scope;
    const Declarator *count = routine->parameters.items;
    if (routine->parameters.count && count->name)
        c_define(unit, unit->scope, count->name, count->span, SYMBOL_CONSTANT)->detail =
            c_implied(unit, count->span, &c_int, value_integer(1));
    unit->at_file_level = false;
    unit->main_body = c_block(unit);
    NodeList *statements = &unit->main_body->items;
    if (statements->count && statements->nodes[statements->count - 1]->kind == NODE_HALT)
        statements->count--;
    unit->scope = outer;
}

// What follows the round brackets that start at `opener`.
static const Token *after_brackets(const Token *opener) {
    const Token *token = opener + 1;
    for (size_t depth = 1; depth > 0 && token->kind != TOKEN_END; token++) {
        depth += token_is(token, "(");
        depth -= token_is(token, ")");
    }
    return token;
}

bool c_is_defined_below(const Unit *unit, const char *name) {
    for (const Token *token = parser_previous(&unit->parser); token->kind != TOKEN_END; token++)
        if (token_is(token, name) && token_is(token + 1, "(") &&
            token_is(after_brackets(token + 1), "{"))
            return true;
    return false;
}

// A program may declare a function of the library itself, in place of including its header.
static bool declares_library_function(const Unit *unit, const Declarator *result) {
    return !unit->is_cpp &&
           (c_is_library_name(result->name) || c_is_absent_name(parser_previous(&unit->parser))) &&
           token_is(after_brackets(c_peek(unit)), ";") && !c_is_defined_below(unit, result->name);
}

// function: heading (initialisers block)?
bool c_function(Unit *unit, const Token *first, Declarator result) {
    if (declares_library_function(unit, &result)) {
        c_skip_brackets(unit);
        return false;
    }
    if (!unit->is_cpp && c_ahead(unit, 1)->kind == TOKEN_NAME &&
        !c_starts_type(unit, c_ahead(unit, 1)) && c_starts_type(unit, after_brackets(c_peek(unit))))
        c_refuse(unit, result.span, tr(unit->job, "parameters declared after the brackets"));
    Record *record = result.owner;
    Scope *outer = unit->scope;
    unit->scope = record ? record->scope : outer;
    Routine *routine = c_routine_new(unit, result);
    routine->owner = record;
    routine->is_constructor = strcmp(result.name, "()") == 0;
    c_routine_heading(unit, first, routine);
    unit->scope = outer;
    if (c_at(unit, "{") && outer != unit->globals) {
        c_error(unit, routine->head, tr(unit->job, "a function cannot be defined inside another"));
        advise(unit->job, tr(unit->job, "Move it out, or look for a missing } above it."));
    }
    if (!record && word_in(result.name, "main _tmain")) {
        if (!c_at(unit, "{"))
            return false;
        main_function(unit, routine);
        return true;
    }
    routine = c_register_routine(unit, record ? record->scope : unit->globals, routine);
    if (c_at(unit, "{") && routine->function && !routine->is_constructor) {
        // Parsed in place, so that a missing brace does not hide an earlier mistake.
        routine->body = unit->parser.position;
        c_routine_body(unit, routine);
    }
    if (!c_skip_body(unit, routine))
        return false;
    if (routine->function)
        c_routine_body(unit, routine);
    return true;
}

void c_finish_routines(Unit *unit) {
    for (Routine *routine = unit->routines; routine && c_ok(unit); routine = routine->next) {
        Function *function = routine->function;
        if (routine->is_defined) {
            // Running off the end is harmless while nobody looks at the result.
            function->must_return = routine->result.type->variety != C_VOID &&
                                    !routine->is_constructor &&
                                    routine->uses > routine->discarded_uses;
        } else if (routine->uses) {
            c_error(unit, routine->first_use,
                    tr(unit->job, "the function %s is declared, but has no body"), function->name);
            advise(unit->job, tr(unit->job, "Define it, with the same types of parameters."));
        } else {
            function->body = c_nothing(unit);
        }
    }
}
