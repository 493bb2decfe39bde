#include "topics/trace/script/excerpt.h"

enum {
    MOST_ITEMS = 20,
    MOST_ROWS = 8, // when the items are arrays or strings themselves
    MARGIN = 2,    // unchanged items on each side of those that changed
    LONGEST_ITEM = 60,
    MOST_LOOKED_AT = 100,
};

bool value_is_blank(Value value) {
    if (!value_is_array(value) || !as_array(value)->type)
        return false;
    const Array *array = as_array(value);
    for (size_t i = 0; i < array->count && i < MOST_LOOKED_AT; i++) {
        Value item = array->items[i];
        bool is_part =
            value_is_array(item) && as_array(item)->type && !as_array(item)->type->is_shared;
        if (item.tag != VALUE_UNSET && !(is_part && value_is_blank(item)))
            return false;
    }
    return array->count > 0;
}

ExcerptStretch stretch_of_store(const Tracing *tracing, const Event *event,
                                const Variable *variable) {
    if (event->container.tag != VALUE_OBJECT || event->key.tag != VALUE_INTEGER)
        return WHOLE_STRETCH;
    const Node *target = event->target;
    bool is_own_item = target->kind == NODE_INDEX && target->left->kind == NODE_VARIABLE;
    Value whole = is_own_item ? event->container : tracing_read(tracing, event->depth, variable);
    if (!value_is_array(whole))
        return WHOLE_STRETCH;
    const Array *array = as_array(whole);
    if (whole.object == event->container.object) {
        int64_t offset = event->key.integer - array->low;
        if (offset < 0)
            offset += (int64_t)array->count;
        return (ExcerptStretch){(size_t)offset, (size_t)offset};
    }
    for (size_t i = 0; i < array->count && array->items[i].tag == VALUE_OBJECT; i++)
        if (array->items[i].object == event->container.object)
            return (ExcerptStretch){i, i};
    return WHOLE_STRETCH;
}

static size_t most_items(const Array *array) {
    return array->items[0].tag == VALUE_OBJECT ? MOST_ROWS : MOST_ITEMS;
}

ExcerptStretch excerpt_choose(const Array *array, ExcerptStretch changed) {
    size_t last = array->count - 1, most = most_items(array);
    if (array->count <= most)
        return (ExcerptStretch){0, last};
    if (changed.first > last)
        changed.first = last;
    // Pupils declare a hundred items and use the first few.
    bool is_barely_used =
        array->items[most].tag == VALUE_UNSET && (changed.last < most || changed.last == SIZE_MAX);
    if (is_barely_used) {
        while (most > 1 && array->items[most - 1].tag == VALUE_UNSET)
            most--;
        return (ExcerptStretch){0, most - 1};
    }
    return (ExcerptStretch){changed.first > MARGIN ? changed.first - MARGIN : 0,
                            changed.last < last - MARGIN ? changed.last + MARGIN : last};
}

// Those from `first` up to, but without, `end`.
static void write_items(const Tracing *tracing, const Array *array, size_t first, size_t end,
                        Text *text) {
    const Type *type = array->type ? array->type->element : NULL;
    const Value *item = array->items + first, *last = array->items + end - 1;
    char *pen = text_reserve(text, (end - first) * (LONGEST_INTEGER + strlen(", ")));
    if (!pen)
        return;
    for (; item < last && value_is_numeral(*item, type); item++)
        pen = pen_string(pen_integer(pen, item->integer), ", ");
    text_settle(text, pen);
    for (; item < last; item++) {
        tracing_mention(tracing, *item, type, LONGEST_ITEM, text);
        text_add(text, ", ");
    }
    tracing_mention(tracing, *last, type, LONGEST_ITEM, text);
}

void excerpt_write(const Tracing *tracing, const Array *array, ExcerptStretch shown, Text *text) {
    size_t most = most_items(array), first = shown.first, end = shown.last + 1;
    if (first > 0)
        text_add(text, "…, ");
    if (end - first > most) {
        write_items(tracing, array, first, first + most / 2, text);
        text_add(text, ", …, ");
        first = end - most / 4;
    }
    write_items(tracing, array, first, end, text);
    if (end < array->count)
        text_add(text, ", …");
}
