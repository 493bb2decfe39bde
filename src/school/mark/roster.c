#include "school/mark/roster.h"

#include <stdlib.h>

#include "core/unicode.h"
#include "exercise/written.h"

enum { DEEPEST_HEADING = 12 };

typedef enum {
    HEADS_NOTHING,
    HEADS_UNKNOWN,
    HEADS_NAME,
    HEADS_VARIANT,
    HEADS_TASK,
    HEADS_ASIDE
} Role;

typedef struct {
    Role role;
    size_t task; // from 1
} Heading;

static const char NAME_WORDS[] = "фио фи фамилия имя отчество ученик* учениц* учащ* обучающ* "
                                 "студент* name* surname pupil* student*";
static const char VARIANT_WORDS[] = "вариант* вар вт variant* var version";
static const char TASK_WORDS[] = "задани* задач* зад з вопрос* ответ* task* question* answer* q t";
static const char ASIDE_WORDS[] =
    "класс* групп* подгрупп* школ* дата время номер пп примеч* замеч* коммент* оценк* отметк* "
    "балл* итог* сумма почт* class* form group* school date time* id no number note* remark* "
    "comment* mark* grade score total email mail";

// 1, №1, «Задание 1», Q1, «1. Переведите…», «1 (2 балла)»; 0 for any other heading.
static size_t task_number(Arena *arena, const char *cell) {
    size_t start = strcspn(cell, DECIMAL_DIGITS), length = strspn(cell + start, DECIMAL_DIGITS);
    const char *before =
        written_without(arena, written_folded(arena, arena_string(arena, cell, start)), ".#");
    const char *after = cell + start + length;
    bool is_numbered = !*before || written_is_among(before, "№ n no") ||
                       written_mentions(arena, before, TASK_WORDS);
    bool goes_on = *after && strchr(".,/-", *after) && is_decimal(after[1]) && after[1] != '0';
    if (length > 0 && length < 4 && is_numbered && !goes_on)
        return strtoul(cell + start, NULL, 10);
    return 0;
}

static Heading heading_of(Arena *arena, const char *cell) {
    if (!*cell)
        return (Heading){HEADS_NOTHING};
    size_t task = task_number(arena, cell);
    if (task)
        return (Heading){HEADS_TASK, task};
    if (strpbrk(cell, DECIMAL_DIGITS) || variant_number(arena, cell) > 0)
        return (Heading){HEADS_UNKNOWN};
    // Ф.И.О., в-т, № п/п
    const char *joined = written_without(arena, written_folded(arena, cell), ".-/");
    const char *words = arena_format(arena, "%s %s", cell, joined);
    if (written_mentions(arena, words, VARIANT_WORDS))
        return (Heading){HEADS_VARIANT};
    if (written_mentions(arena, words, NAME_WORDS))
        return (Heading){HEADS_NAME};
    bool is_aside = written_is_among(joined, "№ #") || written_mentions(arena, words, ASIDE_WORDS);
    return (Heading){is_aside ? HEADS_ASIDE : HEADS_UNKNOWN};
}

// A pupil's row may hold small numbers, and a pupil may be called «Ученик А», so neither is enough.
static bool is_heading_row(Arena *arena, const SheetRow *row) {
    size_t filled = 0, roles[HEADS_ASIDE + 1] = {0}, first_task = 0;
    bool counts_tasks = true;
    for (size_t i = 0; i < row->cells.count; i++) {
        Heading heading = heading_of(arena, row_cell(row, i));
        filled += heading.role != HEADS_NOTHING;
        roles[heading.role]++;
        if (heading.role == HEADS_TASK) {
            first_task = first_task ? first_task : heading.task;
            counts_tasks &= heading.task == roles[HEADS_TASK];
        }
    }
    if (roles[HEADS_VARIANT] > 0)
        return filled > 1;
    return roles[HEADS_NAME] > 0 && roles[HEADS_UNKNOWN] == 0 && first_task == 1 && counts_tasks;
}

// Under a merged cell such as «Задания», the numbers stand in a second row.
static void merge_second_heading(Arena *arena, Roster *roster) {
    SheetRow *upper = &roster->sheet.items[roster->first_row - 1], *lower = upper + 1;
    if (roster->first_row == roster->sheet.count)
        return;
    for (size_t i = 0; i < lower->cells.count; i++) {
        Role above = heading_of(arena, row_cell(upper, i)).role;
        bool is_free = above == HEADS_NOTHING || above == HEADS_UNKNOWN;
        if (*row_cell(lower, i) && (!is_free || !task_number(arena, row_cell(lower, i))))
            return;
    }
    for (size_t i = 0; i < lower->cells.count; i++) {
        if (i == upper->cells.count && !LIST_PUSH(arena->job, &upper->cells, ""))
            return;
        if (*row_cell(lower, i))
            upper->cells.items[i] = row_cell(lower, i);
    }
    roster->first_row++;
}

typedef struct {
    Arena *arena;
    const Source *source;
    const Deal *deal;
    Roster *roster;
} Survey;

static bool refuse_heading(const Survey *survey, const char *cause) {
    Job *job = survey->arena->job;
    fail_in(job, STATUS_BAD_INPUT, survey->source->name,
            (Position){survey->roster->heading->line, 1}, "%s", cause);
    return advise(
        job,
        tr(job,
           "Head the columns Name, Variant and 1 to %zu, in any order, and check that the key is this work's."),
        survey->deal->tasks);
}

static bool take_column(const Survey *survey, size_t column, Heading heading) {
    Arena *arena = survey->arena;
    Job *job = arena->job;
    Roster *roster = survey->roster;
    const char *cell = row_cell(roster->heading, column);
    if (heading.role == HEADS_NAME)
        return LIST_PUSH(job, &roster->names, column);
    if (heading.role == HEADS_TASK && heading.task > survey->deal->tasks)
        return refuse_heading(
            survey,
            arena_format(arena, tr(job, "the sheet has no task for the column “%s”"), cell));
    size_t *place =
        heading.role == HEADS_TASK ? &roster->answers[heading.task - 1] : &roster->variant;
    if (*place != NO_COLUMN)
        return refuse_heading(
            survey, arena_format(arena, tr(job, "the columns “%s” and “%s” mean the same"),
                                 row_cell(roster->heading, *place), cell));
    *place = column;
    return true;
}

// Without numbers over them, the answers are the columns after the variant, in order.
static bool assign_columns(const Survey *survey) {
    Arena *arena = survey->arena;
    Job *job = arena->job;
    Roster *roster = survey->roster;
    const SheetRow *row = roster->heading;
    size_t tasks = survey->deal->tasks, unnumbered = 0;
    bool has_numbers = false;
    for (size_t i = 0; i < row->cells.count; i++)
        has_numbers |= task_number(arena, row_cell(row, i)) > 0;
    for (size_t i = 0; i < row->cells.count + tasks && !job_failed(job); i++) {
        Heading heading = heading_of(arena, row_cell(row, i));
        bool is_vague = heading.role == HEADS_NOTHING || heading.role == HEADS_UNKNOWN;
        if (is_vague && !has_numbers && roster->variant != NO_COLUMN) {
            if (unnumbered < tasks)
                roster->answers[unnumbered++] = i;
        } else if (!is_vague && heading.role != HEADS_ASIDE) {
            take_column(survey, i, heading);
        } else if (heading.role != HEADS_NOTHING || roster->variant == NO_COLUMN) {
            if (i < row->cells.count)
                (void)LIST_PUSH(job, &roster->asides, i);
        }
    }
    if (roster->variant == NO_COLUMN && survey->deal->variants > 1)
        return refuse_heading(survey, tr(job, "no column is headed as the variant"));
    for (size_t i = 0; i < tasks; i++)
        if (roster->answers[i] == NO_COLUMN)
            return refuse_heading(
                survey, arena_format(arena, tr(job, "there is no column for task %zu"), i + 1));
    // Whatever stands before the variant then tells the pupils apart.
    bool has_names = roster->names.count > 0;
    for (size_t i = 0; !has_names && i < roster->asides.count; i++)
        if (roster->asides.items[i] < roster->variant)
            (void)LIST_PUSH(job, &roster->names, roster->asides.items[i]);
    return !job_failed(job);
}

bool roster_read(Arena *arena, const Source *source, const Deal *deal, Roster *roster) {
    Job *job = arena->job;
    *roster = (Roster){.variant = NO_COLUMN};
    if (!spreadsheet_read(arena, source, &roster->sheet))
        return false;
    for (size_t i = 0; i < roster->sheet.count && i < DEEPEST_HEADING && !roster->heading; i++) {
        if (is_heading_row(arena, &roster->sheet.items[i])) {
            roster->heading = &roster->sheet.items[i];
            roster->first_row = i + 1;
            merge_second_heading(arena, roster);
        }
    }
    if (roster->first_row == roster->sheet.count) {
        fail_in(job, STATUS_BAD_INPUT, source->name, (Position){1, 1},
                tr(job, "there are no pupils in this table"));
        return advise(job, tr(job, "A row is a name, a variant and then the answers."));
    }
    for (size_t i = 0; i < deal->tasks; i++)
        roster->answers[i] = roster->heading ? NO_COLUMN : 2 + i;
    if (roster->heading)
        return assign_columns(&(Survey){arena, source, deal, roster});
    roster->variant = 1;
    return LIST_PUSH(job, &roster->names, 0);
}

const char *roster_name(Arena *arena, const Roster *roster, const SheetRow *row) {
    Text name = {.job = arena->job};
    for (size_t i = 0; i < roster->names.count; i++) {
        const char *part = row_cell(row, roster->names.items[i]);
        text_format(&name, "%s%s", name.length > 0 && *part ? " " : "", part);
    }
    return arena_keep(arena, &name);
}

static uint32_t roman_letter(uint32_t character) {
    character = unicode_latin_twin(unicode_upper(character));
    return character == 'L' ? 'I' : character; // a small l looks like I
}

static size_t variant_in_word(Arena *arena, const char *word) {
    static const char *const ORDINALS[] = {"перв* first", "втор* second", "трет* third",
                                           "четв* fourth"};
    static const char *const UNITS[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    for (size_t i = 0; i < COUNT_OF(ORDINALS); i++)
        if (written_is_among(word, ORDINALS[i]))
            return i + 1;
    const char *roman = written_mapped(arena, word, roman_letter);
    size_t tens = strspn(roman, "X");
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        if (strcmp(roman + tens, UNITS[i]) == 0)
            return 10 * tens + i;
    return 0;
}

// The cell in lower case, without the word "variant" and the marks around its number.
static const char *without_variant_word(Arena *arena, const char *cell) {
    static const char *const WORDS[] = {"вариант", "вар", "variant", "var", "в-т"};
    const char *text = written_folded(arena, cell);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const char *word = strstr(text, WORDS[i]), *rest = word ? word + strlen(WORDS[i]) : NULL;
        if (word)
            return arena_format(arena, "%.*s%s", (int)(word - text), text,
                                rest + strspn(rest, ".-:"));
    }
    return text;
}

size_t variant_number(Arena *arena, const char *cell) {
    const char *text = without_variant_word(arena, cell);
    size_t start = strcspn(text, DECIMAL_DIGITS), length = strspn(text + start, DECIMAL_DIGITS);
    if (length == 0)
        return variant_in_word(arena, written_without(arena, text, "."));
    const char *before = arena_string(arena, text, start), *after = text + start + length;
    bool starts_well = !*before || written_is_among(before, "№ # n no. в в. в- b v v. v-");
    bool ends_well = !*after || written_is_among(after, ". ) .0 ,0 .00 ,00 в в. й -й ый -ый ой -ой "
                                                        "ий -ий st nd rd th");
    return starts_well && ends_well && length < 6 ? strtoul(text + start, NULL, 10) : 0;
}

static bool has_column(const size_t *columns, size_t count, size_t column) {
    for (size_t i = 0; i < count; i++)
        if (columns[i] == column)
            return true;
    return false;
}

bool roster_has_excess(const Roster *roster, const SheetRow *row, size_t tasks) {
    for (size_t i = 0; i < row->cells.count; i++) {
        bool has_meaning = i == roster->variant || has_column(roster->answers, tasks, i) ||
                           has_column(roster->names.items, roster->names.count, i) ||
                           has_column(roster->asides.items, roster->asides.count, i);
        if (*row_cell(row, i) && !has_meaning)
            return true;
    }
    return false;
}

bool roster_is_heading(const Roster *roster, const SheetRow *row) {
    for (size_t i = 0; roster->heading && i < roster->heading->cells.count; i++)
        if (strcmp(row_cell(row, i), row_cell(roster->heading, i)) != 0)
            return false;
    return roster->heading != NULL;
}
