// Declarations of variables and of type names.
#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// `int(x) + 1` and `Point::count++` start with a type, but are expressions.
bool c_at_declaration(const Unit *unit) {
    const Token *first = c_peek(unit);
    if (!c_starts_type(unit, first))
        return false;
    if (token_is(first + 1, "::"))
        return (first + 2)->kind != TOKEN_END &&
               ((first + 3)->kind == TOKEN_NAME || token_is(first + 3, "*") ||
                token_is(first + 3, "&") || unit->at_file_level);
    return !token_is(first + 1, "(") || token_is(first + 2, "*") || token_is(first, "decltype");
}

void c_define_type(Unit *unit, const Declarator *declarator) {
    if (declarator->is_reference || declarator->sizes.count || c_at(unit, "("))
        c_refuse(unit, declarator->span, tr(unit->job, "a type as involved as this"));
    // An unnamed struct goes by the name that typedef gives it.
    if (declarator->type->variety == C_STRUCT && word_in(declarator->type->name, "struct"))
        ((const Record *)declarator->type->detail)->type->name = declarator->name;
    c_define(unit, unit->scope, declarator->name, declarator->span, SYMBOL_TYPE)->type =
        declarator->type;
}

// using: "using" ("namespace" NAME | NAME "=" type | NAME ("," NAME)*) ";"
Node *c_using(Unit *unit) {
    bool is_namespace = c_accept_keyword(unit, "namespace");
    do {
        const Token *name = parser_expect_name(&unit->parser);
        if (name && is_namespace && !token_is(name, "std"))
            c_refuse(unit, name->span,
                     arena_format(unit->program->arena, "namespace %s", name->key));
        if (name && c_accept(unit, "="))
            c_define_type(
                unit,
                &(Declarator){.name = name->key, .span = name->span, .type = c_type_name(unit)});
    } while (c_accept(unit, ","));
    c_end_statement(unit);
    return c_nothing(unit);
}

Variable *c_bind(Unit *unit, Function *owner, const Declarator *declarator) {
    Variable *variable =
        c_variable(unit, owner, declarator->name, declarator->span, declarator->type);
    variable->flags |= (declarator->is_reference ? VARIABLE_BY_REFERENCE : 0) |
                       (declarator->is_const ? C_CONST : 0);
    if (declarator->name)
        c_define(unit, unit->scope, declarator->name, declarator->span, SYMBOL_VARIABLE)->variable =
            variable;
    return variable;
}

static const Type *deduce(Unit *unit, const Declarator *declarator, const Node *value) {
    if (value->type->variety == C_BRACES && value->items.count)
        return c_vector_of(unit, c_decayed(unit->program, value->items.nodes[0]->type));
    if (value->type->kind == TYPE_VOID)
        return c_error(unit, value->span,
                       tr(unit->job, "a variable of the type %s cannot be made here"),
                       value->type->name)
            ->type;
    return declarator->is_reference ? value->type : c_decayed(unit->program, value->type);
}

// initialiser: ("=" assignment | braces | arguments)?
// Settles what the declarator's type left open: auto, or an array's size.
Node *c_initialiser(Unit *unit, Declarator *declarator) {
    const Token *first = c_peek(unit);
    NodeList arguments = {0};
    if (c_accept(unit, "=") || (unit->is_cpp && c_at(unit, "{")))
        c_append(unit, &arguments, c_assignment(unit));
    else if (unit->is_cpp && c_at(unit, "("))
        arguments = c_arguments(unit);
    if (!c_ok(unit) || arguments.count == 0)
        return NULL;
    Node *value = arguments.nodes[0];
    if (declarator->type == &c_auto)
        declarator->type = deduce(unit, declarator, value);
    if (declarator->is_reference)
        return c_pass(unit, value, declarator);
    if (token_is(first, "(") || declarator->type->variety == C_ARRAY)
        value = c_construct(unit, token_is(first, "(") ? c_since(unit, first) : value->span,
                            declarator->type, arguments);
    else
        value = c_owned(unit, value, declarator->type);
    if (declarator->type->variety == C_ARRAY && !declarator->type->detail)
        declarator->type = value->type;
    return value;
}

const Token *c_skip_parts(Unit *unit) {
    const Token *opener = c_advance(unit);
    do
        parser_expect_name(&unit->parser);
    while (c_accept(unit, ","));
    c_close(unit, "]", opener);
    return opener;
}

void c_bind_parts(Unit *unit, const Token *opener, Node *whole, bool is_reference,
                  NodeList *steps) {
    const Type *type = whole->type;
    size_t count = 1;
    while (c_ok(unit) && token_is(opener + 2 * count, ","))
        count++;
    bool fits = type->kind == TYPE_RECORD ? type->field_count == count
                                          : type->has_bounds && type->high + 1 == (int64_t)count;
    if (!fits)
        c_error(unit, opener->span,
                tr(unit->job, "the number of names, %zu, does not match the parts of %s"), count,
                type->name);
    for (size_t i = 0; c_ok(unit) && i < count; i++) {
        const Token *name = opener + 2 * i + 1;
        Node *part = type->kind == TYPE_RECORD
                         ? c_field(unit, name->span, whole, i)
                         : c_index(unit, name->span, whole,
                                   c_implied(unit, name->span, &c_int, value_integer((int64_t)i)));
        Declarator declarator = {.name = name->key,
                                 .span = name->span,
                                 .type = part->type,
                                 .is_reference = is_reference};
        Node *value = c_pass(unit, node_flag(part, NODE_SYNTHETIC), &declarator);
        c_append(
            unit, steps,
            c_declare(unit, name->span, c_bind(unit, unit->body.function, &declarator), value));
    }
}

// parts: "[" NAME ("," NAME)* "]" "=" assignment
static void parts(Unit *unit, bool is_reference, NodeList *steps) {
    const Token *opener = c_skip_parts(unit);
    c_expect(unit, "=");
    c_bind_parts(unit, opener, c_hold(unit, steps, c_assignment(unit)), is_reference, steps);
}

static Node *default_value(Unit *unit, const Declarator *declarator, bool is_static) {
    const Type *type = declarator->type;
    if (declarator->is_reference || type == &c_auto)
        return c_error(unit, declarator->span,
                       tr(unit->job, "%s needs a value where it is declared"), declarator->name);
    if (type->variety == C_ARRAY && !type->has_bounds && !type->detail)
        return c_error(unit, declarator->span, tr(unit->job, "the array %s needs a size"),
                       declarator->name);
    return c_default(unit, declarator->span, type,
                     is_static || type->variety == C_TUPLE || type->kind == TYPE_FUNCTION);
}

// The variable that `int Counter::total = 0` or a repeated `extern int n` means, if any.
static Variable *redeclared(Unit *unit, const Declarator *declarator, bool is_extern) {
    const Symbol *symbol = scope_find_here(
        declarator->owner ? declarator->owner->scope : unit->globals, declarator->name);
    if (!symbol || symbol->kind != SYMBOL_VARIABLE)
        return NULL;
    const Variable *earlier = symbol->variable;
    bool is_open = earlier->flags & C_EXTERN;
    if (!unit->is_cpp && c_same_type(earlier->type, declarator->type))
        is_open |= (earlier->flags & C_TENTATIVE) || !c_at(unit, "=");
    return declarator->owner || is_extern || (unit->at_file_level && is_open) ? symbol->variable
                                                                              : NULL;
}

static void variable(Unit *unit, const Token *first, Specifiers specifiers, Declarator declarator,
                     NodeList *steps) {
    bool is_static = specifiers.is_static || specifiers.is_extern || unit->at_file_level;
    Variable *variable = redeclared(unit, &declarator, specifiers.is_extern);
    bool is_made = variable && !declarator.owner && c_is_number(declarator.type);
    bool is_tentative = !unit->is_cpp && unit->at_file_level && !c_at(unit, "=");
    if (variable && (is_tentative || specifiers.is_extern) && !c_at(unit, "="))
        return;
    // A static's value is worked out before main starts, so it can use no local variable.
    Body body = unit->body;
    if (is_static)
        unit->body = (Body){.function = unit->program->main};
    if (!variable)
        variable = c_bind(unit, unit->body.function, &declarator);
    variable->flags &= ~(unsigned)C_TENTATIVE;
    if (is_tentative)
        variable->flags |= C_TENTATIVE;
    if (is_static)
        variable->flags |= C_GLOBAL;
    if (specifiers.is_extern)
        variable->flags |= C_EXTERN;
    Node *value = c_initialiser(unit, &declarator);
    bool may_be_set = unit->scope == unit->globals || unit->scope == unit->main_scope;
    Node *setting = may_be_set ? c_take_setting(unit, &declarator) : NULL;
    if (setting)
        value = setting;
    else if (!value)
        value = default_value(unit, &declarator, is_static);
    unit->body = body;
    c_retype(variable, declarator.type);
    if (declarator.is_const && !declarator.is_reference && c_is_number(declarator.type) && value &&
        c_fold(value, &(Value){0})) {
        variable->constant = value;
        variable->flags |= VARIABLE_CONSTANT;
    }
    if (is_static && !unit->at_file_level)
        steps = &unit->prologue;
    for (size_t i = 0; i < declarator.sizes.count; i++)
        c_append(unit, steps, declarator.sizes.nodes[i]);
    if (is_made && value) {
        // A pointer may refer to it already, so it is not made anew.
        Node *place = c_read(unit, declarator.span, variable);
        c_append(unit, steps, c_pair(unit, NODE_ASSIGN, variable->type, place, value));
    } else {
        c_append(unit, steps, c_declare(unit, c_since(unit, first), variable, value));
    }
}

// declaration: specifiers (declarator (function | parts | initialiser) ("," …)*)?
Node *c_declaration(Unit *unit) {
    const Token *first = c_peek(unit);
    Specifiers specifiers = c_specifiers(unit);
    NodeList steps = {0};
    if (c_at(unit, "::") && specifiers.type->variety == C_STRUCT) {
        c_advance(unit);
        if (c_at(unit, "~"))
            return c_refuse(unit, c_peek(unit)->span,
                            tr(unit->job, "a destructor outside its class"));
        Declarator constructor = {.name = "()",
                                  .span = c_advance(unit)->span,
                                  .type = specifiers.type,
                                  .owner = (Record *)specifiers.type->detail};
        if (c_function(unit, first, constructor))
            return NULL;
        return c_nothing(unit);
    }
    for (const Token *start = first; c_ok(unit) && (start != first || !c_at(unit, ";"));
         start = c_peek(unit)) {
        Declarator declarator = c_declarator(unit, specifiers);
        if (!declarator.name && declarator.type == &c_auto && c_at(unit, "["))
            parts(unit, declarator.is_reference, &steps);
        else if (!declarator.name)
            parser_expect_name(&unit->parser);
        else if (specifiers.is_typedef)
            c_define_type(unit, &declarator);
        else if (!c_at_function(unit))
            variable(unit, start, specifiers, declarator, &steps);
        else if (c_function(unit, first, declarator))
            return NULL;
        if (!c_accept(unit, ","))
            break;
    }
    if (steps.count == 1)
        return steps.nodes[0];
    return node_flag(c_group(unit, NODE_BLOCK, c_since(unit, first), &c_void, steps),
                     NODE_SYNTHETIC);
}
