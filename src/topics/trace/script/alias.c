#include "topics/trace/script/alias.h"

#include "lang/runtime/native.h"

enum { MOST_ROWS = 1000 }; // of a matrix, searched for the one that changed

bool alias_is_shared(Value value) {
    if (value.tag != VALUE_OBJECT || (value.object->class->flags & (CLASS_FROZEN | CLASS_HIDDEN)))
        return false;
    if (value.object->class->record)
        return true;
    if (!value_is_array(value))
        return value.object->layout == LAYOUT_TABLE || value.object->layout == LAYOUT_SORTED;
    const Type *type = as_array(value)->type;
    return type ? type->is_shared : !value_is(value, &tuple_class);
}

bool alias_is_update(const Event *event) {
    return event->kind == EVENT_STORE && event->node->kind == NODE_ASSIGN && event->node->op &&
           (event->node->right->flags & NODE_IN_PLACE) && alias_is_shared(event->value);
}

static bool holds(Value whole, const Object *part) {
    if (whole.tag != VALUE_OBJECT)
        return false;
    if (whole.object == part)
        return true;
    if (!value_is_array(whole))
        return false;
    const Array *rows = as_array(whole);
    for (size_t i = 0; i < rows->count && i < MOST_ROWS && rows->items[i].tag == VALUE_OBJECT; i++)
        if (rows->items[i].object == part)
            return true;
    return false;
}

static Value container_of(const Event *event) {
    return alias_is_update(event) ? event->value : event->container;
}

// `depth` is that of a frame which sees the variable.
static bool is_changed(Machine *machine, Value container, size_t depth, const Variable *variable) {
    if (variable->flags & VARIABLE_HIDDEN)
        return false;
    if (holds(machine_read(machine, depth, variable), container.object))
        return true;
    return container.tag == VALUE_REFERENCE &&
           machine_refers_to(machine, container, depth, variable);
}

void alias_each_changed(const Tracing *tracing, const Event *event, const Function *function,
                        const Variable *named, VariableVisitor visit, void *context) {
    Value container = container_of(event);
    if (!value_leads_to_object(container))
        return;
    for (size_t i = 0; i < function->variable_count; i++) {
        const Variable *variable = function->variables[i];
        if (variable != named && is_changed(tracing->machine, container, event->depth, variable))
            visit(context, variable);
    }
}

void alias_each_watched(const Tracing *tracing, const Event *event, const Variable *named,
                        VariableVisitor visit, void *context) {
    Value container = container_of(event);
    if (!value_leads_to_object(container))
        return;
    for (size_t i = 0; i < tracing->watched.count; i++) {
        const Variable *variable = tracing->watched.items[i];
        size_t depth = tracing_depth_of(tracing, event->depth, variable);
        if (variable != named && is_changed(tracing->machine, container, depth, variable))
            visit(context, variable);
    }
}
