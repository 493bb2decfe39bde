// Structs, classes and enumerations. Access is not checked: `private` means nothing here.
#include "lang/front/record.h"
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// In C, the types and constants that a struct declares belong to the scope round it.
static Scope *home(const Unit *unit) {
    return unit->round_struct ? unit->round_struct : unit->scope;
}

static Record *record_new(Unit *unit, const char *name, Span span) {
    Program *program = unit->program;
    Record *record = program_alloc(program, sizeof *record);
    Type *type = type_new(program->arena, (Type){.kind = TYPE_RECORD,
                                                 .name = name ? name : "struct",
                                                 .variety = C_STRUCT,
                                                 .detail = record});
    Scope *scope = scope_new(program, unit->scope);
    if (!record || !type || !scope)
        return NULL;
    *record = (Record){.type = type, .blank = type, .scope = scope};
    if (name) {
        c_define(unit, home(unit), arena_format(program->arena, "struct %s", name), span,
                 SYMBOL_TYPE)
            ->type = type;
        if (unit->is_cpp || !scope_find(unit->scope, name))
            c_define(unit, home(unit), name, span, SYMBOL_TYPE)->type = type;
    }
    return record;
}

// A destructor is never run, so it may touch nothing but its own object.
static void destructor(Unit *unit) {
    const Token *first = c_advance(unit);
    Routine *routine = c_routine_new(unit, (Declarator){.type = &c_void});
    parser_expect_name(&unit->parser);
    c_routine_heading(unit, first, routine);
    const Token *token = c_peek(unit);
    bool is_harmless = c_skip_body(unit, routine) || c_accept(unit, "=");
    for (; token < c_peek(unit); token++) {
        const Symbol *symbol = c_lookup(unit, token);
        if (token_is(token, "<<") || (token->kind == TOKEN_NAME && token_is(token + 1, "(")) ||
            (symbol && symbol->kind == SYMBOL_VARIABLE && !symbol->variable->constant))
            is_harmless = false;
    }
    if (!is_harmless)
        c_refuse(unit, routine->head,
                 tr(unit->job, "a destructor that does more than free memory"));
    c_accept(unit, "default");
}

static void method(Unit *unit, Record *record, const Token *first, Routine *routine, Scope *scope) {
    c_routine_heading(unit, first, routine);
    bool is_defaulted = c_accept(unit, "=");
    if (is_defaulted && !c_accept(unit, "default"))
        c_refuse(unit, c_peek(unit)->span,
                 arena_format(unit->program->arena, "= %s", c_peek(unit)->text));
    bool copies = routine->is_constructor && routine->parameters.count == 1 &&
                  routine->parameters.items[0].type == record->type;
    if (copies && !is_defaulted)
        c_refuse(unit, routine->head, tr(unit->job, "a copy constructor"));
    if (is_defaulted && !routine->is_constructor)
        c_refuse(unit, routine->head, "= default");
    if (copies)
        return;
    routine = c_register_routine(unit, scope, routine);
    routine->is_implicit = is_defaulted;
    if (!c_skip_body(unit, routine))
        c_end_statement(unit);
}

static Routine *constructor_new(Unit *unit, Record *record, Span span) {
    Routine *routine =
        c_routine_new(unit, (Declarator){.name = "()", .span = span, .type = record->type});
    routine->owner = record;
    routine->is_constructor = true;
    return routine;
}

static void field(Unit *unit, Record *record, Declarator declarator) {
    if (c_at(unit, ":") || declarator.is_reference || declarator.sizes.count ||
        declarator.type->variety == C_STREAM ||
        (declarator.type->variety == C_ARRAY && !declarator.type->has_bounds))
        c_refuse(unit, declarator.span, tr(unit->job, "a field of this kind"));
    c_check_complete(unit, declarator.span, declarator.type);
    declarator.fallback = c_initialiser(unit, &declarator);
    c_define(unit, record->scope, declarator.name, declarator.span, SYMBOL_FIELD)->type =
        record->type;
    c_add_declarator(unit, &record->fields, declarator);
}

static void static_field(Unit *unit, Declarator declarator) {
    Node *value = c_initialiser(unit, &declarator);
    Variable *variable = c_bind(unit, unit->program->main, &declarator);
    variable->flags |= C_GLOBAL;
    variable->constant = declarator.is_const ? value : NULL;
    if (value)
        c_append(unit, &unit->prologue, c_declare(unit, declarator.span, variable, value));
}

static bool at_constructor_qualifier(const Unit *unit) {
    const Token *token = c_peek(unit);
    if (!c_ok(unit) || token->kind != TOKEN_KEYWORD)
        return false;
    return token_is(token, "explicit") ||
           (token_is(token, "constexpr") && token_is(c_ahead(unit, 2), "("));
}

// member: ACCESS ":" | destructor | constructor | using | specifiers (method | fields ";")
static void member(Unit *unit, Record *record) {
    while (at_constructor_qualifier(unit))
        c_advance(unit);
    const Token *first = c_peek(unit);
    if (first->kind == TOKEN_KEYWORD && word_in(first->key, "public private protected")) {
        c_advance(unit);
        c_expect(unit, ":");
    } else if (first->kind == TOKEN_KEYWORD && word_in(first->key, "template operator")) {
        c_refuse(unit, first->span,
                 arena_format(unit->program->arena, tr(unit->job, "%s in a class"), first->key));
    } else if (c_at(unit, "~")) {
        destructor(unit);
    } else if (c_accept_keyword(unit, "using")) {
        c_using(unit);
    } else if (token_is(first, record->type->name) && token_is(first + 1, "(")) {
        record->has_constructors = true;
        method(unit, record, first, constructor_new(unit, record, c_advance(unit)->span),
               record->scope);
    } else if (!c_accept(unit, ";")) {
        Specifiers specifiers = c_specifiers(unit);
        while (c_ok(unit) && !c_at(unit, ";")) {
            Declarator declarator = c_declarator(unit, specifiers);
            if (!declarator.name) {
                parser_expect_name(&unit->parser);
            } else if (c_at(unit, "(")) {
                Routine *routine = c_routine_new(unit, declarator);
                routine->owner = specifiers.is_static || specifiers.is_friend ? NULL : record;
                method(unit, record, first, routine,
                       specifiers.is_friend ? unit->globals : record->scope);
                return;
            } else if (specifiers.is_typedef) {
                c_define_type(unit, &declarator);
            } else if (specifiers.is_static) {
                static_field(unit, declarator);
            } else {
                field(unit, record, declarator);
            }
            if (!c_accept(unit, ","))
                break;
        }
        c_end_statement(unit);
    }
}

static void lay_out(Unit *unit, Record *record, Span span) {
    RecordLayout layout = {record->type};
    bool has_initialisers = false;
    for (size_t i = 0; i < record->fields.count; i++) {
        const Declarator *field = &record->fields.items[i];
        layout_add(unit->program, &layout, field->name, field->type);
        has_initialisers = has_initialisers || field->fallback;
    }
    if (!c_ok(unit))
        return;
    record->blank = c_type_new(unit->program, *record->type);
    record->is_complete = true;
    if (has_initialisers && !record->has_constructors)
        c_register_routine(unit, record->scope, constructor_new(unit, record, span))->is_implicit =
            true;
    Routine *routine = c_resolve(unit, scope_find_here(record->scope, "()"), NO_NODES);
    if (routine)
        record->type->initial =
            node_flag(c_call(unit, span, routine, NULL, NO_NODES), NODE_SYNTHETIC);
}

// Methods are parsed last, because they may use what is declared below them.
static void members(Unit *unit, Record *record, Span span) {
    const Token *opener = c_advance(unit);
    const Routine *earlier = unit->routines;
    Scope *outer = unit->scope;
    Scope *round_struct = unit->round_struct;
    if (!unit->is_cpp)
        unit->round_struct = home(unit);
    unit->scope = record->scope;
    while (c_until(unit, "}", opener))
        member(unit, record);
    unit->round_struct = round_struct;
    lay_out(unit, record, span);
    for (Routine *routine = unit->routines; routine != earlier; routine = routine->next)
        if ((routine->body || routine->is_implicit) && !routine->is_generic)
            c_routine_body(unit, routine);
    unit->scope = outer;
}

// record: ("struct" | "class") NAME? ("{" member* "}")?
const Type *c_record_specifier(Unit *unit) {
    const Token *keyword = c_advance(unit);
    const Token *name = c_at(unit, "{") ? NULL : parser_expect_name(&unit->parser);
    if (c_at(unit, ":"))
        return c_refuse(unit, c_peek(unit)->span, tr(unit->job, "inheritance"))->type;
    const char *tag = name ? arena_format(unit->program->arena, "struct %s", name->key) : "";
    const Symbol *symbol =
        c_at(unit, "{") ? scope_find_here(home(unit), tag) : scope_find(unit->scope, tag);
    if (name && !symbol && word_in(name->key, "tm timeval timespec stat") && !c_at(unit, "{"))
        c_refuse(unit, name->span, tag);
    Span span = c_since(unit, keyword);
    Record *record =
        symbol ? (Record *)symbol->type->detail : record_new(unit, name ? name->key : NULL, span);
    if (!c_ok(unit))
        return &c_broken;
    if (!c_at(unit, "{"))
        return record->type;
    if (record->is_complete)
        return c_error(unit, span, tr(unit->job, "%s is defined twice"), record->type->name)->type;
    members(unit, record, span);
    if (c_peek(unit)->starts_line &&
        (c_starts_type(unit, c_peek(unit)) || c_peek(unit)->kind == TOKEN_END) &&
        !c_at(unit, record->type->name))
        c_end_statement(unit);
    return record->type;
}

// enum: "enum" "class"? NAME? (":" type)? ("{" (NAME ("=" constant)? ","?)* "}")?
// An enumeration is an int under another name.
const Type *c_enum_specifier(Unit *unit) {
    Arena *arena = unit->program->arena;
    c_advance(unit);
    bool is_scoped = c_accept_keyword(unit, "class") || c_accept(unit, "struct");
    const Token *name = c_peek(unit)->kind == TOKEN_NAME ? c_advance(unit) : NULL;
    Type model = c_accept(unit, ":") ? *c_specifiers(unit).type : c_int;
    if (model.kind != TYPE_INTEGER || model.variety == C_SIZE)
        return c_refuse(unit, parser_previous(&unit->parser)->span,
                        arena_format(arena, "enum : %s", model.name))
            ->type;
    model.name = name ? name->key : "enum";
    const Type *type = c_type_new(unit->program, model);
    const Token *opener = c_peek(unit);
    if (!c_accept(unit, "{"))
        return type;
    if (name)
        c_define(unit, home(unit), name->key, name->span, SYMBOL_TYPE)->type = type;
    for (int64_t next = 0; c_until(unit, "}", opener); next++) {
        const Token *label = parser_expect_name(&unit->parser);
        if (c_accept(unit, "="))
            next = c_constant(unit, c_assignment(unit));
        if (!c_ok(unit) || next != type_wrap(type, next) || next == INT64_MAX)
            return c_refuse(unit, parser_previous(&unit->parser)->span,
                            tr(unit->job, "so large a value in an enum"))
                ->type;
        const Node *value = c_implied(unit, label->span, type, value_integer(next));
        if (name)
            c_define(unit, home(unit), arena_format(arena, "%s::%s", name->key, label->key),
                     label->span, SYMBOL_CONSTANT)
                ->detail = value;
        if (!is_scoped)
            c_define(unit, home(unit), label->key, label->span, SYMBOL_CONSTANT)->detail = value;
        if (!c_at(unit, "}"))
            c_expect(unit, ",");
    }
    return type;
}
