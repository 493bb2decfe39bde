#include "topics/graph/matrix.h"

#include <string.h>

#include "core/unicode.h"
#include "exercise/spreadsheet.h"
#include "exercise/words.h"

enum { FEWEST_TOWNS = 3 };

// A CSV file gets tabs.
static const char *with_tabs(Arena *arena, const Source *source) {
    size_t marks = 0;
    for (const char *next = source->text; *next; next++)
        marks += *next == ';' || (*next == ',' && (next[1] < '0' || next[1] > '9'));
    Spreadsheet sheet = {0};
    if (marks < FEWEST_TOWNS || !spreadsheet_read(arena, source, &sheet))
        return source->text;
    Text text = {.job = arena->job};
    for (size_t i = 0; i < sheet.count; i++) {
        for (size_t j = 0; j < sheet.items[i].cells.count; j++)
            text_format(&text, "%s\t", sheet.items[i].cells.items[j]);
        text_add(&text, "\n");
    }
    return text_string(&text);
}

static bool is_border(uint32_t character) {
    return character == '\t' || character == '|' || character == U'│';
}

// A title's words, rules and the like are not entries.
static bool is_entry(const char *text, const char *end) {
    size_t small = 0, telling = 0, count = 0;
    for (; text < end; count++) {
        uint32_t character = utf8_next(&text, end);
        small += unicode_upper(character) != character;
        telling += unicode_is_letter(character) || character - '0' < 10 || character == '*';
        if (count == 0 && text == end &&
            (character == '-' || character == U'–' || character == U'—'))
            return true;
    }
    return telling > 0 && small < 3;
}

static void list_entries(Restoring *restoring, const char *text) {
    MatrixEntry place = {0};
    const char *end = text + strlen(text), *start = NULL;
    size_t column = 0;
    for (bool is_over = false; !is_over;) {
        const char *here = text;
        is_over = text == end;
        uint32_t character = is_over ? '\n' : utf8_next(&text, end);
        bool is_gap = character == '\n' || is_border(character) || unicode_is_blank(character);
        if (!is_gap && !start) {
            start = here;
            place.column = column;
        } else if (is_gap && start) {
            place.text = arena_string(restoring->arena, start, (size_t)(here - start));
            if (is_entry(start, here))
                (void)LIST_PUSH(restoring->arena->job, &restoring->entries, place);
            start = NULL;
        }
        place.cell += is_border(character);
        column++;
        if (character == '\n') {
            place = (MatrixEntry){.line = place.line + 1};
            column = 0;
        }
    }
}

static bool add_name(Restoring *restoring, MatrixEntry name) {
    if (restoring->count == MOST_MATRIX_TOWNS)
        return false;
    restoring->names[restoring->count++] = name;
    return true;
}

// ABCD, П1П2П3 or 1234567.
static bool split_names(Restoring *restoring, MatrixEntry entry) {
    const char *next = entry.text, *end = next + strlen(next);
    while (next < end) {
        const char *start = next;
        if (unicode_is_letter(utf8_next(&next, end)))
            next += strspn(next, "0123456789");
        entry.text = arena_string(restoring->arena, start, (size_t)(next - start));
        if (!add_name(restoring, entry))
            return false;
    }
    return restoring->count >= FEWEST_TOWNS;
}

static const char *key_of(Restoring *restoring, const MatrixEntry *entry) {
    return town_key(restoring->arena, entry->text, strlen(entry->text));
}

// Numbers are names only if they count up from 1.
static bool is_name(const char *text, size_t place) {
    const char *end = text + strlen(text);
    int64_t number;
    if (words_number(&text, &number))
        return !*text && number == (int64_t)place + 1;
    return unicode_is_letter(utf8_next(&text, end));
}
static bool are_names(Restoring *restoring) {
    for (size_t i = 0; i < restoring->count; i++) {
        if (!is_name(restoring->names[i].text, i))
            return false;
        for (size_t j = 0; j < i; j++)
            if (strcmp(key_of(restoring, &restoring->names[i]),
                       key_of(restoring, &restoring->names[j])) == 0)
                return false;
    }
    return restoring->count >= FEWEST_TOWNS;
}

// They run from the entry at `first` to where the first of them comes again, to start its row.
static bool find_names_at(Restoring *restoring, size_t first) {
    const MatrixEntry *entries = restoring->entries.items;
    size_t count = restoring->entries.count;
    restoring->count = 0;
    restoring->body = first + 1;
    restoring->is_glued = split_names(restoring, entries[first]);
    if (!restoring->is_glued) {
        const char *key = key_of(restoring, &entries[first]);
        restoring->count = 0;
        add_name(restoring, entries[first]);
        for (; restoring->body < count &&
               strcmp(key_of(restoring, &entries[restoring->body]), key) != 0;
             restoring->body++)
            if (!add_name(restoring, entries[restoring->body]))
                return false;
    }
    return restoring->body < count && are_names(restoring);
}

// A title or a corner may stand before them.
static bool find_names(Restoring *restoring, const Source *source) {
    enum { MOST_BEFORE = 4 };
    list_entries(restoring, with_tabs(restoring->arena, source));
    for (size_t first = 0; first < restoring->entries.count && first <= MOST_BEFORE; first++)
        if (find_names_at(restoring, first))
            return true;
    return false;
}

static void restoring_free(Restoring *restoring) {
    job_free(restoring->arena->job, restoring->entries.items);
    job_free(restoring->arena->job, restoring->found.items);
}

bool matrix_has_names(Arena *arena, const Source *source) {
    Restoring restoring = {arena};
    bool has_names = find_names(&restoring, source);
    // The edges "1 2 3" and "1 4 5" start like a table of three numbered towns.
    if (has_names && *restoring.names[0].text == '1' && restoring.count == FEWEST_TOWNS)
        has_names = false;
    restoring_free(&restoring);
    return has_names;
}

static bool make_network(const Restoring *restoring, const Matrix *matrix, Network *network) {
    network_free(network);
    for (size_t i = 0; i < restoring->count; i++)
        network_town(network, restoring->names[i].text, strlen(restoring->names[i].text));
    for (size_t i = 0; i < restoring->count; i++)
        for (size_t j = 0; j < restoring->count; j++)
            if (matrix->lengths[i][j] != 0)
                network_add(network, (Road){i, j, matrix->lengths[i][j]});
    return !job_failed(network->arena->job);
}

static const char *cell_of(Arena *arena, const Network *network, size_t from, size_t to) {
    const Road *road = network_road(network, from, to);
    if (!road)
        return "";
    return road->length == NO_LENGTH ? "*" : length_phrase(arena, road->length);
}

const char *matrix_spell(Arena *arena, const Network *network) {
    Text text = {.job = arena->job};
    for (size_t i = 0; i < network->towns.count; i++)
        text_format(&text, "\t%s", town_name(network, i));
    for (size_t i = 0; i < network->towns.count; i++) {
        text_format(&text, "\n%s", town_name(network, i));
        for (size_t j = 0; j < network->towns.count; j++)
            text_format(&text, "\t%s", cell_of(arena, network, i, j));
    }
    return arena_keep(arena, &text);
}

// The first of the tables that has an answer, if all that have one have the same; or NULL.
static const Matrix *agreed_matrix(const Restoring *restoring, const Given *given,
                                   Network *network) {
    Arena *arena = network->arena;
    const Matrix *chosen = NULL;
    const char *agreed = NULL;
    for (size_t i = 0; i < restoring->found.count; i++) {
        if (!make_network(restoring, &restoring->found.items[i], network))
            break;
        Given trial = given_copy(arena, given);
        Answer answer = {.arena = arena};
        Diagnostic failure = {0};
        given_clear(&trial, "table");
        given_set(&trial, "table", matrix_spell(arena, network));
        if (!form_try(&trial, &answer, &failure) && failure.status == STATUS_WRONG)
            continue;
        const char *result = failure.status ? arena_format(arena, "%s", failure.cause)
                                            : answer_spell(arena, &answer, SPELL_FOR_EXAM, 0);
        if (agreed && strcmp(agreed, result) != 0)
            return NULL;
        if (!chosen)
            chosen = &restoring->found.items[i];
        agreed = result;
    }
    return chosen ? chosen : restoring->found.items;
}

static bool restore(Restoring *restoring, const Given *given, Network *network) {
    Job *job = network->arena->job;
    Source source = given_source(given, "table");
    const char *cause = tr(job, "the table does not start with the names of its columns");
    if (find_names(restoring, &source)) {
        matrix_restore(restoring);
        const Matrix *matrix = restoring->found.count == 1 ? restoring->found.items : NULL;
        if (restoring->found.count > 1 && !restoring->has_too_many)
            matrix = agreed_matrix(restoring, given, network);
        if (matrix && !restoring->has_too_many)
            return make_network(restoring, matrix, network);
        cause =
            restoring->found.count
                ? tr(job,
                     "the table has lost its empty cells, and the answer depends on where they were")
                : tr(job,
                     "the rows of the table do not fit its columns: a cell is lost or mistyped");
    }
    fail_at(job, STATUS_BAD_INPUT, &source, source_trimmed(&source), "%s", cause);
    return advise(
        job,
        tr(job,
           "Write the names in the first line. Start each row with its name, and put a dash in each empty cell."));
}

bool matrix_load(const Given *given, Network *network) {
    Restoring restoring = {network->arena};
    bool is_loaded = restore(&restoring, given, network);
    restoring_free(&restoring);
    return is_loaded;
}

void matrix_show(const Network *network, Working *working) {
    size_t count = network->towns.count;
    Column columns[MOST_MATRIX_TOWNS + 1] = {{""}};
    for (size_t i = 0; i < count; i++)
        columns[i + 1] = (Column){town_name(network, i), ALIGN_CENTRE};
    working_table(working, columns, count + 1);
    for (size_t i = 0; i < count; i++) {
        const char *cells[MOST_MATRIX_TOWNS + 1] = {town_name(network, i)};
        for (size_t j = 0; j < count; j++)
            cells[j + 1] = cell_of(&working->scratch, network, i, j);
        working_row(working, cells);
    }
}
