// Free Pascal works out arguments and operands in whatever order suits its code generator. A
// program whose result may depend on that order is refused.
//
// Each variable that is used outside its own routine gets a bit, and each routine gets the bits
// that it reads and writes, through the routines that it calls too.
#include "lang/pascal/checker.h"
#include "lang/runtime/native.h"

enum { TRANSPUT = 1, REFERENTS = 2, OBJECTS = 4, FIRST_VARIABLE_BIT = 3, LAST_BIT = 63 };

typedef struct {
    uint64_t reads, writes;
} Effects;

typedef struct {
    Effects effects;
    uint64_t own;   // the bits of its own variables
    uint64_t *bits; // by slot
} Routine;

typedef struct {
    Pascal *pascal;
    Routine *routines;
    const Function *function;
    int bit_count, depth;
    bool has_grown, reports;
    Effects found;
} Survey;

static uint64_t bit_of(Survey *survey, const Variable *variable, bool is_changed) {
    if (variable->flags & VARIABLE_BY_REFERENCE)
        return REFERENTS;
    Routine *owner = &survey->routines[variable->owner->index];
    uint64_t *bit = &owner->bits[variable->slot];
    if (!*bit && is_changed) {
        *bit = UINT64_C(1) << survey->bit_count;
        if (survey->bit_count < LAST_BIT)
            survey->bit_count++;
        if (survey->bit_count < LAST_BIT)
            owner->own |= *bit;
        survey->has_grown = true;
    }
    return *bit;
}

static uint64_t change_of(Survey *survey, const Node *place, bool is_by_call) {
    while (place->kind == NODE_INDEX || place->kind == NODE_FIELD || place->kind == NODE_ADDRESS)
        place = place->left;
    if (place->kind != NODE_VARIABLE)
        return 0;
    // A constructor, whose result is its object, changes only what nothing else has seen.
    if (place->type->variety == PASCAL_CLASS &&
        place->variable->slot < place->variable->owner->parameter_count &&
        place->variable != place->variable->owner->result)
        return OBJECTS;
    return bit_of(survey, place->variable,
                  is_by_call || place->variable->owner != survey->function);
}

static Effects joined(Effects first, Effects second) {
    return (Effects){first.reads | second.reads, first.writes | second.writes};
}

static bool clash(Effects first, Effects second) {
    return (first.writes & (second.reads | second.writes)) || (second.writes & first.reads);
}

static void report(const Survey *survey, const Node *node) {
    Pascal *pascal = survey->pascal;
    if (!survey->reports)
        return;
    program_fail(
        pascal->program, STATUS_UNSUPPORTED, node->span,
        tr(pascal->job,
           "not supported: a result that depends on which part of this Free Pascal works out first"));
    advise(
        pascal->job,
        tr(pascal->job,
           "A function here changes what another part uses. Call it in a statement of its own, and keep its value in a variable."));
}

static bool visit(void *context, const Node *node);

static Effects effects_of(Survey *survey, const Node *node) {
    Effects outer = survey->found;
    survey->found = (Effects){0};
    visit(survey, node);
    Effects own = survey->found;
    survey->found = joined(outer, own);
    return own;
}

static void visit_call(Survey *survey, const Node *call) {
    Effects earlier = {0}, callee = {0};
    if (call->kind == NODE_CALL && call->left->function)
        callee = survey->routines[call->left->function->index].effects;
    if (call->native && (call->native->flags & (NATIVE_READS | NATIVE_WRITES)))
        callee.writes = TRANSPUT;
    if (call->native && (call->native->flags & NATIVE_MUTATES))
        callee.writes = REFERENTS;
    for (size_t i = 0; i < call->items.count; i++) {
        const Node *argument = call->items.nodes[i];
        Effects effects = effects_of(survey, argument);
        if (clash(earlier, effects))
            report(survey, call);
        earlier = joined(earlier, effects);
        if (argument->kind == NODE_ADDRESS && (callee.writes & REFERENTS))
            survey->found.writes |= change_of(survey, argument, call->kind == NODE_CALL);
    }
    survey->found = joined(survey->found, (Effects){callee.reads & ~(uint64_t)REFERENTS,
                                                    callee.writes & ~(uint64_t)REFERENTS});
}

// Two calls that give numbers are made from left to right. A variable may be read after them.
static void visit_operands(Survey *survey, const Node *node) {
    Effects left = effects_of(survey, node->left);
    Effects right = effects_of(survey, node->right);
    bool is_ordered = node->kind == NODE_BINARY && !node->native &&
                      node->type->kind != TYPE_STRING && left.writes;
    bool has_index = node->kind == NODE_BINARY || node->left->kind != NODE_VARIABLE;
    bool is_update = node->kind == NODE_ASSIGN && node->op != OPERATOR_NONE;
    if (node->kind == NODE_ASSIGN && !is_update)
        left.reads = 0;
    if (!is_ordered && (has_index || is_update) && clash(left, right))
        report(survey, node);
    if (node->kind == NODE_ASSIGN)
        survey->found.writes |= change_of(survey, node->left, false);
}

static bool visit(void *context, const Node *node) {
    Survey *survey = context;
    if (survey->depth > TREE_HEIGHT_LIMIT)
        return true;
    survey->depth++;
    if (node->kind == NODE_FIELD && node->left->type->variety == PASCAL_CLASS)
        survey->found.reads |= OBJECTS;
    if (node->kind == NODE_VARIABLE)
        survey->found.reads |= bit_of(survey, node->variable, false);
    else if (node->kind == NODE_CALL || node->kind == NODE_NATIVE)
        visit_call(survey, node);
    else if (node->kind == NODE_BINARY || node->kind == NODE_ASSIGN)
        visit_operands(survey, node);
    else
        node_each_child(node, visit, survey);
    survey->depth--;
    return true;
}

static void visit_routines(Survey *survey) {
    const Program *program = survey->pascal->program;
    survey->has_grown = false;
    for (size_t i = 0; i < program->function_count; i++) {
        Routine *routine = &survey->routines[i];
        survey->function = program->functions[i];
        Effects effects =
            survey->function->body ? effects_of(survey, survey->function->body) : (Effects){0};
        effects = joined(routine->effects,
                         (Effects){effects.reads & ~routine->own, effects.writes & ~routine->own});
        survey->has_grown |=
            effects.reads != routine->effects.reads || effects.writes != routine->effects.writes;
        routine->effects = effects;
    }
}

void pascal_check_order(Pascal *pascal) {
    Program *program = pascal->program;
    Routine *routines =
        arena_alloc_array(program->arena, program->function_count, sizeof *routines);
    for (size_t i = 0; routines && i < program->function_count; i++)
        routines[i] =
            (Routine){.bits = program_alloc(program, (program->functions[i]->variable_count + 1) *
                                                         sizeof(uint64_t))};
    if (!pascal_ok(pascal))
        return;
    Survey survey = {pascal, routines, .bit_count = FIRST_VARIABLE_BIT};
    do
        visit_routines(&survey);
    while (survey.has_grown);
    survey.reports = true;
    visit_routines(&survey);
}
