// Which values suit which types, and making them suit.
#include <string.h>

#include "lang/pascal/checker.h"
#include "lang/pascal/class.h"
#include "lang/pascal/library/library.h"

static bool is_set_literal(const Node *value) {
    return value->type->variety == PASCAL_SET && value->kind == NODE_NATIVE && value->text;
}

static int fit_of_type(const Type *from, const Type *type) {
    return pascal_fit(&(Node){NODE_CURRENT, .type = from}, type);
}

static int fit_of_items(const Node *value, const Type *type) {
    for (size_t i = 0; i < value->items.count; i++)
        if (pascal_fit(value->items.nodes[i],
                       type->variety == PASCAL_TUPLE ? type->fields[i].type : type->element) ==
            FIT_NONE)
            return FIT_NONE;
    return FIT_CONVERSION;
}

int pascal_fit(const Node *value, const Type *type) {
    const Type *from = value->type;
    if (pascal_same_type(from, type))
        return from->kind == TYPE_VOID ? FIT_NONE : FIT_EXACT;
    if (from == &pascal_nil && type->is_shared && type->variety != PASCAL_FILE &&
        type != &pascal_builder)
        return FIT_CONVERSION;
    switch (type->variety) {
    case PASCAL_INTEGER:
        if (!pascal_is_integer(from) || from->bits == 0)
            return FIT_NONE;
        return from->bits < type->bits && from->is_unsigned >= type->is_unsigned ? FIT_WIDENING
                                                                                 : FIT_LOOSE;
    case PASCAL_REAL:
        if (from->variety == PASCAL_REAL)
            return FIT_WIDENING;
        return pascal_is_integer(from) && from->bits ? FIT_CONVERSION : FIT_NONE;
    case PASCAL_STRING: return from->variety == PASCAL_CHAR ? FIT_WIDENING : FIT_NONE;
    case PASCAL_CLASS: return pascal_derives(from, type) ? FIT_WIDENING : FIT_NONE;
    case PASCAL_POINTER: return from == &pascal_nil ? FIT_WIDENING : FIT_NONE;
    case PASCAL_SET:
        return from->variety == PASCAL_SET &&
                       (from->element == &pascal_void ||
                        (fit_of_type(from->element, type->element) <= FIT_LOOSE &&
                         from->element->kind == type->element->kind))
                   ? FIT_WIDENING
                   : FIT_NONE;
    case PASCAL_TUPLE:
        return value->kind == NODE_TUPLE && from->field_count == type->field_count
                   ? fit_of_items(value, type)
                   : FIT_NONE;
    case PASCAL_SEQUENCE:
        return pascal_has_items(from) && pascal_same_type(from->element, type->element)
                   ? FIT_CONVERSION
                   : FIT_NONE;
    case PASCAL_ARRAY:
        if (is_set_literal(value) || value->kind == NODE_LIST)
            return fit_of_items(value, type);
        return from->variety == PASCAL_STATIC && type->key &&
                       pascal_same_type(from->element, type->element)
                   ? FIT_CONVERSION
                   : FIT_NONE;
    default: return FIT_NONE;
    }
}

static bool is_plain(const Type *type) {
    return (type->variety >= PASCAL_INTEGER && type->variety <= PASCAL_MATRIX) ||
           type->variety == PASCAL_RECORD;
}

// Whether the real compiler may know a conversion that razbor does not.
static bool may_convert(const Pascal *pascal, const Type *from, const Type *type) {
    if (type->variety == PASCAL_FUNCTION ||
        (type->variety == PASCAL_POINTER && from->variety == PASCAL_POINTER))
        return true;
    if (!pascal->is_abc || (is_plain(from) && is_plain(type)))
        return false;
    if (type->variety == PASCAL_CLASS) // anything is an object
        return !pascal_class_of(type)->parent || from->variety == PASCAL_FUNCTION;
    if (is_plain(type))
        return from->variety == PASCAL_FUNCTION || from->variety == PASCAL_SET ||
               (from == &pascal_nil && type->kind == TYPE_STRING);
    return !pascal_is_simple(from) || type == &pascal_builder;
}

static Node *mismatch(Pascal *pascal, const Node *value, const Type *type) {
    Job *job = pascal->job;
    Span span = node_extent(value);
    if (may_convert(pascal, value->type, type))
        return pascal_refuse(pascal, span,
                             arena_format(pascal->program->arena, tr(job, "converting %s to %s"),
                                          value->type->name, type->name));
    if (value->type->kind == TYPE_VOID)
        return pascal_error(pascal, span, tr(job, "this gives no value, but %s is needed"),
                            type->name);
    pascal_error(pascal, span, tr(job, "this has the type %s, but %s is needed"), value->type->name,
                 type->name);
    if (value->type->variety == PASCAL_REAL && pascal_is_integer(type))
        advise(
            job,
            tr(job,
               "/ always gives a real. Divide with div, or make the value whole with trunc or round."));
    return pascal_sure(pascal, NULL);
}

static Node *rebuilt(Pascal *pascal, const Node *value, const Type *type) {
    bool is_tuple = type->variety == PASCAL_TUPLE;
    Node *node =
        pascal_node(pascal, is_tuple ? NODE_TUPLE : NODE_LIST, value->span, type, NO_NODES);
    for (size_t i = 0; i < value->items.count; i++)
        pascal_append(pascal, &node->items,
                      pascal_owned(pascal, value->items.nodes[i],
                                   is_tuple ? type->fields[i].type : type->element));
    return node;
}

static bool holds_all(const Type *type, const Node *value) {
    const Type *from = value->type;
    if (pascal_same_type(type, &pascal_qword) || pascal_same_type(from, &pascal_qword))
        return false;
    if (type->bits == 0)
        return true;
    int64_t number;
    if (from->bits > 0 && value->kind == NODE_CONSTANT && node_fold(value, &number))
        return number == type_wrap(type, number);
    return from->bits < type->bits && from->is_unsigned >= type->is_unsigned;
}

// Where only 32 bits of a sum or a product are kept, a cardinal's own rules change nothing.
static void drop_cardinal_rules(Node *node) {
    for (; node->kind == NODE_BINARY && node->op <= OPERATOR_MULTIPLY; node = node->left) {
        if (node->native && strcmp(node->native->name, "#cardinal") == 0)
            node->native = NULL;
        drop_cardinal_rules(node->right);
    }
}

Node *pascal_convert(Pascal *pascal, Node *value, const Type *type) {
    int fit = pascal_fit(value, type);
    Span span = node_extent(value);
    if (fit == FIT_NONE || !pascal_ok(pascal))
        return mismatch(pascal, value, type);
    if (type->variety == PASCAL_STRING && type->high > 0 && value->type->variety == PASCAL_STRING)
        return pascal_helper(
            pascal, span, "#cut", type,
            NODES(value, pascal_implied(pascal, span, &pascal_int64, value_integer(type->high))));
    if (pascal_is_integer(type) && type->bits > 0 && type->bits <= 32)
        drop_cardinal_rules(value);
    bool checks_range = pascal_is_ordinal(type) && pascal_switch_is_on(pascal, 'r', false);
    if (checks_range && type->has_bounds)
        return pascal_helper(pascal, span, "#in range", type, NODES(value));
    if (fit == FIT_EXACT || (pascal_is_integer(type) && holds_all(type, value)))
        return value;
    if (checks_range)
        type = pascal_strict(pascal, type);
    if (value->type == &pascal_nil && type->kind == TYPE_ARRAY)
        return pascal_default(pascal, span, type);
    if (type->variety == PASCAL_SEQUENCE)
        value = pascal_in_order(pascal, value);
    if (type->variety == PASCAL_ARRAY &&
        value->type->variety == PASCAL_STATIC) // an open array counts from 0
        return pascal_helper(pascal, span, "#items", type, NODES(value));
    if (value->type != &pascal_nil &&
        (type->variety == PASCAL_TUPLE || type->variety == PASCAL_ARRAY))
        return rebuilt(pascal, value, type);
    return pascal_sure(pascal, node_wrap(pascal->program, NODE_CONVERT, type, value));
}

const Type *pascal_strict(Pascal *pascal, const Type *type) {
    Type model = *type;
    model.overflow = OVERFLOW_STOP;
    return pascal_type_new(pascal->program, model);
}

Node *pascal_clipped(Pascal *pascal, Node *value, const Type *type) {
    if (!pascal->is_abc || type->variety != PASCAL_SET)
        return value;
    const Type *item = type->element;
    bool is_narrow =
        item->has_bounds ||
        (pascal_is_integer(item) && (item->bits < 32 || item->is_unsigned) && item->bits > 0) ||
        (item->kind == TYPE_STRING && item->high > 0);
    if (is_narrow)
        return pascal_helper(pascal, node_extent(value), "#clip", type, NODES(value));
    return value;
}

Node *pascal_owned(Pascal *pascal, Node *value, const Type *type) {
    value = pascal_clipped(pascal, pascal_convert(pascal, value, type), type);
    bool is_fresh =
        value->kind == NODE_LIST || value->kind == NODE_TUPLE || value->kind == NODE_CALL;
    return is_fresh ? value : pascal_sure(pascal, node_copy(pascal->program, value));
}

Node *pascal_cast(Pascal *pascal, Span span, Node *value, const Type *type) {
    bool is_direct = (pascal_is_ordinal(type) && pascal_is_ordinal(value->type)) ||
                     (pascal_is_number(type) && pascal_is_number(value->type));
    if (pascal_is_integer(type) && type->bits > 0 && type->bits <= 32)
        drop_cardinal_rules(value);
    if (!is_direct)
        value = pascal_convert(pascal, value, type);
    else if (value->type->kind == TYPE_REAL && type->kind == TYPE_INTEGER && type->bits >= 32)
        value = pascal_sure(
            pascal, node_wrap(pascal->program, NODE_CONVERT, pascal_strict(pascal, type), value));
    return node_flag(
        pascal_shown(pascal_sure(pascal, node_wrap(pascal->program, NODE_CONVERT, type, value)),
                     span),
        NODE_CAST);
}

Node *pascal_started(Pascal *pascal, Node *fresh) {
    if (!pascal_needs_start(fresh->type, pascal->is_abc))
        return fresh;
    return pascal_helper(pascal, fresh->span, "#start", fresh->type, NODES(fresh));
}

Node *pascal_default(Pascal *pascal, Span span, const Type *type) {
    if (type->variety == PASCAL_FILE || type->variety == PASCAL_SET)
        return pascal_started(pascal, pascal_implied(pascal, span, type, value_none()));
    if ((type->is_shared && type->kind == TYPE_OBJECT) || type->variety == PASCAL_CLASS)
        return pascal_implied(pascal, span, type, value_none());
    if (type == &pascal_builder)
        return pascal_helper(pascal, span, "#builder", type, NO_NODES);
    if (type->kind != TYPE_STRING && type->kind != TYPE_ARRAY && type->variety != PASCAL_RECORD)
        return NULL;
    bool is_cleared = pascal->is_abc || pascal->function == pascal->program->main;
    return pascal_started(pascal, node_flag(pascal_node(pascal, NODE_NEW, span, type, NO_NODES),
                                            NODE_SYNTHETIC | (is_cleared ? NODE_ZEROED : 0)));
}

const Type *pascal_inferred(Pascal *pascal, const Node *value) {
    const Type *type = value->type;
    if (value->kind == NODE_CALL && type->kind == TYPE_VOID && value->items.count == 0)
        return pascal_refuse(pascal, node_extent(value), tr(pascal->job, "a procedure as a value"))
            ->type;
    if (type->kind == TYPE_VOID || type == &pascal_nil ||
        (is_set_literal(value) && value->items.count == 0))
        return pascal_error(pascal, node_extent(value),
                            tr(pascal->job, "no type can be told from this value"))
            ->type;
    if (is_set_literal(value))
        return pascal_collection(pascal->program, PASCAL_ARRAY, type->element);
    if (pascal->is_abc || !pascal_is_number(type))
        return type;
    if (type->kind == TYPE_REAL)
        return pascal->real;
    return type->bits == 64 && value->kind != NODE_CONSTANT ? pascal->integer : type;
}

static const Type *common_integer(const Pascal *pascal, const Type *left, const Type *right) {
    if (left->bits == 0 || right->bits == 0)
        return &pascal_big;
    const Type *wider = left->bits >= right->bits ? left : right;
    const Type *other = wider == left ? right : left;
    if (pascal->is_abc && other->bits == 64 && (left->is_unsigned || right->is_unsigned))
        return &pascal_qword;
    if (wider->bits == 64)
        return wider->is_unsigned && (other->is_unsigned || other->bits < 64) ? &pascal_qword
                                                                              : &pascal_int64;
    bool has_cardinal =
        (left->bits == 32 && left->is_unsigned) || (right->bits == 32 && right->is_unsigned);
    if (pascal->is_abc && has_cardinal)
        return left->is_unsigned && right->is_unsigned ? &pascal_cardinal : &pascal_int64;
    return pascal->is_abc ? &pascal_longint : &pascal_int64;
}

const Type *pascal_common(Pascal *pascal, const Node *left, const Node *right) {
    const Type *first = left->type, *second = right->type;
    if (pascal_is_integer(first) && pascal_is_integer(second))
        return common_integer(pascal, first, second);
    if (pascal_is_number(first) && pascal_is_number(second))
        return first->kind != TYPE_REAL || (second->kind == TYPE_REAL && second->bits > first->bits)
                   ? second
                   : first;
    if (pascal_is_text(first) && pascal_is_text(second) && first->kind != second->kind)
        return &pascal_string;
    if (first->variety == PASCAL_STRING && second->variety == PASCAL_STRING)
        return &pascal_string;
    if (first->variety == PASCAL_CLASS && second->variety == PASCAL_CLASS) {
        while (!pascal_derives(second, first))
            first = pascal_class_of(first)->parent->layout.type;
        return first;
    }
    if (pascal_fit(right, first) != FIT_NONE)
        return first;
    return pascal_fit(left, second) != FIT_NONE ? second : NULL;
}

int64_t pascal_constant(Pascal *pascal, const Node *value) {
    int64_t number = 0;
    if (pascal_ok(pascal) && (!pascal_is_ordinal(value->type) || !node_fold(value, &number))) {
        pascal_error(pascal, node_extent(value),
                     tr(pascal->job, "a constant of an ordinal type is needed here"));
        advise(pascal->job,
               tr(pascal->job,
                  "Write a whole number or a character, or name one in a const section."));
    }
    return number;
}
