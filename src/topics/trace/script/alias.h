// One thing under several names: a list that two variables hold, a variable passed by reference.
#pragma once

#include "topics/trace/script/syntax.h"
#include "topics/trace/tracing.h"

// Whether assigning the value gives it another name, where the language makes no copy.
bool alias_is_shared(Value value);

// Whether the event is the store of `b += [3]`, which changed the very list that b held.
bool alias_is_update(const Event *event);

// True for nearly every store to an item. It is quick, and false where it cannot tell.
static inline bool alias_is_sole_name(const Tracing *tracing, const Event *event,
                                      const Variable *named) {
    return event->container.tag == VALUE_OBJECT && event->value.tag != VALUE_OBJECT &&
           !machine_may_hold(tracing->machine, event->depth, named, event->container.object);
}

// These visit the variables that an EVENT_STORE or an EVENT_MUTATION changed, whole or in part, by
// another name than their own: among those of the running function or the main program, or among
// the watched.
void alias_each_changed(const Tracing *tracing, const Event *event, const Function *function,
                        const Variable *named, VariableVisitor visit, void *context);
void alias_each_watched(const Tracing *tracing, const Event *event, const Variable *named,
                        VariableVisitor visit, void *context);
