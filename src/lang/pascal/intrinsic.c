// The library's routines whose types no signature can give.
#include "lang/pascal/checker.h"

typedef struct {
    Pascal *pascal;
    Span span;
    const char *name;
    Node **arguments;
    size_t count;
} Use;

static Node *one(const Use *use) {
    return pascal_implied(use->pascal, use->span, &pascal_longint, value_integer(1));
}

static Node *increment(const Use *use) {
    if (!pascal_is_ordinal(use->arguments[0]->type))
        return NULL;
    Node *node = pascal_update(use->pascal, word_in(use->name, "inc") ? "+" : "-",
                               use->arguments[0], use->count > 1 ? use->arguments[1] : one(use));
    return pascal_shown(node, use->span);
}

static Node *neighbour(const Use *use) {
    Node *operand = use->arguments[0];
    const Type *type = pascal_is_integer(operand->type)
                           ? pascal_common(use->pascal, operand, operand)
                           : operand->type;
    if (!pascal_is_ordinal(type))
        return NULL;
    Node *sum = node_binary(use->pascal->program, type,
                            word_in(use->name, "succ .succ") ? OPERATOR_ADD : OPERATOR_SUBTRACT,
                            operand, one(use));
    return pascal_cast(use->pascal, use->span,
                       pascal_sure(use->pascal, node_flag(sum, NODE_SYNTHETIC)), type);
}

static Node *code_of(const Use *use) {
    const Type *type = use->arguments[0]->type;
    if (!pascal_is_ordinal(type))
        return NULL;
    return pascal_cast(use->pascal, use->span, use->arguments[0],
                       pascal_is_integer(type) ? type : &pascal_longint);
}

static Node *char_of(const Use *use) {
    if (!pascal_is_integer(use->arguments[0]->type))
        return NULL;
    return pascal_cast(use->pascal, use->span, use->arguments[0], &pascal_char);
}

static Node *boundary(const Use *use) {
    const Type *type = use->arguments[0]->type;
    const Type *key = type->variety == PASCAL_STATIC ? type->key : type;
    int64_t low = type->low, high = 0;
    bool is_low = word_in(use->name, "low .low");
    if (key == &pascal_qword)
        return pascal_named_value(
            use->pascal, use->span,
            pascal_implied(use->pascal, use->span, key, value_unsigned(is_low ? 0 : UINT64_MAX)));
    if (key == &pascal_char && type == key && use->pascal->is_abc)
        high = 0xFFFF;
    else if (pascal_is_ordinal(key) && key != &pascal_big)
        pascal_bounds(key, &low, &high);
    else if (is_low && pascal_is_indexed(type))
        key = &pascal_longint;
    else
        return NULL;
    return pascal_named_value(use->pascal, use->span,
                              pascal_implied(use->pascal, use->span, key,
                                             pascal_ordinal_value(key, is_low ? low : high)));
}

static Node *shown_helper(const Use *use, const char *name, const Type *type, NodeList arguments) {
    return pascal_shown(pascal_helper(use->pascal, use->span, name, type, arguments), use->span);
}

// The arguments, all converted to one type; NULL if they have none in common.
static const Type *unify(const Use *use, NodeList *items) {
    const Type *type = use->arguments[0]->type;
    if (type->kind == TYPE_VOID)
        return NULL;
    for (size_t i = 1; type && i < use->count; i++)
        if (!pascal_same_type(type, use->arguments[i]->type))
            type =
                pascal_common(use->pascal, &(Node){NODE_CURRENT, .type = type}, use->arguments[i]);
    for (size_t i = 0; type && i < use->count; i++)
        pascal_append(use->pascal, items, pascal_owned(use->pascal, use->arguments[i], type));
    return type;
}

static Node *extreme(const Use *use) {
    NodeList items = {0};
    const Type *type = unify(use, &items);
    bool is_ordered =
        type && (pascal_is_number(type) || pascal_is_ordinal(type) || pascal_is_text(type));
    if (!is_ordered)
        return NULL;
    return shown_helper(use, word_in(use->name, "min") ? "#min" : "#max", type, items);
}

static Node *collection(const Use *use) {
    Program *program = use->pascal->program;
    bool is_literal = word_in(use->name, "|");
    PascalVariety variety = PASCAL_ARRAY;
    if (word_in(use->name, "seq"))
        variety = PASCAL_SEQUENCE;
    else if (word_in(use->name, "lst"))
        variety = PASCAL_LIST;
    else if (word_in(use->name, "hset"))
        variety = PASCAL_HASH_SET;
    const Type *first = use->arguments[0]->type;
    const char *gather = variety == PASCAL_HASH_SET ? "#hash set" : "#items";
    bool is_source = use->count == 1 && !is_literal && pascal_has_items(first) &&
                     first->variety != PASCAL_STRING;
    if (variety == PASCAL_HASH_SET && !pascal_compares_by_value(is_source ? first->element : first))
        return NULL;
    if (is_source)
        return shown_helper(
            use, gather, pascal_collection(program, variety, first->element),
            NODES(pascal_drained(use->pascal, pascal_in_order(use->pascal, use->arguments[0]))));
    NodeList items = {0};
    const Type *type = unify(use, &items);
    if (!type)
        return NULL;
    Node *list = pascal_node(
        use->pascal, NODE_LIST, use->span,
        pascal_collection(program, variety == PASCAL_LIST ? variety : PASCAL_ARRAY, type), items);
    if (variety <= PASCAL_LIST)
        return list;
    return shown_helper(use, gather, pascal_collection(program, variety, type),
                        NODES(node_flag(list, NODE_SYNTHETIC)));
}

static Node *dictionary(const Use *use) {
    NodeList pairs = {0};
    const Type *pair = use->arguments[0]->type->variety == PASCAL_TUPLE ? unify(use, &pairs) : NULL;
    if (!pair || pair->field_count != 2 || !pascal_compares_by_value(pair->fields[0].type))
        return NULL;
    return shown_helper(
        use, "#dictionary",
        pascal_dictionary(use->pascal->program, pair->fields[0].type, pair->fields[1].type), pairs);
}

// The square of an unsigned number is a uint64 in PascalABC.NET. Free Pascal squares a real
// constant as it compiles, in 80 bits.
static Node *square(const Use *use) {
    Node *operand = use->arguments[0];
    const Type *type = operand->type;
    if (use->pascal->is_abc && pascal_is_integer(type) && type->is_unsigned && type->bits > 8)
        return shown_helper(use, "sqr", &pascal_qword, NODES(operand));
    if (use->pascal->is_abc && pascal_is_integer(type) && type->bits > 0 && type->bits < 32)
        return shown_helper(use, "sqr", &pascal_longint, NODES(operand));
    if (!use->pascal->is_abc && type->kind == TYPE_REAL && operand->kind == NODE_CONSTANT)
        return shown_helper(use, "sqr", &pascal_extended, NODES(operand));
    return NULL;
}

static Node *swap(const Use *use) {
    Node **places = use->arguments;
    if (!pascal_same_type(places[0]->type, places[1]->type))
        return NULL;
    if (!pascal_check_place(use->pascal, places[0]))
        return NULL;
    if (!pascal_check_place(use->pascal, places[1]))
        return NULL;
    return shown_helper(
        use, "#swap", &pascal_void,
        NODES(pascal_address(use->pascal, places[0]), pascal_address(use->pascal, places[1])));
}

static Node *set_length(const Use *use) {
    Pascal *pascal = use->pascal;
    const Type *type = use->arguments[0]->type;
    NodeList items = {0};
    if (!pascal_check_place(pascal, use->arguments[0]))
        return NULL;
    pascal_append(pascal, &items, pascal_address(pascal, use->arguments[0]));
    for (size_t i = 1; i < use->count; i++, type = type->element) {
        if (type->variety != PASCAL_ARRAY && type->variety != PASCAL_MATRIX &&
            !(type->variety == PASCAL_STRING && use->count == 2))
            return NULL;
        pascal_append(pascal, &items, pascal_convert(pascal, use->arguments[i], &pascal_int64));
    }
    return shown_helper(use, "#set length", &pascal_void, items);
}

static Node *allocate(const Use *use) {
    Pascal *pascal = use->pascal;
    const Type *type = use->arguments[0]->type;
    if (type->variety != PASCAL_POINTER)
        return NULL;
    Node *fresh = node_flag(pascal_node(pascal, NODE_NEW, use->span, type->element, NO_NODES),
                            NODE_SYNTHETIC | NODE_ZEROED);
    if (type->element->variety == PASCAL_CLASS)
        fresh = pascal_default(pascal, use->span, type->element);
    Node *pointer =
        pascal_helper(pascal, use->span, "#allocate", type, NODES(pascal_started(pascal, fresh)));
    return pascal_shown(pascal_store(pascal, use->arguments[0], pointer), use->span);
}

static Node *dispose(const Use *use) {
    if (use->arguments[0]->type->variety != PASCAL_POINTER)
        return NULL;
    return shown_helper(use, "#dispose", &pascal_void, NODES(use->arguments[0]));
}

static Node *assigned(const Use *use) {
    PascalVariety variety = use->arguments[0]->type->variety;
    if (use->pascal->is_abc || (variety != PASCAL_POINTER && variety != PASCAL_CLASS))
        return pascal_refuse_form(use->pascal, use->span, use->name);
    return shown_helper(use, "#assigned", &pascal_boolean, NODES(use->arguments[0]));
}

static Node *free_and_clear(const Use *use) {
    Node *place = use->arguments[0];
    if (use->pascal->is_abc || place->type->variety != PASCAL_CLASS ||
        !pascal_check_place(use->pascal, place))
        return pascal_refuse_form(use->pascal, use->span, use->name);
    return shown_helper(use, "#free", &pascal_void, NODES(pascal_address(use->pascal, place)));
}

// A search of a lazy sequence stops at the item; any other collection is asked itself.
static Node *containment(const Use *use) {
    Node *source = use->arguments[0], *item = use->arguments[1];
    if (!pascal_may_be_lazy(source) || !pascal_compares_by_value(item->type) ||
        pascal_fit(item, source->type->element) == FIT_NONE)
        return NULL;
    return shown_helper(use, "#contains", &pascal_boolean,
                        NODES(source, pascal_convert(use->pascal, item, source->type->element)));
}

static Node *concatenate(const Use *use) {
    Node *sum = pascal_convert(use->pascal, use->arguments[0], &pascal_string);
    for (size_t i = 1; i < use->count; i++)
        sum = node_flag(pascal_binary(use->pascal, pascal_infix_named("+"), sum, use->arguments[i]),
                        NODE_SYNTHETIC);
    return pascal_cast(use->pascal, use->span, sum, &pascal_string);
}

static Node *ignore(const Use *use) {
    return shown_helper(use, "#same", &pascal_void, NODES(one(use)));
}

// Free Pascal compiles an assertion only under {$C+}.
static Node *assertion(const Use *use) {
    if (!pascal_switch_is_on(use->pascal, 'c', use->pascal->is_abc))
        return ignore(use);
    Node *node = pascal_node(use->pascal, NODE_ASSERT, use->span, &pascal_void, NO_NODES);
    node->condition = pascal_convert(use->pascal, use->arguments[0], &pascal_boolean);
    node->right = use->count > 1 ? use->arguments[1] : NULL;
    return node;
}

static const struct {
    const char *names;
    Node *(*build)(const Use *use);
    size_t least, most;
} INTRINSICS[] = {
    {"inc dec", increment, 1, 2},
    {"succ pred .succ .pred", neighbour, 1, 1},
    {"ord ordunicode .code", code_of, 1, 1},
    {"chr chrunicode", char_of, 1, 1},
    {"low high .low", boundary, 1, 1},
    {"min max", extreme, 2, SIZE_MAX},
    {"arr seq lst hset |", collection, 1, SIZE_MAX},
    {"dict", dictionary, 1, SIZE_MAX},
    {".contains", containment, 2, 2},
    {"sqr", square, 1, 1},
    {"swap", swap, 2, 2},
    {"setlength", set_length, 2, 4},
    {"new", allocate, 1, 1},
    {"dispose", dispose, 1, 1},
    {"assigned", assigned, 1, 1},
    {"freeandnil", free_and_clear, 1, 1},
    {"concat", concatenate, 1, SIZE_MAX},
    {"assert", assertion, 1, 2},
    // There is no screen, and the seed is razbor's.
    {"clrscr gotoxy textcolor textbackground clreol delay sleep randomize cursoroff cursoron",
     ignore, 0, 2},
};

// Whether razbor can tell what an item is when each of its bytes is that one. It holds a subrange
// in more bytes than the compiler does.
static bool can_fill(const Type *item, int64_t byte) {
    if (byte == 0)
        return pascal_is_ordinal(item) || item->kind == TYPE_REAL;
    if (!pascal_is_ordinal(item) || item->has_bounds || item == &pascal_qword)
        return false;
    if (item->kind == TYPE_INTEGER)
        return item->bits > 0;
    return (byte & 0xFF) < (item->kind == TYPE_BOOL ? 2 : 0x80);
}

// Only FillChar(a, SizeOf(a), byte), which sets every item of an array to the same value.
Node *pascal_fill_char(Pascal *pascal, const Token *name) {
    const Token *array = pascal_peek(pascal, 1);
    const char *const words[] = {"(", array->key, ",", "sizeof", "(", array->key, ")", ","};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (array->kind != TOKEN_NAME || !token_is(pascal_peek(pascal, i), words[i]))
            return pascal_refuse_form(pascal, name->span, name->text);
    size_t after_words = pascal->parser.position + COUNT_OF(words);
    pascal_advance(pascal);
    Node *whole = pascal_primary(pascal);
    pascal->parser.position = after_words;
    Node *filler = pascal_expression(pascal);
    pascal_expect(pascal, ")");
    const Type *item = whole->type;
    while (item->variety == PASCAL_STATIC)
        item = item->element;
    int64_t byte;
    if (!node_fold(filler, &byte) || !pascal_check_place(pascal, whole) || item == whole->type ||
        !can_fill(item, byte))
        return pascal_refuse_form(pascal, name->span, name->text);
    int64_t bits = byte & 0xFF;
    if (item->kind == TYPE_INTEGER)
        bits = type_wrap(item, (int64_t)((uint64_t)bits * UINT64_C(0x0101010101010101)));
    const Type *whole_type = item->kind == TYPE_REAL ? &pascal_longint : item;
    Node *value =
        pascal_implied(pascal, node_extent(filler), whole_type, pascal_ordinal_value(item, bits));
    Use use = {pascal, pascal_since(pascal, name)};
    return shown_helper(&use, "#fill", &pascal_void,
                        NODES(whole, pascal_convert(pascal, value, item)));
}

bool pascal_is_intrinsic(const char *name) {
    for (size_t i = 0; i < COUNT_OF(INTRINSICS); i++)
        if (word_in(name, INTRINSICS[i].names))
            return true;
    return false;
}

Node *pascal_call_intrinsic(Pascal *pascal, Span span, const char *name, NodeList arguments) {
    for (size_t i = 0; i < COUNT_OF(INTRINSICS) && pascal_ok(pascal); i++)
        if (word_in(name, INTRINSICS[i].names) && arguments.count >= INTRINSICS[i].least &&
            arguments.count <= INTRINSICS[i].most)
            return INTRINSICS[i].build(
                &(Use){pascal, span, name, arguments.nodes, arguments.count});
    return NULL;
}
