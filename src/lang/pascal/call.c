// Calls of the program's own routines, and the choice among overloads.
#include "lang/pascal/checker.h"

Node *pascal_no_match(Pascal *pascal, Span span, const char *name, NodeList arguments) {
    Text types = {.job = pascal->job};
    for (size_t i = 0; i < arguments.count; i++)
        text_format(&types, i ? ", %s" : "%s", arguments.nodes[i]->type->name);
    pascal_error(pascal, span, tr(pascal->job, "%s cannot be called with the arguments (%s)"), name,
                 text_string(&types));
    text_free(&types);
    advise(pascal->job, tr(pascal->job, "Check how many arguments it takes, and of which types."));
    return pascal_sure(pascal, NULL);
}

static Node *pass(Pascal *pascal, Node *argument, const Field *parameter) {
    const Type *type = parameter->type;
    if (!parameter->by_reference && type->key &&
        type->variety == PASCAL_ARRAY) // an open array is copied
        return pascal_sure(pascal, node_wrap(pascal->program, NODE_COPY, type,
                                             pascal_convert(pascal, argument, type)));
    if (!parameter->by_reference)
        return pascal_owned(pascal, argument, type);
    if (argument->type->variety == PASCAL_STATIC && type->variety == PASCAL_ARRAY)
        return pascal_refuse(pascal, argument->span,
                             tr(pascal->job, "a static array passed to an open var parameter"));
    if (!node_is_place(argument) || !pascal_same_type(argument->type, type))
        return pascal_error(pascal, node_extent(argument),
                            tr(pascal->job, "a var parameter needs a variable of the type %s"),
                            type->name);
    if (argument->kind == NODE_VARIABLE && (argument->variable->flags & VARIABLE_CONSTANT))
        pascal_check_place(pascal, argument);
    return pascal_address(pascal, argument);
}

Node *pascal_call_value(Pascal *pascal, Span span, Node *callee, NodeList arguments) {
    const Type *type = callee->type;
    if (arguments.count != type->field_count)
        return pascal_no_match(pascal, span, type->name, arguments);
    Node *call = pascal_node(pascal, NODE_CALL, span, type->element, NO_NODES);
    call->left = callee;
    for (size_t i = 0; i < arguments.count; i++)
        pascal_append(pascal, &call->items, pass(pascal, arguments.nodes[i], &type->fields[i]));
    return call;
}

int pascal_fit_of_call(const Function *function, NodeList arguments) {
    int total = 0;
    if (!function->type || arguments.count > function->parameter_count ||
        (arguments.count < function->parameter_count &&
         !function->variables[arguments.count]->constant))
        return 2 * NO_FIT;
    for (size_t i = 0; i < arguments.count && total < NO_FIT; i++) {
        const Type *type = function->variables[i]->type;
        int fit = pascal_fit(arguments.nodes[i], type);
        total += fit * FIT_WEIGHT +
                 (fit == FIT_WIDENING && pascal_is_integer(type) ? type->bits / 8 : 0);
    }
    return total < NO_FIT ? total : NO_FIT;
}

// Inside a function, its name may also stand for its result.
Variable *pascal_result_named(const Pascal *pascal, const Symbol *symbol) {
    for (const Function *open = pascal->function; open; open = open->parent)
        for (const Symbol *overload = symbol; overload; overload = overload->shadowed)
            if (overload->function == open && open->result && !pascal_at(pascal, "(") &&
                (pascal_at(pascal, ":= += [ .") || open->parameter_count > 0 ||
                 pascal->dialect == DIALECT_FREE))
                return open->result;
    return NULL;
}

static Node *routine_value(Pascal *pascal, Span span, const Symbol *routine) {
    if (routine->variable)
        return pascal_sure(pascal, node_variable(pascal->program, span, routine->variable));
    return pascal_sure(pascal, node_function(pascal->program, span, routine->function));
}

Node *pascal_call(Pascal *pascal, const Token *name, const Symbol *symbol) {
    Variable *result = pascal_result_named(pascal, symbol);
    Function *best = symbol->function;
    if (result)
        return pascal_read(pascal, name->span, result);
    if (!pascal_at(pascal, "(") && best->type && best->parameter_count > 0 &&
        !best->variables[0]->constant)
        return routine_value(pascal, name->span, symbol);
    for (size_t i = 0; i < best->parameter_count; i++)
        pascal_expect_lambda(pascal, best->variables[i]->type);
    NodeList arguments = pascal_arguments(pascal);
    Span span = pascal_since(pascal, name);
    for (const Symbol *other = symbol; other && other->kind == MEANS_ROUTINE;
         other = other->shadowed)
        if (pascal_fit_of_call(other->function, arguments) <
            pascal_fit_of_call(symbol->function, arguments))
            symbol = other;
    best = symbol->function;
    int fit = pascal_fit_of_call(best, arguments);
    if (fit >= NO_FIT && pascal->is_abc) {
        Node *builtin = pascal_call_builtin(pascal, span, name->key, arguments);
        if (builtin)
            return builtin;
    }
    if (fit > NO_FIT)
        return pascal_no_match(pascal, span, name->text, arguments);
    for (size_t i = arguments.count; i < best->parameter_count; i++)
        pascal_append(pascal, &arguments, best->variables[i]->constant);
    Node *callee = node_flag(routine_value(pascal, name->span, symbol), NODE_SYNTHETIC);
    return pascal_call_value(pascal, span, callee, arguments);
}
