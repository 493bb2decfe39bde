#include "lang/runtime/collector.h"

#include "lang/runtime/allocation.h"

static bool holds_object(Value value) {
    return value_leads_to_object(value) && value.object;
}

void heap_mark(Machine *machine, Value value) {
    Heap *heap = &machine->run.heap;
    if (UNLIKELY(heap->visit)) {
        heap->visit(heap->context, value);
    } else if (holds_object(value) && !value.object->mark) {
        value.object->mark = true;
        (void)LIST_PUSH(machine->job, &heap->unscanned, value.object);
    }
}

static void trace_array(Machine *machine, const Array *array) {
    bool wants_all = machine->run.heap.visit != NULL;
    for (size_t i = 0; i < array->count; i++) {
        Value item = array->items[i];
        if (wants_all || (holds_object(item) && !item.object->mark))
            heap_mark(machine, item);
    }
}

static void trace_table(Machine *machine, const HashTable *table) {
    heap_mark(machine, table->extra);
    for (size_t i = 0; i < table->used; i++) {
        heap_mark(machine, table->entries[i].key);
        heap_mark(machine, table->entries[i].value);
    }
}

void heap_trace(Machine *machine, Object *object) {
    switch (object->layout) {
    case LAYOUT_STRING: heap_mark(machine, value_object(((String *)object)->lender)); break;
    case LAYOUT_ARRAY: trace_array(machine, (Array *)object); break;
    case LAYOUT_TABLE: trace_table(machine, (HashTable *)object); break;
    case LAYOUT_SORTED: sorted_trace(machine, (Sorted *)object); break;
    default: break;
    }
    if (object->class->trace)
        object->class->trace(machine, object);
}

static void release_belongings(Machine *machine, Object *object) {
    if (object->class->release)
        object->class->release(machine, object);
    switch (object->layout) {
    case LAYOUT_STRING:
        heap_release(machine, ((String *)object)->chars,
                     ((String *)object)->capacity * sizeof(uint32_t));
        break;
    case LAYOUT_ARRAY: array_release_buffer(machine, (Array *)object); break;
    case LAYOUT_TABLE: table_clear(machine, (HashTable *)object); break;
    case LAYOUT_SORTED: sorted_release(machine, (Sorted *)object); break;
    default: break;
    }
}

ALWAYS_INLINE void release(Machine *machine, Object *object) {
    if (UNLIKELY(object->owns_more))
        release_belongings(machine, object);
    block_release(machine, object, object->size);
}

// Returns how many bytes of live text it met, which cost nothing to mark.
static size_t sweep(Machine *machine) {
    Heap *heap = &machine->run.heap;
    Object **objects = heap->objects.items;
    size_t kept = 0, text = 0, count = heap->objects.count;
    for (size_t i = 0; i < count; i++) {
        Object *object = objects[i];
        if (object->mark) {
            object->mark = false;
            objects[kept++] = object;
            if (object->layout == LAYOUT_STRING)
                text += ((String *)object)->capacity * sizeof(uint32_t);
        } else {
            release(machine, object);
        }
    }
    heap->objects.count = kept;
    return text;
}

// What the run holds on to without the program's knowing.
static void mark_keepsakes(Machine *machine) {
    const Run *run = &machine->run;
    const Value values[] = {run->fault.value,    run->caught,          run->store.value,
                            run->store.previous, run->store.container, run->store.key};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        heap_mark(machine, values[i]);
    for (size_t i = 0; i < SHARED_CHARS; i++)
        if (run->chars[i])
            run->chars[i]->object.mark = true;
    const Observer *observer = run->setup.observer;
    if (observer && observer->trace)
        observer->trace(observer->context, machine);
}

void heap_collect(Machine *machine) {
    Heap *heap = &machine->run.heap;
    machine_trace(machine);
    mark_keepsakes(machine);
    while (heap->unscanned.count > 0)
        heap_trace(machine, heap->unscanned.items[--heap->unscanned.count]);
    if (machine->run.setup.sweep && !job_failed(machine->job))
        machine->run.setup.sweep(machine->run.setup.context);
    if (job_failed(machine->job))
        return; // the marking may be incomplete
    size_t text = sweep(machine);
    // Garbage may match what had to be marked, but must leave room under the limit.
    size_t marked = heap->used - text;
    size_t garbage = marked > LEAST_GARBAGE ? marked : LEAST_GARBAGE;
    size_t half_room = (heap->limit - heap->used) / 2;
    heap->threshold = heap->used + (garbage < half_room ? garbage : half_room);
}

void heap_clear(Machine *machine) {
    Heap *heap = &machine->run.heap;
    for (size_t i = 0; i < heap->objects.count; i++)
        release(machine, heap->objects.items[i]);
    job_free(machine->job, heap->objects.items);
    job_free(machine->job, heap->unscanned.items);
    arena_free(&heap->pages);
}
