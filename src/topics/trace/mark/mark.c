// Marks a pupil's trace. The work is cut into cells in every way that tables are typed, and the
// ways whose headings name the most columns are compared with the run. A work that is no table is
// marked by its arithmetic and its answer.
#include "topics/trace/mark/mark.h"

#include "exercise/work/arithmetic.h"
#include "exercise/written.h"
#include "topics/trace/mark/layouts.h"
#include "topics/trace/mark/typed.h"
#include "topics/trace/steps/steps.h"

enum { DEEPEST_HEADING = 20, TYPINGS = 4 };

typedef struct {
    Spreadsheet sheet;
    const size_t *lines; // of a table that has been turned
    size_t heading, matched;
    const char *stranger;
    bool has_formulas; // before its values
} TypedTable;

typedef struct {
    Marking *marking;
    Truth truths[ROW_LAYOUTS];
    Source table;       // the work without its answer
    const char *answer; // its last line, if that says «Ответ»; else NULL
    size_t answer_line;
} TraceMarker;

static size_t line_of(PupilTable pupil, Mismatch mismatch) {
    if (pupil.lines)
        return pupil.lines[mismatch.truth->columns.items[mismatch.column].written];
    return pupil.rows[mismatch.row < pupil.count ? mismatch.row : pupil.count - 1].line;
}

static bool report(PupilTable pupil, Mismatch mismatch) {
    Marking *marking = mismatch.truth->marking;
    const Job *job = marking->job;
    const TrueColumn *column = &mismatch.truth->columns.items[mismatch.column];
    size_t line = line_of(pupil, mismatch);
    const char *cell =
        mismatch.row < pupil.count ? row_cell(&pupil.rows[mismatch.row], column->written) : "";
    const char *heading = marking_quote(marking, column->heading),
               *written = marking_quote(marking, cell);
    const char *due = mismatch.due.held ? marking_quote(marking, mismatch.due.held) : NULL;
    if (mismatch.is_after_loop)
        return marking_fault(marking, line,
                             tr(job, "the loop has ended by now, and makes no such pass"), NULL);
    if (mismatch.row == pupil.count)
        marking_say(marking,
                    tr(job, "The table stops too soon, at line %zu: column %s goes on with %s."),
                    line, heading, due);
    else if (!due)
        marking_say(
            marking,
            tr(job,
               "Mistake in line %zu, column %s: the run has no value for this cell, but it holds %s."),
            line, heading, written);
    else if (cell_is_blank(column, cell))
        marking_say(
            marking,
            tr(job, "Mistake in line %zu, column %s: the cell is empty, but should hold %s."), line,
            heading, due);
    else
        marking_say(
            marking,
            tr(job, "Mistake in line %zu, column %s: the cell holds %s, but should hold %s."), line,
            heading, written, due);
    if (due && marking->explains) {
        marking_say(marking, "%s", tr(job, "This is the step that gives it:"));
        Interval moment = {mismatch.due.moment, mismatch.due.moment};
        steps_narrate_moments(&mismatch.truth->tracing, moment, marking->working);
    }
    return marking_reject(marking, line);
}

static void cut_off_answer(TraceMarker *marker) {
    Marking *marking = marker->marking;
    Span last = source_line_around(&marking->work, source_trimmed(&marking->work).end - 1);
    const char *line =
        written_trimmed(&marking->arena, marking->work.text + last.start, last.end - last.start);
    marker->table = marking->work;
    const char *label = arena_string(&marking->arena, line, strcspn(line, " :;,"));
    if (!written_mentions(&marking->arena, label, "ответ answer"))
        return;
    marker->answer = line + strlen(label) + strspn(line + strlen(label), " :;,");
    marker->answer_line = source_position(&marking->work, last.start).line;
    marker->table = source_from_string(
        marking->work.name, arena_string(&marking->arena, marking->work.text, last.start));
}

static void find_heading(Truth *truth, TypedTable *typing) {
    size_t deepest = typing->lines ? 1 : DEEPEST_HEADING;
    TypedTable best = *typing;
    for (; typing->heading + 1 < typing->sheet.count && typing->heading < deepest;
         typing->heading++) {
        typing->matched =
            truth_match_heading(truth, &typing->sheet.items[typing->heading], &typing->stranger);
        if (typing->matched > best.matched)
            best = *typing;
        if (typing->matched > 0 && !typing->stranger)
            break;
    }
    *typing = best;
}

static PupilTable table_of(TraceMarker *marker, const TypedTable *typing) {
    const SheetRow *heading = &typing->sheet.items[typing->heading];
    const char *stranger;
    for (size_t i = 0; i < ROW_LAYOUTS; i++)
        truth_match_heading(&marker->truths[i], heading, &stranger);
    return (PupilTable){heading + 1, typing->sheet.count - typing->heading - 1, typing->lines};
}

static bool refuse_stranger(const TraceMarker *marker, const TypedTable *typing) {
    Marking *marking = marker->marking;
    Job *job = marking->job;
    Text headings = {.job = job};
    for (size_t i = 0; i < marker->truths->columns.count; i++)
        text_format(&headings, "%s%s", i > 0 ? "; " : "", marker->truths->columns.items[i].heading);
    fail_in(job, STATUS_BAD_INPUT, marking->work.name,
            (Position){typing->sheet.items[typing->heading].line, 1},
            tr(job, "this run has no column “%s”"), typing->stranger);
    return advise(job, tr(job, "The headings may be: %s."), arena_keep(&marking->arena, &headings));
}

static bool conclude(TraceMarker *marker, const TypedTable *typing) {
    Marking *marking = marker->marking;
    PupilTable pupil = table_of(marker, typing);
    Mismatch mismatch = table_compare(marker->truths, pupil);
    Miscalculation sum = {0};
    if (typing->has_formulas)
        sum = arithmetic_find_mistake(marking, ARITHMETIC_OF_PROGRAMS);
    if (job_failed(marking->job))
        return false;
    if (sum.line && (!mismatch.truth || sum.line < line_of(pupil, mismatch)))
        return marking_fault(marking, sum.line, sum.fault, NULL);
    if (mismatch.truth)
        return report(pupil, mismatch);
    if (!marker->answer || form_judge(marking->given, marking->answer, marker->answer) == AGREES)
        return marking_accept(marking);
    const char *fault = arena_format(&marking->arena, tr(marking->job, "%s is not the answer"),
                                     marking_quote(marking, marker->answer));
    return marking_fault(marking, marker->answer_line, fault, NULL);
}

static bool mark_tables(TraceMarker *marker) {
    Arena *arena = &marker->marking->arena;
    TypedTable typings[2 * TYPINGS - 1] = {
        {table_of_pairs(arena, &marker->table), .has_formulas = true},
        {{0}},
        {table_between_bars(arena, &marker->table)},
        {table_between_spaces(arena, &marker->table)}};
    spreadsheet_read(arena, &marker->table, &typings[1].sheet);
    const TypedTable *best = NULL, *nearest = NULL;
    for (size_t i = 0; i < COUNT_OF(typings); i++) {
        TypedTable *typing = &typings[i];
        if (i >= TYPINGS)
            typing->sheet = table_turned(arena, &typings[i - TYPINGS + 1].sheet, &typing->lines);
        find_heading(marker->truths, typing);
        const TypedTable **rival = typing->stranger ? &nearest : &best;
        if (typing->matched > (*rival ? (*rival)->matched : 0))
            *rival = typing;
    }
    if (job_failed(arena->job))
        return false;
    // Lines of formulas start with names too.
    const char *equals = strchr(marker->table.text, '=');
    bool has_formulas = equals && (!best || strchr(equals + strcspn(equals, "\n"), '='));
    bool has_cells = best && (best < typings + 3 || (best->lines && best->matched > 1));
    if (has_formulas && !has_cells && typings[1].matched < 2 && typings[2].matched < 2)
        return mark_arithmetic(marker->marking, ARITHMETIC_OF_PROGRAMS);
    if (nearest && (!best || nearest->matched > best->matched))
        return refuse_stranger(marker, nearest);
    if (!best)
        return mark_arithmetic(marker->marking, ARITHMETIC_OF_PROGRAMS);
    for (const TypedTable *other = best + 1; other < typings + COUNT_OF(typings); other++)
        if (other->matched == best->matched && !other->stranger &&
            !table_compare(marker->truths, table_of(marker, other)).truth)
            return conclude(marker, other);
    return conclude(marker, best);
}

// A run uses up its task's input, so the task is read again for the next.
static bool find_truths(TraceMarker *marker, const TraceTask *task) {
    for (RowLayout layout = 0; layout < ROW_LAYOUTS; layout++) {
        if (!truth_find(&marker->truths[layout], task, layout))
            return false;
        task = trace_task_read(marker->marking->job, marker->marking->given);
        if (!task)
            return false;
    }
    return true;
}

bool mark_trace_table(Marking *marking) {
    if (form_judge(marking->given, marking->answer, marking->work.text) == AGREES)
        return marking_accept(marking);
    Span work = source_trimmed(&marking->work);
    const TraceTask *task = trace_task_read(marking->job, marking->given);
    if (!task)
        return false;
    // An exam's question is about many runs, which have no one table.
    if (question_is_asked(&task->question) ||
        !memchr(marking->work.text + work.start, '\n', work.end - work.start))
        return mark_arithmetic(marking, ARITHMETIC_OF_PROGRAMS);
    TraceMarker marker = {marking, {{marking}, {marking}, {marking}}};
    cut_off_answer(&marker);
    if (find_truths(&marker, task))
        mark_tables(&marker);
    for (size_t i = 0; i < ROW_LAYOUTS; i++)
        if (marker.truths[i].tracing.job)
            tracing_close(&marker.truths[i].tracing);
    return !job_failed(marking->job);
}
