// Stable merge sorts: a direct one, and one that stops at each comparison to call the program.
#include <string.h>

#include "lang/runtime/native.h"

enum { SHORT_RUN = 8 };

// What is moved is a key with its item, or the key alone: `width` values.
typedef struct {
    Machine *machine;
    size_t width;
    bool is_descending, has_failed;
} Sorter;

static inline bool goes_before(Sorter *sorter, const Value *one, const Value *other) {
    const Value *less = sorter->is_descending ? other : one,
                *more = sorter->is_descending ? one : other;
    if (less->tag == VALUE_INTEGER && more->tag == VALUE_INTEGER)
        return less->integer < more->integer;
    bool is_less = false;
    if (!sorter->has_failed)
        sorter->has_failed = !value_relate(sorter->machine, OPERATOR_LESS, *less, *more, &is_less);
    return is_less;
}

static inline void move_record(Value *to, const Value *from, size_t width) {
    to[0] = from[0];
    if (width == 2)
        to[1] = from[1];
}

static void insertion_sort(Sorter *sorter, Value *records, size_t count) {
    size_t width = sorter->width;
    for (size_t i = 1; i < count; i++) {
        Value held[2], *hole = records + i * width;
        move_record(held, hole, width);
        for (; hole > records && goes_before(sorter, held, hole - width); hole -= width)
            move_record(hole, hole - width, width);
        move_record(hole, held, width);
    }
}

// `spare` has room for half of the records.
static void merge_sort(Sorter *sorter, Value *records, size_t count, Value *spare) {
    if (count <= SHORT_RUN) {
        insertion_sort(sorter, records, count);
        return;
    }
    size_t width = sorter->width, half = count / 2;
    Value *right = records + half * width, *end = records + count * width;
    merge_sort(sorter, records, half, spare);
    merge_sort(sorter, right, count - half, spare);
    if (!goes_before(sorter, right, right - width))
        return;
    const Value *left = memcpy(spare, records, half * width * sizeof *records),
                *left_end = left + half * width;
    for (; left < left_end; records += width) {
        bool takes_right = right < end && goes_before(sorter, right, left);
        move_record(records, takes_right ? right : left, width);
        right += takes_right ? width : 0;
        left += takes_right ? 0 : width;
    }
}

bool values_sort(Machine *machine, Value *items, Value *keys, size_t count, bool descending) {
    Sorter sorter = {machine, keys ? 2 : 1, descending};
    // The program's comparisons must not see the items half moved, nor take them away.
    bool works_aside = keys || machine_program(machine)->overloads;
    size_t room = works_aside ? 3 * count : count / 2, size = (room + 1) * sizeof(Value);
    if (!machine_charge(machine, count) || !heap_expect(machine, room + 1, sizeof(Value)))
        return false;
    Value *spare = heap_resize(machine, NULL, 0, size);
    if (!spare)
        return false;
    Value *records = works_aside ? spare + count : items;
    for (size_t i = 0; works_aside && i < count; i++) {
        records[sorter.width * i] = keys ? keys[i] : items[i];
        records[sorter.width * (i + 1) - 1] = items[i];
    }
    merge_sort(&sorter, records, count, spare);
    for (size_t i = 0; works_aside && !sorter.has_failed && i < count; i++) {
        if (keys)
            keys[i] = records[2 * i];
        items[i] = records[sorter.width * (i + 1) - 1];
    }
    heap_release(machine, spare, size);
    return !sorter.has_failed;
}

static bool refuse_meddling(Machine *machine) {
    return fault(machine, FAULT_VALUE,
                 tr(machine_job(machine), "the array changed while it was being sorted"));
}

static bool sort_by_key(Call *call) {
    Machine *machine = call->machine;
    Array *array = as_array(call->arguments[0]);
    if (call->state == 0) {
        Array *no_keys = array_new(machine, &array_class, 0);
        if (!no_keys)
            return false;
        call->locals[0] = value_object(no_keys);
    }
    Array *keys = as_array(call->locals[0]);
    if (call->state != 0 && !array_push(machine, keys, call->received))
        return false;
    if (keys->count < array->count)
        return native_call(call, 1, call->arguments[1], &array->items[keys->count], 1);
    if (keys->count > array->count)
        return refuse_meddling(machine);
    return values_sort(machine, array->items, keys->items, array->count,
                       value_truth(call->arguments[2]));
}

const Native native_sort_by_key = {
    .name = "sort", .run = sort_by_key, .flags = NATIVE_MUTATES, .locals = 1};

// Runs of RUN items are merged in pairs from one copy of the items to the other.
enum { FROM, TO, RUN, START, LEFT, RIGHT, MERGE_LOCALS };

static size_t lesser(size_t one, size_t other) {
    return one < other ? one : other;
}

static bool start_merging(Call *call) {
    const Array *array = as_array(call->arguments[0]);
    int64_t from = call->arguments[1].integer, to = call->arguments[2].integer;
    if (from < 0 || from > to || (uint64_t)to > array->count)
        return fault_index(call->machine, call->arguments[0], from < 0 ? from : to - 1, 0,
                           array->count);
    for (int64_t i = from; i < to; i++)
        if (array->items[i].tag == VALUE_UNSET)
            return fault_unset_item(call->machine);
    for (int i = FROM; i <= TO; i++) {
        Array *copy =
            array_from(call->machine, &array_class, array->items + from, (size_t)(to - from));
        if (!copy)
            return false;
        call->locals[i] = value_object(copy);
    }
    call->locals[RUN] = call->locals[RIGHT] = value_integer(1);
    call->locals[START] = call->locals[LEFT] = value_integer(0);
    return true;
}

static void start_next_pair(Value *locals, size_t end, size_t count) {
    if (end == count) {
        Value merged = locals[TO];
        locals[TO] = locals[FROM];
        locals[FROM] = merged;
        locals[RUN].integer *= 2;
        end = 0;
    }
    locals[START].integer = locals[LEFT].integer = (int64_t)end;
    locals[RIGHT].integer = (int64_t)lesser(end + (size_t)locals[RUN].integer, count);
}

static bool puts_first(Value verdict) {
    if (verdict.tag == VALUE_BOOL || !value_is_number(verdict))
        return value_truth(verdict);
    return number_compare(verdict, value_integer(0)) < 0;
}

static bool sort_by_order(Call *call) {
    Value *locals = call->locals, verdict = call->received;
    if (call->state == 0 && !start_merging(call))
        return false;
    size_t count = as_array(locals[FROM])->count;
    for (bool has_verdict = call->state != 0; (size_t)locals[RUN].integer < count;
         has_verdict = false) {
        const Value *from = as_array(locals[FROM])->items;
        size_t run = (size_t)locals[RUN].integer, left = (size_t)locals[LEFT].integer,
               right = (size_t)locals[RIGHT].integer;
        size_t middle = lesser((size_t)locals[START].integer + run, count),
               end = lesser(middle + run, count);
        if (left == middle && right == end) {
            start_next_pair(locals, end, count);
            continue;
        }
        bool takes_right = left == middle;
        if (has_verdict)
            takes_right = puts_first(verdict);
        else if (left < middle && right < end)
            return native_call(call, 1, call->arguments[3], (Value[]){from[right], from[left]}, 2);
        as_array(locals[TO])->items[left + right - middle] = from[takes_right ? right : left];
        locals[takes_right ? RIGHT : LEFT].integer++;
    }
    Array *array = as_array(call->arguments[0]);
    if ((uint64_t)call->arguments[2].integer > array->count)
        return refuse_meddling(call->machine);
    return array_splice(call->machine, array, (size_t)call->arguments[1].integer, count,
                        as_array(locals[FROM])->items, count);
}

const Native native_sort_by_order = {
    .name = "sort", .run = sort_by_order, .flags = NATIVE_MUTATES, .locals = MERGE_LOCALS};

void values_reverse(Value *items, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        Value kept = items[i];
        items[i] = items[count - 1 - i];
        items[count - 1 - i] = kept;
    }
}
