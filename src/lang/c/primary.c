// Names and members.
#include <float.h>
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"
#include "lang/c/preprocessor.h"
#include "lang/front/record.h"

static Node *read_variable(Unit *unit, Span span, Variable *variable) {
    const Function *function = unit->body.function;
    while (function && function != variable->owner)
        function = function->parent;
    if (!function && c_ok(unit))
        return c_refuse(unit, span, tr(unit->job, "a local variable used from this function"));
    if (variable->owner != unit->body.function)
        variable->flags |= C_EXPOSED;
    return c_read(unit, span, variable);
}

// *this, or NULL outside a method.
static Node *self(Unit *unit, Span span) {
    const Symbol *symbol = scope_find(unit->scope, "this");
    if (!symbol || !symbol->variable)
        return NULL;
    return node_flag(read_variable(unit, span, symbol->variable), NODE_SYNTHETIC);
}

static Node *select_field(Unit *unit, Span span, Node *object, const Token *name) {
    Node *node = record_select_named(unit->program, span, object, name->key);
    if (node)
        return node_flag(node, object->flags & C_READ_ONLY);
    return c_unknown_member(unit, name, object->type);
}

static Node *call_library(Unit *unit, Span span, const Token *name, NodeList arguments) {
    Node *node = c_call_intrinsic(unit, span, name->key, arguments);
    return node ? node : c_call_builtin(unit, span, name->key, NULL, arguments);
}

static bool is_exact(Unit *unit, const Routine *routine, NodeList arguments) {
    for (size_t i = 0; i < arguments.count; i++)
        if (c_rank(unit, arguments.nodes[i], routine->parameters.items[i].type) != RANK_EXACT)
            return false;
    return true;
}

// The program's own max(int, int) loses to std::max for other types.
static bool yields_to_library(Unit *unit, const Token *name, const Routine *routine,
                              NodeList arguments) {
    if (!unit->is_cpp || routine->owner || is_exact(unit, routine, arguments))
        return false;
    bool are_alike =
        arguments.count == 2 && c_same_type(arguments.nodes[0]->type, arguments.nodes[1]->type);
    return are_alike ? word_in(name->key, "max min swap") : word_in(name->key, "abs pow sqrt");
}

// "<" type ("," type)* ">" after a template's name.
static Routine *explicit_instance(Unit *unit, Routine *generic, NodeList *arguments) {
    const Type **types =
        arena_alloc_array(unit->program->arena, generic->placeholders.count + 1, sizeof *types);
    for (size_t i = 0; types && i < generic->placeholders.count && (i == 0 || c_accept(unit, ","));
         i++)
        types[i] = c_type_name(unit);
    c_close_angle(unit);
    *arguments = c_arguments(unit);
    if (!c_ok(unit) || arguments->count != generic->parameters.count)
        return NULL;
    if (!c_deduce(unit, generic, *arguments, types))
        return NULL;
    return c_instantiate(unit, generic, types);
}

// C lets a pointer of one type be passed for another, with a warning.
static bool differs_in_pointers(Unit *unit, const Routine *routine, NodeList arguments) {
    if (unit->is_cpp || arguments.count != routine->parameters.count)
        return false;
    for (size_t i = 0; i < arguments.count; i++) {
        const Type *type = routine->parameters.items[i].type;
        if (c_rank(unit, arguments.nodes[i], type) == RANK_NONE &&
            !(c_is_address(type) && c_is_address(arguments.nodes[i]->type)))
            return false;
    }
    return true;
}

static Node *use_routine(Unit *unit, const Token *first, const Token *name, const Symbol *symbol,
                         Node *object) {
    Routine *routine = (Routine *)symbol->detail;
    NodeList arguments = {0};
    if (routine->is_generic && c_accept(unit, "<")) {
        routine = explicit_instance(unit, routine, &arguments);
    } else if (c_at(unit, "(")) {
        arguments = c_arguments(unit);
        if (!differs_in_pointers(unit, routine, arguments) || symbol->shadowed)
            routine = c_resolve(unit, symbol, arguments);
    } else if (symbol->shadowed) {
        return c_refuse(unit, name->span, tr(unit->job, "this function used as a value"));
    } else {
        return c_routine_value(unit, name->span, routine);
    }
    Span span = c_since(unit, first);
    Node *node = NULL;
    if (c_ok(unit) && !object && (!routine || yields_to_library(unit, name, routine, arguments)))
        node = call_library(unit, span, name, arguments);
    if (node)
        return node;
    if (!routine)
        return c_no_match(unit, span, name->key, arguments);
    if (!object && routine->owner)
        object = self(unit, name->span);
    return c_call(unit, span, routine, object, arguments);
}

static Node *use_symbol(Unit *unit, const Token *first, const Token *name, const Symbol *symbol,
                        Node *object) {
    Span span = c_since(unit, first);
    switch (symbol->kind) {
    case SYMBOL_VARIABLE: return read_variable(unit, span, symbol->variable);
    case SYMBOL_CONSTANT: return c_named_value(unit, span, (Node *)symbol->detail);
    case SYMBOL_ROUTINE: return use_routine(unit, first, name, symbol, object);
    case SYMBOL_FIELD:
        if (!object)
            object = self(unit, span);
        if (object)
            return select_field(unit, span, object, name);
        return c_refuse(unit, span, tr(unit->job, "a field used outside a method"));
    default: return c_error(unit, span, tr(unit->job, "%s is a type, not a value"), name->key);
    }
}

// get: "get" "<" constant ">" "(" assignment ")"
static Node *tuple_part(Unit *unit, const Token *first) {
    int64_t index = c_constant(unit, c_infix(unit, PRECEDENCE_SUM));
    c_close_angle(unit);
    NodeList arguments = c_arguments(unit);
    Node *tuple = arguments.count == 1 ? arguments.nodes[0] : NULL;
    if (!tuple || tuple->type->variety != C_TUPLE || (uint64_t)index >= tuple->type->field_count)
        return c_no_match(unit, c_since(unit, first), "get", arguments);
    return c_field(unit, c_since(unit, first), tuple, (size_t)index);
}

// limits: "numeric_limits" "<" type ">" "::" NAME "(" ")"
static Node *numeric_limit(Unit *unit, const Token *first) {
    const Type *type = c_type_name(unit);
    c_close_angle(unit);
    c_expect(unit, "::");
    const Token *name = c_advance(unit);
    if (!c_is_number(type) || type->variety < C_SHORT || type->variety == C_LONG_DOUBLE ||
        !word_in(name->key, c_is_real(type) ? "max min lowest epsilon" : "max min lowest"))
        return c_refuse(unit, c_since(unit, first), "numeric_limits");
    c_arguments(unit);
    bool is_most = token_is(name, "max"), is_single = type->variety == C_FLOAT;
    Value value = value_integer(is_most ? type_maximum(type) : type_minimum(type));
    if (type->variety == C_SIZE) {
        value = value_unsigned(is_most ? UINT64_MAX : 0);
    } else if (c_is_real(type)) {
        double real = is_single ? FLT_MAX : DBL_MAX;
        if (token_is(name, "min"))
            real = is_single ? FLT_MIN : DBL_MIN;
        else if (token_is(name, "epsilon"))
            real = is_single ? FLT_EPSILON : DBL_EPSILON;
        else if (!is_most)
            real = -real;
        value = is_single ? value_single(real) : value_real(real);
    }
    return c_named_value(unit, c_since(unit, first), c_implied(unit, first->span, type, value));
}

// bits: "bitset" "<" constant ">" "(" assignment ")" ("." "to_string" "(" ")")?
// Only as text: it is printed at once, or made a string.
static Node *bits_of(Unit *unit, const Token *first) {
    int64_t count = c_constant(unit, c_infix(unit, PRECEDENCE_SUM));
    c_close_angle(unit);
    NodeList arguments = c_at(unit, "(") ? c_arguments(unit) : NO_NODES;
    bool is_string = token_is(c_ahead(unit, 1), "to_string") && c_accept(unit, ".");
    if (is_string) {
        c_advance(unit);
        c_arguments(unit);
    }
    const Token *before = first - 1 - (token_is(first - 1, "::") ? 2 : 0);
    Span span = c_since(unit, first);
    if (arguments.count != 1 || !c_is_whole(arguments.nodes[0]->type) || count < 1 || count > 64 ||
        !(is_string || (token_is(before, "<<") && parser_at_any(&unit->parser, "<< ;"))))
        return c_refuse(unit, first->span,
                        tr(unit->job, "a bitset that is not just printed or made a string"));
    return c_shown(
        c_helper(unit, span, "__bits", &c_string,
                 NODES(arguments.nodes[0], c_implied(unit, span, &c_int, value_integer(count)))),
        span);
}

static Node *library_name(Unit *unit, const Token *name) {
    if (unit->is_cpp && token_is(name, "bitset") && unit->parser.position > 3 &&
        c_accept(unit, "<"))
        return bits_of(unit, name);
    if (word_in(name->key, "get numeric_limits") && c_accept(unit, "<"))
        return token_is(name, "get") ? tuple_part(unit, name) : numeric_limit(unit, name);

    const Type *forced = NULL;
    if (word_in(name->key, "max min") && c_at(unit, "<") && c_starts_type(unit, c_ahead(unit, 1))) {
        c_advance(unit);
        forced = c_type_name(unit);
        c_close_angle(unit);
    }
    bool is_function = c_is_intrinsic(name->key) || c_is_builtin(name->key, NULL);
    if (!is_function || !c_at(unit, "(")) {
        Node *value = c_library_value(unit, name);
        return value ? value : c_unknown_name(unit, name);
    }
    NodeList arguments = c_arguments(unit);
    for (size_t i = 0; forced && i < arguments.count; i++)
        arguments.nodes[i] = c_convert(unit, arguments.nodes[i], forced);
    Span span = c_since(unit, name);
    Node *node = c_ok(unit) ? call_library(unit, span, name, arguments) : NULL;
    return node ? node : c_no_overload(unit, span, name->key, NULL, arguments);
}

// typed: type (arguments | braces | "::" NAME)
static Node *typed_value(Unit *unit, const Token *first) {
    const Type *type = c_specifiers(unit).type;
    if (c_accept(unit, "::")) {
        const Token *name = c_advance(unit);
        const Symbol *symbol =
            type->variety == C_STRUCT
                ? scope_find_here(((const Record *)type->detail)->scope, name->key)
                : scope_find(unit->scope,
                             arena_format(unit->program->arena, "%s::%s", type->name, name->key));
        if (symbol)
            return use_symbol(unit, first, name, symbol, NULL);
        return c_unknown_member(unit, name, type);
    }
    if (c_at(unit, "{")) {
        Node *braces = c_assignment(unit);
        return c_cast(unit, c_since(unit, first), braces, type);
    }
    if (!c_at(unit, "("))
        return c_error(unit, c_since(unit, first), tr(unit->job, "%s is a type, not a value"),
                       type->name);
    NodeList arguments = c_arguments(unit);
    Span span = c_since(unit, first);
    if (arguments.count == 1 && c_is_number(type))
        return c_cast(unit, span, arguments.nodes[0], type);
    Node *node = c_construct(unit, span, type, arguments);
    if (arguments.count == 1 && node == arguments.nodes[0])
        return c_cast(unit, span, node, type);
    return c_shown(node, span);
}

static Node *bracketed(Unit *unit) {
    const Token *opener = c_advance(unit);
    if (c_at(unit, "{"))
        return c_refuse(unit, opener->span, tr(unit->job, "a block inside an expression"));
    Node *node = c_expression(unit);
    c_close(unit, ")", opener);
    return node_bracket(node, c_since(unit, opener));
}

static Node *keyword_value(Unit *unit) {
    const Token *first = c_peek(unit);
    if (c_accept_keyword(unit, "this")) {
        Node *object = self(unit, first->span);
        if (object)
            return c_address(unit, object);
        return c_refuse(unit, first->span, tr(unit->job, "a field used outside a method"));
    }
    if (c_accept_keyword(unit, "static_cast")) {
        c_expect(unit, "<");
        const Type *type = c_type_name(unit);
        c_close_angle(unit);
        Node *operand = c_at(unit, "(")
                            ? bracketed(unit)
                            : c_error(unit, first->span, tr(unit->job, "%s is a type, not a value"),
                                      type->name);
        return c_cast(unit, c_since(unit, first), operand, type);
    }
    if (token_is(first, "throw"))
        return c_refuse(unit, first->span, "throw");
    parser_expected(&unit->parser, tr(unit->job, "an expression"));
    return c_broken_node(unit);
}

// cin >> a >> b, in a fragment that declares neither.
static bool is_read_in_fragment(const Unit *unit, const Token *name) {
    const Token *first = name;
    while (first > unit->parser.tokens + 1 && token_is(first - 1, ">>"))
        first -= 2;
    return unit->program->is_fragment && !unit->body.routine && first < name &&
           token_is(first, "cin") && parser_at_any(&unit->parser, ">> ; )") &&
           !word_in(name->key, "ws hex dec oct skipws noskipws");
}

// primary: literal | "(" expression ")" | lambda | typed | "::"? NAME arguments? | keyword
Node *c_primary(Unit *unit) {
    const Token *first = c_peek(unit);
    Node *literal = c_literal_value(unit);
    if (literal)
        return literal;
    if (c_at(unit, "("))
        return bracketed(unit);
    if (c_at(unit, "[") && unit->is_cpp)
        return c_lambda(unit);
    if (c_starts_type(unit, first))
        return typed_value(unit, first);
    bool is_global = c_accept(unit, "::");
    if (c_peek(unit)->kind != TOKEN_NAME)
        return keyword_value(unit);
    const Token *name = c_advance(unit);
    const Symbol *symbol =
        is_global ? scope_find_here(unit->globals, name->key) : c_lookup(unit, name);
    if (!symbol && !unit->in_library && !c_token_is_standard(name))
        symbol = c_declare_setting(unit, name->key);
    if (!symbol && is_read_in_fragment(unit, name))
        return c_declare_implied(unit, name, &c_int);
    return symbol ? use_symbol(unit, first, name, symbol, NULL) : library_name(unit, name);
}

// member: NAME arguments?
Node *c_member(Unit *unit, const Token *first, Node *object) {
    const Token *name = parser_expect_name(&unit->parser);
    const Type *type = object->type;
    if (!c_ok(unit))
        return c_broken_node(unit);
    if (type->variety == C_STRUCT) {
        const Symbol *symbol = scope_find_here(((const Record *)type->detail)->scope, name->key);
        if (symbol)
            return use_symbol(unit, first, name, symbol, object);
        return c_unknown_member(unit, name, type);
    }
    if (type->variety == C_STRING && token_is(name, "npos"))
        return c_library_value(unit, name);
    bool is_swap = token_is(name, "swap") && c_is_container(type);
    if (!is_swap && !c_is_builtin(name->key, type))
        return select_field(unit, c_since(unit, first), object, name);
    if (!c_at(unit, "(")) {
        c_error(unit, name->span, tr(unit->job, "%s is a method, so it needs brackets: %s()"),
                name->key, name->key);
        return c_broken_node(unit);
    }
    NodeList written = c_arguments(unit);
    NodeList arguments = {0};
    c_append(unit, &arguments, object);
    for (size_t i = 0; i < written.count; i++)
        c_append(unit, &arguments, written.nodes[i]);
    Span span = c_since(unit, first);
    if (!c_ok(unit))
        return c_broken_node(unit);
    Node *node = is_swap ? c_call_intrinsic(unit, span, "swap", arguments)
                         : c_call_builtin(unit, span, name->key, type, arguments);
    return node ? node : c_no_overload(unit, span, name->key, type, written);
}
