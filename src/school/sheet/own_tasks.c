#include "school/sheet/own_tasks.h"

#include <string.h>

#include "core/affixes.h"
#include "core/unicode.h"
#include "exercise/written.h"
#include "school/sheet/paper.h"

const DrawKind OWN_TASK_KIND = {"text", TRANSLATABLE("the teacher's task")};

// The first line is prose. Further ones may be a program or a table, so they keep their layout.
static void state(const Given *given, Working *working) {
    const char *text = given_text(given, "statement", ""), *end = text + strcspn(text, "\n");
    const char *first = arena_string(&working->scratch, text, (size_t)(end - text));
    working_say(working, "%s", paper_phrase(&working->scratch, first));
    if (*end)
        working_listing(working, working_phrase(working, "%s\n", end + 1));
}

static bool is_number(const char *text) {
    mpq_t number;
    mpq_init(number);
    bool is_sound = parse_rational(text, number);
    mpq_clear(number);
    return is_sound;
}

static void add_value(Answer *answer, const char *text, AnswerGap gap) {
    AnswerPart part = {ANSWER_WORD, text, .gap = gap};
    if (is_number(text))
        part.tag = text[0] == '0' && text[1] >= '0' && text[1] <= '9' ? ANSWER_CODE : ANSWER_NUMBER;
    else if (is_verdict(answer->arena, text))
        part.tag = ANSWER_VERDICT;
    answer_add(answer, part);
}

// "3, 7" is two values, and "3,7" one.
static void add_written(Answer *answer, const char *text) {
    for (AnswerGap gap = AFTER_SPACE; *text; text += strspn(text, " ")) {
        size_t length = strcspn(text, " ");
        bool ends_item = length > 1 && (text[length - 1] == ',' || text[length - 1] == ';');
        add_value(answer, arena_string(answer->arena, text, length - ends_item), gap);
        gap = ends_item ? AFTER_COMMA : AFTER_SPACE;
        text += length;
    }
}

static bool solve(Job *job, const Given *given, Answer *answer, Working *working) {
    (void)working;
    FOR_EACH_VALUE(value, given, "key") {
        if (answer->count > 0)
            answer_or(answer);
        add_written(answer, value->text);
    }
    return !job_failed(job);
}

static const Form OWN_TASK_FORM = {
    .name = "text",
    .title = TRANSLATABLE("the teacher's task"),
    .slots = (const Slot[]){{"statement", OPTION_TEXT}, {"key", OPTION_TEXT, .repeats = true}, {0}},
    .state = state,
    .solve = solve,
};

typedef struct {
    Arena *arena;
    const Source *source;
    OwnTasks *tasks;
    Span statement;  // so far; empty between tasks
    bool is_another; // of the last place
} TaskReader;

static bool gives_answer(const char *lower) {
    return string_starts(lower, "ответ:") || string_starts(lower, "answer:");
}

// The sheet numbers its tasks anew.
static const char *without_number(const char *text) {
    size_t digits = strspn(text, "0123456789");
    bool is_label =
        digits > 0 && (text[digits] == '.' || text[digits] == ')') && text[digits + 1] == ' ';
    return is_label ? text + digits + 2 : text;
}

static bool start_task(TaskReader *reader) {
    OwnTasks *tasks = reader->tasks;
    Span span = reader->statement;
    tasks->places += !reader->is_another;
    OwnTask task = {tasks->places - 1,
                    {given_new(reader->arena, &OWN_TASK_FORM), .answer = {reader->arena}}};
    const char *text =
        arena_string(reader->arena, reader->source->text + span.start, span.end - span.start);
    reader->statement = (Span){0};
    reader->is_another = false;
    if (!given_set(&task.posed.given, "statement", without_number(text)))
        return false;
    return LIST_PUSH(reader->arena->job, &tasks->wordings, task);
}

static bool refuse(const TaskReader *reader, Span span, const char *cause) {
    Job *job = reader->arena->job;
    fail_at(job, STATUS_BAD_INPUT, reader->source, span, "%s", cause);
    return advise(job, tr(job, "Write each task, and under it a line such as “Answer: 12”."));
}

static bool read_line(TaskReader *reader, Span span) {
    Job *job = reader->arena->job;
    OwnTasks *tasks = reader->tasks;
    Source line =
        source_from_string(NULL, arena_string(reader->arena, reader->source->text + span.start,
                                              span.end - span.start));
    Span words = source_trimmed(&line);
    const char *text = written_trimmed(reader->arena, line.text, line.length);
    const char *lower = written_mapped(reader->arena, text, unicode_lower);
    bool is_between = reader->statement.end == 0;
    if (!*text)
        return true;
    if (is_between && tasks->places > 0 &&
        (strcmp(lower, "или") == 0 || strcmp(lower, "or") == 0)) {
        reader->is_another = true;
        return true;
    }
    if (!gives_answer(lower)) {
        reader->statement =
            (Span){is_between ? span.start + words.start : reader->statement.start, span.end};
        return true;
    }
    const char *key = strchr(text, ':') + 1;
    key = answer_without_label(reader->arena, key);
    if (!key[strspn(key, "_")])
        return refuse(reader, span, tr(job, "this answer is empty"));
    if (is_between && tasks->places == 0)
        return refuse(reader, span, tr(job, "this answer has no task"));
    if (!is_between && !start_task(reader))
        return false;
    return given_set(&tasks->wordings.items[tasks->wordings.count - 1].posed.given, "key", key);
}

bool own_tasks_read(Arena *arena, const Source *source, OwnTasks *tasks) {
    Job *job = arena->job;
    TaskReader reader = {arena, source, tasks};
    *tasks = (OwnTasks){0};
    for (Span line = {0}; line.start < source->length; line.start = line.end + 1) {
        line = source_line_around(source, line.start);
        if (!read_line(&reader, line))
            return false;
    }
    if (reader.statement.end > 0 || tasks->places == 0)
        return refuse(&reader, reader.statement, tr(job, "this task has no answer"));
    for (size_t i = 0; i < tasks->wordings.count; i++) {
        Posed *posed = &tasks->wordings.items[i].posed;
        solve(job, &posed->given, &posed->answer, NULL);
    }
    return !job_failed(job);
}

const Posed *own_task(const OwnTasks *tasks, size_t place, size_t variant) {
    const OwnTask *first = tasks->wordings.items, *end = first + tasks->wordings.count;
    while (first->place != place)
        first++;
    size_t count = 1;
    while (first + count < end && first[count].place == place)
        count++;
    return &first[variant % count].posed;
}
