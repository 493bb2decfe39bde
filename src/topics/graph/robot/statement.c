// The task in razbor's own words, which robot.grammar reads back.
#include "math/formula/print.h"
#include "topics/graph/robot/field.h"

static void show_field(const CoinField *field, Working *working) {
    enum { WIDEST_SHOWN = 12 };
    Arena *arena = field->arena;
    size_t count = field->rows * field->columns;
    const char **cells = arena_alloc_array(arena, count, sizeof *cells);
    if (!cells || field->columns > WIDEST_SHOWN)
        return;
    for (size_t cell = 0; cell < count; cell++)
        cells[cell] = arena_format(arena, "%lld", (long long)field->numbers[cell]);
    if (field_fits(field, cells))
        field_show(field, cells, NULL, working);
}

static const char *stride_words(Arena *arena, const RobotStride *stride) {
    Job *job = arena->job;
    const char *words = "";
    if (stride->right)
        words = stride->right > 0 ? tr_in(job, "robot", "right") : tr_in(job, "robot", "left");
    if (stride->down)
        words =
            list_more(arena, words, "-",
                      stride->down > 0 ? tr_in(job, "robot", "down") : tr_in(job, "robot", "up"));
    if (stride->cells == 0)
        return arena_format(arena, tr(job, "any number of cells %s"), words);
    return arena_format(arena, tr_plural(job, (uint64_t)stride->cells, "%d cell %s", "%d cells %s"),
                        stride->cells, words);
}

// Neighbours in a line are one range: B2:B4.
static const char *marked_cells(const CoinField *field, uint8_t mark) {
    Arena *arena = field->arena;
    size_t count = field->rows * field->columns, next = mark == WALL_RIGHT ? field->columns : 1;
    const char *list = "";
    for (size_t cell = 0; cell < count; cell++) {
        bool goes_on = cell >= next && (next > 1 || cell % field->columns > 0) &&
                       field->marks[cell - next] & mark;
        if (!(field->marks[cell] & mark) || goes_on)
            continue;
        size_t last = cell;
        while (last + next < count && (next > 1 || (last + 1) % field->columns > 0) &&
               field->marks[last + next] & mark)
            last += next;
        list = list_more(arena, list, ", ", cell_name(arena, field, cell));
        if (last > cell)
            list = list_more(arena, list, ":", cell_name(arena, field, last));
    }
    return list;
}

static void add_obstacles(const CoinField *field, Text *text) {
    static const struct {
        uint8_t mark;
        const char *format;
    } MARKS[] = {
        {WALL_RIGHT, TRANSLATABLE(" There are walls to the right of %s.")},
        {WALL_BELOW, TRANSLATABLE(" There are walls below %s.")},
        {CELL_MARKED, TRANSLATABLE(" The robot may not enter %s.")},
        {CELL_REQUIRED, TRANSLATABLE(" The robot must visit %s.")},
    };
    Job *job = field->arena->job;
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        const char *cells = marked_cells(field, MARKS[i].mark);
        if (*cells)
            text_format(text, tr(job, MARKS[i].format), cells);
    }
    if (field->barred)
        text_format(text,
                    tr(job, " The robot may not enter a cell whose number x is such that %s."),
                    formula_phrase(field->arena, field->barred, PRINT_WORDS));
    if (field->taken)
        text_format(text, tr(job, " It takes a coin only if its number x is such that %s."),
                    formula_phrase(field->arena, field->taken, PRINT_WORDS));
}

static void add_question(const CoinField *field, Text *text) {
    static const char *const WISHES[] = {
        TRANSLATABLE("the greatest sum"),
        TRANSLATABLE("the least sum"),
        TRANSLATABLE("the number of routes"),
        TRANSLATABLE("the least sum that is enough to reach any final cell"),
        TRANSLATABLE("the number of final cells"),
    };
    Job *job = field->arena->job;
    const char *wishes = "";
    for (size_t i = 0; i < field->wish_count; i++)
        wishes =
            list_more(field->arena, wishes, tr(job, ", then "), tr(job, WISHES[field->wishes[i]]));
    text_format(text, tr(job, " Write %s%s."), wishes,
                field->is_joined ? tr(job, ", without separators") : "");
}

void field_state(const Given *given, Working *working) {
    Job *job = working->job;
    Arena arena = {.job = job};
    Text text = {.job = job};
    CoinField field;
    if (!field_read(&arena, given, working, &field))
        return;
    working_say(
        working,
        tr(job,
           "Each cell of a %zu × %zu field holds a coin. The columns are lettered from A, and the rows numbered from 1."),
        field.rows, field.columns);
    show_field(&field, working);
    const char *strides = "";
    for (size_t i = 0; i < field.stride_count; i++)
        strides = list_more(&arena, strides,
                            i + 1 < field.stride_count
                                ? ", "
                                : arena_format(&arena, " %s ", tr_in(job, "moves", "or")),
                            stride_words(&arena, &field.strides[i]));
    text_format(
        &text,
        tr(job,
           "The robot starts in %s and moves %s. It takes the coin of each cell that it visits, the first and the last included."),
        cell_name(&arena, &field, field.start), strides);
    add_obstacles(&field, &text);
    if (field.finish == NO_CELL)
        text_add(&text, tr(job, " The route ends in any cell from which there is no move."));
    else
        text_format(&text, tr(job, " The route must end in %s."),
                    cell_name(&arena, &field, field.finish));
    add_question(&field, &text);
    working_say(working, "%s", text_string(&text));
    text_free(&text);
    arena_free(&arena);
}
