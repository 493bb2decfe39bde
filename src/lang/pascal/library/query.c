// PascalABC.NET's methods of sequences. Each needs all the items: see lazy.c for the others.
#include "lang/front/token.h"
#include "lang/pascal/library/library.h"

typedef enum {
    QUERY_SELECT,
    QUERY_WHERE,
    QUERY_COUNT,
    QUERY_LAST,
    QUERY_FIND_INDEX,
    QUERY_SUM,
    QUERY_PRODUCT,
    QUERY_AVERAGE,
    QUERY_MIN,
    QUERY_MAX,
    QUERY_MIN_BY,
    QUERY_MAX_BY,
    QUERY_INDEX_MIN,
    QUERY_INDEX_MAX,
    QUERY_ORDER,
    QUERY_ORDER_DOWN,
    QUERY_BY_CODE, // from here on strings go by their codes, not by the alphabet
    QUERY_BY_CODE_DOWN,
    QUERY_SORT,
    QUERY_SORT_DOWN,
} Query;

bool pascal_fault_empty(Machine *machine) {
    return fault(machine, FAULT_VALUE, tr(machine_job(machine), "the sequence has no such item"));
}

// .NET checks a sum of integers for overflow.
static bool total(Call *call, const Array *keys, Query query) {
    Type type = query == QUERY_AVERAGE ? pascal_net_real : *call->site->type;
    if (query == QUERY_SUM && type.kind == TYPE_INTEGER)
        type.overflow = OVERFLOW_STOP;
    Operator op = query == QUERY_PRODUCT ? OPERATOR_MULTIPLY : OPERATOR_ADD;
    if (!number_convert(call->machine, &type, value_integer(query == QUERY_PRODUCT), &call->result))
        return false;
    for (size_t i = 0; i < keys->count; i++)
        if (!number_binary(call->machine, op, &type, call->result, keys->items[i], &call->result))
            return false;
    if (query != QUERY_AVERAGE)
        return true;
    if (keys->count > 0)
        return native_return(call, value_real(call->result.real / (double)keys->count));
    return pascal_fault_empty(call->machine);
}

static bool extreme(Call *call, Array *items, const Array *keys, Query query) {
    const Array *ranks = pascal_sort_keys(call->machine, keys, false);
    if (!ranks)
        return false;
    if (keys->count == 0)
        return pascal_fault_empty(call->machine);
    bool wants_greatest = query == QUERY_MAX || query == QUERY_MAX_BY || query == QUERY_INDEX_MAX;
    size_t best = 0;
    for (size_t i = 1; i < keys->count; i++) {
        int order;
        if (!value_compare(call->machine, ranks->items[i], ranks->items[best], &order))
            return false;
        if (order == (wants_greatest ? 1 : -1))
            best = i;
    }
    if (query >= QUERY_INDEX_MIN)
        return native_return(call, value_integer((int64_t)best));
    return native_return(call, query >= QUERY_MIN_BY ? items->items[best] : keys->items[best]);
}

static bool order(Call *call, Array *items, const Array *keys, Query query) {
    Machine *machine = call->machine;
    Array *ranks = pascal_sort_keys(machine, keys, query >= QUERY_BY_CODE);
    if (!ranks)
        return false;
    bool goes_down =
        query == QUERY_ORDER_DOWN || query == QUERY_BY_CODE_DOWN || query == QUERY_SORT_DOWN;
    bool is_in_array = query == QUERY_SORT &&
                       pascal_argument_type(call, 0)->variety != PASCAL_LIST &&
                       word_in("sort", call->native->name);
    bool is_sorted =
        is_in_array ? pascal_sort_unstably(machine, items, ranks)
                    : values_sort(machine, items->items, ranks->items, items->count, goes_down);
    if (!is_sorted)
        return false;
    if (query < QUERY_SORT)
        return native_return_object(call, items);
    Array *sorted = as_array(call->arguments[0]);
    return array_splice(machine, sorted, 0, sorted->count, items->items, items->count);
}

// `keys` has what the function gave for each item, as far as it was asked; without a function,
// the items themselves.
static bool conclude(Call *call, Array *items, Array *keys) {
    Query query = (Query)call->native->variant;
    bool is_tested = keys != items;
    size_t passed = 0, last = keys->count - 1;
    bool last_holds = keys->count > 0 && (!is_tested || value_truth(keys->items[last]));
    for (size_t i = 0; query <= QUERY_LAST && query != QUERY_SELECT && i < keys->count; i++)
        if (!is_tested || value_truth(keys->items[i]))
            items->items[passed++] = items->items[i];
    switch (query) {
    case QUERY_SELECT:
        keys->type = call->site->type->kind == TYPE_ARRAY ? call->site->type : NULL;
        return native_return_object(call, keys);
    case QUERY_WHERE:
        if (!array_resize(call->machine, items, passed))
            return false;
        return native_return_object(call, items);
    case QUERY_COUNT: return native_return(call, value_integer((int64_t)passed));
    case QUERY_LAST:
        if (passed)
            return native_return(call, items->items[passed - 1]);
        return pascal_fault_empty(call->machine);
    case QUERY_FIND_INDEX:
        return native_return(call, value_integer(last_holds ? (int64_t)last : -1));
    case QUERY_SUM:
    case QUERY_PRODUCT:
    case QUERY_AVERAGE: return total(call, keys, query);
    default:
        if (query >= QUERY_ORDER)
            return order(call, items, keys, query);
        return extreme(call, items, keys, query);
    }
}

static bool query_items(Call *call) {
    Array *items = pascal_items(call, 0);
    if (!items)
        return false;
    return conclude(call, items, items);
}

static size_t parameters_of(const Call *call) {
    return pascal_argument_type(call, call->count - 1)->field_count;
}

// A function of two parameters also gets the item's index.
static bool query_by_function(Call *call) {
    if (call->state == 0) {
        call->locals[0] = value_object(pascal_items(call, 0));
        call->locals[1] = value_object(array_new(call->machine, &array_class, 0));
    }
    Array *items = as_array(call->locals[0]), *keys = as_array(call->locals[1]);
    if (!items || !keys)
        return false;
    if (call->state > 0 && !array_push(call->machine, keys, call->received))
        return false;
    if (keys->count == items->count ||
        (call->state > 0 && call->native->variant == QUERY_FIND_INDEX &&
         value_truth(call->received)))
        return conclude(call, items, keys);
    return native_call(call, 1, call->arguments[1],
                       (Value[]){items->items[keys->count], value_integer((int64_t)keys->count)},
                       parameters_of(call));
}

static bool aggregate(Call *call) {
    Value *rest = &call->locals[0];
    if (call->state == 0) {
        *rest = value_object(pascal_items(call, 0));
        if (!rest->object)
            return false;
    }
    Array *items = as_array(*rest);
    if (items->count == 0)
        return pascal_fault_empty(call->machine);
    if (call->state > 0)
        items->items[0] = call->received;
    if (items->count == 1)
        return native_return(call, items->items[0]);
    Value pair[] = {items->items[0], items->items[1]};
    if (!array_splice(call->machine, items, 0, 1, NULL, 0))
        return false;
    return native_call(call, 1, call->arguments[1], pair, 2);
}

// ArrGen(n, f), ArrGen(n, first, next), ArrGen(n, first, second, next) and MatrGen(n, m, f).
static bool generate(Call *call) {
    Machine *machine = call->machine;
    const Type *type = call->site->type;
    bool is_matrix = type->variety == PASCAL_MATRIX;
    int64_t rows = (int32_t)call->arguments[0].integer;
    int64_t columns = is_matrix ? (int32_t)call->arguments[1].integer : 1;
    size_t seeds = is_matrix ? 0 : call->count - 2;
    size_t indexes = is_matrix ? 2 : 1;
    if (parameters_of(call) != (seeds ? seeds : indexes))
        return machine_stop(machine, STATUS_UNSUPPORTED,
                            tr(machine_job(machine), "not supported: a generator in this place"));
    if (call->state == 0) {
        call->locals[0] =
            value_object(array_from(machine, &array_class, call->arguments + 1, seeds));
        if (!call->locals[0].object)
            return false;
    }
    Array *items = as_array(call->locals[0]);
    if (call->state > 0 && !array_push(machine, items, call->received))
        return false;
    int64_t made = (int64_t)items->count;
    if (made < rows * columns && rows > 0)
        return native_call(
            call, 1, call->arguments[call->count - 1],
            seeds ? items->items + items->count - seeds
                  : (Value[]){value_integer(made / columns), value_integer(made % columns)},
            parameters_of(call));
    Array *result = pascal_new_array(machine, type, rows);
    for (size_t i = 0; result && i < result->count; i++) {
        if (!is_matrix)
            result->items[i] = items->items[i];
        else if (columns > 0 && !array_splice(machine, as_array(result->items[i]), 0, 0,
                                              items->items + i * (size_t)columns, (size_t)columns))
            return false;
    }
    return native_return_object(call, result);
}

enum { TAKE_LAST, SKIP_LAST };

static bool cut(Call *call) {
    Array *items = pascal_items(call, 0);
    int64_t wanted = call->arguments[1].integer;
    if (!items)
        return false;
    int kind = call->native->variant;
    size_t count;
    if (wanted < 0)
        count = 0;
    else if ((uint64_t)wanted < items->count)
        count = (size_t)wanted;
    else
        count = items->count;
    size_t border = items->count - count;
    if (!native_return_object(call, items))
        return false;
    if (kind == SKIP_LAST)
        return array_resize(call->machine, items, border);
    return array_splice(call->machine, items, 0, border, NULL, 0);
}

enum { CONTAINS, INDEX_OF, COUNT_OF_ITEM };

static bool look_for(Call *call) {
    bool is_equal = false;
    int kind = call->native->variant;
    if (kind == CONTAINS) {
        if (!value_contains(call->machine, call->arguments[0], call->arguments[1], &is_equal))
            return false;
        return native_return(call, value_bool(is_equal));
    }
    const Array *items = pascal_items(call, 0);
    int64_t count = 0;
    for (size_t i = 0; items && i < items->count; i++) {
        if (!value_equal(call->machine, items->items[i], call->arguments[1], &is_equal))
            return false;
        if (is_equal && kind == INDEX_OF)
            return native_return(call, value_integer((int64_t)i));
        count += is_equal;
    }
    if (!items)
        return false;
    return native_return(call, value_integer(kind == INDEX_OF ? -1 : count));
}

static bool reverse(Call *call) {
    Array *items = pascal_items(call, 0);
    if (items)
        values_reverse(items->items, items->count);
    return native_return_object(call, items);
}

static bool are_alike(Call *call) {
    Array *first = pascal_items(call, 0);
    Array *second = first ? pascal_items(call, 1) : NULL;
    bool is_equal;
    if (!second)
        return false;
    if (!value_equal(call->machine, value_object(first), value_object(second), &is_equal))
        return false;
    return native_return(call, value_bool(is_equal));
}

static bool distinct(Call *call) {
    const Array *items = pascal_items(call, 0);
    if (!items)
        return false;
    HashTable *seen = table_new(call->machine, &table_set_class);
    if (!seen)
        return false;
    for (size_t i = 0; i < items->count; i++)
        if (!table_set(call->machine, seen, items->items[i], value_none()))
            return false;
    Array *result = array_new(call->machine, &array_class, 0);
    if (!result)
        return false;
    if (!array_extend(call->machine, result, value_object(seen)))
        return false;
    return native_return_object(call, result);
}

static bool row_or_column(Call *call) {
    const Array *rows = as_array(call->arguments[0]);
    uint64_t index = (uint64_t)call->arguments[1].integer;
    size_t width = rows->count ? as_array(rows->items[0])->count : 0;
    size_t limit = call->native->variant ? width : rows->count;
    if (index >= limit)
        return fault_index(call->machine, call->arguments[0], (int64_t)index, 0, limit);
    Array *line = pascal_new_array(call->machine, call->site->type,
                                   (int64_t)(call->native->variant ? rows->count : width));
    for (size_t i = 0; line && i < line->count; i++)
        line->items[i] = call->native->variant ? as_array(rows->items[i])->items[index]
                                               : as_array(rows->items[index])->items[i];
    return native_return_object(call, line);
}

#define PLAIN(names, query)                                                                        \
    { names, query_items, 0, query }
#define BY_FUNCTION(names, query)                                                                  \
    { names, query_by_function, 0, query, .locals = 2 }
#define SORT_BY_KEY(names, query)                                                                  \
    { names, query_by_function, NATIVE_MUTATES, query, .locals = 2 }

const Standard PASCAL_QUERIES[] = {
    {BY_FUNCTION(".convertall", QUERY_SELECT), "(collection, selector) -> array of outcome"},
    {BY_FUNCTION(".foreach", QUERY_SELECT), "(collection, selector)"},
    {BY_FUNCTION(".findall", QUERY_WHERE), "(indexed, predicate) -> self"},
    {BY_FUNCTION(".count", QUERY_COUNT), "(collection, predicate) -> integer"},
    {BY_FUNCTION(".last", QUERY_LAST), "(collection, predicate) -> item"},
    {BY_FUNCTION(".findindex", QUERY_FIND_INDEX), "(indexed, predicate) -> integer"},
    {BY_FUNCTION(".sum", QUERY_SUM), "(collection, measure) -> outcome"},
    {BY_FUNCTION(".average", QUERY_AVERAGE), "(collection, measure) -> real"},
    {BY_FUNCTION(".min", QUERY_MIN), "(collection, sort_key) -> outcome"},
    {BY_FUNCTION(".max", QUERY_MAX), "(collection, sort_key) -> outcome"},
    {BY_FUNCTION(".minby", QUERY_MIN_BY), "(collection, sort_key) -> item"},
    {BY_FUNCTION(".maxby", QUERY_MAX_BY), "(collection, sort_key) -> item"},
    {BY_FUNCTION(".orderby", QUERY_ORDER), "(collection, sort_key) -> lazy sequence of item"},
    {BY_FUNCTION(".orderbydescending", QUERY_ORDER_DOWN),
     "(collection, sort_key) -> lazy sequence of item"},
    {SORT_BY_KEY("sort", QUERY_SORT), "ABC (indexed, sort_key)"},
    {SORT_BY_KEY(".sort", QUERY_SORT), "(indexed, sort_key)"},
    {SORT_BY_KEY("sortdescending .sortdescending", QUERY_SORT_DOWN), "ABC (indexed, sort_key)"},
    {PLAIN(".last", QUERY_LAST), "(collection) -> item"},
    {PLAIN(".sum", QUERY_SUM), "(collection of number) -> item"},
    {PLAIN(".product", QUERY_PRODUCT), "(collection of number) -> widened_item"},
    {PLAIN(".average", QUERY_AVERAGE), "(collection of number) -> real"},
    {PLAIN(".min", QUERY_MIN), "(collection of ordered) -> item"},
    {PLAIN(".max", QUERY_MAX), "(collection of ordered) -> item"},
    {PLAIN(".indexmin", QUERY_INDEX_MIN), "(indexed of ordered) -> integer"},
    {PLAIN(".indexmax", QUERY_INDEX_MAX), "(indexed of ordered) -> integer"},
    {PLAIN(".order", QUERY_BY_CODE), "(collection of ordered) -> lazy sequence of item"},
    {PLAIN(".sorted", QUERY_ORDER), "(collection of ordered) -> lazy sequence of item"},
    {PLAIN(".orderdescending", QUERY_BY_CODE_DOWN),
     "(collection of ordered) -> lazy sequence of item"},
    {PLAIN(".sorteddescending", QUERY_ORDER_DOWN),
     "(collection of ordered) -> lazy sequence of item"},
    {{".aggregate", aggregate, .locals = 1}, "(collection, selector) -> item"},
    {{"arrgen", generate, .locals = 1}, "ABC (int64, function) -> array of outcome"},
    {{"arrgen", generate, .locals = 1}, "ABC (int64, integer, function) -> array of outcome"},
    {{"arrgen", generate, .locals = 1},
     "ABC (int64, integer, integer, function) -> array of outcome"},
    {{"seqgen", generate, .locals = 1}, "ABC (int64, function) -> lazy sequence of outcome"},
    {{"seqgen", generate, .locals = 1},
     "ABC (int64, integer, function) -> lazy sequence of outcome"},
    {{"seqgen", generate, .locals = 1},
     "ABC (int64, integer, integer, function) -> lazy sequence of outcome"},
    {{"matrgen", generate, .locals = 1}, "ABC (int64, int64, function) -> matrix of outcome"},
    {{".takelast", cut, 0, TAKE_LAST}, "(collection, int64) -> lazy sequence of item"},
    {{".skiplast", cut, 0, SKIP_LAST}, "(collection, int64) -> lazy sequence of item"},
    {{".contains", look_for, 0, CONTAINS}, "(collection of equatable, item) -> boolean"},
    {{".indexof", look_for, 0, INDEX_OF}, "(indexed, item) -> integer"},
    {{".countof", look_for, 0, COUNT_OF_ITEM}, "(collection of equatable, item) -> integer"},
    {{".reverse", reverse}, "(collection) -> lazy sequence of item"},
    {{".distinct", distinct}, "(collection of equatable) -> lazy sequence of item"},
    {{".sequenceequal .arrequal", are_alike},
     "(collection of equatable, sequence of item) -> boolean"},
    {{".row", row_or_column}, "(any_matrix, int64) -> item"},
    {{".col", row_or_column, 0, true}, "(any_matrix, int64) -> item"},
    {{0}},
};
