// break, continue, exit, halt, and goto with its labels.
#include "lang/pascal/checker.h"

Node *pascal_jump(Pascal *pascal, const Token *word) {
    NodeList values = pascal_arguments(pascal);
    NodeKind kind = NODE_HALT;
    if (token_is(word, "break"))
        kind = NODE_BREAK;
    else if (token_is(word, "continue"))
        kind = NODE_CONTINUE;
    else if (token_is(word, "exit"))
        kind = NODE_RETURN;
    Node *node = pascal_node(pascal, kind, pascal_since(pascal, word), &pascal_void, NO_NODES);
    if (kind < NODE_RETURN && pascal->loops == 0)
        return pascal_error(pascal, word->span, tr(pascal->job, "%s stands outside any loop"),
                            word->text);
    if (kind == NODE_RETURN && values.count > 0)
        node->left = pascal->function->result
                         ? pascal_owned(pascal, values.nodes[0], pascal->function->result->type)
                         : pascal_no_match(pascal, node->span, word->text, values);
    return node;
}

// A label is a name or a number, and is kept among the names with a colon after it.
static const char *label_key(Pascal *pascal, const Token *token) {
    Arena *arena = pascal->program->arena;
    if (token->kind == TOKEN_INTEGER)
        return arena_format(arena, "%llu:", (unsigned long long)token->integer);
    return arena_format(arena, "%s:", token->kind == TOKEN_NAME ? token->key : "");
}

static const Token *label(Pascal *pascal) {
    if (pascal_peek(pascal, 0)->kind == TOKEN_INTEGER)
        return pascal_advance(pascal);
    return pascal_name(pascal);
}

// labels: label ("," label)* ";"
void pascal_labels(Pascal *pascal) {
    do {
        Token name = *label(pascal);
        name.key = name.text = label_key(pascal, &name);
        pascal_define(pascal, pascal->scope, &name, MEANS_GOAL);
    } while (pascal_accept(pascal, ","));
    pascal_expect(pascal, ";");
}

bool pascal_at_label(Pascal *pascal) {
    if (!token_is(pascal_peek(pascal, 1), ":"))
        return false;
    return scope_find(pascal->scope, label_key(pascal, pascal_peek(pascal, 0)));
}

// goto: "goto" label; or, with NODE_LABEL, the label of a statement
Node *pascal_goto(Pascal *pascal, NodeKind kind, const Token *first) {
    const char *key = label_key(pascal, label(pascal));
    Node *node = pascal_node(pascal, kind, pascal_since(pascal, first), &pascal_void, NO_NODES);
    node->text = arena_string(pascal->program->arena, key, strcspn(key, ":"));
    return node;
}
