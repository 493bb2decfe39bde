// The `class` statement, and the names inside it.
#include <string.h>

#include "lang/python/objects/class.h"
#include "lang/python/syntax.h"

// Inside the class Account, __balance stands for _Account__balance.
const char *python_mangled(const Python *python, const char *name) {
    const Namespace *space = python->space;
    while (space && !space->class)
        space = space->parent;
    if (!space || strncmp(name, "__", 2) != 0 || strcmp(name + strlen(name) - 2, "__") == 0)
        return name;
    const char *class = space->class_name + strspn(space->class_name, "_");
    return *class ? arena_format(python->program->arena, "_%s%s", class, name) : name;
}

bool python_become_member(Python *python, Node *name) {
    name->kind = NODE_ATTRIBUTE;
    name->text = python_mangled(python, name->text);
    name->length = strlen(name->text);
    name->head = name->span;
    name->left =
        python_hidden_use(python, python->space->class, (Span){name->span.start, name->span.start});
    return name->left != NULL;
}

// A dataclass makes a field of each name that its body annotates, but for a ClassVar.
Node *python_declare_field(Python *python, const Node *target, const Token *annotation) {
    bool is_field = true;
    for (const Token *token = annotation; token < parser_peek(&python->parser); token++) {
        is_field &= !token_is(token, "ClassVar");
        if (token_is(token, "InitVar") || token_is(token, "KW_ONLY")) {
            parser_refuse(&python->parser, token->span, token->text);
            return NULL;
        }
    }
    if (!is_field)
        return node_new(python->program, NODE_BLOCK, target->span, &type_void);
    const char *name =
        target->kind == NODE_VARIABLE ? python_mangled(python, target->text) : target->text;
    Node *operands[] = {
        python_hidden_use(python, python->space->class, target->span),
        node_flag(node_string(python->program, target->span, &type_dynamic, name, strlen(name)),
                  NODE_SYNTHETIC)};
    return python_helper(python, target->span, &python_annotate, operands, 2);
}

bool python_complete_super(Python *python, const Mention *call) {
    const Namespace *space = call->space;
    if (call->node->items.count > 0 || !space->parent || !space->parent->class ||
        space->is_comprehension || space->class || space->function->parameter_count == 0)
        return true;
    Span end = {call->node->span.end, call->node->span.end};
    if (!node_append(python->program, &call->node->items,
                     python_hidden_use(python, space->parent->class, end)))
        return false;
    return node_append(python->program, &call->node->items,
                       python_hidden_use(python, space->function->variables[0], end));
}

bool python_check_not_dictionary(Python *python, const Node *changed) {
    bool is_view = changed->kind == NODE_ATTRIBUTE && word_in(changed->text, "__dict__");
    if (changed->kind == NODE_CALL && changed->left->kind == NODE_VARIABLE)
        is_view = word_in(changed->left->text, "vars");
    if (changed->kind == NODE_NATIVE)
        is_view = changed->native == python_builtin("vars");
    if (!is_view)
        return true;
    return parser_refuse(&python->parser, changed->span,
                         tr(python->job, "keeping or changing an object's __dict__"));
}

// As Python prints it: __main__.Outer.Inner, __main__.make.<locals>.Local.
static const char *full_name(const Python *python, const Namespace *space, const char *name) {
    Arena *arena = python->program->arena;
    for (; space->parent; space = space->parent)
        name = space->class ? arena_format(arena, "%s.%s", space->class_name, name)
                            : arena_format(arena, "%s.<locals>.%s", space->function->name, name);
    return arena_format(arena, "__main__.%s", name);
}

static Node *read_bases(Python *python, const Token *keyword, const Token *name) {
    NodeList bases = {0};
    if (parser_at(&python->parser, "(") && !python_arguments(python, &bases))
        return NULL;
    for (size_t i = 0; i < bases.count; i++) {
        if (bases.nodes[i]->kind == NODE_KEYWORD) {
            parser_refuse(&python->parser, bases.nodes[i]->span, "class …(…=…)");
            return NULL;
        }
    }
    Node *making = python_helper(python, parser_since(&python->parser, keyword), &python_make_class,
                                 bases.nodes, bases.count);
    if (making)
        making->text = full_name(python, python->space, name->text);
    return node_flag(making, NODE_OPAQUE);
}

static Node *read_body(Python *python, const Token *keyword, const Token *name, Variable *class,
                       Span *head) {
    int loops = python->loops;
    if (!python_open_space(python, python->space->function, false))
        return NULL;
    python->space->class = class;
    python->space->class_name = name->text;
    python->loops = 0;
    Node *body = python_suite(python, keyword, head);
    python->loops = loops;
    python->space = python->space->parent;
    return body;
}

// class = "class" NAME [arguments] suite
Node *python_class_statement(Python *python, const Token *first, const NodeList *decorators) {
    Program *program = python->program;
    const Token *keyword = parser_advance(&python->parser);
    const Token *name = python_expect_name(python);
    if (!name)
        return NULL;
    Node *making = read_bases(python, keyword, name);
    if (!making)
        return NULL;
    Variable *class = python_temporary(python, name->span);
    Node *block = node_new(program, NODE_BLOCK, first->span, &type_void);
    if (!class || !block)
        return NULL;
    program->overloads = true;
    class->flags |= VARIABLE_RENEWED; // super() captures it
    Node *declaration = node_declare(program, making->span, class, making);
    if (!node_append(program, &block->items, node_flag(declaration, NODE_SYNTHETIC)))
        return NULL;
    Node *body = read_body(python, keyword, name, class, &block->head);
    if (!node_append(program, &block->items, body))
        return NULL;
    if (!python_bind(python, python->space, name->key, name->span, VARIABLE_HIDDEN))
        return NULL;
    Node *made = python_hidden_use(python, class, name->span);
    Node *definition = python_define(python, first, name, decorators, made);
    if (!node_append(program, &block->items, definition))
        return NULL;
    return python_end_statement(python, block);
}
