// Calls of the program's algorithms and of the standard ones.
#include <string.h>

#include "lang/kumir/checker.h"

static const Native *const libraries[] = {kumir_math_library, kumir_string_library,
                                          kumir_file_library};

const Native *kumir_standard(const char *name) {
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        for (const Native *native = libraries[i]; native->name; native++)
            if (strcmp(native->name, name) == 0)
                return native;
    return NULL;
}

void kumir_each_standard(void (*visit)(void *context, const char *name), void *context) {
    for (size_t i = 0; i < COUNT_OF(libraries); i++)
        for (const Native *native = libraries[i]; native->name; native++)
            visit(context, native->name);
}

// call = name ['(' [expression {',' expression}] ')']
static Node *parse_call(Checker *checker, const Token *name, NodeKind kind, const Type *type,
                        size_t count) {
    Parser *parser = &checker->parser;
    Node *call = node_new(checker->program, kind, name->span, type);
    const Token *opener = parser_peek(parser);
    if (!call)
        return NULL;
    if (parser_accept(parser, "(") && !parser_accept(parser, ")")) {
        do {
            if (!node_append(checker->program, &call->items, kumir_expression(checker)))
                return NULL;
        } while (parser_accept(parser, ","));
        if (!kumir_close_bracket(checker, ")", opener))
            return NULL;
    }
    call->span = parser_since(parser, name);
    if (call->items.count == count)
        return call;
    parser_error(parser, call->span,
                 tr_plural(checker->job, count, "the algorithm %s takes %zu argument, not %zu",
                           "the algorithm %s takes %zu arguments, not %zu"),
                 name->key, count, call->items.count);
    return NULL;
}

// A table needs no reference: it is shared, and never replaced as a whole.
static Node *pass_result(Checker *checker, Node *argument, const Type *type) {
    if (!kumir_check_writable(checker, argument))
        return NULL;
    if (argument->kind == NODE_SLICE) {
        parser_refuse(&checker->parser, argument->span,
                      tr(checker->job, "a slice as a рез or аргрез parameter"));
        return NULL;
    }
    if (argument->type->kind != type->kind || !kumir_fits(argument->type, type)) {
        kumir_mismatch(checker, argument, type);
        return NULL;
    }
    if (type->kind == TYPE_ARRAY)
        return argument;
    return node_wrap(checker->program, NODE_ADDRESS, type, argument);
}

// An арг is a copy, but copying a table shows only if the algorithm has another way to change it.
static bool needs_copy(const Checker *checker, const Node *call, size_t position) {
    const Node *argument = call->items.nodes[position];
    if (argument->type->kind != TYPE_ARRAY)
        return true;
    const Symbol *global = scope_find_here(checker->globals, argument->variable->name);
    if (global && global->variable == argument->variable)
        return true;
    for (size_t i = 0; i < call->items.count; i++) {
        const Node *other = call->items.nodes[i];
        if (call->left->function->variables[i]->flags & VARIABLE_RESULT &&
            kumir_root_variable(other->kind == NODE_ADDRESS ? other->left : other) ==
                argument->variable)
            return true;
    }
    return false;
}

Node *kumir_call(Checker *checker, const Token *name, Function *function) {
    const Type *type = function->type->element;
    Node *call = parse_call(checker, name, NODE_CALL, type, function->parameter_count);
    if (!call)
        return NULL;
    call->left = node_function(checker->program, name->span, function);
    for (size_t i = 0; call->left && i < call->items.count; i++) {
        const Variable *parameter = function->variables[i];
        Node **argument = &call->items.nodes[i];
        bool is_result = parameter->flags & VARIABLE_RESULT;
        *argument = is_result ? pass_result(checker, *argument, parameter->type)
                              : kumir_coerce(checker, *argument, parameter->type);
        if (*argument && !is_result && needs_copy(checker, call, i))
            *argument = node_copy(checker->program, *argument);
        if (!*argument)
            return NULL;
    }
    return call->left ? call : NULL;
}

const TypeTerm kumir_vocabulary[] = {
    {"цел", &kumir_integer}, {"вещ", &kumir_real},  {"лог", &kumir_bool},    {"сим", &kumir_char},
    {"лит", &kumir_string},  {"файл", &kumir_file}, {"цвет", &kumir_colour}, {0},
};

Signature kumir_signature(const Native *standard) {
    Signature signature;
    signature_parse(standard->detail, kumir_vocabulary, &signature);
    return signature;
}

static const Type *type_of(const TypePhrase *phrase) {
    return phrase->count ? kumir_vocabulary[phrase->terms[0]].type : &type_void;
}

Node *kumir_standard_call(Checker *checker, const Token *name, const Native *native) {
    Signature signature = kumir_signature(native);
    Node *call =
        parse_call(checker, name, NODE_NATIVE, type_of(&signature.result), signature.count);
    if (!call)
        return NULL;
    call->native = native;
    for (size_t i = 0; i < call->items.count; i++) {
        Node **argument = &call->items.nodes[i];
        const TypePhrase *parameter = &signature.parameters[i];
        const Type *type = type_of(parameter);
        *argument = parameter->is_var ? pass_result(checker, *argument, type)
                                      : kumir_coerce(checker, *argument, type);
        if (!*argument)
            return NULL;
    }
    return call;
}
