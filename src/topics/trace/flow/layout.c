#include "topics/trace/flow/layout.h"

#include <math.h>

// Whether a line can run from here to the loop's rail on each side.
typedef struct {
    bool left, right;
} Reach;

static void lay_out_series(FlowChart *chart, Series *series, Reach reach);

static Reach shut(Reach reach, int side) {
    return (Reach){reach.left && side > 0, reach.right && side < 0};
}

static void widen(FlowExtent *extent, int side, double distance) {
    double *edge = side > 0 ? &extent->right : &extent->left;
    *edge = fmax(*edge, distance);
}

static void include(FlowExtent *extent, FlowExtent inner) {
    widen(extent, -1, inner.left);
    widen(extent, 1, inner.right);
}

static FlowExtent symbol_extent(const FlowSymbol *symbol) {
    return (FlowExtent){symbol->half_width, symbol->half_width, FLOW_GAP + 2 * symbol->half_height};
}

// The side on which a series would like to have its loop's rail, or 0.
static int wanted_side(const Series *series) {
    if (series->has_break)
        return 1;
    return series->has_continue ? -1 : 0;
}

double layout_arm_offset(const FlowSymbol *test, const Series *arm, int side, double clearance) {
    return fmax(test->half_width + FLOW_LABEL * 0.75,
                extent_towards(arm->extent, -side) + clearance);
}

bool layout_is_level(const Arm *arm) {
    const Part *part = arm->body.first;
    return part && !part->next && (part->kind == PART_SYMBOL || part->kind == PART_JUMP);
}

double layout_level_offset(const Part *cascade) {
    double tests = 0, symbols = 0;
    for (const Arm *arm = cascade->arms; arm; arm = arm->next) {
        if (layout_is_level(arm)) {
            tests = fmax(tests, arm->test.half_width);
            symbols = fmax(symbols, arm->body.first->symbol.half_width);
        }
    }
    return tests + FLOW_LABEL + symbols;
}

double layout_test_depth(const Arm *arm) {
    double level = layout_is_level(arm) ? arm->body.first->symbol.half_height : 0;
    return FLOW_GAP + fmax(arm->test.half_height, level);
}

double layout_arm_height(const Arm *arm) {
    if (layout_is_level(arm))
        return 2 * layout_test_depth(arm) - FLOW_GAP + FLOW_TURN / 2;
    return symbol_extent(&arm->test).height + arm->body.extent.height + FLOW_TURN;
}

static void lay_out_fork(FlowChart *chart, Part *fork, Reach reach) {
    Arm *arm = fork->arms;
    fork->side = wanted_side(&arm->body) > wanted_side(&fork->body) ? -1 : 1;
    for (int side = -1; side <= 1; side += 2) {
        Series *series = side == fork->side ? &fork->body : &arm->body;
        lay_out_series(chart, series, shut(reach, -side));
        widen(&fork->extent, side,
              layout_arm_offset(&arm->test, series, side, FLOW_GAP / 2) +
                  extent_towards(series->extent, side));
    }
    fork->extent.height = symbol_extent(&arm->test).height +
                          fmax(arm->body.extent.height, fork->body.extent.height) + FLOW_TURN;
}

static void lay_out_bypass(FlowChart *chart, Part *bypass, Reach reach) {
    Arm *arm = bypass->arms;
    int side = wanted_side(&arm->body) > 0 ? -1 : 1;
    bypass->side = side;
    lay_out_series(chart, &arm->body, shut(reach, side));
    bypass->extent = symbol_extent(&arm->test);
    include(&bypass->extent, arm->body.extent);
    widen(
        &bypass->extent, side,
        fmax(arm->test.half_width + FLOW_LABEL, extent_towards(arm->body.extent, side) + FLOW_GAP));
    bypass->extent.height += FLOW_TURN / 2 + arm->body.extent.height + FLOW_TURN;
}

// The arms that control comes out of meet on a rail, which hides all below from that side.
static void lay_out_cascade(FlowChart *chart, Part *cascade, Reach reach) {
    FlowExtent *extent = &cascade->extent;
    int side = cascade->arms && wanted_side(&cascade->arms->body) < 0 ? -1 : 1;
    cascade->side = side;
    bool has_rail = false;
    for (Arm *arm = cascade->arms; arm; arm = arm->next) {
        lay_out_series(chart, &arm->body, shut(reach, -side));
        has_rail |= !arm->body.is_closed;
        if (has_rail)
            reach = shut(reach, side);
    }
    double level = layout_level_offset(cascade);
    for (const Arm *arm = cascade->arms; arm; arm = arm->next) {
        double offset = layout_is_level(arm)
                            ? level
                            : layout_arm_offset(&arm->test, &arm->body, side, FLOW_AISLE);
        include(extent, symbol_extent(&arm->test));
        widen(extent, side, offset + extent_towards(arm->body.extent, side));
        extent->height += layout_arm_height(arm);
    }
    lay_out_series(chart, &cascade->body, reach);
    include(extent, cascade->body.extent);
    extent->height += cascade->body.extent.height;
    if (has_rail) {
        widen(extent, side, extent_towards(*extent, side) + FLOW_GAP);
        extent->height += FLOW_TURN;
    }
    cascade->is_closed = !has_rail && cascade->body.is_closed;
}

static void lay_out_branch(FlowChart *chart, Part *branch, Reach reach) {
    Arm *first = branch->arms;
    for (Arm *arm = first; arm; arm = arm->next)
        symbol_fit(&arm->test, chart->arena, arm->test.text);
    bool is_way_out = first && first->body.is_closed &&
                      (!branch->body.first || first->body.first->kind == PART_JUMP);
    if (!first || first->next || is_way_out) {
        branch->form = FORM_CASCADE;
        lay_out_cascade(chart, branch, reach);
    } else if (branch->body.first) {
        branch->form = FORM_FORK;
        lay_out_fork(chart, branch, reach);
        branch->is_closed = first->body.is_closed && branch->body.is_closed;
    } else {
        branch->form = FORM_BYPASS;
        lay_out_bypass(chart, branch, reach);
    }
}

static void lay_out_loop(FlowChart *chart, Part *loop) {
    lay_out_series(chart, &loop->body, (Reach){true, true});
    FlowExtent extent = loop->body.extent;
    if (loop->loop != LOOP_ENDLESS) {
        symbol_fit(&loop->symbol, chart->arena, loop->symbol.text);
        double label = loop->loop == LOOP_COUNTED ? 0 : FLOW_LABEL - FLOW_GAP;
        include(&extent, symbol_extent(&loop->symbol));
        widen(&extent, loop_tests_first(loop) ? 1 : -1, loop->symbol.half_width + label);
        extent.height += symbol_extent(&loop->symbol).height + FLOW_TURN / 2;
    }
    bool has_exit_rail = loop_tests_first(loop) || loop->exit.has_lines;
    loop->extent = (FlowExtent){
        .left = extent.left + FLOW_GAP,
        .right = extent.right + (has_exit_rail ? FLOW_GAP : 0),
        .height = (loop->loop == LOOP_COUNTED ? 0 : FLOW_TURN) + extent.height +
                  (loop_tests_last(loop) && !has_exit_rail ? 0 : FLOW_TURN) +
                  (has_exit_rail ? FLOW_TURN : 0),
    };
    loop->is_closed = !has_exit_rail && !loop_tests_last(loop);
}

static void fit_connector(FlowChart *chart, Part *part) {
    symbol_fit(&part->symbol, chart->arena,
               arena_format(chart->arena, "%d", chart_connector(chart, part->target)));
    part->extent = symbol_extent(&part->symbol);
}

static void lay_out_jump(FlowChart *chart, Part *jump, Reach reach) {
    Rail rail = jump->target->rail;
    jump->is_closed = true;
    jump->is_line = (rail == RAIL_EXIT && reach.right) || (rail == RAIL_BACK && reach.left);
    jump->target->has_lines |= jump->is_line;
    if (jump->is_line)
        jump->extent.height = FLOW_TURN;
    else
        fit_connector(chart, jump);
}

// The connector stands on the axis if no line comes from above, and else beside it.
static void lay_out_landing(FlowChart *chart, Part *landing, bool is_after_closed) {
    landing->is_closed = is_after_closed && landing->target->connector == 0;
    if (landing->target->connector == 0)
        return;
    fit_connector(chart, landing);
    if (!is_after_closed)
        landing->extent.right = FLOW_GAP + 2 * landing->symbol.half_width;
}

// Assignments in a row share a box.
static void fit_symbols(FlowChart *chart, Series *series) {
    Part *before = NULL;
    for (Part *part = series->first; part; part = part->next) {
        if (part->kind == PART_SYMBOL)
            symbol_fit(&part->symbol, chart->arena, part->symbol.text);
        if (before && symbol_absorb(&before->symbol, &part->symbol))
            before->next = part->next;
        else
            before = part;
    }
}

static void lay_out_series(FlowChart *chart, Series *series, Reach reach) {
    fit_symbols(chart, series);
    series->is_closed = false;
    for (Part *part = series->first; part; part = part->next) {
        switch (part->kind) {
        case PART_SYMBOL:
            part->extent = symbol_extent(&part->symbol);
            part->is_closed = part->symbol.kind == SYMBOL_TERMINATOR && part != chart->series.first;
            break;
        case PART_BRANCH: lay_out_branch(chart, part, reach); break;
        case PART_LOOP: lay_out_loop(chart, part); break;
        case PART_JUMP: lay_out_jump(chart, part, reach); break;
        case PART_LANDING: lay_out_landing(chart, part, series->is_closed); break;
        }
        include(&series->extent, part->extent);
        series->extent.height += part->extent.height;
        series->is_closed = part->is_closed;
    }
}

void flow_lay_out(FlowChart *chart) {
    lay_out_series(chart, &chart->series, (Reach){0});
}
