// Calls of the library: matching arguments with their signatures.
#include <string.h>

#include "lang/c/grammar.h"
#include "lang/c/library/algorithms.h"
#include "lang/c/library/builtin.h"
#include "lang/c/library/vocabulary.h"
#include "lang/c/meaning.h"

const Builtin *const C_LIBRARY[] = {C_MATHEMATICS, C_SEQUENCES,    C_TREES,   C_POSITIONS,
                                    C_TEXTS,       C_MEMORIES,     C_STREAMS, C_PRINTERS,
                                    C_SCANNERS,    C_SURROUNDINGS, NULL};

const Native *c_native_named(const char *name) {
    for (const Builtin *const *table = C_LIBRARY; *table; table++)
        for (const Builtin *builtin = *table; builtin->native.name; builtin++)
            if (strcmp(builtin->native.name, name) == 0)
                return &builtin->native;
    return NULL;
}

Node *c_helper(Unit *unit, Span span, const char *name, const Type *type, NodeList arguments) {
    Node *node = c_group(unit, NODE_NATIVE, span, type, arguments);
    node->native = c_native_named(name);
    return node_flag(node, NODE_SYNTHETIC);
}

bool c_belongs_to(uint64_t receivers, const Type *receiver) {
    return receiver ? receivers & C_SET_OF(receiver->variety) : receivers == 0;
}

static bool is_named(const Builtin *builtin, const char *name, const Type *receiver) {
    return builtin->signature && c_belongs_to(builtin->receivers, receiver) &&
           word_in(name, builtin->native.name);
}

// emplace makes its item from the arguments, and is then the method of this name.
static const char *plain_name(const char *name, const Type *receiver) {
    if (!receiver || strncmp(name, "emplace", 7) != 0)
        return name;
    if (word_in(name, "emplace"))
        return c_is_tree(receiver) ? "insert" : "push";
    if (word_in(name, "emplace_back"))
        return "push_back";
    return word_in(name, "emplace_front") ? "push_front" : name;
}

bool c_is_builtin(const char *name, const Type *receiver) {
    name = plain_name(name, receiver);
    for (const Builtin *const *table = C_LIBRARY; *table; table++)
        for (const Builtin *builtin = *table; builtin->native.name; builtin++)
            if (is_named(builtin, name, receiver))
                return true;
    for (const Algorithm *algorithm = C_ALGORITHMS; algorithm->name; algorithm++)
        if (c_belongs_to(algorithm->receivers, receiver) && strcmp(name, algorithm->name) == 0)
            return true;
    return receiver && receiver->variety == C_STREAM && strcmp(name, "getline") == 0;
}

static const Type *type_of(Unit *unit, int term, const Type *receiver) {
    Program *program = unit->program;
    switch (term) {
    case C_TERM_SELF: return receiver;
    case C_TERM_ITEM: return c_item_of(program, receiver);
    case C_TERM_ITEM_PLACE: return c_pointer_to(program, receiver->element);
    case C_TERM_KEY: return receiver->key;
    case C_TERM_ITERATOR: return c_iterator_of(program, receiver, false);
    case C_TERM_REVERSE_ITERATOR: return c_iterator_of(program, receiver, true);
    case C_TERM_INSERTION: {
        const Type *parts[] = {c_iterator_of(program, receiver, false), &c_bool};
        return c_tuple_of(program, parts, COUNT_OF(parts));
    }
    default: return C_VOCABULARY[term].type;
    }
}

// Items go from one container to another as they are, so they must be of one kind.
static bool is_position_for(Unit *unit, const Type *type, const Type *receiver) {
    if (!c_is_address(type) && type->variety != C_ITERATOR && type->variety != C_LITERAL)
        return false;
    const Type *item = receiver ? c_item_of(unit->program, receiver) : type->element;
    return c_same_type(item, type->element) ||
           (item->variety == C_LONG && type->element->variety == C_INT);
}

static int exact_if(bool fits) {
    return fits ? RANK_EXACT : RANK_NONE;
}

static int rank_for(Unit *unit, int term, const Node *argument, const Type *receiver) {
    const Type *type = argument->type;
    switch (term) {
    case C_TERM_ANY: return type->kind == TYPE_VOID ? RANK_NONE : RANK_CONVERSION;
    case C_TERM_NUMBER: return exact_if(c_is_number(type));
    case C_TERM_EXACT_FLOAT: return exact_if(type->variety == C_FLOAT);
    case C_TERM_EXACT_LONG_DOUBLE: return exact_if(type->variety == C_LONG_DOUBLE);
    case C_TERM_LONG:
        return type->variety == C_UNSIGNED ? RANK_PROMOTION : c_rank(unit, argument, &c_long);
    case C_TERM_POSITION: return exact_if(is_position_for(unit, type, receiver));
    case C_TERM_ORDERED_POSITION:
        return exact_if(is_position_for(unit, type, NULL) && c_is_natural(type->element));
    case C_TERM_DEFAULT_ITEM: return RANK_NONE;
    default: return c_rank(unit, argument, type_of(unit, term, receiver));
    }
}

static Signature signature_of(const Builtin *builtin) {
    Signature signature;
    signature_parse(builtin->signature, C_VOCABULARY, &signature);
    return signature;
}

static bool is_among_the_rest(const Signature *signature, size_t argument) {
    return signature->repeats_last && argument >= signature->required;
}

static int rank_of_call(Unit *unit, const Builtin *builtin, const Type *receiver,
                        NodeList arguments) {
    Signature signature = signature_of(builtin);
    if ((signature.is_extension && !unit->is_cpp) || !signature_takes(&signature, arguments.count))
        return RANK_NONE;
    int total = 0;
    for (size_t i = 0; i < arguments.count; i++) {
        int term = signature_parameter(&signature, i)->terms[0];
        int rank = rank_for(unit, term, arguments.nodes[i], receiver);
        if (rank == RANK_NONE)
            return RANK_NONE;
        if (!is_among_the_rest(&signature, i))
            total += rank;
    }
    return total;
}

static const Builtin *best_overload(Unit *unit, const char *name, const Type *receiver,
                                    NodeList arguments) {
    const Builtin *best = NULL;
    int best_rank = RANK_NONE;
    for (const Builtin *const *table = C_LIBRARY; *table && c_ok(unit); table++) {
        for (const Builtin *builtin = *table; builtin->native.name; builtin++) {
            if (!is_named(builtin, name, receiver))
                continue;
            int rank = rank_of_call(unit, builtin, receiver, arguments);
            if (rank < best_rank) {
                best = builtin;
                best_rank = rank;
            }
        }
    }
    return best;
}

static Node *pass(Unit *unit, int term, Node *argument, const Type *receiver) {
    switch (term) {
    case C_TERM_ITEM: return c_owned(unit, argument, type_of(unit, term, receiver));
    case C_TERM_ANY:
    case C_TERM_POSITION:
    case C_TERM_ORDERED_POSITION: return c_decay(unit, argument);
    default: return c_convert(unit, argument, type_of(unit, term, receiver));
    }
}

static Node *pass_among_the_rest(Unit *unit, Node *argument) {
    const Type *type = argument->type;
    if (c_is_number(type))
        return c_convert(unit, argument, type->variety == C_FLOAT ? &c_double : c_promoted(type));
    return type->variety == C_LITERAL ? argument : c_decay(unit, argument);
}

static void pass_arguments(Unit *unit, Node *call, const Signature *signature, const Type *receiver,
                           NodeList arguments) {
    for (size_t i = 0; i < arguments.count; i++) {
        Node *argument = arguments.nodes[i];
        if (is_among_the_rest(signature, i))
            argument = pass_among_the_rest(unit, argument);
        else
            argument = pass(unit, signature->parameters[i].terms[0], argument, receiver);
        c_append(unit, &call->items, argument);
    }
    if (arguments.count < signature->count &&
        signature->parameters[arguments.count].terms[0] == C_TERM_DEFAULT_ITEM)
        c_append(unit, &call->items, c_prototype(unit, call->span, receiver->element));
}

// A method's receiver is evaluated first, so only the order of its other arguments is open.
static bool order_may_show(const Type *receiver, NodeList arguments) {
    size_t acting = 0;
    for (size_t i = 1; i < arguments.count; i++)
        if (arguments.nodes[i]->flags & C_HAS_EFFECTS)
            acting++;
    return !receiver || acting >= 2;
}

static Node *call_native(Unit *unit, Span span, const Builtin *builtin, const Type *receiver,
                         NodeList arguments) {
    Signature signature = signature_of(builtin);
    int result = signature.result.terms[0];
    const Type *type = signature.result.count ? type_of(unit, result, receiver) : &c_void;
    Node *call = c_node(unit, NODE_NATIVE, span, type);
    call->native = &builtin->native;
    if (type == &c_manipulator) // its value is a code, which would tell a pupil nothing
        node_flag(call, NODE_SYNTHETIC);
    pass_arguments(unit, call, &signature, receiver, arguments);
    if (builtin->native.flags || word_in("rand", builtin->native.name))
        c_note_effect(unit, false);
    if (order_may_show(receiver, arguments))
        call = c_sequenced(unit, call, arguments);
    if (result == C_TERM_ITEM_PLACE) {
        Node *pointer = node_flag(call, NODE_SYNTHETIC);
        return c_shown(c_wrap(unit, NODE_DEREFERENCE, receiver->element, pointer), span);
    }
    bool is_constructor = strcmp(builtin->native.name, "()") == 0;
    return result == C_TERM_SELF && !is_constructor ? node_flag(call, C_SHARED) : call;
}

static void note_use(Unit *unit, Span span, const char *name, const Type *receiver) {
    bool is_stream_test =
        receiver && receiver->variety == C_STREAM && word_in(name, "eof fail good is_open");
    if (is_stream_test || (!receiver && word_in(name, "feof")))
        unit->tests_streams = true;
    if (receiver && word_in(name, "begin cbegin rbegin crbegin"))
        c_check_ordered(unit, span, receiver);
}

Node *c_call_builtin(Unit *unit, Span span, const char *name, const Type *receiver,
                     NodeList arguments) {
    Node *pair[] = {arguments.count ? arguments.nodes[0] : NULL, NULL};
    if (plain_name(name, receiver) != name) {
        pair[1] = c_construct(unit, span, c_item_of(unit->program, receiver),
                              (NodeList){arguments.nodes + 1, arguments.count - 1, 0});
        arguments = (NodeList){pair, 2, 0};
        name = plain_name(name, receiver);
    } else if (receiver && receiver->variety == C_HEAP && arguments.count == 2 &&
               word_in(name, "push")) {
        pair[1] = c_convert(unit, arguments.nodes[1], receiver->element);
        arguments = (NodeList){pair, 2, 0};
    }
    if (receiver && receiver->variety == C_STREAM && word_in(name, "getline get") &&
        arguments.count > 1)
        return c_read_by_method(unit, span, name, arguments);
    const Builtin *best = best_overload(unit, name, receiver, arguments);
    note_use(unit, span, name, receiver);
    if (!c_ok(unit))
        return c_broken_node(unit);
    if (best)
        return call_native(unit, span, best, receiver, arguments);
    return c_call_algorithm(unit, span, name, receiver, arguments);
}

void c_check_ordered(Unit *unit, Span span, const Type *container) {
    if (c_is_tree(container) && container->detail == &c_unordered)
        c_refuse(
            unit, span,
            arena_format(unit->program->arena,
                         tr(unit->job, "going through %s, whose order depends on the compiler"),
                         container->name));
}
