// Namespaces, and the binding of names in them.
#include <string.h>

#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

bool python_open_space(Python *python, Function *function, bool is_comprehension) {
    Namespace *parent = python->space;
    Namespace *space = program_alloc(python->program, sizeof *space);
    Scope *names = scope_new(python->program, parent ? parent->names : NULL);
    if (!space || !names)
        return false;
    *space = (Namespace){parent, names, function, is_comprehension};
    python->space = space;
    return true;
}

Node *python_mention(Python *python, Node *node) {
    if (!node)
        return NULL;
    Mention *mentions = program_grow(python->program, python->mentions, python->mention_count,
                                     &python->mention_capacity, sizeof *mentions);
    if (!mentions)
        return NULL;
    bool is_certain = python->space == python->globals && python->branches == 0;
    python->mentions = mentions;
    mentions[python->mention_count++] = (Mention){node, python->space, is_certain};
    return node;
}

void python_may_skip(Python *python, const Node *last) {
    uint32_t start = node_extent(last).start;
    for (size_t i = python->mention_count;
         i > 0 && python->mentions[i - 1].node->span.start >= start; i--)
        python->mentions[i - 1].is_certain = false;
}

Node *python_name(Python *python, const char *name, Span span) {
    Node *node = python_node(python, NODE_VARIABLE, span);
    if (node) {
        node->text = name;
        node->length = strlen(name);
    }
    const Symbol *member =
        node && python->space->class ? scope_find_here(python->space->names, name) : NULL;
    if (member && member->kind == SYMBOL_MEMBER && !python_become_member(python, node))
        return NULL;
    return python_mention(python, node);
}

Variable *python_temporary(Python *python, Span span) {
    Variable *variable =
        variable_new(python->program, python->space->function, "", span, &type_dynamic);
    if (variable)
        variable->flags |= VARIABLE_HIDDEN;
    return variable;
}

// A global named like a built-in is that built-in until it is assigned: `max = max(a)`.
static bool start_as_builtin(Python *python, Variable *variable) {
    const Native *builtin = python_builtin(variable->name);
    if (!builtin)
        return true;
    Node *value = python_node(python, NODE_CONSTANT, variable->span);
    if (!value)
        return false;
    python_become(value, builtin);
    Node *assignment =
        node_assign(python->program, node_variable(python->program, variable->span, variable),
                    node_flag(value, NODE_SYNTHETIC));
    return node_append(python->program, &python->prelude, node_flag(assignment, NODE_SYNTHETIC));
}

// A variable is hidden while every binding of it asks for that.
Symbol *python_bind(Python *python, Namespace *space, const char *name, Span span, unsigned flags) {
    Symbol *symbol = scope_find_here(space->names, name);
    if (symbol && symbol->kind == SYMBOL_GLOBAL) {
        space = python->globals;
        symbol = scope_find_here(space->names, name);
    }
    if (!symbol)
        symbol = scope_add(python->program, space->names, name, span);
    if (!symbol || symbol->kind == SYMBOL_NONLOCAL)
        return symbol;
    symbol->kind = space->class ? SYMBOL_MEMBER : SYMBOL_VARIABLE;
    if (space->class) {
        if (!python_lacks_special(name))
            return symbol;
        parser_refuse(&python->parser, span, name);
        return NULL;
    }
    if (!symbol->variable) {
        symbol->variable =
            variable_new(python->program, space->function, name, span, &type_dynamic);
        if (!symbol->variable)
            return NULL;
        if (space == python->globals && !start_as_builtin(python, symbol->variable))
            return NULL;
        symbol->variable->flags |= VARIABLE_HIDDEN;
    }
    if (!(flags & VARIABLE_HIDDEN) && !space->is_comprehension)
        symbol->variable->flags &= ~(unsigned)VARIABLE_HIDDEN;
    return symbol;
}

static bool bind_pattern(Python *python, Node *pattern) {
    pattern->kind = NODE_TUPLE;
    size_t stars = 0;
    for (size_t i = 0; i < pattern->items.count; i++) {
        Node *item = pattern->items.nodes[i];
        if (item->kind == NODE_SPREAD && ++stars > 1)
            return parser_error(&python->parser, item->span,
                                tr(python->job, "only one variable can take the rest with *"));
        if (!python_bind_target(python, item->kind == NODE_SPREAD ? item->left : item))
            return false;
    }
    return true;
}

bool python_bind_target(Python *python, Node *target) {
    Job *job = python->job;
    switch (target->kind) {
    case NODE_VARIABLE: {
        const Symbol *symbol = python_bind(python, python->space, target->text, target->span, 0);
        if (!symbol)
            return false;
        if (symbol->kind != SYMBOL_MEMBER)
            return true;
        return python_become_member(python, target);
    }
    case NODE_INDEX:
    case NODE_SLICE: return python_check_not_dictionary(python, target->left);
    case NODE_LIST:
    case NODE_TUPLE: return bind_pattern(python, target);
    case NODE_ATTRIBUTE: return node_flag(target, NODE_STORED) != NULL;
    default:
        parser_error(&python->parser, target->span, tr(job, "a value cannot be assigned to this"));
        return advise(job,
                      tr(job, "Only a variable or an element, such as x or a[i], can stand on the "
                              "left of =. To compare two values, write ==."));
    }
}

bool python_declare(Python *python, const Token *name, int kind) {
    if (python->space == python->globals) {
        if (kind == SYMBOL_GLOBAL)
            return true;
        return parser_error(&python->parser, name->span,
                            tr(python->job, "%s stands outside a function"), "nonlocal");
    }
    Symbol *symbol = scope_find_here(python->space->names, name->key);
    if (symbol && symbol->kind != kind) {
        parser_error(&python->parser, name->span,
                     tr(python->job, "%s is already a local variable of this function"),
                     name->text);
        return advise(python->job,
                      tr(python->job, "Declare it before its first use, and do not name "
                                      "a parameter so."));
    }
    symbol = scope_add(python->program, python->space->names, name->key, name->span);
    if (symbol)
        symbol->kind = kind;
    return symbol != NULL;
}
