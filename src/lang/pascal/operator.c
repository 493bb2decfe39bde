// The operators, indexing and assignment.
#include "lang/pascal/checker.h"
#include "lang/pascal/library/library.h"
#include "lang/runtime/integer.h"

static Node *operation(Pascal *pascal, Operator op, const Type *type, Node *left, Node *right,
                       const char *native) {
    Node *node = pascal_sure(pascal, node_binary(pascal->program,
                                                 op >= OPERATOR_EQUAL ? &pascal_boolean : type, op,
                                                 left, right));
    node->native = native ? pascal_native_named(native) : NULL;
    return node;
}

static bool is_constant(const Node *node) {
    return node_fold(node, &(int64_t){0});
}

// A shift keeps the width of its left operand, but Free Pascal shifts constants in 64 bits.
static Node *shift(Pascal *pascal, Operator op, Node *left, Node *right) {
    const Type *type =
        left->type->bits == 0 || left->type->bits >= 32 ? left->type : &pascal_longint;
    if (!pascal->is_abc && is_constant(left) && is_constant(right))
        type = &pascal_int64;
    int64_t number;
    bool may_be_negative = !node_fold(left, &number) || number < 0;
    bool brings_zeros = op == OPERATOR_SHIFT_RIGHT && !pascal->is_abc && may_be_negative;
    return node_flag(operation(pascal, op, type, left, right, brings_zeros ? "#shr" : NULL),
                     NODE_CAST);
}

// PascalABC.NET works constants out as it compiles, and rejects one that overflows.
static void check_constants(Pascal *pascal, Operator op, const Type *type, const Node *left,
                            const Node *right) {
    int64_t first, second, exact;
    if (!pascal->is_abc || type != &pascal_longint || op > OPERATOR_MULTIPLY ||
        !node_fold(left, &first) || !node_fold(right, &second))
        return;
    if (!integer_binary(op, first, second, &exact) || exact == type_wrap(type, exact))
        return;
    pascal_error(pascal, node_between(left, right),
                 tr(pascal->job, "overflow: %lld does not fit integer"), (long long)exact);
    advise(pascal->job,
           tr(pascal->job, "Make one of the numbers an int64, as in int64(100000) * 100000."));
}

// See library/cardinal.c. The compiler works constants out by other rules.
static bool is_cardinal_work(const Pascal *pascal, const Node *left, const Node *right) {
    const Type *first = left->type, *second = right->type;
    if (!pascal->is_abc || !pascal_is_integer(first) || !pascal_is_integer(second))
        return false;
    if (!first->bits || !second->bits || first->bits > 32 || second->bits > 32)
        return false;
    bool has_cardinal =
        pascal_same_type(first, &pascal_cardinal) || pascal_same_type(second, &pascal_cardinal);
    return has_cardinal && !(is_constant(left) && is_constant(right));
}

// NULL for an operator that follows the usual rules.
static Node *on_cardinal(Pascal *pascal, Operator op, Node *left, Node *right) {
    if (operator_compares(op))
        return operation(pascal, op, &pascal_boolean, left, right, "#compare cardinal");
    if (op <= OPERATOR_REMAINDER && op != OPERATOR_DIVIDE)
        return operation(pascal, op, &pascal_int64, left, right, "#cardinal");
    if (op >= OPERATOR_BIT_AND)
        return node_flag(operation(pascal, op, &pascal_cardinal, left, right, NULL), NODE_CAST);
    return NULL;
}

static Node *on_numbers(Pascal *pascal, Operator op, Node *left, Node *right) {
    Node *special =
        is_cardinal_work(pascal, left, right) ? on_cardinal(pascal, op, left, right) : NULL;
    if (special)
        return special;
    const Type *type = pascal_common(pascal, left, right);
    bool are_whole = pascal_is_integer(type);
    if (operator_compares(op))
        return operation(pascal, op, type, left, right, NULL);
    if (op == OPERATOR_POWER && !pascal->is_abc && are_whole)
        return operation(pascal, op, &pascal_int64, left, right, "#whole power");
    if (op == OPERATOR_POWER && !pascal->is_abc)
        return operation(pascal, op, &pascal_extended, left, right, "#power");
    // Only the quotient of two BigIntegers is whole.
    bool is_ratio = op == OPERATOR_DIVIDE && (left->type->bits > 0 || right->type->bits > 0);
    if (is_ratio && (left->type->bits == 0 || right->type->bits == 0))
        return operation(pascal, op, pascal->real, left, right, NULL);
    if (op == OPERATOR_POWER && left->type->bits > 0 && pascal_is_integer(right->type) &&
        right->type->bits > 0)
        return operation(pascal, op, pascal->real, left, right, "#power");
    if (are_whole && type->bits == 0)
        return operation(pascal, op == OPERATOR_DIVIDE ? OPERATOR_QUOTIENT : op, type, left, right,
                         NULL);
    if (op == OPERATOR_POWER || (op == OPERATOR_DIVIDE && are_whole))
        type = pascal->real;
    else if (op > OPERATOR_DIVIDE && !are_whole)
        return NULL;
    if (op == OPERATOR_SHIFT_LEFT || op == OPERATOR_SHIFT_RIGHT)
        return shift(pascal, op, left, right);
    check_constants(pascal, op, type, left, right);
    if (type == &pascal_cardinal && op <= OPERATOR_MULTIPLY)
        type = &pascal_int64;
    if (are_whole && op <= OPERATOR_MULTIPLY && pascal_switch_is_on(pascal, 'q', false))
        type = pascal_strict(pascal, type);
    if (op >= OPERATOR_BIT_AND && pascal_same_type(left->type, right->type))
        type = left->type;
    return operation(pascal, op, type, pascal_convert(pascal, left, type),
                     pascal_convert(pascal, right, type), NULL);
}

static Node *as_text(Pascal *pascal, Node *value) {
    if (pascal_is_text(value->type))
        return value;
    return pascal_helper(pascal, node_extent(value), "#to string", &pascal_string, NODES(value));
}

static Node *on_texts(Pascal *pascal, Operator op, Node *left, Node *right) {
    bool are_texts = pascal_is_text(left->type) && pascal_is_text(right->type);
    if (are_texts && (op == OPERATOR_ADD || operator_compares(op)))
        return operation(pascal, op, &pascal_string, left, right, NULL);
    if (!pascal->is_abc)
        return NULL;
    if (op == OPERATOR_ADD && (pascal_is_number(left->type) || pascal_is_number(right->type)))
        return operation(pascal, op, &pascal_string, as_text(pascal, left), as_text(pascal, right),
                         NULL);
    if (op == OPERATOR_MULTIPLY &&
        (pascal_is_integer(left->type) || pascal_is_integer(right->type)))
        return operation(pascal, op, &pascal_string, left, right, "#repeat");
    return NULL;
}

static Node *membership(Pascal *pascal, Operator op, Node *item, Node *container) {
    const Type *type = container->type;
    if (type->variety == PASCAL_DICTIONARY)
        return operation(pascal, op, type, pascal_convert(pascal, item, type->element->key),
                         container, NULL);
    if (!pascal_has_items(type))
        return NULL;
    bool fits =
        type->variety == PASCAL_STRING
            ? pascal_is_text(item->type)
            : type->element == &pascal_void ||
                  (pascal_common(pascal, item, &(Node){NODE_CURRENT, .type = type->element}) &&
                   (item->type->kind != TYPE_REAL || type->element->kind == TYPE_REAL));
    if (!fits || !pascal_compares_by_value(item->type))
        return NULL;
    if (!pascal_may_be_lazy(container))
        return operation(pascal, op, type, item, container, NULL);
    return operation(pascal, op, type, item, pascal_drained(pascal, container), NULL);
}

static Node *on_others(Pascal *pascal, Operator op, Node *left, Node *right) {
    const Type *type = pascal_common(pascal, left, right);
    bool is_equality = op == OPERATOR_EQUAL || op == OPERATOR_NOT_EQUAL;
    const Node *unit = pascal_is_integer(left->type) ? right : left;
    if (!type && op == OPERATOR_MULTIPLY && unit->type->variety == PASCAL_ARRAY &&
        pascal_is_integer((unit == left ? right : left)->type))
        return operation(pascal, op, unit->type, left, right, "#repeat");
    if (!type)
        return NULL;
    bool has_nil = left->type == &pascal_nil || right->type == &pascal_nil;
    if (is_equality && type->is_shared && (has_nil || type->kind == TYPE_ARRAY))
        return operation(pascal, op, type, left, right, "#identical");
    if (op == OPERATOR_ADD && type->variety == PASCAL_SEQUENCE)
        return pascal_call_builtin(pascal, node_between(left, right), ".concat",
                                   NODES(left, right));
    left = pascal_convert(pascal, left, type);
    right = pascal_convert(pascal, right, type);
    if (type->variety == PASCAL_SET && (op <= OPERATOR_MULTIPLY || operator_compares(op)))
        return operation(pascal, op, type, left, right, "#sets");
    if (op == OPERATOR_ADD && (type->variety == PASCAL_ARRAY || type->variety == PASCAL_LIST))
        return operation(pascal, op, type, left, right, "#join");
    if (type->kind == TYPE_BOOL && op == OPERATOR_BIT_XOR)
        return operation(pascal, op, type, left, right, NULL);
    if (is_equality && !pascal_compares_by_value(type))
        return pascal_refuse(pascal, node_between(left, right),
                             arena_format(pascal->program->arena,
                                          tr(pascal->job, "comparing values of the type %s"),
                                          type->name));
    if (!is_equality && !(pascal_is_ordered(type) && operator_compares(op)))
        return NULL;
    return operation(pascal, op, type, left, right,
                     !is_equality && type->variety == PASCAL_TUPLE ? "#compare" : NULL);
}

// PascalABC.NET gives its containers many operators, so only a plain misuse is called a mistake.
static bool is_sure_misuse(const Infix *infix, const Type *left, const Type *right) {
    if (pascal_is_simple(left) && pascal_is_simple(right))
        return infix->op != OPERATOR_NONE || !pascal_is_number(left) || !pascal_is_number(right);
    const Type *other = pascal_is_simple(left) ? right : left;
    if (other->variety == PASCAL_STATIC || other->variety == PASCAL_RECORD)
        return infix->op != OPERATOR_IN && infix->op != OPERATOR_NOT_IN;
    bool has_simple = pascal_is_simple(left) || pascal_is_simple(right);
    return has_simple && other->kind == TYPE_ARRAY && infix->op > OPERATOR_MULTIPLY &&
           infix->op < OPERATOR_IN;
}

static Node *bad_operands(Pascal *pascal, const Infix *infix, const Node *left, const Node *right) {
    Job *job = pascal->job;
    if (pascal->is_abc && !is_sure_misuse(infix, left->type, right->type))
        return pascal_refuse(pascal, node_between(left, right),
                             arena_format(pascal->program->arena, "%s %s %s", left->type->name,
                                          infix->word, right->type->name));
    pascal_error(pascal, node_between(left, right),
                 tr(job, "the operation %s does not apply to %s and %s"), infix->word,
                 left->type->name, right->type->name);
    if (infix->kind != NODE_BINARY || left->type->kind == TYPE_BOOL)
        advise(job, tr(job, "Put each comparison in brackets: (a > 0) and (b > 0)."));
    else if (infix->op == OPERATOR_QUOTIENT || infix->op == OPERATOR_REMAINDER)
        advise(job,
               tr(job,
                  "div and mod take only integers. Declare the variables integer, or use trunc."));
    return pascal_sure(pascal, NULL);
}

Node *pascal_binary(Pascal *pascal, const Infix *infix, Node *left, Node *right) {
    const Type *first = left->type, *second = right->type;
    Operator op = infix->op;
    Node *node;
    if (!pascal_ok(pascal))
        return left;
    if (op == OPERATOR_NONE) // a..b
        node = pascal_call_builtin(pascal, node_between(left, right), "..", NODES(left, right));
    else if (infix->kind != NODE_BINARY && first->kind == TYPE_BOOL && second->kind == TYPE_BOOL)
        node = node_pair(pascal->program, infix->kind, first, left, right);
    else if (op == OPERATOR_IN || op == OPERATOR_NOT_IN)
        node = membership(pascal, op, left, right);
    else if (pascal_is_number(first) && pascal_is_number(second))
        node = on_numbers(pascal, op, left, right);
    else if (pascal_is_text(first) || pascal_is_text(second))
        node = on_texts(pascal, op, left, right);
    else
        node = on_others(pascal, op, left, right);
    return node ? node : bad_operands(pascal, infix, left, right);
}

static Operator prefix_operator(const char *word, const Type *operand) {
    if (word_in(word, "not"))
        return operand->kind == TYPE_BOOL ? OPERATOR_NOT : OPERATOR_COMPLEMENT;
    return word_in(word, "-") ? OPERATOR_NEGATE : OPERATOR_PLUS;
}

Node *pascal_prefix(Pascal *pascal, Span span, const char *word, Node *operand) {
    const Type *type = operand->type;
    if (word_in(word, "@")) {
        if (operand->kind == NODE_FUNCTION)
            return operand;
        return pascal_shown(pascal_address(pascal, operand), span);
    }
    bool is_sign = !word_in(word, "not");
    bool applies =
        is_sign ? pascal_is_number(type) : type->kind == TYPE_BOOL || pascal_is_integer(type);
    if (!applies)
        return pascal_error(pascal, span, tr(pascal->job, "the operation %s does not apply to %s"),
                            word, type->name);
    Operator op = prefix_operator(word, type);
    if (is_sign && pascal_is_integer(type) && (operand->kind != NODE_CONSTANT || type->is_unsigned))
        type = pascal_common(pascal, operand, &(Node){NODE_CURRENT, .type = &pascal_longint});
    Node *node = pascal_sure(pascal, node_unary(pascal->program, span, type, op, operand));
    if (op == OPERATOR_NEGATE && is_cardinal_work(pascal, operand, operand))
        node->native = pascal_native_named("#cardinal");
    return node;
}

Node *pascal_index(Pascal *pascal, Span span, Node *container, Node *index) {
    const Type *type = container->type;
    if (type->variety == PASCAL_TUPLE) {
        uint64_t part = (uint64_t)pascal_constant(pascal, index);
        if (part < type->field_count)
            return pascal_field(pascal, span, container, (size_t)part);
        return pascal_error(pascal, span, tr(pascal->job, "the tuple has no such part"));
    }
    if (type->variety == PASCAL_DICTIONARY) {
        Node *entry = pascal_sure(
            pascal, node_pair(pascal->program, NODE_INDEX, type->element->fields[1].type, container,
                              pascal_convert(pascal, index, type->element->key)));
        entry->native = pascal_native_named("#entry");
        return pascal_shown(entry, span);
    }
    if (!pascal_is_indexed(type) && type != &pascal_builder)
        return pascal_error(pascal, node_extent(container),
                            tr(pascal->job, "a value of the type %s has no elements to index"),
                            type->name);
    const Type *key =
        type->variety == PASCAL_STATIC && !pascal_is_integer(type->key) ? type->key : &pascal_int64;
    return pascal_shown(
        pascal_sure(pascal, node_pair(pascal->program, NODE_INDEX, type->element, container,
                                      pascal_convert(pascal, index, key))),
        span);
}

bool pascal_check_place(Pascal *pascal, const Node *place) {
    Job *job = pascal->job;
    Span span = node_extent(place);
    unsigned flags = place->kind == NODE_VARIABLE ? place->variable->flags : 0;
    if (!node_is_place(place))
        pascal_error(pascal, span,
                     tr(job, "this is not a variable, so it cannot be given a value"));
    else if (flags & (VARIABLE_CONSTANT | VARIABLE_READ_ONLY))
        pascal_error(pascal, span, tr(job, "this is declared const, so it cannot change"));
    else if ((flags & VARIABLE_COUNTING) && pascal->dialect == DIALECT_TURBO)
        pascal_refuse(pascal, span, tr(job, "changing the counter of a for loop"));
    else if (flags & VARIABLE_COUNTING)
        pascal_error(pascal, span,
                     tr(job, "the counter of a for loop cannot be changed inside it"));
    if (flags & VARIABLE_COUNTING)
        advise(job, tr(job, "Use another variable, or a while loop."));
    return pascal_ok(pascal);
}

Node *pascal_store(Pascal *pascal, Node *place, Node *value) {
    if (place->kind == NODE_INDEX && place->native) { // the key is added once the value is known
        Span span = node_between(place, value);
        return pascal_shown(pascal_helper(pascal, span, "#set entry", &pascal_void,
                                          NODES(place->left, place->right,
                                                pascal_owned(pascal, value, place->type))),
                            span);
    }
    for (size_t i = 0; place->kind == NODE_TUPLE && i < place->items.count; i++) {
        Node **part = &place->items.nodes[i];
        if ((*part)->kind == NODE_COPY) // it was read as a tuple's item, before := was seen
            *part = (*part)->left;
        pascal_check_place(pascal, *part);
    }
    if (place->kind != NODE_TUPLE)
        pascal_check_place(pascal, place);
    bool unpacks_items = place->kind == NODE_TUPLE && pascal_has_items(value->type);
    for (size_t i = 0; unpacks_items && i < place->items.count; i++)
        pascal_convert(pascal,
                       &(Node){NODE_CURRENT, .span = value->span, .type = value->type->element},
                       place->items.nodes[i]->type);
    if (unpacks_items) {
        value =
            pascal_helper(pascal, value->span, ".take",
                          pascal_collection(pascal->program, PASCAL_SEQUENCE, value->type->element),
                          NODES(pascal_in_order(pascal, value),
                                pascal_implied(pascal, value->span, &pascal_int64,
                                               value_integer((int64_t)place->items.count))));
        pascal_defer(value);
        value = pascal_drained(pascal, value);
    }
    return pascal_sure(
        pascal, node_assign(pascal->program, place,
                            unpacks_items ? value : pascal_owned(pascal, value, place->type)));
}

// `+=` and `-=` that add to a collection or take from it; NULL for any other.
static Node *update_in_place(Pascal *pascal, Operator op, Node *place, Node *value) {
    const Type *type = place->type;
    bool adds = op == OPERATOR_ADD;
    bool takes_item = type->variety >= PASCAL_LIST && pascal_has_items(type) &&
                      pascal_fit(value, type->element) != FIT_NONE;
    const char *routine;
    if (adds && type == &pascal_builder)
        routine = ".append";
    else if (adds && type->variety == PASCAL_LIST && pascal_same_type(type, value->type))
        routine = ".addrange";
    else if (!takes_item || op > OPERATOR_SUBTRACT)
        return NULL;
    else if (type->variety == PASCAL_SET)
        routine = adds ? "include" : "exclude";
    else
        routine = adds ? ".add" : ".remove";
    return pascal_call_builtin(pascal, node_between(place, value), routine, NODES(place, value));
}

Node *pascal_update(Pascal *pascal, const char *word, Node *place, Node *value) {
    const Type *type = place->type;
    const Infix *infix = pascal_infix_named(word);
    if (!pascal_check_place(pascal, place))
        return place;
    Node *call = update_in_place(pascal, infix->op, place, value);
    if (call)
        return call;
    Node *current = pascal_sure(pascal, node_current(pascal->program, place));
    bool is_step =
        pascal_is_ordinal(type) && !pascal_is_integer(type) && pascal_is_integer(value->type);
    Node *result = is_step ? operation(pascal, infix->op, type, current, value, NULL)
                           : pascal_binary(pascal, infix, current, value);
    if (type->variety == PASCAL_STRING && !result->native)
        node_flag(result, NODE_IN_PLACE);
    Node *node = pascal_sure(
        pascal, node_assign(pascal->program, place,
                            pascal_clipped(pascal, pascal_convert(pascal, result, type), type)));
    node->op = infix->op;
    return node;
}
