#include "topics/logic/wording.h"

void pieces_add(Arena *arena, Pieces *pieces, const char *piece) {
    (void)LIST_PUSH(arena->job, pieces, piece);
}

static void pieces_clear(Job *job, Pieces *pieces) {
    job_free(job, pieces->items);
    *pieces = (Pieces){0};
}

static const char *join(Arena *arena, Pieces *pieces, const char *separator, const char *last) {
    Text text = {.job = arena->job};
    for (size_t i = 0; i < pieces->count; i++) {
        if (i > 0)
            text_add(&text, i + 1 < pieces->count ? separator : last);
        text_add(&text, pieces->items[i]);
    }
    const char *joined = arena_keep(arena, &text);
    pieces_clear(arena->job, pieces);
    return joined;
}

const char *pieces_joined(Arena *arena, Pieces *pieces, const char *separator) {
    return join(arena, pieces, separator, separator);
}

const char *pieces_listed(Arena *arena, Pieces *pieces) {
    return join(arena, pieces, ", ", tr(arena->job, " and "));
}

const char *signed_phrase(Arena *arena, int64_t number) {
    return in_signs(arena, formula_number(arena, number));
}

void start_table(Working *working, Pieces *headings, bool has_names) {
    Column *columns = arena_alloc_array(&working->scratch, headings->count, sizeof *columns);
    for (size_t i = 0; columns && i < headings->count; i++)
        columns[i] = (Column){headings->items[i], has_names && i == 0 ? ALIGN_LEFT : ALIGN_CENTRE};
    working_table(working, columns, headings->count);
    pieces_clear(working->job, headings);
}

void finish_row(Working *working, Pieces *cells) {
    working_row(working, cells->items);
    pieces_clear(working->job, cells);
}

void fold_rows(Working *working, size_t count) {
    working_fold(working,
                 tr_plural(working->job, count, "… and %zu more row", "… and %zu more rows"),
                 count);
}
