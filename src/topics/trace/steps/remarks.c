// What a teacher would add in words. Each thing is said once for its place in the program.
#include "lang/runtime/native.h"
#include "lang/world/telling.h"
#include "topics/trace/script/alias.h"
#include "topics/trace/steps/narrator.h"

bool remark_is_due(Narrator *narrator, const Node *node, Said what) {
    Cue *cue = script_cue(&narrator->tracing->script, node);
    if (!cue || (cue->said & what) || narrator->board.is_muted || !narrator->frame->clause.node)
        return false;
    cue->said |= what;
    return true;
}

void remark_add(Narrator *narrator, const char *format, ...) {
    Text *remarks = &narrator->frame->clause.remarks;
    size_t start = remarks->length;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(remarks, format, arguments);
    va_end(arguments);
    text_add_bytes(remarks, "", 1);
    const char *all = text_string(remarks);
    for (size_t earlier = 0; earlier < start; earlier += strlen(all + earlier) + 1) {
        if (strcmp(all + earlier, all + start) == 0) {
            text_truncate(remarks, start);
            return;
        }
    }
}

void remark_tell_each(Narrator *narrator) {
    Text *remarks = &narrator->frame->clause.remarks;
    for (size_t start = 0; start < remarks->length; start += strlen(remarks->bytes + start) + 1)
        board_words(&narrator->board, start == 0 ? LINK_COLON : LINK_THEN, remarks->bytes + start);
    text_truncate(remarks, 0);
}

void remark_deed(Narrator *narrator) {
    enum { MOST_BYTES = 400 }; // one statement may do a great deal, as a comprehension does
    Clause *clause = &narrator->frame->clause;
    if (!clause->node)
        return;
    Text deed = {.job = narrator->tracing->job};
    if (clause->remarks.length < MOST_BYTES)
        world_describe_latest(machine_world(narrator->tracing->machine), &deed);
    else
        text_add(&deed, "…");
    remark_add(narrator, "%s", text_string(&deed));
    text_free(&deed);
    clause->has_mutated = true;
}

// Hiding.

static bool hides(const Variable *inner, const Variable *outer) {
    if (outer == inner || (outer->flags & VARIABLE_HIDDEN) || strcmp(outer->name, inner->name) != 0)
        return false;
    if (outer->type->kind == TYPE_DYNAMIC)
        return outer->owner != inner->owner;
    return outer->span.start < inner->span.start && spans_overlap(syntax_scope(outer), inner->span);
}

static const Variable *hidden_by(const Variable *variable) {
    for (const Function *function = variable->owner; function; function = function->parent)
        for (size_t i = function->variable_count; i-- > 0;)
            if (hides(variable, function->variables[i]))
                return function->variables[i];
    return NULL;
}

void remark_hiding(Narrator *narrator, const Event *event) {
    const Tracing *tracing = narrator->tracing;
    const Variable *variable = event->target->variable;
    if (!value_is_data(event->value) || (variable->flags & VARIABLE_HIDDEN) ||
        !remark_is_due(narrator, event->target, SAID_HIDING))
        return;
    for (size_t i = 0; i < narrator->introduced.count; i++)
        if (narrator->introduced.items[i] == variable)
            return;
    if (!LIST_PUSH(tracing->job, &narrator->introduced, variable))
        return;
    const Variable *outer = hidden_by(variable);
    Value kept = outer ? tracing_read(tracing, event->depth, outer) : value_unset();
    if (!value_is_data(kept) || (variable->flags & VARIABLE_BY_REFERENCE))
        return;
    Text state = {.job = tracing->job};
    text_format(&state, "%s = ", outer->name);
    tracing_spell(tracing, kept, outer->type, LONGEST_MENTION, &state);
    remark_add(
        narrator,
        outer->owner == variable->owner || outer->owner->parent
            ? tr(tracing->job,
                 "this is another variable of that name; the outer one stays as it is (%s)")
            : tr(tracing->job,
                 "this is a local variable; the global one of that name stays as it is (%s)"),
        working_quote(narrator->board.working, text_string(&state)));
    text_free(&state);
}

// Second names.

static const char *sharing_words(const Job *job, Value value) {
    if (!value_is_row(value))
        return tr(job, "no copy is made, %s and %s are now two names for one object");
    return as_array(value)->type
               ? tr(job, "no copy is made, %s and %s are now two names for one array")
               : tr(job, "no copy is made, %s and %s are now two names for one list");
}

bool remark_is_second_name(const Node *statement, bool is_shared) {
    if ((statement->kind != NODE_ASSIGN && statement->kind != NODE_DECLARE) || statement->op ||
        !statement->right)
        return false;
    const Node *source = statement->right;
    if (statement->kind == NODE_DECLARE && (statement->variable->flags & VARIABLE_BY_REFERENCE))
        return source->kind == NODE_ADDRESS && node_is_place(source->left);
    return is_shared && node_is_place(source) && source->kind != NODE_SLICE &&
           !(source->flags & NODE_SYNTHETIC);
}

void remark_second_name(Narrator *narrator, const Event *event) {
    Clause *clause = &narrator->frame->clause;
    Job *job = narrator->tracing->job;
    if (event->node != clause->node ||
        !remark_is_second_name(event->node, alias_is_shared(event->value)))
        return;
    size_t source = formula_find(clause->formula, syntax_written(event->node->right));
    if (source == NO_TERM || clause->effects.count == 0 ||
        !remark_is_due(narrator, event->node, SAID_ALIAS))
        return;
    Text name = {.job = job}, original = {.job = job};
    clause_write_span(clause, clause->effects.items[clause->effects.count - 1].place, &name);
    substitution_write(clause, source, RANK_INDEX, &original);
    remark_add(narrator,
               event->node->right->kind == NODE_ADDRESS
                   ? tr(job, "%s is a reference, another name for %s")
                   : sharing_words(job, event->value),
               working_quote(narrator->board.working, text_string(&name)),
               working_quote(narrator->board.working, text_string(&original)));
    text_free(&name);
    text_free(&original);
}

typedef struct {
    Narrator *narrator;
    const Event *event;
    const Variable *named;
} Echo;

static void show_echo(void *context, const Variable *variable) {
    const Echo *echo = context;
    Narrator *narrator = echo->narrator;
    if (!tracing_watches(narrator->tracing, variable))
        return;
    display_later(narrator, variable, echo->event->depth, WHOLE_STRETCH);
    narrator->frame->clause.changes_watched = narrator->names_arrays = true;
    if (echo->named && remark_is_due(narrator, echo->event->node, SAID_ALIAS))
        remark_add(narrator, tr(narrator->tracing->job, "this changes %s too"),
                   working_quote(narrator->board.working, variable->name));
}

// A global that a function changed through its parameter is shown when the program is back.
static void keep_for_return(void *context, const Variable *global) {
    Narrator *narrator = context;
    for (size_t i = 0; i < narrator->changed_afar.count; i++)
        if (narrator->changed_afar.items[i] == global)
            return;
    (void)LIST_PUSH(narrator->tracing->job, &narrator->changed_afar, global);
}

void remark_change(Narrator *narrator, const Event *event, const Variable *named) {
    const Tracing *tracing = narrator->tracing;
    Echo echo = {narrator, event, named};
    if (tracing->watched.count > 0) {
        alias_each_watched(tracing, event, named, show_echo, &echo);
        return;
    }
    if (!named || alias_is_sole_name(tracing, event, named) || syntax_is_self(named))
        return;
    bool is_reference =
        (named->flags & VARIABLE_BY_REFERENCE) && named->slot >= named->owner->parameter_count;
    if (!is_reference && !alias_is_shared(event->container) && !alias_is_update(event))
        return;
    const Function *own = event->function, *main = tracing->program->main;
    alias_each_changed(tracing, event, own, named, show_echo, &echo);
    if (own != main)
        alias_each_changed(tracing, event, main, named, keep_for_return, narrator);
}
