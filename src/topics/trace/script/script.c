#include "topics/trace/script/script.h"

#include <string.h>

#include "topics/trace/script/syntax.h"

enum { MOST_INDEXINGS = 1000, FIRST_CUES = 128 };

static void note_array(void *context, const Variable *variable) {
    Script *script = context;
    if (variable->type && variable->type->kind == TYPE_STRING)
        return;
    if (!script->array_name)
        script->array_name = variable->name;
    script->has_several_arrays |= strcmp(script->array_name, variable->name) != 0;
}

static void note_indexing(Script *script, const Node *element) {
    const Node *index = syntax_written(element->right);
    while (index->kind == NODE_BINARY && syntax_is_literal(syntax_written(index->right)) &&
           (index->op == OPERATOR_ADD || index->op == OPERATOR_SUBTRACT))
        index = syntax_written(index->left);
    Indexing found = {syntax_root(element), index->kind == NODE_VARIABLE ? index->variable : NULL};
    if (!found.array || !found.cursor || script->indexings.count == MOST_INDEXINGS)
        return;
    for (const Node *row = syntax_written(element->left); row->kind == NODE_INDEX;
         row = syntax_written(row->left))
        found.dimension++;
    for (size_t i = 0; i < script->indexings.count; i++) {
        const Indexing *known = &script->indexings.items[i];
        if (known->array == found.array && known->cursor == found.cursor &&
            known->dimension == found.dimension)
            return;
    }
    (void)LIST_PUSH(script->arena.job, &script->indexings, found);
}

static void study_node(void *context, const Node *node) {
    bool stores_list = node->kind == NODE_ASSIGN && syntax_written(node->right)->kind == NODE_LIST;
    bool is_array = (node->kind == NODE_VARIABLE || node->kind == NODE_DECLARE) &&
                    node->variable->type && node->variable->type->kind == TYPE_ARRAY;
    if (node->kind == NODE_INDEX)
        note_indexing(context, node);
    if (node->kind == NODE_INDEX || stores_list)
        syntax_each_target(node->left, note_array, context);
    else if (is_array)
        syntax_each_target(node, note_array, context);
}

static bool resize_cues(Script *script, size_t capacity) {
    Cue *old = script->cues, *cues = job_alloc_array(script->arena.job, capacity, sizeof *cues);
    if (!cues)
        return false;
    size_t old_capacity = script->cue_capacity;
    script->cues = cues;
    script->cue_capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i].node)
            *script_find_cue(script, old[i].node) = old[i];
    job_free(script->arena.job, old);
    return true;
}

bool script_open(Script *script, const Program *program) {
    Job *job = program->job;
    *script = (Script){.program = program, .arena = {.job = job}};
    if (!resize_cues(script, FIRST_CUES))
        return false;
    for (uint32_t offset = 0; offset <= program->text.end; offset++)
        if (offset == 0 || program->source->text[offset - 1] == '\n')
            (void)LIST_PUSH(job, &script->line_starts, offset);
    for (size_t i = 0; i < program->function_count; i++)
        syntax_walk(program->functions[i]->body, study_node, script);
    return !job_failed(job);
}

void script_close(Script *script) {
    Job *job = script->arena.job;
    job_free(job, script->cues);
    job_free(job, script->line_starts.items);
    job_free(job, script->indexings.items);
    arena_free(&script->arena);
}

Cue *script_add_cue(Script *script, const Node *node) {
    if (2 * script->cue_count >= script->cue_capacity &&
        !resize_cues(script, 2 * script->cue_capacity))
        return NULL;
    Cue *cue = script_find_cue(script, node);
    cue->node = node;
    script->cue_count++;
    return cue;
}

const TraceFormula *script_formula(Script *script, const Node *node) {
    Cue *cue = script_cue(script, node);
    if (!cue)
        return NULL;
    if (!cue->formula)
        cue->formula = formula_new(&script->arena, script->program, node);
    return cue->formula;
}

const char *script_text(Script *script, const Node *node) {
    const TraceFormula *formula = script_formula(script, node);
    return formula ? formula->text : "";
}

void script_write_labels(Script *script, const Node *branch, Text *text) {
    for (size_t i = 0; i < branch->items.count; i++) {
        text_add(text, i > 0 ? ", " : "");
        text_add(text, script_text(script, syntax_written(branch->items.nodes[i])));
    }
}

static Span *find_scopes(Script *script, const Function *function) {
    Span *scopes = arena_alloc_array(&script->arena, function->variable_count, sizeof *scopes);
    Variable *const *variables = function->variables;
    for (size_t i = 0; scopes && i < function->variable_count; i++) {
        bool has_namesake = false;
        for (size_t j = 0; j < function->variable_count && !has_namesake; j++)
            has_namesake = j != i && strcmp(variables[i]->name, variables[j]->name) == 0;
        if (has_namesake && !(variables[i]->flags & VARIABLE_HIDDEN))
            scopes[i] = syntax_scope(variables[i]);
        if (scopes[i].end == UINT32_MAX)
            scopes[i] = (Span){0};
    }
    return scopes;
}

Span script_scope(Script *script, const Variable *variable) {
    if (!script->scopes)
        script->scopes =
            arena_alloc_array(&script->arena, script->program->function_count, sizeof(Span *));
    if (!script->scopes)
        return (Span){0};
    Span **scopes = &script->scopes[variable->owner->index];
    if (!*scopes)
        *scopes = find_scopes(script, variable->owner);
    return *scopes ? (*scopes)[variable->slot] : (Span){0};
}

size_t script_line(const Script *script, uint32_t offset) {
    size_t low = 0, high = script->line_starts.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (script->line_starts.items[middle] <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Span script_lines(const Script *script, uint64_t first, uint64_t last) {
    const uint32_t *starts = script->line_starts.items;
    uint32_t end = script->program->text.end;
    size_t count = script->line_starts.count;
    return (Span){first <= count ? starts[first - 1] : end, last < count ? starts[last] : end};
}
