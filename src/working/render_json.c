// JSON, as docs/json.md describes it. Each step has a line of its own.
#include "working/json_pen.h"
#include "working/renderer.h"

enum { JSON_VERSION = 1 };

typedef struct {
    JsonDesk desk;
    Text spelling;
    Text answer; // the values of the answer steps
    size_t column_count;
    bool has_steps, has_answer, in_bare_answer;
    bool holds_line_feed; // a bare answer's last one is left out
} JsonState;

static inline void put(Working *working, const char *json) {
    output_string(working->output, json);
}

static void put_string(Working *working, const char *before, const char *string) {
    put(working, before);
    json_string(working->output, string);
}

// Where to respell a phrase; NULL if it stays as it is.
static Text *ascii_buffer(Working *working) {
    JsonState *state = working->state;
    return working->layout.ascii ? &state->spelling : NULL;
}

static void put_phrase(Working *working, const char *before, const char *phrase) {
    put(working, before);
    put(working, "\"");
    json_escape_phrase(working->output, phrase ? phrase : "", ascii_buffer(working));
    put(working, "\"");
}

static void put_table(Working *working, const Table *table) {
    JsonState *state = working->state;
    state->column_count = table->count;
    put(working, ",\"columns\":[");
    for (size_t i = 0; i < table->count; i++)
        put_phrase(working, i ? "," : "", table->columns[i].heading);
    put(working, "]");
}

static void put_row(Working *working, const Row *row) {
    const JsonState *state = working->state;
    put(working, ",\"cells\":[");
    for (size_t i = 0; i < state->column_count; i++)
        put_phrase(working, i ? "," : "", row->cells[i]);
    put(working, "]");
}

static void put_grid(Working *working, const Grid *grid) {
    put(working, ",\"rows\":[");
    for (size_t row = 0; row < grid->rows; row++) {
        put(working, row ? ",[" : "[");
        for (size_t i = 0; i < grid->columns; i++) {
            const GridCell *cell = &grid->cells[row * grid->columns + i];
            put_phrase(working, i ? ",{\"text\":" : "{\"text\":", cell->phrase);
            put(working, cell->rule_below ? ",\"rule_below\":true" : "");
            put(working, cell->rule_left ? ",\"rule_left\":true" : "");
            put(working, cell->minor ? ",\"minor\":true" : "");
            put(working, cell->marked ? ",\"marked\":true}" : "}");
        }
        put(working, "]");
    }
    put(working, "]");
}

static void put_answer(Working *working, const Step *step) {
    JsonState *state = working->state;
    put_phrase(working, ",\"text\":", step->text);
    if (!step->value)
        return;
    size_t length = strlen(step->value);
    text_add(&state->answer, state->has_answer ? "\n" : "");
    if (length > 0 && step->value[length - 1] == '\n')
        length--;
    text_add_bytes(&state->answer, step->value, length);
    state->has_answer = true;
}

static void begin(Working *working) {
    JsonState *state = working->state;
    state->desk.output = working->output;
    state->spelling.job = state->answer.job = working->job;
    output_format(working->output, "{\"version\":%d", JSON_VERSION);
    put_string(working, ",\"command\":", working->layout.command);
    put_string(working, ",\"language\":", locale_code(working->job->locale));
}

static void put_body(Working *working, const Step *step) {
    static const char *const KINDS[] = {"heading", "prose", "warning", "fold",   "chain", "listing",
                                        "table",   "row",   "grid",    "figure", "part",  "answer"};
    put_string(working, "\n{\"kind\":", KINDS[step->kind]);
    switch (step->kind) {
    case STEP_LISTING: put_string(working, ",\"text\":", step->text); break;
    case STEP_TABLE: put_table(working, &step->table); break;
    case STEP_ROW: put_row(working, &step->row); break;
    case STEP_GRID: put_grid(working, &step->grid); break;
    case STEP_ANSWER: put_answer(working, step); break;
    case STEP_FIGURE:
        put_phrase(working, ",\"text\":", step->figure->description);
        put_phrase(working, ",\"sketch\":", step->figure->sketch);
        break;
    default: put_phrase(working, ",\"text\":", step->text); break;
    }
    if (step->given) {
        put(working, ",\"given\":");
        json_filled_form(working->output, step->given);
    }
}

static void write_step(Working *working, const Step *step) {
    JsonState *state = working->state;
    JsonDesk *desk = &state->desk;
    char *pen = json_take_pen(desk);
    pen = state->has_steps ? pen_string(pen, ",") : pen_string(pen, ",\"steps\":[");
    state->has_steps = true;
    if (step->kind == STEP_CHAIN) {
        pen = pen_string(pen, "\n{\"kind\":\"chain\"");
        pen = pen_json_chain(desk, pen, &step->chain, ascii_buffer(working));
    } else {
        json_put_down(desk, pen);
        put_body(working, step);
        pen = json_take_pen(desk);
    }
    if (step->depth > 0)
        pen = pen_json_integer(pen, ",\"depth\":", step->depth);
    if (step->closes)
        pen = pen_string(pen, ",\"closes\":true");
    if (step->origin)
        pen = pen_json_origin(desk, pen, step->origin);
    json_put_down(desk, pen_string(pen, "}"));
}

static void write_bare(Working *working, const char *bytes, size_t size) {
    JsonState *state = working->state;
    if (!state->in_bare_answer)
        put(working, state->has_steps ? "\n],\"answer\":\"" : ",\"answer\":\"");
    state->in_bare_answer = true;
    put(working, state->holds_line_feed ? "\\n" : "");
    state->holds_line_feed = bytes[size - 1] == '\n';
    json_escape(working->output, bytes, size - state->holds_line_feed);
}

static void put_dilemma(Working *working, const Dilemma *dilemma) {
    if (dilemma->readings)
        output_format(working->output, ",\"readings\":%zu", dilemma->readings);
    if (!dilemma->nearest.form)
        return;
    put(working, ",\"nearest\":");
    json_filled_form(working->output, &dilemma->nearest);
}

static void end(Working *working) {
    const JsonState *state = working->state;
    const Diagnostic *failure = &working->job->failure;
    if (state->in_bare_answer) {
        put(working, "\"");
    } else {
        put(working, state->has_steps ? "\n]" : "");
        if (state->has_answer || !state->has_steps)
            put_string(working, ",\"answer\":", text_string(&state->answer));
    }
    if (working->hints > 0)
        output_format(working->output, ",\"hints\":%zu", working->hints);
    output_format(working->output, ",\"status\":%d", (int)failure->status);
    if (failure->status != STATUS_OK) {
        put(working, ",\"error\":");
        json_diagnostic(working->output, failure);
        put_dilemma(working, &working->dilemma);
    }
    put(working, "}\n");
}

const Renderer JSON_RENDERER = {
    .name = "json",
    .extension = "json",
    .state_size = sizeof(JsonState),
    .keeps_origins = true,
    .begin = begin,
    .step = write_step,
    .bare = write_bare,
    .end = end,
};
