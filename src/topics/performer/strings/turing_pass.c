// Questions backwards, from the result to the input, for a machine that passes each cell once.
//
// A thousand cells cannot be enumerated. But the conditions are about one count, and the question
// about another; so for each number of cells, state of the head and value of the first count, it is
// enough to know the best value of the second. The best input is read back from that table, and is
// then run like any other.
#include <stdlib.h>

#include "topics/performer/strings/turing_pass.h"

enum { MOST_CELLS = 60000000, LONGEST_TAPE = 20000 };
#define UNREACHED INT32_MIN

static bool add_linear(const Pass *pass, const Formula *formula, int64_t factor, TapeLinear *form) {
    enum { LARGEST = 1000000000, LARGEST_FACTOR = 100 };
    const Terms *terms = &pass->task->terms;
    int64_t number;
    if (llabs(factor) > LARGEST_FACTOR)
        return false;
    if (terms_constant(terms, formula, &number)) {
        if (number < -LARGEST || number > LARGEST)
            return false;
        form->constant += factor * number;
        return true;
    }
    if (formula->kind == FORMULA_VARIABLE) {
        form->factors[formula->index] += factor;
        return terms->items[formula->index].quantity >= STRING_REPEATS;
    }
    if (formula->kind == FORMULA_ADD || formula->kind == FORMULA_SUBTRACT)
        return add_linear(pass, formula->operands[0], factor, form) &&
               add_linear(pass, formula->operands[1],
                          formula->kind == FORMULA_ADD ? factor : -factor, form);
    for (int i = 0; formula->kind == FORMULA_MULTIPLY && i < 2; i++) {
        if (terms_constant(terms, formula->operands[i], &number))
            return number >= -LARGEST && number <= LARGEST &&
                   add_linear(pass, formula->operands[!i], factor * number, form);
    }
    return false;
}

// A letter is the count of its symbol in the mixture.
static int64_t term_weight(const Pass *pass, size_t term, const Crossing *crossing) {
    const StringTask *task = pass->task;
    int quantity = task->terms.items[term].quantity;
    if (quantity == STRING_REPEATS)
        return crossing->repeats;
    if (!term_is_letter(&task->terms, term)) {
        char symbol = (char)(quantity >= STRING_INPUT_SUM ? crossing->read : crossing->written);
        return symbol_weight(task, term, symbol);
    }
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        if (part->unknown != NO_UNKNOWN && task->pattern.unknowns[part->unknown].term == term)
            return *part->text == crossing->read;
    }
    return 0;
}

static int64_t weight(const Pass *pass, const TapeLinear *form, const Crossing *crossing) {
    int64_t total = form->counted && form->counted == crossing->read;
    for (size_t i = 0; i < pass->task->terms.count; i++)
        total += form->factors[i] ? form->factors[i] * term_weight(pass, i, crossing) : 0;
    return total;
}

static int64_t ending_weight(const Pass *pass, const TapeLinear *form, const Mode *mode) {
    int64_t total = form->constant;
    for (size_t i = 0; i < mode->extra.runs.count; i++) {
        Crossing outside = {.read = BLANK, .written = mode->extra.runs.items[i].symbol};
        total += mode->extra.runs.items[i].count * weight(pass, form, &outside);
    }
    return total;
}

// The first demand that varies sets the steps; every other must be a linear function of them.
static bool add_demand(Pass *pass, Demand demand) {
    Crossing *crossings = pass->crossings.items;
    size_t count = pass->crossings.count, flat = 0, steep = 0;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < count; i++)
        if (weight(pass, &demand.form, &crossings[i]) < least)
            least = weight(pass, &demand.form, &crossings[i]);
    bool sets_steps = pass->widest_step == 0;
    for (size_t i = 0; i < count; i++) {
        if (sets_steps)
            crossings[i].step = (int)(weight(pass, &demand.form, &crossings[i]) - least);
        if (crossings[i].step == 0)
            flat = i;
        if (crossings[i].step > crossings[steep].step)
            steep = i;
    }
    pass->widest_step = crossings[steep].step;
    demand.offset = weight(pass, &demand.form, &crossings[flat]);
    demand.scale = weight(pass, &demand.form, &crossings[steep]) - demand.offset;
    for (size_t i = 0; i < count; i++) {
        int64_t rise = weight(pass, &demand.form, &crossings[i]) - demand.offset;
        if (rise * pass->widest_step != demand.scale * crossings[i].step)
            return false;
    }
    if (pass->demand_count == MOST_FORMS)
        return false;
    pass->demands[pass->demand_count++] = demand;
    return true;
}

static bool add_condition(Pass *pass, const Formula *condition) {
    Demand demand = {condition};
    const Formula *relation = condition->kind == FORMULA_NOT ? condition->operands[0] : condition;
    if (formula_is_connective(relation) || relation->count == 0 || relation->count > 2 ||
        !add_linear(pass, relation->operands[0], 1, &demand.form))
        return false;
    if (formula_is_comparison(relation)) {
        if (!add_linear(pass, relation->operands[1], -1, &demand.form))
            return false;
    } else if (relation->count == 2 && !formula_is_integer(relation->operands[1])) {
        return false;
    }
    // It becomes a condition on one variable.
    Arena *arena = &pass->task->arena;
    const Formula *operands[] = {formula_variable(arena, "x", 0),
                                 relation->operands[relation->count - 1]};
    if (formula_is_comparison(relation))
        operands[1] = formula_number(arena, 0);
    demand.condition = formula_of(arena, relation->kind, operands, relation->count);
    if (relation != condition)
        demand.condition = formula_unary(arena, FORMULA_NOT, demand.condition);
    if (!demand.condition)
        return false;
    return add_demand(pass, demand);
}

// Lays the cells out, and demands the counts that the input gives.
static bool read_input(Pass *pass) {
    const InputPattern *pattern = &pass->task->pattern;
    int64_t mixed = 0, letters = 0;
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        bool is_open = part->unknown != NO_UNKNOWN;
        if (!part->text || (is_open && (!part->is_mixed || pattern->mixture_length < 0)) ||
            part->times > LONGEST_TAPE)
            return false;
        mixed += part->is_mixed ? part->times : 0;
        letters += is_open;
    }
    if (pattern->mixture_length >= 0)
        mixed = pattern->mixture_length;
    if (mixed > LONGEST_TAPE || letters != pattern->unknown_count)
        return false;
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        if (!part->is_mixed)
            text_repeat(&pass->cells, part->text, (size_t)part->times);
        else if (i == 0 || !part[-1].is_mixed)
            text_repeat(&pass->cells, " ", (size_t)mixed);
    }
    for (int i = 0; i < pattern->count; i++) {
        const InputPart *part = &pattern->parts[i];
        bool is_named =
            part->unknown == NO_UNKNOWN || pattern->unknowns[part->unknown].term != NO_TERM;
        if (part->is_mixed && is_named && strchr(text_string(&pass->cells), *part->text))
            return false;
        if (part->is_mixed && part->unknown == NO_UNKNOWN &&
            !add_demand(pass, (Demand){NULL, {.constant = -part->times, .counted = *part->text}}))
            return false;
    }
    return pass->cells.length > 0;
}

static int32_t *row_of(const Pass *pass, size_t cells, int mode) {
    return pass->best + (cells * pass->modes.count + (size_t)mode) * pass->width;
}

static char *cell_at(const Pass *pass, size_t place) {
    return &pass->cells.bytes[pass->onwards == 'R' ? place : pass->cells.length - 1 - place];
}

static bool fits_cell(const Pass *pass, const Crossing *crossing, size_t place) {
    char symbol = *cell_at(pass, place);
    return symbol == ' ' ? pass_has_symbol(pass, crossing->read, true) : symbol == crossing->read;
}

static void fill_table(Pass *pass) {
    size_t size = (pass->cells.length + 1) * pass->modes.count * pass->width;
    for (size_t i = 0; i < size; i++)
        pass->best[i] = UNREACHED;
    pass->best[0] = 0;
    for (size_t place = 0; place < pass->cells.length; place++) {
        for (size_t i = 0; i < pass->crossings.count; i++) {
            const Crossing *crossing = &pass->crossings.items[i];
            const int32_t *from = row_of(pass, place, crossing->from);
            int32_t *to = row_of(pass, place + 1, crossing->to) + crossing->step;
            size_t counts =
                fits_cell(pass, crossing, place) ? place * (size_t)pass->widest_step + 1 : 0;
            for (size_t count = 0; count < counts; count++) {
                if (from[count] != UNREACHED && from[count] + crossing->worth > to[count])
                    to[count] = (int32_t)(from[count] + crossing->worth);
            }
        }
    }
}

static bool meets_demands(const Pass *pass, const Mode *mode, int64_t count) {
    for (int i = 0; i < pass->demand_count; i++) {
        const Demand *demand = &pass->demands[i];
        int64_t value =
            demand->offset * (int64_t)pass->cells.length + ending_weight(pass, &demand->form, mode);
        value += pass->widest_step ? demand->scale * count / pass->widest_step : 0;
        bool holds = value == 0;
        if (demand->condition)
            formula_holds(&(Bindings){pass->job, &value}, demand->condition, &holds);
        if (!holds)
            return false;
    }
    return mode->can_end;
}

// Going back, a symbol is repeated while it can be, which keeps the string short to write.
static void offer_input(Pass *pass, int mode, size_t count) {
    StringTask *task = pass->task;
    char *input = arena_alloc(&task->arena, pass->cells.length + 1), later = 0;
    for (size_t place = pass->cells.length; input && place-- > 0;) {
        const Crossing *chosen = NULL;
        for (size_t i = 0; i < pass->crossings.count; i++) {
            const Crossing *crossing = &pass->crossings.items[i];
            if (crossing->to != mode || (size_t)crossing->step > count ||
                !fits_cell(pass, crossing, place))
                continue;
            int32_t before = row_of(pass, place, crossing->from)[count - (size_t)crossing->step];
            if (before != UNREACHED &&
                before + crossing->worth == row_of(pass, place + 1, mode)[count] &&
                (!chosen || crossing->read == later))
                chosen = crossing;
        }
        later = chosen->read;
        input[cell_at(pass, place) - pass->cells.bytes] = later;
        mode = chosen->from;
        count -= (size_t)chosen->step;
    }
    task->input.runs.count = 0;
    if (!input || !strand_add_text(pass->job, &task->input, input, 1))
        return;
    for (int i = 0; i < task->pattern.count; i++) {
        const InputPart *part = &task->pattern.parts[i];
        if (part->unknown == NO_UNKNOWN)
            continue;
        task->counts[part->unknown] = 0;
        for (const char *symbol = input; *symbol; symbol++)
            task->counts[part->unknown] += *symbol == *part->text;
    }
    if (string_task_run(task, true, NULL))
        string_task_judge(task);
}

static void offer_best(Pass *pass, const TapeLinear *asked, int sign) {
    for (size_t i = 0; i < pass->crossings.count; i++)
        pass->crossings.items[i].worth = sign * weight(pass, asked, &pass->crossings.items[i]);
    fill_table(pass);
    int64_t best = INT64_MIN;
    int best_mode = 0;
    size_t best_count = 0;
    for (int mode = 0; mode < (int)pass->modes.count; mode++) {
        const int32_t *row = row_of(pass, pass->cells.length, mode);
        int64_t ending = sign * ending_weight(pass, asked, &pass->modes.items[mode]);
        for (size_t count = 0; count < pass->width; count++) {
            if (row[count] == UNREACHED || row[count] + ending <= best ||
                !meets_demands(pass, &pass->modes.items[mode], (int64_t)count))
                continue;
            best = row[count] + ending;
            best_mode = mode;
            best_count = count;
        }
    }
    if (best > INT64_MIN)
        offer_input(pass, best_mode, best_count);
}

bool turing_offer_extremes(StringTask *task) {
    const Inquiry *inquiry = &task->inquiry;
    Pass pass = pass_of(task);
    TapeLinear asked = {0};
    if (inquiry->rank)
        return false;
    if (inquiry->aim > AIM_GREATEST)
        return false;
    if (!add_linear(&pass, inquiry->value, 1, &asked))
        return false;
    if (!pass_find_crossings(&pass))
        return false;
    if (!read_input(&pass))
        return false;
    for (size_t i = 0; i < inquiry->parts.count; i++) {
        if (!add_condition(&pass, inquiry->parts.items[i]))
            return false;
    }
    pass.width = pass.cells.length * (size_t)pass.widest_step + 1;
    double size = (double)(pass.cells.length + 1) * (double)pass.modes.count * (double)pass.width;
    pass.best =
        size <= MOST_CELLS ? job_alloc_array(pass.job, (size_t)size, sizeof *pass.best) : NULL;
    if (!pass.best)
        return false;
    if (inquiry->aim != AIM_LEAST)
        offer_best(&pass, &asked, 1);
    if (inquiry->aim != AIM_GREATEST)
        offer_best(&pass, &asked, -1);
    job_free(pass.job, pass.best);
    return true;
}
