// A schedule as it is worked out, and as a time chart.
#include "topics/graph/processes/processes.h"
#include "working/plot.h"

enum { MOST_ROWS = 40, MOST_LINES = 30, SKETCH_WIDTH = 72 };
static const double ROW_HEIGHT = 1.35, CHART_WIDTH = 40;

static void tell_process(const Batch *batch, const Schedule *schedule, size_t index,
                         Working *working) {
    const Process *process = &batch->processes[index];
    Arena *arena = &working->scratch;
    const char *names = "", *ends = "",
               *gap = batch->gap ? arena_format(arena, " + %lld", (long long)batch->gap) : "";
    long long duration = process->duration;
    size_t count = process->supplier_count + (index == batch->rivals[1]);
    for (size_t i = 0; i < count; i++) {
        size_t other = i < process->supplier_count ? process->suppliers[i] : batch->rivals[0];
        const char *wait = i < process->supplier_count ? gap : "";
        names = list_more(
            arena, names, "; ",
            arena_format(arena, "T(%lld)%s", (long long)batch->processes[other].id, wait));
        ends = list_more(
            arena, ends, "; ",
            arena_format(arena, "%lld%s", (long long)schedule_end(batch, schedule, other), wait));
    }
    working_stage(working, LINK_NONE, "T(%lld)", (long long)process->id);
    if (batch->processors) {
        working_stage(working, LINK_EQUALS, "%lld + %lld", (long long)schedule->starts[index],
                      duration);
    } else if (count > 0) {
        working_stage(working, LINK_EQUALS, count > 1 ? "max(%s) + %lld" : "%s + %lld", names,
                      duration);
        working_stage(working, LINK_EQUALS, count > 1 ? "max(%s) + %lld" : "%s + %lld", ends,
                      duration);
    }
    working_stage(working, LINK_EQUALS, "%lld", (long long)schedule_end(batch, schedule, index));
    working_chain(working);
}

void schedule_tell(const Batch *batch, const Schedule *schedule, bool unfolds, Working *working) {
    Job *job = working->job;
    if (batch->processors)
        working_say(
            working,
            tr(job,
               "Whenever there is room, start the ready process with the least ID. The time T when it ends is its start plus its own time."));
    else
        working_say(
            working,
            tr(job,
               "Let T be the earliest time when a process can end: that of the last of those it waits for, plus its own time."));
    for (size_t i = 0; i < batch->count; i++) {
        if (unfolds || batch->count <= MOST_LINES || i < MOST_LINES / 2 ||
            i + MOST_LINES / 6 >= batch->count)
            tell_process(batch, schedule, schedule->order[i], working);
        else if (i == MOST_LINES / 2)
            working_fold(working, tr(job, "… and so on, process by process …"));
    }
}

// A character for each millisecond, or for several. Under the bars stands how many run.
static const char *sketch_of(const Batch *batch, const Schedule *schedule, IntegerRange band,
                             Text *sketch) {
    int64_t step = plot_round_step((double)schedule->time / SKETCH_WIDTH);
    text_add(sketch, "      ");
    for (int64_t moment = 0; moment <= schedule->time; moment += 10 * step)
        text_format(sketch, moment + 10 * step <= schedule->time ? "%-10lld" : "%lld",
                    (long long)moment);
    for (size_t i = 0; i < batch->count; i++) {
        text_format(sketch, "\n%5lld ", (long long)batch->processes[i].id);
        for (int64_t moment = 0; moment < schedule_end(batch, schedule, i); moment += step)
            text_add(sketch, moment + step > schedule->starts[i] ? "#" : ".");
    }
    if (step == 1)
        text_add(sketch, "\n      ");
    for (int64_t moment = 0; step == 1 && moment < schedule->time; moment++) {
        int64_t load = schedule_load(batch, schedule, moment);
        text_format(sketch, "%c", load < 10 ? (char)('0' + load) : '+');
    }
    if (band.high > band.low)
        text_add(sketch, "\n      ");
    for (int64_t moment = 0; moment < band.high && band.high > band.low; moment += step)
        text_add(sketch, moment + step > band.low ? "^" : " ");
    return text_string(sketch);
}

static void draw_loads(Drawing *drawing, const Batch *batch, const Schedule *schedule,
                       double scale) {
    double y = ((double)batch->count + 0.6) * ROW_HEIGHT;
    drawing_label(drawing, (Point){-0.5, y}, tr(batch->arena->job, "at once"),
                  (Shape){.fill = TONE_MUTED, .align = ALIGN_RIGHT});
    for (int64_t from = 0, to = 0; from < schedule->time; from = to) {
        int64_t load = schedule_load(batch, schedule, from);
        while (to < schedule->time && schedule_load(batch, schedule, to) == load)
            to = schedule_next_event(batch, schedule, to);
        const char *phrase = arena_format(drawing->arena, "%lld", (long long)load);
        drawing_box(drawing, (Point){(double)from * scale, y - 0.6},
                    (Point){(double)to * scale, y + 0.6}, (Shape){.stroke = TONE_MUTED});
        if ((double)(to - from) * scale > (double)phrase_width(phrase) * FIGURE_CHARACTER_WIDTH)
            drawing_label(drawing, (Point){(double)(from + to) * scale / 2, y}, phrase,
                          (Shape){.align = ALIGN_CENTRE});
    }
}

void chart_show(const Batch *batch, const Schedule *schedule, IntegerRange band, Working *working) {
    if (batch->count > MOST_ROWS)
        return;
    Drawing drawing = {&working->scratch};
    Text sketch = {.job = working->job};
    double scale = CHART_WIDTH / (double)schedule->time, height = (double)batch->count * ROW_HEIGHT;
    scale = scale < 1.6 ? scale : 1.6;
    band.high = band.high < schedule->time ? band.high : schedule->time;
    if (band.high > band.low)
        drawing_box(&drawing, (Point){(double)band.low * scale, 0},
                    (Point){(double)band.high * scale, height}, (Shape){.fill = TONE_HIGHLIGHT});
    int64_t step = plot_round_step((double)schedule->time / (schedule->time < 1000 ? 16 : 8));
    for (int64_t moment = 0; moment <= schedule->time; moment += step) {
        double x = (double)moment * scale;
        drawing_line(&drawing, (Point){x, -0.2}, (Point){x, height}, (Shape){.stroke = TONE_SHADE});
        drawing_label(&drawing, (Point){x, -0.8},
                      working_phrase(working, "%lld", (long long)moment),
                      (Shape){.fill = TONE_MUTED, .align = ALIGN_CENTRE});
    }
    for (size_t i = 0; i < batch->count; i++) {
        double y = ((double)i + 0.5) * ROW_HEIGHT, left = (double)schedule->starts[i] * scale,
               right = (double)schedule_end(batch, schedule, i) * scale;
        const char *duration =
            working_phrase(working, "%lld", (long long)batch->processes[i].duration);
        drawing_label(&drawing, (Point){-0.5, y},
                      working_phrase(working, "%lld", (long long)batch->processes[i].id),
                      (Shape){.align = ALIGN_RIGHT});
        drawing_box(&drawing, (Point){left, y - 0.52}, (Point){right, y + 0.52},
                    (Shape){.stroke = TONE_INK, .fill = TONE_SHADE});
        if (right - left > (double)phrase_width(duration) * FIGURE_CHARACTER_WIDTH + 0.2)
            drawing_label(&drawing, (Point){(left + right) / 2, y}, duration,
                          (Shape){.align = ALIGN_CENTRE});
    }
    draw_loads(&drawing, batch, schedule, scale);
    working_figure(working,
                   drawing_finish(&drawing, tr(working->job, "the time chart of the processes"),
                                  sketch_of(batch, schedule, band, &sketch)));
    text_free(&sketch);
}
