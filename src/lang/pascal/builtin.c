// Calls of the library: matching arguments with their signatures.
#include <string.h>

#include "lang/pascal/checker.h"
#include "lang/pascal/library/library.h"
#include "lang/pascal/library/vocabulary.h"

const Standard *const PASCAL_LIBRARY[] = {PASCAL_MATHEMATICS,
                                          PASCAL_TEXTS,
                                          PASCAL_COLLECTIONS,
                                          PASCAL_LISTS,
                                          PASCAL_QUERIES,
                                          PASCAL_PRINTERS,
                                          PASCAL_READERS,
                                          PASCAL_DICTIONARIES,
                                          PASCAL_PATTERNS,
                                          PASCAL_ARRANGEMENTS,
                                          PASCAL_GROUPINGS,
                                          PASCAL_FORMATS,
                                          PASCAL_SEQUENCES,
                                          PASCAL_SETS,
                                          PASCAL_REFERENCES,
                                          PASCAL_BUILDERS,
                                          PASCAL_OBJECTS,
                                          PASCAL_CACHES,
                                          PASCAL_SCHOOL,
                                          PASCAL_TURTLE,
                                          PASCAL_NUMERALS,
                                          PASCAL_CARDINALS,
                                          NULL};

static bool is_named(const Standard *standard, const char *name) {
    if (standard->signature)
        return word_in(name, standard->native.name);
    return strcmp(name, standard->native.name) == 0;
}

static const Standard *find_in(const Standard *table, const char *name) {
    for (const Standard *standard = table; standard->native.name; standard++)
        if (is_named(standard, name))
            return standard;
    return NULL;
}

const Native *pascal_native_named(const char *name) {
    for (const Standard *const *table = PASCAL_LIBRARY; *table; table++) {
        const Standard *standard = find_in(*table, name);
        if (standard)
            return &standard->native;
    }
    return NULL;
}

static bool is_in_reach(const Pascal *pascal, const Standard *table) {
    if (table == PASCAL_TURTLE)
        return pascal->program->performers != 0;
    return table != PASCAL_SCHOOL || pascal->uses_school;
}

bool pascal_is_builtin(const Pascal *pascal, const char *name) {
    for (const Standard *const *table = PASCAL_LIBRARY; *table; table++)
        if (is_in_reach(pascal, *table) && find_in(*table, name))
            return true;
    return pascal_is_intrinsic(name);
}

static const Type *type_of_term(Pascal *pascal, int term, NodeList arguments) {
    const Type *first = arguments.count ? arguments.nodes[0]->type : &pascal_void;
    const Type *last = arguments.count ? arguments.nodes[arguments.count - 1]->type : &pascal_void;
    const Type *item = first->element;
    switch (term) {
    case PASCAL_TERM_INTEGER: return pascal->is_abc ? &pascal_longint : &pascal_int64;
    case PASCAL_TERM_REAL: return pascal->real;
    case PASCAL_TERM_EXTENDED: return pascal->is_abc ? pascal->real : &pascal_extended;
    case PASCAL_TERM_SELF: return first;
    case PASCAL_TERM_WIDENED_SELF:
        return pascal_is_integer(first) && first->bits && first->bits < 32 ? &pascal_longint
                                                                           : first;
    case PASCAL_TERM_ITEM: return item;
    case PASCAL_TERM_WIDENED_ITEM:
        return pascal_is_integer(item) && item->bits > 0 ? &pascal_int64 : item;
    case PASCAL_TERM_KEY: return item->fields[0].type;
    case PASCAL_TERM_VALUE: return item->fields[1].type;
    case PASCAL_TERM_COUNTS: return pascal_dictionary(pascal->program, item, &pascal_longint);
    case PASCAL_TERM_LAST: return last;
    case PASCAL_TERM_OUTCOME: return last->element;
    case PASCAL_TERM_OUTCOME_ITEM: return last->element->element;
    default: return PASCAL_VOCABULARY[term].type;
    }
}

static const Type *container_of(Program *program, int term, const Type *item) {
    const Type *parts[] = {item, item, item, item};
    switch (term) {
    case PASCAL_TERM_ARRAY: return pascal_collection(program, PASCAL_ARRAY, item);
    case PASCAL_TERM_LIST: return pascal_collection(program, PASCAL_LIST, item);
    case PASCAL_TERM_SEQUENCE: return pascal_collection(program, PASCAL_SEQUENCE, item);
    case PASCAL_TERM_MATRIX: return pascal_collection(program, PASCAL_MATRIX, item);
    case PASCAL_TERM_HASH_SET: return pascal_collection(program, PASCAL_HASH_SET, item);
    case PASCAL_TERM_PAIR: return pascal_tuple(program, parts, 2);
    case PASCAL_TERM_TRIPLE: return pascal_tuple(program, parts, 3);
    default: return pascal_tuple(program, parts, 4);
    }
}

static const Type *type_of(Pascal *pascal, const TypePhrase *phrase, NodeList arguments) {
    if (phrase->count == 0)
        return &pascal_void;
    if (phrase->count == 1)
        return type_of_term(pascal, phrase->terms[0], arguments);
    TypePhrase item = phrase_rest(phrase);
    return container_of(pascal->program, phrase->terms[0], type_of(pascal, &item, arguments));
}

static bool is_kind(const TypePhrase *phrase) {
    return phrase->terms[0] <= PASCAL_LAST_KIND;
}

static bool is_selector_of_kind(int kind, const Type *function, const Type *item) {
    if (function->variety != PASCAL_FUNCTION || function->field_count == 0 ||
        function->field_count > 2 || !pascal_same_type(function->fields[0].type, item))
        return false;
    const Type *outcome = function->element;
    switch (kind) {
    case PASCAL_TERM_PREDICATE: return outcome->kind == TYPE_BOOL;
    case PASCAL_TERM_MEASURE: return pascal_is_number(outcome);
    case PASCAL_TERM_SORT_KEY: return function->field_count == 1 && pascal_is_ordered(outcome);
    case PASCAL_TERM_EXPANDER: return pascal_has_items(outcome) && outcome->variety != PASCAL_STACK;
    default: return true;
    }
}

static bool is_of_kind(int kind, const Type *type, const Type *first) {
    switch (kind) {
    case PASCAL_TERM_ANY: return type->kind != TYPE_VOID;
    case PASCAL_TERM_NUMBER: return pascal_is_number(type);
    case PASCAL_TERM_FLOATING: return type->variety == PASCAL_REAL;
    case PASCAL_TERM_WHOLE: return pascal_is_integer(type);
    case PASCAL_TERM_EQUATABLE: return pascal_compares_by_value(type);
    case PASCAL_TERM_ORDERED: return pascal_is_ordered(type);
    case PASCAL_TERM_COLLECTION:
    case PASCAL_TERM_SOURCE: return pascal_has_items(type);
    case PASCAL_TERM_INDEXED: return type->variety >= PASCAL_STATIC && type->variety <= PASCAL_LIST;
    case PASCAL_TERM_ANY_MATRIX: return type->variety == PASCAL_MATRIX;
    case PASCAL_TERM_ANY_LIST: return type->variety == PASCAL_LIST;
    case PASCAL_TERM_ANY_STACK: return type->variety == PASCAL_STACK;
    case PASCAL_TERM_ANY_QUEUE: return type->variety == PASCAL_QUEUE;
    case PASCAL_TERM_ANY_SET: return type->variety == PASCAL_SET;
    case PASCAL_TERM_ANY_HASH_SET: return type->variety == PASCAL_HASH_SET;
    case PASCAL_TERM_ANY_DICTIONARY: return type->variety == PASCAL_DICTIONARY;
    case PASCAL_TERM_FUNCTION:
        return type->variety == PASCAL_FUNCTION && type->element->kind != TYPE_VOID;
    default: return is_selector_of_kind(kind, type, first->element);
    }
}

static int fit_of_argument(Pascal *pascal, const TypePhrase *parameter, const Node *argument,
                           NodeList arguments) {
    if (parameter->is_var && !node_is_place(argument))
        return FIT_NONE;
    if (!is_kind(parameter)) {
        int fit = pascal_fit(argument, type_of(pascal, parameter, arguments));
        return parameter->is_var && fit != FIT_EXACT ? FIT_NONE : fit;
    }
    const Type *type = argument->type;
    for (size_t i = 0; i < parameter->count; i++) {
        if (!is_of_kind(parameter->terms[i], type, arguments.nodes[0]->type))
            return FIT_NONE;
        type = type->element;
    }
    return FIT_WIDENING;
}

static Signature signature_of(const Standard *standard) {
    Signature signature;
    signature_parse(standard->signature, PASCAL_VOCABULARY, &signature);
    return signature;
}

static int fit_of_call(Pascal *pascal, const Standard *standard, NodeList arguments) {
    Signature signature = signature_of(standard);
    if ((signature.is_extension && !pascal->is_abc) ||
        !signature_takes(&signature, arguments.count))
        return FIT_NONE;
    int total = 0;
    for (size_t i = 0; i < arguments.count; i++) {
        int fit = fit_of_argument(pascal, signature_parameter(&signature, i), arguments.nodes[i],
                                  arguments);
        if (fit == FIT_NONE)
            return FIT_NONE;
        total += fit;
    }
    return total;
}

static const Standard *best_overload(Pascal *pascal, const char *name, NodeList arguments) {
    const Standard *best = NULL;
    int best_fit = FIT_NONE;
    for (const Standard *const *table = PASCAL_LIBRARY; *table && pascal_ok(pascal); table++) {
        if (!is_in_reach(pascal, *table))
            continue;
        for (const Standard *standard = *table; standard->native.name; standard++) {
            if (!standard->signature || !is_named(standard, name))
                continue;
            int fit = fit_of_call(pascal, standard, arguments);
            if (fit < best_fit) {
                best = standard;
                best_fit = fit;
            }
        }
    }
    return best;
}

static Node *pass(Pascal *pascal, const TypePhrase *parameter, Node *argument, NodeList arguments) {
    int term = parameter->terms[0];
    if (parameter->is_var) {
        if (pascal_check_place(pascal, argument))
            return pascal_address(pascal, argument);
        return argument;
    }
    if (term == PASCAL_TERM_ITEM || term == PASCAL_TERM_VALUE)
        return pascal_owned(pascal, argument, type_of(pascal, parameter, arguments));
    if (!is_kind(parameter))
        return pascal_convert(pascal, argument, type_of(pascal, parameter, arguments));
    bool is_set_literal = argument->text && argument->type->variety == PASCAL_SET;
    if (term == PASCAL_TERM_SOURCE || (is_set_literal && term != PASCAL_TERM_ANY_SET))
        return pascal_in_order(pascal, argument);
    return argument;
}

static bool needs_all_items(const TypePhrase *parameter) {
    return parameter->terms[0] == PASCAL_TERM_COLLECTION ||
           parameter->terms[0] == PASCAL_TERM_SEQUENCE;
}

static Node *call_standard(Pascal *pascal, Span span, const Standard *standard,
                           NodeList arguments) {
    Signature signature = signature_of(standard);
    const Type *type = type_of(pascal, &signature.result, arguments);
    Node *call = pascal_node(pascal, NODE_NATIVE, span, type, NO_NODES);
    call->native = &standard->native;
    for (size_t i = 0; i < arguments.count; i++) {
        const TypePhrase *parameter = signature_parameter(&signature, i);
        Node *argument = pass(pascal, parameter, arguments.nodes[i], arguments);
        if (standard->native.flags & NATIVE_WRITES)
            argument = pascal_printable(pascal, argument);
        else if (!signature.is_lazy && needs_all_items(parameter))
            argument = pascal_drained(pascal, argument);
        pascal_append(pascal, &call->items, argument);
    }
    if (signature.is_lazy)
        pascal_defer(call);
    return call;
}

Node *pascal_call_builtin(Pascal *pascal, Span span, const char *name, NodeList arguments) {
    Node *intrinsic = pascal_call_intrinsic(pascal, span, name, arguments);
    if (intrinsic)
        return intrinsic;
    const Standard *best = best_overload(pascal, name, arguments);
    return best ? call_standard(pascal, span, best, arguments) : NULL;
}

static Node *standard_value(Pascal *pascal, const Token *name) {
    static const char *const CRT_COLOURS[] = {"black",    "blue",         "green",      "cyan",
                                              "red",      "magenta",      "brown",      "lightgray",
                                              "darkgray", "lightblue",    "lightgreen", "lightcyan",
                                              "lightred", "lightmagenta", "yellow",     "white"};
    static const struct {
        const char *name;
        const Type *type;
    } LIMITS[] = {{"maxshortint", &pascal_shortint}, {"maxbyte", &pascal_byte},
                  {"maxsmallint", &pascal_smallint}, {"maxword", &pascal_word},
                  {"maxlongword", &pascal_cardinal}, {"maxint64", &pascal_int64},
                  {"maxuint64", &pascal_qword}};
    Span span = name->span;
    if (word_in(name->key, "true false"))
        return pascal_shown(
            pascal_implied(pascal, span, &pascal_boolean, value_bool(token_is(name, "true"))),
            span);
    if (word_in(name->key, "maxint maxlongint"))
        return pascal_named_value(
            pascal, span,
            pascal_implied(pascal, span, &pascal_longint,
                           value_integer(token_is(name, "maxint") ? type_maximum(pascal->integer)
                                                                  : INT32_MAX)));
    if (pascal->program->performers && token_is(name, "colors") && pascal_accept(pascal, ".")) {
        const char *colour = pascal_name(pascal)->key;
        return node_string(pascal->program, pascal_since(pascal, name), &pascal_string, colour,
                           strlen(colour));
    }
    if (pascal->is_abc && token_is(name, "newline"))
        return pascal_named_value(
            pascal, span,
            pascal_sure(pascal,
                        node_flag(node_string(pascal->program, span, &pascal_string, "\n", 1),
                                  NODE_SYNTHETIC)));
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++)
        if (token_is(name, LIMITS[i].name))
            return pascal_sure(
                pascal, pascal_call_intrinsic(
                            pascal, span, "high",
                            NODES(pascal_implied(pascal, span, LIMITS[i].type, value_none()))));
    for (size_t i = 0; i < COUNT_OF(CRT_COLOURS); i++)
        if (token_is(name, CRT_COLOURS[i]))
            return pascal_named_value(
                pascal, span,
                pascal_implied(pascal, span, &pascal_longint, value_integer((int64_t)i)));
    if (token_is(name, "result") && !pascal->function->name && pascal->function->index > 0)
        return pascal_refuse(pascal, span, tr(pascal->job, "Result in a lambda"));
    if (token_is(name, "result") && pascal->function->result)
        return pascal_read(pascal, span, pascal->function->result);
    return NULL;
}

// PascalABC.NET's library is far larger than razbor's, so a call of an unknown name is refused.
static Node *unknown(Pascal *pascal, const Token *name) {
    static const char FAMILIAR[] =
        "writeln write readln read begin end then else while repeat until length sqrt sqr abs round trunc true false";
    if (pascal_is_library_name(pascal, name->key))
        return pascal_refuse(pascal, name->span, name->text);
    scope_unknown(pascal->program, pascal->scope, name->key, name->span, FAMILIAR);
    if (pascal->job->failure.status == STATUS_BAD_INPUT &&
        (pascal_at(pascal, "( .") || strchr(name->key, '.')) && !*pascal->job->failure.remedy) {
        job_recover(pascal->job);
        return pascal_refuse(pascal, name->span, name->text);
    }
    advise(pascal->job,
           pascal->program->is_fragment
               ? tr(pascal->job, "Declare it before this line, or give it a value with --set.")
               : tr(pascal->job, "Declare it in the var section, with its type."));
    return pascal_sure(pascal, NULL);
}

Node *pascal_library_name(Pascal *pascal, const Token *name) {
    Node *node = pascal_ok(pascal) ? standard_value(pascal, name) : pascal_sure(pascal, NULL);
    if (!node)
        node = pascal_transput(pascal, name);
    if (node)
        return node;
    if (token_is(name, "fillchar"))
        return pascal_fill_char(pascal, name);
    if (!pascal_is_builtin(pascal, name->key))
        return unknown(pascal, name);
    const Type *type = word_in(name->key, "low high") && token_is(pascal_peek(pascal, 2), ")")
                           ? pascal_find_type(pascal, pascal_peek(pascal, 1))
                           : NULL;
    pascal->lambda[0] = pascal->lambda[1] = pascal->integer;
    pascal->lambda_takes_item = word_in(name->key, "sort sortdescending");
    if (type)
        pascal->parser.position += 3;
    NodeList arguments = type ? NODES(pascal_implied(pascal, name->span, type, value_none()))
                              : pascal_arguments(pascal);
    Span span = {name->span.start, parser_previous(&pascal->parser)->span.end};
    node = pascal_call_builtin(pascal, span, name->key, arguments);
    bool is_value = arguments.count == 0 && pascal_at(pascal, ") ,");
    if (!node && pascal->is_abc &&
        (is_value || !word_in(name->key, "abs sqr sqrt length ord chr inc dec odd trunc sin cos")))
        return pascal_refuse_form(pascal, span, name->text);
    return node ? node : pascal_no_match(pascal, span, name->text, arguments);
}
