// Puts a table's entries back in their cells.
//
// First the entries are cut into rows at the towns' names; where those are numbers, there may be
// several ways. If the entries then stand under their columns, by tabs, by lines or by eye, that is
// the table. Otherwise every way of spreading them that makes it symmetric is found.
#include <stdlib.h>
#include <string.h>

#include "topics/graph/matrix.h"

enum { MOST_TABLES = 300, MOST_TRIES = 2000000, LONGEST_GLUED = 3 };

typedef struct {
    Restoring *restoring;
    size_t labels[MOST_MATRIX_TOWNS + 1]; // the entry that starts each row, and the end
    bool has_lines;                       // each row starts a line
    const char *rest[MOST_MATRIX_TOWNS];  // what is left of each row's values
    Matrix matrix;
    size_t tries;
    bool is_placed;
} Search;

typedef enum { BY_CELL, BY_LINE, BY_ORDER, BY_EYE, PLACINGS } Placing;

static bool is_blank(const char *text) {
    return strcmp(text, "0") == 0 || strstr("- – — x X х Х", text);
}

static bool read_value(const char *text, int64_t *length) {
    *length = strcmp(text, "*") == 0 ? NO_LENGTH : 0;
    if (*length == NO_LENGTH || is_blank(text))
        return true;
    const char *end = length_read(text, length);
    return end && !*end;
}

static int64_t middle_of(const MatrixEntry *entry) {
    return (int64_t)(2 * entry->column + strlen(entry->text));
}

// SIZE_MAX if it has none.
static size_t column_of(const Search *search, size_t row, size_t index, Placing placing) {
    const Restoring *restoring = search->restoring;
    const MatrixEntry *label = &restoring->entries.items[search->labels[row]],
                      *entry = &restoring->entries.items[index];
    size_t step = restoring->names[1].line - restoring->names[0].line,
           lines = entry->line - label->line;
    if (placing == BY_CELL)
        return lines == 0 ? entry->cell - label->cell - 1 : SIZE_MAX;
    if (placing == BY_LINE)
        return step > 0 && lines % step == 0 ? lines / step - 1 : SIZE_MAX;
    if (placing == BY_ORDER)
        return search->labels[row + 1] - search->labels[row] == restoring->count + 1
                   ? index - search->labels[row] - 1
                   : SIZE_MAX;
    for (size_t i = 0; i < restoring->count && lines == 0; i++)
        if (llabs(middle_of(&restoring->names[i]) - middle_of(entry)) <= 2)
            return i;
    return SIZE_MAX;
}

// A table that is not symmetric is believed only if it has kept its empty cells. One that nearly is
// has more likely lost a number, unless every cell is written out.
static bool settle_symmetry(Search *search, bool has_empty_cells, bool is_written_out) {
    size_t count = search->restoring->count, above = 0, below = 0, agreeing = 0, differing = 0;
    int64_t(*lengths)[MOST_MATRIX_TOWNS] = search->matrix.lengths;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            above += lengths[i][j] != 0;
            below += lengths[j][i] != 0;
            agreeing += lengths[i][j] != 0 && lengths[i][j] == lengths[j][i];
            differing += lengths[i][j] != lengths[j][i];
        }
    }
    for (size_t i = 0; i < count && (above == 0 || below == 0); i++)
        for (size_t j = i + 1; j < count; j++)
            lengths[i][j] = lengths[j][i] = lengths[i][j] + lengths[j][i];
    return above + below > 0 &&
           (differing == 0 || is_written_out || (has_empty_cells && 2 * differing > agreeing));
}

static bool place(Search *search, Placing placing) {
    const Restoring *restoring = search->restoring;
    bool has_empty_cells = false;
    search->matrix = (Matrix){0};
    for (size_t row = 0; row < restoring->count; row++) {
        size_t next_column = 0;
        for (size_t i = search->labels[row] + 1; i < search->labels[row + 1]; i++) {
            size_t column = column_of(search, row, i, placing);
            int64_t length;
            if (column >= restoring->count || column < next_column ||
                !read_value(restoring->entries.items[i].text, &length))
                return false;
            if (column == row && length > 0)
                return false;
            has_empty_cells |= column > next_column && placing != BY_EYE;
            search->matrix.lengths[row][column] = column == row ? 0 : length;
            next_column = column + 1;
        }
    }
    return settle_symmetry(search, has_empty_cells, placing == BY_ORDER);
}

static void keep(Search *search) {
    Restoring *restoring = search->restoring;
    if (restoring->found.count == MOST_TABLES)
        restoring->has_too_many = true;
    else
        (void)LIST_PUSH(restoring->arena->job, &restoring->found, search->matrix);
}

static bool may_go_on(Search *search) {
    Restoring *restoring = search->restoring;
    restoring->has_too_many |= ++search->tries > MOST_TRIES;
    return !search->is_placed && !restoring->has_too_many && !job_failed(restoring->arena->job);
}

// Whether a value of so many characters can start the row's rest.
static bool may_cut(const Search *search, const char *rest, size_t length) {
    if (rest[length] == ' ')
        return true;
    return search->restoring->is_glued && rest[length] != '0' &&
           (*rest == '*' ? length == 1 : length <= LONGEST_GLUED);
}

static void spread(Search *search, size_t row, size_t column) {
    size_t count = search->restoring->count;
    if (!may_go_on(search))
        return;
    if (column == count) {
        if (*search->rest[row])
            return;
        if (row + 1 == count)
            keep(search);
        else
            spread(search, row + 1, row + 2);
        return;
    }
    const char *own = search->rest[row], *mirrored = search->rest[column];
    int64_t *cell = &search->matrix.lengths[row][column],
            *mirror = &search->matrix.lengths[column][row];
    for (size_t length = 1; length <= strcspn(own, " ") && strncmp(own, mirrored, length) == 0;
         length++) {
        char value[LONGEST_INTEGER + 1] = {0};
        if (length > LONGEST_INTEGER || !may_cut(search, own, length) ||
            !may_cut(search, mirrored, length))
            continue;
        memcpy(value, own, length);
        if (!read_value(value, cell))
            continue;
        *mirror = *cell;
        search->rest[row] = own + length + (own[length] == ' ');
        search->rest[column] = mirrored + length + (mirrored[length] == ' ');
        spread(search, row, column + 1);
    }
    *cell = *mirror = 0;
    search->rest[row] = own;
    search->rest[column] = mirrored;
    spread(search, row, column + 1);
}

// What follows the row's name in the entry; NULL if it does not start with that.
static const char *after_label(const Search *search, size_t row, size_t index) {
    const Restoring *restoring = search->restoring;
    const char *name = restoring->names[row].text, *text = restoring->entries.items[index].text;
    const char *name_key = town_key(restoring->arena, name, strlen(name)),
               *key = town_key(restoring->arena, text, strlen(text));
    size_t length = strlen(name_key);
    if (strncmp(key, name_key, length) != 0 || (key[length] && !restoring->is_glued))
        return NULL;
    return key + length;
}

static void try_rows(Search *search) {
    Restoring *restoring = search->restoring;
    for (int placing = 0; placing < PLACINGS && !restoring->is_glued; placing++) {
        if (place(search, (Placing)placing)) {
            restoring->found.count = 0;
            keep(search);
            search->is_placed = true;
            return;
        }
    }
    for (size_t row = 0; row < restoring->count; row++) {
        const char *rest = after_label(search, row, search->labels[row]);
        rest = rest && *rest ? arena_format(restoring->arena, "%s ", rest) : "";
        for (size_t i = search->labels[row] + 1; i < search->labels[row + 1]; i++)
            if (!is_blank(restoring->entries.items[i].text))
                rest =
                    arena_format(restoring->arena, "%s%s ", rest, restoring->entries.items[i].text);
        search->rest[row] = rest;
    }
    search->matrix = (Matrix){0};
    spread(search, 0, 1);
}

static void cut_rows(Search *search, size_t row) {
    enum { COST_OF_A_CUT = 100 };
    const Restoring *restoring = search->restoring;
    const MatrixEntry *entries = restoring->entries.items;
    size_t count = restoring->entries.count,
           first = row ? search->labels[row - 1] + 1 : restoring->body;
    if (row == restoring->count) {
        search->labels[row] = count;
        if (count - first <= restoring->count)
            try_rows(search);
        return;
    }
    for (size_t i = first;
         i < count && i <= first + (row ? restoring->count : 0) && may_go_on(search); i++) {
        search->tries += COST_OF_A_CUT;
        if ((search->has_lines && entries[i].line == entries[i - 1].line) ||
            !after_label(search, row, i))
            continue;
        search->labels[row] = i;
        cut_rows(search, row + 1);
    }
}

void matrix_restore(Restoring *restoring) {
    const MatrixEntry *entries = restoring->entries.items;
    Search search = {restoring};
    search.has_lines =
        entries[restoring->entries.count - 1].line - entries[restoring->body - 1].line >=
        restoring->count;
    cut_rows(&search, 0);
}
