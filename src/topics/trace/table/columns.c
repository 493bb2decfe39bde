#include "topics/trace/table/columns.h"

#include <string.h>

enum { LONGEST_STATE = 400, LONGEST_CELL = 60, MOST_COLUMNS = 40 };

bool columns_open(TraceColumns *columns, Tracing *tracing) {
    const Program *program = tracing->program;
    *columns = (TraceColumns){tracing, {.job = tracing->job}, .spelling = {.job = tracing->job}};
    Arena *arena = &columns->arena;
    columns->by_slot = arena_alloc_array(arena, program->function_count, sizeof(TraceColumn **));
    for (size_t i = 0; columns->by_slot && i < program->function_count; i++)
        columns->by_slot[i] = arena_alloc_array(arena, program->functions[i]->variable_count + 1,
                                                sizeof(TraceColumn *));
    return !job_failed(tracing->job);
}

void columns_close(TraceColumns *columns) {
    Job *job = columns->tracing->job;
    for (size_t i = 0; i < columns->all.count; i++) {
        text_free(&columns->all.items[i]->cell);
        text_free(&columns->all.items[i]->state);
    }
    job_free(job, columns->all.items);
    job_free(job, columns->numbered.items);
    text_free(&columns->spelling);
    arena_free(&columns->arena);
}

static const Function *owner_of(const TraceColumn *column) {
    return column->variable ? column->variable->owner : NULL;
}

// A condition that is written twice has one column, and so has a name that a function declares in
// several blocks.
static TraceColumn *find_or_add(TraceColumns *columns, TraceColumn model) {
    Job *job = columns->tracing->job;
    size_t place = 0;
    for (; place < columns->all.count && columns->all.items[place]->kind <= model.kind; place++) {
        TraceColumn *known = columns->all.items[place];
        if (known->kind == model.kind && owner_of(known) == owner_of(&model) &&
            strcmp(known->heading, model.heading) == 0)
            return known;
    }
    const View *view = &columns->tracing->view;
    if (columns->all.count >= MOST_COLUMNS && model.kind != COLUMN_OUTPUT && !view->unfolds) {
        columns->is_folded = true;
        return NULL;
    }
    model.cell.job = model.state.job = job;
    TraceColumn *column = arena_copy(&columns->arena, &model, sizeof model);
    if (!column || !LIST_PUSH(job, &columns->all, column))
        return NULL;
    for (size_t i = columns->all.count - 1; i > place; i--)
        columns->all.items[i] = columns->all.items[i - 1];
    columns->all.items[place] = column;
    return column;
}

TraceColumn *column_of_condition(TraceColumns *columns, const Node *condition) {
    Script *script = &columns->tracing->script;
    const char *heading = script_text(script, condition);
    Cue *cue = script_cue(script, condition);
    if (cue && cue->mark == 0) {
        if (!strpbrk(heading, "<=>(![ ")) // a lone variable has a column of that name already
            heading = arena_format(&columns->arena, "%s?", heading);
        TraceColumn *column = find_or_add(columns, (TraceColumn){COLUMN_CONDITION, heading, true});
        if (column && LIST_PUSH(columns->tracing->job, &columns->numbered, column))
            cue->mark = columns->numbered.count;
    }
    return cue && cue->mark > 0 ? columns->numbered.items[cue->mark - 1] : NULL;
}

TraceColumn *column_of_variable(TraceColumns *columns, const Variable *variable) {
    TraceColumn **column = &columns->by_slot[variable->owner->index][variable->slot];
    if (!*column)
        *column = find_or_add(columns,
                              (TraceColumn){COLUMN_VARIABLE, variable->name, .variable = variable});
    return *column;
}

TraceColumn *column_of_output(TraceColumns *columns) {
    if (!columns->output)
        columns->output = find_or_add(
            columns, (TraceColumn){COLUMN_OUTPUT, tr(columns->tracing->job, "output"), true});
    return columns->output;
}

void columns_qualify(TraceColumns *columns) {
    for (size_t i = 0; i < columns->all.count; i++) {
        TraceColumn *column = columns->all.items[i];
        const Variable *variable = column->variable;
        for (size_t j = 0; variable && variable->owner->name && j < columns->all.count; j++) {
            const Variable *other = columns->all.items[j]->variable;
            if (other && i != j && strcmp(other->name, variable->name) == 0)
                column->heading =
                    arena_format(&columns->arena, "%s (%s)", variable->name, variable->owner->name);
        }
    }
}

static void write_cell(const Tracing *tracing, TraceColumn *column, Value value) {
    if (!value_is_row(value) || as_array(value)->count == 0) {
        tracing_spell(tracing, value, column->variable->type, LONGEST_CELL, &column->cell);
        return;
    }
    const Array *array = as_array(value);
    ExcerptStretch shown =
        excerpt_choose(array, column->is_touched ? column->changed : WHOLE_STRETCH);
    if (shown.first > 0)
        text_format(&column->cell, "[%lld] ", (long long)array->low + (long long)shown.first);
    excerpt_write(tracing, array, shown, &column->cell);
}

void columns_read_state(TraceColumns *columns, size_t depth) {
    const Tracing *tracing = columns->tracing;
    Text *spelling = &columns->spelling;
    for (size_t i = 0; i < columns->all.count; i++) {
        TraceColumn *column = columns->all.items[i];
        Value value =
            column->variable ? tracing_read(tracing, depth, column->variable) : value_unset();
        if (!value_is_data(value) || value_is_blank(value))
            continue;
        text_truncate(spelling, 0);
        tracing_spell(tracing, value, column->variable->type, LONGEST_STATE, spelling);
        if (!column->is_touched && strcmp(text_string(spelling), text_string(&column->state)) == 0)
            continue;
        text_truncate(&column->state, 0);
        text_add(&column->state, text_string(spelling));
        write_cell(tracing, column, value);
        if (!column->is_touched)
            column->moment = tracing->moment;
    }
}

void columns_clear_row(TraceColumns *columns) {
    for (size_t i = 0; i < columns->all.count; i++) {
        columns->all.items[i]->is_touched = false;
        text_truncate(&columns->all.items[i]->cell, 0);
    }
}
