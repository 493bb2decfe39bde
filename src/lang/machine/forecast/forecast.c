// The cells, and the search for bounds that hold on every pass.
#include "lang/machine/forecast/forecast.h"

#include <math.h>

#include "lang/machine/state.h"

enum { PATIENT_ROUNDS = 5, MOST_ROUNDS = 14 };

// Two variables may be one place, through a reference.
static const Value *place_of(Forecast *forecast, const Variable *variable) {
    Machine *machine = forecast->machine;
    Slot slot = bytecode_slot(machine->run.frame->code, variable);
    if (slot == NO_SLOT)
        return NULL;
    const Value *place = machine_slot(machine, slot);
    if (!bytecode_is_indirect(&machine->bytecode, variable))
        return place;
    if (place->tag != VALUE_REFERENCE || place->object->layout != LAYOUT_ARRAY ||
        (size_t)place->offset >= as_array(*place)->count)
        return NULL;
    forecast->has_reference |= place->object->class != &cell_class;
    return &as_array(*place)->items[place->offset];
}

static Cell *find_or_add(Forecast *forecast, Cell model) {
    for (Cell *cell = forecast->cells; cell < forecast->cells + forecast->cell_count; cell++)
        if (cell->place == model.place && (model.place || cell->variable == model.variable))
            return cell;
    if (forecast->cell_count == MOST_CELLS)
        return NULL;
    model.now = model.supposed = estimate_of_value(model.place ? *model.place : value_unset());
    forecast->cells[forecast->cell_count] = model;
    return &forecast->cells[forecast->cell_count++];
}

Cell *forecast_cell(Forecast *forecast, const Variable *variable) {
    bool is_callees = variable->owner == forecast->callee;
    const Value *place = is_callees ? NULL : place_of(forecast, variable);
    bool is_out_of_sight = is_callees ? variable->flags & VARIABLE_BY_REFERENCE : !place;
    if (is_out_of_sight)
        return NULL;
    return find_or_add(forecast, (Cell){variable, variable->type, place});
}

Cell *forecast_element(Forecast *forecast, const Value *place, const Type *type) {
    return find_or_add(forecast, (Cell){NULL, type, place});
}

Estimate way_read(const Forecast *forecast, const Way *way, const Cell *cell) {
    if (way->writers[cell - forecast->cells])
        return way->held[cell - forecast->cells];
    Estimate estimate = cell->supposed;
    estimate.base = estimate.is_fixed ? NULL : cell;
    return estimate;
}

bool way_write(Forecast *forecast, Cell *cell, const Node *writer, Estimate value) {
    if (!cell)
        return false;
    cell->is_assigned = true;
    forecast->way.held[cell - forecast->cells] = value;
    forecast->way.writers[cell - forecast->cells] = writer;
    return true;
}

static bool is_alike(Estimate one, Estimate other) {
    return one.is_fixed && other.is_fixed && one.sort == other.sort &&
           bounds_cover(one.bounds, other.bounds) && one.object.object == other.object.object;
}

bool way_merge(const Forecast *forecast, Way *way, const Way *other, bool widens) {
    if (!other->is_open)
        return false;
    if (!way->is_open) {
        *way = *other;
        return true;
    }
    bool has_changed = false;
    for (size_t i = 0; i < forecast->cell_count; i++) {
        Estimate held = way_read(forecast, way, &forecast->cells[i]);
        Estimate added = way_read(forecast, other, &forecast->cells[i]);
        bool is_shared = way->writers[i] == other->writers[i];
        if (is_shared && (!way->writers[i] || (is_alike(held, added) && !held.base)))
            continue;
        has_changed |= !estimate_covers(held, added);
        way->held[i] = widens ? estimate_widen(held, added) : estimate_join(held, added);
        way->writers[i] = forecast->loop;
    }
    return has_changed;
}

// Returns whether what was supposed of the cell has proved too narrow.
static bool revise(const Forecast *forecast, Cell *cell, bool is_patient) {
    if (!cell->is_assigned || !cell->place)
        return false;
    Estimate end = way_read(forecast, &forecast->way, cell);
    Estimate needed = estimate_join(cell->now, end);
    if (end.base == cell && estimate_is_number(needed))
        needed =
            estimate_after((Estimate){needed.sort, cell->now.bounds}, end.shift, forecast->passes);
    needed.base = NULL;
    if (!is_patient)
        needed = estimate_widen(cell->supposed, needed);
    if (!forecast->ignores_overflow && needed.sort == SORT_WHOLE) {
        Bounds limits = bounds_of_type(cell->type);
        needed.bounds =
            (Bounds){fmax(needed.bounds.low, limits.low), fmin(needed.bounds.high, limits.high)};
    }
    if (estimate_covers(cell->supposed, needed))
        return false;
    cell->supposed = estimate_join(cell->supposed, needed);
    cell->supposed.shift = (Bounds){0};
    return true;
}

static bool passes_test(Forecast *forecast) {
    const Node *loop = forecast->loop;
    Estimate condition;
    if (!loop->condition)
        return true;
    if (!foresee(forecast, loop->condition, &condition))
        return false;
    Likelihood truth = estimate_truth(condition);
    if (truth == SOMETIMES)
        return condition.is_fixed;
    return (truth == ALWAYS) != ((loop->flags & NODE_UNTIL) != 0);
}

static bool foresee_pass(Forecast *forecast) {
    const Node *loop = forecast->loop;
    Way continued = {0};
    forecast->way = (Way){.is_open = true};
    forecast->exits = (Exits){.continued = &continued};
    forecast->has_stored = forecast->has_jumped = false;
    bool is_foreseen = loop->kind == NODE_DO || passes_test(forecast);
    is_foreseen = is_foreseen && foresee_statement(forecast, loop->body);
    forecast->exits.continued = NULL;
    if (!is_foreseen)
        return false;
    way_merge(forecast, &forecast->way, &continued, false);
    forecast->has_jumped = false;
    if (!forecast->way.is_open || !foresee_statement(forecast, loop->step))
        return false;
    return loop->kind != NODE_DO || passes_test(forecast);
}

bool forecast_stays(Forecast *forecast) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!foresee_pass(forecast))
            return false;
        bool is_revised = forecast->has_stored;
        for (size_t i = 0; i < forecast->cell_count; i++)
            is_revised |= revise(forecast, &forecast->cells[i], round < PATIENT_ROUNDS);
        if (!is_revised)
            return !forecast->has_reference &&
                   !(forecast->changes_arrays && forecast->trusts_built_ins);
    }
    return false;
}
