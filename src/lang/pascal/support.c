// Messages, nodes and names, for all the rules.
#include "lang/pascal/checker.h"
#include "lang/pascal/library/library.h"

Node *pascal_error(Pascal *pascal, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    program_vfail(pascal->program, STATUS_BAD_INPUT, span, format, arguments);
    va_end(arguments);
    return pascal_sure(pascal, NULL);
}

Node *pascal_refuse(Pascal *pascal, Span span, const char *what) {
    parser_refuse(&pascal->parser, span, what);
    return pascal_sure(pascal, NULL);
}

Node *pascal_refuse_form(Pascal *pascal, Span span, const char *name) {
    return pascal_refuse(
        pascal, span,
        arena_format(pascal->program->arena, tr(pascal->job, "this form of %s"), name));
}

void pascal_need_abc(Pascal *pascal, Span span) {
    if (pascal->is_abc)
        return;
    pascal_error(pascal, span, tr(pascal->job, "%s does not have this"),
                 pascal->program->language->title);
    advise(pascal->job,
           tr(pascal->job, "PascalABC.NET does: run the program with --syntax pascalabc."));
}

Node *pascal_sure(Pascal *pascal, Node *node) {
    if (!node)
        pascal->spare_node = (Node){NODE_CONSTANT, .type = &pascal_void};
    return node ? node : &pascal->spare_node;
}

void pascal_append(Pascal *pascal, NodeList *list, Node *node) {
    if (pascal_ok(pascal))
        node_append(pascal->program, list, node);
}

Node *pascal_node(Pascal *pascal, NodeKind kind, Span span, const Type *type, NodeList items) {
    Node *node = pascal_sure(pascal, node_new(pascal->program, kind, span, type));
    for (size_t i = 0; i < items.count; i++)
        pascal_append(pascal, &node->items, items.nodes[i]);
    return node;
}

Node *pascal_implied(Pascal *pascal, Span span, const Type *type, Value constant) {
    return pascal_sure(
        pascal, node_flag(node_constant(pascal->program, span, type, constant), NODE_SYNTHETIC));
}

Node *pascal_helper(Pascal *pascal, Span span, const char *name, const Type *type,
                    NodeList arguments) {
    Node *node = pascal_node(pascal, NODE_NATIVE, span, type, arguments);
    node->native = pascal_native_named(name);
    return node_flag(node, NODE_SYNTHETIC);
}

Node *pascal_shown(Node *node, Span span) {
    node->flags &= ~(unsigned)(NODE_SYNTHETIC | NODE_BRACKETED);
    node->span = span;
    return node;
}

Node *pascal_named_value(Pascal *pascal, Span span, Node *value) {
    return node_flag(pascal_shown(pascal_sure(pascal, node_wrap(pascal->program, NODE_CONVERT,
                                                                value->type, value)),
                                  span),
                     NODE_OPAQUE);
}

Node *pascal_read(Pascal *pascal, Span span, Variable *variable) {
    return pascal_sure(pascal, node_flag(node_variable(pascal->program, span, variable),
                                         variable->flags & VARIABLE_HIDDEN ? NODE_SYNTHETIC : 0));
}

Node *pascal_address(Pascal *pascal, Node *place) {
    return pascal_sure(
        pascal, node_wrap(pascal->program, NODE_ADDRESS,
                          pascal_collection(pascal->program, PASCAL_POINTER, place->type), place));
}

const Token *pascal_name(Pascal *pascal) {
    const Token *token = pascal_peek(pascal, 0);
    parser_expect_name(&pascal->parser);
    return token;
}

Symbol *pascal_define(Pascal *pascal, Scope *scope, const Token *name, int kind) {
    const Symbol *earlier = pascal_ok(pascal) ? scope_find_here(scope, name->key) : NULL;
    if (earlier && !(earlier->kind == MEANS_ROUTINE && kind == MEANS_ROUTINE)) {
        pascal_error(pascal, name->span,
                     tr(pascal->job, "the name %s is already declared in line %zu"), name->text,
                     source_position(pascal->program->source, earlier->span.start).line);
        advise(pascal->job,
               tr(pascal->job,
                  "Pick another name. Pascal does not tell capital letters from small ones."));
    }
    Symbol *symbol =
        pascal_ok(pascal) ? scope_add(pascal->program, scope, name->key, name->span) : NULL;
    if (!symbol)
        symbol = &pascal->spare_symbol;
    symbol->kind = kind;
    return symbol;
}

// .NET clears every variable, and the others clear only the globals.
Variable *pascal_variable(Pascal *pascal, const Token *name, const Type *type) {
    Variable *variable = variable_new(pascal->program, pascal->function, name ? name->text : "",
                                      name ? name->span : (Span){0}, type);
    if (!variable) {
        pascal->spare_variable = (Variable){"", .type = &pascal_void};
        return &pascal->spare_variable;
    }
    variable->flags = !name || type->variety == PASCAL_FILE || type->variety == PASCAL_FUNCTION
                          ? VARIABLE_HIDDEN
                          : 0;
    if (pascal->is_abc || pascal->function == pascal->program->main)
        variable->flags |= VARIABLE_ZEROED;
    if (pascal->loops > 0)
        variable->flags |= VARIABLE_PER_PASS;
    if (name)
        pascal_define(pascal, pascal->scope, name, MEANS_VARIABLE)->variable = variable;
    return variable;
}

Scope *pascal_open_scope(Pascal *pascal) {
    Scope *outer = pascal->scope;
    Scope *inner = scope_new(pascal->program, outer);
    pascal->scope = inner ? inner : outer;
    return outer;
}

void pascal_expect(Pascal *pascal, const char *word) {
    if (pascal_ok(pascal) && word_in(word, ":=") && pascal_at(pascal, "= :")) {
        pascal_error(pascal, pascal_peek(pascal, 0)->span,
                     tr(pascal->job, "in Pascal, assignment is written :="));
        advise(pascal->job, tr(pascal->job, "Write := with no space inside. A lone = compares."));
    }
    parser_expect(&pascal->parser, word);
}

const Token *pascal_names(Pascal *pascal) {
    do
        pascal_name(pascal);
    while (pascal_accept(pascal, ","));
    return pascal_peek(pascal, 0);
}
