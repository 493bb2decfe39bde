// Counts the solutions of Boolean equations by the school's method of mappings.
//
// The variables join in stages, those of one number at a time. A stage keeps only the "links": the
// variables that later equations still need, with the number of solutions so far for each of their
// combinations. So a chain of 60 variables costs little more than one of 6.
#include <inttypes.h>
#include <string.h>

#include "core/limits.h"
#include "math/formula/evaluate.h"
#include "topics/logic/boolean/system.h"
#include "topics/logic/logic.h"

static bool check_equation(Job *job, const char *text) {
    if (is_ellipsis(text))
        return true;
    return BOOLEAN_NOTATION.check(job, text);
}

static const Slot SLOTS[] = {
    {"equation", OPTION_TEXT, "EQUATION",
     TRANSLATABLE("a Boolean equation, or ... for those that go on in the same way"),
     .repeats = true, .required = true, .notation = &(const Notation){"formula", check_equation}},
    {"variables", OPTION_TEXT, "NAMES",
     TRANSLATABLE("all the variables, as x1..x7,y1..y7, if some are in no equation")},
    {0},
};

typedef struct {
    size_t links[LIMIT_SYSTEM_LINKS]; // variables; the first is the highest bit of a combination
    size_t link_count;
    size_t first, end; // the variables that join
    int64_t *counts;   // by combination
} Layer;

typedef struct {
    Functions system;
    size_t *last_variables; // of each formula
    // For each variable, the last variable of any formula that has it.
    size_t needed_until[LIMIT_SYSTEM_VARIABLES];
    LIST(Layer) layers;
} Counting;

static bool find_ties(Counting *counting) {
    const Functions *system = &counting->system;
    counting->last_variables =
        arena_alloc_array(system->arena, system->formulas.count, sizeof(size_t));
    for (size_t i = 0; counting->last_variables && i < system->formulas.count; i++) {
        size_t *last = &counting->last_variables[i];
        for (size_t variable = system->names.count; variable-- > 0;) {
            if (!formula_uses(system->formulas.items[i], variable))
                continue;
            *last = *last > variable ? *last : variable;
            if (counting->needed_until[variable] < *last)
                counting->needed_until[variable] = *last;
        }
    }
    return counting->last_variables != NULL;
}

// Whether the formulas that the layer completes hold.
static bool completed_hold(const Counting *counting, const Layer *layer, const int64_t *values) {
    const Functions *system = &counting->system;
    bool holds = true;
    for (size_t i = 0; holds && i < system->formulas.count; i++) {
        size_t last = counting->last_variables[i];
        if (last >= layer->first && last < layer->end)
            formula_holds(&(Bindings){system->arena->job, values}, system->formulas.items[i],
                          &holds);
    }
    return holds;
}

static void carry_counts(const Counting *counting, const Layer *before, Layer *layer) {
    int64_t values[LIMIT_SYSTEM_VARIABLES] = {0};
    size_t joining = layer->end - layer->first;
    for (uint32_t old = 0; old < UINT32_C(1) << before->link_count; old++) {
        for (size_t i = 0; i < before->link_count; i++)
            values[before->links[i]] = old >> (before->link_count - 1 - i) & 1;
        for (uint32_t fresh = 0; before->counts[old] && fresh < UINT32_C(1) << joining; fresh++) {
            for (size_t i = 0; i < joining; i++)
                values[layer->first + i] = fresh >> i & 1;
            uint32_t combination = 0;
            for (size_t i = 0; i < layer->link_count; i++)
                combination = 2 * combination + (uint32_t)values[layer->links[i]];
            if (completed_hold(counting, layer, values))
                layer->counts[combination] += before->counts[old];
        }
    }
}

static bool add_layer(Counting *counting, Layer before) {
    const FormulaNames *names = &counting->system.names;
    Arena *arena = counting->system.arena;
    Layer layer = {.first = before.end, .end = before.end + 1};
    while (layer.end < names->count &&
           variable_number(names->items[layer.end]) == variable_number(names->items[layer.first]))
        layer.end++;
    if (before.link_count + layer.end - layer.first > LIMIT_SYSTEM_LINKS)
        return fail(arena->job, STATUS_LIMIT,
                    tr(arena->job,
                       "the equations tie together more variables at once than the limit of %d"),
                    LIMIT_SYSTEM_LINKS);
    for (size_t variable = 0; variable < layer.end; variable++)
        if (counting->needed_until[variable] >= layer.end ||
            (layer.end == names->count && variable >= layer.first))
            layer.links[layer.link_count++] = variable;
    layer.counts = arena_alloc_array(arena, (size_t)1 << layer.link_count, sizeof *layer.counts);
    if (!layer.counts)
        return false;
    carry_counts(counting, &before, &layer);
    return LIST_PUSH(arena->job, &counting->layers, layer);
}

static const char *link_names(const Counting *counting, const Layer *layer) {
    Pieces names = {0};
    for (size_t i = 0; i < layer->link_count; i++)
        pieces_add(counting->system.arena, &names, counting->system.names.items[layer->links[i]]);
    return pieces_joined(counting->system.arena, &names, " ");
}

static int64_t total_of(const Layer *layer) {
    int64_t total = 0;
    for (size_t i = 0; i < (size_t)1 << layer->link_count; i++)
        total += layer->counts[i];
    return total;
}

// «00: 2, 01: 1», without the combinations that have no solutions.
static const char *counts_phrase(Arena *arena, const Layer *layer, bool with_counts) {
    Pieces counts = {0};
    for (uint32_t combination = 0; combination < UINT32_C(1) << layer->link_count; combination++) {
        char digits[LIMIT_SYSTEM_LINKS + 1] = "";
        for (size_t i = 0; i < layer->link_count; i++)
            digits[i] = *truth_digit(combination >> (layer->link_count - 1 - i) & 1);
        if (layer->counts[combination] == 0 || !*digits)
            continue;
        if (counts.count == ROWS_SHOWN) {
            pieces_add(arena, &counts, "…");
            break;
        }
        pieces_add(arena, &counts,
                   arena_format(arena, with_counts ? "%s: %" PRId64 : "%s", digits,
                                layer->counts[combination]));
    }
    return pieces_joined(arena, &counts, with_counts ? "; " : ", ");
}

static void tell(const Counting *counting, Working *working) {
    Job *job = working->job;
    Arena *arena = counting->system.arena;
    const Layer *layers = counting->layers.items;
    if (counting->layers.count == 1) {
        const Functions *system = &counting->system;
        if (system->names.count <= LIMIT_FRAGMENT_VARIABLES) {
            working_say(working, "%s", tr(job, "A solution makes all of these true:"));
            for (size_t i = 0; i < system->formulas.count; i++)
                working_say(working, "%s", in_signs(arena, system->formulas.items[i]));
        }
        working_say(working, tr(job, "Of all the combinations of %s, these fit: %s."),
                    link_names(counting, layers),
                    total_of(layers) ? counts_phrase(arena, layers, false) : "—");
        return;
    }
    working_say(
        working, "%s",
        tr(job,
           "Add the variables in the order of their numbers. At each step, count the solutions so far for each combination of the variables that the equations ahead still need: it is the sum over the combinations of the step before that can lead to it."));
    working_table(working,
                  (Column[]){{tr(job, "variables")},
                             {tr(job, "combination: solutions")},
                             {tr(job, "in all"), ALIGN_RIGHT}},
                  3);
    for (size_t i = 0; i < counting->layers.count; i++)
        working_row(working,
                    (const char *[]){link_names(counting, &layers[i]),
                                     counts_phrase(arena, &layers[i], true),
                                     arena_format(arena, "%" PRId64, total_of(&layers[i]))});
}

static void state(const Given *given, Working *working) {
    Job *job = working->job;
    Arena *arena = given->arena;
    if (given_has(given, "variables"))
        working_say(working, tr(job, "The Boolean variables are %s."),
                    working_quote(working, given_text(given, "variables", "")));
    working_say(working, "%s",
                given_count(given, "equation") == 1
                    ? tr(job, "How many solutions has this Boolean equation?")
                    : tr(job, "How many solutions has this system of Boolean equations?"));
    FOR_EACH_VALUE(value, given, "equation") {
        FormulaNotation notation = {.arena = arena};
        const Formula *formula =
            is_ellipsis(value->text)
                ? NULL
                : formula_parse_text(&notation, value->text, FORMULA_AS_BOOLEAN);
        if (!formula)
            working_say(working, "…");
        else if (formula->kind == FORMULA_EQUIVALENT &&
                 formula->operands[1]->kind == FORMULA_NUMBER)
            working_say(working, "%s = %s", in_signs(arena, formula->operands[0]),
                        in_signs(arena, formula->operands[1]));
        else
            working_say(working, "%s = 1", in_signs(arena, formula));
    }
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    Counting counting = {0};
    if (!equations_read(given, &counting.system) || !find_ties(&counting))
        return false;
    if (counting.system.names.count == 0)
        return fail(job, STATUS_BAD_INPUT, "%s", tr(job, "the formula has no variables"));
    Layer layer = {.counts = &(int64_t){1}};
    while (layer.end < counting.system.names.count) {
        if (!add_layer(&counting, layer))
            return false;
        layer = counting.layers.items[counting.layers.count - 1];
    }
    if (working)
        tell(&counting, working);
    answer_integer(answer, total_of(&layer));
    return true;
}

const Form EQUATIONS_FORM = {
    .name = "boolean-equations",
    .title = TRANSLATABLE("Counting the solutions of Boolean equations"),
    .method = TRANSLATABLE(
        "Add the variables one at a time, and for each combination of the latest ones count the solutions that end with it."),
    .slots = SLOTS,
    .state = state,
    .solve = solve,
};
