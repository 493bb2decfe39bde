// The built-in operators, for each kind of operand.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/library/builtin.h"
#include "lang/c/meaning.h"

static bool is_comparison(Operator op) {
    return op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL;
}

static bool is_equality(Operator op) {
    return op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
}

static bool is_shift(Operator op) {
    return op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT;
}

static Node *operation(Unit *unit, const Type *type, Operator op, Node *left, Node *right) {
    return c_sure(unit,
                  node_binary(unit->program, is_comparison(op) ? &c_bool : type, op, left, right));
}

static Node *by_native(Node *node, const char *name) {
    node->native = c_native_named(name);
    return node;
}

static Node *on_numbers(Unit *unit, Operator op, Node *left, Node *right) {
    const Type *type =
        is_shift(op) ? c_promoted(left->type) : c_common_number(left->type, right->type);
    if (op == OPERATOR_QUOTIENT && c_is_real(type))
        op = OPERATOR_DIVIDE;
    if (op >= OPERATOR_REMAINDER && op <= OPERATOR_BIT_XOR &&
        (c_is_real(left->type) || c_is_real(right->type)))
        return NULL;
    Node *node = operation(unit, type, op, c_convert(unit, left, type),
                           c_convert(unit, right, is_shift(op) ? &c_long : type));
    return node_flag(node, is_shift(op) ? NODE_CAST : 0);
}

static Node *on_strings(Unit *unit, Operator op, Node *left, Node *right) {
    Node *sides[] = {left, right};
    for (size_t i = 0; i < 2; i++) {
        const Type *type = sides[i]->type;
        if (c_is_chars(type))
            sides[i] = c_convert(unit, sides[i], &c_string);
        else if (type->variety != C_STRING && !(op == OPERATOR_ADD && type->variety == C_CHAR))
            return NULL;
    }
    if (op != OPERATOR_ADD && !is_comparison(op))
        return NULL;
    return operation(unit, &c_string, op, sides[0], sides[1]);
}

static bool is_position(const Type *type) {
    return c_is_address(type) || type->variety == C_LITERAL || type->variety == C_ITERATOR;
}

// Pointers and iterators.
static Node *on_positions(Unit *unit, Operator op, Node *left, Node *right) {
    bool is_iterator = left->type->variety == C_ITERATOR || right->type->variety == C_ITERATOR;
    if (is_comparison(op) && c_is_chars(left->type) && c_is_chars(right->type) &&
        (left->kind == NODE_STRING || right->kind == NODE_STRING))
        c_warn(unit, node_between(left, right),
               tr(unit->job, "this compares addresses, not the texts"),
               tr(unit->job, "Compare arrays of char with strcmp."));
    left = c_decay(unit, left);
    right = c_decay(unit, right);
    if (op == OPERATOR_ADD && c_is_whole(left->type))
        return by_native(operation(unit, right->type, op, c_convert(unit, left, &c_long), right),
                         "__move_by");
    if ((op == OPERATOR_ADD || op == OPERATOR_SUBTRACT) && c_is_whole(right->type) &&
        is_position(left->type)) {
        Node *node = operation(unit, left->type, op, left, c_convert(unit, right, &c_long));
        return is_iterator ? by_native(node, "__move_by") : node;
    }
    const Type *type =
        is_position(left->type) || left->type->variety == C_FILE ? left->type : right->type;
    if (right->type->variety == C_POINTER && right->type->element->variety == C_VOID)
        type = right->type;
    if (op != OPERATOR_SUBTRACT && !is_comparison(op))
        return NULL;
    if (c_rank(unit, left, type) == RANK_NONE || c_rank(unit, right, type) == RANK_NONE)
        return NULL;
    Node *node =
        operation(unit, &c_long, op, c_convert(unit, left, type), c_convert(unit, right, type));
    return by_native(node, "__relate");
}

static Node *on_composites(Unit *unit, Operator op, Node *left, Node *right) {
    const Type *type = left->type;
    bool is_comparable = c_is_natural(type) ||
                         (is_equality(op) && c_is_container(type) && c_is_natural(type->element));
    if (!is_comparison(op) || c_rank(unit, right, type) == RANK_NONE ||
        !(c_is_container(type) || type->variety == C_TUPLE))
        return NULL;
    if (!is_comparable)
        return c_refuse(unit, node_between(left, right),
                        arena_format(unit->program->arena,
                                     tr(unit->job, "comparing values of the type %s"), type->name));
    return operation(unit, type, op, left, c_convert(unit, right, type));
}

static Node *bad_operands(Unit *unit, const Infix *infix, const Node *left, const Node *right) {
    Job *job = unit->job;
    c_error(unit, node_between(left, right),
            tr(job, "the operation %s does not apply to %s and %s"), infix->word, left->type->name,
            right->type->name);
    if (infix->op == OPERATOR_REMAINDER)
        advise(job, tr(job, "Only integers have a remainder: declare them int, or call fmod."));
    else if (infix->op == OPERATOR_BIT_XOR)
        advise(job, tr(job, "^ is not a power: write x*x or pow(x, 2)."));
    else if (left->type->variety == C_STREAM)
        advise(job, tr(job, "To print a comparison, put it in brackets."));
    else if (left->type->kind == TYPE_CHAR || right->type->kind == TYPE_CHAR)
        advise(job,
               tr(job,
                  "One character goes in single quotes, 'a', and a string in double ones, \"a\"."));
    return c_broken_node(unit);
}

static void check_clash(Unit *unit, const Node *left, const Node *right) {
    const Variable *variable = c_clash(left, right);
    if (variable) {
        program_fail(
            unit->program, STATUS_WRONG, node_between(left, right),
            tr(unit->job, "%s is changed and used in one expression, so the result is undefined"),
            variable->name);
        advise(unit->job, tr(unit->job, "Change it in a statement of its own."));
    }
}

static void check_traps(Unit *unit, const Infix *infix, const Node *left, const Node *right) {
    check_clash(unit, left, right);
    if (is_comparison(infix->op) && left->kind == NODE_BINARY && is_comparison(left->op) &&
        !(left->flags & NODE_BRACKETED) && is_equality(left->op) == is_equality(infix->op))
        c_warn(unit, node_between(left, right),
               tr(unit->job, "the second comparison gets the 0 or 1 that the first one gives"),
               tr(unit->job, "Join two comparisons with &&: a < b && b < c."));
}

Node *c_binary(Unit *unit, const Infix *infix, Node *left, Node *right) {
    Operator op = infix->op;
    const Type *first = left->type, *second = right->type;
    if (infix->kind != NODE_BINARY) {
        left = c_condition(unit, left);
        return c_pair(unit, infix->kind, &c_bool, left, c_condition(unit, right));
    }
    Node *node = c_call_operator(unit, node_between(left, right), infix->word, NODES(left, right));
    if (node || !c_ok(unit))
        return c_sure(unit, node);
    if (first->variety == C_STREAM && is_shift(op)) {
        if (op == OPERATOR_SHIFT_LEFT)
            return c_write(unit, left, right);
        return c_read_into(unit, left, right);
    }
    if (!is_shift(op))
        check_traps(unit, infix, left, right);
    c_mark_checked(unit, left);
    if (c_is_number(first) && c_is_number(second))
        node = on_numbers(unit, op, left, right);
    else if (first->variety == C_STRING || second->variety == C_STRING)
        node = on_strings(unit, op, left, right);
    else if (is_position(first) || is_position(second) || first->kind == TYPE_POINTER ||
             second->kind == TYPE_POINTER)
        node = on_positions(unit, op, left, right);
    else
        node = on_composites(unit, op, left, right);
    if (!node)
        return bad_operands(unit, infix, left, right);
    return is_shift(op) ? node : c_order_operands(unit, node, left, right);
}

Node *c_compare(Unit *unit, const Type *order, Node *left, Node *right) {
    return c_binary(unit, c_infix_named(order == &c_greater ? ">" : "<"), left, right);
}

Node *c_prefix(Unit *unit, Span span, const char *word, Node *operand) {
    Node *node = c_call_operator(unit, span, word, NODES(operand));
    if (node)
        return node;
    // A function and its address are one value.
    if ((*word == '*' || (*word == '&' && !node_is_place(operand))) &&
        operand->type->variety == C_FUNCTION)
        return operand;
    if (*word == '*')
        return c_dereference(unit, span, operand);
    if (*word == '&') {
        if (node_is_place(operand) || (operand->flags & C_LITERAL_OBJECT))
            return c_shown(c_address(unit, operand), span);
        return c_error(unit, span, tr(unit->job, "only a variable has an address"));
    }
    if (*word == '!')
        return c_sure(unit, node_unary(unit->program, span, &c_bool, OPERATOR_NOT,
                                       c_condition(unit, operand)));
    bool applies = *word == '~' ? c_is_whole(operand->type) : c_is_number(operand->type);
    if (!applies)
        return c_error(unit, span, tr(unit->job, "the operation %s does not apply to %s"), word,
                       operand->type->name);
    c_mark_checked(unit, operand);
    const Type *type = c_promoted(operand->type);
    Operator op = OPERATOR_COMPLEMENT;
    if (*word == '-')
        op = OPERATOR_NEGATE;
    else if (*word == '+')
        op = OPERATOR_PLUS;
    return c_sure(unit, node_unary(unit->program, span, type, op, c_convert(unit, operand, type)));
}

Node *c_choice(Unit *unit, Node *condition, Node *left, Node *right) {
    const Type *type = left->type;
    if (c_is_number(type) && c_is_number(right->type) && type->variety != right->type->variety)
        type = c_common_number(type, right->type);
    else if (type->variety == C_ARRAY || (type->variety == C_LITERAL && c_is_address(right->type)))
        type = c_decayed(unit->program, type);
    else if (c_rank(unit, right, type) == RANK_NONE)
        type = right->type;
    Node *node = c_node(unit, NODE_CONDITIONAL, node_between(condition, right), type);
    node->condition = c_condition(unit, condition);
    node->left = c_convert(unit, left, type);
    node->right = c_convert(unit, right, type);
    return node;
}

Node *c_index(Unit *unit, Span span, Node *container, Node *index) {
    const Type *type = container->type;
    Node *node = c_call_operator(unit, span, "[]", NODES(container, index));
    if (node)
        return node;
    if (type->variety == C_MAP) {
        Node *reference = c_helper(unit, span, "__slot", c_pointer_to(unit->program, type->element),
                                   NODES(container, c_convert(unit, index, type->key),
                                         c_prototype(unit, span, type->element)));
        return c_shown(c_wrap(unit, NODE_DEREFERENCE, type->element, reference), span);
    }
    if (c_is_whole(type) && is_position(index->type))
        return c_refuse(unit, span, tr(unit->job, "an index written before its array"));
    if (!is_position(type) && !c_is_indexed(type))
        return c_error(unit, node_extent(container),
                       tr(unit->job, "a value of the type %s has no elements to index"),
                       type->name);
    if (!c_is_whole(index->type) && !(c_is_real(index->type) && !c_is_address(type)))
        return c_error(unit, node_extent(index),
                       tr(unit->job, "an index must be an integer, not %s"), index->type->name);
    if (type->variety == C_ITERATOR)
        container = c_helper(unit, span, "__target", c_pointer_to(unit->program, type->element),
                             NODES(container));
    if (type->variety == C_ITERATOR && type->low)
        return c_refuse(unit, span, "reverse_iterator[]");
    node = c_pair(unit, NODE_INDEX, type->element, container,
                  index->type->variety == C_INT ? index : c_convert(unit, index, &c_long));
    if (type->kind == TYPE_STRING)
        by_native(node, "__char_at");
    if (type->variety == C_LITERAL ||
        (type->variety != C_POINTER && (container->flags & C_READ_ONLY)))
        node_flag(node, C_READ_ONLY);
    return c_shown(node, span);
}

Node *c_dereference(Unit *unit, Span span, Node *pointer) {
    const Type *type = pointer->type;
    if (!is_position(type))
        return c_error(unit, span, tr(unit->job, "a value of the type %s is not a pointer"),
                       type->name);
    if (type->variety == C_ITERATOR)
        pointer = c_helper(unit, node_extent(pointer), "__target",
                           c_pointer_to(unit->program, type->element), NODES(pointer));
    return c_shown(c_wrap(unit, NODE_DEREFERENCE, type->element, c_decay(unit, pointer)), span);
}

static bool check_place(Unit *unit, const Node *place) {
    Job *job = unit->job;
    Span span = node_extent(place);
    if (place->kind == NODE_ASSIGN || place->kind == NODE_CONDITIONAL) {
        c_refuse(unit, span, tr(job, "an assignment used as a variable"));
    } else if (!node_is_place(place)) {
        c_error(unit, span, tr(job, "this is not a variable, so it cannot be given a value"));
        advise(job,
               tr(job, "To compare, write ==. In an assignment, the variable goes on the left."));
    } else if (place->flags & C_READ_ONLY) {
        c_error(unit, span, tr(job, "this is declared const, so it cannot change"));
    } else if (place->type->variety == C_ARRAY) {
        c_error(unit, span, tr(job, "an array cannot be assigned as a whole"));
        advise(job, tr(job, "Copy it element by element, or with strcpy if it holds a string."));
    }
    const Variable *variable = place->kind == NODE_VARIABLE ? place->variable : NULL;
    c_note_effect(unit, variable && variable->owner == unit->body.function &&
                            !(variable->flags & VARIABLE_BY_REFERENCE));
    return c_ok(unit);
}

// tie(a, b) = pair
static Node *store_tied(Unit *unit, Node *pattern, Node *value) {
    for (size_t i = 0; i < pattern->items.count; i++)
        check_place(unit, pattern->items.nodes[i]);
    return c_sure(unit, node_assign(unit->program, pattern, c_owned(unit, value, pattern->type)));
}

// C++ evaluates the right side of an assignment first.
static Node *evaluated_first(Unit *unit, NodeList *steps, const Node *place, Node *value) {
    bool is_local = place->kind == NODE_VARIABLE &&
                    !(place->variable->flags & (C_GLOBAL | VARIABLE_BY_REFERENCE)) &&
                    !c_mentions(value, place->variable);
    return (value->flags & C_HAS_EFFECTS) && !is_local ? c_hold(unit, steps, value) : value;
}

Node *c_store(Unit *unit, Node *place, Node *value) {
    if (place->kind == NODE_TUPLE && place->text)
        return store_tied(unit, place, value);
    if (!check_place(unit, place))
        return c_broken_node(unit);
    if (place->type->variety == C_STRING && c_is_number(value->type))
        value = c_helper(unit, node_extent(value), "__char_string", &c_string,
                         NODES(c_convert(unit, value, &c_char)));
    if (value->kind == NODE_INPUT)
        c_mark_checked(unit, value);
    if (!unit->is_cpp && place->kind != NODE_VARIABLE && !(value->flags & NODE_SYNTHETIC))
        check_clash(unit, place, value);
    value = c_order_assignment(unit, place, c_owned(unit, value, place->type));
    return c_pair(unit, NODE_ASSIGN, place->type, place, value);
}

Node *c_update(Unit *unit, const Infix *infix, Node *place, Node *value) {
    const Type *type = place->type;
    NodeList steps = {0};
    if (!check_place(unit, place))
        return c_broken_node(unit);
    if (type->variety == C_STRING && c_is_number(value->type))
        value = c_convert(unit, value, &c_char);
    if (type->variety == C_STRING && value->type->variety == C_BRACES)
        value = c_convert(unit, value, type);
    value = evaluated_first(unit, &steps, place, value);
    Node *result = c_binary(unit, infix, c_sure(unit, node_current(unit->program, place)), value);
    if (type->variety == C_STRING)
        node_flag(result, NODE_IN_PLACE);
    Node *node = c_pair(unit, NODE_ASSIGN, type, place, c_convert(unit, result, type));
    node->op = result->kind == NODE_BINARY ? result->op : infix->op;
    return c_after(unit, steps, node);
}
