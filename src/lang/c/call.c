// Calls of the program's own functions: choosing among overloads, and passing the arguments.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/meaning.h"

// Matches a parameter's type with an argument's, giving the template's placeholders their types.
static bool unify(const Routine *generic, const Type *pattern, const Type *actual,
                  const Type **types) {
    if (pattern->variety == C_DEDUCED) {
        for (size_t i = 0; i < generic->placeholders.count; i++)
            if (generic->placeholders.items[i].type == pattern && !types[i])
                types[i] = actual;
        return actual->variety != C_BRACES;
    }
    if (pattern->variety != actual->variety && !(c_is_address(pattern) && c_is_address(actual)))
        return true;
    if (pattern->variety == C_TUPLE)
        for (size_t i = 0; i < pattern->field_count && i < actual->field_count; i++)
            unify(generic, pattern->fields[i].type, actual->fields[i].type, types);
    if (pattern->variety == C_MAP)
        unify(generic, pattern->key, actual->key, types);
    if (c_is_container(pattern) || c_is_address(pattern))
        unify(generic, pattern->element, actual->element, types);
    return true;
}

bool c_deduce(Unit *unit, const Routine *generic, NodeList arguments, const Type **types) {
    for (size_t i = 0; i < arguments.count; i++) {
        const Declarator *parameter = &generic->parameters.items[i];
        const Type *actual = arguments.nodes[i]->type;
        if (!unify(generic, parameter->type,
                   parameter->is_reference ? actual : c_decayed(unit->program, actual), types))
            return false;
    }
    for (size_t i = 0; i < generic->placeholders.count; i++)
        if (!types[i])
            return false;
    return true;
}

static bool takes_count(const Routine *routine, size_t count) {
    const Declarators *parameters = &routine->parameters;
    return count == parameters->count ||
           (count < parameters->count && parameters->items[count].fallback);
}

static int rank_of_call(Unit *unit, const Routine *routine, NodeList arguments) {
    int total = 0;
    for (size_t i = 0; i < arguments.count; i++) {
        const Declarator *parameter = &routine->parameters.items[i];
        int rank = c_rank(unit, arguments.nodes[i], parameter->type);
        if (rank == RANK_NONE)
            return RANK_NONE;
        bool binds = rank == RANK_EXACT && node_is_place(arguments.nodes[i]);
        total += parameter->is_reference && !parameter->takes_temporary && !binds
                     ? RANK_CONSTRUCTION + 1
                     : rank;
    }
    return total < RANK_NONE ? total : RANK_NONE - 1;
}

// The routine itself, or the instance of a template that these arguments call for.
static Routine *specialise(Unit *unit, Routine *routine, NodeList arguments) {
    if (!takes_count(routine, arguments.count))
        return NULL;
    if (!routine->is_generic)
        return routine;
    const Type **types =
        arena_alloc_array(unit->program->arena, routine->placeholders.count + 1, sizeof *types);
    if (!types || !c_deduce(unit, routine, arguments, types))
        return NULL;
    return c_instantiate(unit, routine, types);
}

Routine *c_resolve(Unit *unit, const Symbol *symbol, NodeList arguments) {
    Routine *best = NULL;
    int best_score = 2 * RANK_NONE;
    for (; c_ok(unit) && symbol && symbol->kind == SYMBOL_ROUTINE; symbol = symbol->shadowed) {
        Routine *routine = specialise(unit, (Routine *)symbol->detail, arguments);
        if (!routine)
            continue;
        // A plain function wins a tie with a template.
        bool is_instance = routine != symbol->detail;
        int score = 2 * rank_of_call(unit, routine, arguments) + is_instance;
        if (score < best_score) {
            best = routine;
            best_score = score;
        }
    }
    return c_ok(unit) ? best : NULL;
}

Node *c_no_match(Unit *unit, Span span, const char *name, NodeList arguments) {
    const char *types = "";
    for (size_t i = 0; i < arguments.count && i < 10; i++)
        types = arena_format(unit->program->arena, "%s%s%s", types, i ? ", " : "",
                             arguments.nodes[i]->type->name);
    c_error(unit, span, tr(unit->job, "%s cannot be called with the arguments (%s)"), name, types);
    advise(unit->job, tr(unit->job, "Check how many arguments it takes, and of which types."));
    return c_broken_node(unit);
}

void c_discard(Unit *unit, const Node *value) {
    while (value->kind == NODE_SEQUENCE && (value->flags & NODE_SYNTHETIC))
        value = value->right;
    const Function *function = value->kind == NODE_CALL ? value->left->function : NULL;
    for (Routine *routine = unit->routines; function && routine; routine = routine->next)
        routine->discarded_uses += routine->function == function;
}

static bool is_settled(const Node *argument) {
    while ((argument->kind == NODE_CONVERT || argument->kind == NODE_COPY) && argument->left)
        argument = argument->left;
    return argument->kind == NODE_CONSTANT || argument->kind == NODE_STRING ||
           argument->kind == NODE_FUNCTION ||
           (argument->kind == NODE_ADDRESS && argument->left->kind == NODE_VARIABLE);
}

// gcc evaluates arguments from right to left. It shows only when one of them changes something.
Node *c_sequenced(Unit *unit, Node *call, NodeList written) {
    bool has_effects = false;
    size_t unsettled = 0;
    for (size_t i = 0; c_ok(unit) && i < written.count; i++) {
        has_effects = has_effects || (written.nodes[i]->flags & C_HAS_EFFECTS);
        unsettled += !is_settled(written.nodes[i]);
    }
    if (!has_effects)
        return call;
    c_check_argument_order(unit, written);
    if (unsettled < 2)
        return call;
    NodeList steps = {0};
    for (size_t i = call->items.count; c_ok(unit) && i-- > 0;)
        if (!is_settled(call->items.nodes[i]))
            call->items.nodes[i] = c_hold(unit, &steps, call->items.nodes[i]);
    return c_after(unit, steps, call);
}

static Node *routine_node(Unit *unit, Span span, Routine *routine) {
    if (routine->uses++ == 0)
        routine->first_use = span;
    // A template's instance gets its body when it is first used.
    if (routine->body && !routine->is_defined &&
        (!routine->owner || routine->result.type->variety == C_DEDUCED))
        c_routine_body(unit, routine);
    if (routine->result.type->variety == C_DEDUCED)
        c_refuse(unit, span, tr(unit->job, "a call before the function's auto type is known"));
    return c_sure(unit, node_function(unit->program, span, routine->function));
}

Node *c_routine_value(Unit *unit, Span span, Routine *routine) {
    if (routine->is_generic) {
        Type model = {
            .kind = TYPE_FUNCTION, .name = "lambda", .variety = C_GENERIC, .detail = routine};
        return c_implied(unit, span, c_type_new(unit->program, model), value_none());
    }
    if (routine->owner || routine->result.is_reference)
        return c_refuse(unit, span, tr(unit->job, "this function used as a value"));
    Node *node = routine_node(unit, span, routine);
    node->type = c_function_type(unit, routine, true);
    return node;
}

Node *c_call(Unit *unit, Span span, Routine *routine, Node *receiver, NodeList arguments) {
    Node *callee = node_flag(routine_node(unit, span, routine), NODE_SYNTHETIC);
    const Type *type = routine->result.type;
    Node *call = c_node(unit, NODE_CALL, span,
                        routine->result.is_reference ? c_pointer_to(unit->program, type) : type);
    call->left = callee;
    if (routine->owner && !routine->is_constructor) {
        if (!receiver)
            return c_error(unit, span, tr(unit->job, "the method %s needs an object"),
                           routine->result.name);
        c_append(unit, &call->items, c_address(unit, receiver));
    }
    for (size_t i = 0; i < routine->parameters.count; i++) {
        const Declarator *parameter = &routine->parameters.items[i];
        Node *argument = i < arguments.count ? arguments.nodes[i] : parameter->fallback;
        if (i >= arguments.count && argument->type->variety != C_BRACES)
            argument = node_flag(c_named_value(unit, span, argument), NODE_SYNTHETIC);
        c_append(unit, &call->items, c_pass(unit, argument, parameter));
    }
    if (routine->has_effects || !routine->is_finished)
        c_note_effect(unit, false);
    Node *node = routine->is_library ? call : c_sequenced(unit, call, arguments);
    if (routine->result.is_reference)
        return c_shown(c_wrap(unit, NODE_DEREFERENCE, type, node), span);
    return node;
}

static Node *call_closure(Unit *unit, Span span, Node *callee, NodeList arguments) {
    const Type *type = callee->type;
    const Routine *routine = type->detail;
    if (arguments.count != type->field_count) {
        if (routine && takes_count(routine, arguments.count))
            return c_refuse(unit, span, tr(unit->job, "a lambda's default arguments"));
        return c_no_match(unit, span, type->name, arguments);
    }
    Node *call = c_node(unit, NODE_CALL, span, type->element);
    call->left = callee;
    for (size_t i = 0; i < arguments.count; i++) {
        Declarator parameter = {.type = type->fields[i].type,
                                .is_reference = type->fields[i].by_reference,
                                .takes_temporary = true};
        c_append(unit, &call->items, c_pass(unit, arguments.nodes[i], &parameter));
    }
    if (!routine || routine->has_effects)
        c_note_effect(unit, false);
    return c_sequenced(unit, call, arguments);
}

Node *c_call_value(Unit *unit, Span span, Node *callee, NodeList arguments) {
    const Type *type = callee->type;
    Routine *routine = NULL;
    if (type->variety == C_FUNCTION)
        return call_closure(unit, span, callee, arguments);
    if (type->variety == C_ORDER && arguments.count == 2)
        return c_shown(c_compare(unit, type, arguments.nodes[0], arguments.nodes[1]), span);
    if (type->variety == C_GENERIC) {
        routine =
            c_resolve(unit, &(Symbol){.kind = SYMBOL_ROUTINE, .detail = type->detail}, arguments);
    } else if (type->variety == C_STRUCT) {
        routine = c_resolve(
            unit, scope_find_here(((const Record *)type->detail)->scope, "operator()"), arguments);
    } else {
        c_error(unit, node_extent(callee),
                tr(unit->job, "this has the type %s, so it cannot be called like a function"),
                type->name);
        advise(unit->job, c_is_number(type)
                              ? tr(unit->job, "To multiply, write * before the bracket.")
                              : tr(unit->job, "An index goes in square brackets."));
    }
    if (routine)
        return c_call(unit, span, routine, callee, arguments);
    return c_no_match(unit, span, type->name, arguments);
}

Node *c_call_operator(Unit *unit, Span span, const char *word, NodeList operands) {
    bool is_overloadable = false;
    for (size_t i = 0; i < operands.count; i++) {
        const Type *type = operands.nodes[i]->type;
        is_overloadable = is_overloadable || type->variety == C_STRUCT ||
                          type->variety == C_TUPLE || c_is_container(type);
    }
    if (!is_overloadable || !c_ok(unit))
        return NULL;
    const char *name = arena_format(unit->program->arena, "operator%s", word);
    Node *first = operands.nodes[0];
    if (first->type->variety == C_STRUCT) {
        NodeList rest = {operands.nodes + 1, operands.count - 1, 0};
        Routine *method = c_resolve(
            unit, scope_find_here(((const Record *)first->type->detail)->scope, name), rest);
        if (method)
            return c_call(unit, span, method, first, rest);
    }
    Routine *routine = c_resolve(unit, scope_find_here(unit->globals, name), operands);
    // The library's own operator needs no constructor, so it is the better match.
    bool has_struct = first->type->variety == C_STRUCT ||
                      operands.nodes[operands.count - 1]->type->variety == C_STRUCT;
    if (!routine)
        return NULL;
    if (!has_struct &&
        (unit->in_library || rank_of_call(unit, routine, operands) >= RANK_CONSTRUCTION))
        return NULL;
    return c_call(unit, span, routine, NULL, operands);
}
