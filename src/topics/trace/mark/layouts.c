#include "topics/trace/mark/layouts.h"

typedef struct {
    Truth *truth;
    PupilTable pupil;
    bool tests_first;  // a row has the values and then the condition that they make true or false
    size_t output_row; // the true row whose output has been taken into the row above it; or 0
} RowComparison;

// «… 287 passes left out …»
static bool is_gap(const SheetRow *row) {
    for (size_t i = 0; i < row->cells.count; i++)
        if (*row_cell(row, i))
            return strstr(row_cell(row, i), "…") == row_cell(row, i) ||
                   strncmp(row_cell(row, i), "...", 3) == 0;
    return false;
}

static TrueCell due_cell(const RowComparison *comparison, size_t row, size_t column) {
    const Truth *truth = comparison->truth;
    ColumnKind kind = truth->columns.items[column].kind;
    if (kind == COLUMN_OUTPUT && row > 0 && row == comparison->output_row)
        return (TrueCell){0};
    return truth_cell(truth, row + (comparison->tests_first && kind == COLUMN_CONDITION), column);
}

// `row` is the pupil's, and is past the last for a true row that the table lacks.
static Mismatch compare_row(RowComparison *comparison, size_t row, size_t true_row) {
    Truth *truth = comparison->truth;
    PupilTable pupil = comparison->pupil;
    for (size_t i = 0; i < truth->columns.count; i++) {
        const TrueColumn *column = &truth->columns.items[i];
        if (column->written == UNWRITTEN)
            continue;
        const char *written = row < pupil.count ? row_cell(&pupil.rows[row], column->written) : "";
        bool is_blank = cell_is_blank(column, written);
        TrueCell due = due_cell(comparison, true_row, i);
        // What is printed after the loop may stand in the row of the last pass.
        if (column->kind == COLUMN_OUTPUT && !is_blank && !due.text && row + 1 == pupil.count &&
            true_row + 2 == truth->rows) {
            due = truth_cell(truth, true_row + 1, i);
            comparison->output_row = true_row + 1;
        }
        if (is_blank ? !due.is_news : cells_agree(truth->marking, column, due.held, written))
            continue;
        bool is_after_loop = truth->passes_end > 0 && true_row >= truth->passes_end &&
                             column->kind == COLUMN_VARIABLE && !due.text;
        return (Mismatch){truth, row, i, due,
                          is_after_loop && truth->tracing.view.has_row_per_pass};
    }
    return (Mismatch){0};
}

static Mismatch compare_stretch(RowComparison *comparison, size_t row, size_t end,
                                size_t true_row) {
    Mismatch mismatch = {0};
    for (; row < end && !mismatch.truth; row++)
        mismatch = compare_row(comparison, row, true_row++);
    return mismatch;
}

// After a gap, the rows go on wherever they follow the run furthest.
static size_t resume(RowComparison *comparison, size_t row, size_t end, size_t true_row) {
    size_t best = true_row, furthest = row;
    for (size_t start = true_row; start + (end - row) <= comparison->truth->rows; start++) {
        Mismatch mismatch = compare_stretch(comparison, row, end, start);
        size_t reached = mismatch.truth ? mismatch.row : end;
        if (reached > furthest || (reached == furthest && end == comparison->pupil.count)) {
            best = start;
            furthest = reached;
        }
    }
    return best;
}

static Mismatch compare_rows(RowComparison comparison, size_t first) {
    PupilTable pupil = comparison.pupil;
    size_t true_row = first, rows = comparison.truth->rows;
    Mismatch mismatch = {0};
    for (size_t row = 0, end; row < pupil.count && !mismatch.truth; row = end + 1) {
        for (end = row; end < pupil.count && !is_gap(&pupil.rows[end]);)
            end++;
        if (row > 0)
            true_row = resume(&comparison, row, end, true_row);
        mismatch = compare_stretch(&comparison, row, end, true_row);
        true_row += end - row;
    }
    for (; true_row < rows && !mismatch.truth; true_row++)
        mismatch = compare_row(&comparison, pupil.count, true_row);
    mismatch.fits_rows = rows - first == pupil.count;
    return mismatch;
}

// A column's values in turn.
typedef struct {
    Truth *truth;
    size_t column;
    uint64_t start; // what is set up to this moment, before the first loop, may be left out
    size_t next;    // the true row after that of the value last written
    size_t since;   // the first true row that holds that value
} ValueWalk;

static size_t next_news(const ValueWalk *walk, size_t row) {
    while (row < walk->truth->rows && !truth_cell(walk->truth, row, walk->column).is_news)
        row++;
    return row;
}

static bool may_be_left_out(const ValueWalk *walk, size_t row) {
    return walk->next == 0 && row < walk->truth->rows &&
           walk->truth->columns.items[walk->column].kind == COLUMN_VARIABLE &&
           truth_cell(walk->truth, row, walk->column).moment <= walk->start;
}

static bool agrees_at(const ValueWalk *walk, size_t row, const char *written) {
    Truth *truth = walk->truth;
    return cells_agree(truth->marking, &truth->columns.items[walk->column],
                       truth_cell(truth, row, walk->column).held, written);
}

// The row of the next value that must be written.
static size_t next_due(const ValueWalk *walk) {
    size_t row = next_news(walk, walk->next);
    while (may_be_left_out(walk, row))
        row = next_news(walk, row + 1);
    return row;
}

// `repeats` is set by a value that is written again though it was not given again.
static bool take_value(ValueWalk *walk, const char *written, bool *repeats) {
    size_t row = next_news(walk, walk->next);
    while (may_be_left_out(walk, row) && !agrees_at(walk, row, written))
        row = next_news(walk, row + 1);
    if (agrees_at(walk, row, written)) {
        walk->since = row;
        walk->next = row + 1;
        return true;
    }
    if (walk->next == 0 || walk->truth->columns.items[walk->column].kind != COLUMN_VARIABLE ||
        !agrees_at(walk, walk->since, written))
        return false;
    size_t again = walk->next;
    while (again < row && !truth_cell(walk->truth, again, walk->column).text)
        again++;
    *repeats |= again == row;
    if (again < row)
        walk->next = again + 1;
    return true;
}

static bool has_value_in(const TrueColumn *column, const SheetRow *row) {
    return column->kind == COLUMN_VARIABLE &&
           !cell_is_blank(column, row_cell(row, column->written));
}

// A table that repeats values has rows, and the values of each must be held at one time.
static Mismatch find_laggard(const ValueWalk *walks, PupilTable pupil, size_t row) {
    Truth *truth = walks->truth;
    size_t latest = 0;
    for (size_t i = 0; i < truth->columns.count; i++)
        if (has_value_in(&truth->columns.items[i], &pupil.rows[row]) && walks[i].since > latest)
            latest = walks[i].since;
    for (size_t i = 0; i < truth->columns.count; i++)
        if (has_value_in(&truth->columns.items[i], &pupil.rows[row]) &&
            next_news(&walks[i], walks[i].next) <= latest)
            return (Mismatch){truth, row, i, truth_cell(truth, latest, i)};
    return (Mismatch){0};
}

static Mismatch compare_values(Truth *truth, uint64_t start, PupilTable pupil) {
    size_t width = truth->columns.count;
    ValueWalk *walks = arena_alloc_array(&truth->marking->arena, width + 1, sizeof *walks);
    if (!walks)
        return (Mismatch){truth};
    for (size_t i = 0; i < width; i++)
        walks[i] = (ValueWalk){truth, i, start};
    Mismatch laggard = {0};
    bool repeats = false;
    for (size_t row = 0; row < pupil.count; row++) {
        for (size_t i = 0; i < width; i++) {
            const TrueColumn *column = &truth->columns.items[i];
            const char *written = row_cell(&pupil.rows[row], column->written);
            if (!cell_is_blank(column, written) && !take_value(&walks[i], written, &repeats))
                return (Mismatch){truth, row, i, truth_cell(truth, next_due(&walks[i]), i)};
        }
        if (!laggard.truth)
            laggard = find_laggard(walks, pupil, row);
        if (repeats && laggard.truth)
            return laggard;
    }
    for (size_t i = 0; i < width; i++)
        if (truth->columns.items[i].written != UNWRITTEN && next_due(&walks[i]) < truth->rows)
            return (Mismatch){truth, pupil.count, i, truth_cell(truth, next_due(&walks[i]), i)};
    return (Mismatch){0};
}

static uint64_t start_moment(const Truth *passes) {
    uint64_t moment = 0;
    for (size_t i = 0; i < passes->columns.count && passes->first_pass > 0; i++)
        if (truth_cell(passes, passes->first_pass - 1, i).moment > moment)
            moment = truth_cell(passes, passes->first_pass - 1, i).moment;
    return moment;
}

Mismatch table_compare(Truth truths[ROW_LAYOUTS], PupilTable pupil) {
    Truth *steps = &truths[BY_STEP], *passes = &truths[BY_PASS], *outer = &truths[BY_OUTER_PASS];
    Mismatch tried[] = {
        compare_rows((RowComparison){steps, pupil}, 0),
        compare_rows((RowComparison){passes, pupil}, 0),
        compare_rows((RowComparison){passes, pupil}, passes->first_pass > 0),
        compare_rows((RowComparison){outer, pupil}, 0),
        compare_rows((RowComparison){outer, pupil}, outer->first_pass > 0),
        compare_rows((RowComparison){outer, pupil, .tests_first = true}, 0),
        compare_values(steps, start_moment(outer), pupil),
    };
    const Mismatch *best = tried;
    for (const Mismatch *next = tried; next < tried + COUNT_OF(tried); next++) {
        if (!next->truth)
            return *next;
        bool is_settled = best->fits_rows && best->row > 0;
        if (next->row > best->row && (!is_settled || next->fits_rows))
            best = next;
    }
    return *best;
}
