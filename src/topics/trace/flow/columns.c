#include "topics/trace/flow/columns.h"

#include <math.h>

#include "topics/trace/flow/layout.h"

// The printed area of an A4 page, in a figure's units.
static const double PAGE_WIDTH = 42, PAGE_HEIGHT = 56;
// A chart that need shrink no further than this is left whole.
static const double READABLE_SCALE = 0.85;
static const double CONNECTORS_HEIGHT = 6;

static void include(FlowExtent *column, FlowExtent part) {
    *column = (FlowExtent){fmax(column->left, part.left), fmax(column->right, part.right),
                           column->height + part.height};
}

// Whether a column that is meant to be `height` tall ends after this part.
static bool is_cut_after(const Part *part, FlowExtent column, double height) {
    const Part *next = part->next;
    bool can_cut = !part->is_closed && next && next->next && next->kind != PART_LANDING;
    return can_cut && column.height + next->extent.height / 2 > height;
}

static double scale_in(const Series *series, size_t count) {
    double width = 0, height = 0;
    FlowExtent column = {0};
    size_t made = 1;
    for (const Part *part = series->first; part; part = part->next) {
        include(&column, part->extent);
        if (part->next &&
            (made == count || !is_cut_after(part, column, series->extent.height / (double)count)))
            continue;
        width += column.left + column.right + FLOW_LABEL;
        height = fmax(height, column.height + (count > 1 ? CONNECTORS_HEIGHT : 0));
        column = (FlowExtent){0};
        made++;
    }
    return fmin(PAGE_WIDTH / width, PAGE_HEIGHT / height);
}

static size_t best_count(const Series *series) {
    size_t best = 1;
    for (size_t count = 2; count <= MOST_CHART_COLUMNS && scale_in(series, best) < READABLE_SCALE;
         count++)
        if (scale_in(series, count) > 1.1 * scale_in(series, best))
            best = count;
    return best;
}

static void append(Series *column, Part *part) {
    series_append(column, part);
    include(&column->extent, part->extent);
}

static bool append_connector(FlowChart *chart, Series *column) {
    Part *part = arena_alloc(chart->arena, sizeof *part);
    if (!part)
        return false;
    *part = (Part){.kind = PART_SYMBOL, .symbol = {.kind = SYMBOL_CONNECTOR}};
    symbol_fit(&part->symbol, chart->arena,
               arena_format(chart->arena, "%d", chart->connector_count));
    double radius = part->symbol.half_width;
    part->extent = (FlowExtent){radius, radius, FLOW_GAP + 2 * part->symbol.half_height};
    append(column, part);
    return true;
}

size_t flow_cut(FlowChart *chart, Series columns[MOST_CHART_COLUMNS]) {
    size_t most = best_count(&chart->series), count = 1;
    double height = chart->series.extent.height / (double)most;
    FlowExtent filled = {0};
    columns[0] = (Series){0};
    for (Part *part = chart->series.first, *next; part; part = next) {
        next = part->next;
        append(&columns[count - 1], part);
        include(&filled, part->extent);
        if (count == most || !is_cut_after(part, filled, height))
            continue;
        chart->connector_count++;
        columns[count] = (Series){0};
        if (!append_connector(chart, &columns[count - 1]) ||
            !append_connector(chart, &columns[count]))
            break;
        filled = (FlowExtent){0};
        count++;
    }
    return count;
}
