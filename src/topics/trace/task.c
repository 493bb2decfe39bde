#include "topics/trace/task.h"

#include <string.h>

#include "core/limits.h"
#include "topics/trace/performers.h"

enum { MEBIBYTE = 1 << 20 };

static bool read_program(TraceTask *task, const Given *given) {
    Job *job = task->job;
    Input *input = given_input(job, given, EXERCISE);
    if (input && !source_read(job, input, LIMIT_PROGRAM_BYTES, &task->source))
        return false;
    Span text = input ? source_trimmed(&task->source) : (Span){0};
    if (text.start == text.end && !given_has(given, "ask")) {
        fail_in(job, STATUS_BAD_INPUT, task->source.name, (Position){1, 1},
                tr(job, "the program is empty"));
        return advise(job, tr(job, "Give a program in Pascal, Python, C, C++ or КуМир."));
    }
    if (!input)
        task->source = source_from_string(NULL, "");
    const char *syntax = given_text(given, "syntax", NULL);
    task->listing.source = &task->source;
    task->listing.language = syntax ? language_named(syntax) : language_detect(job, &task->source);
    if (task->listing.language)
        return true;
    return fail(job, STATUS_UNSUPPORTED, tr(job, "--syntax %s is not supported"), syntax);
}

static const char *const *read_repeated(Job *job, const Given *given, const char *name,
                                        size_t *count) {
    LIST(const char *) values = {0};
    FOR_EACH_VALUE(setting, given, name)
        (void)LIST_PUSH(job, &values, setting->text);
    *count = values.count;
    return values.items;
}

// The program knows a file by its name alone, without the folder.
static const char *name_of(const Input *file) {
    const char *name = file->name ? file->name : "input.txt";
    for (const char *next = name; *next; next++)
        if (*next == '/' || *next == '\\')
            name = next + 1;
    return name;
}

static bool read_files(TraceTask *task, const Given *given) {
    LIST(MemoryFile) files = {0};
    FOR_EACH_VALUE(file, given, "file") {
        Source text;
        Input *input = slot_value_input(task->job, file);
        if (!source_read(task->job, input, DEFAULT_MAX_MEMORY / 4, &text))
            return false;
        if (!LIST_PUSH(task->job, &files, (MemoryFile){name_of(input), text.text, text.length}))
            return false;
    }
    task->setup.files = files.items;
    task->setup.file_count = files.count;
    return true;
}

TraceTask *trace_task_read(Job *job, const Given *given) {
    TraceTask *task = job_alloc(job, sizeof *task);
    if (!task)
        return NULL;
    task->job = job;
    task->input = given_input(job, given, "input");
    task->setup = (RunSetup){
        .seed = (uint64_t)given_number(given, "seed", 0),
        .max_steps = (uint64_t)given_number(given, "max-steps", 0),
        .max_memory = (uint64_t)given_number(given, "max-memory", 0) * MEBIBYTE,
    };
    Listing *listing = &task->listing;
    listing->settings = read_repeated(job, given, "set", &listing->setting_count);
    listing->asks = read_repeated(job, given, "ask", &listing->ask_count);
    if (job_failed(job) || !view_read(job, given, &task->view))
        return NULL;
    if (!question_read(job, given, &task->question))
        return NULL;
    if (!read_program(task, given) || !read_files(task, given))
        return NULL;
    if (task->question.varied)
        task->program = parameter_find(job, listing, &task->question, &task->parameter);
    else
        task->program = program_load(job, listing);
    if (!task->program || !performers_prepare(task, given))
        return NULL;
    return task;
}
